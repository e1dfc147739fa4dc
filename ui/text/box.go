package text

import (
	"slices"
	"strings"

	"crawlpad/themes"
)

// A Box is a rectangle of cells.
type Box struct{ X, Y, Width, Height int }

// Holds reports whether a cell is in the box.
func (b Box) Holds(x, y int) bool { return x >= b.X && x < b.X+b.Width && y >= b.Y && y < b.Y+b.Height }

// Below gives what is left of a box under its first rows.
func (b Box) Below(rows int) Box {
	rows = min(rows, b.Height)
	return Box{b.X, b.Y + rows, b.Width, b.Height - rows}
}

// Inside gives what a frame leaves of a box.
func (b Box) Inside() Box { return Box{b.X + 1, b.Y + 1, max(b.Width-2, 0), max(b.Height-2, 0)} }

// A Frame is a border with words in it.
type Frame struct {
	Title   Row
	Note    Row  // at the right of the lower edge
	Focused bool // it is then drawn in heavy lines, which shows without colour
}

// Framed draws a frame of a size, with rows inside it.
func (p Printer) Framed(f Frame, rows []Row, width, height int) []Row {
	border, role := p.Glyphs().Light, themes.Border
	if f.Focused {
		border, role = p.Glyphs().Heavy, themes.Accent
	}
	inner := max(width-2, 0)
	line := func(cells int) Row { return In(role, strings.Repeat(border.Across, max(cells, 0))) }
	title, note := p.label(f.Title, inner), p.label(f.Note, inner)
	framed := append(make([]Row, 0, height+2),
		slices.Concat(In(role, border.TopLeft), line(min(inner, 1)), title, line(inner-1-p.RowWidth(title)), In(role, border.TopRight)))
	side := Span{border.Down, role}
	for y := range height - 2 {
		var row Row
		if y < len(rows) {
			row = rows[y]
		}
		framed = append(framed, slices.Concat(Row{side}, p.Fit(row, inner), Row{side}))
	}
	framed = append(framed,
		slices.Concat(In(role, border.BottomLeft), line(inner-1-p.RowWidth(note)), note, line(min(inner, 1)), In(role, border.BottomRight)))
	return framed[:max(height, 0)]
}

// label sets words off from the edge that they stand in, and cuts them to fit it.
func (p Printer) label(words Row, edge int) Row {
	const margins = 4 // a piece of the edge and a space, at each side
	cells := min(p.RowWidth(words), edge-margins)
	if cells < 1 {
		return nil
	}
	return append(p.Fit(words, cells).Indented(), Spaces(1))
}

// Popup draws rows of a width in a frame, with a space at each side.
func (p Printer) Popup(f Frame, rows []Row, width int) []Row {
	padded := make([]Row, len(rows))
	for i, row := range rows {
		padded[i] = p.Fit(row, width).Indented()
	}
	return p.Framed(f, padded, width+4, len(rows)+2)
}

// Overlay draws some rows over others of a width, from a cell on.
func (p Printer) Overlay(rows []Row, width int, over []Row, x, y int) {
	for i, row := range over {
		if y+i < 0 || y+i >= len(rows) {
			continue
		}
		under, end := rows[y+i], x+p.RowWidth(row)
		rows[y+i] = p.Fit(slices.Concat(p.Cut(under, 0, x), row, p.Cut(under, end, max(end, width))), width)
	}
}

// Indented gives a row after a margin of one cell.
func (r Row) Indented() Row { return append(Row{Spaces(1)}, r...) }
