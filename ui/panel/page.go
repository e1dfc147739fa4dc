package panel

import (
	"slices"

	"crawlpad/robots/fact"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// maxLinks is as many links as are listed; those not followed come first.
const maxLinks = 200

// Page answers the three questions about a page.
func (w Writer) Page(r page.Report) []Item {
	a, name := r.Fetch, r.Fetch.Crawler.Name()
	fetch := Item{Mark: w.sign(a.Verdict.Allowed), Text: w.Styled(say.PageFetch.With(fact.Verdict(a.Verdict.Allowed), a.Reason()), themes.Plain), Target: Target{Line: a.Verdict.Line}}
	if a.Verdict.Line != 0 {
		fetch.Under = []text.Row{w.Statement(a.Policy.File.Line(a.Verdict.Line))}
	}
	index := w.ruling(r.Index, say.PageIndex.With(name), say.PageNoindex.With(name))
	follow := w.ruling(r.Follow, say.PageFollow, say.PageNofollow)
	if !a.Verdict.Allowed {
		// The crawler never learns what the page says.
		index.Mark, follow.Mark = text.In(themes.Warning, "? "), text.In(themes.Warning, "? ")
		index.Text, follow.Text = w.Styled(say.PageUnfetchedIndex, themes.Plain), w.Styled(say.PageUnfetchedLinks, themes.Plain)
		if follow.Under = nil; r.Index.By == nil {
			index.Under = nil
		}
	}
	var problems, others, assets []Item
	for _, p := range r.Problems[:min(len(r.Problems), maxLinks)] {
		problems = append(problems, Item{
			Mark: text.In(themes.Warning, "! "), Text: w.Styled(say.PageProblem.With(where(p.Line), p.Message), themes.Warning),
			Right: text.In(themes.Dim, p.Code), Target: Target{PageLine: p.Line},
		})
	}
	for _, d := range r.Others[:min(len(r.Others), maxLinks)] {
		shown := d.Name
		if d.Value != "" {
			shown += ": " + d.Value
		}
		others = append(others, Item{Text: w.Styled(fact.Of(shown), themes.Plain), Right: w.Styled(where(d.Line), themes.Dim), Target: Target{PageLine: d.Line}})
	}
	for _, b := range r.Blocked[:min(len(r.Blocked), maxLinks)] {
		assets = append(assets, Item{Mark: w.sign(false), Text: w.Styled(say.PageAsset.With(b.Path, b.Line), themes.Plain), Target: Target{Line: b.Line}})
	}
	return slices.Concat(
		section(w.Text(say.PageLabelFetch), []Item{fetch}),
		section(w.Text(say.PageLabelIndex), []Item{index}),
		section(w.Text(say.PageLabelFollow), []Item{follow}),
		section(w.Text(say.PageLabelTraps), problems),
		section(w.Text(say.PageLabelAssets), assets),
		section(w.Text(text.WhyAlso), others),
		section(w.Text(say.PageLabelLinks), w.links(r.Links)),
	)
}

func where(line int) fact.Fact {
	if line == 0 {
		return say.PageInHeader
	}
	return say.PageOnLine.With(line)
}

func (w Writer) ruling(r page.Ruling, yes, no fact.Fact) Item {
	item := Item{Mark: w.sign(r.Yes), Text: w.Styled(no, themes.Plain), Under: []text.Row{w.Styled(say.PageDefault, themes.Dim)}}
	if r.Yes {
		item.Text = w.Styled(yes, themes.Plain)
	}
	if r.By != nil {
		item.Under, item.PageLine = []text.Row{w.Styled(say.PageBy.With(where(r.By.Line), r.By.Source), themes.Dim)}, r.By.Line
	}
	return item
}

func (w Writer) links(links []page.FollowedLink) (items []Item) {
	for _, follow := range []bool{false, true} {
		for _, l := range links {
			if l.Follow == follow && len(items) < maxLinks {
				items = append(items, Item{
					Mark: w.sign(follow), Text: w.Styled(fact.Of(l.Href), themes.Plain),
					Right: text.In(themes.Dim, l.Rel), Target: Target{PageLine: l.Line},
				})
			}
		}
	}
	if more := len(links) - len(items); more > 0 {
		items = append(items, w.sentence(text.PanelMore.With(more), themes.Dim))
	}
	return items
}

// Action makes an item that runs one of the screen's commands.
func (w Writer) Action(command string, title fact.Fact) Item {
	return w.action(command, w.Styled(title, themes.Plain))
}
