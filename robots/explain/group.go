package explain

// This file tells where the choice of group bears on the verdict.

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

func (q explainer) group() (notes []diag.Diagnostic) {
	if groups := q.Policy.Groups; robots.GroupAt(groups, q.Verdict.Line) > 0 {
		starts := make(fact.Lines, len(groups))
		for i, g := range groups {
			starts[i] = g.Start
		}
		notes = append(notes, note(q.Verdict.Line, say.GroupPooled.With(starts)))
	}
	if q.Crawler.ObeysFile == crawler.Partly && !q.Verdict.Allowed {
		notes = append(notes, note(0, say.GroupPartly.With(q.Crawler.Name())))
	}
	return slices.Concat(notes, q.joinedGroups(), q.lostStarRule(), q.misspeltName())
}

// joinedGroups tells when the verdict comes from a group that has run together with the crawler's own.
func (q explainer) joinedGroups() []diag.Diagnostic {
	at := robots.GroupAt(q.Policy.Groups, q.Verdict.Line)
	if at < 0 {
		return nil
	}
	g := q.Policy.Groups[at]
	joins := lint.Joins(q.file, g)
	if len(joins) == 0 {
		return nil
	}
	next, fix := joins[len(joins)-1].Next, lint.SeparateGroups(q.file, joins...)
	if !q.namedIn(g.Start, next) || !q.flips(fix) {
		return nil
	}
	return []diag.Diagnostic{advice(next, say.GroupJoined.With(next, q.file.Line(next).Value(), fact.Verdict(!q.Verdict.Allowed)), fix)}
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

// lostStarRule tells of the * rule that would give the other verdict, if the crawler obeyed it.
func (q explainer) lostStarRule() []diag.Diagnostic {
	if q.Policy.Basis != robots.Named && q.Policy.Basis != robots.StarSkipped {
		return nil
	}
	star := q.file.Policy(robots.Agent{Dialect: q.Policy.Dialect})
	v := star.Check(q.Path)
	if v.Allowed == q.Verdict.Allowed || v.Line == 0 || q.Policy.Covers(v.Line) || q.file.Line(v.Line).Value() == "" {
		return nil
	}
	if v.Allowed {
		return []diag.Diagnostic{note(v.Line, say.GroupStarAllows.With(v.Line))}
	}
	lost := note(v.Line, say.GroupStarBlocks.With(v.Line))
	if q.Policy.Basis != robots.Named {
		return []diag.Diagnostic{lost}
	}
	if q.blocksNothing() {
		lost.Message = say.GroupOpensAll.With(lost.Message)
	}
	// Where * closes the site, naming a crawler is the way to let it in.
	if star.Check("/").Allowed {
		if fix := lint.Inherit(q.Policy); fix != nil && q.flips(fix) {
			lost.Fix = fix
		}
	}
	return []diag.Diagnostic{lost}
}

func (q explainer) blocksNothing() bool {
	return !slices.ContainsFunc(q.rules, func(r robots.Rule) bool { return !r.Allow })
}

// misspeltName finds a group that was meant for the crawler, and would give the other verdict.
func (q explainer) misspeltName() []diag.Diagnostic {
	if !q.canFlip() || q.Crawler.Token == "" {
		return nil
	}
	tried := 0
	for n, l := range q.file.All() {
		if l.Kind != robots.UserAgent || q.Policy.Covers(n) || q.template.Owns(n) {
			continue
		}
		cause, fix := lint.Misnames(q.file, n, q.Crawler)
		if fix == nil {
			continue
		}
		if q.flips(fix) {
			return []diag.Diagnostic{advice(n, say.GroupMisnamed.With(n, cause, fact.Verdict(!q.Verdict.Allowed)), fix)}
		}
		tried++
		if tried == maxTries {
			break
		}
	}
	return nil
}

// crawlDelay tells what the crawler makes of its group's Crawl-delay, if that has one.
func (q explainer) crawlDelay() []diag.Diagnostic {
	n, name := q.Policy.CrawlDelay(), q.Crawler.Name()
	switch {
	case n == 0 || !q.Verdict.Allowed:
		return nil
	case q.Crawler.HeedsDelay == crawler.Yes:
		return []diag.Diagnostic{note(n, say.DelayHeeded.With(name, n))}
	case q.Crawler.HeedsDelay == crawler.No:
		return []diag.Diagnostic{note(n, say.DelayIgnored.With(name, n))}
	}
	return nil
}
