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
	summary, all    bool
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
		if flags.all && flags.summary && flags.format != formatText {
			return text.ErrorAllSummary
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
	cmd.Flags().BoolVar(&flags.all, "all", false, a.Text(text.FlagDiffAll))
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

// A changeTable writes the rows of a diff. The zero value, for text output, is never written to.
type changeTable struct {
	*table
	hasWeights, hasDirectives bool
}

func (a *app) changeTable(flags diffFlags) changeTable {
	if flags.format == formatText || flags.summary {
		return changeTable{}
	}
	t := changeTable{hasWeights: flags.list.Weight != "", hasDirectives: flags.all}
	columns := []string{"agent", "dialect", "url", "before", "after", "before_line", "after_line"}
	if t.hasWeights {
		columns = append(columns, "weight")
	}
	if t.hasDirectives {
		columns = append(columns, "directive")
	}
	t.table = a.table(flags.format, columns...)
	return t
}

// flip writes a row for each crawler.
func (t changeTable) flip(crawlers []crawler.Crawler, c diff.Change, weight float64) {
	for i := range crawlers {
		t.text(crawlers[i].Name()).text(crawlers[i].Dialect.String()).text(c.Path).
			boolean(c.Before.Allowed).boolean(c.After.Allowed).number(c.Before.Line).number(c.After.Line)
		if t.hasWeights {
			t.weight(weight)
		}
		if t.hasDirectives {
			t.skip()
		}
		t.end()
	}
}

// directive writes a row for each name of the directive's groups, or one with no name.
func (t changeTable) directive(c diff.DirectiveChange) {
	agents := c.Agents
	if len(agents) == 0 {
		agents = []string{""}
	}
	for _, agent := range agents {
		t.textIf(agent != "", agent).skip().skip()
		t.textIf(c.Before.Line != 0, c.Before.Text).textIf(c.After.Line != 0, c.After.Text).number(c.Before.Line).number(c.After.Line)
		if t.hasWeights {
			t.skip()
		}
		t.text(c.Directive).end()
	}
}

func (a *app) diff(before, after *robots.File, flags diffFlags) error {
	result, rows := diff.Compare(a.ctx, before, after, flags.crawlers(before, after)...), a.changeTable(flags)
	a.finding(len(result.Classes) > 0)
	switch {
	case flags.format != formatText:
		for _, class := range result.Classes {
			for _, c := range class.Changes {
				rows.flip(class.Crawlers, c, 0)
			}
		}
	case result.Same() && len(flags.agents) > 0:
		d := a.display(a.stdout)
		d.print(report.Para(text.ChangesNoneFor.With(fact.Names(flags.agents)), themes.Plain))
	case len(result.Classes) > 0 || result.Same():
		d := a.display(a.stdout)
		d.print(report.Flips(result.Effects(), false)...)
	}
	a.diffDirectives(before, after, flags, rows)
	if result.Undecided {
		return text.ChangesUndecided
	}
	return nil
}

// diffDirectives tells of other directives. Text always shows them, but only with --all are they rows and a finding.
func (a *app) diffDirectives(before, after *robots.File, flags diffFlags, rows changeTable) {
	changes := diff.Directives(before, after, crawler.IdentifyAll(flags.agents)...)
	a.finding(flags.all && len(changes) > 0)
	switch {
	case flags.format == formatText:
		d := a.display(a.stdout)
		if len(changes) > 0 {
			d.row(nil)
		}
		d.print(report.Directives(changes)...)
	case flags.all:
		for _, c := range changes {
			rows.directive(c)
		}
	}
}
