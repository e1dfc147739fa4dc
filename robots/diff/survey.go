package diff

import (
	"context"
	"iter"
	"slices"
	"strings"

	"crawlpad/robots"
)

// A Survey asks questions about the rules of one file, within one budget.
type Survey struct {
	budget *budget
	unsure bool
}

// NewSurvey starts the budget for a file.
func NewSurvey(ctx context.Context, f *robots.File) *Survey {
	return &Survey{budget: newBudget(ctx, len(f.Lines))}
}

// Undecided reports whether some question went unanswered, because the budget ran out or the survey was cancelled.
func (s *Survey) Undecided() bool { return s.unsure || s.budget.spent || s.budget.ctx.Err() != nil }

// Rules are the rules of one policy, ready to be asked about.
type Rules struct {
	survey *Survey
	set    *set
}

// Rules compiles a policy. It gives nil once the budget is spent.
func (s *Survey) Rules(p robots.Policy) *Rules {
	compiled := newSet(p, s.budget)
	if s.budget.spent {
		return nil
	}
	return &Rules{survey: s, set: compiled}
}

// Index gives the index of the rules.
func (r *Rules) Index() *robots.Index { return r.set.indexed() }

// List gives the rules in file order.
func (r *Rules) List() []robots.Rule { return r.set.rules }

// BlockedFolders yields the Disallow rules that each close one folder, begin with start, and are longer than length.
func (r *Rules) BlockedFolders(start string, length int) iter.Seq[*robots.Rule] {
	return func(yield func(*robots.Rule) bool) {
		for i := range r.set.meeting(start, false) {
			if !r.set.budget.spend(1) {
				return
			}
			rule := &r.set.rules[i]
			folder := rule.Prefix()
			isFolder := strings.TrimRight(rule.Pattern, "*") == folder && strings.HasSuffix(folder, "/")
			if isFolder && len(rule.Pattern) > length && strings.HasPrefix(folder, start) && !yield(rule) {
				return
			}
		}
	}
}

// onLine gives the rules that line n makes: one, none, or two for an Allow with an index.htm twin.
func (r *Rules) onLine(n int) []robots.Rule {
	rules := r.set.rules
	start, _ := slices.BinarySearchFunc(rules, n, func(rule robots.Rule, n int) int { return int(rule.Line) - n })
	end := start
	for end < len(rules) && int(rules[end].Line) == n {
		end++
	}
	return rules[start:end]
}

// Wins reports whether line n is the deciding rule for some URL. In doubt it is.
func (r *Rules) Wins(n int) bool {
	rules := r.onLine(n)
	for i := range rules {
		for _, witness := range witnessesOf(&rules[i]) {
			if r.set.budget.spent || (side{set: r.set}).winner(witness) == &rules[i] {
				return true
			}
		}
	}
	return false
}

func witnessesOf(r *robots.Rule) (witnesses []string) {
	if strings.HasPrefix(r.Pattern, "/") && len(r.Prefix()) == len(r.Pattern) {
		return []string{r.Pattern + filler} // the usual rule needs no glob
	}
	for _, g := range globOf(r.Pattern).rooted() {
		witnesses = append(witnesses, g.witness())
	}
	return witnesses
}

// Needed reports whether taking line n out would flip some verdict, once the
// lines that are gone have been taken out. In doubt it would.
func (r *Rules) Needed(n int, gone map[int]bool) bool {
	c := contest{
		home:    side{r.set, func(rule *robots.Rule) bool { return gone[int(rule.Line)] }},
		away:    side{r.set, func(rule *robots.Rule) bool { return int(rule.Line) == n || gone[int(rule.Line)] }},
		twin:    func(i int32) *robots.Rule { return &r.set.rules[i] },
		budget:  r.set.budget,
		unspelt: true,
	}
	rules := r.onLine(n)
	for i := range rules {
		_, needed := c.fully(&rules[i])
		r.survey.unsure = r.survey.unsure || c.unsure
		if needed || c.unsure {
			return true
		}
	}
	return false
}

// Without gives the verdict that all the URLs of line n have in common once that line, and those that are gone, are taken out.
func (r *Rules) Without(n int, gone map[int]bool) robots.Verdict {
	rest := side{r.set, func(rule *robots.Rule) bool { return int(rule.Line) == n || gone[int(rule.Line)] }}
	for _, rule := range r.onLine(n) {
		for _, witness := range witnessesOf(&rule) {
			return rest.winner(witness).Verdict()
		}
	}
	return robots.Verdict{Allowed: true}
}

// OrderMatters finds a path on which the first matching line of a policy and the
// longest disagree. In the change, Before is by first match and After by longest.
func (s *Survey) OrderMatters(byFirst, byLongest *Rules) (Change, bool) {
	first, longest := side{set: byFirst.set}, side{set: byLongest.set}
	c := contest{home: first, away: longest, budget: s.budget, twin: func(i int32) *robots.Rule { return &first.rules[i] }}
	for i := 0; i < len(first.rules) && !s.budget.spent; i++ {
		path, found := c.fully(&first.rules[i])
		if found {
			return Change{path, first.check(path), longest.check(path)}, true
		}
	}
	s.unsure = s.unsure || c.unsure
	return Change{}, false
}
