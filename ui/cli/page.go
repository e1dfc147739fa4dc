package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fetch"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// pageFlags are the flags of the page command.
type pageFlags struct {
	question       explain.Question
	robots, format string
	headers        []string
}

func (a *app) pageCommand() *cobra.Command {
	var flags pageFlags
	cmd := a.command("page FILE-OR-ADDRESS", text.ShortPage, text.LongPage, 1, 1, `crawlpad page https://example.com/old/offer
crawlpad page offer.html --url /old/offer --robots robots.txt`)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return a.page(args[0], flags) }
	cmd.Flags().StringVar(&flags.question.URL, "url", "", a.Text(text.FlagPageURL))
	cmd.Flags().StringVar(&flags.robots, "robots", "", a.Text(text.FlagRobots))
	cmd.Flags().StringArrayVar(&flags.headers, "header", nil, a.Text(text.FlagHeader))
	a.agentFlag(cmd, &flags.question.Agent)
	a.formatFlag(cmd, &flags.format, formatJSON)
	a.networkFlags(cmd)
	return cmd
}

func (a *app) readPage(name, site string, headers []string) (model.WebPage, error) {
	read, err := a.env.ReadPage(a.ctx, name, site)
	if err != nil {
		return read, err
	}
	if !read.Served.IsZero() {
		a.warn(read.Served)
	}
	for _, header := range headers {
		value, isRobots := model.RobotsHeader(header)
		if isRobots {
			read.Headers = append(read.Headers, value)
		} else if !strings.Contains(header, ":") {
			return read, text.ErrorHeader.With(header)
		}
	}
	return read, nil
}

// rulesFor reads the robots.txt that a page is judged by, and warns of what makes it a poor judge. With no name, there are no rules.
func (a *app) rulesFor(name string, q explain.Question) (*robots.File, error) {
	if name == "" {
		return robots.Parse(""), nil
	}
	_, f, err := a.readForVerdicts(name)
	if err != nil {
		return nil, err
	}
	if other := q.GovernedBy(); other != "" {
		a.warn(say.AlertElsewhere.With(other))
	}
	a.warnUnread(f, q.Crawler().Dialect)
	return f, nil
}

func (a *app) page(name string, flags pageFlags) error {
	q, rules := flags.question, flags.robots
	q.URL = robots.WithoutPassword(q.URL)
	switch {
	case robots.IsWebAddress(name):
		q.URL, rules = cmp.Or(q.URL, model.FullAddress(name)), cmp.Or(rules, model.SiteOf(name))
	case rules == "":
		a.warn(say.PageNoRobots)
	case q.URL == "":
		a.warn(say.PageNoURL)
	}
	if robots.IsWebAddress(rules) {
		q.Site = robots.Origin(fetch.Public(rules), "")
	}
	err := q.Validate()
	if err != nil {
		return err
	}
	read, err := a.readPage(name, q.Site, flags.headers)
	if err != nil {
		return err
	}
	f, err := a.rulesFor(rules, q)
	if err != nil {
		return err
	}
	agents, err := a.expandAgents([]string{q.Agent})
	for i, agent := range agents {
		if i > 0 && flags.format == formatText {
			a.display(a.stdout).print(report.Gap{})
		}
		q.Agent = agent
		a.reportPage(read, f, q, flags.format)
	}
	return err
}

func (a *app) reportPage(read model.WebPage, f *robots.File, q explain.Question, format string) {
	r := read.Judge(f, q)
	answer := r.Fetch
	theirs, isElsewhere := read.JudgedBy(r)
	if isElsewhere {
		a.warnServed(theirs)
		a.warnUnread(answer.Policy.File, answer.Crawler.Dialect)
	}
	a.finding(!answer.Verdict.Allowed || !r.Index.Yes)
	if format == formatText {
		d := a.display(a.stdout)
		d.print(report.Para(text.CheckHead.With(answer.Crawler.Name(), cmp.Or(answer.Question.URL, read.Name)), themes.Title))
		d.print(report.Page(r, isElsewhere)...)
	} else {
		a.pageJSON(r)
	}
}

func (t *table) hop(hop page.Hop) {
	t.text(hop.URL)
	if hop.IsReached {
		t.boolean(hop.Verdict.Allowed)
	} else {
		t.null()
	}
	t.number(hop.Verdict.Line)
}

func (a *app) pageJSON(r page.Report) {
	by := func(ruling page.Ruling) string {
		if ruling.By == nil {
			return ""
		}
		return ruling.By.Source
	}
	f := r.Fetch
	a.table(formatJSON, "url", "agent", "crawlable", "line", "rule", "index", "index_by", "follow", "follow_by", "links", "problems", "blocked_assets", "index_doubtful", "redirects").
		text(f.Question.URL).text(f.Crawler.Name()).boolean(f.Verdict.Allowed).number(f.Verdict.Line).text(statement(f.Policy.File, f.Verdict.Line)).
		boolean(r.Index.Yes).text(by(r.Index)).boolean(r.Follow.Yes).text(by(r.Follow)).
		rows(len(r.Links), []string{"href", "follow", "rel", "line", "blocked"}, func(i int, t *table) {
			t.text(r.Links[i].Href).boolean(r.Links[i].Follow).text(r.Links[i].Rel).number(r.Links[i].Line).boolean(!r.Links[i].Verdict.Allowed)
		}).
		rows(len(r.Problems), []string{"code", "line", "message"}, func(i int, t *table) {
			t.text(r.Problems[i].Code).number(r.Problems[i].Line).text(a.Text(r.Problems[i].Message))
		}).
		rows(len(r.Blocked), []string{"path", "line", "kind", "agent"}, func(i int, t *table) {
			t.text(r.Blocked[i].Path).number(r.Blocked[i].Line).text(string(r.Blocked[i].Kind)).text(r.Blocked[i].Agent)
		}).
		boolean(r.Index.IsDoubtful).
		rows(len(r.Hops), []string{"url", "crawlable", "line"}, func(i int, t *table) { t.hop(r.Hops[i]) }).
		end()
}
