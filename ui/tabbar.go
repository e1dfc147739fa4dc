package ui

import (
	"slices"
	"strconv"

	"crawlpad/model"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// tabLabel gives a tab's name, with a count of what in it wants attention.
func (m *Model) tabLabel(t tab) text.Row {
	count, role, undecided := 0, themes.Warning, false
	switch r := m.review.result; t {
	case problemsTab:
		count, undecided = r.Lint.Count(), r.Lint.Undecided
	case changesTab:
		undecided = r.Undecided
		for _, e := range r.Effects {
			count += len(e.Changes)
		}
	case pinsTab:
		count, role = model.CountBroken(r.Pins), themes.Error
	default:
	}
	label := m.Printer.Styled(tabNames[t].title, themes.Dim)
	if count > 0 {
		label = append(label, text.Span{Text: " " + strconv.Itoa(count), Role: role})
	} else if undecided {
		label = append(label, text.Span{Text: " ?", Role: role})
	}
	if t == m.tab {
		return text.In(themes.Selected, "["+label.String()+"]")
	}
	return label
}

// tabBar shows as many tabs as fit, the open one among them, and signs for the rest.
func (m *Model) tabBar(width int) text.Row {
	p, open := m.Printer, m.openTabs()
	labels, gap := make([]text.Row, len(open)), 1
	for i, t := range open {
		labels[i] = m.tabLabel(t)
	}
	cells := func(first, end int) (n int) {
		for _, label := range labels[first:end] {
			n += p.RowWidth(label) + gap
		}
		return n + min(first, 1)*2 + min(len(open)-end, 1)*2
	}
	if cells(0, len(open))+len(open) < width {
		gap = 2
	}
	first, end := 0, slices.Index(open, m.tab)+1
	for first < end-1 && cells(first, end) > width {
		first++
	}
	for end < len(open) && cells(first, end+1) <= width {
		end++
	}
	var row text.Row
	m.tabAt = m.tabAt[:0]
	add := func(t tab, label text.Row) {
		if len(row) > 0 {
			row = append(row, text.Spaces(gap-1))
		}
		row = append(append(row, text.Spaces(1)), label...)
		for range p.RowWidth(row) - len(m.tabAt) {
			m.tabAt = append(m.tabAt, t)
		}
	}
	if first > 0 {
		add(open[first-1], text.In(themes.Accent, p.Glyphs().Less))
	}
	for i := first; i < end; i++ {
		add(open[i], labels[i])
	}
	if end < len(open) {
		add(open[end], text.In(themes.Accent, p.Glyphs().More))
	}
	return row
}
