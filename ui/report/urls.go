package report

import (
	"slices"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/traffic"
	"crawlpad/robots/urls"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// maxRules is as many rules as are listed with their hits, and again without.
const maxRules = 100

// withWeight adds to a row its share of the weights in a column, if one is named.
func withWeight(row Row, part float64, t *urls.Tally, column string) Row {
	if column != "" {
		row.Cells = append(row.Cells, Say(text.WeightShare.With(column, Number(part), traffic.Percent(part, t.AllowedWeight+t.BlockedWeight)), themes.Dim))
	}
	return row
}

// Totals counts a list's URLs by verdict. Weight names the column of their weights, or is "".
func Totals(t *urls.Tally, weight string) []Block {
	total := t.Allowed + t.Blocked
	row := func(count int, part float64, allowed bool) Row {
		return withWeight(Row{Mark: Bar{count, total, allowed}, Cells: []Text{Say(fact.Of(fact.Verdict(allowed)), themes.Plain)}}, part, t, weight)
	}
	return []Block{Para(text.URLsTotal.With(total), themes.Title), Table{Rows: []Row{row(t.Allowed, t.AllowedWeight, true), row(t.Blocked, t.BlockedWeight, false)}}}
}

// Hits counts a list's URLs by rule, and lists the rules that decided none.
func Hits(f *robots.File, t *urls.Tally, counts []urls.Count, weight string) []Block {
	var hit, unhit Table
	unhitCount := 0
	for _, c := range counts {
		if c.Hits == 0 {
			unhitCount++
		}
		switch {
		case c.Hits == 0 && unhitCount <= maxRules:
			unhit.Rows = append(unhit.Rows, ruleRow(f, c.Line))
		case c.Hits > 0 && len(hit.Rows) <= maxRules:
			row := ruleRow(f, c.Line)
			row.Mark = Bar{c.Hits, t.Allowed + t.Blocked, c.Allowed}
			hit.Rows = append(hit.Rows, withWeight(row, c.Weight, t, weight))
		}
	}
	return slices.Concat(headed(text.URLsByRule, hit, len(counts)-unhitCount), headed(text.URLsUnhit.With(unhitCount), unhit, unhitCount))
}

func ruleRow(f *robots.File, n int) Row {
	if n == 0 {
		return Row{Cells: []Text{Say(text.URLsNoRule, themes.Dim)}}
	}
	rule := append(statement(f.Line(n)), Sentence{text.RuleOnLine.With(n), themes.Dim})
	return Row{Cells: []Text{rule}, Target: Target{Line: n}}
}

// headed puts a heading over a table that has some of total rows, and says how many are left out.
func headed(title fact.Fact, table Table, total int) []Block {
	if len(table.Rows) == 0 {
		return nil
	}
	return withMore([]Block{Gap{}, Para(title, themes.Title), table}, total-len(table.Rows))
}

// LeftOut says which parts and lines of a list were passed over.
func LeftOut(s urls.Summary) (notes []fact.Fact) {
	if len(s.Parts) > 0 {
		notes = append(notes, text.URLsParts.With(fact.Names(s.Parts)))
	}
	if s.People > 0 {
		notes = append(notes, text.URLsPeople.With(s.People))
	}
	if s.NoURL > 0 {
		notes = append(notes, text.URLsNoURL.With(s.NoURL))
	}
	if s.OtherCrawlers > 0 {
		notes = append(notes, text.URLsOtherCrawlers.With(s.OtherCrawlers))
	}
	return notes
}

// ListSummary shows what a file makes of the first of the loaded lists, and what was left out of any.
func ListSummary(lists []*model.List, s model.ListSummary) []Block {
	blocks := append([]Block{Paragraph{Text: AsIs(lists[0].Name, themes.Dim)}}, Totals(&s.Tally, "")...)
	var leftOut []fact.Fact
	var badRows []error
	bad := 0
	for i, list := range lists {
		if i > 0 {
			leftOut = append(leftOut, text.URLsAlso.With(list.Name))
		}
		leftOut, badRows, bad = append(leftOut, LeftOut(list.Left)...), append(badRows, list.Faults...), bad+list.Bad
	}
	if s.OtherHosts > 0 || len(leftOut) > 0 {
		blocks = append(blocks, Gap{})
	}
	if s.OtherHosts > 0 {
		blocks = append(blocks, Para(text.URLsOtherHosts.With(s.OtherHosts, s.Host), themes.Warning))
	}
	for _, note := range leftOut {
		blocks = append(blocks, Para(note, themes.Dim))
	}
	if s.Elsewhere.Count > 0 {
		blocks = append(blocks, Para(s.Elsewhere.First, themes.Warning))
	}
	if s.Elsewhere.Count > 1 {
		blocks = append(blocks, Para(text.URLsElsewhere.With(s.Elsewhere.Count), themes.Warning))
	}
	if bad > 0 {
		blocks = append(blocks, Para(text.URLsBad.With(bad), themes.Warning))
	}
	blocked, faults := Table{LastIsAside: true}, Table{}
	for _, b := range s.Blocked {
		cells := []Text{AsIs(robots.Readable(b.Path), themes.Plain), Say(text.ChangesLine.With(b.Line), themes.Dim)}
		blocked.Rows = append(blocked.Rows, Row{Sign(false), cells, Target{Line: b.Line, Agent: b.Agent, URL: b.Path}})
	}
	for _, fault := range badRows {
		faults.Rows = append(faults.Rows, Row{Cells: []Text{Say(fault, themes.Warning)}})
	}
	return slices.Concat(blocks, headed(text.URLsBlocked, blocked, 0), Hits(s.File, &s.Tally, s.Counts, ""), headed(text.URLsBad.With(bad), faults, bad))
}
