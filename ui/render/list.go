package render

import (
	"slices"
	"strings"

	"crawlpad/robots/explain"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A List shows blocks in a window, scrolls, and has one of their items selected.
type List struct {
	items         []item
	ranks         []int  // of the optional parts
	all           []line // with every optional part
	lines         []line // with those that are kept
	top, selected int
	column        int // of the selected item, if that is a grid
	height        int
}

// Set gives the list new blocks, keeping its place.
func (l *List) Set(t Terminal, blocks []report.Block, width int) {
	l.items, l.ranks = t.flatten(blocks)
	l.all = t.layout(l.items, width)
	l.selected = max(0, min(l.selected, len(l.items)-1))
	l.fit()
}

// SetHeight sets how many rows show.
func (l *List) SetHeight(height int) {
	if max(height, 1) != l.height {
		l.height = max(height, 1)
		l.fit()
	}
}

// fit keeps as many of the optional parts as there is room for. A list that must scroll anyway keeps them all.
func (l *List) fit() {
	rows := make([]int, 1+len(l.ranks)) // by part; the first is for what must show
	for _, each := range l.all {
		rows[l.items[each.item].optional]++
	}
	l.lines = l.all
	if free := l.height - rows[0]; free >= 0 && len(l.all) > l.height {
		parts := make([]int, len(l.ranks))
		for i := range parts {
			parts[i] = i + 1
		}
		slices.SortStableFunc(parts, func(a, b int) int { return l.ranks[b-1] - l.ranks[a-1] })
		dropped := make([]bool, len(rows))
		for _, part := range parts {
			dropped[part] = rows[part] > free
			if !dropped[part] {
				free -= rows[part]
			}
		}
		l.lines = slices.DeleteFunc(slices.Clone(l.all), func(each line) bool { return dropped[l.items[each.item].optional] })
	}
	l.leaveGap()
	l.Scroll(0)
}

// Len gives the number of rows that the items take.
func (l *List) Len() int { return len(l.lines) }

// Fits reports whether every item shows at once.
func (l *List) Fits() bool { return len(l.lines) <= l.height }

// Selected gives what the selected item leads to.
func (l *List) Selected() report.Target {
	if len(l.items) == 0 {
		return report.Target{}
	}
	g := l.items[l.selected].grid
	if g == nil {
		return l.items[l.selected].target
	}
	return report.Target{Line: g.Line, Command: report.FixCommand, Fix: g.Variants[l.selectedColumn(g)].Fix}
}

// IsOnGrid reports whether the selected item has columns to choose between.
func (l *List) IsOnGrid() bool { return len(l.items) > 0 && l.items[l.selected].grid != nil }

// selectedColumn gives the column that was chosen, or the first that changes the file if that one does not.
func (l *List) selectedColumn(g *grid) int {
	if l.column < len(g.Variants) && g.Variants[l.column].Fix != nil {
		return l.column
	}
	return slices.IndexFunc(g.Variants, func(v explain.Variant) bool { return v.Fix != nil })
}

// StepColumn selects the next column that changes the file, or the one before. The selected item must be a grid.
func (l *List) StepColumn(by int) {
	g := l.items[l.selected].grid
	for i := l.selectedColumn(g) + by; i >= 0 && i < len(g.Variants); i += by {
		if g.Variants[i].Fix != nil {
			l.column = i
			return
		}
	}
}

// Scroll moves the window by some rows.
func (l *List) Scroll(rows int) { l.top = max(0, min(l.top+rows, len(l.lines)-l.height)) }

// SelectFirst selects the first item.
func (l *List) SelectFirst() { l.selectItem(0) }

// SelectLast selects the last item.
func (l *List) SelectLast() { l.selectItem(len(l.items) - 1) }

// SelectButton selects the first button, if there is one, with as many of the others in view as fit.
func (l *List) SelectButton() {
	isButton := func(it item) bool { return it.target.Command != "" }
	first := slices.IndexFunc(l.items, isButton)
	if first < 0 {
		return
	}
	last := first
	for last+1 < len(l.items) && isButton(l.items[last+1]) {
		last++
	}
	l.SelectFirst()
	l.selectItem(last)
	l.selectItem(first)
}

// SelectMarked selects the item that is marked for it.
func (l *List) SelectMarked() {
	l.selectItem(slices.IndexFunc(l.items, func(it item) bool { return it.target.IsMarked }))
}

// SelectNode selects the first node of a tree, or else the first item. It reports false if there are no items yet.
func (l *List) SelectNode() bool {
	l.SelectFirst()
	l.selectItem(slices.IndexFunc(l.items, func(it item) bool { return it.target.Node.Folder != "" }))
	return len(l.items) > 0
}

// selectItem selects item i, or the nearest that there is, and brings it into view.
func (l *List) selectItem(i int) {
	if len(l.items) == 0 {
		return
	}
	l.selected = max(0, min(i, len(l.items)-1))
	l.leaveGap()
	first, end := l.rowsOf(l.selected)
	l.top = min(first, max(l.top, end-l.height))
}

func (l *List) rowsOf(i int) (first, end int) {
	find := func(i int) int {
		at, _ := slices.BinarySearchFunc(l.lines, i, func(row line, i int) int { return row.item - i })
		return at
	}
	return find(i), find(i + 1)
}

// leaveGap moves the selection up to an item that can have it, or else down to the first.
func (l *List) leaveGap() {
	for l.selected > 0 && !l.canSelect(l.selected) {
		l.selected--
	}
	if l.selected == 0 && len(l.lines) > 0 {
		l.selected = l.lines[0].item
	}
}

// canSelect is false of a gap, and of an item that was left out.
func (l *List) canSelect(i int) bool {
	first, end := l.rowsOf(i)
	return first < end && !l.items[i].isGap()
}

// Step selects the next item, or the one before. It first scrolls through an item too tall to show.
func (l *List) Step(by int) {
	first, end := l.rowsOf(l.selected)
	bottom := l.top + l.height
	if by > 0 && first < bottom && end > bottom || by < 0 && first < l.top && end > l.top {
		l.Scroll(by)
		return
	}
	for i := l.selected + by; i >= 0 && i < len(l.items); i += by {
		if l.canSelect(i) {
			l.selectItem(i)
			return
		}
	}
}

// Page scrolls by a window, and selects the first item that then shows. At an end it selects that end.
func (l *List) Page(by int) {
	before := l.top
	l.Scroll(by * max(l.height-1, 1))
	if l.top == before {
		l.selectItem(by * len(l.items))
	} else {
		l.selected = l.lines[l.top].item
	}
}

// Click selects the item at a cell of the window, and reports whether there is one.
func (l *List) Click(x, y int) bool {
	at := l.top + y
	if y < 0 || at >= len(l.lines) || !l.canSelect(l.lines[at].item) {
		return false
	}
	l.selected = l.lines[at].item
	if g := l.items[l.selected].grid; g != nil {
		const margin = 1
		if hit := slices.IndexFunc(g.columns, func(c column) bool { return c.from <= x-margin && x-margin < c.to }); hit >= 0 {
			l.column = hit
		}
	}
	return true
}

// View draws the window, each row with a margin at both sides: the left for the
// selection, the right for signs that there is more.
func (l *List) View(p text.Printer, width int, focused bool) []text.Row {
	rows := make([]text.Row, l.height)
	for y := range min(l.height, len(l.lines)-l.top) {
		at := l.top + y
		left, row, right := text.Spaces(1), l.lines[at].row, text.Spaces(1)
		if focused && l.lines[at].item == l.selected {
			left = text.Span{Text: p.Glyphs().Pointer, Role: themes.Accent}
			row = l.highlighted(p, l.lines[at], width-2)
		}
		if y == l.height-1 && at < len(l.lines)-1 {
			right = text.Span{Text: p.Glyphs().Below, Role: themes.Accent}
		} else if y == 0 && at > 0 {
			right = text.Span{Text: p.Glyphs().Up, Role: themes.Accent}
		}
		rows[y] = append(append(text.Row{left}, p.Fit(row, width-2)...), right)
	}
	return rows
}

// highlighted gives a row of the selected item, with what Enter would run picked out: a button's label, or a grid's column.
func (l *List) highlighted(p text.Printer, each line, width int) text.Row {
	switch it := &l.items[each.item]; {
	case each.isCells:
		c := it.grid.columns[l.selectedColumn(it.grid)]
		return slices.Concat(p.Cut(each.row, 0, c.from), p.Cut(each.row, c.from, c.to).As(themes.Selected), p.Cut(each.row, c.to, max(width, c.to)))
	case it.target.Command != "":
		label := strings.TrimLeft(each.row.String(), " ")
		return text.Row{text.Spaces(len(each.row.String()) - len(label)), {Text: label, Role: themes.Selected}}
	}
	return each.row
}
