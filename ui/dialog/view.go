package dialog

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/themes"
	"crawlpad/ui/part"
	"crawlpad/ui/render"
	"crawlpad/ui/text"
)

const (
	// A dialog that would leave less than minMargin beside it takes the whole width: scraps of words there only distract.
	usualWidth, minMargin = 76, 6
	frameWidth            = 4 // a border and a space at each side
)

// Arrange fits the dialog into a window. When room is short, the text gives way to the choices, down to three rows.
func (d *Dialog) Arrange(p text.Printer, width, height int) {
	inner := d.innerWidth(p, width)
	if d.bodyWidth != inner {
		d.bodyWidth = inner
		d.body.Set(render.Terminal{Printer: p}, d.Body, inner-1)
	}
	fixed := len(d.Fields) + len(d.failureRows(p, inner))
	gaps := min(len(d.Body), 1) + min(len(d.Fields), 1) + min(len(d.Choices), 1) - 1
	room := max(height-2-fixed-gaps, 1)
	d.choiceRows = min(len(d.Choices), max(room-min(d.body.Len(), 3), 1))
	d.bodyRows = max(min(d.body.Len(), room-d.choiceRows), min(len(d.Body), 1))
	d.body.SetHeight(d.bodyRows)
	d.Chosen = max(0, min(d.Chosen, len(d.shown(p))-1))
	d.scrollToChosen(d.entries(d.shown(p)))
	rows := 2 + d.bodyRows + fixed + d.choiceRows + gaps
	d.box = text.Box{X: max(width-inner-frameWidth, 0) / 2, Y: max(height-rows, 0) / 3, Width: inner + frameWidth, Height: rows}
}

// scrollToChosen brings the choice that is pointed at into view, with its heading if it is the first under one.
func (d *Dialog) scrollToChosen(entries []entry) {
	at := slices.Index(entries, entry{choice: d.Chosen})
	first := at
	if at > 0 && !entries[at-1].heading.IsZero() {
		first--
	}
	d.top = max(0, min(d.top, first, len(entries)-d.choiceRows), at-d.choiceRows+1)
}

// innerWidth gives the width inside the frame. A dialog of choices alone is only as wide as they are.
func (d *Dialog) innerWidth(p text.Printer, window int) int {
	inner := usualWidth
	if len(d.Body) == 0 && len(d.Fields) == 0 {
		widest := max(p.Width(p.Text(d.Title))+2, 30)
		for _, c := range d.Choices {
			widest = max(widest, p.Width(p.Text(c.Label))+p.Width(p.Text(c.Note))+6)
		}
		inner = min(inner, widest)
	}
	if window-inner < frameWidth+2*minMargin {
		return max(window-frameWidth, 1)
	}
	return inner
}

func (d *Dialog) failureRows(p text.Printer, width int) []text.Row {
	if d.failure == nil {
		return nil
	}
	return p.Wrap(p.Styled(d.failure, themes.Error), width)
}

// DrawOver draws the dialog over the screen's rows, which have a width, and gives the cursor if it has one.
func (d *Dialog) DrawOver(p text.Printer, screen []text.Row, width int) (cursor *tea.Cursor) {
	inner := d.box.Width - frameWidth
	var rows []text.Row
	if len(d.Body) > 0 {
		for _, row := range d.body.View(p, inner+1, false) {
			rows = append(rows, p.Cut(row, 1, inner+1))
		}
	}
	if len(rows) > 0 && len(d.Fields) > 0 {
		rows = append(rows, nil)
	}
	labels := d.labelWidth(p)
	for i, f := range d.Fields {
		row, x := f.View(p, inner-labels, i == d.focused)
		role := themes.Dim
		if i == d.focused {
			cursor, role = tea.NewCursor(d.box.X+2+labels+x, d.box.Y+1+len(rows)), themes.Accent
		}
		rows = append(rows, append(p.Fit(text.In(role, p.Text(f.Label)), labels), row...))
	}
	rows = append(rows, d.failureRows(p, inner)...)
	if len(rows) > 0 && len(d.Choices) > 0 {
		rows = append(rows, nil)
	}
	shown := d.shown(p)
	entries := d.entries(shown)
	for i := d.top; i < d.top+d.choiceRows; i++ {
		rows = append(rows, d.entryRow(p, shown, entries, i, inner))
	}
	if !d.Previews {
		for y := range screen {
			screen[y] = screen[y].As(themes.Dim)
		}
	}
	frame := text.Frame{Title: p.Styled(d.Title, themes.Title), Focused: true}
	p.Overlay(screen, width, p.Popup(frame, rows, inner), d.box.X, d.box.Y)
	return cursor
}

func (d *Dialog) labelWidth(p text.Printer) (width int) {
	for _, f := range d.Fields {
		if !f.Label.IsZero() {
			width = max(width, p.Width(p.Text(f.Label))+1)
		}
	}
	return width
}

// entryRow draws entry i. The last that shows has a sign if there are more.
func (d *Dialog) entryRow(p text.Printer, shown []Choice, entries []entry, i, width int) text.Row {
	if i == 0 && len(entries) == 0 {
		return p.Styled(text.PanelNothing, themes.Dim)
	}
	if i >= len(entries) {
		return nil
	}
	e, more := entries[i], " "
	if i == d.top+d.choiceRows-1 && i < len(entries)-1 {
		more = p.Glyphs().Below
	}
	if e.choice < 0 {
		return p.Spread(p.Styled(e.heading, themes.Title), text.In(themes.Dim, more), width)
	}
	c, pointer := shown[e.choice], "  "
	if e.choice == d.Chosen {
		pointer = p.Glyphs().More + " "
	}
	row := p.Spread(text.In(themes.Plain, pointer+p.Text(c.Label)), text.In(themes.Dim, p.Text(c.Note)+c.Letter+" "+more), width)
	if e.choice == d.Chosen {
		return row.As(themes.Selected)
	}
	return row
}

// InlineView draws an inline dialog as one row, with a message at its end. It gives the cursor's column, or -1.
func (d *Dialog) InlineView(p text.Printer, width int, message text.Row) (text.Row, int) {
	title := " " + p.Text(d.Title)
	if len(d.Fields) == 0 {
		return text.In(themes.Accent, title), -1
	}
	if d.failure != nil {
		message = p.Styled(d.failure, themes.Error)
	}
	const widestField = 40
	label := text.In(themes.Accent, title+" ")
	row, x := d.Fields[0].View(p, min(width-p.RowWidth(label)-p.RowWidth(message)-2, widestField), true)
	return slices.Concat(label, row, message.Indented()), p.RowWidth(label) + x
}

// Hints gives the dialog's keys, for the key bar.
func (d *Dialog) Hints(p text.Printer) (hints []part.Hint) {
	arrows := p.Glyphs().UpDownKeys
	closes := part.Hint{Key: "esc", Does: text.BarClose, Rank: 2}
	switch {
	case d.Inline && len(d.Choices) > 0:
		for _, c := range d.Choices {
			hints = append(hints, part.Hint{Key: c.Key, Does: c.Label, Rank: 1})
		}
		return append(hints, closes)
	case len(d.Choices) == 0 && len(d.Fields) == 0:
		return []part.Hint{{Key: arrows, Does: text.BarScroll}, closes}
	case len(d.Choices) > 1:
		hints = append(hints, part.Hint{Key: arrows, Does: text.BarChoose, Rank: 1})
	case len(d.Fields) > 1:
		hints = append(hints, part.Hint{Key: "tab", Does: text.BarNextField, Rank: 1})
	}
	if d.body.Len() > d.bodyRows {
		hints = append(hints, part.Hint{Key: "pgup pgdn", Does: text.BarScroll})
	}
	return append(hints, part.Hint{Key: "enter", Does: text.BarOK, Rank: 2}, part.Hint{Key: "esc", Does: text.BarCancel, Rank: 2})
}
