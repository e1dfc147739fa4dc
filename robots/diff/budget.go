package diff

import (
	"context"

	"crawlpad/robots"
)

// A budget ends a search that patterns with many stars would make endless. It counts
// steps and never reads a clock, so a busy machine gives the same answer as an idle one.
type budget struct {
	ctx       context.Context
	steps     int // that are left
	rules     int // that may still be compiled
	lookups   int // made so far
	nextCheck int // the steps left at which ctx is next looked at
	spent     bool
}

// A step is about as much work as comparing a few bytes of two patterns. The allowance keeps
// the worst file to about two seconds, and grows with the file, as an honest search does.
const (
	baseSteps, stepsPerLine = 400_000_000, 2_000
	// Thousands of names that each share one vast group would otherwise take memory as their product.
	baseRules, rulesPerLine = 1_000_000, 20
	// stepsPerCheck is how long a cancelled search may run on.
	stepsPerCheck = 4096
	// Each move in overlapping two patterns takes overlapSteps.
	overlapSteps = 4
	// A lookup takes lookupSteps even if it meets no rule.
	lookupSteps = 16
	// Counting the rules that a lookup meets is as slow as a quick lookup, so one in lookupSample stands for the rest.
	lookupSample = 13
)

func newBudget(ctx context.Context, lines int) *budget {
	steps := baseSteps + stepsPerLine*lines
	return &budget{ctx: ctx, steps: steps, rules: baseRules + rulesPerLine*lines, nextCheck: steps, spent: ctx.Err() != nil}
}

// spend takes steps from the budget, and reports whether the search may go on.
func (b *budget) spend(steps int) bool {
	b.steps -= steps
	if b.steps <= b.nextCheck && !b.spent {
		b.nextCheck = max(b.steps-stepsPerCheck, 0)
		b.spent = b.steps <= 0 || b.ctx.Err() != nil
	}
	return !b.spent
}

// spendOnLookup pays for finding the rule that decides a path.
func (b *budget) spendOnLookup(index *robots.Index, path string, pieces int) {
	b.lookups++
	steps := lookupSteps + len(path)/4
	if b.lookups%lookupSample == 0 {
		steps += lookupSample * index.Candidates(path) * (2*pieces + len(path)/16)
	}
	b.spend(steps)
}

// compile gives a policy's rules, or false once the budget is spent.
func (b *budget) compile(p robots.Policy) ([]robots.Rule, bool) {
	b.spent = b.spent || b.rules < 0
	if b.spent {
		return nil, false
	}
	rules := p.Rules()
	b.rules -= len(rules)
	return rules, true
}
