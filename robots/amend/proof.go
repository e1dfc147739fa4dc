package amend

// This file proves, by the exact diff, that a goal is met and nothing else has changed.

import (
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A comparison is the old and the new rules of some crawlers that have one role.
type comparison struct {
	survey   *diff.Survey
	old, now *diff.Rules
	dialect  robots.Dialect
	role     Role
}

// prove looks for a wrong verdict with find, once for each set of crawlers that are treated alike.
func (c roleList) prove(ctx context.Context, before, after *robots.File, find func(comparison) []diff.Change) error {
	type class struct {
		before, after string
		role          Role
	}
	survey, seen := diff.NewSurvey(ctx, after), map[class]bool{}
	olds, news := crawler.Policies(before, c.crawlers), crawler.Policies(after, c.crawlers)
	for i, role := range c.roles {
		key := class{diff.PolicyKey(olds[i]), diff.PolicyKey(news[i]), role}
		if seen[key] {
			continue
		}
		seen[key] = true
		old, now := survey.Rules(olds[i]), survey.Rules(news[i])
		if old == nil || now == nil {
			break
		}
		if wrong := find(comparison{survey, old, now, news[i].Dialect, role}); len(wrong) > 0 {
			return say.AmendUnproved.With(c.crawlers[i].Name(), wrong[0].Path, fact.Verdict(wrong[0].After.Allowed))
		}
	}
	if survey.Undecided() {
		return say.AmendUndecided
	}
	return nil
}

func overrides(patterns []string, allow bool) (list []diff.Override) {
	for _, pattern := range patterns {
		list = append(list, diff.Override{Pattern: pattern, Allow: allow})
	}
	return list
}

// wrongVerdicts finds where the new rules differ from what the old ones would say under the goal.
// URLs that are overridden on both sides are left out of the comparison.
func (g Goal) wrongVerdicts(c comparison) []diff.Change {
	wanted, excepted := overrides(g.Patterns, g.Allow), overrides(g.Except, true)
	switch {
	case c.role == Outsider:
		return c.survey.Changes(c.old, c.now, "")
	case c.role == Target && !g.Allow:
		return c.survey.Changes(c.old.With(slices.Concat(wanted, excepted)...), c.now.With(excepted...), "")
	case c.role == Target:
		for _, written := range g.Patterns {
			pattern := robots.NewRule(c.dialect, true, written).Pattern
			if verdict := c.now.WinnerOver(pattern).Verdict(); !verdict.Allowed {
				path, _ := diff.Example(pattern)
				return []diff.Change{{Path: path, After: verdict}}
			}
		}
	}
	return c.survey.Changes(c.old.With(wanted...), c.now.With(wanted...), "")
}

// lostException finds URLs that were to be left out of a block, and are newly blocked.
func (g Goal) lostException(c comparison) (lost []diff.Change) {
	if c.role != Target {
		return nil
	}
	for _, except := range g.Except {
		lost = append(lost, c.survey.Changes(c.old, c.now, robots.NewRule(c.dialect, true, except).Pattern)...)
	}
	return slices.DeleteFunc(lost, func(change diff.Change) bool { return change.After.Allowed })
}
