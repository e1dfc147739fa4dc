package cli

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"crawlpad/robots"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A table writes rows as JSON lines or as CSV. It is written by hand because
// encoding/json would take longer over a row than the matcher does.
type table struct {
	out     *bufio.Writer
	json    bool
	columns []string
	row     []byte
	column  int
	first   string // the latest first cell that needed no quoting
}

func (a *app) table(format string, columns ...string) *table {
	t := &table{out: a.out, json: format == formatJSON, columns: columns}
	if !t.json {
		_, _ = t.out.WriteString(strings.Join(columns, ",") + "\n")
	}
	return t
}

func (t *table) next() {
	if t.column > 0 {
		t.row = append(t.row, ',')
	} else if t.json {
		t.row = append(t.row, '{')
	}
	if t.json {
		t.row = append(append(append(t.row, '"'), t.columns[t.column]...), '"', ':')
	}
	t.column++
}

func (t *table) number(n int) *table {
	t.next()
	t.row = strconv.AppendInt(t.row, int64(n), 10)
	return t
}

func (t *table) weight(n float64) *table {
	t.next()
	t.row = append(t.row, report.Number(n)...)
	return t
}

func (t *table) time(when time.Time) *table {
	if when.IsZero() {
		return t.null()
	}
	return t.text(when.Format(time.RFC3339))
}

func (t *table) boolean(b bool) *table {
	t.next()
	t.row = strconv.AppendBool(t.row, b)
	return t
}

// null writes a cell that has no value. In CSV that is an empty one.
func (t *table) null() *table {
	t.next()
	if t.json {
		t.row = append(t.row, "null"...)
	}
	return t
}

// skip leaves out a cell that this kind of row does not have. In CSV that is an empty one. It cannot be the first.
func (t *table) skip() *table {
	if !t.json {
		return t.null()
	}
	t.column++
	return t
}

// textIf writes a cell of text if there is one, and otherwise null.
func (t *table) textIf(has bool, s string) *table {
	if !has {
		return t.null()
	}
	return t.text(s)
}

func (t *table) text(s string) *table {
	t.next()
	// A path is mostly the end of the URL before it, and then needs no second look.
	simple := strings.HasSuffix(t.first, s) || isSimple(s)
	if simple && t.column == 1 {
		t.first = s
	}
	if t.json {
		t.row = appendJSON(t.row, s, simple)
	} else {
		t.row = appendCSV(t.row, s, simple)
	}
	return t
}

// lines writes a cell of several lines. In CSV too they stay lines, inside quotes.
func (t *table) lines(s string) *table {
	if t.json {
		return t.text(s)
	}
	var shown []string
	for line := range robots.SplitLines(s) {
		shown = append(shown, text.Printer{}.Visible(robots.TrimEnd(line)))
	}
	t.next()
	t.row = appendQuoted(t.row, notAFormula(strings.Join(shown, "\n")))
	return t
}

// A stretch is some neighbouring cells as they were once written.
type stretch struct {
	written []byte
	cells   int
}

// again writes cells that many rows share. Only the first time does it call fill to write them.
func (t *table) again(r *stretch, fill func()) *table {
	if r.cells > 0 {
		t.row, t.column = append(t.row, r.written...), t.column+r.cells
		return t
	}
	start, column := len(t.row), t.column
	fill()
	r.written, r.cells = append(r.written[:0], t.row[start:]...), t.column-column
	return t
}

// rows writes a cell that is a JSON array of n objects, each filled by fill.
func (t *table) rows(n int, columns []string, fill func(i int, inner *table)) *table {
	t.next()
	t.row = append(t.row, '[')
	for i := range n {
		if i > 0 {
			t.row = append(t.row, ',')
		}
		inner := table{json: true, columns: columns, row: t.row}
		fill(i, &inner)
		t.row = inner.row
		t.row = append(t.row, '}')
	}
	t.row = append(t.row, ']')
	return t
}

func (t *table) end() {
	if t.json {
		t.row = append(t.row, '}')
	}
	t.row = append(t.row, '\n')
	_, _ = t.out.Write(t.row) // Run reports a failure
	t.row, t.column = t.row[:0], 0
}

// special marks the bytes that either format may have to quote or escape.
var special = func() (table [256]uint8) {
	for c := range table {
		if c < ' ' || c > '~' || strings.ContainsRune(`",;\`, rune(c)) {
			table[c] = 1
		}
	}
	return table
}()

func isSimple(s string) bool {
	var seen uint8
	for ; len(s) >= 4; s = s[4:] {
		seen |= special[s[0]] | special[s[1]] | special[s[2]] | special[s[3]]
	}
	for i := range len(s) {
		seen |= special[s[i]]
	}
	return seen == 0
}

func appendJSON(out []byte, s string, simple bool) []byte {
	out = append(out, '"')
	if simple {
		return append(append(out, s...), '"')
	}
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case unicode.IsGraphic(r):
			out = utf8.AppendRune(out, r)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
		}
	}
	return append(out, '"')
}

// notAFormula keeps a cell from starting a spreadsheet formula.
func notAFormula(s string) string {
	if s != "" && (s[0] == '=' || s[0] == '+' || s[0] == '-' || s[0] == '@' || s[0] == ' ') {
		return "'" + s
	}
	return s
}

func appendCSV(out []byte, s string, simple bool) []byte {
	s = notAFormula(s)
	if simple {
		return append(out, s...)
	}
	s = text.Printer{}.Visible(s)
	if !strings.ContainsAny(s, `",;`) {
		return append(out, s...)
	}
	return appendQuoted(out, s)
}

func appendQuoted(out []byte, s string) []byte {
	return append(append(append(out, '"'), strings.ReplaceAll(s, `"`, `""`)...), '"')
}
