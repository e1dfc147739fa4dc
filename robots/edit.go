package robots

import (
	"cmp"
	"slices"
	"strings"
)

// An Edit replaces Drop lines, from Line on, with the lines of Add. With Drop 0
// it inserts above Line; one past the last line appends. Add has no line ends.
type Edit struct {
	Line, Drop int
	Add        []string
}

// Rewrite is the edit that replaces line n.
func Rewrite(n int, with ...string) Edit { return Edit{Line: n, Drop: 1, Add: with} }

// Insert is the edit that puts lines above line n.
func Insert(n int, lines ...string) Edit { return Edit{Line: n, Add: lines} }

// End gives the line at which an Insert appends to the file.
func (f *File) End() int {
	if last := f.Lines[len(f.Lines)-1].Raw; last == "" || len(f.Lines) == 1 && last == BOM {
		return len(f.Lines)
	}
	return len(f.Lines) + 1
}

// CommentsAbove gives the first of the comment lines that stand just above line n, or n if there are none.
func (f *File) CommentsAbove(n int) int {
	for n > 1 && f.Line(n-1).Kind == Blank && f.Line(n-1).Comment() != "" {
		n--
	}
	return n
}

// Apply gives the file after the edits, whose line numbers all refer to f. An
// edit that overlaps an earlier one is left out. Line ends, a byte order mark
// and a missing final newline stay as they were.
func (f *File) Apply(edits ...Edit) *File {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Or(a.Line-b.Line, a.Drop-b.Drop) })

	var out strings.Builder
	out.Grow(f.Size() + 256)
	mark := "" // it stays at the top, wherever the first line goes
	if strings.HasPrefix(f.Lines[0].Raw, BOM) {
		mark = BOM
	}
	out.WriteString(mark)
	usual := cmp.Or(f.Lines[0].end(), "\n")
	last := "" // the line end written most recently
	write := func(text string, n int) {
		end := cmp.Or(f.Line(min(n, len(f.Lines))).end(), usual)
		if last == "\r" && text == "" && end == "\n" {
			end = "\r\n" // a bare LF would merge with the CR before it
		}
		out.WriteString(text)
		out.WriteString(end)
		last = end
	}
	next := 1
	for _, e := range append(edits, Edit{Line: f.End()}) {
		if e.Line < next {
			continue
		}
		for ; next < min(e.Line, f.End()); next++ {
			text := f.Line(next).Text()
			if next == 1 {
				text = text[len(mark):]
			}
			write(text, next)
		}
		for i, text := range e.Add {
			write(strings.TrimPrefix(text, mark), e.Line+min(i, max(e.Drop-1, 0)))
		}
		next += e.Drop
	}
	if f.End() > len(f.Lines) {
		return Parse(strings.TrimSuffix(out.String(), last))
	}
	return Parse(out.String())
}

func (l *Line) end() string { return l.Raw[len(l.Text()):] }

// WithValue gives the line's text with another value, keeping its key and comment.
func (l *Line) WithValue(value string) string {
	return l.Raw[:l.ValueSpan.Start] + value + l.Text()[l.ValueSpan.End:]
}

// Statement gives the key and value as written, without indent or comment.
func (l *Line) Statement() string { return l.Raw[l.KeySpan.Start:l.ValueSpan.End] }

// RuleLine writes a rule in the usual form.
func RuleLine(allow bool, pattern string) string {
	kind := Disallow
	if allow {
		kind = Allow
	}
	return strings.TrimRight(kind.Key()+": "+pattern, " ")
}
