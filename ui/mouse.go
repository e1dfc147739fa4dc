package ui

import tea "charm.land/bubbletea/v2"

const wheelRows = 3

func (m *Model) mouse(msg tea.MouseMsg) {
	e := msg.Mouse()
	_, right := m.panes()
	body := m.editorBox()
	switch msg.(type) {
	case tea.MouseWheelMsg:
		rows := map[tea.MouseButton]int{tea.MouseWheelUp: -wheelRows, tea.MouseWheelDown: wheelRows}[e.Button]
		switch {
		case m.dialog != nil && !m.dialog.inline:
			m.dialog.scroll(rows)
		case right.holds(e.X, e.Y):
			m.list.Scroll(rows)
		default:
			m.pane().Scroll(rows)
		}
	case tea.MouseMotionMsg:
		if m.dragging {
			m.pane().Click(e.X-body.x, e.Y-body.y, true)
		}
	case tea.MouseReleaseMsg:
		m.dragging = false
	case tea.MouseClickMsg:
		if e.Button != tea.MouseLeft {
			return
		}
		m.message = nil
		m.interruptTask()
		if m.dialog != nil && m.dialog.inline {
			m.dialog = nil
		}
		switch {
		case m.dialog != nil:
			m.dialogClick(e.X, e.Y)
		case right.holds(e.X, e.Y):
			m.panelClick(e.X-right.x, e.Y-right.y)
		case body.holds(e.X, e.Y) && !m.hidesVerdict():
			m.setFocus(onEditor)
			m.dragging = true
			m.pane().Click(e.X-body.x, e.Y-body.y, e.Mod&tea.ModShift != 0)
		}
	}
}

func (m *Model) panelClick(x, y int) {
	header := m.headerRows()
	switch {
	case y == 0 && x < len(m.tabAt):
		m.showTab(m.tabAt[x])
	case y >= header:
		again := m.list.Selected()
		if !m.list.Click(y - header) {
			return
		}
		// One click points at an item and a second takes it; a button needs only one.
		item, focused := m.list.Selected(), m.focus == onPanel
		if m.setFocus(onPanel); item.Command != "" || focused && item.Target == again.Target {
			m.choose(item)
		} else {
			m.point(item)
		}
	case y == agentRow || y == urlRow:
		target := map[int]focus{agentRow: onAgent, urlRow: onURL}[y]
		if m.focus == target {
			m.focusedField().click(m.Printer, x-m.labelWidth())
		} else {
			m.setFocus(target)
		}
	}
}
