package urls

import (
	"strings"

	"crawlpad/robots/say"
)

// A logLine is the two fields of an access log that matter here.
type logLine struct{ request, agent string }

// parseLogLine reads the common and the combined format:
//
//	host ident user [time] "GET /path HTTP/1.1" status size "referrer" "agent"
func parseLogLine(line string) (l logLine, ok bool) {
	before, rest, found := strings.Cut(line, `] "`)
	if !found || !strings.Contains(before, " [") {
		return l, false
	}
	l.request, rest, ok = cutQuoted(rest)
	for range 2 {
		_, rest, found = strings.Cut(rest, `"`)
		if !found {
			return logLine{request: l.request}, ok
		}
		l.agent, rest, _ = cutQuoted(rest)
	}
	return l, ok
}

// cutQuoted cuts at the first quote that no backslash escapes.
func cutQuoted(s string) (text, rest string, found bool) {
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case '"':
			return s[:i], s[i+1:], true
		}
	}
	return "", "", false
}

func logRow(n int, line string) (Entry, bool) {
	if isEmptyRow(strings.TrimSpace(line)) {
		return Entry{}, false
	}
	l, ok := parseLogLine(line)
	if !ok {
		return Entry{Line: n, Err: say.ListNotLog}, true
	}
	_, target, _ := strings.Cut(l.request, " ")
	if end := strings.LastIndex(target, " HTTP/"); end >= 0 {
		target = target[:end]
	}
	if strings.Contains(target, `\x`) { // how servers log bytes outside ASCII
		target = strings.ReplaceAll(target, `\x`, "%")
	}
	e := entryFor(n, target)
	e.Agent = l.agent
	return e, true
}
