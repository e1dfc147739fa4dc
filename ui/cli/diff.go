package cli

import (
	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/urls"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// diffFlags are the flags of the diff command.
type diffFlags struct {
	agents          []string
	dialect, format string
	list            model.ListRequest
}

func (a *app) diffCommand() *cobra.Command {
	var flags diffFlags
	cmd := a.command("diff OLD NEW", text.ShortDiff, text.LongDiff, 2, 2, `crawlpad diff https://example.com robots.txt
git show HEAD:robots.txt | crawlpad diff - robots.txt
crawlpad diff old.txt robots.txt --urls access.log.gz`)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		_, before, err := a.readForVerdicts(args[0])
		if err != nil {
			return err
		}
		source, after, err := a.readForVerdicts(args[1])
		if err != nil {
			return err
		}
		if flags.list.Name != "" {
			return a.diffList(before, after, source.Origin(), flags)
		}
		return a.diff(before, after, flags)
	}
	a.agentsFlag(cmd, &flags.agents)
	a.dialectFlag(cmd, &flags.dialect)
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	a.addListFlags(cmd, &flags.list)
	a.networkFlags(cmd)
	return cmd
}

func (flags diffFlags) crawlers(before, after *robots.File) (crawlers []crawler.Crawler) {
	for _, agent := range flags.agents {
		crawlers = append(crawlers, crawler.Identify(agent))
	}
	if crawlers == nil {
		crawlers = crawler.Everyone(before, after)
	}
	for i := range crawlers {
		crawlers[i] = crawlers[i].InNamed(flags.dialect)
	}
	return crawlers
}

func (a *app) changeTable(format string) func(crawlers []crawler.Crawler, c diff.Change) {
	t := a.table(format, "agent", "dialect", "url", "before", "after", "before_line", "after_line")
	return func(crawlers []crawler.Crawler, c diff.Change) {
		for i := range crawlers {
			t.text(crawlers[i].Name()).text(crawlers[i].Dialect.String()).text(c.Path).
				boolean(c.Before.Allowed).boolean(c.After.Allowed).number(c.Before.Line).number(c.After.Line).end()
		}
	}
}

func (a *app) diff(before, after *robots.File, flags diffFlags) error {
	result := diff.Compare(a.ctx, before, after, flags.crawlers(before, after)...)
	a.finding(len(result.Classes) > 0)
	switch {
	case flags.format != formatText:
		write := a.changeTable(flags.format)
		for _, class := range result.Classes {
			for _, c := range class.Changes {
				write(class.Crawlers, c)
			}
		}
	case result.Same() && len(flags.agents) > 0:
		d := a.display(a.stdout)
		d.print(report.Para(text.ChangesNoneFor.With(fact.Names(flags.agents)), themes.Plain))
	case len(result.Classes) > 0 || result.Same():
		d := a.display(a.stdout)
		d.print(report.Changes(result.Effects(), false)...)
	}
	if result.Undecided {
		return text.ChangesUndecided
	}
	return nil
}

// diffList lists the real URLs that flip. Site is where the new file came from, if it was fetched.
func (a *app) diffList(before, after *robots.File, site string, flags diffFlags) error {
	comparer, d := urls.NewComparer(before, after, flags.dialect, flags.crawlers(before, after)), a.display(a.stdout)
	var write func([]crawler.Crawler, diff.Change)
	if flags.format != formatText {
		write = a.changeTable(flags.format)
	}
	flipped := map[bool]int{}
	outcome, err := a.eachListed(flags.list, site, func(e urls.Entry) {
		if e.GovernedBy != "" {
			return
		}
		result := comparer.Compare(e)
		if len(result.Classes) == 0 {
			return
		}
		for _, effect := range result.Effects() { // one for each direction
			flipped[effect.Allowed]++
			if write == nil {
				d.row(d.Styled(report.Flip(effect, e.URL, effect.Changes[0]), themes.Plain))
			}
		}
		for i := 0; write != nil && i < len(result.Classes); i++ {
			write(result.Classes[i].Crawlers, result.Classes[i].Changes[0])
		}
	})
	if err != nil {
		return err
	}
	a.finding(len(flipped) > 0)
	if count := text.ChangesCount.With(outcome.judged, flipped[false], flipped[true]); write == nil {
		d.row(d.Styled(count, themes.Title))
	} else {
		a.warn(count)
	}
	return a.endList(outcome)
}
