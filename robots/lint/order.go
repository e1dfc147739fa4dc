package lint

// This file has the check on rules whose order matters to some crawlers.

import (
	"cmp"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

func findOrder(p *pass) {
	seen := map[int]bool{}
	for _, pool := range p.poolsIn(robots.Google).list {
		if pool.agent != "*" && !p.firstMatchMayRead(pool) {
			continue
		}
		first, longest := p.rulesIn(robots.FirstMatch, pool.policy), p.rulesIn(robots.RFC9309, pool.policy)
		if first == nil || longest == nil {
			return
		}
		change, matters := p.survey.OrderMatters(first, longest)
		if !matters || seen[change.After.Line] {
			continue
		}
		seen[change.After.Line] = true
		problem := p.report(change.After.Line, 0, say.LintOrder.With(change.Path, fact.Verdict(change.After.Allowed), change.Before.Line, fact.Verdict(change.Before.Allowed))).Showing(pool.agent, change.Path)
		if edits := sortRules(pool.policy, longest.List()); len(edits) > 0 {
			problem.Fix = &diag.Fix{Title: say.FixSort, Edits: edits}
		}
	}
}

// firstMatchMayRead is false for a pool whose every name is known to take the longest match.
func (p *pass) firstMatchMayRead(pool *pool) bool {
	for _, g := range pool.policy.Groups {
		for n := g.Start; n < g.Body; n++ {
			l := p.file.Line(n)
			if l.Kind != robots.UserAgent {
				continue
			}
			if c := crawler.Identify(l.Value()); c.Dialect == robots.FirstMatch || c.DialectAssumed {
				return true
			}
		}
	}
	return false
}

// sortRules puts each group's rules longest first, which makes first match and longest
// match agree. The comments just above a rule explain it, and so go with it.
func sortRules(policy robots.Policy, rules []robots.Rule) (edits []robots.Edit) {
	type ranked struct {
		rank uint64
		line int
	}
	f := policy.File
	var texts []string // one array for the lines of every edit
	for _, g := range policy.Groups {
		var written []ranked
		for ; len(rules) > 0 && int(rules[0].Line) < g.End; rules = rules[1:] {
			written = append(written, ranked{rules[0].Rank, int(rules[0].Line)})
		}
		sorted := slices.Clone(written)
		slices.SortFunc(sorted, func(a, b ranked) int { return cmp.Compare(b.rank, a.rank) })
		edits, texts = slices.Grow(edits, len(written)), slices.Grow(texts, len(written))
		for i, place := range written {
			moved := sorted[i].line
			if moved == place.line {
				continue
			}
			from := len(texts)
			for n := f.CommentsAbove(moved); n <= moved; n++ {
				texts = append(texts, f.Line(n).Text())
			}
			first := f.CommentsAbove(place.line)
			edits = append(edits, robots.Edit{Line: first, Drop: place.line + 1 - first, Add: slices.Clip(texts[from:])})
		}
	}
	return edits
}
