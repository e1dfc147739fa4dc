package lint

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"crawlpad/robots"
	"crawlpad/robots/fact"
)

// A Damage says why a line needs repair.
type Damage uint8

// The kinds of damage.
const (
	Foreign    Damage = iota // a full-width or invisible character spoils it
	Unreadable               // no crawler makes sense of it
	Forgiven                 // only Google does
)

// A BrokenLine is a line that crawlers cannot read as it was meant, with what should stand there.
type BrokenLine struct {
	Line   int
	Damage Damage
	Lines  []string // what should stand there
	// Meant is set if the line was meant for crawlers. Otherwise it is prose, and becomes a comment.
	Meant   bool
	Culprit robots.Span // the first foreign character
}

// BrokenLines lists the lines that crawlers cannot read as they were meant.
func BrokenLines(f *robots.File) (broken []BrokenLine) {
	for n, l := range f.All() {
		if l.Kind == robots.Blank || l.Exact && isOneASCIIWord(l) {
			continue
		}
		if r, needed := repair(l, n == 1); needed {
			r.Line = n
			broken = append(broken, r)
		}
	}
	return broken
}

// Mend gives the fix that makes the whole file readable, or nil if it is.
func Mend(f *robots.File) *Fix {
	if IsUTF16(f) {
		return toUTF8()
	}
	return MendWith(f, BrokenLines(f))
}

// MendWith gives the fix that makes the given broken, or nil if there are none or the file is a web page.
func MendWith(f *robots.File, broken []BrokenLine) *Fix {
	if len(broken) == 0 || !Alien(f, broken).IsZero() {
		return nil
	}
	fix := &Fix{Title: fact.New("fix.mend", len(broken))}
	for _, r := range broken {
		fix.Edits = append(fix.Edits, robots.Rewrite(r.Line, r.Lines...))
	}
	return fix
}

func isOneASCIIWord(l *robots.Line) bool {
	for _, c := range []byte(l.Value()) {
		if c <= ' ' || c >= utf8.RuneSelf || c == ':' {
			return false
		}
	}
	return true
}

func repair(l *robots.Line, first bool) (r BrokenLine, needed bool) {
	text, skipped := l.Text(), 0
	if first {
		text = strings.TrimPrefix(text, robots.BOM)
		skipped = len(l.Text()) - len(text)
	}
	body, comment := cutComment(text)
	key, value, meant := readLoosely(body)
	switch {
	case meant:
		r.Lines, r.Meant = statements(key, value, comment), true
		if fixed := robots.ParseLine(r.Lines[0]); len(r.Lines) == 1 && l.Colon && fixed.Value() == l.Value() && l.HasKey(key) {
			return r, false
		}
	case isExtension(l):
		return r, false
	case strings.TrimFunc(body, isUnseen) == "":
		r.Lines = []string{comment}
	default:
		r.Lines = []string{"# " + strings.TrimFunc(text, isUnseen)}
	}

	r.Damage = Unreadable
	if at, size := firstForeign(text[:len(text)-len(l.Comment())], r); size > 0 {
		r.Damage, r.Culprit = Foreign, robots.Span{Start: int32(skipped + at), End: int32(skipped + at + size)}
	} else if fixed := robots.ParseLine(r.Lines[0]); meant && len(r.Lines) == 1 && fixed.Kind == l.Kind &&
		l.Kind > robots.Other && fixed.Value() == l.Value() {
		r.Damage = Forgiven
	}
	return r, true
}

// cutComment parts a line at its first #, which an input method may have written full-width.
func cutComment(text string) (body, comment string) {
	at := strings.IndexAny(text, "#＃")
	if at < 0 {
		return text, ""
	}
	_, size := utf8.DecodeRuneInString(text[at:])
	return text[:at], "#" + text[at+size:]
}

func splitAtFakeBreaks(text string) []string { return strings.Split(text, `\n`) }

// firstForeign finds the first character outside ASCII that the repair does away with.
func firstForeign(text string, r BrokenLine) (at, size int) {
	kept, _, _ := strings.Cut(strings.Join(r.Lines, "\n"), "#")
	for i, c := range text {
		if c >= utf8.RuneSelf && (isUnseen(c) || c == '＃' || r.Meant && !strings.ContainsRune(kept, c)) {
			_, size = utf8.DecodeRuneInString(text[i:])
			return i, size
		}
	}
	return 0, 0
}

func isUnseen(c rune) bool { return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) }

// isExtension reports whether a line is a well-formed record with a key of its own.
func isExtension(l *robots.Line) bool {
	if l.Kind != robots.Other || !l.Colon || strings.HasPrefix(l.Value(), "//") {
		return false
	}
	key := strings.ToLower(l.Key())
	return key[0] >= 'a' && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

// readLoosely finds the key that a line's writer meant, in its usual spelling, and the text after it.
func readLoosely(body string) (key, value string, found bool) {
	body = strings.TrimLeftFunc(body, func(c rune) bool { return isUnseen(c) || c == utf8.RuneError })
	if lower := strings.ToLower(body); strings.HasPrefix(lower, "http") && strings.Contains(lower, "sitemap") {
		return "Sitemap", body, true
	}
	// Try the longest run of key characters first, then each shorter one: "Disallow all: /", "User agent *".
	var word []byte
	var ends [][2]int // in word and in body
	for i, c := range body + "\n" {
		if narrow := width.LookupRune(c).Narrow(); narrow != 0 {
			c = narrow
		}
		if c < utf8.RuneSelf && unicode.IsLetter(c) {
			word = append(word, byte(unicode.ToLower(c)))
			continue
		}
		ends = append(ends, [2]int{len(word), i})
		if !isUnseen(c) && !unicode.Is(unicode.Pd, c) && c != '_' || len(word) > len("useragents") {
			break
		}
	}
	for i := len(ends) - 1; i >= 0; i-- {
		name, ok := Resembles(string(word[:ends[i][0]]), "disallow", "allow", "useragent", "sitemap", "crawldelay")
		if !ok || i > 0 && ends[i-1][0] == ends[i][0] {
			continue
		}
		key = usualKeys[name]
		rest := strings.TrimLeftFunc(body[ends[i][1]:], isUnseen)
		value = strings.TrimLeftFunc(rest, func(c rune) bool { return strings.ContainsRune(":：;；=", c) || c == utf8.RuneError })
		separated := len(value) < len(rest)
		value = strings.TrimFunc(value, isUnseen)
		if separated || standsAlone(key, value) {
			return key, value, true
		}
	}
	return "", "", false
}

var usualKeys = map[string]string{
	"disallow": "Disallow", "allow": "Allow", "useragent": "User-agent", "sitemap": "Sitemap", "crawldelay": "Crawl-delay",
}

// standsAlone reports whether a value with no colon before it still looks meant, and not like prose.
func standsAlone(key, value string) bool {
	first, _ := utf8.DecodeRuneInString(value)
	if strings.ContainsRune("/／*＊", first) {
		return true
	}
	return value != "" && !strings.ContainsAny(value, " :") && key != "Allow" && key != "Disallow" || strings.HasPrefix(value, "http")
}

// keyWithin finds where a second line was run into this one.
var keyWithin = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(\s|^)(user-agent|disallow|allow|sitemap|crawl-delay)\s*[:：]|Disallow: |User-agent: `)
})

// statements writes a key and its loose value as clean lines.
func statements(key, value, comment string) (lines []string) {
	for {
		rest := ""
		if strings.ContainsAny(value, ":：") {
			if at := keyWithin().FindStringIndex(value); at != nil {
				value, rest = strings.TrimFunc(value[:at[0]], isUnseen), value[at[0]:]
			}
		}
		kept, remark := cutRemark(value)
		line := strings.TrimSpace(key + ": " + narrowValue(key, kept))
		if remark != "" {
			line += " # " + remark
		}
		var more bool
		if key, value, more = readLoosely(rest); !more {
			return append(lines, strings.TrimSpace(line+" "+comment))
		}
		lines = append(lines, line)
	}
}

// cutRemark parts a value from the explanation that a tutorial wrote after it.
// A path may itself hold Chinese and brackets, so the remark must be set off:
// by a blank, or by a bracket that follows ASCII and closes the line.
func cutRemark(value string) (kept, remark string) {
	last := ' '
	for i, c := range value {
		rest := value[i:]
		bracketed := strings.ContainsRune("（【(", c) && hasHan(rest) &&
			strings.TrimRight(rest, "）】)。") != rest && (last < utf8.RuneSelf || strings.ContainsRune("／＊＄", last))
		prose := i > 0 && unicode.IsSpace(last) && (isHan(c) || c == '（' || strings.HasPrefix(rest, "//") && hasHan(rest)) &&
			!hasHan(value[strings.LastIndexAny(value[:i], "/／")+1:i])
		if bracketed || prose || i == 0 && isHan(c) && !strings.ContainsAny(value, "/／") && utf8.RuneCountInString(value) > 6 {
			return strings.TrimFunc(value[:i], isUnseen), rest
		}
		if last = c; i > maxRemarkStart {
			break
		}
	}
	return value, ""
}

// maxRemarkStart bounds the search for a remark, which looks ahead from every character.
const maxRemarkStart = 1024

func isHan(c rune) bool    { return unicode.Is(unicode.Han, c) }
func hasHan(s string) bool { return strings.ContainsFunc(s, isHan) }

// narrowValue undoes what an input method or a web page did to a value. It
// leaves the full-width characters that real paths hold, such as brackets.
func narrowValue(key, value string) string {
	value = strings.TrimRight(value, "。；，")
	var out strings.Builder
	last := '/'
	for i, c := range value {
		_, size := utf8.DecodeRuneInString(value[i:])
		narrow := width.LookupRune(c).Narrow()
		isRule := key == "Allow" || key == "Disallow"
		switch {
		case last < utf8.RuneSelf && (unicode.Is(unicode.Cf, c) || value[i:] == "\xa0"): // A0 is Latin-1's no-break space
			continue
		case narrow > ' ' && narrow < utf8.RuneSelf &&
			(!isRule || strings.ContainsRune("/*$", narrow) || last < utf8.RuneSelf && !strings.ContainsRune("()", narrow)):
			c = narrow
			out.WriteRune(c)
		default:
			out.WriteString(value[i : i+size])
		}
		last = c
	}
	return out.String()
}
