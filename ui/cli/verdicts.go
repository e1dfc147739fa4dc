package cli

// This file writes many verdicts: as lines, as rows of a table, or as a summary.

import (
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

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

// checkRows prints a row of JSON or CSV for each URL.
func (a *app) checkRows(f *robots.File, format string, knowsHost bool) func(checked) {
	columns := verdictColumns()
	if knowsHost {
		columns = verdictColumns("governed_by")
	}
	t := a.table(format, columns...)
	var lastMatcher *urls.Matcher
	var crawlerCells stretch
	ruleCells := map[int]*stretch{}
	return func(c checked) {
		if c.matcher != lastMatcher {
			lastMatcher, crawlerCells.cells = c.matcher, 0
		}
		who, line := &c.matcher.Crawler, c.verdict.Line
		t.text(c.url).again(&crawlerCells, func() { t.text(who.Name()).text(who.Dialect.String()) }).text(c.path)
		if c.isUnjudged {
			t.null()
		} else {
			t.boolean(c.verdict.Allowed)
		}
		cells := ruleCells[line]
		if cells == nil {
			cells = &stretch{}
			ruleCells[line] = cells
		}
		t.again(cells, func() { t.number(line).text(statement(f, line)) })
		if knowsHost {
			t.text(c.governedBy)
		}
		t.end()
	}
}

func (a *app) checkWriter(f *robots.File, flags checkFlags, knowsHost bool) (write func(checked), finish func()) {
	switch {
	case flags.summary:
		var tally urls.Tally
		a.quiet = true
		count := func(c checked) {
			if !c.isUnjudged {
				tally.Add(c.matcher.Index, c.verdict, c.weight)
			}
		}
		return count, func() { a.summarise(f, &tally, flags.format, flags.list.Weight) }
	case flags.format == formatText:
		return a.checkLines(f), func() {}
	}
	return a.checkRows(f, flags.format, knowsHost), func() {}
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

func (a *app) summarise(f *robots.File, tally *urls.Tally, format, weight string) {
	if format == formatText {
		d := a.display(a.stdout)
		d.print(append(report.Totals(tally, weight), report.Hits(f, tally, tally.Counts(), weight)...)...)
		return
	}
	columns := []string{"kind", "allowed", "line", "rule", "count"}
	if weight != "" {
		columns = append(columns, "weight")
	}
	t := a.table(format, columns...)
	write := func(kind string, c urls.Count) {
		t.text(kind).boolean(c.Allowed).number(c.Line).text(statement(f, c.Line)).number(c.Hits)
		if weight != "" {
			t.weight(c.Weight)
		}
		t.end()
	}
	write("verdict", urls.Count{Verdict: robots.Verdict{Allowed: true}, Hits: tally.Allowed, Weight: tally.AllowedWeight})
	write("verdict", urls.Count{Hits: tally.Blocked, Weight: tally.BlockedWeight})
	for _, c := range tally.Counts() {
		write("rule", c)
	}
}
