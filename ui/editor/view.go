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

func (m *Model) cellOf(p buffer.Pos) (x int) {
	line := m.Buffer.Line(p.Line)[:p.Col]
	if text.IsPlain(line) {
		return len(line)
	}
	for line != "" {
		_, cells, size, _ := m.cell(line)
		x, line = x+cells, line[size:]
	}
	return x
}

// colAt gives the byte of a line that is drawn at cell x.
func (m *Model) colAt(n, x int) (col int) {
	for line := m.Buffer.Line(n); col < len(line); {
		_, cells, size, _ := m.cell(line[col:])
		x -= cells
		if x < 0 {
			break
		}
		col += size
	}
	return col
}

// View draws the window. Marks is asked about each line that shows, by its number from 1.
func (m *Model) View(marks func(n int) Marks) []text.Row {
	rows := make([]text.Row, max(m.height, 0))
	digits, room := m.digits(), m.width-m.gutterWidth()
	for y := range rows {
		i := m.top + y
		if i >= m.Buffer.Len() {
			break
		}
		mark, number := marks(i+1), text.Span{Text: strconv.Itoa(i + 1), Role: themes.Dim}
		if mark.Bright {
			number.Role = themes.Plain
		}
		row := append(make(text.Row, 0, 16), orBlank(mark.Problem), text.Spaces(digits-len(number.Text)), number,
			text.Spaces(1), orBlank(mark.Match), text.Spaces(1))
		row = m.appendLine(row, i, room)
		if mark.Note != nil {
			row = m.printer.Spread(row, mark.Note, m.width)
		}
		rows[y] = row
	}
	return rows
}

func orBlank(s text.Span) text.Span {
	if s.Text == "" {
		return text.Spaces(1)
	}
	return s
}

// appendLine draws the part of line i that shows, and one cell more if it goes on, for the row's Fit to mark.
func (m *Model) appendLine(row text.Row, i, room int) text.Row {
	line, roleAt := m.Buffer.Line(i), m.roles(i)
	from, to := m.Buffer.Selection()
	selected := func(col int) bool {
		p := buffer.Pos{Line: i, Col: col}
		return p.Compare(from) >= 0 && p.Compare(to) < 0
	}
	x, col := 0, 0
	if m.left > 0 && line != "" {
		col = m.colAt(i, m.left)
		if col < len(line) {
			_, _, size, _ := m.cell(line[col:])
			col += size
		}
		x = max(m.cellOf(buffer.Pos{Line: i, Col: col})-m.left, 1)
		row = append(row, text.Span{Text: m.printer.Glyphs().Less, Role: themes.Dim}, text.Spaces(x-1))
	}
	run := -1 // where the last span began, if it is a slice of the line that can grow
	for col < len(line) && x <= room {
		shown, cells, size, standIn := m.cell(line[col:])
		role := roleAt(col)
		switch {
		case selected(col):
			role = themes.Selected
		case standIn:
			role = themes.Unseen
		case line[col] == '\t':
			role = themes.Dim
		}
		last := &row[len(row)-1]
		switch literal := shown == line[col:col+size]; {
		case literal && run >= 0 && last.Role == role:
			last.Text = line[run : col+size]
		case literal:
			row, run = append(row, text.Span{Text: shown, Role: role}), col
		default:
			row, run = append(row, text.Span{Text: shown, Role: role}), -1
		}
		x, col = x+cells, col+size
	}
	if selected(len(line)) && x < room {
		row = append(row, text.Span{Text: " ", Role: themes.Selected})
	}
	return row
}

// roles gives the highlighting of line i, by byte.
func (m *Model) roles(i int) func(col int) themes.Role {
	l := &m.Buffer.File().Lines[i]
	if m.Markup {
		return markupRoles(l.Raw)
	}
	comment := len(l.Text()) - len(l.Comment())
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

// markupRoles colours tags and their quoted values. It must be asked about bytes in rising order.
func markupRoles(line string) func(col int) themes.Role {
	at, inTag, quoted := 0, false, false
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
