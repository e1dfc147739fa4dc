package ui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/crawler"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

func (m *Model) dialogKey(msg tea.KeyPressMsg) {
	d, name := m.dialog, msg.String()
	step := map[string]int{"up": -1, "shift+tab": -1, "down": 1, "tab": 1}[name]
	lettered := slices.IndexFunc(d.choices, func(c choice) bool {
		return c.letter != "" && strings.EqualFold(c.letter, name) || d.inline && c.note == keyName(name)
	})
	switch {
	case lettered >= 0:
		m.dialog = nil
		d.choices[lettered].run()
	case name == "esc" || name == "ctrl+c" || name == "ctrl+q":
		if m.dialog = nil; d.cancel != nil {
			d.cancel()
		}
		if name == "ctrl+q" && d.title != m.Printer.Text(text.DialogUnsaved) {
			m.quit()
		}
	case name == "enter" || name == "ctrl+j":
		m.accept()
	case name == "pgup":
		d.scroll(1 - max(d.bodyRows, d.choiceRows))
	case name == "pgdown":
		d.scroll(max(d.bodyRows, d.choiceRows) - 1)
	case step != 0 && len(d.choices) > 0:
		if n := len(d.shown()); n > 0 {
			d.point((d.index + step + n) % n)
		}
	case step != 0 && len(d.fields) > 1:
		d.field = (d.field + step + len(d.fields)) % len(d.fields)
		d.fields[d.field].whole = true
	case d.inline && len(d.fields) > 0 && (step != 0 || name == "ctrl+n") && d.changed != nil:
		m.findNext()
	case d.inline && msg.Text == "" && (step != 0 || name == "ctrl+s" || name == "ctrl+z"):
		m.dialog = nil
		m.key(msg)
	case step != 0:
		d.text.Scroll(step)
	case name == "ctrl+v":
		m.dialogPaste(m.clipboard)
	case len(d.fields) > 0:
		d.edit(func(f *field) { f.key(msg) })
	}
}

func (m *Model) dialogPaste(content string) {
	if err := crawler.CheckURLSize(content); err != nil {
		m.warn(err)
	} else if d := m.dialog; len(d.fields) > 0 {
		d.edit(func(f *field) { f.paste(content) })
	}
}

func (d *dialog) edit(change func(*field)) {
	f := d.fields[d.field]
	before := f.value()
	if change(f); f.value() != before {
		if d.index, d.failure = 0, nil; d.changed != nil {
			d.changed(f.value())
		}
	}
}

func (m *Model) accept() {
	d := m.dialog
	switch shown := d.shown(); {
	case len(shown) > 0:
		m.dialog = nil
		shown[d.index].run()
	case len(d.choices) > 0: // the search left none
	case d.field < len(d.fields)-1:
		d.field++
		d.fields[d.field].whole = true
	case d.submit == nil:
		m.dialog = nil
	default:
		values := make([]string, len(d.fields))
		for i, f := range d.fields {
			values[i] = f.value()
		}
		m.dialog = nil
		if err := d.submit(values); err != nil {
			m.dialog, d.failure = d, m.Printer.Styled(err, themes.Error)
		}
	}
}

func (m *Model) dialogClick(x, y int) {
	d := m.dialog
	row := y - (d.box.y + d.box.height - 1 - d.choiceRows)
	if d.box.holds(x, y) && row >= 0 && row < d.choiceRows && d.top+row < len(d.shown()) {
		d.index = d.top + row
		m.accept()
	}
}

// labelled makes a field whose first key replaces its value.
func labelled(label, value string) *field {
	f := newField()
	f.label, f.whole = label, true
	f.set(value)
	return f
}

// paragraphs says facts one below another, with gaps between.
func (m *Model) paragraphs(facts ...error) (items []panel.Item) {
	for i, f := range facts {
		if i > 0 {
			items = append(items, panel.Gap())
		}
		items = append(items, panel.Para(m.Printer.Styled(f, themes.Plain)))
	}
	return items
}

// fail shows an error that is too long, or too important, for the status line.
func (m *Model) fail(title string, err error) {
	m.dialog = &dialog{title: title, body: m.paragraphs(err)}
}
