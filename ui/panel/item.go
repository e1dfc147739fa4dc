// Package panel turns results into the paragraphs of the right pane, a file to a
// tab. The commands print the same paragraphs.
package panel

import (
	"slices"

	"crawlpad/model"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// An Item is a paragraph, which the user can select if it has text.
type Item struct {
	Label  string // heads a section, in a column of its own
	Mark   text.Row
	Text   text.Row
	Right  text.Row   // set flush right, after the text
	Under  []text.Row // further paragraphs of the same item
	Indent int
	Target
}

// A Target is what an item leads to. Any part may be missing.
type Target struct {
	Line       int // of the robots.txt
	PageLine   int
	Agent, URL string // a question for the Why tab
	Fix        *diag.Fix
	Pin        *model.Pin
	Command    string // of the screen's, by id
	Expand     string // a folded problem's code
}

// A Writer makes items in one language.
type Writer struct {
	text.Printer
	// Screen is set in the editor, where items offer keys to press.
	Screen bool
	// Bare is set where there are no styles to mark text with.
	Bare bool
}

// Gap is an empty line between items.
func Gap() Item { return Item{} }

// Para makes an item of one paragraph.
func Para(row text.Row) Item { return Item{Text: row} }

func (w Writer) sentence(f fact.Fact, role themes.Role) Item {
	return Para(w.Styled(f, role))
}

// action makes an item that runs one of the screen's commands.
func (w Writer) action(command string, label text.Row) Item {
	return Item{Mark: text.In(themes.Accent, w.Glyphs().More+" "), Text: label.As(themes.Accent), Target: Target{Command: command}}
}

func (w Writer) sign(good bool) text.Row {
	if good {
		return text.In(themes.Allow, w.Glyphs().Yes+" ")
	}
	return text.In(themes.Block, w.Glyphs().No+" ")
}

// section gives the first item a label.
func section(label string, items []Item) []Item {
	if len(items) > 0 {
		items[0].Label = label
	}
	return items
}

// A Line is one row of laid-out items.
type Line struct {
	Row  text.Row
	Item int
}

// Unbounded is the width at which nothing wraps.
const Unbounded = 1 << 20

// Layout wraps items to a width. Once an item has a label, the rest stand to the right of the labels.
func Layout(p text.Printer, items []Item, width int) []Line {
	labels := 0
	for _, item := range items {
		if item.Label != "" {
			labels = max(labels, p.Width(item.Label)+1)
		}
	}
	lines := make([]Line, 0, 2*len(items))
	column := 0
	for i, item := range items {
		if item.Label != "" {
			column = labels
		}
		hang := column + item.Indent + p.RowWidth(item.Mark)
		room := width - hang
		rows := p.Wrap(item.Text, room)
		if right := p.RowWidth(item.Right); right > 0 {
			last := len(rows) - 1
			switch gap := room - p.RowWidth(rows[last]) - right; {
			case width == Unbounded:
				rows[last] = slices.Concat(rows[last], text.Row{text.Spaces(2)}, item.Right)
			case gap > 0:
				rows[last] = slices.Concat(rows[last], text.Row{text.Spaces(min(gap, max(widestSpread-hang-(room-gap), 2)))}, item.Right)
			default:
				rows = append(rows, p.Wrap(item.Right, room)...)
			}
		}
		for _, under := range item.Under {
			rows = append(rows, p.Wrap(under, room)...)
		}
		for j, row := range rows {
			lead := text.Row{text.Spaces(hang)}
			if j == 0 {
				lead = append(text.Row{{Text: item.Label, Role: themes.Title}, text.Spaces(column + item.Indent - p.Width(item.Label))}, item.Mark...)
			}
			lines = append(lines, Line{append(lead, row...), i})
		}
	}
	return lines
}

// widestSpread keeps flush-right text near enough to its item to be read with it.
const widestSpread = 64
