package ui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"crawlpad/robots/fact"
	"crawlpad/ui/uitest"
)

func TestTheReadmeShowsTodaysScreen(t *testing.T) {
	u := opens(t, shop+"Disallow: /cart/\n\nUser-agent: GPTBot\nDisallow: /\n\nSitemap: /map.xml\n")
	u.m.context.Work.Source.Name = "robots.txt"
	screen := regexp.MustCompile(`(?m) +$`).ReplaceAllString(u.asks("Googlebot", "/shop/sale/hats").presses("down", "down").screen(), "")
	uitest.CheckPage(t, "../README.md", func(page string) string {
		return regexp.MustCompile("(?s)```screen\n.*?```").ReplaceAllLiteralString(page, "```screen\n"+screen+"\n```")
	})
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
