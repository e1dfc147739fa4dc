package urls

// This file reads sitemaps, their indexes, and RSS and Atom feeds.

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/net/html/charset"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

const (
	// MaxSitemapSize is the sitemap protocol's limit, after unpacking.
	MaxSitemapSize = 50 << 20
	// maxSitemaps is the protocol's limit on an index.
	maxSitemaps = 50_000
	// maxDepth is far below any sitemap extension's elements, and bounds the decoder's memory.
	maxDepth = 32
)

// urlElements gives, for each kind of document, the path to the elements that hold its URLs.
// An image's loc, or the feed's own link, is at another.
var urlElements = map[string]string{
	"urlset": "urlset/url/loc", "sitemapindex": "sitemapindex/sitemap/loc",
	"rss": "rss/channel/item/link", "RDF": "RDF/item/link", "feed": "feed/entry/link",
}

var xmlStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<\?xml\s|<(\w+:)?(urlset|sitemapindex|rss|RDF|feed)[\s>]`)
})

// startOfXML gives where a document begins in a text's head, or -1. What stands above it, such as a warning from PHP, is passed over.
func startOfXML(head string) int {
	isMarkup := strings.HasPrefix(strings.TrimSpace(head), "<")
	if !strings.Contains(head, "<") {
		return -1
	}
	found := xmlStart().FindStringIndex(head)
	switch {
	case found != nil && (isMarkup || startsLine(head, found[0]) || strings.HasPrefix(head[found[0]:], "<?xml version") && !hasBrowserHeader(head)):
		return found[0]
	case isMarkup:
		return strings.IndexByte(head, '<')
	}
	return -1
}

func startsLine(text string, at int) bool {
	before := strings.TrimRight(text[:at], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

// An xmlList is a document that has been read up to its root.
type xmlList struct {
	*xml.Decoder
	budget     *io.LimitedReader
	linesAbove int
	root       xml.Name
}

func (l *lister) openXML(head string, start int, rest io.Reader) (list, error) {
	x := &xmlList{linesAbove: strings.Count(head[:start], "\n")}
	x.budget = &io.LimitedReader{R: io.MultiReader(strings.NewReader(head[start:]), rest), N: MaxSitemapSize + 1}
	x.Decoder = xml.NewDecoder(x.budget)
	x.Strict = false // real sitemaps leave & unescaped
	x.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		if l.Encoding != "" || strings.HasPrefix(strings.ToLower(label), "utf-16") {
			return r, nil // it has been decoded already
		}
		return charset.NewReaderLabel(label, r)
	}
	for x.root.Local == "" {
		token, err := x.Token()
		if err != nil {
			return list{}, noList(l.xmlFailure(x, err))
		}
		element, _ := token.(xml.StartElement)
		x.root = element.Name
	}
	switch {
	case x.root.Local == "sitemapindex":
		return list{sureness: sure, read: func() error { return l.readIndex(x) }}, nil
	case urlElements[x.root.Local] != "":
		return list{sureness: sure, read: func() error { return l.eachURL(x, l.emitURL) }}, nil
	case strings.Contains(strings.ToLower(head), "html"):
		return list{}, noList(say.ListIsHTML)
	}
	return list{}, noList(say.ListNotSitemap.With(x.root.Local))
}

func (l *lister) xmlFailure(x *xmlList, err error) error {
	syntax, isBroken := errors.AsType[*xml.SyntaxError](err)
	switch {
	case x.budget.N == 0:
		return say.LimitSitemap.With(fact.Size(MaxSitemapSize))
	case isBroken && syntax.Msg == "invalid UTF-8":
		return say.ErrorLine.With(x.linesAbove+syntax.Line, fact.CauseOf(l.undecoded()))
	case isBroken:
		return say.ListBadXML.With(x.linesAbove+syntax.Line, syntax.Msg)
	case errors.Is(err, io.EOF):
		return say.ListNoURLs
	}
	return err
}

// eachURL visits the document's URLs, up to the end of its root.
func (l *lister) eachURL(x *xmlList, visit func(*Entry) error) error {
	wanted := strings.Split(urlElements[x.root.Local], "/")
	for depth, onPath := 1, 1; depth > 0; { // the first onPath of the open elements are the wanted ones
		token, err := x.Token()
		if err != nil || x.budget.N == 0 {
			return l.xmlFailure(x, err)
		}
		switch t := token.(type) {
		case xml.EndElement:
			depth--
			onPath = min(onPath, depth)
		case xml.StartElement:
			isWanted := onPath == depth && depth < len(wanted) && t.Name.Local == wanted[depth]
			if isWanted && depth == len(wanted)-1 {
				err = l.readURL(x, t, visit)
				break
			}
			depth++
			if isWanted {
				onPath = depth
			}
			if depth > maxDepth {
				err = say.ListNotSitemap.With(t.Name.Local)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readURL reads a loc or a link, and visits its URL if that is the item's own.
func (l *lister) readURL(x *xmlList, start xml.StartElement, visit func(*Entry) error) error {
	line, _ := x.InputPos()
	var text strings.Builder
	for isOpen := true; isOpen; {
		token, err := x.Token()
		switch t := token.(type) {
		case xml.CharData:
			text.Write(t)
		case xml.StartElement:
			return say.ListNotSitemap.With(t.Name.Local)
		case xml.EndElement:
			isOpen = false
		}
		if err != nil {
			return l.xmlFailure(x, err)
		}
	}
	address, href, rel := text.String(), attribute(start, "href"), attribute(start, "rel")
	switch {
	case x.root.Local == "feed" && (rel == "" || rel == "alternate"):
		address = href
	case x.root.Local == "feed", href != "": // another relation, or an atom:link in RSS
		return nil
	}
	return visit(&Entry{Line: x.linesAbove + line, URL: strings.TrimSpace(address)})
}
