package panel

import (
	"slices"
	"strings"

	"crawlpad/themes"
	"crawlpad/ui/text"
)

// A List shows items in a window, scrolls, and has one of them selected.
type List struct {
	items         []Item
	lines         []Line
	top, selected int
	height        int
}

// Set gives the list new items, keeping its place.
func (l *List) Set(p text.Printer, items []Item, width int) {
	l.items, l.lines = items, Layout(p, items, width)
	l.selected = max(0, min(l.selected, len(items)-1))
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

// Selected gives the selected item, or an empty one.
func (l *List) Selected() Item {
	if len(l.items) == 0 {
		return Item{}
	}
	return l.items[l.selected]
}

// Items gives the items.
func (l *List) Items() []Item { return l.items }

// Scroll moves the window by some rows.
func (l *List) Scroll(rows int) { l.top = max(0, min(l.top+rows, len(l.lines)-l.height)) }

// Select selects item i and brings it into view.
func (l *List) Select(i int) {
	if len(l.items) == 0 {
		return
	}
	l.selected = max(0, min(i, len(l.items)-1))
	first, end := l.rowsOf(l.selected)
	l.top = min(first, max(l.top, end-l.height))
}

func (l *List) rowsOf(item int) (first, end int) {
	find := func(item int) int {
		at, _ := slices.BinarySearchFunc(l.lines, item, func(line Line, item int) int { return line.Item - item })
		return at
	}
	return find(item), find(item + 1)
}

// Step selects the next item, or the one before. It first scrolls through an item too tall to show.
func (l *List) Step(by int) {
	if first, end := l.rowsOf(l.selected); by > 0 && end > l.top+l.height && first < l.top+l.height || by < 0 && first < l.top && end > l.top {
		l.Scroll(by)
		return
	}
	for i := l.selected + by; i >= 0 && i < len(l.items); i += by {
		if len(l.items[i].Text) > 0 {
			l.Select(i)
			return
		}
	}
}

// Page scrolls by a window, and selects the first item that then shows.
func (l *List) Page(by int) {
	top := l.top
	if l.Scroll(by * max(l.height-1, 1)); l.top == top {
		l.Select(by * len(l.items))
	} else {
		l.selected = l.lines[l.top].Item
	}
}

// Click selects the item on a row of the window, and reports whether there is one.
func (l *List) Click(y int) bool {
	if at := l.top + y; y >= 0 && at < len(l.lines) && len(l.items[l.lines[at].Item].Text) > 0 {
		l.selected = l.lines[at].Item
		return true
	}
	return false
}

// View draws the window, each row with a margin at both sides: the left for the
// selection, the right for signs that there is more.
func (l *List) View(p text.Printer, width int, focused bool) []text.Row {
	rows := make([]text.Row, l.height)
	for y := range rows {
		at := l.top + y
		if at >= len(l.lines) {
			continue
		}
		left, row, right := text.Spaces(1), l.lines[at].Row, text.Spaces(1)
		if focused && l.lines[at].Item == l.selected {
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
