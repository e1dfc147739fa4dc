package lesson

import (
	"context"
	"slices"

	"crawlpad/model/merge"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
)

// maxExtras bounds the work for a lesson whose solution rewrites a long file.
const maxExtras = 8

// withoutExtras gives the solution with those of its changes taken back that no goal asks for, one by one
// and all together. A learner who leaves such a line as it was has done nothing wrong.
func (l *Lesson) withoutExtras(ctx context.Context) (right []Attempt) {
	if l.EditsPage() {
		return nil
	}
	start, solution := robots.Parse(l.Start), robots.Parse(l.Solution)
	isFair := func(undo ...robots.Edit) bool {
		f := solution.Apply(undo...)
		return Passed(l.markGoals(ctx, l.attempt(f.String()))) && onlyGoesBack(ctx, start, solution, f)
	}
	var together []robots.Edit
	for _, undo := range undoings(start, solution) {
		if len(right) < maxExtras && isFair(undo) {
			right = append(right, l.attempt(solution.Apply(undo).String()))
			if isFair(append(slices.Clone(together), undo)...) {
				together = append(together, undo)
			}
		}
	}
	if len(together) > 1 {
		right = append(right, l.attempt(solution.Apply(together...).String()))
	}
	return right
}

// onlyGoesBack reports whether a file gives the start's verdict wherever it is found to differ from the solution.
func onlyGoesBack(ctx context.Context, start, solution, f *robots.File) bool {
	for _, class := range diff.Compare(ctx, solution, f).Classes {
		for _, before := range crawler.Policies(start, class.Crawlers) {
			isNew := func(c diff.Change) bool { return before.Check(c.Path).Allowed != c.After.Allowed }
			if slices.ContainsFunc(class.Changes, isNew) {
				return false
			}
		}
	}
	return true
}

// undoings gives an edit of the solution for each rule that it has removed from the start, and for each that it has added.
func undoings(start, solution *robots.File) (edits []robots.Edit) {
	given, solved := statements(start), statements(solution)
	follow := merge.Follow(given, solved)
	for n, line := range start.All() {
		if line.Kind != robots.Blank && line.Kind != robots.UserAgent && !slices.Contains(solved, given[n-1]) {
			edits = append(edits, robots.Insert(min(follow(n-1)+1, solution.End()), line.Text()))
		}
	}
	for n, line := range solution.All() {
		if line.Kind.IsRule() && !slices.Contains(given, solved[n-1]) {
			edits = append(edits, robots.Rewrite(n))
		}
	}
	return edits
}

func statements(f *robots.File) (lines []string) {
	for _, line := range f.All() {
		lines = append(lines, line.Text())
	}
	return lines
}
