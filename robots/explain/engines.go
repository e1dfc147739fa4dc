package explain

// This file compares the asked crawler with the major search engines.

import (
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// An engine is a crawler under the name that people know it by.
type engine struct {
	name    fact.Fact
	crawler crawler.Crawler
	isAsked bool
}

// engines lists the four major search engines and the asked crawler, which stands for its own vendor's if it reads alike.
func (q explainer) engines() []engine {
	all := []engine{
		{name: say.EngineGoogle, crawler: crawler.Identify("Googlebot")},
		{name: say.EngineBing, crawler: crawler.Identify("bingbot")},
		{name: say.EngineYandex, crawler: crawler.Identify("YandexBot")},
		{name: say.EngineBaidu, crawler: crawler.Identify("Baiduspider")},
	}
	for i, e := range all {
		if e.crawler.Vendor == q.Crawler.Vendor && e.crawler.Dialect == q.Crawler.Dialect {
			all[i].crawler, all[i].isAsked = q.Crawler, true
			return all
		}
	}
	return append(all, engine{name: q.name(), crawler: q.Crawler, isAsked: true})
}

// name gives the asked crawler's name, or words for one that has none.
func (q explainer) name() fact.Fact {
	if q.Crawler.Token == "" {
		return say.AnyCrawler
	}
	return fact.Of(q.Crawler.Token)
}

// dialects tells of the engines that are addressed by the same User-agent line, and yet come to the other
// verdict. A table on order has shown that already, and what Baidu's first match alone changes is left to it.
func (q explainer) dialects(order Effect) (notes []diag.Diagnostic) {
	if !q.hasRules() || order.Table != nil {
		return nil
	}
	byLength := func(c crawler.Crawler) bool {
		if c.Dialect == robots.FirstMatch {
			c = c.In(robots.RFC9309)
		}
		return q.file.Policy(c.Agent).Check(q.Path).Allowed
	}
	own := byLength(q.Crawler)
	var names []fact.Fact
	for _, e := range q.engines() {
		p := q.file.Policy(e.crawler.Agent)
		if !e.isAsked && p.Line == q.Policy.Line && p.Check(q.Path).Allowed != q.Verdict.Allowed && byLength(e.crawler) != own {
			names = append(names, e.name)
		}
	}
	if names == nil {
		return nil
	}
	notes = append(notes, note(0, say.DialectDiffers.With(fact.Join(names...), fact.Verdict(!q.Verdict.Allowed))))
	if q.Crawler.DialectAssumed {
		notes = append(notes, note(0, say.DialectAssumed.With(q.name())))
	}
	return notes
}
