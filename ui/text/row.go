package text

import (
	"strings"

	"crawlpad/themes"
)

// A Span is visible text in one role.
type Span struct {
	Text string
	Role themes.Role
}

// A Row is a line of the screen, or a paragraph before it is wrapped.
type Row []Span

// In makes a row of text that is already visible.
func In(role themes.Role, s string) Row { return Row{{s, role}} }

// Spaces gives a span of n blank cells.
func Spaces(n int) Span {
	const blanks = "                                                                                "
	if n > len(blanks) {
		return Span{Text: strings.Repeat(" ", n)}
	}
	return Span{Text: blanks[:max(n, 0)]}
}

func (r Row) String() string {
	if len(r) == 1 {
		return r[0].Text
	}
	var out strings.Builder
	for _, s := range r {
		out.WriteString(s.Text)
	}
	return out.String()
}

// Paint writes the row in a theme's styles.
func (r Row) Paint(out *strings.Builder, theme *themes.Theme) {
	for _, s := range r {
		if s.Text != "" {
			theme.Paint(out, s.Role, s.Text)
		}
	}
}

// As gives the row all in one role.
func (r Row) As(role themes.Role) Row { return In(role, r.String()) }

// RowWidth gives the cells that a row takes.
func (p Printer) RowWidth(r Row) (cells int) {
	for _, s := range r {
		cells += p.Width(s.Text)
	}
	return cells
}

// Cut gives exactly the cells of a row from one column up to another, with blanks
// for what is missing and for half a wide character.
func (p Printer) Cut(r Row, from, to int) Row {
	out := make(Row, 0, len(r)+1)
	x, filled := 0, from
	for _, s := range r {
		cells := p.Width(s.Text)
		if x >= from && x+cells <= to {
			out, filled = append(out, s), x+cells
		} else if x < to && x+cells > from {
			start, end, first := -1, 0, 0
			for at, column := 0, x; at < len(s.Text); {
				char, w := p.next(s.Text[at:])
				if column+w > to {
					break
				}
				if start < 0 && column >= from {
					start, first = at, column
				}
				at, column = at+len(char), column+w
				if start >= 0 {
					end, filled = at, column
				}
			}
			if start >= 0 {
				out = append(out, Spaces(first-max(x, from)), Span{s.Text[start:end], s.Role})
			} else if x+cells <= to {
				out, filled = append(out, Spaces(x+cells-from)), x+cells
			}
		}
		x += cells
		if x >= to {
			break
		}
	}
	return append(out, Spaces(to-filled))
}

// Fit gives a row exactly width cells wide, ending in a sign if it was cut short.
func (p Printer) Fit(r Row, width int) Row {
	cells := p.RowWidth(r)
	if cells <= width {
		return append(r[:len(r):len(r)], Spaces(width-cells))
	}
	if width < 1 {
		return nil
	}
	return append(p.Cut(r, 0, width-1), Span{p.Glyphs().More, themes.Dim})
}

// Spread sets one row at the left of a width and another at the right, cutting the left one if need be.
func (p Printer) Spread(left, right Row, width int) Row {
	cells := p.RowWidth(right)
	if cells == 0 || cells >= width {
		return p.Fit(left, width)
	}
	return append(append(p.Fit(left, width-cells-1), Spaces(1)), right...)
}
