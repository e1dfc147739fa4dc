package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2/bubbletea"
	"github.com/spf13/pflag"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/model/quiz"
	"crawlpad/model/store"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/ui"
	"crawlpad/ui/course"
	"crawlpad/ui/text"
)

// A client is one screen over SSH.
type client struct {
	server  *Server
	session ssh.Session
	member  *member // nil for a guest
	edits   bool    // the served file
	options ui.Options

	inbox       chan tea.Msg
	company     chan struct{} // signals that a colleague has come or gone
	leave       chan struct{}
	closeReason atomic.Pointer[fact.Fact] // why the server ended the screen
	idle        *time.Timer
	pending     atomic.Int64 // bytes read since the last key or paste came of them
}

func (s *Server) session(session ssh.Session) {
	defer connOf(session.Context()).hold(s.Limits.Handshake)()
	c := &client{server: s, session: session, inbox: make(chan tea.Msg, 1), company: make(chan struct{}, 1), leave: make(chan struct{})}
	err := c.serve()
	if err != nil {
		_, _ = fmt.Fprintln(session.Stderr(), "crawlpad:", c.options.Printer.Text(err))
		_ = session.Exit(2)
	}
}

func (c *client) serve() error {
	s := c.server
	err := c.readCommand()
	if err != nil {
		return err
	}
	pty, _, hasPty := c.session.Pty()
	if !hasPty {
		return text.ServeNoPTY
	}
	if key := c.session.PublicKey(); key != nil {
		c.member, err = s.member(key)
		if err != nil {
			return err
		}
	}
	c.edits = c.member != nil && s.file != nil
	err = s.join(c)
	if err != nil {
		return err
	}
	defer s.remove(c)
	err = c.openWork()
	if err != nil {
		return err
	}
	who := "guest"
	switch {
	case s.class != nil && !c.edits:
		err = c.takeSeat()
		if err != nil {
			return err
		}
		seat := c.options.Course.Seat
		defer func() { _ = seat.Leave() }() // at worst they show as connected
		who = seat.Name
	case c.member != nil:
		who = c.member.fingerprint
	}
	s.log.Info("joined", "who", who, "from", c.session.RemoteAddr().String())
	defer s.log.Info("left", "who", who, "from", c.session.RemoteAddr().String())
	return c.run(pty)
}

// readCommand takes the language from the client, and parses the only command there is.
func (c *client) readCommand() error {
	s, env := c.server, c.session.Environ()
	getenv := func(name string) string {
		if i := slices.IndexFunc(env, func(pair string) bool { return strings.HasPrefix(pair, name+"=") }); i >= 0 {
			return env[i][len(name)+1:]
		}
		return ""
	}
	c.options = ui.Options{Course: course.Options{Course: &s.Course}, Theme: s.Theme, Printer: s.Printer}
	if cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")) != "" {
		c.options.Printer.Language = text.LocaleLanguage(getenv)
	}
	if c.session.RawCommand() == "" {
		return nil
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	name := flags.String("lang", c.options.Printer.Language.String(), "")
	takesQuiz, seed := flags.Bool("quiz", false, ""), flags.Uint64("seed", s.quizSeed(), "")
	err := flags.Parse(c.session.Command())
	language, known := text.LanguageNamed(*name)
	if err != nil || !known || flags.Arg(0) != "learn" || flags.NArg() > 2 {
		return text.ServeOnlyLearn
	}
	c.options.Printer.Language, c.options.Course.Learn, c.options.Course.Lesson = language, true, flags.Arg(1)
	if *takesQuiz {
		c.options.Course.Quiz = &course.Quiz{Questions: quiz.New(*seed), Seed: *seed}
	}
	_, err = s.Course.Find(flags.Arg(1))
	if err != nil && flags.Arg(1) != "" {
		return err
	}
	return nil
}

func (c *client) openWork() error {
	o, q := &c.options, explain.Question{Agent: crawler.Default}
	o.Limits, o.Slots = c.server.Limits.Guest, c.server.slots[c.edits]
	source, err := model.Source{Content: store.Content{Data: model.Example(o.Printer.Language)}}, error(nil)
	if c.edits {
		o.Limits = buffer.DefaultLimits()
		source, err = c.server.file.source(c)
	} else {
		o.Example, q.URL = true, model.ExampleURL
	}
	o.Work = model.NewWork(source, q, o.Limits)
	return err
}

func (s *Server) join(c *client) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	peers := 0
	for other := range s.clients {
		if (other.member == nil) == (c.member == nil) {
			peers++
		}
	}
	switch {
	case s.closing:
		return text.ServeStopping
	case peers >= s.Limits.Clients:
		return text.ServeFull.With(s.Limits.Clients)
	}
	s.clients[c] = true
	s.running.Add(1)
	s.tellOfCompany(c)
	return nil
}

func (s *Server) remove(c *client) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.clients, c)
	s.tellOfCompany(c)
	s.running.Done()
}

// send never waits. A full inbox already holds the news that the file has changed.
func (c *client) send(msg tea.Msg) {
	select {
	case c.inbox <- msg:
	default:
	}
}

// disconnect ends the screen cleanly, and says why afterwards.
func (c *client) disconnect(why fact.Fact) {
	first := c.closeReason.CompareAndSwap(nil, &why)
	if first {
		close(c.leave)
	}
}

func (c *client) window(w ssh.Window) tea.WindowSizeMsg {
	limits := c.server.Limits
	return tea.WindowSizeMsg{Width: min(cmp.Or(max(w.Width, 0), 80), limits.Width), Height: min(cmp.Or(max(w.Height, 0), 24), limits.Height)}
}

func (c *client) run(pty ssh.Pty) error {
	s := c.server
	c.idle = time.AfterFunc(s.Limits.Idle, func() { c.disconnect(text.ServeIdle.With(s.Limits.Idle.String())) })
	defer c.idle.Stop()
	screen, size := ui.New(c.options), c.window(pty.Window)
	// Ours come last, since they replace Wish's.
	program := tea.NewProgram(screen, append(bubbletea.MakeOptions(c.session),
		tea.WithInput(input{c}), tea.WithOutput(output{c}), tea.WithWindowSize(size.Width, size.Height),
		tea.WithoutSignalHandler(), tea.WithFilter(c.filter), tea.WithFPS(ui.FrameRate))...)
	running, end := context.WithCancel(context.Background())
	go c.relay(program, running.Done())
	go screen.Watch(running, program.Send)
	_, err := program.Run()
	end()
	notStored := screen.Close()
	if notStored != nil {
		s.log.Error("work not stored", "error", s.Printer.Text(notStored))
	}
	if errors.Is(err, tea.ErrProgramPanic) {
		s.log.Error("a client's screen panicked", "from", c.session.RemoteAddr().String())
		return text.ServePanic
	}
	if why := c.closeReason.Load(); why != nil && !why.IsZero() {
		return *why
	}
	return nil
}

// relay hands the program what happens outside it.
func (c *client) relay(program *tea.Program, ended <-chan struct{}) {
	channel, _ := c.session.Context().(channelContext)
	for {
		select {
		case w := <-channel.windows:
			program.Send(c.window(w))
			continue
		case msg := <-c.inbox:
			program.Send(msg)
			continue
		case <-c.company:
			program.Send(c.colleagues())
			continue
		case <-c.leave:
		case <-channel.Done():
		case <-ended:
			return
		}
		program.Send(tea.QuitMsg{})
		return
	}
}

func (c *client) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		c.idle.Reset(c.server.Limits.Idle)
		c.pending.Store(0)
	case tea.MouseMsg:
		c.pending.Store(0)
	case tea.WindowSizeMsg: // a terminal can also report its size among the keys
		return c.window(ssh.Window{Width: msg.Width, Height: msg.Height})
	}
	return msg
}
