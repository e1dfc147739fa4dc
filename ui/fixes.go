package ui

import (
	"context"
	"slices"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
	"crawlpad/ui/text"
)

func (m *Model) previewFix(fix *diag.Fix, notes ...error) {
	fixer := lint.Fixer{Options: m.work.Source.Place()}
	m.preview(fix.Title, func(ctx context.Context, f *robots.File) (lint.Plan, error) {
		after, err := fixer.Apply(ctx, f, fix)
		return lint.Plan{After: after}, err
	}, notes...)
}

// fix offers a fix as soon as the results are current. One is made of line numbers, so an old one would damage the text.
func (m *Model) fix() {
	if m.inquiry.current() && m.review.current() {
		m.offerFix()
		return
	}
	inquire, review, question, stamp := m.work.Explain(), m.work.Review(), m.inquiry.wanted, m.review.wanted
	m.begin(text.TaskCompare, func(ctx context.Context, _ func(int)) outcome {
		inquiry, reviewed := inquire(ctx), review(ctx)
		return outcome{
			notice: text.WaitingPreview,
			valid:  func() bool { return question == m.inquiry.wanted && stamp == m.review.wanted },
			show: func() {
				m.inquiry.set(m, inquiry)
				m.review.set(m, reviewed)
				m.arrange()
				m.offerFix()
			},
		}
	})
}

// maxFixes keeps the choice short enough to read; the Problems tab has the rest.
const maxFixes = 50

// offerFix offers the fix nearest to the user's attention: the selected item's, the
// cursor line's or an alert's, or else a choice of all that there are.
func (m *Model) offerFix() {
	notes, problems := m.inquiry.result.Notes, m.review.result.Lint.Problems
	if fix := m.list.Selected().Fix; fix != nil && m.focus == onPanel {
		m.previewFix(fix)
		return
	}
	line := m.work.Buffer.Cursor().Line + 1
	here := slices.DeleteFunc(slices.Clone(problems), func(p diag.Diagnostic) bool {
		return m.focus != onEditor || p.Line != line || p.Fix == nil || p.Severity == diag.Note
	})
	for _, alert := range notes.Alerts {
		if alert.Fix != nil && (len(here) == 0 || slices.ContainsFunc(alert.Fix.Edits, func(e robots.Edit) bool { return e.Line == line })) {
			m.previewFix(alert.Fix)
			return
		}
	}
	advice := slices.Concat(notes.Group, notes.Near, notes.Order, notes.Slash)
	if len(here) > 0 {
		problems = here
	}
	if len(here) > 0 || m.tab != whyTab {
		advice = nil
	}
	d := &dialog{title: m.Printer.Text(text.CmdFix)}
	offer := func(line int, fix *diag.Fix, why fact.Fact) {
		if fix == nil || len(d.choices) == maxFixes {
			return
		}
		if label := m.Printer.Text(fix.Title); !slices.ContainsFunc(d.choices, func(c choice) bool { return c.label == label }) {
			d.choices = append(d.choices, choice{label: label, note: m.Printer.Text(say.PageOnLine.With(line)), run: m.whileUnchanged(func() { m.previewFix(fix, why) })})
		}
	}
	for _, n := range advice {
		offer(n.Line, n.Fix, n.Message)
	}
	for _, p := range problems {
		offer(p.Line, p.Fix, p.Message)
	}
	switch len(d.choices) {
	case 0:
		m.tell(text.StatusNoFix)
	case 1:
		d.choices[0].run()
	default:
		m.dialog = d
	}
}

func (m *Model) fixAll(title fact.Fact, filter model.FixFilter) {
	place, pins := m.work.Source.Place(), m.work.Pins
	m.preview(title, func(ctx context.Context, f *robots.File) (lint.Plan, error) {
		return model.PlanFixes(ctx, f, place, pins, filter)
	})
}

// offerMend offers to clean pasted lines that came from a web page or an input method.
func (m *Model) offerMend(first, last int) {
	f := m.work.File()
	repairs := slices.DeleteFunc(lint.BrokenLines(f), func(r lint.BrokenLine) bool { return r.Line < first || r.Line > last })
	if fix := lint.RepairAll(f, repairs); fix != nil && !f.IsUTF16() &&
		slices.ContainsFunc(repairs, func(r lint.BrokenLine) bool { return r.Damage == lint.Foreign && r.Meant }) {
		m.previewFix(fix, text.DialogPasted)
	}
}

func (m *Model) flip() {
	a := m.work.Answer()
	d := &dialog{title: m.Printer.Text(text.WhyAllowThis)}
	if a.Verdict.Allowed {
		d.title = m.Printer.Text(text.WhyBlockThis)
	}
	for _, p := range model.Propose(a) {
		d.choices = append(d.choices, choice{label: m.Printer.Text(p.Title), run: m.whileUnchanged(func() {
			m.preview(p.Title, func(context.Context, *robots.File) (lint.Plan, error) { return lint.Plan{After: p.After}, nil })
		})})
	}
	if len(d.choices) == 0 {
		m.tell(text.StatusNoProposal)
		return
	}
	m.dialog = d
}

func (m *Model) chooseRecipe() {
	d := &dialog{title: m.Printer.Text(text.CmdRecipe), fields: []*field{newField()}, filters: true}
	d.fields[0].hint = m.Printer.Text(text.DialogSearch)
	for _, r := range model.Recipes() {
		d.choices = append(d.choices, choice{label: m.Printer.Text(r.Title), words: r.ID, run: func() { m.applyRecipe(r) }})
	}
	m.dialog = d
}

func (m *Model) applyRecipe(r model.Recipe) {
	title, about := r.Title, r.About
	d := &dialog{title: m.Printer.Text(title), body: m.paragraphs(about), submit: func(typed []string) error {
		values, err := r.Read(typed...)
		if err == nil {
			m.preview(title, func(ctx context.Context, f *robots.File) (lint.Plan, error) {
				after, err := r.Apply(ctx, f, values)
				return lint.Plan{After: after}, err
			}, about)
		}
		return err
	}}
	for _, f := range r.Fields {
		input := labelled(m.Printer.Text(f.Label), "")
		input.hint = f.Example
		d.fields = append(d.fields, input)
	}
	if len(d.fields) > 0 {
		m.dialog = d
	} else {
		m.warn(d.submit(nil))
	}
}
