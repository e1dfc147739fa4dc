package ui

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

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
	table := "| Command | Keys |\n|---|---|\n"
	for _, c := range opens(t, "").m.context.Commands {
		keys := strings.Replace(strings.Join(c.Keys, ", "), "ctrl+_, ", "", 1)
		table += fmt.Sprintf("| %s | %s |\n", c.Title.En, keys)
	}
	uitest.CheckPage(t, "../docs/keys.md", func(page string) string {
		const mark = "<!-- generated -->\n"
		before, _, _ := strings.Cut(page, mark)
		return before + mark + table
	})
}
