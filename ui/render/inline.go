// Package render draws a report's blocks for a terminal: as lines for a command
// to print, or as a List that the screen scrolls and selects in. It also draws a whole report as HTML or Markdown.
package render

import (
	"fmt"
	"strconv"
	"strings"

	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A Terminal draws blocks in one language.
type Terminal struct {
	text.Printer
	Keys bool // the reader is in the editor, and can press a key to apply a fix
	Bare bool // there are no styles to mark text with
}

// FixKey marks a sentence whose advice can be applied.
func FixKey() text.Span { return text.Span{Text: "[^d]", Role: themes.Accent} }

// Row draws a text as one row, however long.
func (t Terminal) Row(inlines report.Text) (row text.Row) {
	for _, inline := range inlines {
		row = append(row, t.inline(inline)...)
	}
	return row
}

func (t Terminal) inline(inline report.Inline) text.Row {
	switch in := inline.(type) {
	case report.Sentence:
		return t.Styled(in.Message, in.Role)
	case report.Literal:
		return text.In(in.Role, t.Visible(in.Text))
	case report.Sign:
		if in {
			return text.In(themes.Allow, t.Glyphs().Yes)
		}
		return text.In(themes.Block, t.Glyphs().No)
	case report.Bullet:
		return text.In(themes.Dim, "-")
	case report.Badge:
		return text.Row{t.Badge(bool(in))}
	case report.Bar:
		return t.bar(in)
	case report.Split:
		return t.split(in)
	case report.Quote:
		return append(text.In(themes.Dim, "  "+strconv.Itoa(in.Line)+" | "), t.Styled(fact.Of(in.Text), themes.Accent)...)
	case report.Match:
		return t.match(in)
	}
	return nil
}

// Badge draws a verdict as a sign and a word.
func (t Terminal) Badge(allowed bool) text.Span {
	sign, word, role := t.Glyphs().No, text.BadgeBlocked, themes.Blocked
	if allowed {
		sign, word, role = t.Glyphs().Yes, text.BadgeAllowed, themes.Allowed
	}
	return t.badge(sign, word, role)
}

// Unjudged draws the badge of a URL that gets no verdict.
func (t Terminal) Unjudged() text.Span { return t.badge("?", text.BadgeUnjudged, themes.Dim) }

func (t Terminal) badge(sign string, word fact.Fact, role themes.Role) text.Span {
	badge := sign + " " + t.Text(word)
	if !t.Bare { // room for its background to show
		badge = " " + badge + " "
	}
	return text.Span{Text: badge, Role: role}
}

func (t Terminal) bar(b report.Bar) text.Row {
	const fullWidth = 10
	cells, role := 0, themes.Block
	if b.Count > 0 {
		cells = max(1, b.Count*fullWidth/b.Total)
	}
	if b.Allowed {
		role = themes.Allow
	}
	return text.Row{
		{Text: fmt.Sprintf("%*d ", len(strconv.Itoa(b.Total)), b.Count)},
		{Text: strings.Repeat(t.Glyphs().Bar, cells), Role: role}, text.Spaces(fullWidth - cells),
	}
}

// split draws the blocked part of a bar with another sign, so that it shows without colour too.
func (t Terminal) split(s report.Split) text.Row {
	fullWidth := 12
	if s.IsShort {
		fullWidth = 6
	}
	scaled := func(count int) int {
		if count == 0 {
			return 0
		}
		return max(1, (count*fullWidth+s.Most/2)/s.Most)
	}
	blocked := scaled(s.Blocked)
	allowed := scaled(s.Count - s.Blocked)
	if over := allowed + blocked - fullWidth; over > 0 && allowed > blocked {
		allowed -= over
	} else if over > 0 {
		blocked -= over
	}
	return text.Row{
		{Text: fmt.Sprintf("%*d ", len(strconv.Itoa(s.Most)), s.Count)},
		{Text: strings.Repeat(t.Glyphs().Bar, allowed), Role: themes.Allow},
		{Text: strings.Repeat(t.Glyphs().BlockedBar, blocked), Role: themes.Block},
		text.Spaces(fullWidth - allowed - blocked),
	}
}

// match draws a path with what the pattern's text took, and what its stars took, each in its role.
func (t Terminal) match(m report.Match) (row text.Row) {
	at := 0
	take := func(end int, role themes.Role) {
		end = min(end, len(m.Path))
		if end > at {
			row = append(row, text.Span{Text: t.Visible(m.Path[at:end]), Role: role})
			at = end
		}
	}
	for _, span := range m.Taken {
		take(int(span.Start), themes.Starred)
		take(int(span.End), themes.Literal)
	}
	take(len(m.Path), themes.Dim)
	return row
}

// underline gives signs to set under a match where its roles would not show. It is empty for any other row.
func (t Terminal) underline(row text.Row) string {
	var signs strings.Builder
	for _, span := range row {
		switch span.Role {
		case themes.Starred:
			signs.WriteString(strings.Repeat("~", t.Width(span.Text)))
		case themes.Literal:
			signs.WriteString(strings.Repeat("^", t.Width(span.Text)))
		default:
		}
	}
	return signs.String()
}
