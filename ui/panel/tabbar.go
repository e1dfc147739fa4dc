package panel

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"crawlpad/themes"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// label gives a tab's title, with a count of what in it wants attention.
func (m *Model) label(c *part.Context, tab Tab) text.Row {
	label, state, role := c.Styled(tab.Info().Title, themes.Plain), tab.State(c), themes.Warning
	cells := c.RowWidth(label) + len("[ 9") // room for a count, so that the other tabs stay put when one appears
	if state.Urgent {
		role = themes.Error
	}
	if state.Count > 0 {
		label = append(label, text.Span{Text: " " + strconv.Itoa(state.Count), Role: role})
	} else if state.Undecided {
		label = append(label, text.Span{Text: " ?", Role: role})
	}
	if tab == m.open {
		label = text.In(themes.Selected, "["+label.String()+"]")
	} else {
		label = label.Indented()
	}
	return append(label, text.Spaces(cells-c.RowWidth(label)))
}

// TabBar shows as many tabs as fit, the open one among them, and signs for the rest. It notes which is where, for clicks.
func (m *Model) TabBar(c *part.Context, width int) (row text.Row) {
	tabs := m.shownTabs(c)
	labels, widths := make([]text.Row, len(tabs)), make([]int, len(tabs))
	for i, tab := range tabs {
		labels[i] = m.label(c, tab)
		widths[i] = c.RowWidth(labels[i])
	}
	first, end := fitTabs(widths, slices.Index(tabs, m.open), width)
	m.tabAt = m.tabAt[:0]
	add := func(tab Tab, label text.Row) {
		row = append(append(row, text.Spaces(1)), label...)
		for range c.RowWidth(row) - len(m.tabAt) {
			m.tabAt = append(m.tabAt, tab)
		}
	}
	if first > 0 {
		add(tabs[first-1], text.In(themes.Accent, c.Glyphs().Less))
	}
	for i := first; i < end; i++ {
		add(tabs[i], labels[i])
	}
	if end < len(tabs) {
		add(tabs[end], text.In(themes.Accent, c.Glyphs().More))
	}
	return row
}

// ClickTab handles a click at a column of the tab bar.
func (m *Model) ClickTab(x int) tea.Msg {
	if x < 0 || x >= len(m.tabAt) {
		return nil
	}
	return part.ShowTab(m.tabAt[x].Info().ID)
}

// fitTabs chooses which labels show in a width.
func fitTabs(widths []int, open, width int) (first, end int) {
	const sign = 2 // that there are more, with its space
	cells := func(first, end int) int {
		n := min(first, 1)*sign + min(len(widths)-end, 1)*sign
		for _, w := range widths[first:end] {
			n += 1 + w
		}
		return n
	}
	if cells(0, len(widths)) <= width {
		return 0, len(widths)
	}
	end = open + 1
	for first < open && cells(first, end) > width {
		first++
	}
	for end < len(widths) && cells(first, end+1) <= width {
		end++
	}
	return first, end
}
