package ui

import (
	"slices"
	"strconv"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/themes"
	"crawlpad/ui/editor"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// gutter gives the marks for the lines of the left pane.
func (m *Model) gutter() func(n int) editor.Marks {
	if m.onPage || m.hidesVerdict() {
		return func(int) editor.Marks { return editor.Marks{} }
	}
	a := m.work.Answer()
	matched := make(map[int32]bool, len(a.Matches))
	for _, r := range a.Matches {
		matched[r.Line] = true
	}
	return func(n int) (marks editor.Marks) {
		switch marks.Bright = a.Policy.Covers(n); {
		case n == a.Verdict.Line && a.Verdict.Allowed:
			marks.Match = text.Span{Text: ">", Role: themes.Allowed}
		case n == a.Verdict.Line:
			marks.Match = text.Span{Text: ">", Role: themes.Blocked}
		case matched[int32(n)]:
			marks.Match = text.Span{Text: "-", Role: themes.Title}
		case marks.Bright && m.work.Buffer.File().Line(n).Kind != robots.Blank:
			marks.Match = text.Span{Text: m.Printer.Glyphs().Down, Role: themes.Dim}
		}
		if p := m.problemAt(n); p != nil {
			marks.Problem = text.Span{Text: [...]string{diag.Error: "!", diag.Warning: "?", diag.Note: "i"}[p.Severity], Role: panel.SeverityRole(p.Severity)}
		}
		if hits, counted := m.hitsAt(n); counted {
			marks.Note = text.Row{{Text: strconv.Itoa(hits), Role: themes.Accent}, text.Spaces(1)}
		}
		return marks
	}
}

// byLine holds what the last results say of each line.
type byLine struct {
	results  int
	problems map[int]*diag.Diagnostic
	hits     map[int]int
}

func (m *Model) lineNotes() *byLine {
	if m.byLine.results != m.results {
		problems := m.review.result.Lint.Problems
		m.byLine = byLine{m.results, make(map[int]*diag.Diagnostic, len(problems)), map[int]int{}}
		for i := range slices.Backward(problems) { // the worst is written last
			m.byLine.problems[problems[i].Line] = &problems[i]
		}
		for _, c := range m.census.result.Counts {
			m.byLine.hits[c.Line] = c.Hits
		}
	}
	return &m.byLine
}

// lineThen gives the number that line n had in an earlier file, or 0 if it has been edited since.
// So marks stay put through typing, yet never stand beside a line that they are not about.
func (m *Model) lineThen(then *robots.File, n int) int {
	now := m.work.File()
	if then == nil || n > len(now.Lines) {
		return 0
	}
	if !m.updating && len(then.Lines) == len(now.Lines) {
		return n // new results are a few milliseconds off; dropping the mark until then would flicker
	}
	for _, old := range [...]int{n, n + len(then.Lines) - len(now.Lines)} {
		if old >= 1 && old <= len(then.Lines) && then.Line(old).Raw == now.Line(n).Raw {
			return old
		}
	}
	return 0
}

func (m *Model) problemAt(n int) *diag.Diagnostic {
	return m.lineNotes().problems[m.lineThen(m.review.result.File, n)]
}

func (m *Model) hitsAt(n int) (hits int, counted bool) {
	if then := m.lineThen(m.census.result.File, n); then != 0 && m.work.List != nil {
		hits, counted = m.lineNotes().hits[then]
	}
	return hits, counted
}
