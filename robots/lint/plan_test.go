package lint_test

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/robotstest"
	"crawlpad/robots/say"
)

func tidying(p diag.Diagnostic) bool   { return p.Fix.Class == diag.Tidy }
func repairing(p diag.Diagnostic) bool { return p.Fix.Class != diag.Choice }

func choosing(code string) func(diag.Diagnostic) bool {
	return func(p diag.Diagnostic) bool { return p.Code == code }
}

// fixed applies fixes, and checks what every class promises: no new error, and nothing left for a second run.
func fixed(t *testing.T, f *robots.File, wanted func(diag.Diagnostic) bool) *robots.File {
	t.Helper()
	plan, err := lint.Fixer{}.FixAll(t.Context(), f, wanted)
	if err != nil {
		t.Fatalf("%.300q: %v", f, err)
	}
	if plan.Applied == 0 {
		return f
	}
	again, err := lint.Fixer{}.FixAll(t.Context(), robots.Parse(plan.After.String()), wanted)
	if err != nil || again.Applied > 0 {
		t.Fatalf("%.300q became %.300q, which a second run changes (%v)", f, plan.After, err)
	}
	had := errorCodes(t, f.Decoded())
	for _, code := range errorCodes(t, plan.After) {
		if !slices.Contains(had, code) {
			t.Fatalf("%.300q became %.300q, with a new %s", f, plan.After, code)
		}
	}
	return plan.After
}

func errorCodes(t *testing.T, f *robots.File) (codes []string) {
	for _, p := range lint.Run(t.Context(), f, lint.Options{}).Problems {
		if p.Severity == diag.Error {
			codes = append(codes, p.Code)
		}
	}
	return codes
}

func TestWhatEachClassDoes(t *testing.T) {
	const same = ""
	for _, c := range []struct{ text, tidied, repaired string }{
		{"Disallow:/a/\nDisallow: /a/b\n", "Disallow: /a/\nDisallow: /a/b\n", "Disallow: /a/\nDisallow: /a/b\n"},
		{"Dissallow: /tmp/ # why\n", same, "Disallow: /tmp/ # why\n"},
		{"Disallow: /a/ /b/\r\n", same, "Disallow: /a/\r\nDisallow: /b/\r\n"},
		{"Disallow: /*.(jpg|png)$", same, "Disallow: /*.jpg$\nDisallow: /*.png$"},
		{"Disallow: /a/\nAllow: /a/b/\n", same, same},
		{"Crawl-delay: 1\nUser-agent: x\nDisallow: /", same, same},
		{"Disallow: /a\nsome words\n", same, same},
		{"Disallow:/a\n" + strings.Repeat("#", robots.ReadLimit-len(star+"Disallow:/a\n")), same, same},
	} {
		f := robots.Parse(star + c.text)
		if got := fixed(t, f, tidying).String(); got != star+cmp.Or(c.tidied, c.text) {
			t.Errorf("%.80q is tidied to %.80q", c.text, got)
		}
		if got := fixed(t, f, repairing).String(); got != star+cmp.Or(c.repaired, c.text) {
			t.Errorf("%.80q is repaired to %.80q", c.text, got)
		}
	}
}

func TestOnlyTheHarmfulFixIsHeldBack(t *testing.T) {
	fixer := lint.Fixer{Guard: func(_, after *robots.File) []fact.Fact {
		if after.Policy(robots.Agent{}).Check("/").Allowed {
			return nil
		}
		return []fact.Fact{fact.Of("closed")}
	}}
	f := robots.Parse(star + "Disllow: /a\nDisllow: /\nDisllow: /b\nDisllow: /c #d\n")
	plan, err := fixer.FixAll(t.Context(), f, repairing)
	if want := star + "Disallow: /a\nDisllow: /\nDisallow: /b\nDisallow: /c #d\n"; err != nil || plan.After.String() != want {
		t.Fatalf("got %q, %v", plan.After, err)
	}
	if len(plan.Held) != 1 || plan.Held[0].Problem.Line != 3 || !plan.Held[0].Guarded {
		t.Errorf("held %+v", plan.Held)
	}
}

func TestAFixThatMakesAnErrorIsRefused(t *testing.T) {
	f := robots.Parse(star + "Disallow: /a\n")
	_, err := lint.Fixer{}.Apply(t.Context(), f, lint.ReplaceValue(f, 2, "a"))
	if !errors.Is(err, say.HeldNewError.Kind()) {
		t.Errorf("got %v", err)
	}
}

func TestAFloodOfHarmfulFixesIsRefused(t *testing.T) {
	fixer := lint.Fixer{Guard: func(_, _ *robots.File) []fact.Fact { return []fact.Fact{fact.Of("no")} }}
	f := robots.Parse(star + strings.Repeat("Disllow: /\n", 100) + strings.Repeat("\n", 10_000))
	if _, err := fixer.FixAll(t.Context(), f, repairing); !errors.Is(err, say.FixTooManyHeld) {
		t.Errorf("got %v", err)
	}
}

func TestCancelledFixingGivesNoPlan(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (lint.Fixer{}).FixAll(ctx, robots.Parse(star+"Disllow: /a"), repairing); err == nil {
		t.Error("there is no error")
	}
}

// checkPromises holds each class, and each code's choices, to their promises on one file. It counts the changes that it saw.
func checkPromises(t *testing.T, text string) (changes int) {
	t.Helper()
	f := robots.Parse(text)
	result := lint.Run(t.Context(), f, lint.Options{})
	if result.Undecided {
		t.Errorf("%.300q is undecided", text)
	}
	tidied, repaired := fixed(t, f, tidying), fixed(t, f, repairing)
	expectSameInEveryDialect(t, f, tidied)
	expectLinesKept(t, f, tidied)
	expectLinesKept(t, f.Decoded(), repaired.Decoded())
	tried := map[string]bool{}
	for _, p := range result.Problems {
		if p.Fix != nil && !tried[p.Code] {
			tried[p.Code] = true
			if after := fixed(t, f, choosing(p.Code)); after != f {
				changes++
			}
		}
	}
	return changes
}

// expectLinesKept checks that no statement is lost, and that every sound line and comment is still there, in order.
func expectLinesKept(t *testing.T, before, after *robots.File) {
	t.Helper()
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	faulty := map[int]bool{}
	for _, p := range lint.Run(t.Context(), before, lint.Options{}).Problems {
		faulty[p.Line] = faulty[p.Line] || p.Fix != nil && p.Severity != diag.Note
	}
	rest := squeeze(after.String())
	for n, l := range before.All() {
		kept := l.Text()
		if faulty[n] || strings.Contains(kept, "&amp;") { // another repair may uncover that fault
			kept, _, _ = strings.Cut(l.Comment(), `\n`)
		}
		var found bool
		_, rest, found = strings.Cut(rest, squeeze(kept))
		if !found {
			t.Fatalf("%.300q became %.300q, which lacks line %d", before, after, n)
		}
	}
	if countValues(after) < countValues(before) && !strings.Contains(before.String(), `\n`) { // what follows one is no value
		t.Fatalf("%.300q became %.300q, which has fewer values", before, after)
	}
}

func countValues(f *robots.File) (count int) {
	for _, l := range f.All() {
		if l.Kind > robots.Other && l.Value() != "" {
			count++
		}
	}
	return count
}

func TestEachClassKeepsItsPromiseOnRandomFiles(t *testing.T) {
	changes := 0
	for seed := range 600 {
		changes += checkPromises(t, robotstest.NewDice(seed).Faulty(12))
	}
	if changes < 600 {
		t.Errorf("only %d fixes were made, so the test proves little", changes)
	}
}

func TestEachClassKeepsItsPromiseOnRealFiles(t *testing.T) {
	for _, text := range robotstest.RealFiles(t) {
		checkPromises(t, text)
	}
}
