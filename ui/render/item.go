package render

// This file flattens blocks into items, each of which is wrapped and selected as one.

import (
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// An item is a paragraph, a row of a table or a button, in words. One with no text is a gap.
type item struct {
	label   string // heads a section, in a column of its own
	indent  int
	mark    text.Row // the other rows hang to its right
	text    text.Row
	aside   text.Row
	details []text.Row
	target  report.Target
}

// treeIndent is how far children stand to the right of their root, and columnGap what parts two columns.
const treeIndent, columnGap = 2, 2

// A flattener gathers the items of one report.
type flattener struct {
	Terminal
	items []item
	// cells holds, by item, the leading cells of table rows. They are padded last, so that all tables of a report line up.
	cells map[int][]text.Row
}

func (t Terminal) flatten(blocks []report.Block) []item {
	f := flattener{Terminal: t, items: make([]item, 0, len(blocks))}
	f.add(blocks, 0)
	f.alignCells()
	return f.items
}

func (f *flattener) add(blocks []report.Block, indent int) {
	for _, block := range blocks {
		switch b := block.(type) {
		case report.Paragraph:
			f.addParagraph(b, indent)
		case report.Section:
			first := len(f.items)
			f.add(b.Blocks, indent)
			if first < len(f.items) {
				f.items[first].label = f.Text(b.Label)
			}
		case report.Tree:
			f.addParagraph(b.Root, indent)
			f.add(b.Children, indent+treeIndent)
		case report.Table:
			for _, row := range b.Rows {
				f.addRow(row, b.LastIsAside, indent)
			}
		case report.Button:
			f.items = append(f.items, item{
				indent: indent, mark: text.In(themes.Accent, f.Glyphs().More+" "),
				text: text.In(themes.Accent, f.Text(b.Label)), target: report.Target{Command: b.Command},
			})
		case report.Gap:
			f.items = append(f.items, item{})
		}
	}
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
	if f.Keys && p.Target.Fix != nil {
		last := &it.text
		if len(it.details) > 0 {
			last = &it.details[len(it.details)-1]
		}
		*last = append(*last, FixKey()...)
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
