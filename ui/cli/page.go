package cli

import (
	"cmp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fetch"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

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

func (a *app) readPage(name string, headers []string) (read model.PageText, err error) {
	if name == "-" {
		read.Text, err = a.readText(name, page.MaxSize)
		read.Text = page.Decode(read.Text, "")
	} else {
		read, err = model.ReadPage(a.ctx, a.client, name)
	}
	if err != nil {
		return read, err
	}
	if !read.Served.IsZero() {
		a.warn(read.Served)
	}
	for _, header := range headers {
		if value, ok := model.RobotsHeader(header); ok {
			read.Headers = append(read.Headers, value)
		} else if !strings.Contains(header, ":") {
			return read, text.ErrorHeader.With(header)
		}
	}
	return read, nil
}

// askAbout answers the question under the robots.txt at source, which may be empty.
func (a *app) askAbout(source string, q explain.Question) (explain.Answer, error) {
	if err := q.Validate(); err != nil || source == "" {
		return explain.Ask(robots.Parse(""), q), err
	}
	read, f, err := a.readForVerdicts(source)
	if err != nil {
		return explain.Answer{}, err
	}
	q.Site = read.Origin()
	if other := q.GovernedBy(); other != "" {
		a.warn(say.AlertElsewhere.With(other))
	}
	a.warnUnread(f, q.Crawler().Dialect)
	return explain.Ask(f, q), nil
}

func (a *app) page(name string, flags pageFlags) error {
	q, source := flags.question, flags.robots
	switch {
	case fetch.IsAddress(name):
		site, _ := robots.SplitURL(name) // with any password, which a staging site needs for both
		q.URL, source = cmp.Or(q.URL, robots.Origin(name, "")+robots.CleanPath(name)), cmp.Or(source, site)
	case source == "":
		a.warn(say.PageNoRobots)
	case q.URL == "":
		a.warn(say.PageNoURL)
	}
	read, err := a.readPage(name, flags.headers)
	if err != nil {
		return err
	}
	answer, err := a.askAbout(source, q)
	// After a redirect the crawler must be allowed both addresses, each by its own site's file.
	if err == nil && answer.Verdict.Allowed && flags.question.URL == "" && read.URL != "" &&
		robots.Origin(read.URL, "")+robots.CleanPath(read.URL) != robots.Origin(name, "")+answer.Path {
		if q.URL = read.URL; flags.robots == "" && robots.Origin(read.URL, "") != robots.Origin(name, "") {
			answer, err = a.askAbout(robots.Origin(read.URL, ""), q)
		} else {
			answer = explain.Ask(answer.Policy.File, q)
		}
	}
	if err != nil {
		return err
	}
	r := page.Parse(read.Text, read.Headers).Judge(answer, time.Now())
	a.finding(!answer.Verdict.Allowed || !r.Index.Yes)
	if flags.format == formatText {
		d := a.display(a.stdout)
		d.print(panel.Para(d.Styled(text.CheckHead.With(answer.Crawler.Name(), cmp.Or(answer.Question.URL, name)), themes.Title)))
		d.print(d.Page(r)...)
	} else {
		a.pageJSON(r)
	}
	return nil
}

func (a *app) pageJSON(r page.Report) {
	by := func(ruling page.Ruling) string {
		if ruling.By == nil {
			return ""
		}
		return ruling.By.Source
	}
	f := r.Fetch
	a.table(formatJSON, "url", "agent", "crawlable", "line", "rule", "index", "index_by", "follow", "follow_by", "links", "problems", "blocked_assets").
		text(f.Question.URL).text(f.Crawler.Name()).boolean(f.Verdict.Allowed).number(f.Verdict.Line).text(statement(f.Policy.File, f.Verdict.Line)).
		boolean(r.Index.Yes).text(by(r.Index)).boolean(r.Follow.Yes).text(by(r.Follow)).
		rows(len(r.Links), []string{"href", "follow", "rel", "line"}, func(i int, t *table) {
			t.text(r.Links[i].Href).boolean(r.Links[i].Follow).text(r.Links[i].Rel).number(r.Links[i].Line)
		}).
		rows(len(r.Problems), []string{"code", "line", "message"}, func(i int, t *table) {
			t.text(r.Problems[i].Code).number(r.Problems[i].Line).text(a.Text(r.Problems[i].Message))
		}).
		rows(len(r.Blocked), []string{"path", "line"}, func(i int, t *table) { t.text(r.Blocked[i].Path).number(r.Blocked[i].Line) }).
		end()
}
