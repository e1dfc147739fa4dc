package panel

import (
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

// Problems lists a file's problems, worst first. The code named by expanded is not folded.
func (w Writer) Problems(r lint.Result, expanded string) (items []Item) {
	fixable := false
	for problems := r.Problems; len(problems) > 0; {
		code, n := problems[0].Code, 0
		for ; n < len(problems) && problems[n].Code == code; n++ {
			fixable = fixable || problems[n].Fix != nil
		}
		shown := min(n, foldedProblems)
		if code == expanded || n == foldedProblems+1 {
			shown = min(n, expandedProblems)
		}
		for _, p := range problems[:shown] {
			items = append(items, w.problem(p), Gap())
		}
		if shown < n {
			lines := make(fact.Lines, n-shown)
			for i, p := range problems[shown:n] {
				lines[i] = p.Line
			}
			more := w.say(themes.Dim, "problems.more", n-shown, code, lines)
			more.Line, more.Expand = lines[0], code
			items = append(items, more, Gap())
		}
		problems = problems[n:]
	}
	switch {
	case r.Undecided:
		items = append(items, w.say(themes.Warning, "problems.undecided"))
	case len(items) == 0:
		items = append(items, Item{Mark: w.sign(true), Text: w.R(themes.Plain, "problems.none")})
	case fixable && w.Screen:
		items = append(items, w.action("fix-safe", w.R(themes.Plain, "cmd.fix-safe")), w.action("fix-all", w.R(themes.Plain, "cmd.fix-all")))
	default:
		items = items[:len(items)-1]
	}
	return items
}

func (w Writer) problem(p lint.Problem) Item {
	item := Item{
		Text:   w.R(SeverityRole(p.Severity), "problems.head", p.Line, fact.New("severity."+p.Severity.String())),
		Right:  text.In(themes.Dim, p.Code),
		Under:  []text.Row{w.Rich(p.Fact, themes.Plain)},
		Target: Target{Line: p.Line, Agent: p.Agent, URL: p.Path, Fix: p.Fix},
	}
	if p.Path != "" && p.Severity == lint.Error { // the others have theirs in the sentence
		item.Under = append(item.Under, w.R(themes.Dim, "problems.example", robots.Readable(p.Path)))
	}
	if p.Fix != nil {
		row := w.R(themes.Dim, "problems.fix", p.Fix.Title)
		if w.Screen {
			row = append(row, w.FixKey()...)
		}
		item.Under = append(item.Under, row)
	}
	return item
}
