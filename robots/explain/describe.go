package explain

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
)

// DescribeLine puts line n of the answer's file into plain words, or gives nothing for a blank line.
func (a Answer) DescribeLine(n int) fact.Fact {
	l := a.Policy.File.Line(n)
	switch kind := l.KindIn(a.Crawler.Dialect); {
	case kind == robots.Blank && l.Comment() != "":
		return fact.New("gloss.comment", n)
	case kind == robots.Blank:
		return fact.Fact{}
	case kind == robots.Sitemap:
		return fact.New("gloss.sitemap", n)
	case kind == robots.Other && l.HasKey("crawl-delay"):
		return fact.New("gloss.delay", n, l.Value())
	case kind < robots.Sitemap:
		return fact.New("gloss.unread", n, a.Crawler.Name())
	case !a.Policy.Covers(n):
		return fact.New("gloss.not-for", a.Crawler.Name(), describeStatement(n, l))
	}
	return describeStatement(n, l)
}

func describeStatement(n int, l *robots.Line) fact.Fact {
	value := l.Value()
	if l.Kind == robots.UserAgent {
		if c, known := crawler.Lookup(robots.RFC9309.Name(value)); known && c.Vendor != "" {
			return fact.New("gloss.known", n, c.Token, c.Vendor, fact.New("purpose."+string(c.Purpose)))
		}
		if value == "*" {
			return fact.New("gloss.star", n)
		}
		return fact.New("gloss.agent", n, value)
	}
	if value == "" {
		return fact.New("gloss.empty", n)
	}
	if lint.DeadPattern(value, "").Code != "" && l.Kind.IsRule() && !strings.HasPrefix(value, "/") {
		return fact.New("gloss.dead", n)
	}
	if l.Kind == robots.Allow {
		return fact.New("gloss.allows", n, describePattern(value))
	}
	return fact.New("gloss.blocks", n, describePattern(value))
}

// describePattern says which URLs a pattern matches.
func describePattern(pattern string) fact.Fact {
	body, anchored := strings.CutSuffix(pattern, "$")
	anchored = anchored && !strings.HasSuffix(body, "*")
	start, rest, wild := strings.Cut(strings.TrimRight(body, "*"), "*")
	anywhere := start == "" || start == "/"
	later := strings.FieldsFunc(rest, func(r rune) bool { return r == '*' })
	if !wild {
		switch {
		case anchored:
			return fact.New("reach.exact", start)
		case anywhere:
			return fact.New("reach.all")
		}
		return fact.New("reach.prefix", start)
	}
	const shown = 4 // more would not fit the line anyway
	later = later[:min(len(later), shown)]
	tail := fact.New("reach.has", later[len(later)-1])
	if anchored {
		tail = fact.New("reach.ends", later[len(later)-1])
	}
	for i := len(later) - 2; i >= 0; i-- {
		tail = fact.New("reach.then", fact.New("reach.has", later[i]), tail)
	}
	if anywhere {
		return fact.New("reach.any", tail)
	}
	return fact.New("reach.under", start, tail)
}
