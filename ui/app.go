// Package ui is the screen. Its Model lays the parts out, keeps the focus, and routes
// each message to the part that it is for. The parts, in the packages below, do the work.
package ui

import (
	"cmp"
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/ui/appearance"
	"crawlpad/ui/course"
	"crawlpad/ui/dialog"
	"crawlpad/ui/files"
	"crawlpad/ui/footer"
	"crawlpad/ui/jobs"
	"crawlpad/ui/pane"
	"crawlpad/ui/panel"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// Options say what a screen starts with and what it may reach.
type Options struct {
	Work    *model.Work
	Env     *model.Env // nil over SSH
	Limits  buffer.Limits
	Printer text.Printer
	Theme   string
	Course  course.Options
	Example bool     // the work is the built-in example
	Lists   []string // logs and exports to load at the start
	Notice  error    // to show at the start
	// Slots, if not nil, bounds background analysis across the screens that share it.
	Slots chan struct{}
}

// FrameRate is Bubble Tea's highest. A key that follows a frame, and the first paint, wait up to one frame.
const FrameRate = 120

// A Model is one user's screen.
type Model struct {
	context       *part.Context
	width, height int
	quitting      bool

	pane       pane.Model
	panel      *panel.Model
	dialog     *dialog.Dialog // nil unless one is open
	footer     footer.Model
	appearance appearance.Model
	course     *course.Model
	autosave   files.Autosave
	watch      files.Watch
}

// New makes a screen.
func New(o Options) *Model {
	c := &part.Context{Printer: o.Printer, Document: part.NewDocument(o.Work), Env: o.Env, Limits: o.Limits, Jobs: jobs.NewRunner(o.Slots)}
	c.IsExample = o.Example
	m := &Model{context: c, width: 80, height: 24, course: course.New(o.Course)}
	m.panel = panel.New(tabTable(m.course)...)
	c.Commands = commandTable(m.panel, m.course, &m.appearance)

	m.handle(m.course.Start(c))
	if !c.InLesson() {
		m.show(c.Document)
	}
	if c.IsExample {
		m.handle(part.All{part.OnURL, part.Tell(text.StatusExample)})
	}
	m.handle(part.All{part.Warn{Err: o.Notice}, m.appearance.Start(c, o.Theme), panel.LoadAtStart(o.Lists)})
	return m
}

// Init asks the terminal for its background, and does not wait for the answer.
func (m *Model) Init() tea.Cmd {
	m.context.Jobs.Go(tea.RequestBackgroundColor)
	m.settle()
	return m.context.Jobs.Cmd()
}

// Update handles one message, and then any input that has been waiting for it.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	runner := m.context.Jobs
	switch msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseMsg:
		runner.Receive(msg)
	default:
		m.handle(msg)
		m.settle()
	}
	for input := range runner.Input {
		m.input(input)
		m.settle()
	}
	return m, runner.Cmd()
}

// settle brings everything that follows from the state up to date.
func (m *Model) settle() {
	c := m.context
	c.Analyse(append(m.panel.Needs(c), m.course.Judge(c)...))
	m.handle(m.course.NoteProgress(c))
	m.autosave.Schedule(c)
	m.watch.Aim(c)

	left, right := m.panes()
	m.pane.Arrange(c, left)
	m.panel.Arrange(c, right)
	if m.dialog != nil {
		m.dialog.Arrange(c.Printer, m.width, m.height-footer.Height)
	}
}

// Watch sends the screen news of other people's changes to its file, until ctx is done. Run it on a goroutine of its own.
func (m *Model) Watch(ctx context.Context, send func(tea.Msg)) { m.watch.Run(ctx, send) }

// closingTime is how long Close waits for a disk before it cancels what is left to do there.
const closingTime = 10 * time.Second

// Close finishes what was being written, and stores unsaved work as a draft, and progress in the course. Call it however the program ended.
func (m *Model) Close() error {
	runner := m.context.Jobs
	giveUp := time.AfterFunc(closingTime, runner.Stop)
	defer giveUp.Stop()
	for result := range runner.Drain {
		m.handle(result)
	}
	runner.Stop()
	return cmp.Or(files.Close(m.context.Own()), m.course.Close())
}
