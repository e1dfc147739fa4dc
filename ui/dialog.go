package ui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// A dialog is a box over the screen with, from the top, some text, some fields and some choices.
type dialog struct {
	title   string
	body    []panel.Item
	fields  []*field
	choices []choice
	filters bool // the one field searches the choices
	// inline puts its one field in the status line, to keep the file in sight.
	inline   bool
	previews bool // the screen behind it shows the choice, and so is not dimmed

	submit  func(values []string) error // for fields without choices; an error keeps the dialog open
	changed func(value string)
	cancel  func()

	index, field, top int // the chosen choice, the focused field, the first choice that shows
	failure           text.Row
	text              panel.List
	laidOut           int // the width that text was set for
	box               box
	bodyRows          int
	choiceRows        int
}

type choice struct {
	label, note string
	words       string // more to search in
	letter      string // a key that takes it at once
	run         func()
	point       func() // on being pointed at
}

// shown gives the choices that the search leaves, those that begin with it first.
func (d *dialog) shown() []choice {
	if !d.filters {
		return d.choices
	}
	query := strings.ToLower(strings.TrimSpace(d.fields[0].value()))
	var begin, hold []choice
	for _, c := range d.choices {
		switch all := c.label + " " + c.words; {
		case strings.HasPrefix(strings.ToLower(c.label), query) || strings.HasPrefix(c.words, query):
			begin = append(begin, c)
		case !slices.ContainsFunc(strings.Fields(query), func(word string) bool { return !text.Holds(all, word) }):
			hold = append(hold, c)
		}
	}
	return append(begin, hold...)
}

// A dialog that would leave less than minMargin beside it takes the whole width: scraps of words there only distract.
const dialogWidth, minMargin = 76, 6

func (d *dialog) arrange(p text.Printer, width, height int) {
	inner := max(min(dialogWidth, width-4), 1)
	if len(d.body) == 0 && len(d.fields) == 0 {
		widest := p.Width(d.title) + 2
		for _, c := range d.choices {
			widest = max(widest, p.Width(c.label)+p.Width(c.note)+6)
		}
		inner = min(inner, max(widest, 30))
	}
	if width-inner < 4+2*minMargin {
		inner = max(width-4, 1)
	}
	if d.laidOut != inner {
		d.laidOut = inner
		d.text.Set(p, d.body, inner-1)
	}
	fixed := len(d.fields) + len(d.failureRows(p, inner))
	gaps := min(len(d.body), 1) + min(len(d.fields), 1) + min(len(d.choices), 1) - 1
	room := max(height-2-fixed-gaps, 1)
	d.choiceRows = min(len(d.choices), max(room-min(d.text.Len(), 3), 1))
	d.bodyRows = max(min(d.text.Len(), room-d.choiceRows), min(len(d.body), 1))
	d.text.SetHeight(d.bodyRows)
	d.index = max(0, min(d.index, len(d.shown())-1))
	d.top = max(0, min(d.index, max(d.top, d.index-d.choiceRows+1)))
	rows := 2 + d.bodyRows + fixed + d.choiceRows + gaps
	d.box = box{max(width-inner-4, 0) / 2, max(height-rows, 0) / 3, inner + 4, rows}
}

func (d *dialog) failureRows(p text.Printer, width int) []text.Row {
	if d.failure == nil {
		return nil
	}
	return p.Wrap(d.failure, width)
}

func (d *dialog) labelWidth(p text.Printer) (width int) {
	for _, f := range d.fields {
		if f.label != "" {
			width = max(width, p.Width(f.label)+2)
		}
	}
	return width
}

func (d *dialog) view(p text.Printer) (rows []text.Row, cursor *tea.Cursor) {
	inner := d.box.width - 4
	gap := func(before int) {
		if len(rows) > 0 && before > 0 {
			rows = append(rows, nil)
		}
	}
	if len(d.body) > 0 {
		for _, row := range d.text.View(p, inner+1, false) {
			rows = append(rows, p.Cut(row, 1, inner+1))
		}
	}
	gap(len(d.fields))
	labels := d.labelWidth(p)
	for i, f := range d.fields {
		row, x := f.view(p, inner-labels, i == d.field)
		role := themes.Dim
		if i == d.field {
			cursor, role = tea.NewCursor(d.box.x+2+labels+x, d.box.y+1+len(rows)), themes.Accent
		}
		rows = append(rows, append(p.Fit(text.In(role, f.label), labels), row...))
	}
	rows = append(rows, d.failureRows(p, inner)...)
	gap(len(d.choices))
	shown := d.shown()
	for i := d.top; i < d.top+d.choiceRows; i++ {
		rows = append(rows, d.choiceRow(p, shown, i, inner))
	}
	return framed(p, d.title, rows, inner), cursor
}

func (d *dialog) choiceRow(p text.Printer, shown []choice, i, width int) text.Row {
	if i >= len(shown) {
		if i == 0 {
			return p.Styled(text.PanelNothing, themes.Dim)
		}
		return nil
	}
	c, pointer, more := shown[i], "  ", " "
	if i == d.index {
		pointer = p.Glyphs().More + " "
	}
	if i == d.top+d.choiceRows-1 && i < len(shown)-1 {
		more = p.Glyphs().Below
	}
	row := p.Spread(text.In(themes.Plain, pointer+c.label), text.In(themes.Dim, c.note+c.letter+" "+more), width)
	if i == d.index {
		return row.As(themes.Selected)
	}
	return row
}

// framed draws a border, with a title in it, around rows of a width.
func framed(p text.Printer, title string, rows []text.Row, width int) []text.Row {
	g := p.Glyphs()
	edge := func(left, right, title string) text.Row {
		line := text.Row{{Text: g.Across, Role: themes.Accent}, {Text: title, Role: themes.Title}, {Text: strings.Repeat(g.Across, max(width+1, 0)), Role: themes.Accent}}
		return slices.Concat(text.In(themes.Accent, left), p.Cut(line, 0, width+2), text.In(themes.Accent, right))
	}
	if title != "" {
		title = " " + title + " "
	}
	out := []text.Row{edge(g.Corners[0], g.Corners[1], title)}
	for _, row := range rows {
		out = append(out, slices.Concat(text.In(themes.Accent, g.Down+" "), p.Fit(row, width), text.In(themes.Accent, " "+g.Down)))
	}
	return append(out, edge(g.Corners[2], g.Corners[3], ""))
}

func (d *dialog) inlineView(p text.Printer, width int, message text.Row) (text.Row, *tea.Cursor) {
	label := text.In(themes.Accent, " "+d.title+": ")
	if len(d.fields) == 0 {
		return text.In(themes.Accent, " "+d.title), tea.NewCursor(-1, 0)
	}
	if d.failure != nil {
		message = d.failure
	}
	row, x := d.fields[0].view(p, width-p.RowWidth(label)-p.RowWidth(message)-1, true)
	return slices.Concat(label, row, message), tea.NewCursor(p.RowWidth(label)+x, 0)
}

func (d *dialog) hints(p text.Printer) (hints []hint) {
	arrows := p.Glyphs().Up + p.Glyphs().Below
	switch {
	case d.inline && len(d.choices) > 0:
		for _, c := range d.choices {
			hints = append(hints, hint{c.note, c.label, 1})
		}
		return append(hints, hint{"esc", p.Text(text.BarClose), 2})
	case len(d.choices) == 0 && len(d.fields) == 0:
		return []hint{{arrows, p.Text(text.BarScroll), 0}, {"esc", p.Text(text.BarClose), 2}}
	case len(d.choices) > 1:
		hints = append(hints, hint{arrows, p.Text(text.BarChoose), 1})
	case len(d.fields) > 1:
		hints = append(hints, hint{"tab", p.Text(text.BarNextField), 1})
	}
	if d.text.Len() > d.bodyRows {
		hints = append(hints, hint{"pgup pgdn", p.Text(text.BarScroll), 0})
	}
	return append(hints, hint{"enter", p.Text(text.BarOK), 2}, hint{"esc", p.Text(text.BarCancel), 2})
}

func (d *dialog) scroll(rows int) {
	if d.text.Len() > d.bodyRows {
		d.text.Scroll(rows)
	} else {
		d.point(d.index + rows)
	}
}

func (d *dialog) point(i int) {
	if shown := d.shown(); len(shown) > 0 {
		if d.index = max(0, min(i, len(shown)-1)); shown[d.index].point != nil {
			shown[d.index].point()
		}
	}
}
