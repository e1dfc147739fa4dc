package urls

import (
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
)

// A Comparer finds which of many URLs an edit flips.
type Comparer struct {
	before, after *Judge
	pairs         map[[2]*robots.Index]*pair
	classes       []*pair // those of the given crawlers in which some rule differs
}

// A pair is a crawler's rules in the old file and in the new.
type pair struct {
	before, after, touched *robots.Index
	crawlers               []crawler.Crawler
}

// NewComparer prepares to compare two files for some crawlers. A dialect's name, if given, overrides each crawler's own.
func NewComparer(before, after *robots.File, dialect string, crawlers []crawler.Crawler) *Comparer {
	c := &Comparer{before: NewJudge(before, dialect), after: NewJudge(after, dialect), pairs: map[[2]*robots.Index]*pair{}}
	for _, who := range crawlers {
		p := c.pairFor(who.Name())
		p.crawlers = append(p.crawlers, who)
		if len(p.crawlers) == 1 && len(p.touched.Rules) > 0 {
			c.classes = append(c.classes, p)
		}
	}
	return c
}

func (c *Comparer) pairFor(agent string) *pair {
	key := [2]*robots.Index{c.before.Matcher(agent).Index, c.after.Matcher(agent).Index}
	if c.pairs[key] == nil {
		c.pairs[key] = &pair{before: key[0], after: key[1], touched: diff.Touched(key[0], key[1])}
	}
	return c.pairs[key]
}

// Compare says for whom an entry's URL flips. A line of a log is judged only as the crawler that made it.
func (c *Comparer) Compare(e Entry) (result diff.Result) {
	path, classes := robots.CleanPath(e.URL), c.classes
	if e.Log != nil && IsRobotsTxt(path) {
		return result
	}
	if e.Agent != "" {
		classes = []*pair{c.pairFor(e.Agent)}
	}
	for _, p := range classes {
		if p.touched.Winner(p.touched.Dialect.Spell(path), nil) == nil {
			continue
		}
		if change := (diff.Change{Path: e.URL, Before: p.before.Check(path), After: p.after.Check(path)}); change.Before.Allowed != change.After.Allowed {
			class := diff.Class{Crawlers: p.crawlers, Changes: []diff.Change{change}}
			if e.Agent != "" {
				class.Crawlers = []crawler.Crawler{c.after.Matcher(e.Agent).Crawler}
			}
			result.Classes = append(result.Classes, class)
		}
	}
	return result
}
