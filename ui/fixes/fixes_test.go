package fixes_test

import (
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"crawlpad/ui/dialog"
	"crawlpad/ui/fixes"
	"crawlpad/ui/part"
	"crawlpad/ui/part/parttest"
	"crawlpad/ui/text"
)

// repair runs the command and gives the dialog that it opens.
func repair(t *testing.T, c *part.Context) *dialog.Dialog {
	t.Helper()
	d, opens := parttest.Play(c, fixes.Repair(c))[0].(*dialog.Dialog)
	if !opens {
		t.Fatal("no dialog opens")
	}
	return d
}

func TestAChangeIsMadeOnlyOnAYes(t *testing.T) {
	c := parttest.New("User-agent: *\nDisllow: /a/\n", "/")
	d := repair(t, c)
	if c.Work.Modified() {
		t.Fatal("the preview has changed the text")
	}
	parttest.Play(c, d.Choices[d.Chosen].Answer)
	if got := c.Work.Buffer.Data(); got != "User-agent: *\nDisallow: /a/\n" {
		t.Errorf("the text is %q", got)
	}
}

func TestAYesToAnOldPreviewChangesNothing(t *testing.T) {
	c := parttest.New("User-agent: *\nDisllow: /a/\n", "/")
	yes := repair(t, c).Choices[0].Answer
	if err := c.Work.Buffer.Insert("#\n"); err != nil {
		t.Fatal(err)
	}
	if got := parttest.Play(c, yes); !slices.Equal(got, []tea.Msg{part.Warn{Err: text.StatusMovedOn}}) || c.Work.Buffer.Len() != 4 {
		t.Errorf("got %v, and the text is %q", got, c.Work.Buffer.Data())
	}
}
