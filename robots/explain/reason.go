package explain

// This file puts an answer into words. It needs no second look at the file, so it can follow every key.

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// Reason completes a sentence that begins with the verdict, such as "by line 2".
func (a Answer) Reason() fact.Fact {
	switch basis := a.Policy.Basis; {
	case basis == robots.FileIgnored:
		return say.ReasonIgnores
	case basis == robots.TooLarge:
		return say.ReasonTooLarge
	case basis == robots.Unavailable:
		return say.ReasonOutage
	case !a.hasRules():
		return say.ReasonNoGroup
	case len(a.Matches) == 0:
		return say.ReasonNoRule
	case a.Verdict.Line == 0:
		return say.ReasonItself
	}
	return say.ReasonLine.With(a.Verdict.Line)
}

// Contenders lists the rules that had a say, the winner first. Google lets an empty rule match every URL, but it never beats another.
func (a Answer) Contenders() []robots.Rule {
	if a.Verdict.Line == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(a.Matches), func(r robots.Rule) bool { return r.Pattern == "" })
}

// Rival gives the best of the rules that match and say the opposite of the verdict, if there is one.
func (a Answer) Rival() (robots.Rule, bool) {
	for _, r := range a.Contenders() {
		if r.Allow != a.Verdict.Allowed {
			return r, true
		}
	}
	return robots.Rule{}, false
}

// Because says in one sentence how the rules lead to the verdict. It is empty if no group applies, which Choice explains.
func (a Answer) Because() fact.Fact {
	switch {
	case !a.hasRules():
		return fact.None
	case len(a.Matches) == 0:
		return say.BecauseNoRule
	case a.Verdict.Line == 0:
		return say.BecauseItself
	}
	winner, count := a.Matches[0], len(a.Contenders())
	rival, isContested := a.Rival()
	switch {
	case winner.Form == robots.Empty && isContested:
		return say.BecauseEmptyOpens
	case winner.Form == robots.Empty:
		return say.BecauseEmpty
	case winner.Form == robots.Twin:
		return say.BecauseTwin
	case count == 1:
		return describeMatch(robots.Readable(winner.Pattern))
	case !isContested:
		return say.BecauseAgree.With(countOfRules(count))
	case a.Policy.Dialect == robots.FirstMatch:
		return say.BecauseFirst.With(countOfRules(count))
	case rival.Length == winner.Length:
		return say.BecauseTie
	case count == 2:
		return say.BecauseLonger
	}
	return say.BecauseLongest.With(count)
}

func countOfRules(count int) fact.Fact {
	if count == 2 {
		return say.TwoRules
	}
	return say.SomeRules.With(count)
}

// Choice says which group the crawler obeys, and why.
func (a Answer) Choice() fact.Fact {
	name, p := a.Crawler.Name(), a.Policy
	switch {
	case p.Basis == robots.FileIgnored:
		return say.GroupIgnores.With(name)
	case p.Basis == robots.TooLarge:
		return say.GroupTooLarge.With(fact.Size(robots.ReadLimit))
	case p.Basis == robots.Unavailable:
		return say.GroupOutage
	case p.Basis == robots.StarSkipped:
		return say.GroupSkipsStar.With(name)
	case p.Basis == robots.NoGroup && a.Crawler.Token == "":
		return say.GroupNoStar
	case p.Basis == robots.NoGroup:
		return say.GroupNone.With(name)
	case p.Basis == robots.Star && a.Crawler.Token == "":
		return say.GroupUnnamed
	case p.Basis == robots.Star:
		return say.GroupStar.With(name)
	case !strings.HasPrefix(p.Token, a.Crawler.Token):
		return say.GroupFallback.With(name, p.Token, p.Line)
	}
	return say.GroupNamed.With(name, p.Line)
}
