package ui

// This file lays the parts out and puts their rows together.

import (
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
	tabBarRows  = 1
)

// panes gives the boxes of the editor's pane and the panel's. A hidden one is empty.
func (m *Model) panes() (left, right text.Box) {
	all := text.Box{Width: m.width, Height: max(m.height-footer.Height, 0)}.Below(tabBarRows)
	switch c := m.context; {
	case c.Zoomed && c.Focus == part.OnEditor:
		return all, text.Box{}
	case c.Zoomed:
		return text.Box{}, all
	case m.width < sideBySide:
		left = text.Box{Y: all.Y, Width: m.width, Height: all.Height * 2 / 5}
		return left, all.Below(left.Height)
	}
	left, right = all, all
	right.Width = min(m.width/2+5, widestPanel) // tables need a little more than half
	left.Width, right.X = m.width-right.Width, m.width-right.Width
	return left, right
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
	for y, row := range rows {
		if y < tabBarRows {
			row.Paint(&out, theme.Bar)
		} else {
			row.Paint(&out, theme)
		}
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
	behindDialog := m.dialog != nil && !m.dialog.Inline
	leftRows, cursor := m.pane.View(c, c.Focus == part.OnEditor && !behindDialog)
	rightRows, fieldCursor := m.panel.View(c, c.Focus != part.OnEditor && !behindDialog)
	if c.Focus != part.OnEditor {
		cursor = fieldCursor
	}
	rows = m.join(leftRows, rightRows)
	m.drawCompletion(rows, cursor)

	// A long status covers the lower edge of the frames, and so hides nothing that is in them.
	const roomy = 8
	message := m.footer.Message(c.Printer)
	status = m.footer.Status(c, m.tip(), m.width, len(rows) > roomy && m.dialog == nil)
	if m.dialog != nil && m.dialog.Inline {
		cursor = tea.NewCursor(0, len(rows))
		status[0], cursor.X = m.dialog.InlineView(c.Printer, m.width, message)
	} else if m.dialog != nil {
		cursor = m.dialog.DrawOver(c.Printer, rows, m.width)
	}
	return rows[:len(rows)+1-len(status)], status, cursor
}

// join sets the two panes' rows under the tab bar, side by side or one above the other.
func (m *Model) join(leftRows, rightRows []text.Row) []text.Row {
	c := m.context
	rows := make([]text.Row, max(m.height-footer.Height, 0))
	if len(rows) == 0 {
		return nil
	}
	rows[0] = m.panel.TabBar(c, m.width)
	left, right := m.panes()
	copy(rows[left.Y:], leftRows)
	for y, row := range rightRows {
		rows[right.Y+y] = append(rows[right.Y+y], row...)
	}
	for y := range rows {
		rows[y] = c.Fit(rows[y], m.width)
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
		x, y = m.panel.FieldColumn(c)-1, y+1 // leave the URL in sight
	}
	if y+len(list) > len(rows) {
		y = cursor.Y - len(list)
	}
	c.Overlay(rows, m.width, list, max(0, min(x, m.width-1-c.RowWidth(list[0]))), y)
}

// tip says the most useful thing about where the user is.
func (m *Model) tip() text.Row {
	switch c := m.context; {
	case m.dialog != nil:
		return nil
	case len(m.completion().Choices) > 0 && m.completion().Index < 0:
		return c.Styled(text.StatusCompleteInside, themes.Dim)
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
	c := m.context
	return footer.Hints(c, footer.Situation{Filtering: m.panel.Filtering(c), OnGrid: m.panel.IsOnGrid(c), Completing: len(m.completion().Choices) > 0})
}
