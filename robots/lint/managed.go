package lint

// This file has the check on a section that a CDN adds to a site's own file.

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A managedBlock is the lines from first to last, which a vendor adds. The zero value stands for none.
type managedBlock struct {
	vendor      string
	first, last int
}

var managedMark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^#\s*(begin|end) (\S+) managed content`)
})

func readManagedBlock(f *robots.File) (block managedBlock) {
	for n, l := range f.All() {
		if l.Kind != robots.Blank || !strings.Contains(strings.ToLower(l.Raw), "managed") {
			continue
		}
		switch mark := managedMark().FindStringSubmatch(l.Comment()); {
		case mark == nil:
		case strings.EqualFold(mark[1], "begin"):
			block = managedBlock{vendor: mark[2], first: n}
		case block.first != 0:
			block.last = n
			return block
		}
	}
	return managedBlock{}
}

// touches reports whether a fix would change the block, which the site's owner cannot edit.
func (b managedBlock) touches(fix *diag.Fix) bool {
	return slices.ContainsFunc(fix.Edits, func(e robots.Edit) bool { return b.first < e.Line && e.Line <= b.last })
}

func findManagedBlock(p *pass) {
	b := p.managed
	if b.first == 0 {
		return
	}
	message := say.LintManaged.With(b.vendor, b.first, b.last)
	overridden := p.overriddenLines()
	if len(overridden) == 0 {
		p.report(b.first, 0, message)
		return
	}
	lines := fact.Lines(slices.Sorted(maps.Keys(overridden)))
	shown := overridden[lines[0]]
	message = say.LintManagedOverrides.With(message, lines, shown.agent, shown.path, fact.Verdict(shown.allowed))
	p.report(b.first, 0, message).Showing(shown.agent, shown.path)
}

// An override is a question that the block answers differently from the site's own line.
type override struct {
	agent, path string
	allowed     bool
}

// overriddenLines finds the site's own rules that would decide something without the block, and lose to it.
func (p *pass) overriddenLines() map[int]override {
	blank := make([]string, p.managed.last-p.managed.first+1) // so that the other lines keep their numbers
	own := p.file.Apply(robots.Edit{Line: p.managed.first, Drop: len(blank), Add: blank})
	everyone, served := p.everyone()
	found, seen := map[int]override{}, map[[2]string]bool{}
	for i, policy := range crawler.Policies(own, everyone) {
		key := [2]string{diff.PolicyKey(policy), diff.PolicyKey(served[i])}
		if seen[key] || policy.Dialect == robots.FirstMatch { // order-matters tells of those
			continue
		}
		seen[key] = true
		without, with := p.survey.Rules(policy), p.rulesIn(policy.Dialect, served[i])
		if without == nil || with == nil {
			break
		}
		for _, r := range without.List() {
			n := int(r.Line)
			path, real := diff.Example(r.Pattern)
			_, known := found[n]
			if real && !known && without.Index().Check(path).Line == n && with.Index().Check(path).Allowed != r.Allow {
				found[n] = override{everyone[i].Name(), path, !r.Allow}
			}
		}
	}
	return found
}
