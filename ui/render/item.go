package render

// This file flattens blocks into items, each of which is wrapped and selected as one.

import (
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// An item is a paragraph, a row of a table, a grid or a button, in words. One with no text and no grid is a gap.
type item struct {
	indent  int
	mark    text.Row // the other rows hang to its right
	text    text.Row
	aside   text.Row
	details []text.Row
	grid    *grid // stands under the text; may be nil
	target  report.Target
	// optional is which of the report's optional parts it is in, from 1, or 0 if it must show.
	optional int
}

func (it *item) isGap() bool { return len(it.text) == 0 && it.grid == nil }

// treeIndent is how far children stand to the right of their root, and columnGap what parts two columns.
const treeIndent, columnGap = 2, 2

// A flattener gathers the items of one report.
type flattener struct {
	Terminal
	items []item
	// cells holds, by item, the leading cells of table rows. They are padded last, so that all tables of a report line up.
	cells map[int][]text.Row
	ranks []int // of the optional parts
}

// flatten gives the items, and the rank of each optional part.
func (t Terminal) flatten(blocks []report.Block) ([]item, []int) {
	f := flattener{Terminal: t, items: make([]item, 0, len(blocks))}
	f.add(blocks, 0)
	f.alignCells()
	return f.items, f.ranks
}

func (f *flattener) add(blocks []report.Block, indent int) {
	for _, block := range blocks {
		switch b := block.(type) {
		case report.Paragraph:
			f.addParagraph(b, indent)
		case report.Section:
			f.addSection(b, indent)
		case report.Optional:
			first := len(f.items)
			f.add(b.Blocks, indent)
			f.ranks = append(f.ranks, b.Rank)
			for i := first; i < len(f.items); i++ {
				f.items[i].optional = len(f.ranks)
			}
		case report.Grid:
			f.items = append(f.items, item{indent: indent, text: f.Styled(b.Title, themes.Title), grid: &grid{Grid: b}})
		case report.Tree:
			f.addParagraph(b.Root, indent)
			f.add(b.Children, indent+treeIndent)
		case report.Table:
			for _, row := range b.Rows {
				f.addRow(row, b.LastIsAside, indent)
			}
		case report.Button:
			f.addButton(b, indent)
		case report.Verbatim:
			f.add(b.Blocks, indent)
		case report.Gap:
			f.items = append(f.items, item{})
		}
	}
}

func (f *flattener) addSection(s report.Section, indent int) {
	first := len(f.items)
	if first > 0 {
		f.items = append(f.items, item{})
	}
	f.addParagraph(report.Para(s.Label, themes.Title), indent)
	heading := len(f.items)
	f.add(s.Blocks, indent)
	if len(f.items) == heading {
		f.items = f.items[:first]
	}
}

func (f *flattener) addButton(b report.Button, indent int) {
	role := themes.Accent
	if b.Fix != nil { // so that the rule in its label stands out
		role = themes.Plain
	}
	it := item{indent: indent, mark: text.In(themes.Accent, f.Glyphs().More+" "), text: f.Styled(b.Label, role), target: report.Target{Command: b.Command, Fix: b.Fix}}
	// A rule may change with every key in the URL field. A row with Chinese in it is sent whole each time, so the rule gets its own.
	if last := len(it.text) - 1; b.Fix != nil && f.Language == fact.Chinese && !f.Bare && last > 0 && it.text[last].Role == themes.Accent {
		it.text, it.details = it.text[:last], []text.Row{it.text[last:]}
	}
	f.items = append(f.items, it)
}

func (f *flattener) addParagraph(p report.Paragraph, indent int) {
	it := item{indent: indent, text: f.Row(p.Text), aside: f.Row(p.Aside), target: p.Target}
	if p.Mark != nil {
		it.mark = append(f.inline(p.Mark), text.Spaces(1))
	}
	for _, detail := range p.Details {
		row := f.Row(detail)
		it.details = append(it.details, row)
		if !f.Bare {
			continue
		}
		if marks := f.underline(row); marks != "" {
			it.details = append(it.details, text.In(themes.Dim, marks))
		}
	}
	switch last := len(it.details) - 1; {
	case !f.Keys || p.Target.Fix == nil:
	case last < 0:
		it.text = append(it.text, text.Spaces(1), FixKey())
	default: // the last detail names the fix
		it.details[last] = append(text.Row{FixKey(), text.Spaces(1)}, it.details[last]...)
	}
	f.items = append(f.items, it)
}

// addRow sets a row as a paragraph of its last cell, which is the one that wraps.
func (f *flattener) addRow(row report.Row, lastIsAside bool, indent int) {
	p, cells := report.Paragraph{Mark: row.Mark, Target: row.Target}, row.Cells
	if lastIsAside {
		p.Aside, cells = cells[len(cells)-1], cells[:len(cells)-1]
	}
	p.Text = cells[len(cells)-1]
	for _, cell := range cells[:len(cells)-1] {
		if f.cells == nil {
			f.cells = map[int][]text.Row{}
		}
		f.cells[len(f.items)] = append(f.cells[len(f.items)], f.Row(cell))
	}
	f.addParagraph(p, indent)
}

func (f *flattener) alignCells() {
	if f.cells == nil {
		return
	}
	widths := map[int]int{} // by column
	for _, cells := range f.cells {
		for column, cell := range cells {
			widths[column] = max(widths[column], f.RowWidth(cell)+columnGap)
		}
	}
	for i, cells := range f.cells {
		for column, cell := range cells {
			f.items[i].mark = append(f.items[i].mark, f.Fit(cell, widths[column])...)
		}
	}
}
