package cli

import (
	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// diffFlags are the flags of the diff command.
type diffFlags struct {
	agents          []string
	dialect, format string
	summary         bool
	list            model.ListRequest
}

func (a *app) diffCommand() *cobra.Command {
	var flags diffFlags
	cmd := a.command("diff OLD NEW", text.ShortDiff, text.LongDiff, 2, 2, `crawlpad diff https://example.com robots.txt
git show HEAD:robots.txt | crawlpad diff - robots.txt
crawlpad diff old.txt robots.txt --urls access.log.gz`)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case flags.list.Name == "" && flags.summary:
			return text.ErrorNeedsList.With("--summary")
		case flags.list.Name == "" && flags.list.Weight != "":
			return text.ErrorNeedsList.With("--weight")
		}
		_, before, err := a.readForVerdicts(args[0])
		if err != nil {
			return err
		}
		source, after, err := a.readForVerdicts(args[1])
		if err != nil {
			return err
		}
		flags.agents, err = a.expandAgents(flags.agents)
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
	cmd.Flags().BoolVar(&flags.summary, "summary", false, a.Text(text.FlagDiffSummary))
	a.networkFlags(cmd)
	return cmd
}

func (flags diffFlags) crawlers(before, after *robots.File) (crawlers []crawler.Crawler) {
	crawlers = crawler.IdentifyAll(flags.agents)
	if crawlers == nil {
		crawlers = crawler.Everyone(before, after)
	}
	for i := range crawlers {
		crawlers[i] = crawlers[i].InNamed(flags.dialect)
	}
	return crawlers
}

// changeTable gives a function that writes a row for each crawler. The weight is written only if the list has weights.
func (a *app) changeTable(flags diffFlags) func(crawlers []crawler.Crawler, c diff.Change, weight float64) {
	columns := []string{"agent", "dialect", "url", "before", "after", "before_line", "after_line"}
	if flags.list.Weight != "" {
		columns = append(columns, "weight")
	}
	t := a.table(flags.format, columns...)
	return func(crawlers []crawler.Crawler, c diff.Change, weight float64) {
		for i := range crawlers {
			t.text(crawlers[i].Name()).text(crawlers[i].Dialect.String()).text(c.Path).
				boolean(c.Before.Allowed).boolean(c.After.Allowed).number(c.Before.Line).number(c.After.Line)
			if flags.list.Weight != "" {
				t.weight(weight)
			}
			t.end()
		}
	}
}

func (a *app) diff(before, after *robots.File, flags diffFlags) error {
	result := diff.Compare(a.ctx, before, after, flags.crawlers(before, after)...)
	a.finding(len(result.Classes) > 0)
	switch {
	case flags.format != formatText:
		write := a.changeTable(flags)
		for _, class := range result.Classes {
			for _, c := range class.Changes {
				write(class.Crawlers, c, 0)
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
