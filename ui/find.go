package ui

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"crawlpad/model/buffer"
	"crawlpad/ui/text"
)

// search is what was last looked for, and put in its place.
type search struct{ text, with string }

func (m *Model) find() {
	m.setFocus(onEditor)
	start, _ := m.pane().Buffer.Selection()
	m.dialog = &dialog{
		title: m.Printer.Text(text.CmdFind), inline: true, fields: []*field{labelled("", m.search.text)},
		changed: func(value string) {
			m.search.text = value
			m.findFrom(start, false)
		},
		submit: func([]string) error {
			if !m.pane().Buffer.HasSelection() {
				m.findFrom(start, false)
			}
			if m.message == nil {
				m.tell(text.StatusFindNext)
			}
			return nil
		},
	}
}

func (m *Model) findFrom(from buffer.Pos, exact bool) bool {
	b := m.pane().Buffer
	found := b.Find(m.search.text, from, exact)
	if !found {
		b.MoveTo(from, false)
		m.unless(m.search.text == "", text.StatusNotFound)
	}
	m.pane().Centre()
	return found
}

func (m *Model) findNext() {
	if m.search.text == "" {
		m.find()
		return
	}
	m.setFocus(onEditor)
	m.findFrom(m.pane().Buffer.Cursor(), false)
}

func (m *Model) replace() {
	m.setFocus(onEditor)
	fields := []*field{labelled(m.Printer.Text(text.FieldFind), m.search.text), labelled(m.Printer.Text(text.FieldWith), m.search.with)}
	m.dialog = &dialog{title: m.Printer.Text(text.CmdReplace), fields: fields, submit: func(values []string) error {
		m.search = search{values[0], values[1]}
		from, _ := m.pane().Buffer.Selection()
		if !m.findFrom(from, true) {
			return text.StatusNotFound
		}
		m.replaceEach(strings.Count(m.pane().Buffer.File().String(), m.search.text), true)
		return nil
	}}
}

// replaceEach asks about the selected occurrence and then the others, once round the file.
func (m *Model) replaceEach(left int, first bool) {
	b := m.pane().Buffer
	next := func() {
		if left > 1 && m.findFrom(b.Cursor(), true) {
			m.replaceEach(left-1, false)
		}
	}
	d := &dialog{title: m.Printer.Text(text.DialogReplaceThis.With(left)), inline: true, choices: []choice{
		{label: m.Printer.Text(text.DialogReplaceOne), note: "enter", letter: "y", run: func() {
			m.warn(b.Insert(m.search.with))
			next()
		}},
		{label: m.Printer.Text(text.DialogSkip), note: "^n", letter: "n", run: next},
	}}
	// Later on, "all" would replace again inside what has been put in.
	if first {
		d.choices = append(d.choices, choice{label: m.Printer.Text(text.DialogReplaceAll), note: "^r", letter: "a", run: func() {
			count, err := b.ReplaceAll(m.search.text, m.search.with)
			m.tell(text.StatusReplaced.With(count))
			m.warn(err)
			m.pane().Centre()
		}})
	}
	m.dialog = d
}

func (m *Model) goToLine() {
	m.setFocus(onEditor)
	m.dialog = &dialog{title: m.Printer.Text(text.CmdGoTo), inline: true, fields: []*field{newField()}, submit: func(values []string) error {
		n, err := strconv.Atoi(strings.TrimSpace(width.Fold.String(values[0])))
		if err != nil || n < 1 {
			return text.StatusLineNumber.With(m.pane().Buffer.Len())
		}
		m.pane().GoTo(n)
		return nil
	}}
}
