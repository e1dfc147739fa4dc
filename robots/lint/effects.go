package lint

// This file has the checks on what rules do together.

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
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

func findTotalBlocks(p *pass) {
	crawlers := append(crawler.Majors(), crawler.Identify(""))
	blocked := map[int][]crawler.Crawler{}
	var lines []int
	for i, policy := range crawler.Policies(p.file, crawlers) {
		if line := BlocksEverything(policy); line != 0 {
			if blocked[line] == nil {
				lines = append(lines, line)
			}
			blocked[line] = append(blocked[line], crawlers[i])
		}
	}
	for _, line := range lines {
		names := NamesOf(blocked[line])
		f := fact.New("lint.blocks-all", slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "*" }))
		if names[0] == "*" {
			f = fact.New("lint.blocks-unnamed")
		}
		p.reportValue(line, f).showing(names[0], "/")
	}
}

// assetProbes are where common site builders keep the files that pages need.
var assetProbes = []string{
	"/js/app.js", "/css/style.css", "/static/js/app.js", "/static/css/style.css", "/assets/app.js", "/assets/style.css",
	"/_next/static/main.js", "/wp-includes/js/jquery.js", "/wp-content/themes/site/style.css",
	"/wp-content/plugins/form/form.js", "/skin/frontend/style.css",
}

// builderProbes are folders that hold assets only under one site builder, which its stock rule gives away.
var builderProbes = map[string][]string{
	"/cron.php":       {"/misc/drupal.js", "/themes/site/style.css", "/modules/system/system.css"},
	"/administrator/": {"/media/system/js/core.js", "/templates/site/style.css"},
}

// IsAsset reports whether a path is a script, a style sheet or a font.
func IsAsset(urlPath string) bool {
	file, _, _ := strings.Cut(urlPath, "?")
	return slices.Contains([]string{".js", ".mjs", ".css", ".woff", ".woff2", ".ttf"}, strings.ToLower(path.Ext(file)))
}

func isAssetRule(pattern string) bool { return IsAsset(strings.TrimRight(pattern, "*$")) }

func findBlockedAssets(p *pass) {
	index := p.file.Policy(crawler.Identify(crawler.Default).Agent).Index()
	probes := slices.Clone(assetProbes)
	for i := range index.Rules {
		probes = append(probes, builderProbes[index.Rules[i].Pattern]...)
	}
	blocked := map[int]string{}
	for _, probe := range slices.Backward(probes) {
		// A rule that also takes the pages, or stops inside a name, is not about assets.
		if r := index.Winner(probe, nil); r != nil && !r.Allow && !isCatchAll(r.Pattern) && len(r.Pattern) >= len("/js") {
			blocked[int(r.Line)] = probe
		}
	}
	for _, n := range slices.Sorted(maps.Keys(blocked)) {
		probe := blocked[n]
		problem := p.reportValue(n, fact.New("lint.assets", probe)).showing(crawler.Default, probe)
		if isAssetRule(p.file.Line(n).Value()) {
			problem.Fix = Remove(p.file, n)
		} else if folder := strings.TrimRight(p.file.Line(n).Value(), "*"); !strings.HasSuffix(folder, "$") {
			lines := []string{robots.RuleLine(true, folder+"*.css"), robots.RuleLine(true, folder+"*.js")}
			problem.mend(fact.New("fix.add", fact.Names(lines)), robots.Insert(n, lines...))
		}
	}
}

func findOrder(p *pass) {
	seen := map[int]bool{}
	for _, pool := range p.poolsIn(robots.Google).list {
		if pool.agent != "*" && !p.firstMatchMayRead(pool) {
			continue
		}
		first, longest := p.rulesIn(robots.FirstMatch, pool.policy), p.rulesIn(robots.RFC9309, pool.policy)
		if first == nil || longest == nil {
			return
		}
		change, matters := p.survey.OrderMatters(first, longest)
		if !matters || seen[change.After.Line] {
			continue
		}
		seen[change.After.Line] = true
		problem := p.report(change.After.Line, 0, fact.New("lint.order", change.Path, fact.Verdict(change.After.Allowed),
			change.Before.Line, fact.Verdict(change.Before.Allowed))).showing(pool.agent, change.Path)
		if edits := sortRules(pool.policy); edits != nil {
			problem.mend(fact.New("fix.sort"), edits...)
		}
	}
}

// firstMatchMayRead is false for a pool whose every name is known to take the longest match.
func (p *pass) firstMatchMayRead(pool *pool) bool {
	for _, g := range pool.policy.Groups {
		for n := g.Start; n < g.Body; n++ {
			l := p.file.Line(n)
			if l.Kind != robots.UserAgent {
				continue
			}
			if c := crawler.Identify(l.Value()); c.Dialect == robots.FirstMatch || c.DialectAssumed && !strings.EqualFold(c.Token, "Yandex") {
				return true
			}
		}
	}
	return false
}

// sortRules puts each group's rules longest first, which makes first match and longest match agree.
func sortRules(policy robots.Policy) (edits []robots.Edit) {
	groups := policy.Groups
	policy.Dialect = robots.RFC9309
	for i := range groups {
		policy.Groups = groups[i : i+1]
		rules := policy.Rules()
		sorted := slices.Clone(rules)
		slices.SortFunc(sorted, func(a, b robots.Rule) int { return cmp.Compare(b.Rank, a.Rank) })
		for i, r := range rules {
			if sorted[i].Line != r.Line {
				edits = append(edits, robots.Rewrite(int(r.Line), policy.File.Line(int(sorted[i].Line)).Text()))
			}
		}
	}
	return edits
}
