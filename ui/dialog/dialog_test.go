package dialog_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/part/parttest"
	"crawlpad/ui/text"
)

var (
	enter, down = tea.KeyPressMsg{Code: tea.KeyEnter}, tea.KeyPressMsg{Code: tea.KeyDown}
	quit        = tea.KeyPressMsg{Code: 'q', Mod: tea.ModCtrl}
	typed       = parttest.Typed
)

// press gives a dialog's answers to some keys.
func press(d *dialog.Dialog, keys ...tea.KeyPressMsg) (answers []tea.Msg) {
	c := parttest.New("", "/")
	for _, key := range keys {
		d.Arrange(c.Printer, 80, 22)
		answers = append(answers, parttest.Play(c, d.Key(c, key))...)
	}
	return answers
}

func choices() []dialog.Choice {
	return []dialog.Choice{
		{Label: fact.Of("Unpin"), Letter: "y", Answer: "first"},
		{Label: fact.Of("Pin"), Answer: "second", Preview: "pointed"},
	}
}

func TestEachWayOutGivesItsAnswer(t *testing.T) {
	closed := dialog.Closed{}
	for name, c := range map[string]struct {
		dialog *dialog.Dialog
		keys   []tea.KeyPressMsg
		want   []tea.Msg
	}{
		"enter":                    {&dialog.Dialog{Choices: choices()}, []tea.KeyPressMsg{down, enter}, []tea.Msg{"pointed", closed, "second"}},
		"a letter, in either case": {&dialog.Dialog{Choices: choices(), Chosen: 1}, []tea.KeyPressMsg{typed('Y')}, []tea.Msg{closed, "first"}},
		"escape":                   {&dialog.Dialog{Choices: choices(), Cancel: "undo"}, []tea.KeyPressMsg{{Code: tea.KeyEscape}}, []tea.Msg{closed, "undo"}},
		"quit is passed on":        {&dialog.Dialog{Choices: choices()}, []tea.KeyPressMsg{quit}, []tea.Msg{closed, quit}},
		"except by its own dialog": {&dialog.Dialog{Choices: choices(), AsksIfQuits: true}, []tea.KeyPressMsg{quit}, []tea.Msg{closed}},
		"a beginning comes first":  {dialog.Search(fact.None, choices()), []tea.KeyPressMsg{typed('p'), enter}, []tea.Msg{closed, "second"}},
		"typing points at the top": {dialog.Search(fact.None, choices()), []tea.KeyPressMsg{down, typed('i'), enter}, []tea.Msg{"pointed", closed, "first"}},
		"nothing found":            {dialog.Search(fact.None, choices()), []tea.KeyPressMsg{typed('z'), down, enter}, nil},
	} {
		if got := press(c.dialog, c.keys...); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestARejectedPromptKeepsItsValuesAndSaysWhy(t *testing.T) {
	submit := func(d *dialog.Dialog) tea.Msg {
		return dialog.Rejected{Dialog: d, Err: errors.New("not " + d.Value(0) + d.Value(1))}
	}
	d := dialog.Prompt(fact.Of("Title"), submit, field.New(fact.Of("One"), fact.None, "old"), field.New(fact.Of("Two"), fact.None, ""))
	if got := press(d, typed('a'), enter, typed('b'), enter); !slices.Equal(got, []tea.Msg{dialog.Closed{}, d}) {
		t.Fatalf("got %v", got)
	}
	screen := make([]text.Row, 22)
	d.Arrange(text.Printer{}, 80, len(screen))
	d.DrawOver(text.Printer{}, screen, 80)
	for _, want := range []string{"One [a ", "Two [b ", "not ab"} {
		if got := parttest.Plain(screen); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}
