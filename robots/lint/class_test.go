package lint

import (
	"testing"

	"crawlpad/robots"
)

func TestAFixGetsOnlyTheClassThatItEarns(t *testing.T) {
	f := robots.Parse(star + "Disallow:/a # why\nDissallow: /b\n")
	for name, c := range map[string]struct {
		declared, earned Class
		edit             robots.Edit
	}{
		"a space":           {Tidy, Tidy, robots.Rewrite(2, "Disallow: /a # why")},
		"another path":      {Tidy, Choice, robots.Rewrite(2, "Disallow: /a/ # why")},
		"a mended key":      {Tidy, Choice, robots.Rewrite(3, "Disallow: /b")},
		"a repaired key":    {Repair, Repair, robots.Rewrite(3, "Disallow: /b")},
		"a lost comment":    {Repair, Choice, robots.Rewrite(2, "Disallow: /a")},
		"a deleted line":    {Repair, Choice, robots.Rewrite(3)},
		"an emptied line":   {Repair, Choice, robots.Rewrite(3, "Disallow:")},
		"a commented line":  {Repair, Choice, robots.Rewrite(3, "# Dissallow: /b")},
		"an added line":     {Repair, Choice, robots.Insert(3, "Disallow: /c")},
		"a declared choice": {Choice, Choice, robots.Rewrite(2, "Disallow: /a # why")},
	} {
		if got := earnedClass(f, &Fix{Class: c.declared, Edits: []robots.Edit{c.edit}}); got != c.earned {
			t.Errorf("%s: got %s, want %s", name, got, c.earned)
		}
	}
}
