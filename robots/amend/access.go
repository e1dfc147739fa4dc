package amend

// This file bans whole crawlers, and lifts such bans.

import (
	"context"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/lint"
)

func wholeSite(allow bool, targets []crawler.Crawler) Goal {
	role := func(c crawler.Crawler, _ robots.Policy) Role {
		if slices.ContainsFunc(targets, c.Is) {
			return Target
		}
		return Outsider
	}
	return Goal{Allow: allow, Patterns: []string{"/"}, Role: role, Strangers: targets}
}

func hasToken(crawlers []crawler.Crawler, token string) bool {
	return slices.ContainsFunc(crawlers, func(c crawler.Crawler) bool { return strings.EqualFold(c.Token, token) })
}

// Ban closes the whole site to some crawlers, and is proved to change nothing for any other.
func Ban(ctx context.Context, f *robots.File, targets []crawler.Crawler) (*robots.File, error) {
	return applyAlone(ctx, f, false, targets)
}

// applyAlone blocks or allows the whole site for some crawlers. Others may come under that by falling back on a target's name.
// If they would, each first gets a group of its own with the rules that it has now.
func applyAlone(ctx context.Context, f *robots.File, allow bool, targets []crawler.Crawler) (*robots.File, error) {
	goal := wholeSite(allow, targets)
	after, err := Apply(ctx, f, goal)
	if err == nil {
		return after, nil
	}
	roles := assignRoles(f, goal)
	d := newDraft(ctx, f, roleList{Goal: Goal{Allow: true}, crawlers: roles.crawlers, roles: roles.roles})
	for i, c := range roles.crawlers {
		fallsBack := slices.ContainsFunc(c.Tokens, func(token string) bool { return hasToken(targets, token) })
		if roles.roles[i] == Outsider && fallsBack && !c.IgnoresFile && !strings.EqualFold(d.policies[i].Token, c.Token) {
			d.addGroup(c.Token, d.firstRules(d.policies[i], []addition{{Rule: Rule{true, "/"}}}), 0)
		}
	}
	detached := f.Apply(d.groupEdits()...)
	if !roles.leavesOutsiders(ctx, f, detached) {
		return nil, err
	}
	return Apply(ctx, detached, goal)
}

// leavesOutsiders reports whether it is proved that an edit changes nothing for the outsiders.
func (c roleList) leavesOutsiders(ctx context.Context, before, after *robots.File) bool {
	return c.prove(ctx, before, after, func(compared comparison) []diff.Change {
		if compared.role != Outsider {
			return nil
		}
		return c.wrongVerdicts(compared)
	}) == nil
}

// Admit lifts any ban on the whole site for some crawlers, and is proved to change nothing for any other.
// Where it can, it takes their names off the ban, so that they follow the same rules as everyone else.
func Admit(ctx context.Context, f *robots.File, targets []crawler.Crawler) (*robots.File, error) {
	targets = bannedAmong(f, targets)
	unnamed := withoutNames(f, targets)
	if lint.BlocksEverything(f.Policy(crawler.Identify("").Agent)) == 0 && assignRoles(f, wholeSite(true, targets)).leavesOutsiders(ctx, f, unnamed) {
		f = unnamed
	}
	targets = bannedAmong(f, targets)
	if len(targets) == 0 {
		return f, nil
	}
	return applyAlone(ctx, f, true, targets)
}

func bannedAmong(f *robots.File, crawlers []crawler.Crawler) (banned []crawler.Crawler) {
	for i, policy := range crawler.Policies(f, crawlers) {
		if lint.BlocksEverything(policy) != 0 {
			banned = append(banned, crawlers[i])
		}
	}
	return banned
}

// withoutNames switches off the lines that name some crawlers, and the rules of any group that is left with no name.
func withoutNames(f *robots.File, crawlers []crawler.Crawler) *robots.File {
	var edits []robots.Edit
	for _, g := range f.Groups(robots.RFC9309) {
		staying := false
		for n := g.Start; n < g.End; n++ {
			switch l := f.Line(n); {
			case l.Kind == robots.UserAgent && hasToken(crawlers, crawler.Identify(l.Value()).Token):
				edits = append(edits, switchOff(f, n))
			case l.Kind == robots.UserAgent:
				staying = true
			case !staying && (l.Kind == robots.Allow || l.Kind == robots.Disallow || l.HasKey("crawl-delay")):
				edits = append(edits, switchOff(f, n))
			}
		}
	}
	return f.Apply(edits...)
}
