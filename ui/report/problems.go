package report

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Of one code, a few problems are shown and the rest summed up; expanded, as many as anyone would read.
const foldedProblems, expandedProblems = 3, 500

// SeverityRole gives the role in which a severity is drawn.
func SeverityRole(s diag.Severity) themes.Role {
	return [...]themes.Role{diag.Error: themes.Error, diag.Warning: themes.Warning, diag.Note: themes.Dim}[s]
}

// A ProblemList says how a file's problems are to be listed.
type ProblemList struct {
	File     *robots.File
	Expanded string // the code whose problems are not folded
	// Printed is set where the reader does not have the file beside the list, and applies fixes by a flag.
	Printed bool
}

// Blocks lists the problems, worst first, and counts them.
func (l ProblemList) Blocks(r lint.Result) (blocks []Block) {
	for rest := r.Problems; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Code == rest[0].Code && rest[n].Severity == rest[0].Severity {
			n++
		}
		blocks = append(blocks, l.alike(rest[:n])...)
		rest = rest[n:]
	}
	if r.Undecided {
		blocks = append(blocks, Para(text.ProblemsUndecided, themes.Warning))
	}
	switch {
	case len(blocks) == 0:
		return []Block{Paragraph{Mark: Sign(true), Text: Say(text.ProblemsNone, themes.Plain)}}
	case len(r.Problems) > 0:
		blocks = append(blocks, problemCount(r.Problems))
	}
	return blocks
}

// alike lists problems of one code and severity, the first few in full.
func (l ProblemList) alike(problems []diag.Diagnostic) (blocks []Block) {
	code, shown := problems[0].Code, min(len(problems), foldedProblems)
	if code == l.Expanded || len(problems) == foldedProblems+1 {
		shown = min(len(problems), expandedProblems)
	}
	for _, p := range problems[:shown] {
		blocks = append(blocks, l.problem(p), Gap{})
	}
	rest := problems[shown:]
	if len(rest) == 0 {
		return blocks
	}
	lines := make(fact.Lines, len(rest))
	for i, p := range rest {
		lines[i] = p.Line
	}
	more := Para(text.ProblemsMore.With(len(rest), code, lines), themes.Dim)
	more.Target = Target{Line: lines[0], Expand: code}
	// Printed output cannot be expanded, so it quotes every line that fails the run.
	if l.Printed && rest[0].Severity != diag.Note {
		for _, n := range lines {
			more.Details = append(more.Details, l.quote(n))
		}
	}
	return append(blocks, more, Gap{})
}

func (l ProblemList) problem(d diag.Diagnostic) Paragraph {
	p := Paragraph{
		Text:  Say(text.ProblemsHead.With(d.Line, d.Severity.Title()), SeverityRole(d.Severity)),
		Aside: AsIs(d.Code, themes.Dim), Target: Target{Line: d.Line, Fix: d.Fix},
	}
	if l.Printed && !d.WholeFile {
		p.Details = append(p.Details, l.quote(d.Line))
	}
	p.Details = append(p.Details, Say(d.Message, themes.Plain))
	if d.Example.Path != "" && d.Severity == diag.Error { // the others have theirs in the sentence
		p.Details = append(p.Details, Say(text.ProblemsExample.With(robots.Readable(d.Example.Path)), themes.Dim))
	}
	if d.Fix != nil {
		p.Details = append(p.Details, Say(l.fix(d), themes.Dim))
	}
	return p
}

func (l ProblemList) quote(n int) Text {
	return Text{Quote{n, strings.TrimPrefix(l.File.Line(n).Text(), robots.BOM)}}
}

// fix names a problem's fix, and in print the flag that applies it.
func (l ProblemList) fix(d diag.Diagnostic) fact.Fact {
	if !l.Printed {
		return text.ProblemsFix.With(d.Fix.Title)
	}
	flag := [...]string{diag.Choice: "--fix=" + d.Code, diag.Repair: "--fix=all", diag.Tidy: "--fix"}[d.Fix.Class]
	return text.ProblemsFixBy.With(flag, d.Fix.Title)
}

func problemCount(problems []diag.Diagnostic) Paragraph {
	var counts [diag.Note + 1]int
	for _, p := range problems {
		counts[p.Severity]++
	}
	var parts []fact.Fact
	for severity, counted := range [...]fact.Msg1[int]{diag.Error: text.CountError, diag.Warning: text.CountWarning, diag.Note: text.CountNote} {
		if counts[severity] > 0 {
			parts = append(parts, counted.With(counts[severity]))
		}
	}
	return Para(text.ProblemsCount.With(fact.Join(parts...)), themes.Title)
}

// Held says which fixes a plan left out, and why. The advice tells how to apply one that is
// only a risk. Each fix is followed by a gap.
func Held(plan lint.Plan, advice fact.Fact) (blocks []Block) {
	shown := min(len(plan.Held), maxExamples)
	for _, held := range plan.Held[:shown] {
		p := Para(say.HeldHead.With(held.Problem.Line, held.Problem.Fix.Title), themes.Warning)
		for _, reason := range held.Reasons {
			p.Details = append(p.Details, Say(reason, themes.Plain))
		}
		if held.Guarded {
			p.Details = append(p.Details, Say(advice, themes.Dim))
		}
		blocks = append(blocks, p, Gap{})
	}
	if shown < len(plan.Held) {
		blocks = append(withMore(blocks, len(plan.Held)-shown), Gap{})
	}
	return blocks
}
