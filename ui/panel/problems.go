package panel

import (
	"slices"
	"strconv"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Of one code, a few problems are shown and the rest summed up; expanded, as many as anyone would read.
const foldedProblems, expandedProblems = 3, 500

// SeverityRole gives the role in which a severity is drawn.
func SeverityRole(s lint.Severity) themes.Role {
	return [...]themes.Role{lint.Error: themes.Error, lint.Warning: themes.Warning, lint.Note: themes.Dim}[s]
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
		items = append(items, w.say(themes.Warning, "problems.undecided"))
	}
	switch {
	case len(items) == 0:
		return []Item{{Mark: w.sign(true), Text: w.R(themes.Plain, "problems.none")}}
	case len(r.Problems) > 0:
		items = append(items, w.problemCount(r.Problems))
	}
	if w.Screen && hasFix(r.Problems, lint.Tidy) {
		items = append(items, w.action("fix-safe", w.R(themes.Plain, "cmd.fix-safe")))
	}
	if w.Screen && hasFix(r.Problems, lint.Repair) {
		items = append(items, w.action("fix-all", w.R(themes.Plain, "cmd.fix-all")))
	}
	return items
}

func hasFix(problems []lint.Problem, class lint.Class) bool {
	return slices.ContainsFunc(problems, func(p lint.Problem) bool { return p.Fix != nil && p.Fix.Class == class })
}

// alikeProblems lists problems of one code and severity, the first few in full.
func (w Writer) alikeProblems(f *robots.File, problems []lint.Problem, expanded string) (items []Item) {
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
	more := w.say(themes.Dim, "problems.more", len(rest), code, lines)
	more.Line, more.Expand = lines[0], code
	// Printed output cannot be expanded, so it quotes every line that fails the run.
	if !w.Screen && rest[0].Severity != lint.Note {
		for _, n := range lines {
			more.Under = append(more.Under, w.quote(f, n))
		}
	}
	return append(items, more, Gap())
}

func (w Writer) problem(f *robots.File, p lint.Problem) Item {
	item := Item{
		Text:   w.R(SeverityRole(p.Severity), "problems.head", p.Line, fact.New("severity."+p.Severity.String())),
		Right:  text.In(themes.Dim, p.Code),
		Target: Target{Line: p.Line, Agent: p.Agent, URL: p.Path, Fix: p.Fix},
	}
	if !w.Screen && !p.WholeFile { // the screen has the file beside it
		item.Under = append(item.Under, w.quote(f, p.Line))
	}
	item.Under = append(item.Under, w.Rich(p.Fact, themes.Plain))
	if p.Path != "" && p.Severity == lint.Error { // the others have theirs in the sentence
		item.Under = append(item.Under, w.R(themes.Dim, "problems.example", robots.Readable(p.Path)))
	}
	if p.Fix != nil {
		item.Under = append(item.Under, w.fixRow(p))
	}
	return item
}

// quote shows a line of the file with its number.
func (w Writer) quote(f *robots.File, n int) text.Row {
	line := strings.TrimPrefix(f.Line(n).Text(), robots.BOM)
	return append(text.In(themes.Dim, "  "+strconv.Itoa(n)+" | "), w.R(themes.Accent, "word.as-is", line)...)
}

// fixRow names a problem's fix, and the key or the flag that applies it.
func (w Writer) fixRow(p lint.Problem) text.Row {
	if w.Screen {
		return append(w.R(themes.Dim, "problems.fix", p.Fix.Title), w.FixKey()...)
	}
	flag := [...]string{lint.Choice: "--fix=" + p.Code, lint.Repair: "--fix=all", lint.Tidy: "--fix"}[p.Fix.Class]
	return w.R(themes.Dim, "problems.fix-by", flag, p.Fix.Title)
}

func (w Writer) problemCount(problems []lint.Problem) Item {
	var counts [lint.Note + 1]int
	for _, p := range problems {
		counts[p.Severity]++
	}
	var parts fact.Names
	for severity, count := range counts {
		if count > 0 {
			parts = append(parts, w.T("count."+lint.Severity(severity).String(), count))
		}
	}
	return w.say(themes.Title, "problems.count", parts)
}

// Held says which fixes a plan left out, and why. Each is followed by a gap.
func (w Writer) Held(plan lint.Plan) (items []Item) {
	shown := min(len(plan.Held), maxExamples)
	for _, held := range plan.Held[:shown] {
		p := held.Problem
		item := w.say(themes.Warning, "held.head", p.Line, p.Fix.Title)
		for _, reason := range held.Reasons {
			item.Under = append(item.Under, w.Rich(reason, themes.Plain))
		}
		switch {
		case held.Guarded && w.Screen:
			item.Under = append(item.Under, w.R(themes.Dim, "held.by-itself"))
		case held.Guarded:
			item.Under = append(item.Under, w.R(themes.Dim, "held.force"))
		}
		items = append(items, item, Gap())
	}
	if more := len(plan.Held) - shown; more > 0 {
		items = append(items, w.say(themes.Dim, "panel.more", more), Gap())
	}
	return items
}
