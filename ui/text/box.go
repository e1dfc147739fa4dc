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

// Frame draws a border, with a title in it, around rows of a width.
func (p Printer) Frame(title string, rows []Row, width int) []Row {
	g := p.Glyphs().Light
	edge := func(left, right, title string) Row {
		line := Row{{g.Across, themes.Accent}, {title, themes.Title}, {strings.Repeat(g.Across, max(width+1, 0)), themes.Accent}}
		return slices.Concat(In(themes.Accent, left), p.Cut(line, 0, width+2), In(themes.Accent, right))
	}
	if title != "" {
		title = " " + title + " "
	}
	out := []Row{edge(g.TopLeft, g.TopRight, title)}
	for _, row := range rows {
		out = append(out, slices.Concat(In(themes.Accent, g.Down+" "), p.Fit(row, width), In(themes.Accent, " "+g.Down)))
	}
	return append(out, edge(g.BottomLeft, g.BottomRight, ""))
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
