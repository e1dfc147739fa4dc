package lint

import (
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Fixer applies fixes, and holds back those that would do harm. Every fix goes through one.
type Fixer struct {
	Options
	// Guard, if set, says what is at risk in a change. A fix that it objects to is held back.
	Guard func(before, after *robots.File) []fact.Fact
}

// A Plan is a file with fixes applied.
type Plan struct {
	After   *robots.File
	Applied int
	Held    []Held
}

// A Held fix is one that was wanted and not applied. Its problem's line is that in the plan's file.
type Held struct {
	Problem diag.Diagnostic
	Objection
}

// An Objection says why a change must not be made. With no reasons, it may be.
type Objection struct {
	Reasons []fact.Fact
	Guarded bool // they come from the guard, which the user can overrule
}

const (
	// maxRounds bounds FixAll. One fix can uncover another, but real files settle in three or four rounds.
	maxRounds = 20
	// Finding which fixes are at fault takes a trial, which reads the whole file, for each halving.
	// A run may make minTrials, and more until it has read maxTrialLines, which takes a few seconds.
	minTrials, maxTrialLines = 100, 1_000_000
)

// Apply gives the file after one fix, or the reason against it. It does not ask the guard.
func (x Fixer) Apply(ctx context.Context, f *robots.File, fix *diag.Fix) (*robots.File, error) {
	if ReadTemplate(f).touches(fix) {
		return nil, say.HeldTemplate
	}
	x.Guard = nil
	after, objection := x.newRound(ctx, f).try(fix)
	if len(objection.Reasons) > 0 {
		return nil, objection.Reasons[0]
	}
	return after, ctx.Err()
}

// FixAll applies the fixes of the wanted problems until none is left that can be
// applied, so that a second run changes nothing.
func (x Fixer) FixAll(ctx context.Context, f *robots.File, wanted func(diag.Diagnostic) bool) (Plan, error) {
	plan, trials := Plan{After: f}, max(minTrials, maxTrialLines/len(f.Lines))
	for range maxRounds {
		problems := Run(ctx, plan.After, x.Options).Problems
		pending := slices.DeleteFunc(problems, func(p diag.Diagnostic) bool { return p.Fix == nil || !wanted(p) })
		r := x.newRound(ctx, plan.After)
		r.trialsLeft = trials
		for len(pending) > 0 && len(r.accepted) == 0 && r.trialsLeft >= 0 {
			var batch []diag.Diagnostic
			batch, pending = nextBatch(pending)
			r.sift(batch)
		}
		if ctx.Err() != nil {
			return Plan{}, ctx.Err()
		}
		trials = r.trialsLeft
		if trials < 0 {
			return Plan{}, say.FixTooManyHeld
		}
		if len(r.accepted) == 0 {
			plan.Held = r.held
			return plan, nil
		}
		plan.After = r.after
		plan.Applied += len(r.accepted)
	}
	return Plan{}, say.FixUnsettled
}

// nextBatch takes the fixes that can be made at once: those of the worst severity,
// since mending these changes what the rest should do, and no two on one line.
func nextBatch(problems []diag.Diagnostic) (batch, rest []diag.Diagnostic) {
	touched := map[int]bool{}
	for _, p := range problems {
		lines := p.Fix.Lines()
		if p.Severity != problems[0].Severity || slices.ContainsFunc(lines, func(n int) bool { return touched[n] }) {
			rest = append(rest, p)
			continue
		}
		for _, n := range lines {
			touched[n] = true
		}
		batch = append(batch, p)
	}
	return batch, rest
}

// A round tries fixes on one version of the file, to which all their line numbers refer.
type round struct {
	Fixer
	ctx           context.Context
	before, after *robots.File
	errors        map[string]int // in before, by code; counted on first use
	accepted      []diag.Diagnostic
	held          []Held
	trialsLeft    int
}

func (x Fixer) newRound(ctx context.Context, f *robots.File) *round {
	return &round{Fixer: x, ctx: ctx, before: f}
}

// sift accepts the fixes that do no harm together with those accepted so far. It
// tries many at once and halves on failure, since a trial for each would be quadratic.
func (r *round) sift(batch []diag.Diagnostic) {
	r.trialsLeft--
	if r.trialsLeft < 0 || r.ctx.Err() != nil {
		return
	}
	var together diag.Fix
	for _, p := range slices.Concat(r.accepted, batch) {
		together.Edits = append(together.Edits, p.Fix.Edits...)
		together.ToUTF8 = together.ToUTF8 || p.Fix.ToUTF8
	}
	after, objection := r.try(&together)
	switch {
	case len(objection.Reasons) == 0:
		r.accepted, r.after = append(r.accepted, batch...), after
	case len(batch) == 1:
		r.held = append(r.held, Held{batch[0], objection})
	default:
		r.sift(batch[:len(batch)/2])
		r.sift(batch[len(batch)/2:])
	}
}

// try applies a fix, and says what speaks against the result.
func (r *round) try(fix *diag.Fix) (*robots.File, Objection) {
	refuse := func(reason fact.Fact) (*robots.File, Objection) { return nil, Objection{Reasons: []fact.Fact{reason}} }
	if r.before.Size()+addedBytes(fix) > robots.MaxFileSize {
		return refuse(say.HeldTooLarge.With(fact.Size(robots.MaxFileSize)))
	}
	after := fix.Apply(r.before)
	// Converting from UTF-16 uncovers the text's own errors, and does not make them.
	if !fix.ToUTF8 {
		if made := r.newError(after); made != nil {
			return refuse(say.HeldNewError.With(made.Code, made.Message))
		}
	}
	if r.Guard == nil {
		return after, Objection{}
	}
	return after, Objection{Reasons: r.Guard(r.before, after), Guarded: true}
}

// newError finds an error of a kind that a file has more of than the round began with.
func (r *round) newError(after *robots.File) *diag.Diagnostic {
	if r.errors == nil {
		r.errors = map[string]int{}
		for _, p := range findErrors(r.ctx, r.before, r.Options) {
			r.errors[p.Code]++
		}
	}
	counts := map[string]int{}
	for _, p := range findErrors(r.ctx, after, r.Options) {
		counts[p.Code]++
		if counts[p.Code] > r.errors[p.Code] {
			return &p
		}
	}
	return nil
}
