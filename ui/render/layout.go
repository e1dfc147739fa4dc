package render

import (
	"slices"

	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

const (
	// Unbounded is the width at which nothing wraps.
	Unbounded = 1 << 20
	// widestSpread keeps an aside near enough to its item to be read with it.
	widestSpread = 64
)

// A line is one row of an item.
type line struct {
	row  text.Row
	item int
}

// Rows draws blocks, wrapped to a width.
func (t Terminal) Rows(blocks []report.Block, width int) []text.Row {
	lines := t.layout(t.flatten(blocks), width)
	rows := make([]text.Row, len(lines))
	for i, l := range lines {
		rows[i] = l.row
	}
	return rows
}

// layout wraps items to a width. Once an item has a label, the rest stand to the right of the labels.
func (t Terminal) layout(items []item, width int) []line {
	labels := 0
	for _, it := range items {
		if it.label != "" {
			labels = max(labels, t.Width(it.label)+1)
		}
	}
	lines := make([]line, 0, 2*len(items))
	column := 0
	for i, it := range items {
		if it.label != "" {
			column = labels
		}
		hang := column + it.indent + t.RowWidth(it.mark)
		lead := append(text.Row{{Text: it.label, Role: themes.Title}, text.Spaces(column + it.indent - t.Width(it.label))}, it.mark...)
		for _, row := range t.wrap(it, hang, width) {
			lines = append(lines, line{append(lead, row...), i})
			lead = text.Row{text.Spaces(hang)}
		}
	}
	return lines
}

// wrap gives an item's rows, for the room between the column where they hang and the width.
func (t Terminal) wrap(it item, hang, width int) []text.Row {
	room := width - hang
	rows := t.Wrap(it.text, room)
	last, aside := len(rows)-1, t.RowWidth(it.aside)
	switch free := room - t.RowWidth(rows[last]) - aside; {
	case aside == 0:
	case width == Unbounded:
		rows[last] = slices.Concat(rows[last], text.Row{text.Spaces(columnGap)}, it.aside)
	case free > 0:
		gap := min(free, max(widestSpread-(width-free), columnGap))
		rows[last] = slices.Concat(rows[last], text.Row{text.Spaces(gap)}, it.aside)
	default:
		rows = append(rows, t.Wrap(it.aside, room)...)
	}
	for _, detail := range it.details {
		rows = append(rows, t.Wrap(detail, room)...)
	}
	return rows
}
