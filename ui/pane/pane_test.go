package pane_test

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"crawlpad/ui/dialog"
	"crawlpad/ui/pane"
	"crawlpad/ui/part"
	"crawlpad/ui/part/parttest"
	"crawlpad/ui/text"
)

// lastDialog plays a message, and gives the dialog that is open after it, or nil.
func lastDialog(c *part.Context, msg tea.Msg) (d *dialog.Dialog) {
	for _, left := range parttest.Play(c, msg) {
		d, _ = left.(*dialog.Dialog)
	}
	return d
}

func TestReplacingGoesRoundTheFileOnce(t *testing.T) {
	c := parttest.New("/a\n/a\n/a\n", "/")
	d := lastDialog(c, (&pane.Search{}).Replace(c))
	for _, key := range []tea.KeyPressMsg{parttest.Typed('a'), {Code: tea.KeyEnter}} {
		d.Key(c, key)
	}
	d.Paste("aa")
	d = lastDialog(c, d.Key(c, tea.KeyPressMsg{Code: tea.KeyEnter}))
	for _, answer := range "yny" {
		d = lastDialog(c, d.Key(c, parttest.Typed(answer)))
	}
	if got := c.Work.Buffer.Data(); got != "/aa\n/a\n/aa\n" || d != nil {
		t.Errorf("the text is %q, and it still asks: %v", got, d != nil)
	}
}

func TestAMarkFollowsItsLineUntilNewResultsCome(t *testing.T) {
	c := parttest.New("User-agent: *\nDisallow: a/\n", "/")
	c.Analyse(nil)
	parttest.Play(c, nil)
	var p pane.Model
	p.Update(c, tea.KeyPressMsg{Code: tea.KeyEnter})
	p.Arrange(c, text.Box{Width: 40, Height: 8})
	rows, _ := p.View(c, true)
	if got := parttest.Plain(rows); strings.Count(got, "!") != 1 || !strings.Contains(got, "! 3") {
		t.Error(got)
	}
}

func TestALineMovesTheWayThatIsAsked(t *testing.T) {
	c := parttest.New("a\nb\nc\n", "/")
	c.Editor.GoTo(2)
	pane.MoveLinesUp(c)
	if got := c.Work.Buffer.Data(); got != "b\na\nc\n" {
		t.Errorf("up gives %q", got)
	}
	pane.MoveLinesDown(c)
	if got := c.Work.Buffer.Data(); got != "a\nb\nc\n" {
		t.Errorf("down gives %q", got)
	}
}
