package lint

// This file undoes what an input method, a word processor or a web page did to a value.

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

func isUnseen(c rune) bool { return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) }
func isHan(c rune) bool    { return unicode.Is(unicode.Han, c) }
func hasHan(s string) bool { return strings.ContainsFunc(s, isHan) }
func isQuote(c rune) bool  { return strings.ContainsRune(`"'“”‘’„‚«»「」＂＇`, c) }

func isASCII(s string) bool {
	for _, c := range []byte(s) {
		if c >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// longDashes are what a word processor makes of a hyphen. Real paths have them too.
var longDashes = strings.NewReplacer("–", "-", "—", "-")

// plainRune gives the ASCII character that c is a full-width form or a look-alike of, or else c.
func plainRune(c rune) rune {
	switch c {
	case '⁄', '∕':
		return '/'
	case '∗', '⁎', '✱':
		return '*'
	case '‐', '‑', '−':
		return '-'
	case '∶', '꞉':
		return ':'
	}
	if narrow := width.LookupRune(c).Narrow(); narrow > ' ' && narrow < utf8.RuneSelf {
		return narrow
	}
	return c
}

func startsWithQuote(text string) bool {
	if text == "" || text[0] == '/' {
		return false // nearly every value
	}
	first, _ := utf8.DecodeRuneInString(text)
	return isQuote(first)
}

// unquote takes the quotation marks off a text that begins with one, or off each of several quoted words.
func unquote(text string) string {
	if !startsWithQuote(text) {
		return text
	}
	words := strings.Split(text, " ")
	for i, word := range words {
		bare := strings.TrimRight(word, ",;")
		words[i] = strings.TrimFunc(bare, isQuote) + word[len(bare):]
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// cutRemark parts a value from the explanation that a tutorial wrote after it.
// A path may itself hold Chinese and brackets, so the remark must be set off:
// by a blank, or by a bracket that follows ASCII and closes the line.
func cutRemark(value string) (kept, remark string) {
	if isASCII(value) {
		return value, ""
	}
	last := ' '
	for i, c := range value[:min(len(value), maxRemarkStart)] {
		rest := value[i:]
		bracketed := strings.ContainsRune("（【(", c) && hasHan(rest) &&
			strings.TrimRight(rest, "）】)。") != rest && (plainRune(last) < utf8.RuneSelf || isQuote(last))
		prose := i > 0 && unicode.IsSpace(last) && (isHan(c) || c == '（' || strings.HasPrefix(rest, "//") && hasHan(rest)) &&
			!hasHan(value[strings.LastIndexAny(value[:i], "/／")+1:i])
		onlyProse := i == 0 && isHan(c) && !strings.ContainsAny(value, "/／") && utf8.RuneCountInString(value) > 6
		if bracketed || prose || onlyProse {
			return strings.TrimFunc(value[:i], isUnseen), rest
		}
		last = c
	}
	return value, ""
}

// maxRemarkStart bounds the search for a remark, which looks ahead from every character.
const maxRemarkStart = 1024

// cleanValue gives a statement's value with its foreign characters undone. It
// leaves the full-width characters that real paths hold, such as brackets.
func cleanValue(s statement) string {
	value := unquote(strings.TrimRight(s.value, "。；，"))
	if bare, closed := strings.CutSuffix(value, "”"); closed && isASCII(bare) {
		value = bare // its opening mark was deleted, or never typed
	}
	if isASCII(value) {
		return value
	}
	if s.key == "User-agent" {
		value = longDashes.Replace(value)
	}
	chinese, padding := hasHan(value), len(value)
	for strings.HasSuffix(value[:padding], latin1Space) {
		padding--
	}
	var out strings.Builder
	last := '/'
	for i, c := range value {
		_, size := utf8.DecodeRuneInString(value[i:])
		next, _ := utf8.DecodeRuneInString(value[i+size:])
		afterASCII := last < utf8.RuneSelf
		switch plain := plainRune(c); {
		case afterASCII && (unicode.Is(unicode.Cf, c) || i >= padding):
			continue
		case afterASCII && unicode.IsSpace(c) && plainRune(next) == '/':
			c = ' ' // it parts two paths
			out.WriteRune(c)
		case plain != c && (!s.isRule() || isPathSyntax(plain, afterASCII, chinese)):
			c = plain
			out.WriteRune(c)
		default:
			out.WriteString(value[i : i+size])
		}
		last = c
	}
	return out.String()
}

// isPathSyntax reports whether a full-width character in a path was meant as the ASCII one, and is not part of a Chinese title.
func isPathSyntax(plain rune, afterASCII, chinese bool) bool {
	switch {
	case strings.ContainsRune("/*$", plain):
		return true
	case strings.ContainsRune("?=&.", plain):
		return afterASCII
	}
	return afterASCII && !chinese && plain != '(' && plain != ')'
}
