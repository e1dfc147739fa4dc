// Package ui is the screen: a Bubble Tea model that lays out the editor and the
// panel, routes keys and the mouse, and runs dialogs and background analysis.
package ui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/model/lesson"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/editor"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// Options say what a screen starts with and what it may reach.
type Options struct {
	Work    *model.Work
	Env     *model.Env // nil over SSH
	Limits  buffer.Limits
	Printer text.Printer
	Theme   string
	Course  *lesson.Course // nil for the built-in one
	// Learn opens the course, at Lesson if that is given.
	Learn   bool
	Lesson  string
	Example bool  // the work is the built-in example
	Notice  error // to show at the start
	// Slots, if not nil, bounds background analysis across the screens that share it.
	Slots chan struct{}
}

// FrameRate is Bubble Tea's highest. A key that follows a frame, and the first paint, wait up to one frame.
const FrameRate = 120

type focus uint8

const (
	onEditor focus = iota
	onURL
	onAgent
	onPanel
	focusCount
)

// A Model is one user's screen.
type Model struct {
	Options
	desk          // the work that shows
	parked  *desk // the user's own, during a lesson
	learner *learner
	done    []string // the ids of the finished lessons; over SSH they last as long as the connection

	width, height int
	looks
	focus      focus
	zoomed     bool
	url, agent *field
	agents     editor.Completion
	tabs
	dialog    *dialog
	message   text.Row // in the status line, until the next key
	clipboard string
	search    search
	dragging  bool

	jobs
	commands []command
	cmds     []tea.Cmd // gathered during one Update
	ctx      context.Context
	stop     context.CancelFunc
	// after is tea.Tick, except in tests.
	after func(time.Duration, tea.Msg) tea.Cmd
}

// A desk is some work with the editors that are open on it.
type desk struct {
	work       *model.Work
	editor     *editor.Model
	pageEditor *editor.Model // nil without a page
	onPage     bool          // the left pane shows the page
	outdated   bool          // someone else has saved the file
	waiting    *outcome      // of a task, until the user asks for it
	abandoned  bool          // the user chose to lose its changes
}

// New makes a screen.
func New(options Options) *Model {
	m := &Model{Options: options, url: newField(), agent: newField(), commands: commandTable(), width: 80, height: 24}
	m.ctx, m.stop = context.WithCancel(context.Background())
	m.after = func(d time.Duration, msg tea.Msg) tea.Cmd { return tea.Tick(d, func(time.Time) tea.Msg { return msg }) }
	m.dark, m.url.showsEnd = true, true
	m.take(options.Work)
	if options.Example {
		m.setFocus(onURL)
		m.tell(text.StatusExample)
	}
	if options.Notice != nil {
		m.warn(options.Notice)
	}
	if options.Learn {
		m.openCourse(options.Lesson)
	}
	return m
}

// take puts new work on the desk.
func (m *Model) take(w *model.Work) {
	m.sit(desk{work: w, editor: editor.New(w.Buffer)})
	if w.Source.Content.Restored {
		m.warn(text.StatusRestored)
	}
	if err := w.LoadPins(); err != nil {
		m.warn(text.ErrorPins.With(fact.CauseOf(err)))
	}
	if !m.Learn { // then it waits for the course to be left
		m.offerDraft()
	}
}

func (m *Model) sit(d desk) {
	m.desk = d
	m.forget()
	m.url.set(d.work.Question.URL)
	m.agent.set(d.work.Question.Agent)
	m.setFocus(onEditor)
	m.showTab(whyTab)
}

// Init asks the terminal for its background, and does not wait for the answer.
func (m *Model) Init() tea.Cmd {
	m.later(tea.RequestBackgroundColor)
	return m.flush()
}

// A call is a message that runs on the model's own goroutine.
type call func()

// FileChanged tells the screen that someone else has saved its file.
type FileChanged struct{ By string }

// Update handles one message.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.message = nil
		m.interruptTask()
		m.key(msg)
	case tea.PasteMsg:
		m.message = nil
		m.interruptTask()
		m.paste(msg.Content)
	case tea.MouseMsg:
		m.mouse(msg)
	case call:
		msg()
	case FileChanged:
		m.fileChanged(msg.By)
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		m.profile, m.theme = msg.Profile, nil
	case tea.BackgroundColorMsg:
		m.dark, m.theme = msg.IsDark(), nil
	case tea.ModeReportMsg:
		// Measure emoji as the renderer now will.
		if msg.Mode == ansi.ModeUnicodeCore && (msg.Value == ansi.ModeReset || msg.Value.IsSet()) {
			m.Printer.Method = ansi.GraphemeWidth
		}
	}
	return m, m.flush()
}

func (m *Model) later(cmd tea.Cmd) { m.cmds = append(m.cmds, cmd) }

// flush brings everything that follows from the state up to date, and hands over the commands gathered.
func (m *Model) flush() tea.Cmd {
	m.schedule()
	m.arrange()
	cmd := tea.Batch(m.cmds...)
	m.cmds = nil
	return cmd
}

// Close ends background work and stores unsaved work as a draft. Call it however the program ended.
func (m *Model) Close() error {
	m.stop()
	own := m.own()
	if own.abandoned || !own.work.Modified() {
		own.work.DropDraft()
		return nil
	}
	return own.work.LeaveDraft()
}

// own gives the desk with the user's own work.
func (m *Model) own() *desk {
	if m.parked != nil {
		return m.parked
	}
	return &m.desk
}

func (m *Model) writer() panel.Writer { return panel.Writer{Printer: m.Printer, Screen: true} }

func (m *Model) tell(f fact.Fact) { m.message = m.Printer.Styled(f, themes.Plain) }

// warn shows an error, if there is one, in the status line.
func (m *Model) warn(err error) {
	if err != nil {
		m.message = m.Printer.Styled(err, themes.Error)
	}
}

// pane gives the editor in the left pane.
func (m *Model) pane() *editor.Model {
	if m.onPage {
		return m.pageEditor
	}
	return m.editor
}

func (m *Model) setFocus(f focus) {
	m.focus, m.agents, m.pane().Completion = f, editor.Completion{}, editor.Completion{}
	m.url.whole, m.agent.whole = f == onURL, f == onAgent
}

// ask changes the question, and brings the line that answers it into view.
func (m *Model) ask(agent, url string) {
	q := m.work.Question
	if q.Agent, q.URL = agent, url; q == m.work.Question {
		return
	}
	if err := q.Validate(); err != nil {
		m.warn(err)
		q = m.work.Question
	}
	m.work.Question = q
	m.url.set(q.URL)
	m.agent.set(q.Agent)
	if a := m.work.Answer(); a.Verdict.Line != 0 {
		m.editor.Show(a.Verdict.Line)
	} else if a.Policy.Line != 0 {
		m.editor.Show(a.Policy.Line)
	}
	if m.tab == whyTab {
		m.list.Select(0)
	}
}
