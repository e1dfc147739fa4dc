package dialog

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/crawler"
	"crawlpad/ui/field"
	"crawlpad/ui/part"
)

// closeWith closes the dialog, and then gives some messages.
func closeWith(then ...tea.Msg) tea.Msg { return append(part.All{Closed{}}, then...) }

// Key handles a key.
func (d *Dialog) Key(c *part.Context, key tea.KeyPressMsg) tea.Msg {
	name := key.String()
	for _, choice := range d.Choices {
		if choice.Letter != "" && strings.EqualFold(choice.Letter, name) || choice.Key == part.KeyName(name) {
			return closeWith(choice.Answer)
		}
	}
	page := max(d.bodyRows, d.choiceRows) - 1
	switch {
	case name == "ctrl+q" && !d.AsksIfQuits:
		return closeWith(d.Cancel, key)
	case name == "esc" || name == "ctrl+c" || name == "ctrl+q":
		return closeWith(d.Cancel)
	case part.IsEnter(key):
		return d.accept(c)
	case name == "pgup":
		return d.Scroll(c, -page)
	case name == "pgdown":
		return d.Scroll(c, page)
	case name == "up" || name == "shift+tab":
		return d.step(c, key, -1)
	case name == "down" || name == "tab":
		return d.step(c, key, 1)
	case name == "ctrl+n" && d.Next != nil:
		return d.Next
	case d.Inline && (name == "ctrl+s" || name == "ctrl+z"):
		return closeWith(key) // it was meant for the file
	case name == "ctrl+v":
		return d.Paste(c.Clipboard)
	}
	return d.edit(func(f *field.Model) { f.Key(key) })
}

// step moves to the next thing that the dialog has, or to the one before.
func (d *Dialog) step(c *part.Context, key tea.KeyPressMsg, by int) tea.Msg {
	switch {
	case len(d.Choices) > 0:
		count := max(len(d.shown(c.Printer)), 1)
		return d.point(c, (d.Chosen+by+count)%count)
	case len(d.Fields) > 1:
		d.focus((d.focused + by + len(d.Fields)) % len(d.Fields))
	case d.Next != nil:
		return d.Next
	case d.Inline:
		return closeWith(key)
	default:
		d.body.Scroll(by)
	}
	return nil
}

func (d *Dialog) focus(i int) {
	d.focused = i
	d.Fields[i].Whole = true
}

func (d *Dialog) point(c *part.Context, i int) tea.Msg {
	shown := d.shown(c.Printer)
	if len(shown) == 0 {
		return nil
	}
	d.Chosen = max(0, min(i, len(shown)-1))
	return shown[d.Chosen].Preview
}

// Scroll scrolls the text if it is too long to show, and otherwise moves among the choices.
func (d *Dialog) Scroll(c *part.Context, rows int) tea.Msg {
	if d.body.Len() <= d.bodyRows {
		return d.point(c, d.Chosen+rows)
	}
	d.body.Scroll(rows)
	return nil
}

// Paste handles pasted text.
func (d *Dialog) Paste(content string) tea.Msg {
	err := crawler.CheckURLSize(content)
	if err != nil {
		return part.Warn{Err: err}
	}
	return d.edit(func(f *field.Model) { f.Paste(content) })
}

// edit changes the focused field, if there is one.
func (d *Dialog) edit(change func(*field.Model)) tea.Msg {
	if len(d.Fields) == 0 {
		return nil
	}
	before := d.Value(d.focused)
	change(d.Fields[d.focused])
	if d.Value(d.focused) == before {
		return nil
	}
	d.Chosen, d.failure = 0, nil
	if d.Changed == nil {
		return nil
	}
	return d.Changed(d)
}

func (d *Dialog) accept(c *part.Context) tea.Msg {
	switch shown := d.shown(c.Printer); {
	case len(shown) > 0:
		return closeWith(shown[d.Chosen].Answer)
	case len(d.Choices) > 0: // the search left none
		return nil
	case d.focused < len(d.Fields)-1:
		d.focus(d.focused + 1)
		return nil
	case d.Submit == nil:
		return closeWith()
	}
	return closeWith(d.Submit(d))
}

// Click takes the choice at a cell of the screen, if there is one.
func (d *Dialog) Click(c *part.Context, x, y int) tea.Msg {
	row := y - (d.box.Y + d.box.Height - 1 - d.choiceRows)
	entries := d.entries(d.shown(c.Printer))
	if !d.box.Holds(x, y) || row < 0 || row >= d.choiceRows || d.top+row >= len(entries) || entries[d.top+row].choice < 0 {
		return nil
	}
	d.Chosen = entries[d.top+row].choice
	return d.accept(c)
}
