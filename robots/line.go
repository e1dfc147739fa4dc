package robots

import (
	"strings"
	"sync"
)

// A Kind says what a line is.
type Kind uint8

// The kinds of line.
const (
	Blank Kind = iota // nothing, or only a comment
	Junk              // text that is not a key and a value
	Other             // a key that has no say in verdicts, such as Crawl-delay
	Sitemap
	UserAgent
	Allow
	Disallow
)

// IsRule reports whether the kind is Allow or Disallow.
func (k Kind) IsRule() bool { return k >= Allow }

// Key gives the usual spelling of the kind's key, or "" if it has none.
func (k Kind) Key() string {
	return [...]string{Sitemap: "Sitemap", UserAgent: "User-agent", Allow: "Allow", Disallow: "Disallow"}[k]
}

// A Span is a range of bytes: Start is in it, End is not.
type Span struct{ Start, End int32 }

// A Line is one line of a file with the positions of its parts.
type Line struct {
	Raw       string // every byte, the line end included
	KeySpan   Span
	ValueSpan Span
	Kind      Kind // as the most forgiving crawler takes it; see KindIn
	Colon     bool // a colon follows the key
	Exact     bool // the key is spelt as the standard has it, with its colon
	wild      bool // the value holds a *
	// needs has a bit for each kind of byte that a matching path must hold. With it
	// a pass over a large file turns most rules away without reading their text.
	needs uint32
	rare  *rare
}

// rare holds what few lines need, which keeps Line small and a pass over a large file quick.
type rare struct {
	cut             *Line  // the line as Google shortens it
	escaped, normal string // the pattern in the two spellings that dialects use
	// spellLater gives them for a line so long that Google reads only its cut, so that typing in it does not wait for them.
	spellLater func() (escaped, normal string)
}

// Text gives the line without its end.
func (l *Line) Text() string { return TrimEnd(l.Raw) }

// Key gives the key as written.
func (l *Line) Key() string { return l.Raw[l.KeySpan.Start:l.KeySpan.End] }

// Value gives the value as written, without blanks around it or a comment.
func (l *Line) Value() string { return l.Raw[l.ValueSpan.Start:l.ValueSpan.End] }

// Comment gives the text from the first # on, or "".
func (l *Line) Comment() string {
	if i := strings.IndexByte(l.Raw, '#'); i >= 0 {
		return TrimEnd(l.Raw[i:])
	}
	return ""
}

// HasKey reports whether the line has this key, in any letter case.
func (l *Line) HasKey(key string) bool { return strings.EqualFold(l.Key(), key) }

// IsRuleForAll is true of a rule that every dialect reads, and that so ends a list of names for all.
// A misspelt rule ends it for Google alone.
func (l *Line) IsRuleForAll() bool { return l.Exact && l.Kind.IsRule() }

// KindIn gives the kind that a dialect takes the line for.
func (l *Line) KindIn(d Dialect) Kind {
	_, kind := l.readBy(&dialects[d])
	return kind
}

func (l *Line) readBy(t *traits) (*Line, Kind) {
	switch {
	case t.forgiving && l.rare != nil && l.rare.cut != nil:
		return l.rare.cut, l.rare.cut.Kind
	case l.Exact || t.forgiving || l.Kind == Blank:
		return l, l.Kind
	case l.Colon:
		return l, Other
	}
	return l, Junk
}

// TrimEnd drops a line's LF, CR or CRLF.
func TrimEnd(raw string) string {
	return strings.TrimSuffix(strings.TrimSuffix(raw, "\n"), "\r")
}

// BOM is the UTF-8 byte order mark.
const BOM = "\xef\xbb\xbf"

// ParseLine reads a line that is not the first of its file.
func ParseLine(raw string) (l Line) {
	l.parse(raw, false)
	return l
}

func (l *Line) parse(raw string, first bool) {
	*l = Line{Raw: raw}
	text, start := TrimEnd(raw), 0
	for first && start < len(BOM) && start < len(text) && text[start] == BOM[start] {
		start++
	}
	l.split(text, start)

	end := min(len(text), start+lineLimit)
	if nul := strings.IndexByte(text[:end], 0); nul >= 0 {
		end = nul
	}
	if end < len(text) {
		if l.rare == nil {
			l.rare = &rare{escaped: l.Value(), normal: l.Value()}
		}
		l.needs, l.rare.cut = 0, &Line{Raw: raw}
		l.rare.cut.split(text[:end], start)
	}
}

// split finds the key and value in text[start:].
func (l *Line) split(text string, start int) {
	if i := strings.IndexByte(text, '#'); i >= 0 {
		text = text[:i]
	}
	body := trim(text, start, len(text))
	if body.Start == body.End {
		return
	}
	l.Kind = Junk
	from, to := int(body.Start), int(body.End)
	cut := strings.IndexByte(text[from:to], ':')
	colon := cut >= 0
	if !colon {
		// Exactly two words pass for a key and a value.
		cut = strings.IndexAny(text[from:to], " \t")
		if cut < 0 || strings.ContainsAny(strings.TrimLeft(text[from+cut:to], " \t"), " \t") {
			return
		}
	}
	if cut == 0 {
		return
	}
	l.KeySpan, l.ValueSpan = trim(text, from, from+cut), trim(text, from+cut+1, to)
	kind, exact := kindOf(l.Key())
	l.Kind, l.Colon, l.Exact = kind, colon, exact && colon
	if kind.IsRule() {
		l.spellPattern()
	}
}

func (l *Line) spellPattern() {
	value := l.Value()
	body := strings.TrimSuffix(value, "$")
	found := classesOf(body)
	l.wild = found&star != 0
	if found&(needsEscape|percent|dollar) == 0 {
		if l.Kind != Allow || !strings.Contains(value, indexPage) { // its twin needs less
			l.needs = uint32(found >> 32)
		}
		return
	}
	l.rare = &rare{}
	if len(value) > lineLimit {
		l.rare.spellLater = sync.OnceValues(func() (string, string) { return spellBothWays(value, found) })
	} else {
		l.rare.escaped, l.rare.normal = spellBothWays(value, found)
	}
}

func spellBothWays(value string, found class) (escaped, normal string) {
	escaped = respell(value, high, false)
	if found&(blank|percent|dollar) == 0 { // only these does the standard spell otherwise
		return escaped, escaped
	}
	body := strings.TrimSuffix(value, "$")
	return escaped, respell(body, needsEscape|dollar, true) + value[len(body):]
}

func trim(text string, start, end int) Span {
	for start < end && isBlank(text[start]) {
		start++
	}
	for end > start && isBlank(text[end-1]) {
		end--
	}
	return Span{int32(start), int32(end)}
}

// spellings are the beginnings by which Google knows a key.
var spellings = [...]struct {
	text  string
	kind  Kind
	exact bool
}{
	{"disallow", Disallow, true}, {"allow", Allow, true}, {"user-agent", UserAgent, true}, {"sitemap", Sitemap, true},
	{"useragent", UserAgent, false}, {"user agent", UserAgent, false}, {"site-map", Sitemap, false},
	{"dissallow", Disallow, false}, {"dissalow", Disallow, false}, {"disalow", Disallow, false},
	{"diasllow", Disallow, false}, {"disallaw", Disallow, false},
}

func kindOf(key string) (kind Kind, exact bool) {
	switch key {
	case "Disallow":
		return Disallow, true
	case "Allow":
		return Allow, true
	}
	var room [len("user-agent")]byte
	lower := appendLower(room[:0], key[:min(len(key), len(room))])
	for _, s := range &spellings {
		if len(lower) >= len(s.text) && string(lower[:len(s.text)]) == s.text {
			return s.kind, s.exact && len(key) == len(s.text)
		}
	}
	return Other, false
}
