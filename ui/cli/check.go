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
	matcher    *urls.Matcher
	verdict    robots.Verdict
}

func (a *app) check(name string, given []string, flags checkFlags) error {
	if len(given) == 0 && flags.list.Name == "" && robots.IsWebAddress(name) && fetch.PageOf(name) != "" {
		given, name = []string{fetch.PageOf(name)}, model.SiteOf(name)
	}
	source, f, err := a.readForVerdicts(name)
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
		c, theirs := checked{url: e.URL, path: q.Path(), governedBy: e.GovernedBy, isUnjudged: e.GovernedBy != ""}, matchers
		if !c.isUnjudged && e.Log == nil { // a log's scheme may be that of a proxy's request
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
			if !c.isUnjudged {
				c.verdict = c.matcher.Index.Check(c.path)
				a.finding(!c.verdict.Allowed)
			}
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

func statement(f *robots.File, line int) string {
	if line == 0 {
		return ""
	}
	return f.Line(line).Statement()
}

func verdictColumns(more ...string) []string {
	return append([]string{"url", "agent", "dialect", "path", "allowed", "line", "rule"}, more...)
}

func (t *table) verdict(f *robots.File, url, path string, c *crawler.Crawler, v robots.Verdict) *table {
	return t.text(url).text(c.Name()).text(c.Dialect.String()).text(path).boolean(v.Allowed).number(v.Line).text(statement(f, v.Line))
}

func (t *table) checked(f *robots.File, c *checked) *table {
	who := &c.matcher.Crawler
	if c.isUnjudged {
		return t.text(c.url).text(who.Name()).text(who.Dialect.String()).text(c.path).null().number(0).text("")
	}
	return t.verdict(f, c.url, c.path, who, c.verdict)
}

func (a *app) checkWriter(f *robots.File, flags checkFlags, knowsHost bool) (write func(checked), finish func()) {
	switch {
	case flags.summary:
		var tally urls.Tally
		a.quiet = true
		count := func(c checked) {
			if !c.isUnjudged {
				tally.Add(c.matcher.Index, c.verdict)
			}
		}
		return count, func() { a.summarise(f, &tally, flags.format) }
	case flags.format == formatText:
		return a.checkLines(f), func() {}
	case knowsHost:
		t := a.table(flags.format, verdictColumns("governed_by")...)
		return func(c checked) { t.checked(f, &c).text(c.governedBy).end() }, func() {}
	}
	t := a.table(flags.format, verdictColumns()...)
	return func(c checked) { t.checked(f, &c).end() }, func() {}
}

// checkLines prints a line for each URL.
func (a *app) checkLines(f *robots.File) func(checked) {
	d := a.display(a.stdout)
	badges := map[bool]text.Span{true: d.Badge(true), false: d.Badge(false)}
	unjudged := d.Unjudged()
	reasons := map[int]text.Span{}
	return func(c checked) {
		reason, said := reasons[c.verdict.Line]
		if n := c.verdict.Line; !said && n != 0 {
			reason = text.Span{Text: "  " + d.Text(text.CheckLine.With(n, statement(f, n))), Role: themes.Dim}
			reasons[n] = reason
		}
		if c.governedBy != "" {
			reason.Text += "  " + d.Text(say.AlertElsewhere.With(c.governedBy))
		}
		badge := badges[c.verdict.Allowed]
		if c.isUnjudged {
			badge = unjudged
		}
		d.row(text.Row{badge, {Text: "  " + d.Visible(c.matcher.Crawler.Name()) + "  " + d.Visible(c.url)}, reason})
	}
}

func (a *app) summarise(f *robots.File, tally *urls.Tally, format string) {
	if format == formatText {
		d := a.display(a.stdout)
		d.print(append(report.Totals(tally), report.Hits(f, tally, tally.Counts())...)...)
		return
	}
	t := a.table(format, "kind", "allowed", "line", "rule", "count")
	t.text("verdict").boolean(true).number(0).text("").number(tally.Allowed).end()
	t.text("verdict").boolean(false).number(0).text("").number(tally.Blocked).end()
	for _, c := range tally.Counts() {
		t.text("rule").boolean(c.Allowed).number(c.Line).text(statement(f, c.Line)).number(c.Hits).end()
	}
}
