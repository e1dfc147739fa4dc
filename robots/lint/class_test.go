package lint

import (
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/diag"
)

func TestAFixGetsOnlyTheClassThatItEarns(t *testing.T) {
	f := robots.Parse(star + "Disallow:/a # why\nDissallow: /b\n")
	for name, c := range map[string]struct {
		declared, earned diag.Class
		edit             robots.Edit
	}{
		"a space":           {diag.Tidy, diag.Tidy, robots.Rewrite(2, "Disallow: /a # why")},
		"another path":      {diag.Tidy, diag.Choice, robots.Rewrite(2, "Disallow: /a/ # why")},
		"a mended key":      {diag.Tidy, diag.Choice, robots.Rewrite(3, "Disallow: /b")},
		"a repaired key":    {diag.Repair, diag.Repair, robots.Rewrite(3, "Disallow: /b")},
		"a lost comment":    {diag.Repair, diag.Choice, robots.Rewrite(2, "Disallow: /a")},
		"a deleted line":    {diag.Repair, diag.Choice, robots.Rewrite(3)},
		"an emptied line":   {diag.Repair, diag.Choice, robots.Rewrite(3, "Disallow:")},
		"a commented line":  {diag.Repair, diag.Choice, robots.Rewrite(3, "# Dissallow: /b")},
		"an added line":     {diag.Repair, diag.Choice, robots.Insert(3, "Disallow: /c")},
		"a declared choice": {diag.Choice, diag.Choice, robots.Rewrite(2, "Disallow: /a # why")},
	} {
		if got := earnedClass(f, &diag.Fix{Class: c.declared, Edits: []robots.Edit{c.edit}}); got != c.earned {
			t.Errorf("%s: got %s, want %s", name, got, c.earned)
		}
	}
}
