package report

import (
	"crawlpad/robots/fact"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
	"crawlpad/themes"
)

// maxOfPage is as many links, assets, directives or slips as are listed.
const maxOfPage = 200

// Page answers the three questions about a page: may it be fetched, may it be indexed, and are its links followed.
// Elsewhere is set if it was judged by another file than the one at hand, to which its lines must then not lead.
func Page(r page.Report, elsewhere bool) []Block {
	index, follow := rulings(r)
	leadTo := func(line int) Target {
		if elsewhere {
			return Target{}
		}
		return Target{Line: line}
	}
	return []Block{
		labelled(say.PageLabelFetch, fetching(r, leadTo)), labelled(say.PageLabelIndex, index), labelled(say.PageLabelFollow, follow),
		Section{say.PageLabelRedirects, redirects(r)},
		Section{say.PageLabelTraps, slips(r)},
		Section{say.PageLabelAssets, blockedAssets(r, leadTo)},
		Section{say.PageLabelOthers, otherDirectives(r)},
		Section{say.PageLabelLinks, links(r)},
	}
}

// unknown marks what cannot be told.
var unknown = Literal{"?", themes.Warning}

// labelled begins a paragraph with the question that it answers.
func labelled(label fact.Fact, p Paragraph) Paragraph {
	p.Text = append(Say(label, themes.Title), p.Text...)
	return p
}

func fetching(r page.Report, leadTo func(line int) Target) Paragraph {
	a := r.Fetch
	p := Para(say.PageFetch.With(fact.Verdict(a.Verdict.Allowed), a.Reason()), themes.Plain)
	p.Mark, p.Target = Sign(a.Verdict.Allowed), leadTo(a.Verdict.Line)
	if a.Verdict.Line != 0 {
		p.Details = []Text{statement(a.Policy.File.Line(a.Verdict.Line))}
	}
	return p
}

func rulings(r page.Report) (index, follow Paragraph) {
	name := r.Fetch.Crawler.Name()
	index = ruling(r.Index, say.PageIndex.With(name), say.PageNoindex.With(name))
	follow = ruling(r.Follow, say.PageFollow, say.PageNofollow)
	if r.Index.IsDoubtful {
		index.Mark, index.Text = unknown, Say(say.PageBaiduNoindex, themes.Plain)
	}
	if r.Fetch.Verdict.Allowed {
		return index, follow
	}
	// The crawler never learns what the page says.
	index.Mark, index.Text = unknown, Say(say.PageUnfetchedIndex, themes.Plain)
	follow.Mark, follow.Text, follow.Details = unknown, Say(say.PageUnfetchedLinks, themes.Plain), nil
	return index, follow
}

func ruling(r page.Ruling, yes, no fact.Fact) Paragraph {
	p := Paragraph{Mark: Sign(r.Yes), Text: Say(no, themes.Plain)}
	if r.Yes {
		p.Text = Say(yes, themes.Plain)
	}
	if r.By != nil {
		p.Details = []Text{Say(say.PageBy.With(where(r.By.Line), r.By.Source), themes.Dim)}
		p.Target.PageLine = r.By.Line
	}
	return p
}

func where(line int) fact.Fact {
	if line == 0 {
		return say.PageInHeader
	}
	return say.PageOnLine.With(line)
}

func slips(r page.Report) (blocks []Block) {
	for _, d := range r.Problems[:min(len(r.Problems), maxOfPage)] {
		blocks = append(blocks, Paragraph{
			Mark: Literal{"!", themes.Warning}, Text: Say(say.PageProblem.With(where(d.Line), d.Message), themes.Warning),
			Aside: AsIs(d.Code, themes.Dim), Target: Target{PageLine: d.Line},
		})
	}
	return blocks
}

func blockedAssets(r page.Report, leadTo func(line int) Target) (blocks []Block) {
	for _, asset := range r.Blocked[:min(len(r.Blocked), maxOfPage)] {
		blocks = append(blocks, Paragraph{
			Mark: Sign(false), Text: Say(whyItMatters(asset), themes.Plain), Target: leadTo(asset.Line),
		})
	}
	return blocks
}

func whyItMatters(asset page.BlockedAsset) fact.Fact {
	blocked := blockedBy(asset.Line)
	switch asset.Kind {
	case page.Icon:
		return say.PageIcon.With(asset.Path, blocked, asset.Agent)
	case page.TwitterImage, page.OpenGraphImage:
		return say.PageSocialImage.With(asset.Path, blocked, asset.Agent)
	case page.Canonical:
		return say.PageCanonical.With(asset.Path, blocked)
	default:
		return say.PageAsset.With(asset.Path, blocked)
	}
}

// blockedBy names the line that blocks something. There is none while a site's robots.txt is failing.
func blockedBy(line int) fact.Fact {
	if line == 0 {
		return say.PageBlocked
	}
	return say.PageBlockedBy.With(line)
}

func redirects(r page.Report) (blocks []Block) {
	for _, hop := range r.Hops {
		p := Paragraph{Mark: Sign(hop.Verdict.Allowed), Text: AsIs(hop.URL, themes.Plain)}
		switch {
		case !hop.IsReached:
			p.Mark, p.Details = unknown, []Text{Say(say.PageHopUnreached, themes.Dim)}
		case !hop.Verdict.Allowed && hop.Robots != "":
			p.Details = []Text{Say(say.PageHopBlockedThere.With(blockedBy(hop.Verdict.Line), hop.Robots), themes.Dim)}
		case !hop.Verdict.Allowed:
			p.Details, p.Target.Line = []Text{Say(say.PageHopBlocked.With(blockedBy(hop.Verdict.Line)), themes.Dim)}, hop.Verdict.Line
		}
		blocks = append(blocks, p)
	}
	return blocks
}

func otherDirectives(r page.Report) []Block {
	table := Table{LastIsAside: true}
	for _, d := range r.Others[:min(len(r.Others), maxOfPage)] {
		shown := d.Name
		if d.Value != "" {
			shown += ": " + d.Value
		}
		table.Rows = append(table.Rows, Row{Cells: []Text{AsIs(shown, themes.Plain), Say(where(d.Line), themes.Dim)}, Target: Target{PageLine: d.Line}})
	}
	return []Block{table}
}

// links lists those that are not followed first.
func links(r page.Report) []Block {
	table := Table{LastIsAside: true}
	for _, follow := range []bool{false, true} {
		for _, l := range r.Links {
			if l.Follow == follow && len(table.Rows) < maxOfPage {
				row := Row{Sign(follow), []Text{AsIs(l.Href, themes.Plain), AsIs(l.Rel, themes.Dim)}, Target{PageLine: l.Line}}
				if !l.Verdict.Allowed {
					row.Cells[1] = Say(blockedBy(l.Verdict.Line), themes.Dim)
				}
				if !r.Fetch.Verdict.Allowed { // the crawler never sees it
					row.Mark = unknown
				}
				table.Rows = append(table.Rows, row)
			}
		}
	}
	return withMore([]Block{table}, len(r.Links)-len(table.Rows))
}
