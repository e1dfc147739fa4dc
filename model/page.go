package model

import (
	"context"
	"slices"
	"strings"
	"time"

	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

// A WebPage is a page as it was read.
type WebPage struct {
	Name    string // as it may be shown
	Text    string
	Headers []string // the values of its X-Robots-Tag headers

	// The rest is known only of a page that was fetched.
	URL       string   // as asked for
	Redirects []string // each address that it led to
	Served    fact.Fact
	// OtherRobots has, by origin, the robots.txt of each other site that a redirect led to.
	OtherRobots map[string]Source
}

// FinalURL gives the address that the page came from.
func (p WebPage) FinalURL() string {
	if len(p.Redirects) == 0 {
		return p.URL
	}
	return p.Redirects[len(p.Redirects)-1]
}

// ReadPage reads a page from an address, a file or standard input. The site is
// that of the robots.txt which it will be judged by, or "" if that is not known.
func (e Env) ReadPage(ctx context.Context, name, site string) (WebPage, error) {
	p := WebPage{Name: fetch.Public(name)}
	if !robots.IsWebAddress(name) {
		data, err := e.ReadText(name, page.MaxSize)
		p.Text = page.Decode(data, "")
		return p, err
	}
	r, err := e.Client.Get(ctx, name, page.MaxSize)
	if err != nil {
		return p, err
	}
	if r.Status/100 != 2 {
		// What an error page says is not what the page says.
		return p, say.PageStatus.With(r.Served())
	}
	p.URL, p.Redirects = FullAddress(name), r.Redirects
	p.Served, p.Headers = r.Served(), r.Header.Values("X-Robots-Tag")
	// Tags in a PDF or a text file are not tags.
	kind := r.Header.Get("Content-Type")
	if kind == "" || strings.Contains(strings.ToLower(kind), "html") {
		p.Text = page.Decode(r.Body, kind)
	}
	p.OtherRobots, err = e.readOtherRobots(ctx, p, site)
	return p, err
}

func (e Env) readOtherRobots(ctx context.Context, p WebPage, site string) (map[string]Source, error) {
	// A file that was not fetched from the page's own site is a draft for its host, under any scheme and with or without www.
	isDraft := site != robots.Origin(p.URL, "")
	others := map[string]Source{}
	for _, hop := range p.Redirects {
		origin := robots.Origin(hop, "")
		_, isRead := others[origin]
		if isRead || origin == site || isDraft && urls.HostOf(hop) == urls.HostOf(p.URL) {
			continue
		}
		theirs, err := e.Read(ctx, origin)
		if err != nil {
			return nil, err
		}
		others[origin] = theirs
	}
	return others, nil
}

// FullAddress gives an address as crawlers would request it, without any password.
func FullAddress(address string) string {
	public := robots.WithoutPassword(address)
	return robots.Origin(public, "") + robots.CleanPath(public)
}

// Judge answers the three questions about the page, as if it stood at the question's URL.
// Where that URL redirects, a crawler must be allowed every address on the way, each by its own site's file.
func (p WebPage) Judge(f *robots.File, q explain.Question) page.Report {
	answer := explain.Ask(f, q)
	var hops []page.Hop
	if len(p.Redirects) > 0 && answer.Path == robots.CleanPath(p.URL) {
		answer, hops = p.followRedirects(answer)
	}
	r := page.Parse(p.Text, p.Headers).Judge(answer, time.Now())
	r.Hops = hops
	if len(hops) > 0 && !hops[len(hops)-1].IsReached {
		// The verdict is on an address before the page, which says nothing of the page or of what it points to.
		r.Links, r.Blocked = nil, nil
		r.Problems = slices.DeleteFunc(r.Problems, func(d diag.Diagnostic) bool { return d.Code == "noindex-unseen" })
	}
	return r
}

// followRedirects gives the answer for the first blocked address, or else for the last.
func (p WebPage) followRedirects(first explain.Answer) (explain.Answer, []page.Hop) {
	answer := first
	hops := []page.Hop{{URL: p.URL, Verdict: first.Verdict, IsReached: true}}
	for _, address := range p.Redirects {
		hop := page.Hop{URL: address, IsReached: answer.Verdict.Allowed}
		if hop.IsReached {
			f, q := first.Policy.File, first.Question
			q.URL = address
			if theirs, isOther := p.OtherRobots[robots.Origin(address, "")]; isOther {
				f, q.Site, hop.Robots = theirs.Parse(), theirs.Origin(), theirs.Name
			}
			answer = explain.Ask(f, q)
			hop.Verdict = answer.Verdict
		}
		hops = append(hops, hop)
	}
	return answer, hops
}

// JudgedBy gives the other site's robots.txt that a report from Judge rests on. It reports false if that is the file at hand.
func (p WebPage) JudgedBy(r page.Report) (Source, bool) {
	theirs, isOther := p.OtherRobots[r.Fetch.Question.Site]
	return theirs, isOther
}

// A Page is a web page in the editor. Its buffer takes the place of its Text, and is never saved.
type Page struct {
	WebPage
	Buffer *buffer.Buffer
}

// NewPage makes a page editable.
func NewPage(read WebPage, limits buffer.Limits) *Page {
	return &Page{WebPage: read, Buffer: buffer.New(read.Text, limits)}
}

// RobotsHeader takes the value from "X-Robots-Tag: value", and reports false for any other header.
func RobotsHeader(header string) (string, bool) {
	name, value, found := strings.Cut(header, ":")
	return strings.TrimSpace(value), found && strings.EqualFold(strings.TrimSpace(name), "X-Robots-Tag")
}
