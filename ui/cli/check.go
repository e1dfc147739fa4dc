package cli

import (
	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// checkFlags are the flags of the check command.
type checkFlags struct {
	agents          []string
	dialect, format string
	raw, summary    bool
	list            model.ListRequest
}

func (a *app) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := a.command("check SOURCE [URL...]", text.ShortCheck, text.LongCheck, 1, -1, `crawlpad check robots.txt /shop/sale/hats
crawlpad check https://example.com/shop/ -a bingbot
crawlpad check robots.txt --urls sitemap.xml --summary`)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return a.check(args[0], args[1:], flags) }
	a.agentsFlag(cmd, &flags.agents, crawler.Default)
	a.dialectFlag(cmd, &flags.dialect)
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	a.addListFlags(cmd, &flags.list)
	cmd.Flags().BoolVar(&flags.raw, "raw", false, a.Text(text.FlagRaw))
	cmd.Flags().BoolVar(&flags.summary, "summary", false, a.Text(text.FlagSummary))
	a.networkFlags(cmd)
	return cmd
}

// A checked is one URL judged for one crawler.
type checked struct {
	url, path  string
	governedBy string // the other robots.txt that governs the URL, if one does
	isUnjudged bool   // it is on another host than the list's own
	weight     float64
	matcher    *urls.Matcher
	verdict    robots.Verdict
}

func (a *app) check(name string, given []string, flags checkFlags) error {
	switch {
	case flags.list.Weight != "" && flags.list.Name == "":
		return text.ErrorNeedsList.With("--weight")
	case flags.list.Weight != "" && !flags.summary:
		return text.ErrorWeightNeedsSummary
	}
	if len(given) == 0 && flags.list.Name == "" && robots.IsWebAddress(name) && fetch.PageOf(name) != "" {
		given, name = []string{fetch.PageOf(name)}, model.SiteOf(name)
	}
	source, f, err := a.readForVerdicts(name)
	if err != nil {
		return err
	}
	flags.agents, err = a.expandAgents(flags.agents)
	if err != nil {
		return err
	}
	q := explain.Question{Dialect: flags.dialect, Raw: flags.raw, Site: source.Origin()}
	if len(given) == 0 && flags.list.Name == "" {
		return text.ErrorUsage.With(fact.CauseOf(text.ErrorNoURLs), "crawlpad check")
	}
	for i := range given {
		given[i] = robots.WithoutPassword(given[i])
		q.URL = given[i]
		err := q.Validate()
		if err != nil {
			return err
		}
	}
	if flags.format == formatText && !flags.summary && flags.list.Name == "" {
		a.explainEach(f, q, given, flags.agents)
		return nil
	}

	judge := urls.NewJudge(f, flags.dialect)
	var matchers []*urls.Matcher
	for _, agent := range flags.agents {
		matchers = append(matchers, judge.Matcher(agent))
	}
	a.warnUnread(f, matchers[0].Crawler.Dialect)
	write, finish := a.checkWriter(f, flags, q.Site != "" || flags.list.Name != "")
	var elsewhere model.Elsewhere
	visit := func(e urls.Entry) {
		q.URL = e.URL
		c, theirs := checked{url: e.URL, weight: e.Weight, path: q.Path(), governedBy: e.GovernedBy, isUnjudged: e.GovernedBy != ""}, matchers
		if q.Site != "" && !c.isUnjudged && e.Log == nil { // a log's scheme may be that of a proxy's request
			c.governedBy = q.GovernedBy()
		}
		if e.Agent != "" {
			theirs = []*urls.Matcher{judge.Matcher(e.Agent)}
		}
		if c.governedBy != "" && !c.isUnjudged {
			elsewhere.Add(e.URL, c.governedBy, 1)
			if elsewhere.Count == 1 {
				a.warn(elsewhere.First)
			}
		}
		for _, c.matcher = range theirs {
			switch {
			case c.isUnjudged:
			case e.Log != nil:
				c.verdict = c.matcher.CheckRequest(c.path)
			default:
				c.verdict = c.matcher.Index.Check(c.path)
			}
			a.finding(!c.isUnjudged && !c.verdict.Allowed)
			write(c)
		}
	}
	for _, url := range given {
		visit(urls.Entry{URL: url})
	}
	outcome := listOutcome{judged: len(given)}
	if flags.list.Name != "" {
		outcome, err = a.eachListed(flags.list, q.Site, visit)
		if err != nil {
			return err
		}
	}
	finish()
	if elsewhere.Count > 1 {
		a.warn(text.URLsElsewhere.With(elsewhere.Count))
	}
	return a.endList(outcome)
}

// explainEach prints what the Why tab shows.
func (a *app) explainEach(f *robots.File, q explain.Question, given, agents []string) {
	d, first := a.display(a.stdout), true
	for _, q.URL = range given {
		for _, q.Agent = range agents {
			if !first {
				d.print(report.Gap{})
			}
			first = false
			answer := explain.Ask(f, q)
			notes := explain.Explain(a.ctx, answer)
			a.finding(!answer.Verdict.Allowed)
			d.print(report.Para(text.CheckHead.With(answer.Crawler.Name(), q.URL), themes.Title))
			d.print(report.Verdict(answer, notes.Alerts)...)
			d.print(report.Why(answer, notes)...)
		}
	}
}

// warnUnread tells, once, what the Why tab would say beside each verdict.
func (a *app) warnUnread(f *robots.File, d robots.Dialect) {
	template := lint.ReadTemplate(f)
	broken := lint.BrokenLines(f, template)
	if f.IsUTF16() {
		a.warn(say.LintUTF16)
	} else if notRobots := lint.NotRobotsTxt(f, broken); !notRobots.IsZero() {
		a.warn(notRobots)
	} else if template.First != 0 {
		a.warn(say.AlertTemplate)
	} else if lines := explain.Unread(broken, d); len(lines) > 0 {
		a.warn(text.CheckUnread.With(lines))
	}
}
