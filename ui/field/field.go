// Package field is a line of input. Bubbles edits it and we draw it, so that its text is made visible like all other.
package field

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// A Model is one field.
type Model struct {
	Label fact.Fact
	Hint  fact.Fact // shown while it is empty
	// Whole is set on entering: all of it is selected, and typing replaces it.
	Whole    bool
	ShowsEnd bool // when it is not focused and too long

	input textinput.Model
	left  int // the cells scrolled out of sight
}

// New makes a field whose first key replaces its value.
func New(label, hint fact.Fact, value string) *Model {
	input := textinput.New()
	input.KeyMap.Paste.Unbind()             // it reads the clipboard of the machine that we run on
	input.CharLimit = robots.MaxURLSize + 1 // one over, so that the URL field can refuse it by name
	input.SetVirtualCursor(false)
	input.Focus()
	f := &Model{Label: label, Hint: hint, Whole: true, input: input}
	f.Set(value)
	return f
}

// Value gives the text.
func (f *Model) Value() string { return f.input.Value() }

// Set replaces the text, unless it is the same, in which case the cursor stays.
func (f *Model) Set(value string) {
	if value != f.Value() {
		f.input.SetValue(value)
		f.input.CursorEnd()
	}
}

// Key handles a key.
func (f *Model) Key(key tea.KeyPressMsg) {
	erases := key.Code == tea.KeyBackspace || key.Code == tea.KeyDelete || key.String() == "ctrl+h"
	if f.Whole && (key.Text != "" || erases) {
		f.input.Reset()
	}
	f.Whole = false
	f.input, _ = f.input.Update(key)
}

// Paste takes the first line that has text.
func (f *Model) Paste(content string) {
	if f.Whole {
		f.input.Reset()
	}
	content = strings.TrimLeft(content, "\r\n")
	if end := strings.IndexAny(content, "\r\n"); end >= 0 {
		content = content[:end]
	}
	f.Whole = false
	f.input, _ = f.input.Update(tea.PasteMsg{Content: content})
}

// View draws the field, between brackets, in a width. It also gives the cursor's cell.
func (f *Model) View(p text.Printer, width int, focused bool) (text.Row, int) {
	inner, brackets := max(width-2, 1), themes.Border
	if focused {
		brackets = themes.Accent
	}
	row, x := f.content(p, inner, focused)
	if cells := p.RowWidth(row); cells <= inner {
		row = append(row, text.Span{Text: text.Spaces(inner - cells).Text, Role: themes.Field})
	}
	return slices.Concat(text.In(brackets, "["), p.Fit(row, inner), text.In(brackets, "]")), 1 + x
}

// content gives the text from where it begins to show in a width, and the cursor's cell.
func (f *Model) content(p text.Printer, width int, focused bool) (text.Row, int) {
	value := f.Value()
	if value == "" {
		return text.In(themes.Hint, p.Text(f.Hint)), 0
	}
	row, x := text.In(themes.Field, p.Visible(value)), 0
	if focused {
		x = p.Width(p.Visible(string([]rune(value)[:f.input.Position()])))
		if f.Whole {
			row[0].Role = themes.Selected
		}
	}
	cells := p.RowWidth(row)
	if !focused && f.ShowsEnd {
		x = cells
	}
	f.left = max(0, min(f.left, x-1, cells-width+1), x-width+1)
	if f.left > 0 {
		row = append(text.In(themes.Hint, p.Glyphs().Less), p.Cut(row, f.left+1, min(cells, f.left+width+1))...)
	}
	return row, x - f.left
}

// Click puts the cursor at a cell.
func (f *Model) Click(p text.Printer, x int) {
	position := 0
	x += f.left - len("[")
	for _, r := range f.Value() {
		x -= p.Width(p.Visible(string(r)))
		if x < 0 {
			break
		}
		position++
	}
	f.Whole = false
	f.input.SetCursor(position)
}
