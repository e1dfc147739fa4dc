package panel

import (
	"slices"

	"crawlpad/robots/fact"
	"crawlpad/robots/page"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// maxLinks is as many links as are listed; those not followed come first.
const maxLinks = 200

// Page answers the three questions about a page.
func (w Writer) Page(r page.Report) []Item {
	a, name := r.Fetch, r.Fetch.Crawler.Name()
	fetch := Item{Mark: w.sign(a.Verdict.Allowed), Text: w.R(themes.Plain, "page.fetch", fact.Verdict(a.Verdict.Allowed), a.Reason()), Target: Target{Line: a.Verdict.Line}}
	if a.Verdict.Line != 0 {
		fetch.Under = []text.Row{w.Statement(a.Policy.File.Line(a.Verdict.Line))}
	}
	index := w.ruling(r.Index, fact.New("page.index", name), fact.New("page.noindex", name))
	follow := w.ruling(r.Follow, fact.New("page.follow"), fact.New("page.nofollow"))
	if !a.Verdict.Allowed {
		// The crawler never learns what the page says.
		index.Mark, follow.Mark = text.In(themes.Warning, "? "), text.In(themes.Warning, "? ")
		index.Text, follow.Text = w.R(themes.Plain, "page.unfetched-index"), w.R(themes.Plain, "page.unfetched-links")
		if follow.Under = nil; r.Index.By == nil {
			index.Under = nil
		}
	}
	var problems, others, assets []Item
	for _, p := range r.Problems[:min(len(r.Problems), maxLinks)] {
		problems = append(problems, Item{
			Mark: text.In(themes.Warning, "! "), Text: w.R(themes.Warning, "page.problem", where(p.Line), p.Fact),
			Right: text.In(themes.Dim, p.Code), Target: Target{PageLine: p.Line},
		})
	}
	for _, d := range r.Others[:min(len(r.Others), maxLinks)] {
		shown := d.Name
		if d.Value != "" {
			shown += ": " + d.Value
		}
		others = append(others, Item{Text: w.R(themes.Plain, "word.as-is", shown), Right: w.Rich(where(d.Line), themes.Dim), Target: Target{PageLine: d.Line}})
	}
	for _, b := range r.Blocked[:min(len(r.Blocked), maxLinks)] {
		assets = append(assets, Item{Mark: w.sign(false), Text: w.R(themes.Plain, "page.asset", b.Path, b.Line), Target: Target{Line: b.Line}})
	}
	return slices.Concat(
		section(w.T("page.label-fetch"), []Item{fetch}),
		section(w.T("page.label-index"), []Item{index}),
		section(w.T("page.label-follow"), []Item{follow}),
		section(w.T("page.label-traps"), problems),
		section(w.T("page.label-assets"), assets),
		section(w.T("why.also"), others),
		section(w.T("page.label-links"), w.links(r.Links)),
	)
}

func where(line int) fact.Fact {
	if line == 0 {
		return fact.New("page.in-header")
	}
	return fact.New("page.on-line", line)
}

func (w Writer) ruling(r page.Ruling, yes, no fact.Fact) Item {
	item := Item{Mark: w.sign(r.Yes), Text: w.Rich(no, themes.Plain), Under: []text.Row{w.R(themes.Dim, "page.default")}}
	if r.Yes {
		item.Text = w.Rich(yes, themes.Plain)
	}
	if r.By != nil {
		item.Under, item.PageLine = []text.Row{w.R(themes.Dim, "page.by", where(r.By.Line), r.By.Source)}, r.By.Line
	}
	return item
}

func (w Writer) links(links []page.FollowedLink) (items []Item) {
	for _, follow := range []bool{false, true} {
		for _, l := range links {
			if l.Follow == follow && len(items) < maxLinks {
				items = append(items, Item{
					Mark: w.sign(follow), Text: w.R(themes.Plain, "word.as-is", l.Href),
					Right: text.In(themes.Dim, l.Rel), Target: Target{PageLine: l.Line},
				})
			}
		}
	}
	if more := len(links) - len(items); more > 0 {
		items = append(items, w.say(themes.Dim, "panel.more", more))
	}
	return items
}

// Actions lists commands of the screen as items, each under its name in the command list.
func (w Writer) Actions(commands ...string) []Item {
	items := make([]Item, len(commands))
	for i, id := range commands {
		items[i] = w.action(id, w.R(themes.Plain, "cmd."+id))
	}
	return items
}
