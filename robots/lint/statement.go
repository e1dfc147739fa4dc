package lint

// This file reads a damaged line as a person would: it finds the keys and values that were meant.

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"crawlpad/robots"
)

// A statement is a key in its usual spelling, and its value.
type statement struct {
	key, value string
	remark     string // an explanation after the value, with no # before it
	guess      bool   // the text can be read another way too
}

func (s statement) isRule() bool { return s.key == "Allow" || s.key == "Disallow" }

// readStatements finds the statements that a line's writer meant, or none if it is prose.
func readStatements(body string) (found []statement) {
	s, ok := readKey(unquote(strings.TrimFunc(body, isUnseen)))
	for ok {
		rest := ""
		if at := secondKey(s); at >= 0 {
			s.value, rest = strings.TrimRight(strings.TrimFunc(s.value[:at], isUnseen), ",; "), s.value[at:]
		}
		s.value, s.remark = cutRemark(s.value)
		s.value = cleanValue(s)
		found = append(found, s)
		s, ok = readKey(rest)
	}
	return found
}

var usualKeys = map[string]string{
	"disallow": "Disallow", "allow": "Allow", "useragent": "User-agent", "sitemap": "Sitemap", "crawldelay": "Crawl-delay",
}

// readKey finds the key that a text begins with, however it is spelt. The value is all the text after it.
func readKey(body string) (s statement, found bool) {
	body = strings.TrimLeftFunc(body, func(c rune) bool { return isUnseen(c) || c == utf8.RuneError || c == '•' })
	if robots.IsWebAddress(body) {
		return statement{key: "Sitemap", value: body}, strings.Contains(strings.ToLower(body), "sitemap")
	}
	// Try the longest run of words first, then each shorter one: "User agent *", "Disallow /a".
	for _, start := range slices.Backward(leadingWords(body)) {
		s.key, s.guess = keyLike(start.letters)
		if s.key == "" {
			continue
		}
		var separated bool
		s.value, separated = cutSeparator(body[start.end:])
		if separated || standsAlone(s) {
			return s, true
		}
	}
	return statement{}, false
}

// A wordRun is the first few words of a line: their letters in lower case, and the byte at which they end.
type wordRun struct {
	letters string
	end     int
}

func leadingWords(body string) (runs []wordRun) {
	const longest = len("videositemaps")
	var letters []byte
	endRun := func(end int) {
		if len(runs) == 0 || len(runs[len(runs)-1].letters) < len(letters) {
			runs = append(runs, wordRun{string(letters), end})
		}
	}
	for i, c := range body {
		c = plainRune(c)
		switch {
		case len(letters) > longest:
			return runs
		case c < utf8.RuneSelf && unicode.IsLetter(c):
			letters = append(letters, byte(unicode.ToLower(c)))
		case isUnseen(c) || unicode.Is(unicode.Pd, c) || c == '_':
			endRun(i)
		default:
			endRun(i)
			return runs
		}
	}
	endRun(len(body))
	return runs
}

// keyLike gives the key that some letters are a likely misspelling of, or "".
func keyLike(letters string) (key string, guess bool) {
	if usualKeys[letters] != "" {
		return usualKeys[letters], false
	}
	for name := range usualKeys {
		// "Disallowed" is a slip, but "DisallowAI" is a key that somebody made up.
		ending, extends := strings.CutPrefix(letters, name)
		if extends && !slices.Contains([]string{"s", "d", "ed", name[len(name)-1:]}, ending) {
			return "", false
		}
	}
	name, found := Resembles(letters, "disallow", "allow", "useragent", "sitemap", "crawldelay")
	if !found && strings.HasSuffix(letters, "sitemap") {
		return "Sitemap", true // "Video sitemap"
	}
	// "Dallow" is as near to one kind of rule as to its opposite.
	_, likeAllow := Resembles(letters, "allow")
	_, likeDisallow := Resembles(letters, "disallow")
	return usualKeys[name], likeAllow && likeDisallow
}

// cutSeparator drops the colon after a key, or whatever was typed for it, and reports whether there was one.
func cutSeparator(text string) (value string, separated bool) {
	text = strings.TrimLeftFunc(text, isUnseen)
	c, size := utf8.DecodeRuneInString(text)
	switch {
	case strings.HasPrefix(text, gbkColon):
		text, separated = text[len(gbkColon):], true
	case strings.ContainsRune(":;=", plainRune(c)):
		text, separated = text[size:], true
	}
	text = strings.TrimLeftFunc(text, func(c rune) bool { return isUnseen(c) || separated && plainRune(c) == ':' })
	for strings.HasPrefix(text, latin1Space) {
		text = strings.TrimLeftFunc(text[len(latin1Space):], isUnseen)
	}
	return strings.TrimRightFunc(text, isUnseen), separated
}

// Two characters from files that are not UTF-8: GBK's full-width colon, and Latin-1's no-break space.
const gbkColon, latin1Space = "\xa3\xba", "\xa0"

// standsAlone reports whether a value with no colon before it still looks meant, and not like prose.
func standsAlone(s statement) bool {
	first, _ := utf8.DecodeRuneInString(unquote(s.value))
	switch {
	case plainRune(first) == '/' || plainRune(first) == '*' || robots.IsWebAddress(s.value):
		return true
	case s.key == "Crawl-delay":
		_, err := strconv.ParseFloat(s.value, 64)
		return err == nil
	}
	return s.key == "User-agent" && s.value != "" && !strings.ContainsAny(s.value, " :")
}

var keyWithin = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(user-agent|disallow|allow|sitemap|crawl-delay)\s*[:：]`)
})

// secondKey gives the byte at which another line was run into a statement's value, or -1.
func secondKey(s statement) int {
	for from := 0; ; {
		match := keyWithin().FindStringSubmatchIndex(s.value[from:])
		if match == nil {
			return -1
		}
		at, keyEnd, end := from+match[0], from+match[3], from+match[1]
		previous, _ := utf8.DecodeLastRuneInString(s.value[:at])
		if at == 0 || isUnseen(previous) || beginsGluedLine(s.value[at:keyEnd], s.value[end:], previous) {
			return at
		}
		from = end
	}
}

// beginsGluedLine reports whether a key with no space before it begins a line, and is not part of a path such as /wiki/Sitemap:Help.
func beginsGluedLine(key, after string, previous rune) bool {
	value := strings.TrimLeftFunc(after, isUnseen)
	spaced, capital := len(value) < len(after), key[0] < 'a'
	if !spaced && !capital || key == "allow" && unicode.IsLetter(previous) {
		return false
	}
	switch strings.ToLower(key) {
	case "sitemap":
		return spaced || robots.IsWebAddress(value)
	case "user-agent":
		return spaced || strings.HasPrefix(value, "*")
	case "crawl-delay":
		return true
	}
	return spaced || value == "" || value[0] == '/' || value[0] == '*'
}

// fakeBreak matches a line break that a program or a web page wrote out as text.
var fakeBreak = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\\r)?\\n|(?i:<br ?/?>)`) })

// partsBetweenFakeBreaks gives the lines in a text whose line breaks were written out, or
// nil. Each part must be a line of a robots.txt, so a path such as /docs\new stays whole.
func partsBetweenFakeBreaks(text string) []string {
	if !strings.ContainsAny(text, `\<`) {
		return nil
	}
	parts := fakeBreak().Split(unquote(text), -1)
	if len(parts) == 1 {
		return nil
	}
	statements := 0
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
		l := robots.ParseLine(part)
		body, _ := cutComment(part)
		_, meant := readKey(body)
		switch {
		case meant:
			statements++
		case l.Kind != robots.Blank && !isExtension(&l):
			return nil
		}
	}
	if statements == 0 {
		return nil
	}
	for parts[len(parts)-1] == "" {
		parts = parts[:len(parts)-1]
	}
	return parts
}
