package model

import (
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
)

// A FixFilter says which fixes are wanted.
type FixFilter struct {
	Tidy    bool
	Repairs bool     // and tidying with them
	Codes   []string // the problems whose fixes are wanted, whatever their class
	Ignored []string // the problems whose fixes are never wanted
	Force   bool     // even those that close the home page or break a pin
}

func (filter FixFilter) wants(p diag.Diagnostic) bool {
	byClass := p.Fix.Class == diag.Tidy && filter.Tidy || p.Fix.Class != diag.Choice && filter.Repairs
	return (byClass || slices.Contains(filter.Codes, p.Code)) && !slices.Contains(filter.Ignored, p.Code)
}

// PlanFixes works out a file with the wanted fixes applied. It holds back each fix that
// Save would refuse, so that the others can still be made.
func PlanFixes(ctx context.Context, f *robots.File, place lint.Options, pins Pins, filter FixFilter) (lint.Plan, error) {
	fixer := lint.Fixer{Options: place}
	if !filter.Force {
		fixer.Guard = func(before, after *robots.File) []fact.Fact { return FindRisks(before, after, pins).Facts() }
	}
	return fixer.FixAll(ctx, f, filter.wants)
}
