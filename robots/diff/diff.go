// Package diff finds what an edit changes, for every crawler and every URL.
//
// It does not sample. The paths that two patterns both match are a finite set of
// patterns, and one witness stands for each; if no witness gets two verdicts, no
// URL does. Every example is a real path that the matcher has confirmed. When the
// search runs out of steps, or is cancelled, the answer is "undecided", never "no change".
package diff

import (
	"context"
	"encoding/binary"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
)

// A Change is a path whose verdict an edit flips. It stands for all that one changed rule flips.
type Change struct {
	Path          string
	Before, After robots.Verdict
}

// A Class is the crawlers that obey the same rules in both files.
type Class struct {
	Crawlers []crawler.Crawler
	Changes  []Change
}

// A Result holds the classes for which something changes.
type Result struct {
	Classes []Class
	// Undecided means that there may be changes besides those listed.
	Undecided bool
}

// Same reports whether it is certain that no URL changes for any of the crawlers.
func (r Result) Same() bool { return len(r.Classes) == 0 && !r.Undecided }

// Compare finds what changes for the given crawlers, or for every crawler if none is given.
func Compare(ctx context.Context, before, after *robots.File, crawlers ...crawler.Crawler) (result Result) {
	if len(crawlers) == 0 {
		crawlers = crawler.Everyone(before, after)
	}
	olds, news := crawler.Policies(before, crawlers), crawler.Policies(after, crawlers)
	members := map[[2]string][]crawler.Crawler{}
	keys := make([][2]string, len(crawlers))
	var firsts []int // of each class
	for i, c := range crawlers {
		keys[i] = [2]string{PolicyKey(olds[i]), PolicyKey(news[i])}
		if members[keys[i]] == nil {
			firsts = append(firsts, i)
		}
		members[keys[i]] = append(members[keys[i]], c)
	}
	budget := newBudget(ctx, len(before.Lines)+len(after.Lines))
	oldSets, newSets := sets{}, sets{}
	for _, i := range firsts {
		changes, sure := compareSets(oldSets.of(olds[i], budget), newSets.of(news[i], budget), budget, "")
		result.Undecided = result.Undecided || !sure
		if len(changes) > 0 {
			result.Classes = append(result.Classes, Class{members[keys[i]], changes})
		}
	}
	return result
}

// sets compiles each distinct policy of one file once.
type sets map[string]*set

func (s sets) of(p robots.Policy, b *budget) *set {
	key := PolicyKey(p)
	if s[key] == nil {
		s[key] = newSet(p, b)
	}
	return s[key]
}

// PolicyKey is equal for two policies of one file exactly when they have the same rules.
func PolicyKey(p robots.Policy) string {
	key := []byte{byte(p.Dialect)}
	if p.Basis == robots.Unavailable {
		key = append(key, 0)
	}
	for _, g := range p.Groups {
		key = binary.AppendUvarint(key, uint64(g.Body))
		key = binary.AppendUvarint(key, uint64(g.End))
	}
	return string(key)
}

// compareSets finds the changes among the URLs of a pattern, or among all for "".
func compareSets(before, after *set, budget *budget, within string) (changes []Change, sure bool) {
	if budget.spent {
		return nil, false
	}
	inAfter, inBefore := align(before.rules, after.rules, before.dialect == robots.FirstMatch)
	old, now := subset{set: before}, subset{set: after}
	seen, isNew := map[[2]int]bool{}, map[int]bool{}
	for i, partner := range inBefore {
		if partner < 0 {
			isNew[int(after.rules[i].Line)] = true
		}
	}
	record := func(path string) {
		c := Change{path, old.check(path), now.check(path)}
		lines := [2]int{c.Before.Line, c.After.Line}
		if isNew[c.After.Line] {
			lines[0] = -1 // one example tells what a new line does, whatever it takes over from
		}
		if c.Before.Allowed != c.After.Allowed && !seen[lines] {
			seen[lines] = true
			changes = append(changes, c)
		}
	}

	type task struct {
		flipSearch *flipSearch
		rule       *robots.Rule
	}
	var tasks []task
	addTasks := func(own, other subset, partners, awayPartners []int32) *flipSearch {
		c := &flipSearch{own: own, other: other, budget: budget, within: within, twin: func(i int32) *robots.Rule {
			if awayPartners[i] < 0 {
				return nil
			}
			return &own.rules[awayPartners[i]]
		}}
		for i, partner := range partners {
			if partner < 0 {
				tasks = append(tasks, task{c, &own.rules[i]})
			}
		}
		return c
	}
	added, removed := addTasks(now, old, inBefore, inAfter), addTasks(old, now, inAfter, inBefore)
	if len(tasks) == 0 {
		return nil, true
	}
	if robots.Match(within, "/") {
		record("/")
	}
	// The cheap pass goes first, so that one hard rule cannot hide the plain changes.
	var hard []task
	for _, t := range tasks {
		path, found := t.flipSearch.quickly(t.rule)
		if found {
			record(path)
		} else {
			hard = append(hard, t)
		}
	}
	for _, t := range hard {
		path, found := t.flipSearch.fully(t.rule)
		if found {
			record(path)
		}
	}
	return changes, !added.unsure && !removed.unsure
}
