// Package page reads what a web page tells crawlers: its robots meta tags, its
// X-Robots-Tag headers and the rel of its links.
package page

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"

	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// MaxSize is the largest page read. Googlebot stops at less than half of it.
const MaxSize = 32 << 20

// A Page is the parts of a page that concern crawlers.
type Page struct {
	Directives []Directive
	Links      []Link
	Assets     []Asset
	Base       string // from <base href>
	Problems   []Problem
}

// A Link is an <a> or <area> with an href.
type Link struct {
	Href string
	Line int
	Rel  string // the first of nofollow, ugc and sponsored that it has, or ""
}

// An Asset is a script, style sheet or image that the page loads.
type Asset struct {
	Src  string
	Line int
}

// A Problem is a slip in the page.
type Problem struct {
	Code string
	Line int // 0 for a header
	Fact fact.Fact
}

// Decode turns a page's bytes into text by its byte order mark, content type or meta tag.
func Decode(data, contentType string) string {
	encoding, _, _ := charset.DetermineEncoding([]byte(data[:min(len(data), 1024)]), contentType) // it looks no further
	text, _ := encoding.NewDecoder().String(data)                                                 // decoders substitute, and never fail
	return strings.TrimPrefix(text, "\ufeff")
}

// Parse reads a page's text and the values of its X-Robots-Tag headers.
func Parse(text string, headers []string) *Page {
	p := &Page{}
	for _, value := range headers {
		p.readHeader(value)
	}
	z := html.NewTokenizer(strings.NewReader(text))
	line, templates := 1, 0
	framed, inBody := false, false // a snippet has no head to be outside of
	for kind := z.Next(); kind != html.ErrorToken; kind = z.Next() {
		start := line
		for _, c := range z.Raw() {
			if c == '\n' {
				line++
			}
		}
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken && kind != html.EndTagToken {
			continue
		}
		t := tag{z.Token(), start}
		switch opens := kind != html.EndTagToken; {
		case t.DataAtom == atom.Template && opens:
			templates++
		case t.DataAtom == atom.Template:
			templates = max(templates-1, 0)
		case opens && templates == 0:
			framed = framed || t.DataAtom == atom.Head || t.DataAtom == atom.Body || t.DataAtom == atom.Html
			inBody = inBody || t.DataAtom != 0 && !slices.Contains(headTags, t.DataAtom)
			if t.DataAtom == atom.Noscript {
				z.NextIsNotRawText()
			}
			p.readTag(t, framed && inBody)
		}
	}
	return p
}

var headTags = []atom.Atom{atom.Html, atom.Head, atom.Title, atom.Meta, atom.Link, atom.Script, atom.Style, atom.Base, atom.Noscript}

type tag struct {
	html.Token
	line int
}

func (t tag) attribute(name string) (string, bool) {
	for _, a := range t.Attr {
		if a.Key == name {
			return strings.TrimSpace(a.Val), true
		}
	}
	return "", false
}

func (t tag) rel() []string {
	rel, _ := t.attribute("rel")
	return strings.Fields(strings.ReplaceAll(strings.ToLower(rel), ",", " "))
}

func (p *Page) readTag(t tag, outsideHead bool) {
	href, hasHref := t.attribute("href")
	switch t.DataAtom {
	case atom.A, atom.Area:
		if hasHref {
			p.readLink(t, href)
		}
	case atom.Base:
		p.Base = cmp.Or(p.Base, href)
	case atom.Link:
		if href != "" && slices.Contains(t.rel(), "stylesheet") {
			p.Assets = append(p.Assets, Asset{href, t.line})
		}
	case atom.Script, atom.Img:
		if src, _ := t.attribute("src"); src != "" {
			p.Assets = append(p.Assets, Asset{src, t.line})
		}
	default:
		p.readMeta(t, outsideHead)
	}
}

func (p *Page) readLink(t tag, href string) {
	link := Link{Href: href, Line: t.line}
	for _, word := range t.rel() {
		if word == "nofollow" || word == "ugc" || word == "sponsored" {
			link.Rel = cmp.Or(link.Rel, word)
		} else if meant, near := lint.Resembles(word, "nofollow", "sponsored"); near && word != "dofollow" && word != "follow" {
			p.complain("unknown-directive", t.line, say.PageTypo.With(word, meant))
		}
	}
	p.Links = append(p.Links, link)
}

func (p *Page) readMeta(t tag, outsideHead bool) {
	name, _ := t.attribute("name")
	name = strings.ToLower(name)
	content, hasContent := t.attribute("content")
	_, known := crawler.Lookup(name)
	addressed := name == "robots" || name == "yandex" || known
	_, nearRobots := lint.Resembles(name, "robots", "googlebot", "baiduspider", "bingbot")
	switch _, nearMeta := lint.Resembles(t.Data, "meta"); {
	case t.DataAtom != atom.Meta:
		if addressed && (nearMeta || hasContent) {
			p.complain("misspelt-tag", t.line, say.PageTypo.With("<"+t.Data+">", "<meta>"))
		}
	case addressed && !hasContent:
		p.complain("misspelt-tag", t.line, say.PageNoContent)
	case addressed:
		if outsideHead {
			p.complain("outside-head", t.line, say.PageOutsideHead)
		}
		p.readList(content, Directive{Agent: strings.TrimPrefix(name, "robots"), Line: t.line, Source: t.String()})
	case nearRobots:
		p.complain("misspelt-tag", t.line, say.PageUnknownName.With(name))
	case name != "" && startsWithDirective(content):
		// A crawler that our table lacks may still be the one asked about.
		p.readList(content, Directive{Agent: name, Line: t.line, Source: t.String()})
	case name == "" && startsWithDirective(content):
		p.complain("misspelt-tag", t.line, say.PageNoName)
	}
}

func (p *Page) complain(code string, line int, f fact.Fact) {
	p.Problems = append(p.Problems, Problem{code, line, f})
}

// Codes lists the codes of the problems that a page can have.
func Codes() []string {
	return []string{"noindex-unseen", "conflicting-directives", "unknown-directive", "misspelt-tag", "outside-head"}
}
