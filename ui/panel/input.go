package panel

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Update is offered a key, a paste, a Copy or a SelectAll. What it does not take is for the editor, or moves the focus.
func (m *Model) Update(c *part.Context, msg tea.Msg) (answer tea.Msg, taken bool) {
	key, isKey := msg.(tea.KeyPressMsg)
	_, isPaste := msg.(tea.PasteMsg)
	switch {
	case isKey && c.InLesson() && (key.Code == tea.KeyPgUp || key.Code == tea.KeyPgDown):
		return m.pageInLesson(c, key)
	case isKey && c.Focus == part.OnEditor:
		return nil, false
	case isKey && (c.Focus == part.OnPanel || key.Code == tea.KeyPgUp || key.Code == tea.KeyPgDown):
		return m.listKey(c, key)
	case c.Focus.OnField():
		return m.question.update(c, msg)
	case isPaste && c.HidesVerdict():
		return nil, true
	case isPaste:
		return m.open.Update(c, msg)
	}
	return nil, false
}

// pageInLesson scrolls the lesson's text, wherever the focus is. If all of that shows, it scrolls the file, which in practice may be long.
func (m *Model) pageInLesson(c *part.Context, key tea.KeyPressMsg) (answer tea.Msg, taken bool) {
	if !m.list.Fits() {
		return m.listKey(c, key)
	}
	rows := max(m.box.Height/2, 1)
	if key.Code == tea.KeyPgUp {
		rows = -rows
	}
	c.ShownEditor().Scroll(rows)
	return nil, true
}

// IsOnGrid reports whether the user is choosing between the columns of a table.
func (m *Model) IsOnGrid(c *part.Context) bool { return c.Focus == part.OnPanel && m.list.IsOnGrid() }

// Filtering reports whether the user is typing a filter into the open tab.
func (m *Model) Filtering(c *part.Context) bool {
	return c.Focus == part.OnPanel && m.open.State(c).Filtering
}

func (m *Model) listKey(c *part.Context, key tea.KeyPressMsg) (answer tea.Msg, taken bool) {
	// After some letters, Tab is pressed as if to complete a name, and the next letters must not land in the file.
	if key.Code == tea.KeyTab && !m.Filtering(c) && !c.HidesVerdict() {
		return nil, false
	}
	switch key.String() {
	case "up", "shift+tab":
		m.list.Step(-1)
	case "down", "tab":
		m.list.Step(1)
	case "pgup":
		m.list.Page(-1)
	case "pgdown":
		m.list.Page(1)
	case "home":
		m.list.SelectFirst()
	case "end":
		m.list.SelectLast()
	default:
		return m.tabKey(c, key), true
	}
	if c.Focus != part.OnPanel {
		return nil, true
	}
	return pointAt(m.list.Selected()), true
}

func (m *Model) tabKey(c *part.Context, key tea.KeyPressMsg) tea.Msg {
	answer, taken := m.open.Update(c, Key{key, m.list.Selected()})
	switch name := key.String(); {
	case taken:
		return answer
	case part.IsEnter(key):
		return m.choose(c, m.list.Selected())
	case name == "left":
		return m.sideways(c, -1)
	case name == "right":
		return m.sideways(c, 1)
	case name == "esc" && !c.HidesVerdict():
		return part.OnEditor
	}
	return nil
}

// sideways moves to another column of a table, and elsewhere to another tab.
func (m *Model) sideways(c *part.Context, by int) tea.Msg {
	if !m.list.IsOnGrid() {
		return m.turn(c, by)
	}
	m.list.StepColumn(by)
	return nil
}

// pointAt moves the editor to the line that an item is about, if any.
func pointAt(t report.Target) part.GoTo { return part.GoTo{Line: t.Line, PageLine: t.PageLine} }

// choose does what Tip promises.
func (m *Model) choose(c *part.Context, t report.Target) tea.Msg {
	answer, taken := m.open.Update(c, Chosen(t))
	switch {
	case taken:
		return answer
	case t.Command != "":
		return part.All{part.Arrange{}, part.Run(t.Command)} // the command may ask what is selected
	case t.Agent != "" || t.URL != "":
		return part.All{part.Ask{Agent: t.Agent, URL: t.URL}, part.ShowTab(part.WhyTab)}
	case t.Line != 0 || t.PageLine != 0:
		return part.All{pointAt(t), part.OnEditor}
	}
	return nil
}

// Tip says, for the status line, what keys do in the focused field or to the selected item.
func (m *Model) Tip(c *part.Context) (row text.Row) {
	switch {
	case c.HidesVerdict():
		return c.Styled(text.StatusPredict, themes.Dim)
	case c.Focus == part.OnPanel && c.Selected.Node.Folder != "":
		return c.Styled(text.TreeTip, themes.Dim)
	case c.Focus == part.OnURL:
		return c.Styled(text.StatusURL, themes.Dim)
	case c.Focus == part.OnAgent:
		return c.Styled(text.StatusAgent, themes.Dim)
	}
	for _, tip := range tipsOn(m.list.Selected(), c.HasFixKey()) {
		row = append(append(row, c.Styled(tip, themes.Plain)...), text.Spaces(1))
	}
	return row
}

func tipsOn(t report.Target, hasFixKey bool) (tips []fact.Fact) {
	switch {
	case t.Command == report.FixCommand:
		return []fact.Fact{text.StatusPreview.With(t.Fix.Title)}
	case t.Command != "":
	case t.Lesson != 0:
		tips = append(tips, text.StatusOpenLesson)
	case t.Version != 0:
		tips = append(tips, text.StatusVersion)
	case t.Expand != "":
		tips = append(tips, text.StatusExpand)
	case t.Agent != "" || t.URL != "":
		tips = append(tips, text.StatusAsk)
	case t.Line != 0 || t.PageLine != 0:
		tips = append(tips, text.StatusGo.With(max(t.Line, t.PageLine)))
	}
	if t.Pin != nil {
		tips = append(tips, text.StatusUnpin)
	}
	if t.Fix != nil && hasFixKey {
		tips = append(tips, text.StatusApply)
	}
	return tips
}

// Scroll moves the list by some rows.
func (m *Model) Scroll(rows int) { m.list.Scroll(rows) }

// Click handles a click at a cell of the screen that is in the panel.
func (m *Model) Click(c *part.Context, x, y int) tea.Msg {
	inside := m.box.Inside()
	if !inside.Holds(x, y) {
		return nil
	}
	x, y = x-inside.X, y-inside.Y
	switch header := m.headerRows(c); {
	case y >= header:
		return m.clickList(c, x, y-header)
	case y == agentRow:
		return m.question.click(c, part.OnAgent, x)
	case y == urlRow:
		return m.question.click(c, part.OnURL, x)
	}
	return nil
}

// clickList points at an item on one click, and takes it on a second. A button needs only one.
func (m *Model) clickList(c *part.Context, x, y int) tea.Msg {
	before := m.list.Selected()
	hit := m.list.Click(x, y)
	switch t := m.list.Selected(); {
	case !hit:
		return nil
	case t.Command != "" && !m.list.IsOnGrid() || c.Focus == part.OnPanel && t == before:
		return part.All{part.OnPanel, m.choose(c, t)}
	default:
		return part.All{part.OnPanel, pointAt(t)}
	}
}
