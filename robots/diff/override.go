package diff

// This file has what is needed to state a wish exactly, and to prove that a file fulfils it.

import (
	"math"
	"slices"
	"strings"

	"crawlpad/robots"
)

// An Override gives a verdict to the URLs of a pattern, whatever the rules say.
type Override struct {
	Pattern string // as it would be written in a file
	Allow   bool
}

// With gives the rules under some overrides, of which the last is the strongest.
func (r *Rules) With(overrides ...Override) *Rules {
	var rules []robots.Rule
	for i, o := range overrides {
		rule := robots.NewRule(r.set.dialect, o.Allow, o.Pattern)
		rule.Rank, rule.Line = math.MaxUint64-uint64(len(overrides)-i), int32(-1-i)
		rules = append(rules, rule)
	}
	return &Rules{survey: r.survey, set: &set{dialect: r.set.dialect, rules: append(rules, r.set.rules...), budget: r.set.budget}}
}

// Changes finds paths on which two sets of rules disagree, among those of a compiled pattern or, for "", among
// all. If it finds none that flips one way and the survey is not undecided, there is none.
func (s *Survey) Changes(before, after *Rules, within string) []Change {
	changes, sure := compareSets(before.set, after.set, s.budget, within)
	s.unsure = s.unsure || !sure
	return changes
}

// WinnerOver gives the rule that decides the URLs of a compiled pattern, leaving aside those that some narrower rule takes.
func (r *Rules) WinnerOver(pattern string) *robots.Rule {
	for _, g := range globOf(pattern).rooted() {
		return subset{set: r.set}.winner(g.witness())
	}
	return nil
}

// Covers reports whether a compiled pattern matches every URL that another does.
func Covers(outer, inner string) bool {
	return !slices.ContainsFunc(globOf(inner).rooted(), func(g glob) bool { return !robots.Match(outer, g.witness()) })
}

// Overlap gives patterns that together match just the real URLs that two compiled patterns both match.
func (s *Survey) Overlap(a, b string) (patterns []string) {
	add := func(witness string) bool {
		pattern, open := strings.CutSuffix(string(globOfWitness(witness)), "*")
		if !open {
			pattern += "$"
		}
		s.budget.spend(len(patterns) * lookupSteps)
		if !unreal(witness) && !slices.ContainsFunc(patterns, func(old string) bool { return Covers(old, pattern) }) {
			patterns = append(slices.DeleteFunc(patterns, func(old string) bool { return Covers(pattern, old) }), pattern)
		}
		return true
	}
	if len(a)+len(b) > robots.MaxURLSize {
		s.unsure = true // overlaps recurses on every byte
		return nil
	}
	for _, g := range globOf(a).rooted() {
		overlaps(g, globOf(b), s.budget, nil, add)
	}
	return patterns
}
