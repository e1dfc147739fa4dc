package ui

import (
	"context"
	"slices"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// A change works out a new file from the old one, in the background. An error says why it cannot be made.
type change func(context.Context, *robots.File) (lint.Plan, error)

// preview shows a change to the file with the verdicts that it flips, and makes it on a yes.
func (m *Model) preview(title fact.Fact, workOut change, notes ...error) {
	before, stamp, pins, w := m.work.Snapshot(), m.work.TextStamp(), m.work.Pins, m.writer()
	intro := m.paragraphs(notes...)
	if len(intro) > 0 {
		intro = append(intro, panel.Gap())
	}
	m.begin(text.TaskCompare, func(ctx context.Context, _ func(int)) outcome {
		plan, err := workOut(ctx, before)
		if err != nil {
			return m.worked(stamp, func() { m.fail(m.Printer.Text(text.DialogNotChanged), err) })
		}
		data, held := plan.After.String(), w.Held(plan)
		if data == before.String() {
			return m.worked(stamp, func() { m.showNoChange(held) })
		}
		result, risks := diff.Compare(ctx, before, plan.After), model.FindRisks(before, plan.After, pins)
		body := slices.Concat(w.Risks(risks.Facts()), intro, held,
			[]panel.Item{panel.Para(w.Styled(text.DialogFlips, themes.Title))}, w.Changes(result.Effects(), result.Undecided),
			[]panel.Item{panel.Gap()}, w.TextChange(before, plan.After))
		return m.worked(stamp, func() {
			m.dialog = &dialog{title: m.Printer.Text(title), body: body, choices: []choice{
				{label: m.Printer.Text(text.DialogApply), letter: "y", run: m.whileUnchanged(func() { m.apply(data) })},
				{label: m.Printer.Text(text.DialogLeaveAsIs), letter: "n", run: func() {}},
			}}
			if len(risks) > 0 {
				m.dialog.index = 1 // so that Enter alone does no harm
			}
		})
	})
}

func (m *Model) showNoChange(held []panel.Item) {
	if len(held) == 0 {
		m.tell(text.StatusNoChange)
		return
	}
	m.dialog = &dialog{title: m.Printer.Text(text.DialogNotChanged), body: held[:len(held)-1]}
}

// whileUnchanged guards a dialog's choice that was worked out from the text as it is
// now. A colleague's save may be loaded while the dialog is open.
func (m *Model) whileUnchanged(run func()) func() {
	stamp := m.work.TextStamp()
	return func() {
		if m.work.TextStamp() == stamp {
			run()
		} else {
			m.warn(text.StatusMovedOn)
		}
	}
}

func (m *Model) apply(data string) {
	m.tell(text.StatusApplied)
	m.warn(m.work.Buffer.SetData(data))
	m.onPage = false
	m.editor.Centre()
}
