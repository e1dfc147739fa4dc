package lint

// This file has the check on rules whose order matters to some crawlers.

import (
	"cmp"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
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
		problem := p.report(change.After.Line, 0, fact.New("lint.order", change.Path, fact.Verdict(change.After.Allowed),
			change.Before.Line, fact.Verdict(change.Before.Allowed))).showing(pool.agent, change.Path)
		if edits := sortRules(pool.policy); edits != nil {
			problem.Fix = &Fix{Title: fact.New("fix.sort"), Edits: edits}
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
			if c := crawler.Identify(l.Value()); c.Dialect == robots.FirstMatch || c.DialectAssumed && !strings.EqualFold(c.Token, "Yandex") {
				return true
			}
		}
	}
	return false
}

// sortRules puts each group's rules longest first, which makes first match and longest
// match agree. The comments just above a rule explain it, and so go with it.
func sortRules(policy robots.Policy) (edits []robots.Edit) {
	f, groups := policy.File, policy.Groups
	policy.Dialect = robots.RFC9309
	for i := range groups {
		policy.Groups = groups[i : i+1]
		rules := policy.Rules()
		sorted := slices.Clone(rules)
		slices.SortFunc(sorted, func(a, b robots.Rule) int { return cmp.Compare(b.Rank, a.Rank) })
		for i, r := range rules {
			place, moved := int(r.Line), int(sorted[i].Line)
			if moved == place {
				continue
			}
			edit := robots.Edit{Line: f.CommentsAbove(place)}
			edit.Drop = place + 1 - edit.Line
			for n := f.CommentsAbove(moved); n <= moved; n++ {
				edit.Add = append(edit.Add, f.Line(n).Text())
			}
			edits = append(edits, edit)
		}
	}
	return edits
}
