// Package help has the two dialogs that tell what the screen can do: the help and the command list.
package help

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/dialog"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Show is the command that shows the help.
func Show(c *part.Context) tea.Msg {
	return &dialog.Dialog{Title: text.CmdHelp, Body: slices.Concat(
		report.Paragraphs(text.HelpIntro),
		topic(text.HelpMoving,
			entry("tab", text.HelpTab), entry("esc", text.HelpEsc), entry("enter", text.HelpEnter),
			entry("shift+arrows", text.HelpSelect), entry("ctrl+arrows", text.HelpWords)),
		topic(text.HelpKeys, keys(*c)...),
		topic(text.HelpMarks,
			entry(">", text.HelpDecides), entry("-", text.HelpMatches), entry(c.Glyphs().Light.Down, text.HelpGroup), entry("! ? i", text.HelpProblems)),
		topic(text.HelpPatterns,
			entry("/help", text.HelpPrefix), entry("/help/", text.HelpFolder), entry("/*.pdf$", text.HelpWildcards)),
	)}
}

func topic(title fact.Fact, entries ...report.Row) []report.Block {
	return []report.Block{report.Gap{}, report.Para(title, themes.Title), report.Table{Rows: entries}}
}

func entry(sign string, meaning fact.Fact) report.Row {
	return report.Row{Cells: []report.Text{report.AsIs(sign, themes.Accent), report.Say(meaning, themes.Plain)}}
}

// keys lists the commands that have a key now, or would have one in the editor.
func keys(c part.Context) (entries []report.Row) {
	c.Focus = part.OnEditor
	for _, cmd := range c.Commands {
		if key := c.KeyFor(cmd); key != "" {
			entries = append(entries, entry(strings.Replace(key, "^", "ctrl+", 1), cmd.Title))
		}
	}
	return entries
}

// ListCommands is the command that lists the others.
func ListCommands(c *part.Context) tea.Msg {
	var choices []dialog.Choice
	for _, cmd := range c.Commands {
		if !cmd.Available(c) || cmd.Title == text.CmdCommands {
			continue
		}
		// It can be found in either language, and so without an input method.
		words := cmd.ID + " " + cmd.Title.In(fact.English) + " " + cmd.Title.In(fact.Chinese)
		choices = append(choices, dialog.Choice{
			Heading: cmd.Heading, Label: cmd.Title, Note: fact.Of(c.KeyFor(cmd)), Words: words, Answer: part.Run(cmd.ID),
		})
	}
	return dialog.Search(text.CmdCommands, choices)
}
