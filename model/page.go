package model

import (
	"context"
	"strings"
	"time"

	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
)

// A WebPage is a page as it was read.
type WebPage struct {
	Name    string // as it may be shown
	Text    string
	Headers []string // the values of its X-Robots-Tag headers

	// The rest is known only of a page that was fetched.
	URL      string // as asked for
	FinalURL string // after any redirects
	Served   fact.Fact
	// FinalRobots is the robots.txt for FinalURL, if a redirect led out of the site whose file is at hand.
	FinalRobots *Source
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
	p.URL, p.FinalURL = FullAddress(name), r.FinalURL()
	p.Served, p.Headers = r.Served(), r.Header.Values("X-Robots-Tag")
	// Tags in a PDF or a text file are not tags.
	kind := r.Header.Get("Content-Type")
	if kind == "" || strings.Contains(strings.ToLower(kind), "html") {
		p.Text = page.Decode(r.Body, kind)
	}
	finalSite := robots.Origin(p.FinalURL, "")
	if site != robots.Origin(name, "") || finalSite == site {
		return p, nil
	}
	theirs, err := e.Read(ctx, finalSite)
	p.FinalRobots = &theirs
	return p, err
}

// FullAddress gives an address as crawlers would request it, without any password.
func FullAddress(address string) string {
	return robots.Origin(address, "") + robots.CleanPath(address)
}

// Judge answers the three questions about the page, as if it stood at the question's URL.
// Where that URL redirects, a crawler must be allowed both addresses, each by its own site's file.
func (p WebPage) Judge(f *robots.File, q explain.Question) page.Report {
	answer := explain.Ask(f, q)
	redirects := p.URL != "" && FullAddress(p.FinalURL) != p.URL
	if answer.Verdict.Allowed && redirects && answer.Path == robots.CleanPath(p.URL) {
		q.URL = p.FinalURL
		if p.FinalRobots != nil {
			f, q.Site = p.FinalRobots.Parse(), p.FinalRobots.Origin()
		}
		answer = explain.Ask(f, q)
	}
	return page.Parse(p.Text, p.Headers).Judge(answer, time.Now())
}

// JudgedElsewhere reports whether a report that Judge gave rests on FinalRobots.
func (p WebPage) JudgedElsewhere(r page.Report) bool {
	return p.FinalRobots != nil && r.Fetch.Question.Site == p.FinalRobots.Origin()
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
