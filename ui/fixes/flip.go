package fixes

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/explain"
	"crawlpad/ui/dialog"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Flip is the command that offers rules to give the URL the other verdict.
func Flip(c *part.Context) tea.Msg {
	answer := c.Work.Answer()
	d := &dialog.Dialog{Title: report.FlipTitle(answer)}
	for _, fix := range explain.Propose(answer) {
		d.Choices = append(d.Choices, dialog.Choice{Label: fix.Title, Answer: part.IfUnchanged{Text: c.Work.TextStamp(), Then: previewFix{fix: fix}}})
	}
	if len(d.Choices) == 0 {
		return part.Tell(text.StatusNoProposal)
	}
	return d
}
