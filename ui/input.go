package ui

// This file decides which part a key, a paste or the mouse is for.

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/dialog"
	"crawlpad/ui/part"
)

// input handles something that the user has done.
func (m *Model) input(msg tea.Msg) {
	if m.quitting { // what is typed now is meant for the shell
		return
	}
	_, isMouse := msg.(tea.MouseMsg)
	if !isMouse || isLeftClick(msg) {
		m.footer.Tell(fact.None)
		m.context.Jobs.Interrupt()
	}
	m.handle(msg)
}

func isLeftClick(msg tea.Msg) bool {
	click, isClick := msg.(tea.MouseClickMsg)
	return isClick && click.Button == tea.MouseLeft
}

// key offers a key to the dialog, to running work, to the commands, and last to the focused part.
func (m *Model) key(key tea.KeyPressMsg) tea.Msg {
	c := m.context
	if m.dialog != nil {
		return m.dialog.Key(c, key)
	}
	if key.String() == "esc" && c.Jobs.Awaited() {
		c.Jobs.Cancel()
		return part.Tell(fact.Cancelled)
	}
	if key.String() == "esc" && c.Focus == part.OnEditor && len(m.completion().Choices) == 0 {
		c.CameIn = nil // the Changes tab still has it
	}
	if key.Text == "" {
		if id := c.CommandFor(key.String()); id != "" {
			return part.Run(id)
		}
	}
	return m.toFocused(key)
}

func (m *Model) toFocused(msg tea.Msg) tea.Msg {
	c := m.context
	if paste, isPaste := msg.(tea.PasteMsg); isPaste && m.dialog != nil {
		return m.dialog.Paste(paste.Content)
	}
	answer, taken := m.panel.Update(c, msg)
	if taken {
		return answer
	}
	key, _ := msg.(tea.KeyPressMsg)
	switch {
	case key.Code == tea.KeyTab && key.Mod == tea.ModShift:
		return c.Focus.Step(-1)
	case key.Code == tea.KeyTab && len(m.completion().Choices) == 0:
		return c.Focus.Step(1)
	}
	return m.pane.Update(c, msg)
}

func (m *Model) mouse(msg tea.MouseMsg) tea.Msg {
	c, at := m.context, msg.Mouse()
	_, right := m.panes()
	switch msg.(type) {
	case tea.MouseWheelMsg:
		return m.scroll(at, right.Holds(at.X, at.Y))
	case tea.MouseClickMsg:
		switch {
		case !isLeftClick(msg):
			return nil
		case m.dialog != nil && m.dialog.Inline:
			return part.All{dialog.Closed{}, msg}
		case m.dialog != nil:
			return m.dialog.Click(c, at.X, at.Y)
		case at.Y < tabBarRows:
			return m.panel.ClickTab(at.X)
		case right.Holds(at.X, at.Y):
			return m.panel.Click(c, at.X, at.Y)
		}
	}
	return m.pane.Mouse(c, msg)
}

func (m *Model) scroll(wheel tea.Mouse, overPanel bool) tea.Msg {
	const rowsPerNotch = 3
	rows := map[tea.MouseButton]int{tea.MouseWheelUp: -rowsPerNotch, tea.MouseWheelDown: rowsPerNotch}[wheel.Button]
	switch {
	case m.dialog != nil && !m.dialog.Inline:
		return m.dialog.Scroll(m.context, rows)
	case overPanel:
		m.panel.Scroll(rows)
	default:
		m.context.ShownEditor().Scroll(rows)
	}
	return nil
}
