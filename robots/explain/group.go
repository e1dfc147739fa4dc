package explain

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

func (q explainer) group() (notes []diag.Diagnostic) {
	p, c := q.Policy, q.Crawler
	if len(p.Groups) > 1 {
		lines := make(fact.Lines, len(p.Groups))
		for i, g := range p.Groups {
			lines[i] = g.Start
		}
		notes = append(notes, note(lines[1], say.GroupPooled.With(lines)))
	}
	for _, g := range p.Groups {
		if joins := lint.Joins(q.file, g); len(joins) > 0 && g.HasRule && q.namedIn(g.Start, joins[len(joins)-1].Next) {
			next, fix := joins[len(joins)-1].Next, lint.SeparateGroups(q.file, joins...)
			notes = append(notes, advice(next, say.GroupJoined.With(next, q.file.Line(next).Value(), q.outcome(q.after(fix))), fix))
			break
		}
	}
	notes = append(notes, q.lostRules()...)
	if n := p.CrawlDelay(); n != 0 {
		delay := q.file.Line(n).Value()
		notes = append(notes, note(n, map[crawler.Answer]fact.Fact{
			crawler.Yes:     say.DelayHeeded.With(delay, n, c.Name()),
			crawler.No:      say.DelayIgnored.With(delay, n, c.Name()),
			crawler.Unknown: say.DelayUnknown.With(delay, n, c.Name()),
		}[c.HeedsDelay]))
	}
	if c.ObeysFile == crawler.Partly {
		notes = append(notes, note(0, say.GroupPartly.With(c.Name())))
	}
	if p.Basis == robots.Star && c.ObeysStar == crawler.Unknown && c.Known() {
		notes = append(notes, note(0, say.GroupStarAssumed))
	}
	return notes
}

// namedIn reports whether one of the lines from start to end gives the crawler its group.
func (q explainer) namedIn(start, end int) bool {
	for n := start; n < end; n++ {
		if l := q.file.Line(n); l.Kind == robots.UserAgent && strings.EqualFold(q.Policy.Dialect.Name(l.Value()), q.Policy.Token) {
			return true
		}
	}
	return false
}

// lostRules tells of the * rules that the crawler does not obey.
func (q explainer) lostRules() (notes []diag.Diagnostic) {
	if q.Policy.Basis != robots.Named && q.Policy.Basis != robots.StarSkipped {
		return nil
	}
	star := q.file.Policy(robots.Agent{Dialect: q.Policy.Dialect})
	var lines fact.Lines
	var rules fact.Names
	for _, r := range star.Rules() {
		if n := int(r.Line); r.Form == robots.Written && !q.Policy.Covers(n) {
			lines, rules = append(lines, n), append(rules, q.file.Line(n).Statement())
		}
	}
	if len(lines) == 0 {
		return nil
	}
	notes = append(notes, note(lines[0], say.GroupLoses.With(lines, rules)))
	if v := star.Check(q.Path); v.Allowed != q.Verdict.Allowed && v.Line != 0 {
		n := note(v.Line, say.GroupStarWould.With(v.Line, fact.Verdict(v.Allowed)))
		if q.Policy.Basis == robots.Named && q.Verdict.Line == 0 && star.Check("/").Allowed {
			n.Fix = lint.Inherit(q.Policy)
		}
		notes = append(notes, n)
	}
	return notes
}
