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
		w.say(themes.Title, "urls.total", total),
		{Mark: w.bar(t.Allowed, total, true), Text: w.R(themes.Plain, "word.as-is", fact.Verdict(true))},
		{Mark: w.bar(t.Blocked, total, false), Text: w.R(themes.Plain, "word.as-is", fact.Verdict(false))},
	}
}

// Hits counts a list's URLs by rule, and lists the rules that decided none.
func (w Writer) Hits(f *robots.File, t *urls.Tally, counts []urls.Count) []Item {
	var hit, idle []Item
	unhit := 0
	for _, c := range counts {
		item := Item{Text: w.R(themes.Dim, "urls.no-rule"), Target: Target{Line: c.Line}}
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
	return slices.Concat(w.headed(w.T("urls.by-rule"), hit, len(counts)-unhit), w.headed(w.T("urls.unhit", unhit), idle, unhit))
}

// headed puts a heading over some of total items, and says how many are left out.
func (w Writer) headed(title string, items []Item, total int) []Item {
	if total > len(items) {
		items = append(items, w.say(themes.Dim, "panel.more", total-len(items)))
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
			Mark: w.sign(false), Text: w.R(themes.Plain, "word.as-is", robots.Readable(b.Path)), Right: w.R(themes.Dim, "changes.line", b.Line),
			Target: Target{Line: b.Line, Agent: b.Agent, URL: b.Path},
		})
	}
	for _, f := range list.Faults {
		faults = append(faults, Para(w.Rich(f, themes.Warning)))
	}
	items := append([]Item{w.say(themes.Dim, "word.as-is", list.Name)}, w.Totals(&c.Tally)...)
	if list.Bad > 0 {
		items = append(items, w.say(themes.Warning, "urls.bad", list.Bad))
	}
	return slices.Concat(items, w.headed(w.T("urls.blocked"), blocked, 0), w.Hits(c.File, &c.Tally, c.Counts),
		w.headed(w.T("urls.bad", list.Bad), faults, list.Bad))
}
