package panel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/urls"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

const (
	barCells = 10
	// maxRules is as many rules as are listed with their hits, and again without.
	maxRules = 100
)

// Totals counts a list's URLs by verdict.
func (w Writer) Totals(t *urls.Tally) []Item {
	total := t.Allowed + t.Blocked
	return []Item{
		w.sentence(text.URLsTotal.With(total), themes.Title),
		{Mark: w.bar(t.Allowed, total, true), Text: w.Styled(fact.Of(fact.Verdict(true)), themes.Plain)},
		{Mark: w.bar(t.Blocked, total, false), Text: w.Styled(fact.Of(fact.Verdict(false)), themes.Plain)},
	}
}

// Hits counts a list's URLs by rule, and lists the rules that decided none.
func (w Writer) Hits(f *robots.File, t *urls.Tally, counts []urls.Count) []Item {
	var hit, idle []Item
	unhit := 0
	for _, c := range counts {
		item := Item{Text: w.Styled(text.URLsNoRule, themes.Dim), Target: Target{Line: c.Line}}
		if c.Hits == 0 {
			unhit++
		}
		if c.Hits > 0 && len(hit) > maxRules || unhit > maxRules {
			continue
		}
		if c.Line != 0 {
			item.Text = append(text.In(themes.Dim, strconv.Itoa(c.Line)+" "), w.Statement(f.Line(c.Line))...)
		}
		if c.Hits == 0 {
			idle = append(idle, item)
		} else {
			item.Mark = w.bar(c.Hits, t.Allowed+t.Blocked, c.Allowed)
			hit = append(hit, item)
		}
	}
	return slices.Concat(w.headed(w.Text(text.URLsByRule), hit, len(counts)-unhit), w.headed(w.Text(text.URLsUnhit.With(unhit)), idle, unhit))
}

// headed puts a heading over some of total items, and says how many are left out.
func (w Writer) headed(title string, items []Item, total int) []Item {
	if total > len(items) {
		items = append(items, w.sentence(text.PanelMore.With(total-len(items)), themes.Dim))
	}
	if len(items) == 0 {
		return nil
	}
	return append([]Item{Gap(), Para(text.In(themes.Title, title))}, items...)
}

func (w Writer) bar(n, total int, allowed bool) text.Row {
	cells, role := 0, themes.Block
	if n > 0 {
		cells = max(1, n*barCells/total)
	}
	if allowed {
		role = themes.Allow
	}
	return text.Row{
		{Text: fmt.Sprintf("%*d ", len(strconv.Itoa(total)), n)},
		{Text: strings.Repeat(w.Glyphs().Bar, cells), Role: role}, text.Spaces(barCells + 1 - cells),
	}
}

// ListSummary shows what the buffer makes of a loaded list.
func (w Writer) ListSummary(list *model.List, c model.ListSummary) []Item {
	var blocked, faults []Item
	for _, b := range c.Blocked {
		blocked = append(blocked, Item{
			Mark: w.sign(false), Text: w.Styled(fact.Of(robots.Readable(b.Path)), themes.Plain), Right: w.Styled(text.ChangesLine.With(b.Line), themes.Dim),
			Target: Target{Line: b.Line, Agent: b.Agent, URL: b.Path},
		})
	}
	for _, f := range list.Faults {
		faults = append(faults, Para(w.Styled(f, themes.Warning)))
	}
	items := append([]Item{w.sentence(fact.Of(list.Name), themes.Dim)}, w.Totals(&c.Tally)...)
	if c.Elsewhere.Count > 0 {
		items = append(items, w.sentence(c.Elsewhere.First, themes.Warning))
	}
	if c.Elsewhere.Count > 1 {
		items = append(items, w.sentence(text.URLsElsewhere.With(c.Elsewhere.Count), themes.Warning))
	}
	if list.Bad > 0 {
		items = append(items, w.sentence(text.URLsBad.With(list.Bad), themes.Warning))
	}
	return slices.Concat(items, w.headed(w.Text(text.URLsBlocked), blocked, 0), w.Hits(c.File, &c.Tally, c.Counts),
		w.headed(w.Text(text.URLsBad.With(list.Bad)), faults, list.Bad))
}
