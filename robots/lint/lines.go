package lint

// This file has the checks that look at a line's key.

import (
	"iter"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/say"
)

// linesOf yields the lines of one kind that are neither broken nor a template's own.
func (p *pass) linesOf(kind robots.Kind) iter.Seq2[int, *robots.Line] {
	return func(yield func(int, *robots.Line) bool) {
		for n, l := range p.file.All() {
			if l.Kind == kind && !p.unjudged[n] && !yield(n, l) {
				return
			}
		}
	}
}

// others yields the well-formed lines whose keys have no say in verdicts.
func (p *pass) others() iter.Seq2[int, *robots.Line] { return p.linesOf(robots.Other) }

func findNoindex(p *pass) {
	var groups []robots.Group
	for n, l := range p.others() {
		if !l.HasKey("noindex") {
			continue
		}
		if groups == nil {
			groups = p.file.Groups(robots.Google)
		}
		if at := robots.GroupAt(groups, n); at >= 0 && p.blocksAll(groups[at], l.Value()) {
			p.report(n, 0, say.LintNoindexBlocked).Severity = diag.Note
		} else {
			p.report(n, 0, say.LintNoindex)
		}
	}
}

// blocksAll reports whether the crawlers of a group are kept off the URLs of a pattern.
func (p *pass) blocksAll(g robots.Group, pattern string) bool {
	rule := firstBlock(p.file, g)
	if rule == 0 || p.template.BuildsRules || p.poolOf(rule) == nil {
		return false
	}
	winner := p.poolOf(rule).rules.WinnerOver(robots.NewRule(robots.Google, false, pattern).Pattern)
	return !winner.Verdict().Allowed
}

func findCrawlDelay(p *pass) {
	for n, l := range p.others() {
		if l.HasKey("crawl-delay") {
			p.report(n, 0, say.LintCrawlDelay)
			return
		}
	}
}

func findExtensions(p *pass) {
	seen := map[string]bool{"noindex": true, "crawl-delay": true}
	for n, l := range p.others() {
		key := strings.ToLower(l.Key())
		if strings.HasPrefix(key, "acap-") {
			key = "acap"
		}
		if seen[key] {
			continue
		}
		seen[key] = true
		if vendor := extensionReaders[key]; vendor != "" {
			p.report(n, 0, say.LintExtensionFor.With(l.Key(), vendor))
		} else {
			p.report(n, 0, say.LintExtension.With(l.Key()))
		}
	}
}

var extensionReaders = map[string]string{"clean-param": "Yandex", "request-rate": "Seznam", "indexpage": "360"}

func findStyle(p *pass) {
	var edits []robots.Edit
	for n, l := range p.file.All() {
		if l.Exact && l.Value() != "" && l.Raw[l.ValueSpan.Start-1] == ':' && !p.unjudged[n] {
			edits = append(edits, robots.Rewrite(n, l.WithValue(" "+l.Value())))
		}
	}
	if len(edits) > 0 {
		p.reportValue(edits[0].Line, say.LintStyle.With(len(edits))).Fix = &diag.Fix{Title: say.FixSpace, Class: diag.Tidy, Edits: edits}
	}
}
