package explain

import (
	"slices"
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
	if exact, isExact := strings.CutSuffix(pattern, "$"); isExact && !strings.Contains(exact, "*") {
		return say.ReachExact.With(exact)
	}
	condition := conditionOf(pattern)
	if condition.IsZero() {
		return say.ReachAll
	}
	return say.ReachAny.With(condition)
}

// describeMatch says why a pattern matches the URL.
func describeMatch(pattern string) fact.Fact {
	condition := conditionOf(pattern)
	if condition.IsZero() {
		return say.BecauseAll.With(pattern)
	}
	return say.BecauseOnly.With(condition)
}

// conditionOf says what a URL must do to match a pattern, such as "starts with /a". It is empty if every URL matches.
func conditionOf(pattern string) fact.Fact {
	body, anchored := strings.CutSuffix(pattern, "$")
	anchored = anchored && !strings.HasSuffix(body, "*")
	start, rest, wild := strings.Cut(strings.TrimRight(body, "*"), "*")
	anywhere := start == "" || start == "/"
	switch {
	case !wild && anchored:
		return say.ReachIs.With(start)
	case !wild && anywhere:
		return fact.None
	case !wild:
		return say.ReachStarts.With(start)
	}
	later := strings.FieldsFunc(rest, func(r rune) bool { return r == '*' })
	const most = 3 // more pieces are easier to read in the pattern itself
	if len(later) > most {
		return say.ReachFits.With(pattern)
	}
	last := later[len(later)-1]
	condition := say.ReachHas.With(last)
	if anchored {
		condition = say.ReachEnds.With(last)
	}
	for _, piece := range slices.Backward(later[:len(later)-1]) {
		condition = say.ReachThen.With(say.ReachHas.With(piece), condition)
	}
	switch {
	case !anywhere:
		return say.ReachAnd.With(say.ReachStarts.With(start), condition)
	case start == "/" && later[0][0] == '/': // so /*/a does not match /a
		return say.ReachAfterSlash.With(condition)
	}
	return condition
}

// DescribeDialect says in a few words how a dialect reads a file.
func DescribeDialect(d robots.Dialect) fact.Fact {
	return [...]fact.Fact{
		robots.Google: say.DialectGoogle, robots.RFC9309: say.DialectRFC9309, robots.FirstMatch: say.DialectFirstMatch,
		robots.Bing: say.DialectBing, robots.Yandex: say.DialectYandex,
	}[d]
}
