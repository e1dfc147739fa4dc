package explain

// This file finds the lines that nearly gave the other verdict.

import (
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// At most maxNearMisses are told. Trying a fix reads the whole file again, so at most maxTries are tried.
const maxNearMisses, maxTries = 3, 6

func (q explainer) nearMisses() []diag.Diagnostic {
	if !q.canFlip() || q.Policy.Dialect.Exempts(q.Path) {
		return nil
	}
	notes := append(q.unappliedLines(), q.missingRules()...)
	return notes[:min(len(notes), maxNearMisses)]
}

// missingRules tells of the crawler's own rules that miss in one small way, and would otherwise flip the verdict. It tells of each way, and each fix, once.
func (q explainer) missingRules() (notes []diag.Diagnostic) {
	t, tried := newTarget(q.Policy.Dialect, q.Path), 0
	var told []miss
	for _, r := range q.rules {
		n := int(r.Line)
		if r.Allow == q.Verdict.Allowed || r.Form != robots.Written || robots.Match(r.Pattern, t.spelt) || q.template.Owns(n) || q.isBroken(n) {
			continue
		}
		m := q.missOf(r, t)
		if m.cause.IsZero() || slices.ContainsFunc(told, m.repeats) {
			continue
		}
		matters := len(q.Matches) == 0 || r.Rank > q.Matches[0].Rank
		if m.fix != nil {
			matters = tried < maxTries && q.flips(m.fix)
			tried++
		}
		if matters {
			told = append(told, m)
			notes = append(notes, advice(n, say.NearRule.With(n, q.file.Line(n).Statement(), m.cause), m.fix))
		}
	}
	return notes
}

// isBroken reports whether line n is one that crawlers misread. An alert tells of those.
func (q explainer) isBroken(n int) bool {
	at, found := slices.BinarySearchFunc(q.broken, n, func(b lint.BrokenLine, n int) int { return b.Line - n })
	return found && q.broken[at].Damage != lint.Forgiven
}

// unappliedLines tells of the first line that matches the URL, says the opposite of the verdict, and is not obeyed for a reason of its own.
func (q explainer) unappliedLines() []diag.Diagnostic {
	d := q.Policy.Dialect
	spelt, lastRead := d.Spell(q.Path), q.file.LastRead(d)
	var whole robots.Policy // the groups as they would be with no size cut
	if lastRead < len(q.file.Lines) {
		whole = q.file.Policy(q.Crawler.In(robots.RFC9309).Agent)
	}
	firstRule, grouped := 0, false
	for n, l := range q.file.All() {
		kind := l.KindIn(d)
		grouped = grouped || l.Kind == robots.UserAgent
		if firstRule == 0 && kind.IsRule() {
			firstRule = n
		}
		var m miss
		switch {
		case kind == robots.Other && q.Verdict.Allowed && l.HasKey("noindex") && l.Value() != "" && robots.Match(l.Value(), spelt):
			m.cause = say.LintNoindex
		case !kind.IsRule() || grouped && n <= lastRead || (kind == robots.Allow) == q.Verdict.Allowed:
		case l.Value() == "" || q.template.Owns(n) || !robots.Match(l.Pattern(d), spelt):
		case !grouped:
			m.cause = say.NearOrphan
			if fix := lint.AddStarGroup(firstRule); q.flips(fix) {
				m.fix = fix
			}
		case whole.Covers(n):
			m.cause = say.NearCutOff.With(fact.Size(robots.ReadLimit))
		}
		if !m.cause.IsZero() {
			return []diag.Diagnostic{advice(n, say.NearUnapplied.With(n, l.Statement(), m.cause), m.fix)}
		}
	}
	return nil
}
