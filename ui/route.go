package ui

// This file routes the messages that parts answer with.

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"crawlpad/robots/fact"
	"crawlpad/ui/dialog"
	"crawlpad/ui/editor"
	"crawlpad/ui/files"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
)

// handle routes a message, and then each answer in turn until there is none.
func (m *Model) handle(msg tea.Msg) {
	for msg != nil {
		msg = m.route(msg)
	}
}

// route hands a message to the part that it is for, and gives that part's answer.
func (m *Model) route(msg tea.Msg) tea.Msg {
	c := m.context
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return m.key(msg)
	case tea.PasteMsg, part.Copy, part.SelectAll:
		return m.toFocused(msg)
	case tea.MouseMsg:
		return m.mouse(msg)
	case part.Action:
		return msg.Do(c)
	case part.Run:
		return m.run(string(msg))
	case part.Ask:
		return m.panel.Ask(c, msg)
	case part.ShowTab:
		return m.panel.ShowTab(c, string(msg))
	case jobs.Event:
		return c.Jobs.Update(msg)
	case part.All:
		for _, each := range msg {
			m.handle(each)
		}
	case jobs.Finished:
		m.finish(msg)
	case *dialog.Dialog:
		m.dialog = msg
	case dialog.Closed:
		m.dialog = nil
	case part.Tell:
		m.footer.Tell(fact.Fact(msg))
	case part.Warn:
		m.footer.Warn(msg.Err)
	case part.Focus:
		m.focus(msg)
	case part.GoTo:
		m.pane.GoTo(c, msg)
	case part.Select:
		m.panel.Select(msg)
	case part.Show:
		m.show(msg.Document)
	case part.Arrange:
		m.settle()
	case part.Quit:
		m.quitting = true
		c.Jobs.Go(tea.Quit)
	default:
		m.learnOfTerminal(msg)
	}
	return nil
}

func (m *Model) learnOfTerminal(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		m.appearance.SetProfile(msg.Profile)
	case tea.BackgroundColorMsg:
		m.appearance.SetBackground(msg.IsDark())
	case tea.ModeReportMsg:
		// Measure emoji as the renderer now will.
		if msg.Mode == ansi.ModeUnicodeCore && (msg.Value == ansi.ModeReset || msg.Value.IsSet()) {
			m.context.Method = ansi.GraphemeWidth
		}
	}
}

func (m *Model) run(id string) tea.Msg {
	command := m.context.Commands.Named(id)
	if !command.Available(m.context) {
		return nil
	}
	*m.completion() = editor.Completion{}
	return command.Do(m.context)
}

func (m *Model) focus(to part.Focus) {
	m.context.Focus = to
	m.context.ShownEditor().Completion = editor.Completion{}
	m.panel.Focused(to)
}

// completion gives the list of what the user may be typing where they are. It is usually empty.
func (m *Model) completion() *editor.Completion {
	if m.context.Focus == part.OnAgent {
		return m.panel.Completion()
	}
	return &m.context.ShownEditor().Completion
}

// show puts a document on the screen.
func (m *Model) show(d *part.Document) {
	c := m.context
	c.Document = d
	c.Jobs.Forget()
	m.focus(part.OnEditor)
	m.handle(m.panel.Reset(c))
	m.handle(files.Restore(c))
}

// finish is the one place where a task's outcome reaches the screen, so that none can take a key that
// was meant for something else. If the user has gone on working, it waits. If they may be about to, its dialog does.
func (m *Model) finish(f jobs.Finished) {
	c, open := m.context, m.dialog
	busy := f.Interrupted || open != nil
	if c.HasLapsed(f.Outcome) {
		return
	}
	if busy && !f.OnDisk && !f.IsQuiet {
		c.Waiting = &f.Outcome
		return
	}
	m.handle(f.Msg)
	if m.dialog != open && (busy || f.Slow) {
		f.Msg, m.dialog = m.dialog, open
		c.Waiting = &f.Outcome
	}
}
