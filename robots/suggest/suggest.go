// Package suggest finds a few plain rules that close one list of URLs and keep another open, and adds them to a file.
package suggest

import (
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/amend"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/say"
)

// MaxRules is the most patterns that are suggested. Lists that need more have no shape that rules can follow.
const MaxRules = 300

// A Request is two lists of clean paths, and the crawlers that they are for.
type Request struct {
	Block, Allow []string
	Crawlers     []crawler.Crawler
	// Alone keeps the rules from the crawlers that share a group with these, other than those that fall back on their names.
	Alone bool
	// SkipsStragglers leaves open, and lists as unmet, the paths that only a rule of their own could block.
	SkipsStragglers bool
}

// A Result is the new file, with the paths that it does not get right.
type Result struct {
	File      *robots.File
	Conflicts []string // in both lists, so that no rule was written for them
	Unmet     []string // the crawler's matcher gives them the wrong verdict
}

// Rules gives the file with rules added. They are proved to change nothing outside their own patterns.
func Rules(ctx context.Context, f *robots.File, request Request) (Result, error) {
	block, allow := sortedSet(request.Block), sortedSet(request.Allow)
	result := Result{File: f, Conflicts: filter(block, func(path string) bool { return has(allow, path) })}
	isConflict := func(path string) bool { return has(result.Conflicts, path) }
	block = slices.DeleteFunc(block, isConflict)
	// Nobody means to close the home page by leaving it out of a list.
	keepOpen := allow
	if !has(block, "/") {
		keepOpen = sortedSet(append(slices.Clone(allow), "/"))
	}
	isAllowed := request.indexes(f).anyAllows

	closing := cover(ctx, filter(block, isAllowed), keepOpen, coverOptions{mayOverreach: true, skipsExact: request.SkipsStragglers})
	err := result.apply(ctx, request, false, closing)
	if err != nil {
		return result, err
	}
	now := request.indexes(result.File)
	toOpen := filter(keepOpen, func(path string) bool {
		return now.anyBlocks(path) && (isAllowed(path) || has(allow, path) && !isConflict(path))
	})
	// An Allow that took in a whole Disallow would open far more than was asked.
	var closed []string
	for _, index := range now {
		for _, rule := range index.Rules {
			if !rule.Allow {
				closed = append(closed, rule.Pattern)
			}
		}
	}
	stayClosed := sortedSet(append(filter(result.Conflicts, func(path string) bool { return !isAllowed(path) }), block...))
	err = result.apply(ctx, request, true, cover(ctx, toOpen, stayClosed, coverOptions{mustNotCover: closed}))
	if err == nil {
		// An Allow lifts only the rules that take in its whole pattern, which for an exact one is every rule that matches.
		left := filter(toOpen, request.indexes(result.File).anyBlocks)
		err = result.apply(ctx, request, true, exactRules(left, stayClosed))
	}
	if err != nil {
		return result, err
	}

	final := request.indexes(result.File)
	result.Unmet = slices.Concat(
		filter(block, final.anyAllows),
		filter(allow, func(path string) bool { return final.anyBlocks(path) && !isConflict(path) }))
	return result, nil
}

// indexes are the distinct sets of rules that some crawlers obey.
type indexes []*robots.Index

func (r Request) indexes(f *robots.File) (all indexes) {
	seen := map[string]bool{}
	for _, policy := range crawler.Policies(f, r.Crawlers) {
		if key := diff.PolicyKey(policy); !seen[key] {
			seen[key] = true
			all = append(all, policy.Index())
		}
	}
	return all
}

func (all indexes) anyAllows(path string) bool {
	return slices.ContainsFunc(all, func(index *robots.Index) bool { return index.Check(path).Allowed })
}

func (all indexes) anyBlocks(path string) bool {
	return slices.ContainsFunc(all, func(index *robots.Index) bool { return !index.Check(path).Allowed })
}

// Goal gives the goal of blocking or allowing some patterns for the request's crawlers.
func (r Request) Goal(allow bool, patterns []string) amend.Goal {
	return amend.Goal{Allow: allow, Patterns: patterns, Role: r.role, Strangers: r.Crawlers}
}

func (r Request) role(c crawler.Crawler, _ robots.Policy) amend.Role {
	switch {
	case slices.ContainsFunc(r.Crawlers, c.Is):
		return amend.Target
	case !r.Alone || slices.ContainsFunc(r.Crawlers, func(asked crawler.Crawler) bool { return slices.Contains(c.Tokens, asked.Token) }):
		return amend.Bystander
	}
	return amend.Outsider
}

func (result *Result) apply(ctx context.Context, request Request, allow bool, patterns []string) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case len(patterns) == 0:
		return nil
	case len(patterns) > MaxRules:
		return say.SuggestTooMany.With(MaxRules)
	}
	f, err := amend.Apply(ctx, result.File, request.Goal(allow, patterns))
	if err == nil {
		result.File = f
	}
	return err
}

func sortedSet(paths []string) []string { return slices.Compact(slices.Sorted(slices.Values(paths))) }

func has(sorted []string, path string) bool {
	_, found := slices.BinarySearch(sorted, path)
	return found
}

func filter(paths []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !keep(path) })
}
