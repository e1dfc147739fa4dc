package lint

// This file has the check on scripts and styles that Googlebot may not fetch.

import (
	"maps"
	"path"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/say"
)

// assetProbes are where common site builders keep the files that pages need.
var assetProbes = []string{
	"/js/app.js", "/css/style.css", "/static/js/app.js", "/static/css/style.css", "/assets/app.js", "/assets/style.css",
	"/_next/static/main.js", "/wp-includes/js/jquery.js", "/wp-content/themes/site/style.css",
	"/wp-content/plugins/form/form.js", "/skin/frontend/style.css",
	"/styles/style.css", "/stylesheets/style.css", "/javascripts/app.js",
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

// namesAssets reports whether a pattern that matches a probe is about assets, and does not catch it by chance, as /*query* does jquery.js.
func namesAssets(pattern, probe string) bool {
	name := strings.Trim(pattern, "/*$")
	return isAssetRule(pattern) || name == "js" || name == "css" || strings.HasPrefix(probe, "/"+name+"/")
}

func findBlockedAssets(p *pass) {
	policy := p.file.Policy(crawler.Identify(crawler.Default).Agent)
	rules := p.rulesIn(policy.Dialect, policy)
	if rules == nil {
		return
	}
	probes := slices.Clone(assetProbes)
	for _, r := range rules.List() {
		probes = append(probes, builderProbes[r.Pattern]...)
		// A rule for every script in some folder is its own probe. One for a single file is deliberate.
		if kind := r.Pattern[len(r.Prefix()):]; !r.Allow && strings.HasPrefix(kind, "*.") && isAssetRule(kind) {
			example, _ := diff.Example(r.Pattern)
			probes = append(probes, example)
		}
	}
	blocked := map[int]string{}
	for _, probe := range slices.Backward(probes) {
		byChance := func(r *robots.Rule) bool { return !r.Allow && !namesAssets(r.Pattern, probe) }
		if r := rules.Index().Winner(probe, byChance); r != nil && !r.Allow {
			blocked[int(r.Line)] = probe
		}
	}
	for _, n := range slices.Sorted(maps.Keys(blocked)) {
		problem := p.reportValue(n, say.LintAssets.With(blocked[n])).Showing(crawler.Default, blocked[n])
		problem.Fix = openAssets(p.file, n, rules.Index())
	}
}

// openAssets gives the fix that lets Googlebot have the scripts and styles that line n blocks.
func openAssets(f *robots.File, n int, index *robots.Index) *diag.Fix {
	value := f.Line(n).Value()
	if isAssetRule(value) || strings.HasSuffix(value, "$") {
		return Remove(f, n)
	}
	var lines []string
	for _, kind := range []string{"*.css", "*.js"} {
		pattern := strings.TrimRight(value, "*") + kind
		if example, real := diff.Example(pattern); real && index.Check(example).Line == n {
			lines = append(lines, robots.RuleLine(true, pattern))
		}
	}
	if lines == nil {
		return nil
	}
	return addAbove(n, lines...)
}
