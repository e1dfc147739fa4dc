package page

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/say"
)

// A Ruling is what the page says on one point, and the directive that decides it.
type Ruling struct {
	Yes bool
	By  *Directive // nil for the default
	// IsDoubtful is set if the crawler's vendor has not said that it heeds the directive.
	IsDoubtful bool
}

// A FollowedLink is a link with whether the crawler follows it.
type FollowedLink struct {
	Link
	Follow  bool
	Verdict robots.Verdict // of robots.txt, on where it leads
}

// A Hop is one address in a chain of redirects.
type Hop struct {
	URL       string
	Verdict   robots.Verdict
	Robots    string // the address of the robots.txt that judged it, if that is not the one at hand
	IsReached bool   // false after a blocked hop, where there is no verdict
}

// A Report answers three questions for one crawler: may it fetch the page, may
// it index it, and which links does it follow.
type Report struct {
	Fetch         explain.Answer
	Index, Follow Ruling      // what the page says, whether or not it is ever fetched
	Others        []Directive // the rest that address this crawler
	Links         []FollowedLink
	Blocked       []BlockedAsset
	Hops          []Hop // the whole chain, if the page's address redirects; Judge leaves it to its caller
	Problems      []diag.Diagnostic
}

// Judge reads the page as the answer's crawler would, at a given time.
func (p *Page) Judge(a explain.Answer, now time.Time) Report {
	r := Report{Fetch: a, Problems: slices.Clone(p.Problems)}
	var own []Directive
	for _, d := range p.Directives {
		if addresses(d.Agent, a.Crawler) {
			own = append(own, d)
		}
	}
	r.Index = r.rule(own, "index", "noindex")
	r.Follow = r.rule(own, "follow", "nofollow")
	for i, d := range own {
		hasExpired := r.expire(&own[i], now)
		if !hasExpired && !slices.Contains([]string{"index", "noindex", "follow", "nofollow", "all", "none"}, d.Name) {
			r.Others = append(r.Others, d)
		}
	}
	if !a.Verdict.Allowed && !r.Index.Yes {
		r.Problems = slices.Insert(r.Problems, 0, slip("noindex-unseen", r.Index.By.Range, say.PageUnseen))
	}
	r.Index.IsDoubtful = !r.Index.Yes && a.Crawler.Vendor == "Baidu"
	site := p.siteChecker(a)
	for _, link := range p.Links {
		_, verdict := site.check(link.Href, a.Crawler.Name())
		r.Links = append(r.Links, FollowedLink{link, r.Follow.Yes && link.Rel == "" && verdict.Allowed, verdict})
	}
	r.Blocked = p.blockedAssets(site)
	return r
}

func addresses(agent string, c crawler.Crawler) bool {
	if agent == "" || strings.EqualFold(agent, c.Token) {
		return true
	}
	// A vendor's other crawlers heed its main name. Another vendor's, though they may borrow its group, do not.
	main, known := crawler.Lookup(agent)
	return (!known || main.Vendor == c.Vendor) &&
		slices.ContainsFunc(c.Tokens, func(token string) bool { return strings.EqualFold(token, agent) })
}

// rule settles one pair of opposite directives. The stricter wins, except at Yandex.
func (r *Report) rule(own []Directive, yes, no string) Ruling {
	find := func(names ...string) *Directive {
		if i := slices.IndexFunc(own, func(d Directive) bool { return slices.Contains(names, d.Name) }); i >= 0 {
			return &own[i]
		}
		return nil
	}
	allows, forbids := find(yes, "all"), find(no, "none")
	if allows == nil || forbids == nil {
		return Ruling{Yes: forbids == nil, By: cmp.Or(allows, forbids)}
	}
	r.Problems = append(r.Problems, slip("conflicting-directives", forbids.Range, say.PageConflict.With(allows.Name, forbids.Name)))
	if r.Fetch.Crawler.Dialect == robots.Yandex {
		return Ruling{Yes: true, By: allows}
	}
	return Ruling{By: forbids}
}

// expire applies an unavailable_after, which only Google heeds. It reports whether the date has passed.
func (r *Report) expire(d *Directive, now time.Time) bool {
	if d.Name != "unavailable_after" || !r.Index.Yes || r.Fetch.Crawler.Vendor != "Google" {
		return false
	}
	date, isDate := parseDate(d.Value)
	if !isDate {
		r.Problems = append(r.Problems, slip("unknown-directive", d.Range, say.PageBadDate.With(d.Value)))
	}
	hasPassed := isDate && date.Before(now)
	if hasPassed {
		r.Index = Ruling{By: d}
	}
	return hasPassed
}
