package pane

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/robots/fact"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// A Search is what was last looked for, and put in its place.
type Search struct {
	text, with string
	lastIn     model.TextStamp // the text as it was when it was last searched
}

// IsUnderWay reports whether the user has searched since they last edited the file.
func (s *Search) IsUnderWay(c *part.Context) bool { return s.lastIn == c.Work.TextStamp() }

// Find is the command that finds a text as it is typed.
func (s *Search) Find(c *part.Context) tea.Msg {
	start, _ := c.ShownEditor().Buffer.Selection()
	return part.All{part.OnEditor, &dialog.Dialog{
		Title: text.CmdFind, Inline: true, Fields: []*field.Model{field.New(fact.None, fact.None, s.text)},
		Changed: func(d *dialog.Dialog) tea.Msg { return findTyped{search: s, text: d.Value(0), from: start} },
		Submit:  func(d *dialog.Dialog) tea.Msg { return findTyped{search: s, text: d.Value(0), from: start, done: true} },
		Next:    findNext{s},
	}}
}

// findTyped selects the first occurrence of a text from a place on.
type findTyped struct {
	search *Search
	text   string
	from   buffer.Pos
	done   bool // the user has pressed Enter, and what is selected stays
}

func (f findTyped) Do(c *part.Context) tea.Msg {
	f.search.text, f.search.lastIn = f.text, c.Work.TextStamp()
	found := f.done && c.ShownEditor().Buffer.HasSelection()
	if !found {
		found = f.search.selectFrom(c, f.from, false)
	}
	switch {
	case !found && f.text != "":
		return part.Tell(text.StatusNotFound)
	case f.done:
		return part.Tell(text.StatusFindNext)
	}
	return nil
}

// selectFrom selects the first occurrence from a place on, and reports whether there is one. Exact minds the letter case.
func (s *Search) selectFrom(c *part.Context, from buffer.Pos, exact bool) bool {
	b := c.ShownEditor().Buffer
	found := b.Find(s.text, from, exact)
	if !found {
		b.MoveTo(from, false)
	}
	c.ShownEditor().Centre()
	return found
}

// FindNext is the command that finds the same text again.
func (s *Search) FindNext(c *part.Context) tea.Msg {
	if s.text == "" {
		return s.Find(c)
	}
	return part.All{part.OnEditor, findTyped{search: s, text: s.text, from: c.ShownEditor().Buffer.Cursor()}}
}

// findNext is FindNext, from inside the dialog.
type findNext struct{ search *Search }

func (f findNext) Do(c *part.Context) tea.Msg { return f.search.FindNext(c) }

// Replace is the command that asks what to replace, and with what.
func (s *Search) Replace(*part.Context) tea.Msg {
	submit := func(d *dialog.Dialog) tea.Msg { return startReplacing{s, d} }
	return part.All{part.OnEditor, dialog.Prompt(text.CmdReplace, submit,
		field.New(text.FieldFind, fact.None, s.text), field.New(text.FieldWith, fact.None, s.with))}
}

// startReplacing asks about the first occurrence of what the user has typed.
type startReplacing struct {
	search *Search
	asked  *dialog.Dialog
}

func (r startReplacing) Do(c *part.Context) tea.Msg {
	s, b := r.search, c.ShownEditor().Buffer
	s.text, s.with = r.asked.Value(0), r.asked.Value(1)
	from, _ := b.Selection()
	found := s.selectFrom(c, from, true)
	if !found {
		return dialog.Rejected{Dialog: r.asked, Err: text.StatusNotFound}
	}
	d := s.askToReplace(strings.Count(b.File().String(), s.text))
	// Later on, "all" would replace again inside what has been put in.
	d.Choices = append(d.Choices, dialog.Choice{Label: text.DialogReplaceAll, Key: "^r", Letter: "a", Answer: replaceAll{s}})
	return d
}

// askToReplace asks about the selected occurrence, which is the first of those that are left in one round of the file.
func (s *Search) askToReplace(left int) *dialog.Dialog {
	return &dialog.Dialog{Title: text.DialogReplaceThis.With(left), Inline: true, Choices: []dialog.Choice{
		{Label: text.DialogReplaceOne, Key: "enter", Letter: "y", Answer: replaceOne{search: s, left: left}},
		{Label: text.DialogSkip, Key: "^n", Letter: "n", Answer: replaceOne{search: s, left: left, skip: true}},
	}}
}

// replaceOne replaces or skips the selected occurrence, and asks about the next.
type replaceOne struct {
	search *Search
	left   int
	skip   bool
}

func (r replaceOne) Do(c *part.Context) tea.Msg {
	b := c.ShownEditor().Buffer
	var failure part.Warn
	if !r.skip {
		failure.Err = b.Insert(r.search.with)
	}
	if r.left <= 1 {
		return failure
	}
	found := r.search.selectFrom(c, b.Cursor(), true)
	if !found {
		return part.All{part.Tell(text.StatusNotFound), failure}
	}
	return part.All{failure, r.search.askToReplace(r.left - 1)}
}

// replaceAll replaces every occurrence as one step of undo.
type replaceAll struct{ search *Search }

func (r replaceAll) Do(c *part.Context) tea.Msg {
	count, err := c.ShownEditor().Buffer.ReplaceAll(r.search.text, r.search.with)
	c.ShownEditor().Centre()
	return part.All{part.Tell(text.StatusReplaced.With(count)), part.Warn{Err: err}}
}

// GoToLine is the command that asks for a line's number.
func GoToLine(c *part.Context) tea.Msg {
	lines, onPage := c.ShownEditor().Buffer.Len(), c.OnPage
	submit := func(d *dialog.Dialog) tea.Msg {
		n, err := strconv.Atoi(strings.TrimSpace(width.Fold.String(d.Value(0)))) // an input method's digits are digits
		switch {
		case err != nil || n < 1:
			return dialog.Rejected{Dialog: d, Err: text.StatusLineNumber.With(lines)}
		case onPage:
			return part.GoTo{PageLine: n}
		}
		return part.GoTo{Line: n}
	}
	d := dialog.Prompt(text.CmdGoTo, submit, field.New(fact.None, fact.None, ""))
	d.Inline = true
	return part.All{part.OnEditor, d}
}
