package ui

import (
	"slices"

	"crawlpad/model"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// statusRows gives the status line, in two rows if it needs them and may have them.
func (m *Model) statusRows(mayWrap bool) []text.Row {
	p, rows := m.Printer, []text.Row{m.status()}
	var right text.Row
	if broken := model.CountBroken(m.review.result.Pins); broken > 0 {
		right = append(p.R(themes.Blocked, "status.pins", broken), text.Spaces(1))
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
		return p.R(themes.Accent, "status.counting", m.task.label, int(m.task.count.Load()))
	case m.task != nil && m.task.shows:
		return p.R(themes.Accent, "status.working", m.task.label)
	case m.dialog != nil:
		return nil
	case len(m.completion().Choices) > 0:
		return p.R(themes.Dim, "status.complete")
	case m.hidesVerdict():
		return p.R(themes.Dim, "status.predict")
	case m.focus == onURL:
		return p.R(themes.Dim, "status.url")
	case m.focus == onAgent:
		return p.R(themes.Dim, "status.agent")
	case m.focus == onPanel:
		return m.itemStatus(m.list.Selected())
	case m.onPage:
		return p.R(themes.Dim, "status.page")
	}
	n := m.work.Buffer.Cursor().Line + 1
	if problem := m.problemAt(n); problem != nil && problem.Severity != lint.Note {
		row := p.Rich(problem.Fact, panel.SeverityRole(problem.Severity))
		if problem.Fix != nil && m.learner == nil {
			return append(row, m.writer().FixKey()...)
		}
		return row
	}
	if a := m.work.Answer(); a.Policy.File == m.work.Buffer.File() && !a.DescribeLine(n).IsZero() {
		return p.Rich(a.DescribeLine(n), themes.Plain)
	}
	return nil
}

func (m *Model) itemStatus(item panel.Item) text.Row {
	var parts []fact.Fact
	switch {
	case item.Command != "":
	case item.Expand != "":
		parts = append(parts, fact.New("status.expand"))
	case m.asks(item):
		parts = append(parts, fact.New("status.ask"))
	case item.Line != 0 || item.PageLine != 0:
		parts = append(parts, fact.New("status.go", max(item.Line, item.PageLine)))
	}
	if item.Pin != nil {
		parts = append(parts, fact.New("status.unpin"))
	}
	if item.Fix != nil {
		parts = append(parts, fact.New("status.apply", item.Fix.Title))
	}
	var row text.Row
	for _, part := range parts {
		row = append(append(row, m.Printer.Rich(part, themes.Plain)...), text.Spaces(2))
	}
	return row
}
