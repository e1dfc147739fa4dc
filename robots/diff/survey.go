package diff

import (
	"context"
	"iter"
	"path"
	"sort"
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
	survey    *Survey
	set       *set
	strengths []strength // by rule, filled in on demand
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

// BlockedFolders yields the Disallow rules that each close one folder, with or without its final slash, begin with start, and are longer than length.
func (r *Rules) BlockedFolders(start string, length int) iter.Seq[*robots.Rule] {
	return func(yield func(*robots.Rule) bool) {
		for i := range r.set.meeting(start, false) {
			affordable := r.set.budget.spend(1)
			if !affordable {
				return
			}
			rule := &r.set.rules[i]
			folder := rule.Prefix()
			isFolder := strings.TrimRight(rule.Pattern, "*") == folder && !strings.ContainsAny(path.Base(folder), ".?=")
			if isFolder && len(rule.Pattern) > length && strings.HasPrefix(folder, start) && !yield(rule) {
				return
			}
		}
	}
}

// onLine gives the range of the rules that line n makes: one, none, or two for an Allow with an index.htm twin.
func (r *Rules) onLine(n int) (start, end int) {
	rules := r.set.rules
	start = sort.Search(len(rules), func(i int) bool { return int(rules[i].Line) >= n })
	end = start
	for end < len(rules) && int(rules[end].Line) == n {
		end++
	}
	return start, end
}

// A strength is how a rule fares on its own witnesses. That one lookup settles nearly every rule.
type strength uint8

const (
	unknown strength = iota
	loses            // it wins nowhere
	wins             // but the rule under it gives the same verdict
	decides          // without it, the verdict on its witness would flip
)

func (r *Rules) strength(i int) strength {
	if r.strengths == nil {
		r.strengths = make([]strength, len(r.set.rules))
	}
	if r.strengths[i] != unknown {
		return r.strengths[i]
	}
	rule, found := &r.set.rules[i], loses
	others := subset{r.set, func(other *robots.Rule) bool { return other.Line == rule.Line }}
	for _, witness := range witnessesOf(rule) {
		switch rival := others.winner(witness); {
		case rival != nil && rival.Rank > rule.Rank:
		case rival.Verdict().Allowed != rule.Allow && !unreal(witness):
			found = decides
		default:
			found = max(found, wins)
		}
	}
	r.strengths[i] = found
	return found
}

// lineStrength gives the best strength among the rules of line n. Once the budget is spent, every line decides.
func (r *Rules) lineStrength(n int) strength {
	if r.set.budget.spent {
		return decides
	}
	best := loses
	for i, end := r.onLine(n); i < end; i++ {
		best = max(best, r.strength(i))
	}
	return best
}

// Wins reports whether line n is the deciding rule for some URL. In doubt it is.
func (r *Rules) Wins(n int) bool { return r.lineStrength(n) != loses }

func witnessesOf(r *robots.Rule) (witnesses []string) {
	if strings.HasPrefix(r.Pattern, "/") && len(r.Prefix()) == len(r.Pattern) {
		return []string{r.Pattern + filler} // the usual rule needs no glob
	}
	for _, g := range globOf(r.Pattern).rooted() {
		witnesses = append(witnesses, g.witness())
	}
	return witnesses
}

// rest gives the rules that are left once line n, and the lines that are gone, are taken out.
func (r *Rules) rest(n int, gone map[int]bool) subset {
	return subset{r.set, func(rule *robots.Rule) bool { return int(rule.Line) == n || gone[int(rule.Line)] }}
}

// Needed reports whether taking line n out would flip some verdict, once the
// lines that are gone have been taken out. In doubt it would.
func (r *Rules) Needed(n int, gone map[int]bool) bool {
	if quick := r.lineStrength(n); len(gone) == 0 && quick != wins {
		return quick == decides
	}
	c := flipSearch{
		own:          subset{r.set, func(rule *robots.Rule) bool { return gone[int(rule.Line)] }},
		other:        r.rest(n, gone),
		twin:         func(i int32) *robots.Rule { return &r.set.rules[i] },
		budget:       r.set.budget,
		skipExamples: true,
	}
	for i, end := r.onLine(n); i < end; i++ {
		_, needed := c.fully(&r.set.rules[i])
		r.survey.unsure = r.survey.unsure || c.unsure
		if needed || c.unsure {
			return true
		}
	}
	return false
}

// Without gives the verdict that all the URLs of line n have in common once that line, and those that are gone, are taken out.
func (r *Rules) Without(n int, gone map[int]bool) robots.Verdict {
	if i, end := r.onLine(n); i < end {
		if witnesses := witnessesOf(&r.set.rules[i]); len(witnesses) > 0 {
			return r.rest(n, gone).winner(witnesses[0]).Verdict()
		}
	}
	return robots.Verdict{Allowed: true}
}

// OrderMatters finds a path on which the first matching line of a policy and the
// longest disagree. In the change, Before is by first match and After by longest.
func (s *Survey) OrderMatters(byFirst, byLongest *Rules) (Change, bool) {
	first, longest := subset{set: byFirst.set}, subset{set: byLongest.set}
	c := flipSearch{own: first, other: longest, budget: s.budget, twin: func(i int32) *robots.Rule { return &first.rules[i] }}
	for i := 0; i < len(first.rules) && !s.budget.spent; i++ {
		path, found := c.fully(&first.rules[i])
		if found {
			return Change{path, first.check(path), longest.check(path)}, true
		}
	}
	s.unsure = s.unsure || c.unsure
	return Change{}, false
}
