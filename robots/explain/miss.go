package explain

// This file has the small ways in which a rule can miss a URL.

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// A miss is the one way in which a line fails to match, with the fix for it if there is one. The zero value is no near miss.
type miss struct {
	cause fact.Fact
	fix   *diag.Fix
}

// repeats reports whether a miss has the same kind of cause as another, or the same fix.
func (m miss) repeats(other miss) bool {
	return m.cause.Is(other.cause) || m.fix != nil && other.fix != nil && m.fix.Title.Error() == other.fix.Title.Error()
}

// A target is the path in the forms that near misses are looked for in.
type target struct {
	dialect   robots.Dialect
	spelt     string // as the dialect matches it
	lower     string
	decoded   string
	bare      string // without its query
	single    string // with no slash doubled before the query
	extension string // of its file, such as .html
	language  string // its first folders, if they look like a language's, such as /en
}

func newTarget(d robots.Dialect, path string) *target {
	t := &target{dialect: d, spelt: d.Spell(path), decoded: robots.Decode(path)}
	t.lower = strings.ToLower(t.spelt)
	t.bare, _, _ = strings.Cut(t.spelt, "?")
	t.single = squeeze(t.bare, '/') + t.spelt[len(t.bare):]
	t.extension = extensionOf(t.bare)
	t.language = languageFolder(t.bare)
	return t
}

// isMatchedBy reports whether a rule written with a value would match.
func (t *target) isMatchedBy(value string) bool {
	return robots.Match(robots.NewRule(t.dialect, true, value).Pattern, t.spelt)
}

// squeeze turns each run of one character into a single one.
func squeeze(s string, c byte) string {
	double := string([]byte{c, c})
	for strings.Contains(s, double) {
		s = strings.ReplaceAll(s, double, double[:1])
	}
	return s
}

// A candidate is a rule that does not match a target.
type candidate struct {
	*target
	file           *robots.File
	line           int
	value, pattern string // as it is written, and in the dialect's spelling
}

func (c candidate) add(cause fact.Fact, value string) miss {
	return miss{cause, lint.AddBelow(c.file, c.line, value)}
}

func (c candidate) replace(cause fact.Fact, values ...string) miss {
	return miss{cause, lint.ReplaceValue(c.file, c.line, values...)}
}

func (q explainer) missOf(r robots.Rule, t *target) miss {
	c := candidate{t, q.file, int(r.Line), q.file.Line(int(r.Line)).Value(), r.Pattern}
	if dead := lint.DeadPattern(c.value, q.Question.Site); dead.Code != "" {
		if !slices.ContainsFunc(dead.Meant, t.isMatchedBy) {
			return miss{}
		}
		return c.replace(dead.Cause, dead.Meant...)
	}
	ways := [...]func(candidate) miss{byCase, byExtension, byDollar, byLostStar, byParameter, byDoubledSlash, byLanguage, byEscapes}
	for _, way := range ways {
		if m := way(c); !m.cause.IsZero() {
			return m
		}
	}
	return miss{}
}

func byCase(c candidate) miss {
	lower := strings.ToLower(c.pattern)
	if !robots.Match(lower, c.lower) || len(c.lower) != len(c.spelt) {
		return miss{}
	}
	// The new rule takes its letters from the URL.
	var pieces []string
	for _, span := range robots.Consumed(lower, c.lower) {
		pieces = append(pieces, c.spelt[span.Start:span.End])
	}
	recased := strings.Join(pieces, "*")
	if strings.HasSuffix(lower, "$") {
		recased += "$"
	}
	if robots.Decode(recased) == robots.Decode(c.pattern) {
		return miss{} // %e4 against %E4 is a matter of escapes
	}
	return c.add(say.NearCase, recased)
}

// twinExtensions gives, for an ending, those that people take for it.
var twinExtensions = map[string][]string{
	".htm": {".html", ".shtml"}, ".html": {".htm", ".shtml"}, ".shtml": {".htm", ".html"},
	".jpg": {".jpeg"}, ".jpeg": {".jpg"}, ".tif": {".tiff"}, ".tiff": {".tif"}, ".mpg": {".mpeg"}, ".mpeg": {".mpg"},
	".doc": {".docx"}, ".docx": {".doc"}, ".xls": {".xlsx"}, ".xlsx": {".xls"}, ".ppt": {".pptx"}, ".pptx": {".ppt"},
	".asp": {".aspx"}, ".aspx": {".asp"}, ".woff": {".woff2"}, ".woff2": {".woff"}, ".yml": {".yaml"}, ".yaml": {".yml"},
}

func byExtension(c candidate) miss {
	body := strings.TrimSuffix(c.value, "$")
	for _, written := range twinExtensions[c.extension] {
		name, endsSo := strings.CutSuffix(body, written)
		if !endsSo {
			continue
		}
		if twin := name + c.extension + c.value[len(body):]; c.isMatchedBy(twin) {
			return c.add(say.NearExtension.With(written, c.extension), twin)
		}
	}
	return miss{}
}

func byDollar(c candidate) miss {
	open, anchored := strings.CutSuffix(c.pattern, "$")
	if !anchored || !robots.Match(open, c.spelt) {
		return miss{}
	}
	if robots.Match(c.pattern, c.bare) {
		return c.add(say.NearDollarQuery, strings.TrimSuffix(c.value, "$")+"?")
	}
	// A wildcard rule such as /*/$ fits the start of most URLs, and was meant for few of them.
	if strings.Contains(open, "*") && extensionOf(open) == "" {
		return miss{}
	}
	return miss{cause: say.NearDollar.With(robots.Readable(c.spelt[matchedUpTo(open, c.spelt):]))}
}

func byLostStar(c candidate) miss {
	if !strings.Contains(c.value, "/.") && !strings.HasPrefix(c.value, "/?") {
		return miss{}
	}
	if starred := lint.LostStar(c.value); starred != "" && c.isMatchedBy(starred) {
		return c.replace(say.NearLostStar, starred)
	}
	if starred := "/*" + c.value[1:]; c.value[1] == '?' && c.isMatchedBy(starred) {
		return c.replace(say.NearHomeQuery, starred)
	}
	return miss{}
}

func byParameter(c candidate) miss {
	if c.bare == c.spelt {
		return miss{}
	}
	if twin := lint.AmpersandTwin(c.value); twin != "" && strings.Contains(c.spelt, "&") && c.isMatchedBy(twin) {
		_, parameter, _ := strings.Cut(c.value, "?")
		return c.add(say.NearLaterParameter.With(parameterName(parameter)), twin)
	}
	if plain := strings.ReplaceAll(c.value, "&amp;", "&"); plain != c.value && c.isMatchedBy(plain) {
		return c.replace(say.LintEntity, plain)
	}
	if before, parameter, found := strings.Cut(c.value, "&"); found && c.isMatchedBy(before+"?"+parameter) {
		return c.add(say.NearFirstParameter.With(parameterName(parameter)), before+"?"+parameter)
	}
	return miss{}
}

// parameterName gives the "sort" of "sort=*".
func parameterName(parameter string) string {
	if end := strings.IndexAny(parameter, "=*&$"); end > 0 {
		return parameter[:end]
	}
	return parameter
}

func byDoubledSlash(c candidate) miss {
	if c.single != c.spelt && robots.Match(c.pattern, c.single) {
		return miss{cause: say.NearDoubledInURL}
	}
	// A rule such as /*// is aimed at doubled slashes, and means them.
	single := squeeze(c.value, '/')
	if single != c.value && !strings.ContainsAny(c.value, "*:?") && single != "/" && c.isMatchedBy(single) {
		return c.replace(say.NearDoubledInRule, single)
	}
	return miss{}
}

// languages matches one or two folders such as /en, /zh-CN or /us/en, and the slash after them.
var languages = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(/[A-Za-z]{2}([-_][A-Za-z]{2,4}){0,2}){1,2}/`)
})

func languageFolder(path string) string {
	const shortest = len("/en/")
	if len(path) < shortest || !strings.ContainsAny(path[3:4], "/-_") {
		return ""
	}
	return strings.TrimSuffix(languages().FindString(path), "/")
}

func byLanguage(c candidate) miss {
	if c.language == "" {
		return miss{}
	}
	written := languageFolder(c.value)
	rest := c.value[len(written):]
	if len(rest) < len("/a") || strings.ContainsAny(rest[1:2], "*?$") || written == c.language {
		return miss{}
	}
	// The rest must be a whole name: /p is no near miss for /en/products.
	spelt := c.spelt[len(c.language):]
	end := matchedUpTo(c.pattern[len(written):], spelt)
	if end == 0 || end < len(spelt) && isLetter(spelt[end-1]) && isLetter(spelt[end]) {
		return miss{}
	}
	if written != "" {
		return c.add(say.NearOtherLanguage.With(written, c.language), c.language+rest)
	}
	return c.add(say.NearLanguage.With(c.language), c.language+rest)
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func byEscapes(c candidate) miss {
	decoded := robots.Decode(c.pattern)
	// Decoding must not turn %2A into a wildcard.
	if decoded == c.pattern && c.decoded == c.spelt || strings.Count(decoded, "*") != strings.Count(c.pattern, "*") || !robots.Match(decoded, c.decoded) {
		return miss{}
	}
	return miss{cause: say.NearEscape}
}
