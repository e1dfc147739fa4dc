package panel

import (
	"slices"
	"strconv"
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

// Problems lists a file's problems, worst first, and counts them. The code named by expanded is not folded.
func (w Writer) Problems(f *robots.File, r lint.Result, expanded string) (items []Item) {
	for rest := r.Problems; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Code == rest[0].Code && rest[n].Severity == rest[0].Severity {
			n++
		}
		items = append(items, w.alikeProblems(f, rest[:n], expanded)...)
		rest = rest[n:]
	}
	if r.Undecided {
		items = append(items, w.sentence(text.ProblemsUndecided, themes.Warning))
	}
	switch {
	case len(items) == 0:
		return []Item{{Mark: w.sign(true), Text: w.Styled(text.ProblemsNone, themes.Plain)}}
	case len(r.Problems) > 0:
		items = append(items, w.problemCount(r.Problems))
	}
	if w.Screen && hasFix(r.Problems, diag.Tidy) {
		items = append(items, w.action("fix-safe", w.Styled(text.CmdFixSafe, themes.Plain)))
	}
	if w.Screen && hasFix(r.Problems, diag.Repair) {
		items = append(items, w.action("fix-all", w.Styled(text.CmdFixAll, themes.Plain)))
	}
	return items
}

func hasFix(problems []diag.Diagnostic, class diag.Class) bool {
	return slices.ContainsFunc(problems, func(p diag.Diagnostic) bool { return p.Fix != nil && p.Fix.Class == class })
}

// alikeProblems lists problems of one code and severity, the first few in full.
func (w Writer) alikeProblems(f *robots.File, problems []diag.Diagnostic, expanded string) (items []Item) {
	code, shown := problems[0].Code, min(len(problems), foldedProblems)
	if code == expanded || len(problems) == foldedProblems+1 {
		shown = min(len(problems), expandedProblems)
	}
	for _, p := range problems[:shown] {
		items = append(items, w.problem(f, p), Gap())
	}
	rest := problems[shown:]
	if len(rest) == 0 {
		return items
	}
	lines := make(fact.Lines, len(rest))
	for i, p := range rest {
		lines[i] = p.Line
	}
	more := w.sentence(text.ProblemsMore.With(len(rest), code, lines), themes.Dim)
	more.Line, more.Expand = lines[0], code
	// Printed output cannot be expanded, so it quotes every line that fails the run.
	if !w.Screen && rest[0].Severity != diag.Note {
		for _, n := range lines {
			more.Under = append(more.Under, w.quote(f, n))
		}
	}
	return append(items, more, Gap())
}

func (w Writer) problem(f *robots.File, p diag.Diagnostic) Item {
	item := Item{
		Text:   w.Styled(text.ProblemsHead.With(p.Line, p.Severity.Title()), SeverityRole(p.Severity)),
		Right:  text.In(themes.Dim, p.Code),
		Target: Target{Line: p.Line, Agent: p.Example.Agent, URL: p.Example.Path, Fix: p.Fix},
	}
	if !w.Screen && !p.WholeFile { // the screen has the file beside it
		item.Under = append(item.Under, w.quote(f, p.Line))
	}
	item.Under = append(item.Under, w.Styled(p.Message, themes.Plain))
	if p.Example.Path != "" && p.Severity == diag.Error { // the others have theirs in the sentence
		item.Under = append(item.Under, w.Styled(text.ProblemsExample.With(robots.Readable(p.Example.Path)), themes.Dim))
	}
	if p.Fix != nil {
		item.Under = append(item.Under, w.fixRow(p))
	}
	return item
}

// quote shows a line of the file with its number.
func (w Writer) quote(f *robots.File, n int) text.Row {
	line := strings.TrimPrefix(f.Line(n).Text(), robots.BOM)
	return append(text.In(themes.Dim, "  "+strconv.Itoa(n)+" | "), w.Styled(fact.Of(line), themes.Accent)...)
}

// fixRow names a problem's fix, and the key or the flag that applies it.
func (w Writer) fixRow(p diag.Diagnostic) text.Row {
	if w.Screen {
		return append(w.Styled(text.ProblemsFix.With(p.Fix.Title), themes.Dim), w.FixKey()...)
	}
	flag := [...]string{diag.Choice: "--fix=" + p.Code, diag.Repair: "--fix=all", diag.Tidy: "--fix"}[p.Fix.Class]
	return w.Styled(text.ProblemsFixBy.With(flag, p.Fix.Title), themes.Dim)
}

func (w Writer) problemCount(problems []diag.Diagnostic) Item {
	var counts [diag.Note + 1]int
	for _, p := range problems {
		counts[p.Severity]++
	}
	var parts fact.Names
	for severity, count := range counts {
		if count > 0 {
			parts = append(parts, w.Text([...]fact.Msg1[int]{text.CountError, text.CountWarning, text.CountNote}[severity].With(count)))
		}
	}
	return w.sentence(text.ProblemsCount.With(fact.Of(parts)), themes.Title)
}

// Held says which fixes a plan left out, and why. Each is followed by a gap.
func (w Writer) Held(plan lint.Plan) (items []Item) {
	shown := min(len(plan.Held), maxExamples)
	for _, held := range plan.Held[:shown] {
		p := held.Problem
		item := w.sentence(say.HeldHead.With(p.Line, p.Fix.Title), themes.Warning)
		for _, reason := range held.Reasons {
			item.Under = append(item.Under, w.Styled(reason, themes.Plain))
		}
		switch {
		case held.Guarded && w.Screen:
			item.Under = append(item.Under, w.Styled(say.HeldByItself, themes.Dim))
		case held.Guarded:
			item.Under = append(item.Under, w.Styled(say.HeldForce, themes.Dim))
		}
		items = append(items, item, Gap())
	}
	if more := len(plan.Held) - shown; more > 0 {
		items = append(items, w.sentence(text.PanelMore.With(more), themes.Dim), Gap())
	}
	return items
}
