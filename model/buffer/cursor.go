package buffer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"crawlpad/robots"
)

// maxCluster bounds one character, so that a heap of combining marks is many.
const maxCluster = 64

// Cluster gives the length of the first character of s, as the cursor steps over
// it. Invalid bytes and invisible characters stand alone, to be seen and deleted.
func Cluster(s string) int {
	first, size := utf8.DecodeRuneInString(s)
	if size <= 1 || size == len(s) || s[size] < utf8.RuneSelf || !unicode.IsGraphic(first) || unicode.IsSpace(first) {
		return size
	}
	if next, _ := utf8.DecodeRuneInString(s[size:]); IsCommonHan(first) && IsCommonHan(next) {
		return size
	}
	cluster := graphemes.FromString(s[:min(len(s), maxCluster)]).First()
	hides := func(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }
	if !utf8.ValidString(cluster) || !unicode.Is(unicode.So, first) && strings.ContainsFunc(cluster, hides) {
		return size
	}
	return len(cluster)
}

// IsCommonHan reports whether r is in the main block of Chinese characters. Each is
// one character two cells wide, which saves asking the Unicode tables.
func IsCommonHan(r rune) bool { return '\u4e00' <= r && r <= '\u9fff' }

// Cursor gives the cursor's place.
func (b *Buffer) Cursor() Pos { return b.cursor }

// Selection gives the ends of the selection in order. They are equal if nothing is selected.
func (b *Buffer) Selection() (from, to Pos) {
	if b.anchor.Compare(b.cursor) > 0 {
		return b.cursor, b.anchor
	}
	return b.anchor, b.cursor
}

// Selected gives the selected text.
func (b *Buffer) Selected() string { return b.Text(b.Selection()) }

// HasSelection reports whether any text is selected.
func (b *Buffer) HasSelection() bool { return b.anchor != b.cursor }

// MoveTo puts the cursor at the nearest valid place, and with extend drags the selection along.
func (b *Buffer) MoveTo(p Pos, extend bool) {
	b.cursor, b.open = b.clamp(p), false
	if !extend {
		b.anchor = b.cursor
	}
}

// Select selects from anchor to cursor.
func (b *Buffer) Select(anchor, cursor Pos) {
	b.MoveTo(anchor, false)
	b.MoveTo(cursor, true)
}

// End gives the last place in the text.
func (b *Buffer) End() Pos { return Pos{b.Len() - 1, len(b.Line(b.Len() - 1))} }

// start gives a line's first place, which is after a byte order mark: text typed before it would spoil it.
func (b *Buffer) start(line int) Pos {
	if line == 0 && strings.HasPrefix(b.raw(0), robots.BOM) {
		return Pos{0, len(robots.BOM)}
	}
	return Pos{line, 0}
}

func (b *Buffer) clamp(p Pos) Pos {
	p.Line = max(0, min(p.Line, b.Len()-1))
	p.Col = max(b.start(p.Line).Col, min(p.Col, len(b.Line(p.Line))))
	return p
}

// Before gives the place one character before p.
func (b *Buffer) Before(p Pos) Pos {
	if p.Col == 0 {
		if p.Line == 0 {
			return p
		}
		return Pos{p.Line - 1, len(b.Line(p.Line - 1))}
	}
	line := b.Line(p.Line)[:p.Col]
	at := p.Col - 1
	for at > 0 && line[at] >= utf8.RuneSelf { // an ASCII byte always begins a character
		at--
	}
	for at+Cluster(line[at:]) < p.Col {
		at += Cluster(line[at:])
	}
	return Pos{p.Line, at}
}

// After gives the place one character after p.
func (b *Buffer) After(p Pos) Pos {
	if line := b.Line(p.Line); p.Col < len(line) {
		return Pos{p.Line, p.Col + Cluster(line[p.Col:])}
	}
	if p.Line == b.Len()-1 {
		return p
	}
	return Pos{p.Line + 1, 0}
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func notInWord(r rune) bool { return !inWord(r) }

// WordBefore gives the start of the word before p.
func (b *Buffer) WordBefore(p Pos) Pos {
	if p.Col == b.start(p.Line).Col {
		return b.clamp(b.Before(p))
	}
	text := strings.TrimRightFunc(b.Line(p.Line)[:p.Col], notInWord)
	return b.clamp(Pos{p.Line, len(strings.TrimRightFunc(text, inWord))})
}

// WordAfter gives the end of the word after p.
func (b *Buffer) WordAfter(p Pos) Pos {
	line := b.Line(p.Line)
	if p.Col == len(line) {
		return b.After(p)
	}
	rest := strings.TrimLeftFunc(strings.TrimLeftFunc(line[p.Col:], notInWord), inWord)
	return Pos{p.Line, len(line) - len(rest)}
}
