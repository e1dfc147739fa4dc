package page

import (
	"slices"
	"strings"

	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// A Directive is one word of a meta tag or header.
type Directive struct {
	Name, Value string // the name is in lower case
	Agent       string // in lower case; "" addresses every search crawler
	diag.Range         // of its tag; none for a header
	Source      string // the tag or header as a whole
}

var (
	plainDirectives = strings.Fields(`noindex nofollow index follow all none nosnippet noarchive nocache noimageindex
		notranslate indexifembedded nositelinkssearchbox noodp noydir noai noimageai noyaca archive snippet`)
	valuedDirectives = []string{"max-snippet", "max-image-preview", "max-video-preview", "unavailable_after"}
)

func isDirective(word string) bool {
	return slices.Contains(plainDirectives, word) || slices.Contains(valuedDirectives, word)
}

// firstWord gives the lower-case text before the first comma, colon or blank.
func firstWord(s string) string {
	s = strings.TrimSpace(s)
	if end := strings.IndexAny(s, ",: \t;"); end >= 0 {
		s = s[:end]
	}
	return strings.ToLower(s)
}

func startsWithDirective(content string) bool {
	word := firstWord(content)
	return word == "noindex" || word == "nofollow"
}

func (p *Page) readHeader(value string) {
	p.readList(value, Directive{Source: "X-Robots-Tag: " + value})
}

// readList reads directives parted by commas. In a header, "name:" before one
// addresses it and those that follow to that crawler.
func (p *Page) readList(list string, d Directive) {
	inDate := false
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimSpace(item)
		before, after, hasColon := strings.Cut(item, ":")
		before = strings.ToLower(strings.TrimSpace(before))
		const mostCommas = 3 // as in "Wed, Dec 3, 2025, 13:00"
		if inDate && !isDirective(firstWord(item)) && strings.ContainsAny(before, "0123456789") && !isDirective(firstWord(after)) {
			date := &p.Directives[len(p.Directives)-1]
			date.Value += ", " + item
			inDate = strings.Count(date.Value, ",") < mostCommas
			continue
		}
		if hasColon && d.Line == 0 && !isDirective(firstWord(before)) && isDirective(firstWord(after)) {
			d.Agent, item = before, strings.TrimSpace(after)
		}
		inDate = p.readItem(item, d)
	}
}

// readItem reads the directives of one item, which people also part by blanks and
// semicolons. It reports whether the item ended in a date.
func (p *Page) readItem(item string, d Directive) (endsInDate bool) {
	for item != "" {
		end := strings.IndexAny(item+" ", ": \t\r\n;")
		d.Name, d.Value, item = strings.ToLower(item[:end]), "", strings.TrimLeft(item[end:], ": \t\r\n;")
		switch {
		case d.Name == "unavailable_after":
			d.Value = item
			p.Directives = append(p.Directives, d)
			return true
		case slices.Contains(valuedDirectives, d.Name):
			d.Value, item, _ = strings.Cut(item, " ")
			fallthrough
		case isDirective(d.Name):
			p.Directives = append(p.Directives, d)
		case d.Name != "":
			p.complain("unknown-directive", d.Range, unknown(d.Name, item))
			if d.Name == "no" {
				return false // "no index" must not be read as "index"
			}
		}
	}
	return false
}

func unknown(word, rest string) fact.Fact {
	if next := firstWord(rest); word == "no" && isDirective(word+next) {
		return say.PageTypo.With(word+" "+next, word+next)
	}
	if narrow := strings.NewReplacer("，", ", ", "、", ", ").Replace(word); narrow != word {
		return say.PageTypo.With(word, strings.TrimSpace(narrow))
	}
	if meant, near := lint.Resembles(word, plainDirectives...); near && word != "dofollow" {
		return say.PageTypo.With(word, meant)
	}
	return say.PageUnknown.With(word)
}
