// Package explain says why a crawler may or may not fetch a URL, and what would
// change that. Every "what if" edits the file and asks the real matcher again.
package explain

import (
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Question is an agent and a URL as a user gave them.
type Question struct {
	Agent, URL string
	Dialect    string // a dialect's name, or "" for the crawler's own
	Raw        bool   // take the path as Google's library does, with no clean-up
	Site       string // the origin that the file was fetched from, if it was
}

// Crawler gives the crawler that the question means.
func (q Question) Crawler() crawler.Crawler { return crawler.Identify(q.Agent).InNamed(q.Dialect) }

// Path gives the path that is matched.
func (q Question) Path() string {
	if q.Raw {
		return robots.RawPath(q.URL)
	}
	return robots.CleanPath(q.URL)
}

// Validate refuses a URL past the limit.
func (q Question) Validate() error { return crawler.CheckURLSize(q.URL) }

// GovernedBy gives the address of the robots.txt for the URL if that is not the fetched one, or "".
func (q Question) GovernedBy() string {
	if q.Site == "" {
		return ""
	}
	if site, _ := robots.SplitURL(q.URL); site == "" || site == q.Site {
		return ""
	}
	if origin := robots.Origin(q.URL, q.Site); origin != q.Site {
		return origin + "/robots.txt"
	}
	return ""
}

// An Answer is the verdict and the rules behind it. It takes one pass, so it can follow every key.
type Answer struct {
	Question Question
	Crawler  crawler.Crawler
	Path     string
	Policy   robots.Policy
	Matches  []robots.Rule // the winner first
	Verdict  robots.Verdict
}

// Ask answers a question about a file.
func Ask(f *robots.File, q Question) Answer {
	a := Answer{Question: q, Crawler: q.Crawler(), Path: q.Path()}
	a.Policy = f.Policy(a.Crawler.Agent)
	a.Matches = a.Policy.Matches(a.Path)
	a.Verdict = a.Policy.Decide(a.Path, a.Matches)
	return a
}

// Reason completes a sentence that begins with the verdict.
func (a Answer) Reason() fact.Fact {
	switch a.Policy.Basis {
	case robots.FileIgnored:
		return say.ReasonIgnores.With(a.Crawler.Name())
	case robots.TooLarge:
		return say.ReasonTooLarge
	case robots.Unavailable:
		return say.ReasonOutage
	case robots.NoGroup, robots.StarSkipped:
		return say.ReasonNoGroup
	case robots.Named, robots.Star:
	}
	line := a.Verdict.Line
	switch {
	case len(a.Matches) == 0:
		return say.ReasonNoRule
	case line == 0:
		return say.ReasonItself
	case a.Matches[0].Form == robots.Empty:
		return say.ReasonEmpty.With(line)
	case a.Matches[0].Form == robots.Twin:
		return say.ReasonTwin.With(line)
	case len(a.Matches) == 1:
		return say.ReasonOnly.With(line)
	case a.Policy.Dialect == robots.FirstMatch:
		return say.ReasonFirst.With(line)
	}
	for _, r := range a.Matches[1:] {
		if r.Length == a.Matches[0].Length && r.Allow != a.Verdict.Allowed {
			return say.ReasonTie.With(line)
		}
	}
	return say.ReasonLongest.With(line)
}

// Lost says why match i, which is not the first, did not decide.
func (a Answer) Lost(i int) fact.Fact {
	winner, r := a.Matches[0], a.Matches[i]
	switch {
	case a.Policy.Dialect == robots.FirstMatch:
		return say.LostLater
	case r.Length < winner.Length:
		return say.LostShorter
	case r.Allow != winner.Allow:
		return say.LostTie
	}
	return say.LostSame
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
		return say.GroupUnnamed.With(p.Line)
	case p.Basis == robots.Star:
		return say.GroupStar.With(name, p.Line)
	case p.Token != a.Crawler.Token:
		return say.GroupFallback.With(name, p.Token, p.Line)
	}
	return say.GroupNamed.With(name, p.Line)
}

// A CrawlerVerdict is one crawler's verdict on a path.
type CrawlerVerdict struct {
	Crawler crawler.Crawler
	Basis   robots.Basis
	Verdict robots.Verdict
}

// CheckCrawlers judges a path for every known crawler and every name in the file.
func CheckCrawlers(f *robots.File, path string) []CrawlerVerdict {
	everyone := crawler.Everyone(f)
	verdictsByCrawler := make([]CrawlerVerdict, len(everyone))
	verdicts := map[string]robots.Verdict{}
	for i, p := range crawler.Policies(f, everyone) {
		key := diff.PolicyKey(p)
		if _, ok := verdicts[key]; !ok {
			verdicts[key] = p.Check(path)
		}
		verdictsByCrawler[i] = CrawlerVerdict{everyone[i], p.Basis, verdicts[key]}
	}
	return verdictsByCrawler
}
