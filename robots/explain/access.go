package explain

// This file says how much of a site each crawler may fetch.

import (
	"context"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/lint"
)

// An Extent is how much of a site is open.
type Extent string

// The extents.
const (
	All  Extent = "all"
	Some Extent = "some"
	None Extent = "none"
)

// An Access is what a file lets one crawler do.
type Access struct {
	Crawler crawler.Crawler
	Extent  Extent
	Home    bool // it may fetch the home page
	Named   bool // a group has its own name
}

// Accesses covers the known crawlers, the other names in the file, and last any crawler that nothing names.
func Accesses(ctx context.Context, f *robots.File) []Access {
	crawlers := crawler.Everyone(f)
	accesses, extents := make([]Access, len(crawlers)), map[string]Extent{}
	survey := diff.NewSurvey(ctx, f)
	for i, policy := range crawler.Policies(f, crawlers) {
		key := diff.PolicyKey(policy)
		if extents[key] == "" {
			extents[key] = extentOf(survey, policy)
		}
		isNamed := policy.Basis == robots.Named && strings.EqualFold(policy.Token, crawlers[i].Token)
		accesses[i] = Access{crawlers[i], extents[key], policy.Check("/").Allowed, isNamed}
	}
	return accesses
}

func extentOf(survey *diff.Survey, policy robots.Policy) Extent {
	if policy.Basis == robots.Unavailable || lint.BlocksEverything(policy) != 0 {
		return None
	}
	index := policy.Index()
	for _, rule := range index.Rules { // nearly always the first Disallow shows it
		if path, exists := diff.Example(rule.Pattern); exists && !rule.Allow && !index.Check(path).Allowed {
			return Some
		}
	}
	none, rules := survey.Rules(robots.Policy{File: policy.File, Dialect: policy.Dialect}), survey.Rules(policy)
	if rules != nil && len(survey.Changes(none, rules, "")) == 0 && !survey.Undecided() {
		return All
	}
	return Some
}
