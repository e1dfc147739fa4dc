package ui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"crawlpad/robots"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// A field is a line of input. Bubbles edits it; we draw it, so that its text is made visible like all other.
type field struct {
	input textinput.Model
	label string
	hint  string // shown while it is empty
	// whole is set on entering: all of it is selected, and typing replaces it.
	whole    bool
	showsEnd bool // when it is not focused and too long
	left     int
}

func newField() *field {
	input := textinput.New()
	input.KeyMap.Paste.Unbind()             // it reads the clipboard of the machine that we run on
	input.CharLimit = robots.MaxURLSize + 1 // one over, so that the URL field can refuse it by name
	input.SetVirtualCursor(false)
	input.Focus()
	return &field{input: input}
}

func (f *field) value() string { return f.input.Value() }

func (f *field) set(value string) {
	if value != f.value() {
		f.input.SetValue(value)
		f.input.CursorEnd()
	}
}

func (f *field) key(key tea.KeyPressMsg) {
	erases := key.Code == tea.KeyBackspace || key.Code == tea.KeyDelete || key.String() == "ctrl+h"
	if f.whole && (key.Text != "" || erases) {
		f.input.Reset()
	}
	f.whole = false
	f.input, _ = f.input.Update(key)
}

// paste takes the first line that has text.
func (f *field) paste(content string) {
	if f.whole {
		f.input.Reset()
	}
	content = strings.TrimLeft(content, "\r\n")
	if end := strings.IndexAny(content, "\r\n"); end >= 0 {
		content = content[:end]
	}
	f.whole = false
	f.input, _ = f.input.Update(tea.PasteMsg{Content: content})
}

// view draws the field in a width, and gives the cursor's cell.
func (f *field) view(p text.Printer, width int, focused bool) (text.Row, int) {
	value := f.value()
	if value == "" {
		return p.Fit(text.In(themes.Dim, f.hint), width), 0
	}
	row, x := text.In(themes.Plain, p.Visible(value)), 0
	if focused {
		x = p.Width(p.Visible(string([]rune(value)[:f.input.Position()])))
		if f.whole {
			row[0].Role = themes.Selected
		}
	}
	cells := p.RowWidth(row)
	if !focused && f.showsEnd {
		x = cells
	}
	f.left = max(0, min(f.left, x-1, cells-width+1), x-width+1)
	if f.left > 0 {
		row = append(text.In(themes.Dim, p.Glyphs().Less), p.Cut(row, f.left+1, min(cells, f.left+width+1))...)
	}
	return p.Fit(row, width), x - f.left
}

// click puts the cursor at a cell.
func (f *field) click(p text.Printer, x int) {
	position := 0
	x += f.left
	for _, r := range f.value() {
		if x -= p.Width(p.Visible(string(r))); x < 0 {
			break
		}
		position++
	}
	f.whole = false
	f.input.SetCursor(position)
}
