package render

import (
	"slices"
	"strings"

	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A List shows blocks in a window, scrolls, and has one of their items selected.
type List struct {
	items         []item
	lines         []line
	top, selected int
	height        int
}

// Set gives the list new blocks, keeping its place.
func (l *List) Set(t Terminal, blocks []report.Block, width int) {
	l.items = t.flatten(blocks)
	l.lines = t.layout(l.items, width)
	l.selected = max(0, min(l.selected, len(l.items)-1))
	l.Scroll(0)
}

// SetHeight sets how many rows show.
func (l *List) SetHeight(height int) {
	l.height = max(height, 1)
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
	return l.items[l.selected].target
}

// Scroll moves the window by some rows.
func (l *List) Scroll(rows int) { l.top = max(0, min(l.top+rows, len(l.lines)-l.height)) }

// SelectFirst selects the first item.
func (l *List) SelectFirst() { l.selectItem(0) }

// SelectLast selects the last item.
func (l *List) SelectLast() { l.selectItem(len(l.items) - 1) }

// SelectButton selects the first button, if there is one, with as many of the others in view as fit.
func (l *List) SelectButton() {
	first := slices.IndexFunc(l.items, func(it item) bool { return it.target.Command != "" })
	if first >= 0 {
		l.SelectLast()
		l.selectItem(first)
	}
}

// selectItem selects item i, or the nearest that there is, and brings it into view.
func (l *List) selectItem(i int) {
	if len(l.items) == 0 {
		return
	}
	l.selected = max(0, min(i, len(l.items)-1))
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

func (l *List) isGap(i int) bool { return len(l.items[i].text) == 0 }

// Step selects the next item, or the one before. It first scrolls through an item too tall to show.
func (l *List) Step(by int) {
	first, end := l.rowsOf(l.selected)
	bottom := l.top + l.height
	if by > 0 && first < bottom && end > bottom || by < 0 && first < l.top && end > l.top {
		l.Scroll(by)
		return
	}
	for i := l.selected + by; i >= 0 && i < len(l.items); i += by {
		if !l.isGap(i) {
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

// Click selects the item on a row of the window, and reports whether there is one.
func (l *List) Click(y int) bool {
	at := l.top + y
	if y < 0 || at >= len(l.lines) || l.isGap(l.lines[at].item) {
		return false
	}
	l.selected = l.lines[at].item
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
			if l.Selected().Command != "" {
				label := strings.TrimLeft(row.String(), " ")
				row = text.Row{text.Spaces(len(row.String()) - len(label)), {Text: label, Role: themes.Selected}}
			}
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
