// Package fixes is the screen's side of fixes, recipes and flipping a verdict.
// Each change is first shown with the verdicts that it flips, and made only on a yes.
package fixes

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/dialog"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A change is a way to change the file.
type change struct {
	title fact.Fact
	about fact.Fact // may be empty
	// plan works out the new file from the old one, in the background. An error says why it cannot be made.
	plan func(context.Context, *robots.File) (lint.Plan, error)
}

// preview starts working a change out, to show it when that is done.
func preview(c *part.Context, ch change) tea.Msg {
	before, stamp, pins, loaded := c.Work.Snapshot(), c.Work.TextStamp(), c.Work.Pins, c.Work.Traffic()
	c.Jobs.Start(text.TaskCompare, func(ctx context.Context, _ func(int)) jobs.Outcome {
		return jobs.Outcome{Msg: ch.question(ctx, before, stamp, pins, loaded), Notice: text.WaitingPreview, Text: stamp}
	})
	return nil
}

// question gives the dialog that asks whether to make the change, or tells why there is none to make.
func (ch change) question(ctx context.Context, before *robots.File, stamp model.TextStamp, pins model.Pins, loaded model.Traffic) tea.Msg {
	plan, err := ch.plan(ctx, before)
	if err != nil {
		return dialog.Notice(text.DialogNotChanged, err)
	}
	data, held := plan.After.String(), report.Held(plan, say.HeldByItself)
	unchanged := data == before.String()
	switch {
	case unchanged && len(held) == 0:
		return part.Tell(text.StatusNoChange)
	case unchanged:
		return &dialog.Dialog{Title: text.DialogNotChanged, Body: held[:len(held)-1]} // without its last gap
	}
	d := &dialog.Dialog{Title: ch.title, Choices: []dialog.Choice{
		{Label: text.DialogApply, Letter: "y", Answer: part.IfUnchanged{Text: stamp, Then: apply(data)}},
		{Label: text.DialogLeaveAsIs, Letter: "n"},
	}}
	if risks := model.FindRisks(before, plan.After, pins); len(risks) > 0 {
		d.Body = append(report.Risks(risks.Facts()), report.Gap{})
		d.Chosen = 1 // so that Enter alone does no harm
	}
	stakes := loaded.Stakes(ctx, before, plan.After)
	if len(stakes.Risks()) > 0 {
		d.Chosen = 1
	}
	d.Body = append(d.Body, report.AtStake(stakes)...)
	if !ch.about.IsZero() {
		d.Body = append(d.Body, report.Para(ch.about, themes.Plain), report.Gap{})
	}
	flips := diff.Compare(ctx, before, plan.After)
	d.Body = slices.Concat(d.Body, held,
		[]report.Block{report.Para(text.DialogFlips, themes.Title)}, report.Flips(flips.Effects(), flips.Undecided),
		[]report.Block{report.Gap{}}, report.TextChange(before, plan.After))
	return d
}

// apply puts a new text in the buffer, as one step of undo.
type apply string

func (data apply) Do(c *part.Context) tea.Msg {
	err := c.Work.Buffer.SetData(string(data))
	c.OnPage = false
	c.Editor.Centre()
	return part.All{part.Tell(text.StatusApplied), part.Warn{Err: err}}
}
