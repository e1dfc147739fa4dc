package ui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/themes"
	"crawlpad/ui/editor"
	"crawlpad/ui/text"
)

// View draws the screen. Every row has exactly the window's width.
func (m *Model) View() tea.View {
	view := tea.View{AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	if m.width < 1 || m.height < 1 {
		return view
	}
	theme := m.currentTheme()
	rows, status, cursor := m.screen()
	var out strings.Builder
	out.Grow(m.height * (m.width + 64))
	for _, row := range rows {
		row.Paint(&out, theme)
		out.WriteByte('\n')
	}
	for _, row := range status {
		m.Printer.Fit(row, m.width).Paint(&out, theme.Bar)
		out.WriteByte('\n')
	}
	if m.height > 1 {
		out.WriteString(m.keyBar(theme))
	}
	view.Content = strings.TrimSuffix(out.String(), "\n")
	if cursor != nil && (box{0, 0, m.width, m.height}).holds(cursor.X, cursor.Y) {
		view.Cursor, cursor.Color = cursor, theme.Cursor
	}
	return view
}

// screen gives the rows of the panes, those of the status line, and the cursor.
func (m *Model) screen() (rows, status []text.Row, cursor *tea.Cursor) {
	p := m.Printer
	left, right := m.panes()
	leftRows, cursor := m.editorRows(left)
	rightRows, fieldCursor := m.panelRows(right)
	if m.focus != onEditor {
		cursor = fieldCursor
	}
	rowAt := func(rows []text.Row, b box, y int) text.Row {
		if y -= b.y; y < len(rows) {
			return p.Fit(rows[y], b.width)
		}
		return text.Row{text.Spaces(b.width)}
	}
	rows = make([]text.Row, max(m.height-footer, 0))
	for y := range rows {
		switch inLeft, inRight := left.holds(left.x, y), right.holds(right.x, y); {
		case inLeft && inRight:
			rows[y] = slices.Concat(rowAt(leftRows, left, y), text.In(themes.Dim, p.Glyphs().Down), rowAt(rightRows, right, y))
		case inLeft:
			rows[y] = rowAt(leftRows, left, y)
		case inRight:
			rows[y] = rowAt(rightRows, right, y)
		default:
			rows[y] = text.In(themes.Dim, strings.Repeat(p.Glyphs().Across, m.width))
		}
	}
	m.drawCompletion(rows, cursor)
	// A long status borrows the panes' last row, unless the user is at work on it.
	atWork := m.dialog != nil || m.focus == onPanel && m.message == nil || cursor != nil && cursor.Y == len(rows)-1
	status = m.statusRows(len(rows) > 8 && !atWork)
	if d := m.dialog; d != nil && d.inline {
		status[0], cursor = d.inlineView(p, m.width, m.message)
		cursor.Y = len(rows)
	} else if d != nil {
		var frame []text.Row
		frame, cursor = d.view(p)
		for y := 0; y < len(rows) && !d.previews; y++ {
			rows[y] = rows[y].As(themes.Dim)
		}
		m.overlay(rows, frame, d.box.x, d.box.y)
	}
	return rows[:len(rows)+1-len(status)], status, cursor
}

// overlay draws rows of equal width over the screen's.
func (m *Model) overlay(rows, over []text.Row, x, y int) {
	p := m.Printer
	for i, row := range over {
		if y+i >= 0 && y+i < len(rows) {
			end := x + p.RowWidth(row)
			rows[y+i] = p.Fit(slices.Concat(p.Cut(rows[y+i], 0, x), row, p.Cut(rows[y+i], end, max(end, m.width))), m.width)
		}
	}
}

// drawCompletion lists completions under the cursor, or above it near the bottom.
func (m *Model) drawCompletion(rows []text.Row, cursor *tea.Cursor) {
	c := m.completion()
	if cursor == nil || len(c.Choices) == 0 {
		return
	}
	const most = 7
	p, width := m.Printer, 0
	first := max(0, min(c.Index-most/2, len(c.Choices)-most))
	shown := c.Choices[first:min(first+most, len(c.Choices))]
	for _, choice := range c.Choices {
		width = max(width, p.Width(p.Visible(choice.Text))+p.Width(choice.About)+2)
	}
	width = min(width, m.width-4, 38)
	var list []text.Row
	for i, choice := range shown {
		row := p.Spread(text.In(themes.Plain, p.Visible(choice.Text)), text.In(themes.Dim, choice.About), width)
		if first+i == c.Index {
			row = row.As(themes.Selected)
		}
		list = append(list, row)
	}
	list = framed(p, "", list, width)
	x, y := cursor.X-3, cursor.Y+1
	if m.focus == onAgent {
		_, right := m.panes()
		x, y = right.x+m.labelWidth()-2, y+1 // leave the URL in sight
	}
	if y+len(list) > len(rows) {
		y = cursor.Y - len(list)
	}
	m.overlay(rows, list, max(0, min(x, m.width-width-4)), y)
}

func (m *Model) completion() *editor.Completion {
	if m.focus == onAgent {
		return &m.agents
	}
	return &m.pane().Completion
}

func (m *Model) editorRows(pane box) ([]text.Row, *tea.Cursor) {
	if pane.height == 0 {
		return nil, nil
	}
	rows, body := append([]text.Row{m.titleRow(pane.width)}, m.banner...), m.editorBox()
	if body.height == 0 {
		return rows, nil
	}
	rows = append(rows, m.pane().View(m.gutter())...)
	if x, y, shows := m.pane().Cursor(); shows {
		return rows, tea.NewCursor(body.x+x, body.y+y)
	}
	return rows, nil
}
