package page

import (
	"cmp"
	"net/url"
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
}

// A FollowedLink is a link with whether the crawler follows it.
type FollowedLink struct {
	Link
	Follow bool
}

// A BlockedAsset is an asset with the robots.txt line that blocks it.
type BlockedAsset struct {
	Path string
	Line int
}

// A Report answers three questions for one crawler: may it fetch the page, may
// it index it, and which links does it follow.
type Report struct {
	Fetch         explain.Answer
	Index, Follow Ruling      // what the page says, whether or not it is ever fetched
	Others        []Directive // the rest that address this crawler
	Links         []FollowedLink
	Blocked       []BlockedAsset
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
		if d.Name == "unavailable_after" && r.Index.Yes && a.Crawler.Dialect == robots.Google && hasPassed(d.Value, now) {
			r.Index = Ruling{By: &own[i]}
		} else if !slices.Contains([]string{"index", "noindex", "follow", "nofollow", "all", "none"}, d.Name) {
			r.Others = append(r.Others, d)
		}
	}
	if !a.Verdict.Allowed && !r.Index.Yes {
		r.Problems = slices.Insert(r.Problems, 0, slip("noindex-unseen", r.Index.By.Range, say.PageUnseen))
	}
	for _, link := range p.Links {
		r.Links = append(r.Links, FollowedLink{link, r.Follow.Yes && link.Rel == ""})
	}
	r.Blocked = p.blockedAssets(a)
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
		return Ruling{forbids == nil, cmp.Or(allows, forbids)}
	}
	r.Problems = append(r.Problems, slip("conflicting-directives", forbids.Range, say.PageConflict.With(allows.Name, forbids.Name)))
	if r.Fetch.Crawler.Dialect == robots.Yandex {
		return Ruling{true, allows}
	}
	return Ruling{false, forbids}
}

func hasPassed(date string, now time.Time) bool {
	for _, layout := range []string{
		time.RFC3339, time.DateOnly, time.RFC1123, time.RFC1123Z, time.RFC850, time.RFC822, time.RFC822Z,
		"2 Jan 2006 15:04:05 MST", "02-Jan-2006 15:04:05 MST", "2006-01-02T15:04:05",
	} {
		t, err := time.Parse(layout, date)
		if err == nil {
			return t.Before(now)
		}
	}
	return false
}

// blockedAssets lists the assets on the page's own site that the crawler may not fetch.
func (p *Page) blockedAssets(a explain.Answer) (blocked []BlockedAsset) {
	origin := cmp.Or(robots.Origin(a.Question.URL, a.Question.Site), a.Question.Site, "https://this.invalid")
	base, err := url.Parse(origin + a.Path)
	if err != nil || len(p.Assets) == 0 {
		return nil
	}
	other, err := base.Parse(p.Base)
	if err == nil {
		base = other
	}
	index, seen := a.Policy.Index(), map[string]bool{}
	for _, asset := range p.Assets {
		address, err := base.Parse(asset.Src)
		if err != nil || address.Host == "" || robots.Origin(address.String(), "") != origin {
			continue
		}
		path := robots.CleanPath(address.String())
		if v := index.Check(path); !v.Allowed && !seen[path] {
			seen[path] = true
			blocked = append(blocked, BlockedAsset{path, v.Line})
		}
	}
	return blocked
}
