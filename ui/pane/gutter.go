package pane

import (
	"slices"
	"strconv"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/themes"
	"crawlpad/ui/editor"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// gutter gives the marks for the editor's lines.
func (m *Model) gutter(c *part.Context) func(n int) editor.Marks {
	if c.OnPage || c.HidesVerdict() {
		return func(int) editor.Marks { return editor.Marks{} }
	}
	a := c.Work.Answer()
	matched := make(map[int32]bool, len(a.Matches))
	for _, r := range a.Contenders() {
		matched[r.Line] = true
	}
	return func(n int) editor.Marks {
		marks := editor.Marks{Bright: a.Policy.Covers(n)}
		switch {
		case n == a.Verdict.Line && a.Verdict.Allowed:
			marks.Match = text.Span{Text: ">", Role: themes.Allowed}
		case n == a.Verdict.Line:
			marks.Match = text.Span{Text: ">", Role: themes.Blocked}
		case matched[int32(n)]:
			marks.Match = text.Span{Text: "-", Role: themes.Title}
		case marks.Bright && c.Work.Buffer.File().Line(n).Kind != robots.Blank:
			marks.Match = text.Span{Text: c.Glyphs().Light.Down, Role: themes.Dim}
		}
		if p := m.problemAt(c, n); p != nil {
			sign := [...]string{diag.Error: "!", diag.Warning: "?", diag.Note: "i"}[p.Severity]
			marks.Problem = text.Span{Text: sign, Role: report.SeverityRole(p.Severity)}
		}
		if hits, counted := m.hitsAt(c, n); counted {
			marks.Note = text.Row{{Text: strconv.Itoa(hits), Role: themes.Accent}, text.Spaces(1)}
		}
		return marks
	}
}

// hitsWidth gives the cells that the largest count of hits can take, with a space before it.
func hitsWidth(c *part.Context) int {
	if c.OnPage || c.Work.Loaded.Main() == nil {
		return 0
	}
	tally := c.ListSummary.Result().Tally
	return 1 + len(strconv.Itoa(tally.Allowed+tally.Blocked))
}

// byLine holds what the latest results say of each line.
type byLine struct {
	version  int // of the results
	problems map[int]*diag.Diagnostic
	hits     map[int]int
}

func (m *Model) resultsByLine(c *part.Context) *byLine {
	if m.byLine.version == c.Jobs.Version() {
		return &m.byLine
	}
	problems := c.Review.Result().Lint.Problems
	m.byLine = byLine{c.Jobs.Version(), make(map[int]*diag.Diagnostic, len(problems)), map[int]int{}}
	for i := range slices.Backward(problems) { // the worst is written last
		m.byLine.problems[problems[i].Line] = &problems[i]
	}
	for _, count := range c.ListSummary.Result().Counts {
		m.byLine.hits[count.Line] = count.Hits
	}
	return &m.byLine
}

// earlierNumber gives the number that line n had in an earlier file, or 0 if it has been edited since.
// So marks stay put through typing, yet never stand beside a line that they are not about.
func earlierNumber(c *part.Context, earlier *robots.File, n int) int {
	now := c.Work.File()
	if earlier == nil || n > len(now.Lines) {
		return 0
	}
	if !c.Jobs.Updating() && len(earlier.Lines) == len(now.Lines) {
		return n // new results are a few milliseconds off; dropping the mark until then would flicker
	}
	// A line above the edit has its old number, and one below it its old distance from the end.
	for _, old := range [...]int{n, n + len(earlier.Lines) - len(now.Lines)} {
		if old >= 1 && old <= len(earlier.Lines) && earlier.Line(old).Raw == now.Line(n).Raw {
			return old
		}
	}
	return 0
}

func (m *Model) problemAt(c *part.Context, n int) *diag.Diagnostic {
	return m.resultsByLine(c).problems[earlierNumber(c, c.Review.Result().File, n)]
}

func (m *Model) hitsAt(c *part.Context, n int) (hits int, counted bool) {
	if c.Work.Loaded.Main() == nil {
		return 0, false
	}
	earlier := earlierNumber(c, c.ListSummary.Result().File, n)
	hits, counted = m.resultsByLine(c).hits[earlier]
	return hits, counted && earlier != 0
}
