package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"

	"crawlpad/model/buffer"
)

// IsPlain reports whether s is all printable ASCII, which is safe and one cell to a byte.
func IsPlain(s string) bool {
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' {
			return false
		}
	}
	return true
}

// Cell gives how the first character of s is drawn: what to show, how many
// cells that takes, how many bytes it stands for, and whether it is a stand-in
// for something that would not show, or would act on the terminal.
func (p Printer) Cell(s string) (shown string, cells, size int, standIn bool) {
	if c := s[0]; ' ' <= c && c <= '~' {
		return s[:1], 1, 1, false
	}
	size = buffer.Cluster(s)
	switch r, _ := utf8.DecodeRuneInString(s); {
	case size == 1:
		shown = fmt.Sprintf("<%02X>", s[0])
	case size == 3 && buffer.IsCommonHan(r):
		return s[:size], 2, size, false
	case r == '\ufeff':
		shown = "<BOM>"
	default:
		cells = p.Method.StringWidth(s[:size])
		if cells > 0 && unicode.IsGraphic(r) && !unicode.In(r, unicode.Z, unicode.M, unicode.Other_Default_Ignorable_Code_Point) &&
			(!p.ASCII || !strings.ContainsFunc(s[:size], isAmbiguous)) {
			return s[:size], cells, size, false
		}
		shown = fmt.Sprintf("<%U>", r)
	}
	return shown, len(shown), size, true
}

func isAmbiguous(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous }

// Visible gives a user's text with a stand-in for each character that needs one.
func (p Printer) Visible(s string) string {
	if IsPlain(s) {
		return s
	}
	var out strings.Builder
	for s != "" {
		shown, _, size, _ := p.Cell(s)
		out.WriteString(shown)
		s = s[size:]
	}
	return out.String()
}

// Width gives the cells that visible text takes.
func (p Printer) Width(s string) int {
	if IsPlain(s) {
		return len(s)
	}
	return p.Method.StringWidth(s)
}

// next gives the first character of visible text and its width.
func (p Printer) next(s string) (string, int) {
	if s[0] < utf8.RuneSelf {
		return s[:1], 1
	}
	return ansi.FirstGraphemeCluster(s, p.Method)
}

// Holds reports whether s has a part, in any letter case.
func Holds(s, part string) bool { return strings.Contains(strings.ToLower(s), strings.ToLower(part)) }
