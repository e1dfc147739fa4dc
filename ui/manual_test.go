package ui

import (
	"fmt"
	"strings"
	"testing"

	"crawlpad/robots/fact"
	"crawlpad/ui/uitest"
)

// UPDATE_DOCS=1 draws the pictures anew.
func TestThePicturesShowTodaysScreen(t *testing.T) {
	const file = "User-agent: *\nDisallow: /help\nDisallow: /admin/\nAllow: /admin/seo/\nDisallow: /*.pdf$\n\nUser-agent: GPTBot\nDisallow: /\n"
	for language, url := range map[fact.Language]string{fact.English: "/help.html", fact.Chinese: "/admin/seo/a"} {
		u := opens(t, file)
		c := u.m.context
		c.Language, c.Work.Source.Name = language, "robots.txt"
		u.sends(u.m.appearance.Start(c, "dark")).asks("Googlebot", url).presses("tab", "end")
		uitest.CheckPage(t, "../docs/screen."+language.String()+".svg", func(string) string { return uitest.Picture(u.m.View().Content, 80, 24) })
	}
}

func TestTheManualListsEveryCommand(t *testing.T) {
	table := "| Heading | Command | Keys |\n|---|---|---|\n"
	above := fact.None
	for _, c := range opens(t, "").m.context.Commands {
		keys := strings.Replace(strings.Join(c.Keys, ", "), "ctrl+_, ", "", 1)
		heading := c.Heading.En
		if c.Heading == above {
			heading = ""
		}
		table += fmt.Sprintf("| %s | %s | %s |\n", heading, c.Title.En, keys)
		above = c.Heading
	}
	uitest.CheckPage(t, "../docs/keys.md", func(page string) string {
		const mark = "<!-- generated -->\n"
		before, _, _ := strings.Cut(page, mark)
		return before + mark + table
	})
}

// TestTheTutorialsSteps presses the keys that docs/tutorial.md names, and sees what it says will show.
func TestTheTutorialsSteps(t *testing.T) {
	u := opens(t, "User-agent: *\nDisallow: /cart\nDisallow：/admin/\n")
	u.presses("tab").types("/cartridges").sees("BLOCKED by line 2", "2 > Disallow")
	u.presses("esc", "down", "end").types("/").sees("ALLOWED", "! 3")
	u.presses("down").sees("Crawlers cannot read this line").presses("ctrl+d").sees("+ Disallow: /admin/", "now blocked").presses("enter")
	u.presses("ctrl+t", "ctrl+t", "ctrl+t").sees("[Changes 2]", "/admin/x", "/cart (")
	u.presses("ctrl+p", "ctrl+s").findsOnDisk("User-agent: *\nDisallow: /cart/\nDisallow: /admin/\n")
	u.presses("ctrl+home", "down", "end", "backspace", "ctrl+s").sees("breaks a pin")
}
