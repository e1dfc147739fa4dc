package lint

// This file has the checks that look at one rule's pattern.

import (
	"regexp"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/say"
)

// rules yields the readable rule lines that have a pattern.
func (p *pass) rules() func(func(int, *robots.Line) bool) {
	return func(yield func(int, *robots.Line) bool) {
		for n, l := range p.file.All() {
			if l.Kind.IsRule() && l.Value() != "" && !p.unjudged[n] && !yield(n, l) {
				return
			}
		}
	}
}

func findHashes(p *pass) {
	for n, l := range p.rules() {
		if rest := l.Raw[l.ValueSpan.End:]; len(rest) > 0 && rest[0] == '#' && !strings.HasPrefix(rest, "# ") {
			p.report(n, l.ValueSpan.End, say.LintHash.With(l.Statement())).Showing("", examplePath(l))
		}
	}
}

var (
	// Brackets, dots and $ occur in real URLs, so only their plainly regular uses count.
	regexSyntax = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\([^()|]*\|[^()]*\)|\[\^?[^\]]*(0-9|a-z|A-Z)[^\]]*\]|\\[.dw?/]|\(\.[*+]\)|/\.[*+][^$]|\$[*/]`)
	})
	alternatives = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([^()]*)\(([\w.-]+(?:\|[\w.-]+)+)\)([^()]*)$`) })
)

func findRegexes(p *pass) {
	for n, l := range p.rules() {
		value := l.Value()
		switch {
		case strings.Contains(value, "&amp;"):
			p.reportEntity(n)
		case !mayHaveRegexSyntax(value):
		case LostStar(value) != "":
			p.reportLostStar(n)
		case regexSyntax().MatchString(value):
			p.reportRegex(n)
		}
	}
}

// mayHaveRegexSyntax spares nearly every pattern the regular expressions.
func mayHaveRegexSyntax(pattern string) bool {
	for i := range len(pattern) {
		switch c := pattern[i]; {
		case c == '(', c == '[', c == '\\', c == '$' && i < len(pattern)-1, c == '.' && i > 0 && pattern[i-1] == '/':
			return true
		}
	}
	return false
}

// coversToo reports whether some crawler that obeys rule line n already treats the URLs of another pattern as that line would.
func (p *pass) coversToo(n int, pattern string) bool {
	pl := p.poolOf(n)
	path, _ := diff.Example(robots.NewRule(robots.Google, true, pattern).Pattern)
	if pl == nil || path == "" {
		return false
	}
	verdict := pl.rules.Index().Check(path)
	return verdict.Line != 0 && verdict.Allowed == (p.file.Line(n).Kind == robots.Allow)
}

func (p *pass) reportEntity(n int) {
	value := p.file.Line(n).Value()
	plain := strings.ReplaceAll(value, "&amp;", "&")
	if p.coversToo(n, plain) {
		return // both spellings are covered, as badly made links call for
	}
	// Between two parameters it was copied from a page's source. Elsewhere it may be aimed at such links.
	before, after, _ := strings.Cut(value, "&amp;")
	sure := strings.Contains(before, "=") && strings.Contains(after, "=")
	p.reportValue(n, say.LintEntity).Fix = ReplaceValue(p.file, n, plain).RepairIf(sure)
}

// LostStar gives a pattern such as /.gif$ with the star that it has lost, or "".
func LostStar(pattern string) string {
	slash := strings.LastIndexByte(pattern, '/')
	if slash < 0 || !isExtensionOfFile(strings.TrimRight(pattern[slash+1:], "$*")) {
		return ""
	}
	return pattern[:slash+1] + "*" + pattern[slash+1:]
}

func (p *pass) reportLostStar(n int) {
	starred := LostStar(p.file.Line(n).Value())
	if !p.coversToo(n, starred) {
		p.reportValue(n, say.LintLostStar.With(starred)).Fix = ReplaceValue(p.file, n, starred)
	}
}

func (p *pass) reportRegex(n int) {
	value := p.file.Line(n).Value()
	problem := p.reportValue(n, say.LintRegex.With(regexSyntax().FindString(value)))
	parts := alternatives().FindStringSubmatch(strings.ReplaceAll(value, `\.`, "."))
	// With more syntax outside the brackets, a rule for each alternative would still match nothing.
	if parts == nil || strings.Contains(parts[1], ".*") || strings.ContainsAny(parts[1]+parts[3], `[\+^`) {
		return
	}
	var patterns []string
	for choice := range strings.SplitSeq(parts[2], "|") {
		patterns = append(patterns, parts[1]+choice+parts[3])
	}
	problem.Fix = ReplaceValue(p.file, n, patterns...).RepairIf(!strings.Contains(parts[3], "?"))
}

// commonPages are paths that most sites have, and that a short prefix takes by accident.
var commonPages = strings.Fields(`/about /articles /blog /careers /category /contact /docs /download /events /faq /features
	/gallery /help /home /index.html /jobs /locations /media /news /offers /pricing /products /reviews /services /shop /support /team /video`)

// UnrelatedPath gives a page that a pattern ending in a letter catches although it is not in that folder.
func UnrelatedPath(pattern string) (path string, common bool) {
	for _, page := range commonPages {
		if len(page) > len(pattern) && strings.HasPrefix(page, pattern) {
			return page, true
		}
	}
	return pattern + "-other", false
}

// SplitPrefix gives the fix that keeps line n to its own page, folder and queries.
func SplitPrefix(f *robots.File, n int) *diag.Fix {
	value := f.Line(n).Value()
	return ReplaceValue(f, n, value+"$", value+"/", value+"?")
}

func findShortPrefixes(p *pass) {
	for n, l := range p.rules() {
		value := l.Value()
		if l.Kind != robots.Disallow || len(value) < 2 || len(value) > 4 || value[0] != '/' ||
			strings.Trim(value[1:], "abcdefghijklmnopqrstuvwxyz") != "" {
			continue
		}
		path, common := UnrelatedPath(value)
		if pool := p.poolOf(n); pool != nil && (common || len(value) <= 3) && pool.rules.Index().Check(path).Line == n {
			p.reportValue(n, say.LintShortPrefix.With(value, path)).Showing(pool.agent, path).Fix = SplitPrefix(p.file, n)
		}
	}
}

// AmpersandTwin gives the pattern that catches a rule's parameter in a later place, or "".
func AmpersandTwin(pattern string) string {
	before, after, found := strings.Cut(pattern, "?")
	if !found || after == "" || after[0] == '*' || after == "$" {
		return ""
	}
	return strings.TrimSuffix(before, "*") + "*&" + after
}

func findFirstParameters(p *pass) {
	for n, l := range p.rules() {
		_, parameter, found := strings.Cut(l.Value(), "*?")
		if !found || l.Kind != robots.Disallow || !strings.Contains(parameter, "=") || strings.Contains(parameter, "&") || parameter[0] == '*' {
			continue
		}
		pool := p.poolOf(n)
		first, real := diff.Example(l.Pattern(robots.Google))
		if pool == nil || !real {
			continue
		}
		if later := strings.Replace(first, "?", "?a=1&", 1); pool.rules.Index().Check(later).Allowed && !pool.rules.Index().Check(first).Allowed {
			p.reportValue(n, say.LintFirstParameter.With(later)).Showing(pool.agent, later).
				Fix = AddBelow(p.file, n, AmpersandTwin(l.Value()))
		}
	}
}

// isCatchAll is true of a pattern that matches every URL.
func isCatchAll(pattern string) bool {
	return strings.Trim(strings.TrimPrefix(pattern, "/"), "*") == ""
}
