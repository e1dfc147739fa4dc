package robots

import "strings"

// Match reports whether a pattern matches a path, byte for byte.
func Match(pattern, path string) bool {
	var r Rule
	r.compile(&dialects[Google], pattern, true, 0, false)
	return r.matches(path, nil)
}

// Consumed is Rule.Consumed for a pattern that is matched byte for byte.
func Consumed(pattern, path string) []Span {
	var r Rule
	r.compile(&dialects[Google], pattern, true, 0, false)
	return r.Consumed(path)
}

// Consumed gives the parts of a matching path that the rule's literal text took.
// The gaps between them went to a *. The path is in the dialect's spelling.
func (r *Rule) Consumed(path string) []Span {
	spans := []Span{{0, r.prefix}}
	if !r.matches(path, &spans) {
		return nil
	}
	return spans
}

// hasLastPieceIn turns most paths away from a long pattern of many stars with one search. Neighbouring rules tend to differ at their end.
func (r *Rule) hasLastPieceIn(path string) bool {
	const long = 24
	starred := r.Pattern[r.prefix:]
	return len(starred) < long || strings.Contains(path, strings.TrimSuffix(starred[strings.LastIndexByte(starred, '*')+1:], "$"))
}

// matches looks for the pattern's segments from left to right. The leftmost
// place for each leaves the most room for the rest, so it never backtracks.
func (r *Rule) matches(path string, spans *[]Span) bool {
	at := int(r.prefix)
	// Neighbouring rules tend to begin alike, so the last byte turns most away.
	if at > len(path) || at > 0 && path[at-1] != r.Pattern[at-1] || path[:at] != r.Pattern[:at] {
		return false
	}
	rest, anchored := strings.CutSuffix(r.Pattern[at:], "$")
	for rest != "" {
		segment := rest[1:]
		rest = ""
		if i := strings.IndexByte(segment, '*'); i >= 0 {
			segment, rest = segment[:i], segment[i:]
		}
		skip := len(path) - at - len(segment)
		if anchored && rest == "" {
			if skip < 0 || path[at+skip:] != segment {
				return false
			}
		} else {
			skip = strings.Index(path[at:], segment)
			if skip < 0 {
				return false
			}
		}
		at += skip + len(segment)
		if spans != nil {
			*spans = append(*spans, Span{int32(at - len(segment)), int32(at)})
		}
	}
	return !anchored || at == len(path)
}
