package ui

// This file lays the parts out and puts their rows together.

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/themes"
	"crawlpad/ui/footer"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

const (
	// Under sideBySide columns the panel would be too narrow to read beside the file, so they stack.
	sideBySide = 72
	// widestPanel is as long as a line of prose can be read with ease.
	widestPanel = 76
)

// panes gives the boxes of the editor's pane and the panel's. A hidden one is empty.
func (m *Model) panes() (left, right text.Box) {
	all := text.Box{Width: m.width, Height: max(m.height-footer.Height, 0)}
	switch c := m.context; {
	case c.Zoomed && c.Focus == part.OnEditor:
		return all, text.Box{}
	case c.Zoomed:
		return text.Box{}, all
	case m.width < sideBySide:
		left = text.Box{Width: m.width, Height: all.Height * 2 / 5}
		return left, all.Below(left.Height + 1)
	}
	width := min(m.width/2+1, widestPanel)
	return text.Box{Width: m.width - width - 1, Height: all.Height}, text.Box{X: m.width - width, Width: width, Height: all.Height}
}

// View draws the screen. Every row has exactly the window's width.
func (m *Model) View() tea.View {
	view := tea.View{AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	if m.width < 1 || m.height < 1 {
		return view
	}
	c, theme := m.context, m.appearance.Theme()
	rows, status, cursor := m.screen()
	var out strings.Builder
	out.Grow(m.height * (m.width + 64))
	for _, row := range rows {
		row.Paint(&out, theme)
		out.WriteByte('\n')
	}
	for _, row := range status {
		c.Fit(row, m.width).Paint(&out, theme.Bar)
		out.WriteByte('\n')
	}
	if m.height > 1 {
		out.WriteString(m.footer.KeyBar(c.Printer, theme, m.hints(), m.width))
	}
	view.Content = strings.TrimSuffix(out.String(), "\n")
	if cursor != nil && (text.Box{Width: m.width, Height: m.height}).Holds(cursor.X, cursor.Y) {
		view.Cursor, cursor.Color = cursor, theme.Cursor
	}
	return view
}

// screen gives the rows of the panes, those of the status line, and the cursor.
func (m *Model) screen() (rows, status []text.Row, cursor *tea.Cursor) {
	c := m.context
	leftRows, cursor := m.pane.View(c)
	rightRows, fieldCursor := m.panel.View(c)
	if c.Focus != part.OnEditor {
		cursor = fieldCursor
	}
	rows = m.join(leftRows, rightRows)
	m.drawCompletion(rows, cursor)

	// A long status borrows the panes' last row, unless the user is at work on it.
	message := m.footer.Message(c.Printer)
	atWork := m.dialog != nil || c.Focus == part.OnPanel && message == nil || cursor != nil && cursor.Y == len(rows)-1
	status = m.footer.Status(c, m.tip(), m.width, len(rows) > 8 && !atWork)
	if m.dialog != nil && m.dialog.Inline {
		cursor = tea.NewCursor(0, len(rows))
		status[0], cursor.X = m.dialog.InlineView(c.Printer, m.width, message)
	} else if m.dialog != nil {
		cursor = m.dialog.DrawOver(c.Printer, rows, m.width)
	}
	return rows[:len(rows)+1-len(status)], status, cursor
}

// join sets the two panes' rows side by side or one above the other, with a line between.
func (m *Model) join(leftRows, rightRows []text.Row) []text.Row {
	p := m.context.Printer
	left, right := m.panes()
	rowAt := func(rows []text.Row, box text.Box, y int) text.Row {
		if y-box.Y < len(rows) {
			return p.Fit(rows[y-box.Y], box.Width)
		}
		return text.Row{text.Spaces(box.Width)}
	}
	rows := make([]text.Row, max(m.height-footer.Height, 0))
	for y := range rows {
		switch inLeft, inRight := left.Holds(left.X, y), right.Holds(right.X, y); {
		case inLeft && inRight:
			rows[y] = slices.Concat(rowAt(leftRows, left, y), text.In(themes.Dim, p.Glyphs().Light.Down), rowAt(rightRows, right, y))
		case inLeft:
			rows[y] = rowAt(leftRows, left, y)
		case inRight:
			rows[y] = rowAt(rightRows, right, y)
		default:
			rows[y] = text.In(themes.Dim, strings.Repeat(p.Glyphs().Light.Across, m.width))
		}
	}
	return rows
}

// drawCompletion lists completions under the cursor, or above it near the bottom.
func (m *Model) drawCompletion(rows []text.Row, cursor *tea.Cursor) {
	c := m.context
	if cursor == nil || len(m.completion().Choices) == 0 {
		return
	}
	list := m.completion().View(c.Printer, m.width)
	x, y := cursor.X-3, cursor.Y+1
	if c.Focus == part.OnAgent {
		x, y = m.panel.FieldColumn(c)-2, y+1 // leave the URL in sight
	}
	if y+len(list) > len(rows) {
		y = cursor.Y - len(list)
	}
	c.Overlay(rows, m.width, list, max(0, min(x, m.width-c.RowWidth(list[0]))), y)
}

// tip says the most useful thing about where the user is.
func (m *Model) tip() text.Row {
	switch c := m.context; {
	case m.dialog != nil:
		return nil
	case len(m.completion().Choices) > 0:
		return c.Styled(text.StatusComplete, themes.Dim)
	case c.Focus == part.OnEditor:
		return m.pane.Tip(c)
	default:
		return m.panel.Tip(c)
	}
}

func (m *Model) hints() []part.Hint {
	if m.dialog != nil {
		return m.dialog.Hints(m.context.Printer)
	}
	return footer.Hints(m.context, m.panel.Filtering(m.context))
}
