package report

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// CrawlerVerdicts lists each crawler's verdict, by purpose. Each purpose follows a gap.
func CrawlerVerdicts(verdicts []explain.CrawlerVerdict) (blocks []Block) {
	for _, purpose := range crawler.Purposes() {
		table, blocked := Table{LastIsAside: true}, 0
		for _, v := range verdicts {
			if v.Crawler.Purpose != purpose {
				continue
			}
			table.Rows = append(table.Rows, crawlerVerdict(v))
			if !v.Verdict.Allowed {
				blocked++
			}
		}
		if len(table.Rows) > 0 {
			count := text.CrawlersCount.With(blocked, len(table.Rows))
			blocks = append(blocks, Gap{}, Paragraph{Text: Say(purpose.Title(), themes.Title), Aside: Say(count, themes.Dim)}, table)
		}
	}
	return blocks
}

func crawlerVerdict(v explain.CrawlerVerdict) Row {
	name := fact.Of(v.Crawler.Token)
	if v.Crawler.Token == "" {
		name = text.CrawlersUnnamed
	}
	why := explain.Decision(v.Verdict)
	switch v.Basis {
	case robots.FileIgnored:
		why = text.CrawlersIgnores
	case robots.StarSkipped:
		why = text.CrawlersSkips
	default:
	}
	return Row{
		Mark: Sign(v.Verdict.Allowed), Cells: []Text{Say(name, themes.Plain), Say(why, themes.Dim)},
		Target: Target{Line: v.Verdict.Line, Agent: v.Crawler.Name()},
	}
}

// Crawlers lists what is known of some crawlers, by purpose.
func Crawlers(crawlers []crawler.Crawler) (blocks []Block) {
	for _, purpose := range crawler.Purposes() {
		var table Table
		for _, c := range crawlers {
			if c.Purpose == purpose {
				table.Rows = append(table.Rows, knownOf(c))
			}
		}
		if len(table.Rows) > 0 {
			blocks = append(blocks, Tree{Para(purpose.Title(), themes.Title), []Block{table}}, Gap{})
		}
	}
	if len(blocks) == 0 {
		return nil
	}
	return append(blocks, Para(text.CrawlersLegend, themes.Dim))
}

// knownOf gives a crawler's name, vendor and dialect, and the groups that it obeys when none names it.
func knownOf(c crawler.Crawler) Row {
	dialect, fallbacks := c.Dialect.String(), slices.Clone(c.Tokens[1:])
	if c.DialectAssumed {
		dialect += "?"
	}
	if c.ObeysStar == crawler.Unknown {
		fallbacks = append(fallbacks, "*?")
	} else if !c.SkipsStar {
		fallbacks = append(fallbacks, "*")
	}
	obeys := text.CrawlersElse.With(strings.Join(fallbacks, ", "))
	if c.IgnoresFile {
		dialect, obeys = "", text.CrawlersIgnores
	} else if len(fallbacks) == 0 {
		obeys = text.CrawlersSkips
	}
	return Row{Cells: []Text{AsIs(c.Token, themes.Plain), AsIs(c.Vendor, themes.Dim), AsIs(dialect, themes.Plain), Say(obeys, themes.Dim)}}
}

// CrawlerNames names some crawlers in a few words: the major ones, and how many more.
func CrawlerNames(crawlers []crawler.Crawler) fact.Fact {
	var names fact.Names
	others, unnamed := 0, false
	for _, c := range crawlers {
		switch {
		case c.Token == "":
			unnamed = true
		case len(names) < 3 && (c.Major() || len(names) == 0 || len(crawlers) <= 3):
			names = append(names, c.Token)
		default:
			others++
		}
	}
	if len(names) == 0 {
		return text.NamesUnnamed
	}
	f := fact.Of(names)
	if others > 0 {
		f = fact.Of(names[0])
		for _, name := range names[1:] {
			f = say.NamesNext.With(f, fact.Of(name))
		}
		f = text.NamesOthers.With(f, others)
	}
	if unnamed {
		return text.NamesAndUnnamed.With(f)
	}
	return f
}
