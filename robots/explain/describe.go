package explain

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// DescribeLine puts line n of the answer's file into plain words, or gives nothing for a blank line.
func (a Answer) DescribeLine(n int) fact.Fact {
	l := a.Policy.File.Line(n)
	switch kind := l.KindIn(a.Crawler.Dialect); {
	case kind == robots.Blank && l.Comment() != "":
		return say.DescribeComment.With(n)
	case kind == robots.Blank:
		return fact.Fact{}
	case kind == robots.Sitemap:
		return say.DescribeSitemap.With(n)
	case kind == robots.Other && l.HasKey("crawl-delay"):
		return say.DescribeDelay.With(n, l.Value())
	case kind < robots.Sitemap:
		return say.DescribeUnread.With(n, a.Crawler.Name())
	case !a.Policy.Covers(n):
		return say.DescribeNotFor.With(a.Crawler.Name(), describeStatement(n, l))
	}
	return describeStatement(n, l)
}

func describeStatement(n int, l *robots.Line) fact.Fact {
	value := l.Value()
	if l.Kind == robots.UserAgent {
		if c, known := crawler.Lookup(robots.RFC9309.Name(value)); known && c.Vendor != "" {
			return say.DescribeKnown.With(n, c.Token, c.Vendor, c.Purpose.Title())
		}
		if value == "*" {
			return say.DescribeStar.With(n)
		}
		return say.DescribeAgent.With(n, value)
	}
	if value == "" {
		return say.DescribeEmpty.With(n)
	}
	if lint.DeadPattern(value, "").Code != "" && l.Kind.IsRule() && !strings.HasPrefix(value, "/") {
		return say.DescribeDead.With(n)
	}
	if l.Kind == robots.Allow {
		return say.DescribeAllows.With(n, describePattern(value))
	}
	return say.DescribeBlocks.With(n, describePattern(value))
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
			return say.ReachExact.With(start)
		case anywhere:
			return say.ReachAll
		}
		return say.ReachPrefix.With(start)
	}
	const shown = 4 // more would not fit the line anyway
	later = later[:min(len(later), shown)]
	tail := say.ReachHas.With(later[len(later)-1])
	if anchored {
		tail = say.ReachEnds.With(later[len(later)-1])
	}
	for i := len(later) - 2; i >= 0; i-- {
		tail = say.ReachThen.With(say.ReachHas.With(later[i]), tail)
	}
	if anywhere {
		return say.ReachAny.With(tail)
	}
	return say.ReachUnder.With(start, tail)
}

// DescribeDialect says in a few words how a dialect reads a file.
func DescribeDialect(d robots.Dialect) fact.Fact {
	return [...]fact.Fact{
		robots.Google: say.DialectGoogle, robots.RFC9309: say.DialectRFC9309, robots.FirstMatch: say.DialectFirstMatch,
		robots.Bing: say.DialectBing, robots.Yandex: say.DialectYandex,
	}[d]
}
