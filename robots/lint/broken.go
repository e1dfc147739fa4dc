package lint

// This file finds the lines that crawlers cannot read as they were meant.

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Damage says why a line is broken.
type Damage uint8

// The kinds of damage.
const (
	Foreign    Damage = iota // a full-width, look-alike or invisible character spoils it
	Unreadable               // crawlers make no sense of it, or the wrong sense
	Forgiven                 // only Google reads it as meant
)

// A BrokenLine is a line that crawlers cannot read as it was meant, with what should stand there.
type BrokenLine struct {
	Line   int
	Damage Damage
	Lines  []string // what should stand there
	// Meant is set if the line was meant for crawlers. Otherwise it is prose, and becomes a comment.
	Meant bool
	// Guess is set if Lines is only one of the things that it can have meant.
	Guess   bool
	Culprit robots.Span // the first foreign character
	joined  bool        // it is several lines in one
}

// BrokenLines lists the lines that crawlers cannot read as they were meant.
// The lines that belong to the file's template are not among them.
func BrokenLines(f *robots.File, template Template) (broken []BrokenLine) {
	for n, l := range f.All() {
		// A comment can hide rules only where a whole file has been put on one line.
		if isPlain(l) || l.Kind == robots.Blank && f.End() > 2 || template.Owns(n) {
			continue
		}
		if b, isBroken := diagnose(l, n == 1); isBroken {
			b.Line = n
			broken = append(broken, b)
		}
	}
	return broken
}

// isPlain is true of nearly every line: a well-spelt key and one ordinary word.
func isPlain(l *robots.Line) bool {
	value := l.Value()
	if !l.Exact || startsWithQuote(value) {
		return false
	}
	for _, c := range []byte(value) {
		if c <= ' ' || c >= utf8.RuneSelf || c == ':' || c == '\\' || c == '<' {
			return false
		}
	}
	return !strings.Contains(l.Raw[l.ValueSpan.End:], `\n`)
}

// RepairAll gives the fix that repairs those of a file's broken lines that have one
// reading, or nil if there are none or the file is a web page.
func RepairAll(f *robots.File, broken []BrokenLine) *diag.Fix {
	if f.IsUTF16() {
		return toUTF8()
	}
	var edits []robots.Edit
	for _, b := range broken {
		if fix := b.Fix(); earnedClass(f, fix) == diag.Repair {
			edits = append(edits, fix.Edits...)
		}
	}
	if len(edits) == 0 || !NotRobotsTxt(f, broken).IsZero() {
		return nil
	}
	return &diag.Fix{Title: say.FixMend.With(len(edits)), Class: diag.Repair, Edits: edits}
}

func diagnose(l *robots.Line, first bool) (b BrokenLine, isBroken bool) {
	text := l.Text()
	if first {
		text = strings.TrimPrefix(text, robots.BOM)
	}
	if parts := partsBetweenFakeBreaks(text); parts != nil {
		return rejoin(parts), true
	}
	if l.Kind == robots.Blank {
		return b, false
	}
	body, comment := cutComment(text)
	found := readStatements(body)
	switch {
	case len(found) == 1 && l.Colon && l.HasKey(found[0].key) && l.Value() == found[0].value:
		return b, false
	case len(found) > 0:
		b = rewritten(found, body, comment)
	case isExtension(l):
		return b, false
	case strings.TrimFunc(body, isUnseen) == "":
		b.Lines = []string{comment}
	default:
		b.Lines, b.Guess = []string{"# " + strings.TrimFunc(text, isUnseen)}, true
	}

	b.Damage = Unreadable
	at, size := firstForeign(text[:len(text)-len(l.Comment())], b)
	fixed := robots.ParseLine(b.Lines[0])
	switch {
	case size > 0:
		at += len(l.Text()) - len(text)
		b.Damage, b.Culprit = Foreign, robots.Span{Start: int32(at), End: int32(at + size)}
	case b.Meant && len(b.Lines) == 1 && l.Kind > robots.Other && fixed.Kind == l.Kind && fixed.Value() == l.Value():
		b.Damage = Forgiven
	}
	return b, true
}

// rewritten writes a line's statements as clean lines, with its comment on the last.
func rewritten(found []statement, body, comment string) BrokenLine {
	b := BrokenLine{Meant: true, joined: len(found) > 1}
	for i, s := range found {
		b.Guess = b.Guess || s.guess
		if s.value == "" && i < len(found)-1 {
			b.Guess = true // "Disallow: Disallow: /a" may be an empty rule, or a key typed twice
			continue
		}
		values := []string{s.value}
		if dead := DeadPattern(s.value, ""); s.isRule() && dead.Meant != nil {
			values, b.Guess = dead.Meant, b.Guess || !dead.Sure
		}
		for _, value := range values {
			b.Lines = append(b.Lines, strings.TrimSpace(s.key+": "+value))
		}
		if s.remark != "" {
			b.Lines[len(b.Lines)-1] += " # " + s.remark
		}
	}
	last := &b.Lines[len(b.Lines)-1]
	*last = strings.TrimSpace(*last + " " + comment)
	// In "/page#top" the # may be part of the path.
	glued := body == strings.TrimRightFunc(body, isUnseen) && len(comment) > 1 && comment[1] > ' ' && comment[1] < utf8.RuneSelf
	b.Guess = b.Guess || glued && found[len(found)-1].isRule()
	return b
}

// rejoin gives the lines of a text whose line breaks were written out, each repaired if it needs that.
func rejoin(parts []string) BrokenLine {
	b := BrokenLine{Damage: Unreadable, Meant: true, joined: true}
	for _, part := range parts {
		l := robots.ParseLine(part)
		if inner, isBroken := diagnose(&l, false); isBroken {
			b.Lines, b.Guess = append(b.Lines, inner.Lines...), b.Guess || inner.Guess
		} else {
			b.Lines = append(b.Lines, part)
		}
	}
	return b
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

// firstForeign finds the first quotation mark, or character outside ASCII, that the repair does away with.
func firstForeign(text string, b BrokenLine) (at, size int) {
	body, _, _ := strings.Cut(strings.Join(b.Lines, "\n"), "#")
	kept := map[rune]bool{}
	for _, c := range body {
		kept[c] = true
	}
	for i, c := range text {
		if (c >= utf8.RuneSelf || isQuote(c)) && (isUnseen(c) || c == '＃' || b.Meant && !kept[c]) {
			_, size = utf8.DecodeRuneInString(text[i:])
			return i, size
		}
	}
	return 0, 0
}

// isExtension reports whether a line is a well-formed record with a key of its own.
func isExtension(l *robots.Line) bool {
	if l.Kind != robots.Other || !l.Colon || strings.HasPrefix(l.Value(), "//") {
		return false
	}
	key := strings.ToLower(l.Key())
	return key[0] >= 'a' && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

// Cause says what is wrong with the line.
func (b BrokenLine) Cause(f *robots.File) fact.Fact {
	l := f.Line(b.Line)
	culprit := l.Raw[b.Culprit.Start:b.Culprit.End]
	switch {
	case b.Damage == Forgiven && !l.Colon:
		return say.LintNoColon
	case b.Damage == Forgiven:
		return say.LintForgiven.With(l.Key())
	case b.Damage == Foreign && l.Exact:
		return say.LintForeignValue.With(nameOf(culprit))
	case b.Damage == Foreign:
		return say.LintForeignKey.With(nameOf(culprit))
	case b.joined && fakeBreak().MatchString(l.Raw):
		return say.LintFakeBreak.With(fakeBreak().FindString(l.Raw))
	case b.joined:
		return say.LintRunTogether
	case b.Meant && b.Guess:
		return say.LintMisspeltPerhaps.With(b.Lines[0])
	case b.Meant:
		return say.LintMisspelt.With(b.Lines[0])
	case l.Kind > robots.Other:
		return say.LintInventedKey.With(l.Kind.Key(), l.Kind.Key()+": "+l.Value())
	}
	return say.LintProse
}

// Fix gives the fix that writes what should stand there.
func (b BrokenLine) Fix() *diag.Fix {
	fix := rewrite(b.Line, b.Lines...)
	switch {
	case !b.Meant && b.Guess:
		fix.Title = say.FixComment
	case !b.Meant:
		fix.Title = say.FixUnseen
	}
	return fix.RepairIf(!b.Guess)
}

func nameOf(char string) fact.Fact {
	c, _ := utf8.DecodeRuneInString(char)
	switch {
	case c == '\u3000':
		return say.CharWideSpace
	case c == '\u00a0':
		return say.CharNoBreak
	case c == utf8.RuneError:
		return say.CharByte
	case isUnseen(c):
		return say.CharInvisible.With(fmt.Sprintf("%U", c))
	case isQuote(c):
		return say.CharQuote.With(char)
	case isHan(c) || c == '（' || c == '【':
		return say.CharRemark
	}
	return say.CharWide.With(char)
}

func findBroken(damage Damage) func(*pass) {
	return func(p *pass) {
		for _, b := range p.broken {
			if b.Damage != damage {
				continue
			}
			problem := p.report(b.Line, b.Culprit.Start, b.Cause(p.file))
			problem.Fix = b.Fix()
			if rule := slices.IndexFunc(b.Lines, isRuleLine); rule >= 0 {
				p.showMeant(problem, b.Lines[rule])
			}
		}
	}
}

func isRuleLine(text string) bool { return robots.ParseLine(text).Kind.IsRule() }

// findForeignCharacters adds to the broken lines the paths whose odd characters may be meant.
func findForeignCharacters(p *pass) {
	findBroken(Foreign)(p)
	for n, l := range p.rules() {
		value := l.Value()
		switch {
		case isASCII(value):
		case !utf8.ValidString(value):
			p.reportValue(n, say.LintNotUTF8.With(l.Pattern(robots.Google)))
		case isASCII(longDashes.Replace(value)):
			problem := p.reportValue(n, say.LintLongDash)
			problem.Severity, problem.Fix = diag.Note, ReplaceValue(p.file, n, longDashes.Replace(value))
		}
	}
}
