package explain

import (
	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// order compares first match with longest match on the crawler's own groups.
func (q explainer) order() (notes []diag.Diagnostic) {
	if !q.hasRules() {
		return nil
	}
	byFirst, byLongest := q.Policy, q.Policy
	byFirst.Dialect, byLongest.Dialect = robots.FirstMatch, robots.RFC9309
	matches := byFirst.Matches(q.Path)
	first, longest := byFirst.Decide(q.Path, matches), byLongest.Check(q.Path)
	rival := 0 // the first matching line with the other verdict
	for _, r := range matches {
		if r.Allow != first.Allowed && first.Line != 0 {
			rival = int(r.Line)
			break
		}
	}
	switch {
	case len(matches) == 0:
		return []diag.Diagnostic{note(0, say.OrderNoMatch)}
	case rival == 0:
		return []diag.Diagnostic{note(0, say.OrderNoRival)}
	case first.Allowed == longest.Allowed:
		swapped := q.inOrder(q.move(rival, first.Line))
		notes = append(notes, note(rival, say.OrderAgree.With(rival, first.Line, fact.Verdict(swapped.Allowed))))
	default:
		n := note(first.Line, say.OrderMatters.With(first.Line, fact.Verdict(first.Allowed), longest.Line, fact.Verdict(longest.Allowed)))
		notes = append(notes, n)
		if fix := q.move(longest.Line, first.Line); q.inOrder(fix).Allowed == longest.Allowed {
			notes = append(notes, advice(longest.Line, say.OrderMove.With(longest.Line, first.Line), fix))
		}
	}
	if q.Policy.Dialect == robots.FirstMatch {
		notes = append(notes, note(0, say.OrderDisputed))
	}
	return notes
}

func (q explainer) move(line, above int) *diag.Fix {
	return &diag.Fix{
		Title: say.FixMove.With(line, above),
		Edits: []robots.Edit{robots.Insert(above, q.file.Line(line).Text()), robots.Rewrite(line)},
	}
}

// inOrder gives the verdict by first match after a fix.
func (q explainer) inOrder(fix *diag.Fix) robots.Verdict {
	p := q.after(fix)
	p.Dialect = robots.FirstMatch
	return p.Check(q.Path)
}
