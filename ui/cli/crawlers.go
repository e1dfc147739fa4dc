package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawlpad/robots/crawler"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

func (a *app) crawlersCommand() *cobra.Command {
	var format string
	cmd := a.command("crawlers [TEXT]", text.ShortCrawlers, text.LongCrawlers, 0, 1, "crawlpad crawlers\ncrawlpad crawlers baidu\ncrawlpad crawlers ai-training")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		query := strings.Join(args, "")
		list := crawler.Find(crawler.All(), query)
		if c := crawler.Identify(query); len(list) == 0 && c.Known() {
			list = append(list, c)
		}
		if len(list) == 0 {
			a.warn(text.CrawlersUnknown.With(query))
		}
		if format == formatText {
			a.crawlersText(list)
			return nil
		}
		t := a.table(format, "token", "vendor", "purpose", "dialect", "dialect_assumed", "chain", "obeys_star", "obeys_robots_txt", "crawl_delay", "first_hand", "source")
		word := func(answer crawler.Answer) string { return strings.Replace(string(answer), "?", "unknown", 1) }
		for _, c := range list {
			t.text(c.Token).text(c.Vendor).text(string(c.Purpose)).text(c.Dialect.String()).boolean(c.DialectAssumed).text(strings.Join(c.Tokens, " > ")).
				text(word(c.ObeysStar)).text(word(c.ObeysFile)).text(word(c.HeedsDelay)).boolean(c.FirstHand).text(c.Source).end()
		}
		return nil
	}
	cmd.ValidArgsFunction = completion(tokens)
	a.formatFlag(cmd, &format, formatJSON, formatCSV)
	return cmd
}

func (a *app) crawlersText(list []crawler.Crawler) {
	d := a.display(a.stdout)
	for _, purpose := range crawler.Purposes() {
		if !slices.ContainsFunc(list, func(c crawler.Crawler) bool { return c.Purpose == purpose }) {
			continue
		}
		d.row(d.Styled(purpose.Title(), themes.Title))
		for _, c := range list {
			if c.Purpose != purpose {
				continue
			}
			dialect, chain := c.Dialect.String(), slices.Clone(c.Tokens[1:])
			if c.DialectAssumed {
				dialect += "?"
			}
			if c.ObeysStar == crawler.Unknown {
				chain = append(chain, "*?")
			} else if !c.SkipsStar {
				chain = append(chain, "*")
			}
			obeys := d.Text(text.CrawlersElse.With(strings.Join(chain, ", ")))
			if c.IgnoresFile {
				dialect, obeys = "", d.Text(text.CrawlersIgnores)
			} else if len(chain) == 0 {
				obeys = d.Text(text.CrawlersSkips)
			}
			d.row(slices.Concat(d.Fit(text.In(themes.Plain, "  "+c.Token), 29), d.Fit(text.In(themes.Dim, c.Vendor), 17),
				d.Fit(text.In(themes.Plain, dialect), 12), text.In(themes.Dim, obeys)))
		}
		d.row(nil)
	}
	if len(list) > 0 {
		d.row(d.Styled(text.CrawlersLegend, themes.Dim))
	}
}
