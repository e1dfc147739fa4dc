package render

import (
	"slices"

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
	// isCells is set on the rows of a grid that a selected column runs through.
	isCells bool
}

// Rows draws blocks, wrapped to a width.
func (t Terminal) Rows(blocks []report.Block, width int) []text.Row {
	items, _ := t.flatten(blocks)
	lines := t.layout(items, width)
	rows := make([]text.Row, len(lines))
	for i, l := range lines {
		rows[i] = l.row
	}
	return rows
}

// layout wraps items to a width.
func (t Terminal) layout(items []item, width int) []line {
	lines := make([]line, 0, 2*len(items))
	for i, it := range items {
		hang := it.indent + t.RowWidth(it.mark)
		lead := append(text.Row{text.Spaces(it.indent)}, it.mark...)
		if it.grid == nil || len(it.text) > 0 {
			for _, row := range t.wrap(it, hang, width) {
				lines = append(lines, line{row: append(lead, row...), item: i})
				lead = text.Row{text.Spaces(hang)}
			}
		}
		if it.grid != nil {
			for y, row := range t.drawGrid(it.grid, width) {
				lines = append(lines, line{row, i, y <= len(it.grid.Cases)})
			}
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
