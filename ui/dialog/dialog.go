// Package dialog asks the user something in a box over the screen. A dialog is data, and so is
// each of its answers: a message that the screen handles once the dialog has closed.
package dialog

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/field"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A Dialog has, from the top, some text, some fields and some choices. A pointer to one is the message that opens it.
type Dialog struct {
	Title   fact.Fact
	Body    []report.Block
	Fields  []*field.Model
	Choices []Choice
	Chosen  int // the choice that is pointed at
	AtFault int // the field that the cursor goes to when the answer is rejected

	// Inline puts its one field, or its choices, in the last two rows, to keep the file in sight.
	Inline      bool
	Previews    bool // the screen behind it shows the choice, and so is not dimmed
	AsksIfQuits bool // it is the question that quitting leads to, so the quit key only closes it

	Submit  func(*Dialog) tea.Msg // makes the answer from the fields, if there are no choices
	Changed func(*Dialog) tea.Msg // makes a message whenever a field changes
	Next    tea.Msg               // for the arrows and ctrl+n, in an inline dialog
	Cancel  tea.Msg

	searches bool // the one field searches the choices
	focused  int  // the field
	failure  error
	layout
}

// A Choice is one answer to a dialog.
type Choice struct {
	Label, Note fact.Fact
	Heading     fact.Fact // stands above the first of the choices that share it, until a search reorders them
	Words       string    // more to search in
	Letter      string    // a key that takes it at once
	Key         string    // another, which an inline dialog shows
	Answer      tea.Msg   // nil to do nothing
	Preview     tea.Msg   // on being pointed at
}

// layout is where a dialog's parts are, for the present window.
type layout struct {
	box                  text.Box
	body                 render.List
	bodyWidth            int // that the body was set for
	bodyRows, choiceRows int
	top                  int // the first entry that shows
}

// Closed tells the screen that the dialog has closed.
type Closed struct{}

// Notice makes a dialog that only tells something, such as an error that is too important for the status line.
func Notice(title fact.Fact, messages ...error) *Dialog {
	return &Dialog{Title: title, Body: report.Paragraphs(messages...)}
}

// Prompt makes a dialog that asks for some values.
func Prompt(title fact.Fact, submit func(*Dialog) tea.Msg, fields ...*field.Model) *Dialog {
	return &Dialog{Title: title, Fields: fields, Submit: submit}
}

// Search makes a dialog whose choices are narrowed down by typing.
func Search(title fact.Fact, choices []Choice) *Dialog {
	return &Dialog{Title: title, Choices: choices, Fields: []*field.Model{field.New(fact.None, text.DialogSearch, "")}, searches: true}
}

// Value gives what was typed into field i.
func (d *Dialog) Value(i int) string { return d.Fields[i].Value() }

// Rejected opens a dialog again, with what is wrong with its values.
type Rejected struct {
	Dialog *Dialog
	Err    error
}

// Do implements part.Action.
func (r Rejected) Do(*part.Context) tea.Msg {
	r.Dialog.failure, r.Dialog.focused = r.Err, r.Dialog.AtFault
	return r.Dialog
}

// Loaded is the outcome of a file or an address that has been read.
func Loaded(name string, then tea.Msg) jobs.Outcome {
	return jobs.Outcome{Msg: then, Notice: text.WaitingLoaded.With(name)}
}

// NotLoaded is the outcome of one that could not be. It opens the dialog that asked for it again, or else one that says why.
func NotLoaded(name string, err error, asked *Dialog) jobs.Outcome {
	outcome := jobs.Outcome{Msg: Rejected{asked, err}, Notice: text.WaitingFailed.With(name)}
	if asked == nil {
		outcome.Msg = Notice(text.DialogNotFetched, err)
	}
	return outcome
}

// shown gives the choices that the search leaves, first those that begin with it or have it as a whole word.
func (d *Dialog) shown(p text.Printer) []Choice {
	if !d.searches {
		return d.Choices
	}
	query := strings.ToLower(strings.TrimSpace(d.Value(0)))
	var begin, hold []Choice
	for _, c := range d.Choices {
		label := strings.ToLower(p.Text(c.Label))
		lacks := func(word string) bool { return !text.Holds(label+" "+c.Words, word) }
		switch {
		case strings.HasPrefix(label, query) || strings.HasPrefix(c.Words, query) || slices.Contains(strings.FieldsFunc(label, isSeparator), query):
			begin = append(begin, c)
		case !slices.ContainsFunc(strings.Fields(query), lacks):
			hold = append(hold, c)
		}
	}
	return append(begin, hold...)
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) }

// An entry is one row of the list of choices: a choice, a heading, or the gap above a heading.
type entry struct {
	choice  int // among those that are shown, or -1
	heading fact.Fact
}

// entries lists the rows for the choices that are shown.
func (d *Dialog) entries(shown []Choice) (all []entry) {
	hasHeadings := !d.searches || strings.TrimSpace(d.Value(0)) == ""
	heading := fact.None
	for i, c := range shown {
		if hasHeadings && c.Heading != heading {
			if i > 0 {
				all = append(all, entry{choice: -1})
			}
			all, heading = append(all, entry{-1, c.Heading}), c.Heading
		}
		all = append(all, entry{choice: i})
	}
	return all
}
