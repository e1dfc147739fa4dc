package fixes

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/lint"
	"crawlpad/ui/dialog"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Flip is the command that offers rules to give the URL the other verdict.
func Flip(c *part.Context) tea.Msg {
	answer := c.Work.Answer()
	d := &dialog.Dialog{Title: report.FlipTitle(answer)}
	for _, p := range model.Propose(answer) {
		d.Choices = append(d.Choices, dialog.Choice{Label: p.Title, Answer: part.IfUnchanged{Text: c.Work.TextStamp(), Then: previewProposal(p)}})
	}
	if len(d.Choices) == 0 {
		return part.Tell(text.StatusNoProposal)
	}
	return d
}

// previewProposal previews the way to flip the verdict that the user chose.
type previewProposal model.Proposal

func (p previewProposal) Do(c *part.Context) tea.Msg {
	return preview(c, change{title: p.Title, plan: func(context.Context, *robots.File) (lint.Plan, error) {
		return lint.Plan{After: p.After}, nil
	}})
}
