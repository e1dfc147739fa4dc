// Package explain says why a crawler may or may not fetch a URL, and what would
// change that. Every "what if" edits the file and asks the real matcher again.
package explain

import (
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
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
func (q Question) Validate() error { return CheckURLSize(q.URL) }

// CheckURLSize refuses a URL past robots.MaxURLSize.
func CheckURLSize(url string) error {
	if len(url) > robots.MaxURLSize {
		return fact.New("limit.url", fact.Size(robots.MaxURLSize))
	}
	return nil
}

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
		return fact.New("reason.ignores", a.Crawler.Name())
	case robots.TooLarge:
		return fact.New("reason.too-large")
	case robots.Unavailable:
		return fact.New("reason.outage")
	case robots.NoGroup, robots.StarSkipped:
		return fact.New("reason.no-group")
	case robots.Named, robots.Star:
	}
	line := a.Verdict.Line
	switch {
	case len(a.Matches) == 0:
		return fact.New("reason.no-rule")
	case line == 0:
		return fact.New("reason.itself")
	case a.Matches[0].Form == robots.Empty:
		return fact.New("reason.empty", line)
	case a.Matches[0].Form == robots.Twin:
		return fact.New("reason.twin", line)
	case len(a.Matches) == 1:
		return fact.New("reason.only", line)
	case a.Policy.Dialect == robots.FirstMatch:
		return fact.New("reason.first", line)
	}
	for _, r := range a.Matches[1:] {
		if r.Length == a.Matches[0].Length && r.Allow != a.Verdict.Allowed {
			return fact.New("reason.tie", line)
		}
	}
	return fact.New("reason.longest", line)
}

// Lost says why match i, which is not the first, did not decide.
func (a Answer) Lost(i int) fact.Fact {
	winner, r := a.Matches[0], a.Matches[i]
	switch {
	case a.Policy.Dialect == robots.FirstMatch:
		return fact.New("lost.later")
	case r.Length < winner.Length:
		return fact.New("lost.shorter")
	case r.Allow != winner.Allow:
		return fact.New("lost.tie")
	}
	return fact.New("lost.same")
}

// Choice says which group the crawler obeys, and why.
func (a Answer) Choice() fact.Fact {
	name, p := a.Crawler.Name(), a.Policy
	switch {
	case p.Basis == robots.FileIgnored:
		return fact.New("group.ignores", name)
	case p.Basis == robots.TooLarge:
		return fact.New("group.too-large", fact.Size(robots.ReadLimit))
	case p.Basis == robots.Unavailable:
		return fact.New("group.outage")
	case p.Basis == robots.StarSkipped:
		return fact.New("group.skips-star", name)
	case p.Basis == robots.NoGroup && a.Crawler.Token == "":
		return fact.New("group.no-star")
	case p.Basis == robots.NoGroup:
		return fact.New("group.none", name)
	case p.Basis == robots.Star && a.Crawler.Token == "":
		return fact.New("group.unnamed", p.Line)
	case p.Basis == robots.Star:
		return fact.New("group.star", name, p.Line)
	case p.Token != a.Crawler.Token:
		return fact.New("group.fallback", name, p.Token, p.Line)
	}
	return fact.New("group.named", name, p.Line)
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
