package diff

import (
	"context"
	"strings"

	"crawlpad/robots"
)

// A Survey asks questions about the rules of one file, within one budget.
type Survey struct {
	budget *budget
	// Undecided is set once some question could not be answered.
	Undecided bool
}

// NewSurvey starts the budget for a file.
func NewSurvey(ctx context.Context, f *robots.File) *Survey {
	return &Survey{budget: newBudget(ctx, len(f.Lines))}
}

// Index indexes a policy, or gives nil once the budget is spent.
func (s *Survey) Index(p robots.Policy) *robots.Index {
	rules, ok := s.budget.compile(p)
	if s.Undecided = s.Undecided || !ok; !ok {
		return nil
	}
	return robots.NewIndex(p.Dialect, rules)
}

// An Idle line has no effect in its policy.
type Idle struct {
	Line   int
	By     int    // the line that decides in its place, or 0 for the default
	Beaten bool   // By has the opposite verdict
	Path   string // one that the line matches
}

// Idle finds the lines that can all be removed from a policy without changing a
// verdict. Lines that match no real URL are not among them.
func (s *Survey) Idle(index *robots.Index) (idle []Idle) {
	rules := index.Rules
	all := side{set: &set{dialect: index.Dialect, rules: rules, index: index}}
	gone := map[int32]bool{}
	var line int32
	c := contest{
		home:   side{all.set, func(r *robots.Rule) bool { return gone[r.Line] }},
		away:   side{all.set, func(r *robots.Rule) bool { return r.Line == line || gone[r.Line] }},
		budget: s.budget, unspelt: true,
	}
	c.twin = func(i int32) *robots.Rule { return &rules[i] }
	// Lines that never win go first: they must not count as another line's cover.
	for _, needless := range []func(*robots.Rule) bool{
		func(r *robots.Rule) bool { return !wins(all, r) },
		func(r *robots.Rule) bool {
			c.unsure = false
			_, needed := c.fully(r)
			s.Undecided = s.Undecided || c.unsure
			return !needed && !c.unsure
		},
	} {
		for i := range rules {
			if !s.budget.step() {
				s.Undecided = true
				return idle
			}
			r := &rules[i]
			if line = r.Line; r.Form != robots.Written || gone[line] || !needless(r) {
				continue
			}
			if i+1 < len(rules) && rules[i+1].Line == line && !needless(&rules[i+1]) {
				continue // its index.htm twin still acts
			}
			if path, real := Example(r.Pattern); real {
				witness := globOf(r.Pattern).rooted()[0].witness()
				by := c.away.winner(witness).Verdict()
				gone[line] = true
				idle = append(idle, Idle{Line: int(line), By: by.Line, Beaten: by.Allowed != r.Allow, Path: path})
			}
		}
	}
	return idle
}

func wins(s side, r *robots.Rule) bool {
	if strings.HasPrefix(r.Pattern, "/") && len(r.Prefix()) == len(r.Pattern) {
		return s.winner(r.Pattern+filler) == r // the usual rule needs no glob
	}
	for _, g := range globOf(r.Pattern).rooted() {
		if s.winner(g.witness()) == r {
			return true
		}
	}
	return false
}

// OrderMatters finds a path on which the first matching line of a policy and the
// longest disagree. In the change, Before is by first match and After by longest.
func (s *Survey) OrderMatters(p robots.Policy) (Change, bool) {
	p.Dialect = robots.FirstMatch
	first := side{set: newSet(p, s.budget)}
	p.Dialect = robots.RFC9309
	longest := side{set: newSet(p, s.budget)}
	c := contest{home: first, away: longest, budget: s.budget, twin: func(i int32) *robots.Rule { return &first.rules[i] }}
	for i := 0; i < len(first.rules) && !s.budget.spent; i++ {
		if path, found := c.fully(&first.rules[i]); found {
			return Change{path, first.check(path), longest.check(path)}, true
		}
	}
	s.Undecided = s.Undecided || c.unsure || s.budget.spent
	return Change{}, false
}
