package panel

import (
	"cmp"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Crawlers lists each crawler's verdict by purpose. The filter is part of a name,
// a vendor or a purpose, or the word for a verdict.
func (w Writer) Crawlers(standings []explain.CrawlerVerdict, filter string) []Item {
	everyone := make([]crawler.Crawler, len(standings))
	for i, s := range standings {
		everyone[i] = s.Crawler
	}
	found := map[string]bool{}
	for _, c := range crawler.Find(everyone, filter) {
		found[c.Token] = true
	}
	items := []Item{w.sentence(text.CrawlersType, themes.Dim)}
	if filter != "" {
		items[0] = w.sentence(text.CrawlersFilter.With(filter), themes.Plain)
	}
	for _, purpose := range crawler.Purposes() {
		title := w.Text(purpose.Title())
		var rows []Item
		blocked := 0
		for _, s := range standings {
			word := w.Text(fact.Of(fact.Verdict(s.Verdict.Allowed)))
			if s.Crawler.Purpose != purpose || !found[s.Crawler.Token] && !text.Holds(title, filter) && filter != word {
				continue
			}
			if !s.Verdict.Allowed {
				blocked++
			}
			rows = append(rows, Item{
				Mark: w.sign(s.Verdict.Allowed), Text: text.In(themes.Plain, w.Visible(cmp.Or(s.Crawler.Token, w.Text(text.CrawlersUnnamed)))),
				Right: w.standing(s), Target: Target{Line: s.Verdict.Line, Agent: s.Crawler.Name()},
			})
		}
		if len(rows) > 0 {
			items = append(items, Gap(), Item{Text: text.In(themes.Title, title), Right: w.Styled(text.CrawlersCount.With(blocked, len(rows)), themes.Dim)})
			items = append(items, rows...)
		}
	}
	if len(items) == 1 {
		items = append(items, Gap(), w.sentence(text.PanelNothing, themes.Dim))
	}
	return items
}

func (w Writer) standing(s explain.CrawlerVerdict) text.Row {
	switch {
	case s.Verdict.Line != 0:
		return w.Styled(text.CrawlersLine.With(fact.Verdict(s.Verdict.Allowed), s.Verdict.Line), themes.Dim)
	case s.Basis == robots.FileIgnored:
		return w.Styled(text.CrawlersIgnores, themes.Dim)
	case s.Basis == robots.StarSkipped:
		return w.Styled(text.CrawlersSkips, themes.Dim)
	}
	return w.Styled(fact.Of(fact.Verdict(s.Verdict.Allowed)), themes.Dim)
}
