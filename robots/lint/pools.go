package lint

// This file finds out who obeys each rule line.

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diff"
)

// A pool is all the groups that one name in the file has. A crawler of that name obeys them as one.
type pool struct {
	agent  string
	policy robots.Policy
	rules  *diff.Rules
}

// pools holds each distinct pool of one dialect once, that of * first.
type pools struct {
	list   []*pool
	byLine [][]*pool // the pools that have a rule on that line
	// partial is set if the survey's budget ran out before every pool was compiled.
	partial bool
}

// poolsIn gives the file's pools as a dialect reads it.
func (p *pass) poolsIn(d robots.Dialect) *pools {
	if p.pools[d] != nil {
		return p.pools[d]
	}
	names := append([]string{"*"}, p.file.Names()...)
	var agents []robots.Agent
	for i, name := range names {
		agents = append(agents, robots.Agent{Tokens: []string{name}, Dialect: d, WholeName: i > 0, SkipsStar: true})
	}
	// Google cuts "Googlebot Images" short, which pools that group with Googlebot's.
	cuts := map[string]bool{"": true}
	for _, name := range names[1:] {
		if cut := strings.ToLower(d.Name(name)); len(cut) < len(name) && !cuts[cut] {
			cuts[cut] = true
			agents = append(agents, robots.Agent{Tokens: []string{cut}, Dialect: d, SkipsStar: true})
		}
	}
	found := &pools{byLine: make([][]*pool, len(p.file.Lines)+1)}
	p.pools[d] = found
	seen := map[string]bool{}
	for i, policy := range p.file.Policies(agents) {
		key := diff.PolicyKey(policy)
		if seen[key] || policy.Basis != robots.Named {
			continue
		}
		seen[key] = true
		rules := p.rulesIn(d, policy)
		if rules == nil {
			found.partial = true
			break
		}
		found.add(&pool{agent: agents[i].Tokens[0], policy: policy, rules: rules})
	}
	return found
}

func (found *pools) add(added *pool) {
	found.list = append(found.list, added)
	alone := []*pool{added} // shared by most lines; it is full, so an append copies it
	for _, r := range added.rules.List() {
		switch {
		case found.byLine[r.Line] == nil:
			found.byLine[r.Line] = alone
		case r.Form != robots.Twin:
			found.byLine[r.Line] = append(found.byLine[r.Line], added)
		}
	}
}

// rulesIn compiles a policy's groups in a dialect, once. It gives nil when the survey's budget is spent.
func (p *pass) rulesIn(d robots.Dialect, policy robots.Policy) *diff.Rules {
	policy.Dialect = d
	key := diff.PolicyKey(policy)
	if p.compiled[key] == nil {
		p.compiled[key] = p.survey.Rules(policy)
	}
	return p.compiled[key]
}

// poolOf gives a pool that obeys rule line n as Google reads the file, or nil.
func (p *pass) poolOf(n int) *pool {
	if obeying := p.poolsIn(robots.Google).byLine[n]; obeying != nil {
		return obeying[0]
	}
	return nil
}
