package amend

// This file works out which rules one crawler needs.

import (
	"cmp"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diff"
)

// An addition is a rule to be added.
type addition struct {
	Rule
	// above is the first opposite rule that it must come before for a first-match crawler, or 0.
	above int
}

// needs lists what a policy lacks to meet the goal: rules to add, and opposite rules to switch off.
func (d *draft) needs(policy robots.Policy) (add []addition, off []int) {
	rules := d.survey.Rules(policy)
	if rules == nil {
		return nil, nil
	}
	for _, written := range d.Patterns {
		wanted := robots.NewRule(policy.Dialect, d.Allow, written)
		present := slices.ContainsFunc(rules.List(), func(r robots.Rule) bool {
			return r.Form == robots.Written && r.Allow == wanted.Allow && r.Pattern == wanted.Pattern
		})
		// A crawler that skips the * group is allowed anyway, but a group of its own puts that in writing.
		unmet := rules.WinnerOver(wanted.Pattern).Verdict().Allowed != d.Allow || policy.Basis == robots.StarSkipped
		first := 0
		for _, rival := range rules.List() {
			parts := d.contested(policy.Dialect, &rival, &wanted)
			if len(parts) == 0 {
				continue
			}
			n := int(rival.Line)
			if rival.Form != robots.Empty { // it matches only for Yandex, which ignores the order
				first = cmp.Or(first, n)
			}
			parts = slices.DeleteFunc(parts, func(part string) bool { return rules.WinnerOver(part).Verdict().Allowed == d.Allow })
			unmet = unmet || len(parts) > 0
			switch {
			case len(parts) == 0:
			case rival.Form != robots.Twin && diff.Covers(wanted.Pattern, rival.Pattern) && !d.reserved[n]:
				off = append(off, n)
			case present && rules.WinnerOver(parts[0]).Verdict().Line == n:
				add = append(add, d.outrank(policy.Dialect, &rival, parts)...)
			}
		}
		if unmet && !present {
			add = append(add, addition{Rule{d.Allow, written}, first})
		}
	}
	return add, off
}

// contested gives the patterns of the URLs on which a rule stands against the wanted one.
func (d *draft) contested(dialect robots.Dialect, rival, wanted *robots.Rule) []string {
	switch {
	case rival.Allow == wanted.Allow || rival.Pattern == "":
		return nil
	case wanted.Allow && diff.Covers(rival.Pattern, wanted.Pattern):
		return []string{wanted.Pattern}
	case wanted.Allow:
		return nil
	}
	return slices.DeleteFunc(d.survey.Overlap(rival.Pattern, wanted.Pattern), func(part string) bool {
		return slices.ContainsFunc(d.Except, func(except string) bool { return diff.Covers(robots.NewRule(dialect, true, except).Pattern, part) })
	})
}

// outrank gives rules that beat a rival on some parts of what it matches, and leave it the rest.
func (d *draft) outrank(dialect robots.Dialect, rival *robots.Rule, parts []string) (add []addition) {
	line := int(rival.Line)
	for _, part := range parts {
		if dialect != robots.FirstMatch {
			part = Lengthen(part, lengthToBeat(rival, d.Allow))
		}
		// The new rule may be longer than the Allow for an exception, and must not take URLs from it.
		for _, except := range d.Except {
			for _, inside := range d.survey.Overlap(part, robots.NewRule(dialect, true, except).Pattern) {
				add = append(add, addition{Rule{true, Lengthen(inside, len(part))}, line})
			}
		}
		add = append(add, addition{Rule{d.Allow, part}, line})
	}
	return add
}

func lengthToBeat(rival *robots.Rule, allow bool) int {
	if allow {
		return len(rival.Pattern) // an Allow wins a tie
	}
	return len(rival.Pattern) + 1
}

// Lengthen brings a pattern up to a length by repeating a star that it has or implies,
// so that it matches nothing more. One that is exact has none, and stays.
func Lengthen(pattern string, length int) string {
	stars := strings.Repeat("*", max(length-len(pattern), 0))
	if strings.HasSuffix(pattern, "$") {
		return strings.Replace(pattern, "*", "*"+stars, 1)
	}
	return pattern + stars
}
