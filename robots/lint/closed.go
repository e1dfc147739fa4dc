package lint

// This file has the checks on sites, and home pages, that are closed.

import (
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/say"
)

// BlocksEverything gives the line that closes every URL, or 0 if some are open.
func BlocksEverything(p robots.Policy) int {
	matches := p.Matches("/\x7f") // no URL has this byte, so only a rule for every path matches
	if len(matches) == 0 || matches[0].Allow || p.Check("/!").Allowed {
		return 0
	}
	all, index := matches[0], p.Index()
	for _, r := range index.Rules {
		if !r.Allow || r.Rank < all.Rank {
			continue
		}
		if _, open := diff.ExampleWhere(r.Pattern, func(path string) bool { return index.Check(path).Allowed }); open {
			return 0
		}
	}
	return int(all.Line)
}

// A closure is a line with the crawlers that it keeps out.
type closure struct {
	line     int
	crawlers []crawler.Crawler
	byName   bool // each of them is banned by a group that names it
}

// closures gathers crawlers by the line that closingLine finds in their policies, leaving out those for which it gives 0.
func (p *pass) closures(crawlers []crawler.Crawler, closingLine func(robots.Policy) int) (found []closure) {
	for i, policy := range crawler.Policies(p.file, crawlers) {
		line := closingLine(policy)
		if line == 0 {
			continue
		}
		at := slices.IndexFunc(found, func(c closure) bool { return c.line == line })
		if at < 0 {
			at, found = len(found), append(found, closure{line: line, byName: true})
		}
		found[at].crawlers = append(found[at].crawlers, crawlers[i])
		found[at].byName = found[at].byName && policy.Basis == robots.Named
	}
	return found
}

// isGlobal is true of the two crawlers that nearly every site wants. Many ban Baidu or Yandex on purpose.
func isGlobal(c crawler.Crawler) bool { return c.Token == "Googlebot" || c.Token == "bingbot" }

func findTotalBlocks(p *pass) {
	for _, c := range p.closures(append(crawler.Majors(), crawler.Identify("")), BlocksEverything) {
		names := NamesOf(c.crawlers)
		message := say.LintBlocksAll.With(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "*" }))
		if names[0] == "*" {
			message = say.LintBlocksUnnamed
		}
		problem := p.reportValue(c.line, message).Showing(names[0], "/")
		if c.byName && !slices.ContainsFunc(c.crawlers, isGlobal) {
			problem.Severity = diag.Note
		}
	}
}

func findBlockedHome(p *pass) {
	onlyHome := func(policy robots.Policy) int {
		if home := policy.Check("/"); !home.Allowed && BlocksEverything(policy) == 0 {
			return home.Line
		}
		return 0
	}
	global := slices.DeleteFunc(crawler.Majors(), func(c crawler.Crawler) bool { return !isGlobal(c) })
	for _, c := range p.closures(global, onlyHome) {
		names := NamesOf(c.crawlers)
		problem := p.reportValue(c.line, say.LintHome.With(names)).Showing(names[0], "/")
		if len(p.file.Line(c.line).Value()) <= len("/$") && isCatchAll(p.file.Line(c.line).Value()) {
			problem.Fix = addAbove(c.line, "Allow: /$")
		}
	}
}
