package lint

// This file has the checks that look at one rule's pattern.

import (
	"regexp"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
)

// rules yields the readable rule lines that have a pattern.
func (p *pass) rules() func(func(int, *robots.Line) bool) {
	return func(yield func(int, *robots.Line) bool) {
		for n, l := range p.file.All() {
			if l.Kind.IsRule() && l.Value() != "" && !p.isBroken[n] && !yield(n, l) {
				return
			}
		}
	}
}

// A flaw is a reason for which a pattern can match no URL.
type flaw uint8

const (
	sound flaw = iota
	fullURL
	noSlash
	spaced
)

func flawOf(pattern string) flaw {
	switch {
	case pattern == "":
		return sound
	case pattern[0] != '/' && pattern[0] != '*':
		if site, _ := robots.SplitURL(pattern); isAbsolute(pattern) || site != "" && len(site) < len(pattern) {
			return fullURL
		}
		return noSlash
	case strings.ContainsAny(pattern, " \t"):
		return spaced
	}
	return sound
}

// Revive says why a pattern can match no URL, and gives the patterns that were probably meant.
func Revive(pattern string) (cause fact.Fact, meant []string) {
	switch flawOf(pattern) {
	case fullURL:
		_, path := robots.SplitURL(pattern)
		return fact.New("lint.full-url"), []string{"/" + strings.TrimPrefix(path, "/")}
	case noSlash:
		pattern = strings.Trim(pattern, `"'`)
		switch {
		case strings.HasPrefix(pattern, "./"), strings.HasPrefix(pattern, "^/"):
			pattern = pattern[1:]
		case pattern == "" || strings.ContainsAny(pattern[:1], ".?&;_"):
			pattern = "/*" + pattern
		case pattern[0] != '/':
			pattern = "/" + pattern
		}
		return fact.New("lint.no-slash"), []string{pattern}
	case spaced:
		words := strings.Fields(pattern)
		for i, word := range words {
			if word[0] != '/' && word[0] != '*' || len(word) == 1 {
				return fact.New("lint.space"), []string{strings.NewReplacer(" ", "%20", "\t", "%09").Replace(pattern)}
			}
			words[i] = strings.TrimRight(word, ",;")
		}
		return fact.New("lint.two-paths"), words
	}
	return fact.Fact{}, nil
}

func findDeadPatterns(kind flaw) func(*pass) {
	return func(p *pass) {
		for n, l := range p.rules() {
			if flawOf(l.Value()) == kind {
				cause, meant := Revive(l.Value())
				problem := p.reportValue(n, cause)
				problem.Fix = Repattern(p.file, n, meant...).as(Repair)
				p.showMeant(problem, l.WithValue(meant[0]))
			}
		}
	}
}

func findHashes(p *pass) {
	for n, l := range p.rules() {
		if rest := l.Raw[l.ValueSpan.End:]; len(rest) > 0 && rest[0] == '#' && !strings.HasPrefix(rest, "# ") {
			path, _ := diff.Example(l.Pattern(robots.Google))
			p.report(n, l.ValueSpan.End, fact.New("lint.hash", l.Statement())).showing("", path)
		}
	}
}

var (
	// Brackets, dots and $ occur in real URLs, so only their plainly regular uses count.
	regexSyntax = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\([^()|]*\|[^()]*\)|\[\^?[^\]]*(0-9|a-z|A-Z)[^\]]*\]|\\[.dw?/]|\(\.[*+]\)|/\.[*+][^$]|\$[*/]`)
	})
	alternatives = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([^()]*)\(([\w.|-]+)\)([^()]*)$`) })
)

func findRegexes(p *pass) {
	for n, l := range p.rules() {
		value := l.Value()
		if strings.Contains(value, "&amp;") {
			p.reportValue(n, fact.New("lint.entity")).Fix = Repattern(p.file, n, strings.ReplaceAll(value, "&amp;", "&"))
			continue
		}
		if !strings.ContainsAny(strings.TrimSuffix(value, "$"), `([\$`) && !strings.Contains(value, "/.") {
			continue
		}
		found := regexSyntax().FindString(value)
		if found == "" {
			continue
		}
		problem := p.reportValue(n, fact.New("lint.regex", found))
		if parts := alternatives().FindStringSubmatch(strings.ReplaceAll(value, `\.`, ".")); parts != nil {
			var patterns []string
			for choice := range strings.SplitSeq(parts[2], "|") {
				patterns = append(patterns, parts[1]+choice+parts[3])
			}
			problem.Fix = Repattern(p.file, n, patterns...).as(Repair)
		}
	}
}

// commonPages are paths that most sites have, and that a short prefix takes by accident.
var commonPages = strings.Fields(`/about /articles /blog /careers /category /contact /docs /download /events /faq /features
	/gallery /help /home /index.html /jobs /locations /media /news /offers /pricing /products /reviews /services /shop /support /team /video`)

// Bystander gives a page that a pattern ending in a letter catches although it is not in that folder.
func Bystander(pattern string) (path string, common bool) {
	for _, page := range commonPages {
		if len(page) > len(pattern) && strings.HasPrefix(page, pattern) {
			return page, true
		}
	}
	return pattern + "-other", false
}

// SplitPrefix gives the fix that keeps line n to its own page, folder and queries.
func SplitPrefix(f *robots.File, n int) *Fix {
	value := f.Line(n).Value()
	return Repattern(f, n, value+"$", value+"/", value+"?")
}

func findShortPrefixes(p *pass) {
	for n, l := range p.rules() {
		value := l.Value()
		if l.Kind != robots.Disallow || len(value) < 2 || len(value) > 4 || value[0] != '/' ||
			strings.Trim(value[1:], "abcdefghijklmnopqrstuvwxyz") != "" {
			continue
		}
		path, common := Bystander(value)
		if pool := p.poolOf(n); pool != nil && (common || len(value) <= 3) && pool.rules.Index().Check(path).Line == n {
			p.reportValue(n, fact.New("lint.short-prefix", value, path)).showing(pool.agent, path).Fix = SplitPrefix(p.file, n)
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
			p.reportValue(n, fact.New("lint.first-parameter", later)).showing(pool.agent, later).
				Fix = AddBelow(p.file, n, AmpersandTwin(l.Value()))
		}
	}
}
