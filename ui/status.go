package ui

import (
	"slices"

	"crawlpad/model"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// statusRows gives the status line, in two rows if it needs them and may have them.
func (m *Model) statusRows(mayWrap bool) []text.Row {
	p, rows := m.Printer, []text.Row{m.status()}
	var right text.Row
	if broken := model.CountBroken(m.review.result.Pins); broken > 0 {
		right = append(p.Styled(text.StatusPins.With(broken), themes.Blocked), text.Spaces(1))
	}
	if mayWrap {
		if rows = p.Wrap(rows[0], m.width-2-p.RowWidth(right)); len(rows) > 2 {
			rows = []text.Row{rows[0], slices.Concat(rows[1], text.Row{text.Spaces(1)}, rows[2])}
		}
	}
	for i := range rows {
		rows[i] = append(text.Row{text.Spaces(1)}, rows[i]...)
	}
	rows[len(rows)-1] = p.Spread(rows[len(rows)-1], right, m.width)
	return rows
}

// status says the most useful thing about where the user is.
func (m *Model) status() text.Row {
	p := m.Printer
	switch {
	case m.message != nil:
		return m.message
	case m.task != nil && m.task.shows && m.task.count.Load() > 0:
		return p.Styled(text.StatusCounting.With(m.task.label, int(m.task.count.Load())), themes.Accent)
	case m.task != nil && m.task.shows:
		return p.Styled(text.StatusWorking.With(m.task.label), themes.Accent)
	case m.dialog != nil:
		return nil
	case len(m.completion().Choices) > 0:
		return p.Styled(text.StatusComplete, themes.Dim)
	case m.hidesVerdict():
		return p.Styled(text.StatusPredict, themes.Dim)
	case m.focus == onURL:
		return p.Styled(text.StatusURL, themes.Dim)
	case m.focus == onAgent:
		return p.Styled(text.StatusAgent, themes.Dim)
	case m.focus == onPanel:
		return m.itemStatus(m.list.Selected())
	case m.onPage:
		return p.Styled(text.StatusPage, themes.Dim)
	}
	n := m.work.Buffer.Cursor().Line + 1
	if problem := m.problemAt(n); problem != nil && problem.Severity != diag.Note {
		row := p.Styled(problem.Message, panel.SeverityRole(problem.Severity))
		if problem.Fix != nil && m.learner == nil {
			return append(row, m.writer().FixKey()...)
		}
		return row
	}
	if a := m.work.Answer(); a.Policy.File == m.work.Buffer.File() && !a.DescribeLine(n).IsZero() {
		return p.Styled(a.DescribeLine(n), themes.Plain)
	}
	return nil
}

func (m *Model) itemStatus(item panel.Item) text.Row {
	var parts []fact.Fact
	switch {
	case item.Command != "":
	case item.Expand != "":
		parts = append(parts, text.StatusExpand)
	case m.asks(item):
		parts = append(parts, text.StatusAsk)
	case item.Line != 0 || item.PageLine != 0:
		parts = append(parts, text.StatusGo.With(max(item.Line, item.PageLine)))
	}
	if item.Pin != nil {
		parts = append(parts, text.StatusUnpin)
	}
	if item.Fix != nil {
		parts = append(parts, text.StatusApply.With(item.Fix.Title))
	}
	var row text.Row
	for _, part := range parts {
		row = append(append(row, m.Printer.Styled(part, themes.Plain)...), text.Spaces(2))
	}
	return row
}
