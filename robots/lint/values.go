package lint

// This file checks the values of the directives that have no say in verdicts.

import (
	"regexp"
	"strings"
	"sync"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A valueRule says what a directive takes.
type valueRule struct {
	accepts func(value string) bool
	form    fact.Fact
}

func matching(pattern string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	return func(value string) bool { return compiled().MatchString(value) }
}

// cleanParam is the form that Yandex's own parser takes. Anything else voids the line.
const cleanParam = `^[\w+=%\[\]{}():.-]+(&[\w+=%\[\]{}():.-]+)*(\s+[\w./*,;:%-]+)?$`

// valueRules are by key, in lower case.
var valueRules = map[string]valueRule{
	"crawl-delay":    {matching(`^(\d+\.?\d*|\.\d+)$`), say.LintBadDelay},
	"clean-param":    {matching(cleanParam), say.LintBadCleanParam},
	"content-signal": {preferences(isSignal), say.LintBadSignal},
	"content-usage":  {preferences(matching(`^[a-z][a-z0-9_.*-]*=[yn](;.*)?$`)), say.LintBadUsage},
	"license":        {isWholeAddress, say.LintBadLicense},
}

func isWholeAddress(value string) bool {
	_, whole := hostOf(value)
	return whole
}

// preferences gives the test for a list with commas between its items, and perhaps a path in front.
func preferences(isItem func(string) bool) func(string) bool {
	return func(value string) bool {
		if end := strings.IndexAny(value, " \t"); end > 0 && (value[0] == '/' || value[0] == '*') {
			value = value[end:]
		}
		for item := range strings.SplitSeq(value, ",") {
			if !isItem(strings.TrimSpace(item)) {
				return false
			}
		}
		return true
	}
}

var isWord = matching(`^[a-z][a-z0-9-]*$`)

// isSignal is true of "ai-train=no" and "use=reference". A key that we do not know
// passes, since the list still grows, unless it is a slip for one that we do.
func isSignal(item string) bool {
	key, value, _ := strings.Cut(strings.ToLower(item), "=")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	if key == "use" {
		return isWord(value)
	}
	known, near := Resembles(key, "search", "ai-input", "ai-train")
	return isWord(key) && (!near || known == key) && key != "train-ai" && (value == "yes" || value == "no")
}

func findBadValues(p *pass) {
	for n, l := range p.others() {
		if rule, known := valueRules[strings.ToLower(l.Key())]; known && !rule.accepts(l.Value()) {
			p.reportValue(n, rule.form)
		}
	}
}
