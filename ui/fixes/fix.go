package fixes

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
	"crawlpad/ui/dialog"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Fix is the command that offers a fix, as soon as the results are current. A fix is made
// of line numbers, so an old one would damage the text.
func Fix(c *part.Context) tea.Msg {
	if c.Explanation.Current() && c.Review.Current() {
		return offer(c)
	}
	w := c.Work
	explain, review, fresh := w.Explain(), w.Review(), caughtUp{question: w.QuestionStamp(), reviewed: w.ReviewStamp()}
	c.Jobs.Start(text.TaskCompare, func(ctx context.Context, _ func(int)) jobs.Outcome {
		fresh.explanation, fresh.review = explain(ctx), review(ctx)
		return jobs.Outcome{Msg: fresh, Notice: text.WaitingPreview, Text: fresh.question.TextStamp}
	})
	return nil
}

// caughtUp brings the results that Fix had to wait for.
type caughtUp struct {
	question    model.QuestionStamp
	explanation model.Explanation
	reviewed    model.ReviewStamp
	review      model.Review
}

func (fresh caughtUp) Do(c *part.Context) tea.Msg {
	if fresh.question == c.Work.QuestionStamp() && fresh.reviewed == c.Work.ReviewStamp() {
		c.Explanation.Set(c.Jobs, fresh.question, fresh.explanation)
		c.Review.Set(c.Jobs, fresh.reviewed, fresh.review)
	}
	return part.All{part.Arrange{}, part.Run(report.FixCommand)}
}

// offer offers the fix nearest to the user's attention: the selected item's, the
// cursor line's or an alert's, or else a choice of all that there are.
func offer(c *part.Context) tea.Msg {
	if c.Focus == part.OnPanel && c.Selected.Fix != nil {
		return previewFix{fix: c.Selected.Fix}
	}
	notes, problems := c.Explanation.Result().Notes, c.Review.Result().Lint.Problems
	line := c.Work.Buffer.Cursor().Line + 1
	var here []diag.Diagnostic
	for _, p := range problems {
		if c.Focus == part.OnEditor && p.Line == line && p.Fix != nil && p.Severity != diag.Note {
			here = append(here, p)
		}
	}
	for _, n := range slices.Concat(notes.Alerts, notes.Also) {
		if n.Fix != nil && (len(here) == 0 && n.Severity != diag.Note || c.Focus == part.OnEditor && slices.Contains(n.Fix.Lines(), line)) {
			return previewFix{fix: n.Fix}
		}
	}
	switch {
	case len(here) > 0:
		return chooseFix(c, here)
	case c.Tab == part.WhyTab:
		return chooseFix(c, append(notes.Advice(), problems...))
	}
	return chooseFix(c, problems)
}

// maxFixes keeps the choice short enough to read; the Problems tab has the rest.
const maxFixes = 50

// chooseFix lets the user choose among the distinct fixes of some findings, if there are several.
func chooseFix(c *part.Context, findings []diag.Diagnostic) tea.Msg {
	d, offered := &dialog.Dialog{Title: text.CmdFix}, map[string]bool{}
	for _, found := range findings {
		if found.Fix == nil || len(d.Choices) == maxFixes {
			continue
		}
		title := c.Text(found.Fix.Title)
		if offered[title] {
			continue
		}
		offered[title] = true
		d.Choices = append(d.Choices, dialog.Choice{
			Label: found.Fix.Title, Note: say.PageOnLine.With(found.Line),
			Answer: part.IfUnchanged{Text: c.Work.TextStamp(), Then: previewFix{found.Fix, found.Message}},
		})
	}
	switch len(d.Choices) {
	case 0:
		return part.Tell(text.StatusNoFix)
	case 1:
		return d.Choices[0].Answer
	}
	return d
}

// previewFix previews one fix, under the finding that calls for it if that is given.
type previewFix struct {
	fix *diag.Fix
	why fact.Fact
}

func (p previewFix) Do(c *part.Context) tea.Msg {
	fixer := lint.Fixer{Options: c.Work.Source.Place()}
	return preview(c, change{p.fix.Title, p.why, func(ctx context.Context, f *robots.File) (lint.Plan, error) {
		after, err := fixer.Apply(ctx, f, p.fix)
		return lint.Plan{After: after}, err
	}})
}

// Tidy is the command that applies every fix that changes no verdict.
func Tidy(c *part.Context) tea.Msg { return fixAll(c, text.CmdFixSafe, model.FixFilter{Tidy: true}) }

// Repair is the command that also mends every line that has one reading.
func Repair(c *part.Context) tea.Msg {
	return fixAll(c, text.CmdFixAll, model.FixFilter{Repairs: true})
}

func fixAll(c *part.Context, title fact.Fact, filter model.FixFilter) tea.Msg {
	place, pins := c.Work.Source.Place(), c.Work.Pins
	return preview(c, change{title: title, plan: func(ctx context.Context, f *robots.File) (lint.Plan, error) {
		return model.PlanFixes(ctx, f, place, pins, filter)
	}})
}

// Pasted offers to clean lines that were pasted from a web page or an input method.
type Pasted struct{ First, Last int }

// Do implements part.Action.
func (p Pasted) Do(c *part.Context) tea.Msg {
	f := c.Work.File()
	if c.Jobs.Busy() || f.IsUTF16() { // the offer would cancel the task that is running
		return nil
	}
	broken := slices.DeleteFunc(lint.BrokenLines(f, lint.ReadTemplate(f)), func(b lint.BrokenLine) bool { return b.Line < p.First || b.Line > p.Last })
	fix := lint.RepairAll(f, broken)
	if fix == nil || !slices.ContainsFunc(broken, func(b lint.BrokenLine) bool { return b.Damage == lint.Foreign && b.Meant }) {
		return nil
	}
	return previewFix{fix, text.DialogPasted}
}
