// Package page reads what a web page tells crawlers: its robots meta tags, its
// X-Robots-Tag headers and the rel of its links.
package page

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"

	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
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
	Problems   []diag.Diagnostic
}

// A Link is an <a> or <area> with an href.
type Link struct {
	Href string
	Line int
	Rel  string // the first of nofollow, ugc and sponsored that it has, or ""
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
	place, templates := diag.Range{EndLine: 1, EndColumn: 1}, 0
	framed, inBody := false, false // a snippet has no head to be outside of
	for kind := z.Next(); kind != html.ErrorToken; kind = z.Next() {
		place = following(place, z.Raw())
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken && kind != html.EndTagToken {
			continue
		}
		t := tag{z.Token(), place}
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

// following gives the range of the text that comes right after a range.
func following(r diag.Range, text []byte) diag.Range {
	r.Line, r.Column = r.EndLine, r.EndColumn
	if last := bytes.LastIndexByte(text, '\n'); last >= 0 {
		r.EndLine += bytes.Count(text, []byte("\n"))
		r.EndColumn, text = 1, text[last+1:]
	}
	r.EndColumn += utf8.RuneCount(text)
	return r
}

var headTags = []atom.Atom{atom.Html, atom.Head, atom.Title, atom.Meta, atom.Link, atom.Script, atom.Style, atom.Base, atom.Noscript}

// A tag is an HTML tag with its place in the page.
type tag struct {
	html.Token
	place diag.Range
}

func (t tag) attribute(name string) (string, bool) {
	for _, a := range t.Attr {
		if a.Key == name {
			return strings.TrimSpace(a.Val), true
		}
	}
	return "", false
}

func (t tag) value(name string) string {
	value, _ := t.attribute(name)
	return value
}

func (t tag) rel() []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(t.value("rel")), ",", " "))
}

func (p *Page) readTag(t tag, outsideHead bool) {
	p.readAssets(t)
	href, hasHref := t.attribute("href")
	switch t.DataAtom {
	case atom.A, atom.Area:
		if hasHref {
			p.readLink(t, href)
		}
	case atom.Base:
		p.Base = cmp.Or(p.Base, href)
	case atom.Link, atom.Script, atom.Img:
	default:
		p.readMeta(t, outsideHead)
	}
}

func (p *Page) readLink(t tag, href string) {
	link := Link{Href: href, Line: t.place.Line}
	for _, word := range t.rel() {
		if word == "nofollow" || word == "ugc" || word == "sponsored" {
			link.Rel = cmp.Or(link.Rel, word)
		} else if meant, near := lint.Resembles(word, "nofollow", "sponsored"); near && word != "dofollow" && word != "follow" {
			p.complain("unknown-directive", t.place, say.PageTypo.With(word, meant))
		}
	}
	p.Links = append(p.Links, link)
}

func (p *Page) readMeta(t tag, outsideHead bool) {
	name, _ := t.attribute("name")
	name = strings.ToLower(name)
	content, hasContent := t.attribute("content")
	named, known := crawler.Lookup(name)
	// Other tags bear a crawler's name too, such as google-site-verification, and hold no directives.
	isCrawlers := known && (named.Purpose == crawler.Search || isDirective(firstWord(content)))
	addressed := name == "robots" || name == "yandex" || isCrawlers
	_, nearRobots := lint.Resembles(name, "robots", "googlebot", "baiduspider", "bingbot")
	switch _, nearMeta := lint.Resembles(t.Data, "meta"); {
	case t.DataAtom != atom.Meta:
		if addressed && (nearMeta || hasContent) {
			p.complain("misspelt-tag", t.place, say.PageTypo.With("<"+t.Data+">", "<meta>"))
		}
	case addressed && !hasContent:
		p.complain("misspelt-tag", t.place, say.PageNoContent)
	case addressed:
		if outsideHead {
			p.complain("outside-head", t.place, say.PageOutsideHead)
		}
		p.readList(content, Directive{Agent: strings.TrimPrefix(name, "robots"), Range: t.place, Source: t.String()})
	case nearRobots:
		p.complain("misspelt-tag", t.place, say.PageUnknownName.With(name))
	case name != "" && startsWithDirective(content):
		// A crawler that our table lacks may still be the one asked about.
		p.readList(content, Directive{Agent: name, Range: t.place, Source: t.String()})
	case name == "" && startsWithDirective(content):
		p.complain("misspelt-tag", t.place, say.PageNoName)
	}
}

func (p *Page) complain(code string, place diag.Range, f fact.Fact) {
	p.Problems = append(p.Problems, slip(code, place, f))
}

func slip(code string, place diag.Range, f fact.Fact) diag.Diagnostic {
	return diag.Diagnostic{Code: code, Severity: diag.Warning, Range: place, Message: f}
}

// Codes lists the codes of the problems that a page can have.
func Codes() []string {
	return []string{"noindex-unseen", "conflicting-directives", "unknown-directive", "misspelt-tag", "outside-head"}
}
