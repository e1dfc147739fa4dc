package lesson

// Goals try a few URLs for a few crawlers. This file proves that an answer is right for all the rest.
// An answer may do what any right answer does, and anything in between, but no more.

import (
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// findFault gives the first thing that is wrong with an attempt that meets the goals. Its fact is empty if nothing is.
func (l *Lesson) findFault(ctx context.Context, a Attempt) Mark {
	var right []Attempt
	for _, answer := range append([]string{l.Solution}, l.Also...) {
		right = append(right, l.attempt(answer))
	}
	stated := len(right)
	right = append(right, l.withoutExtras(ctx)...)
	if fault := l.verdictFault(ctx, a.File, right, stated); !fault.Fact.IsZero() {
		return fault
	}
	for _, find := range []func(context.Context, Attempt, []Attempt) fact.Fact{l.directiveFault, errorFault, l.pageFault} {
		if fault := find(ctx, a, right); !fault.IsZero() {
			return Mark{Fact: fault}
		}
	}
	return Mark{}
}

// An excess is a crawler for which an attempt allows, or blocks, something that a right answer does not.
type excess struct {
	crawler string
	allowed bool
}

// verdictFault finds a URL that a file blocks, or allows, beyond every right answer. The first few of those are the lesson's own.
func (l *Lesson) verdictFault(ctx context.Context, f *robots.File, right []Attempt, stated int) Mark {
	files := []*robots.File{f}
	for _, answer := range right {
		files = append(files, answer.File)
	}
	everyone, exact := crawler.Everyone(files...), crawler.IdentifyAll(l.Exact)
	examples := make([]map[excess][]string, len(right))
	for i, answer := range right {
		result := diff.Compare(ctx, answer.File, f, everyone...)
		if result.Undecided {
			return Mark{Fact: say.GoalUndecided}
		}
		examples[i] = excesses(result)
	}
	for _, c := range slices.Concat(crawler.Majors(), everyone) { // a major crawler makes the best example
		judges := len(right)
		if slices.ContainsFunc(exact, c.Is) {
			judges = stated
		}
		for _, allowed := range []bool{false, true} {
			if url := beyondAll(c, allowed, right[:judges], examples); url != "" {
				return exposed(c, url, allowed)
			}
		}
	}
	return Mark{}
}

func excesses(result diff.Result) map[excess][]string {
	urls := map[excess][]string{}
	for _, class := range result.Classes {
		for _, c := range class.Crawlers {
			for _, change := range class.Changes {
				e := excess{c.Name(), change.After.Allowed}
				urls[e] = append(urls[e], change.Path)
			}
		}
	}
	return urls
}

// beyondAll gives a URL that shows an excess over every answer, or "" if there is an answer that it stays within.
// It prefers one on which all the answers agree.
func beyondAll(c crawler.Crawler, allowed bool, right []Attempt, examples []map[excess][]string) string {
	var urls []string
	for i := range right {
		found := examples[i][excess{c.Name(), allowed}]
		if len(found) == 0 {
			return ""
		}
		urls = append(urls, found...)
	}
	isWrongForAll := func(url string) bool {
		return !slices.ContainsFunc(right, func(a Attempt) bool { return a.File.Policy(c.Agent).Check(url).Allowed == allowed })
	}
	return urls[max(slices.IndexFunc(urls, isWrongForAll), 0)]
}

func exposed(c crawler.Crawler, url string, allowed bool) Mark {
	who := fact.Of(c.Name())
	if c.Token == "" {
		who = say.GoalAnyOther
	}
	if allowed {
		return Mark{Fact: say.GoalTooNarrow.With(who, robots.Readable(url)), Agent: c.Name(), URL: url}
	}
	return Mark{Fact: say.GoalTooWide.With(who, robots.Readable(url)), Agent: c.Name(), URL: url}
}

// directiveFault finds a directive, such as Crawl-delay, that the attempt has removed or added and no right answer has.
func (l *Lesson) directiveFault(_ context.Context, a Attempt, right []Attempt) fact.Fact {
	start := robots.Parse(l.Start)
	type change struct {
		directive, value string
		added            bool
	}
	changesIn := func(f *robots.File) (changes []change) {
		for _, c := range diff.Directives(start, f) {
			if c.Before.Line != 0 {
				changes = append(changes, change{c.Directive, c.Before.Text, false})
			}
			if c.After.Line != 0 {
				changes = append(changes, change{c.Directive, c.After.Text, true})
			}
		}
		return changes
	}
	var fair []change
	for _, answer := range right {
		fair = append(fair, changesIn(answer.File)...)
	}
	for _, c := range changesIn(a.File) {
		switch {
		case slices.Contains(fair, c):
		case c.added:
			return say.GoalDirectiveAdded.With(c.directive + ": " + c.value)
		default:
			return say.GoalDirectiveLost.With(c.directive + ": " + c.value)
		}
	}
	return fact.None
}

// errorFault finds an error in the file that no right answer has as often.
func errorFault(ctx context.Context, a Attempt, right []Attempt) fact.Fact {
	errorsIn := func(f *robots.File) []diag.Diagnostic {
		return slices.DeleteFunc(lint.Run(ctx, f, lint.Options{}).Problems, func(p diag.Diagnostic) bool { return p.Severity != diag.Error })
	}
	found := errorsIn(a.File)
	for _, answer := range right {
		if len(found) > 0 {
			found = beyond(found, errorsIn(answer.File))
		}
	}
	if len(found) == 0 {
		return fact.None
	}
	return say.GoalError.With(found[0].Line, found[0].Message)
}

// beyond gives the problems that are left when each known one has excused one with its code.
func beyond(problems, known []diag.Diagnostic) []diag.Diagnostic {
	for _, k := range known {
		if at := slices.IndexFunc(problems, func(p diag.Diagnostic) bool { return p.Code == k.Code }); at >= 0 {
			problems = slices.Delete(problems, at, at+1)
		}
	}
	return problems
}
