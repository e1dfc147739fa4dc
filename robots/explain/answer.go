// Package explain says why a crawler may or may not fetch a URL, and what would
// change that. Every "what if" edits the file and asks the real matcher again.
package explain

import (
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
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
	c := q.Crawler()
	return Answer{Question: q, Crawler: c, Policy: f.Policy(c.Agent)}.About(q.URL)
}

// About answers for another URL, without choosing the crawler's groups again.
func (a Answer) About(url string) Answer {
	a.Question.URL = url
	a.Path = a.Question.Path()
	a.Matches = a.Policy.Matches(a.Path)
	a.Verdict = a.Policy.Decide(a.Path, a.Matches)
	return a
}

// after gives the crawler's policy in the file as a fix would leave it.
func (a Answer) after(fix *diag.Fix) robots.Policy {
	return fix.Apply(a.Policy.File).Policy(a.Crawler.Agent)
}

// flips reports whether a fix gives the URL the other verdict.
func (a Answer) flips(fix *diag.Fix) bool {
	return a.after(fix).Check(a.Path).Allowed != a.Verdict.Allowed
}

// hasRules is false when the verdict would be the same whatever rules the file had.
func (a Answer) hasRules() bool {
	return a.Policy.Basis == robots.Named || a.Policy.Basis == robots.Star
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
