package lint

import (
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/diff"
)

// maxRounds bounds FixAll. One fix can uncover another, but real files settle in three or four.
const maxRounds = 20

// FixAll applies the problems' fixes until none is left, and lists the problems
// that it mended. With onlySafe it skips every fix that changes, or may change,
// a verdict for some crawler.
func FixAll(ctx context.Context, f *robots.File, options Options, onlySafe bool) (fixed *robots.File, mended []Problem) {
	seen := map[string]bool{f.String(): true}
	for range maxRounds {
		problems := slices.DeleteFunc(Run(ctx, f, options).Problems, func(p Problem) bool { return p.Fix == nil })
		if onlySafe {
			problems = keepSafe(ctx, f, nil, problems)
		} else {
			problems = firstStage(problems)
		}
		problems = disjoint(problems)
		next := applyAll(f, problems)
		if text := next.String(); seen[text] {
			break
		} else {
			seen[text] = true
		}
		f, mended = next, append(mended, problems...)
	}
	return f, mended
}

// firstStage keeps the fixes of the worst severity, since mending those changes what the rest should do.
func firstStage(problems []Problem) []Problem {
	for i, p := range problems {
		if p.Severity != problems[0].Severity {
			return problems[:i]
		}
	}
	return problems
}

// disjoint leaves, for a later round, each fix that touches a line which an earlier one does.
func disjoint(problems []Problem) (kept []Problem) {
	touched := map[int]bool{}
	for _, p := range problems {
		if slices.ContainsFunc(p.Fix.Edits, func(e robots.Edit) bool { return touched[e.Line] }) {
			continue
		}
		for _, e := range p.Fix.Edits {
			touched[e.Line] = true
		}
		kept = append(kept, p)
	}
	return kept
}

func applyAll(f *robots.File, problems []Problem) *robots.File {
	var all Fix
	for _, p := range problems {
		all.Edits = append(all.Edits, p.Fix.Edits...)
		all.ToUTF8 = all.ToUTF8 || p.Fix.ToUTF8
	}
	return all.Apply(f)
}

// keepSafe adds to safe those candidates that change no verdict together with it.
// It tries many at once, since a comparison for each would be quadratic.
func keepSafe(ctx context.Context, f *robots.File, safe, candidates []Problem) []Problem {
	// Try the fixes of one code together: they tend to be all safe or all not.
	for len(candidates) > 0 {
		n := 1
		for n < len(candidates) && candidates[n].Code == candidates[0].Code {
			n++
		}
		safe, candidates = sift(ctx, f, safe, candidates[:n]), candidates[n:]
	}
	return safe
}

func sift(ctx context.Context, f *robots.File, safe, candidates []Problem) []Problem {
	if len(candidates) == 0 {
		return safe
	}
	trial := disjoint(slices.Concat(safe, candidates))
	after := applyAll(f, trial)
	result := diff.Compare(ctx, f, after)
	switch {
	case result.Same():
		return trial
	case len(candidates) == 1 || len(result.Classes) == 0:
		return safe
	}
	if rest := withoutBlamed(after, result, candidates); len(rest) < len(candidates) {
		return sift(ctx, f, safe, rest)
	}
	half := len(candidates) / 2
	return sift(ctx, f, sift(ctx, f, safe, candidates[:half]), candidates[half:])
}

// withoutBlamed drops the fixes that took away or wrote a line which decides a flipped path.
func withoutBlamed(after *robots.File, result diff.Result, candidates []Problem) []Problem {
	oldLines, newLines := map[int]bool{}, map[string]bool{}
	for _, class := range result.Classes {
		for _, c := range class.Changes {
			oldLines[c.Before.Line] = true
			if c.After.Line != 0 {
				newLines[after.Line(c.After.Line).Text()] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(p Problem) bool {
		return slices.ContainsFunc(p.Fix.Edits, func(e robots.Edit) bool {
			return e.Drop > 0 && oldLines[e.Line] || slices.ContainsFunc(e.Add, func(line string) bool { return newLines[line] })
		})
	})
}
