package render

// This file fits a table of verdicts to a width.

import (
	"slices"
	"strings"

	"crawlpad/robots/explain"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A grid is a report's Grid, with the cells at which its columns were last drawn.
type grid struct {
	report.Grid
	columns []column
}

// A column is the cells of a grid that one variant takes.
type column struct {
	from, to int
	heading  string
}

// middle gives the cell of the column's signs.
func (c column) middle() int { return (c.from + c.to - 1) / 2 }

const (
	pointerWidth = len("> ")
	// A case's label may be cut down to shortestLabel before the headings are.
	shortestLabel = 14
	// A path's ending gets room in steps of endingStep, so that the columns stay put while the user types.
	endingStep = 16
	// widestGrid keeps a row easy to follow, even in a file or a pipe.
	widestGrid = 100
)

// drawGrid gives a row of headings, a row for each case, and perhaps one that marks the file as it is.
func (t Terminal) drawGrid(g *grid, width int) []text.Row {
	width = min(width, widestGrid)
	corner := t.Styled(g.Corner, themes.Dim)
	g.columns = t.placeColumns(g, t.RowWidth(corner), width)
	headings := corner
	for _, c := range g.columns {
		headings = t.put(headings, c.from, text.In(themes.Accent, c.heading))
	}
	rows := []text.Row{headings}
	for _, c := range g.Cases {
		pointer, role := "  ", themes.Plain
		if c.IsAsked {
			pointer, role = "> ", themes.Title
		}
		row := text.In(role, pointer+t.caseLabel(c.Label, g.columns[0].middle()-pointerWidth-columnGap))
		for i, allowed := range c.Allowed {
			row = t.put(row, g.columns[i].middle(), t.inline(report.Sign(allowed)))
		}
		rows = append(rows, row)
	}
	if now := slices.IndexFunc(g.Variants, func(v explain.Variant) bool { return v.Fix == nil }); g.MarksNow {
		word := t.Styled(text.WhyNow, themes.Dim)
		cells := t.RowWidth(word)
		rows = append(rows, t.put(nil, min(g.columns[now].middle()-(cells-1)/2, width-cells), word))
	}
	return rows
}

// put adds to a row at a cell, or at its end if that is past the cell.
func (t Terminal) put(row text.Row, x int, more text.Row) text.Row {
	return slices.Concat(row, text.Row{text.Spaces(x - t.RowWidth(row))}, more)
}

// placeColumns sets the columns as far left as the labels allow. If they do not fit, their gaps
// shrink. Then their headings lose the folders in front, and last all but the end of the name.
func (t Terminal) placeColumns(g *grid, corner, width int) (columns []column) {
	wanted, least := 0, 0 // the cells for the labels
	for _, c := range g.Cases {
		stem, ending := t.Width(t.Text(c.Label.Words))+t.Width(t.Visible(c.Label.Stem)), t.Width(t.Visible(c.Label.Ending))
		least = max(least, min(stem+ending, stem+len(".html"), shortestLabel))
		wanted = max(wanted, min(stem+(ending+endingStep-1)/endingStep*endingStep, widestSpread))
	}
	stem := t.Visible(g.Variants[0].Label.Stem)
	name := t.Glyphs().Ellipsis + stem[max(strings.LastIndexByte(stem, '/'), 0):]
	const lastLetters = 3
	for _, try := range []struct {
		stem string
		gap  int
	}{{stem, columnGap}, {stem, 1}, {name, columnGap}, {name, 1}, {t.cutStart(stem, t.Width(t.Glyphs().Ellipsis)+lastLetters+1), 1}} {
		columns = t.columnsOf(g, try.stem, try.gap)
		// A label may reach under the first heading, up to its sign.
		startFor := func(label int) int { return max(corner+1, pointerWidth+label+columnGap-columns[0].middle()) }
		room := width - columns[len(columns)-1].to
		start := max(min(startFor(wanted), room), corner+1)
		fits := startFor(least) <= room
		for i := range columns {
			columns[i].from, columns[i].to = columns[i].from+start, columns[i].to+start
		}
		if fits {
			break
		}
	}
	return columns
}

// columnsOf sets a grid's headings side by side from cell 0, with a stem in place of their own.
func (t Terminal) columnsOf(g *grid, stem string, gap int) (columns []column) {
	x := 0
	for _, v := range g.Variants {
		heading := t.Text(v.Label.Words) + stem + t.Visible(v.Label.Ending)
		columns = append(columns, column{x, x + t.Width(heading), heading})
		x += t.Width(heading) + gap
	}
	return columns
}

// caseLabel fits a label to some cells. A path keeps its middle, which is where the rows differ.
func (t Terminal) caseLabel(l explain.Label, room int) string {
	if !l.Words.IsZero() {
		return t.cutEnd(t.Text(l.Words), room)
	}
	const shortestEnding = len(".html")
	stem := t.cutStart(t.Visible(l.Stem), room-shortestEnding)
	return stem + t.cutEnd(t.Visible(l.Ending), room-t.Width(stem))
}

// cutStart fits visible text to some cells by dropping its start.
func (t Terminal) cutStart(s string, room int) string {
	cells, dots := t.Width(s), t.Glyphs().Ellipsis
	if cells <= room {
		return s
	}
	kept := max(room-t.Width(dots), 0)
	return dots + strings.TrimLeft(t.Cut(text.In(themes.Plain, s), cells-kept, cells).String(), " ")
}

// cutEnd fits visible text to some cells by dropping its end.
func (t Terminal) cutEnd(s string, room int) string {
	if t.Width(s) <= room {
		return s
	}
	dots := t.Glyphs().Ellipsis
	return strings.TrimRight(t.Cut(text.In(themes.Plain, s), 0, max(room-t.Width(dots), 0)).String(), " ") + dots
}
