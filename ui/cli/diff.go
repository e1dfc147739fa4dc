package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/urls"
	"crawlpad/themes"
	"crawlpad/ui/panel"
)

type diffFlags struct {
	agents          []string
	dialect, format string
	list            listFlags
}

func (a *app) diffCommand() *cobra.Command {
	var flags diffFlags
	cmd := a.command("diff OLD NEW", 2, 2, `crawlpad diff https://example.com robots.txt
git show HEAD:robots.txt | crawlpad diff - robots.txt
crawlpad diff old.txt robots.txt --urls access.log.gz`)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		_, before, err := a.readForVerdicts(args[0])
		if err != nil {
			return err
		}
		_, after, err := a.readForVerdicts(args[1])
		if err != nil {
			return err
		}
		if flags.list.source != "" {
			return a.diffList(before, after, flags)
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
		crawlers = append(crawlers, explain.Question{Agent: agent, Dialect: flags.dialect}.Crawler())
	}
	if crawlers == nil {
		crawlers = crawler.Everyone(before, after)
		if d, ok := robots.DialectNamed(flags.dialect); ok {
			for i := range crawlers {
				crawlers[i] = crawlers[i].In(d)
			}
		}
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
		d.print(panel.Para(d.R(themes.Plain, "changes.none-for", fact.Names(flags.agents))))
	case len(result.Classes) > 0 || result.Same():
		d := a.display(a.stdout)
		d.print(d.Changes(result.Effects(), false)...)
	}
	if result.Undecided {
		return fact.New("changes.undecided")
	}
	return nil
}

// A class is the crawlers that have the same rules as each other, in the old file and in the new.
type class struct {
	before, after *robots.Index
	crawlers      []crawler.Crawler
}

// diffList lists the real URLs that flip. A log line is judged as the crawler that made it.
func (a *app) diffList(before, after *robots.File, flags diffFlags) error {
	old, now := urls.NewJudge(before, flags.dialect), urls.NewJudge(after, flags.dialect)
	var classes []class
	places := map[[2]*robots.Index]int{}
	for _, c := range flags.crawlers(before, after) {
		key := [2]*robots.Index{old.Seat(c.Name()).Index, now.Seat(c.Name()).Index}
		if _, ok := places[key]; !ok {
			places[key], classes = len(classes), append(classes, class{before: key[0], after: key[1]})
		}
		classes[places[key]].crawlers = append(classes[places[key]].crawlers, c)
	}
	classes = slices.DeleteFunc(classes, func(c class) bool { return diff.SameRules(c.before.Rules, c.after.Rules) })

	d := a.display(a.stdout)
	var write func([]crawler.Crawler, diff.Change)
	if flags.format != formatText {
		write = a.changeTable(flags.format)
	}
	total, flipped := 0, map[bool]int{}
	bad, err := a.eachListed(flags.list, func(e urls.Entry) {
		total++
		path, theirs := robots.CleanPath(e.URL), classes
		if e.Agent != "" {
			seat := now.Seat(e.Agent)
			theirs = []class{{old.Seat(e.Agent).Index, seat.Index, []crawler.Crawler{seat.Crawler}}}
		}
		var result diff.Result
		for _, c := range theirs {
			if change := (diff.Change{Path: e.URL, Before: c.before.Check(path), After: c.after.Check(path)}); change.Before.Allowed != change.After.Allowed {
				result.Classes = append(result.Classes, diff.Class{Crawlers: c.crawlers, Changes: []diff.Change{change}})
			}
		}
		if len(result.Classes) == 0 {
			return
		}
		for _, effect := range result.Effects() {
			if flipped[effect.Allowed]++; write == nil {
				d.row(d.R(themes.Plain, "changes.listed", fact.Verdict(effect.Allowed), e.URL, panel.Crowd(effect.Crawlers), panel.Blame(effect.Changes[0])))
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
	if count := fact.New("changes.count", total, flipped[false], flipped[true]); write == nil {
		d.row(d.Rich(count, themes.Title))
	} else {
		a.warn(count)
	}
	return a.settle(bad)
}
