package editor

import (
	"strconv"
	"strings"

	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Marks are what stands beside a line.
type Marks struct {
	Problem text.Span // one cell, left of the number
	Match   text.Span // one cell, right of it
	Bright  bool      // the number stands out
	Note    text.Row  // flush right
}

func (m *Model) digits() int { return max(len(strconv.Itoa(m.Buffer.Len())), 2) }

func (m *Model) gutterWidth() int { return m.digits() + len("! > ") }

// cell gives how the first character of s is drawn. Blanks keep their size, so that indents read as indents.
func (m *Model) cell(s string) (shown string, cells, size int, standIn bool) {
	switch glyphs := m.printer.Glyphs(); {
	case s[0] == '\t':
		return glyphs.Tab + " ", 2, 1, false
	case strings.HasPrefix(s, "\u3000"):
		return glyphs.Space + glyphs.Space, 2, len("\u3000"), true
	}
	return m.printer.Cell(s)
}

// View draws the window. Marks is asked about each line that shows, by its number from 1.
func (m *Model) View(marks func(n int) Marks) []text.Row {
	drawn := make([]text.Row, max(m.height, 0))
	for y, r := range m.shownRows() {
		mark := marks(r.line + 1)
		drawn[y] = m.appendText(m.gutter(r, mark), r)
		if mark.Note != nil && r.from == 0 {
			drawn[y] = m.printer.Spread(drawn[y], mark.Note, m.width)
		}
	}
	return drawn
}

// gutter draws what stands left of a row: its line's number and marks, or a sign that it goes on from the row above.
func (m *Model) gutter(r row, mark Marks) text.Row {
	number := text.Span{Text: strconv.Itoa(r.line + 1), Role: themes.Dim}
	switch {
	case r.from > 0:
		number.Text, mark.Problem = m.printer.Glyphs().Wrapped, text.Span{}
		if mark.Match.Text != "" {
			mark.Match = text.Span{Text: m.printer.Glyphs().Light.Down, Role: themes.Dim}
		}
	case mark.Bright:
		number.Role = themes.Plain
	}
	return append(make(text.Row, 0, 16), orBlank(mark.Problem), text.Spaces(m.digits()-m.printer.Width(number.Text)), number,
		text.Spaces(1), orBlank(mark.Match), text.Spaces(1))
}

func orBlank(s text.Span) text.Span {
	if s.Text == "" {
		return text.Spaces(1)
	}
	return s
}

// appendText draws a row's part of its line.
func (m *Model) appendText(drawn text.Row, r row) text.Row {
	line, roleAt := m.Buffer.Line(r.line), m.roles(r)
	from, to := m.Buffer.Selection()
	selected := func(col int) bool {
		p := buffer.Pos{Line: r.line, Col: col}
		return p.Compare(from) >= 0 && p.Compare(to) < 0
	}
	run := -1 // where the last span began, if it is a slice of the line that can grow
	for col := r.from; col < r.to; {
		shown, _, size, standIn := m.cell(line[col:r.to])
		role := roleAt(col)
		switch {
		case selected(col):
			role = themes.Selected
		case standIn:
			role = themes.Unseen
		case line[col] == '\t':
			role = themes.Dim
		}
		last := &drawn[len(drawn)-1]
		switch literal := shown == line[col:col+size]; {
		case literal && run >= 0 && last.Role == role:
			last.Text = line[run : col+size]
		case literal:
			drawn, run = append(drawn, text.Span{Text: shown, Role: role}), col
		default:
			drawn, run = append(drawn, text.Span{Text: shown, Role: role}), -1
		}
		col += size
	}
	if r.isLast && selected(len(line)) {
		drawn = append(drawn, text.Span{Text: " ", Role: themes.Selected})
	}
	return drawn
}

// roles gives the highlighting of a row, by byte of its line.
func (m *Model) roles(r row) func(col int) themes.Role {
	l := &m.Buffer.File().Lines[r.line]
	if m.Markup {
		return markupRoles(l.Raw, max(r.from-chunkSize, 0))
	}
	comment := r.to // a value has no #, so only what follows it is searched
	if hash := strings.IndexByte(l.Raw[min(int(l.ValueSpan.End), r.to):r.to], '#'); hash >= 0 {
		comment = int(l.ValueSpan.End) + hash
	}
	key := [...]themes.Role{
		robots.Other: themes.Key, robots.Sitemap: themes.Key, robots.UserAgent: themes.Key,
		robots.Allow: themes.Allow, robots.Disallow: themes.Block,
	}[l.Kind]
	return func(col int) themes.Role {
		switch c := l.Raw[col]; {
		case col >= comment:
			return themes.Comment
		case col < int(l.ValueSpan.Start) && (l.Colon || l.Kind > robots.Other):
			return key
		case l.Kind == robots.UserAgent:
			return themes.Title
		case l.Kind.IsRule() && (c == '*' || c == '$' && col == int(l.ValueSpan.End)-1):
			return themes.Wildcard
		}
		return themes.Plain
	}
}

// markupRoles colours tags and their quoted values, reading a line from a byte on. It must be asked about bytes in rising order.
func markupRoles(line string, at int) func(col int) themes.Role {
	inTag, quoted := false, false
	return func(col int) themes.Role {
		for ; at < col; at++ {
			inTag = line[at] == '<' || inTag && (quoted || line[at] != '>')
			quoted = inTag && quoted != (line[at] == '"')
		}
		switch {
		case quoted || inTag && line[col] == '"':
			return themes.Wildcard
		case inTag || line[col] == '<':
			return themes.Key
		}
		return themes.Plain
	}
}
