package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"crawlpad/robots/crawler"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

func (a *app) crawlersCommand() *cobra.Command {
	var format string
	cmd := a.command("crawlers [TEXT]", text.ShortCrawlers, text.LongCrawlers, 0, 1, "crawlpad crawlers\ncrawlpad crawlers baidu\ncrawlpad crawlers ai-training")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		query := strings.TrimPrefix(strings.Join(args, ""), "@")
		list := crawler.Find(crawler.All(), query)
		if c := crawler.Identify(query); len(list) == 0 && c.Known() {
			list = append(list, c)
		}
		if len(list) == 0 {
			a.warn(text.CrawlersUnknown.With(query))
		}
		if format == formatText {
			a.display(a.stdout).print(report.Crawlers(list)...)
			return nil
		}
		t := a.table(format, "token", "vendor", "purpose", "dialect", "dialect_assumed", "chain", "obeys_star", "obeys_robots_txt", "crawl_delay", "first_hand", "source")
		for _, c := range list {
			t.text(c.Token).text(c.Vendor).text(string(c.Purpose)).text(c.Dialect.String()).boolean(c.DialectAssumed).text(strings.Join(c.Tokens, " > ")).
				text(answerWord(c.ObeysStar)).text(answerWord(c.ObeysFile)).text(answerWord(c.HeedsDelay)).boolean(c.FirstHand).text(c.Source).end()
		}
		return nil
	}
	cmd.ValidArgsFunction = completion(tokens)
	a.formatFlag(cmd, &format, formatJSON, formatCSV)
	return cmd
}

func answerWord(answer crawler.Answer) string {
	return strings.Replace(string(answer), "?", "unknown", 1)
}
