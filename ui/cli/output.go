package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"crawlpad/themes"
	"crawlpad/ui"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

const (
	formatText = "text"
	formatJSON = "json"
	formatCSV  = "csv"
)

// isTerminal takes a reader or a writer.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

// A display prints the panel's items: wrapped and coloured on a terminal, and a paragraph to a line elsewhere.
type display struct {
	panel.Writer
	out   io.Writer
	theme *themes.Theme
	width int
}

func (a *app) display(stream io.Writer) display {
	d := display{Writer: panel.Writer{Printer: a.Printer, Bare: true}, out: stream, theme: themes.None(), width: panel.Unbounded}
	if stream == a.stdout {
		d.out = a.out
	}
	if a.notice != nil {
		a.warn(a.notice)
		a.notice = nil
	}
	if file, ok := stream.(*os.File); ok && isTerminal(file) {
		if width, _, err := term.GetSize(file.Fd()); err == nil && width >= 40 {
			d.width = min(width, 100)
		}
		if profile := colorprofile.Detect(file, os.Environ()); profile > colorprofile.NoTTY {
			// The terminal's own sixteen colours suit its background, which we would have to wait to learn.
			if a.theme == "" || a.theme == themes.Auto {
				d.theme = themes.Neutral(profile)
			} else {
				d.theme, _ = ui.LoadTheme(a.theme, os.DirFS(a.home.ThemeDir()), profile, true, false)
			}
			d.Bare = false
		}
	}
	return d
}

func (d display) print(items ...panel.Item) {
	for _, line := range panel.Layout(d.Printer, items, d.width) {
		d.row(line.Row)
	}
}

func (d display) row(row text.Row) {
	var out strings.Builder
	row.Paint(&out, d.theme)
	_, _ = io.WriteString(d.out, strings.TrimRight(out.String(), " ")+"\n") // Run reports a failure
}

// A table writes rows as JSON lines or as CSV. It is written by hand because
// encoding/json would take longer over a row than the matcher does.
type table struct {
	out     *bufio.Writer
	json    bool
	columns []string
	row     []byte
	column  int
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

func (t *table) boolean(b bool) *table {
	t.next()
	t.row = strconv.AppendBool(t.row, b)
	return t
}

func (t *table) text(s string) *table {
	if t.next(); t.json {
		t.row = appendJSON(t.row, s)
	} else {
		t.row = appendCSV(t.row, s)
	}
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

func appendJSON(out []byte, s string) []byte {
	out = append(out, '"')
	if isSimple(s) {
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

// appendCSV keeps a cell from starting a spreadsheet formula.
func appendCSV(out []byte, s string) []byte {
	if s != "" && (s[0] == '=' || s[0] == '+' || s[0] == '-' || s[0] == '@' || s[0] == ' ') {
		s = "'" + s
	}
	if isSimple(s) {
		return append(out, s...)
	}
	s = text.Printer{}.Visible(s)
	if !strings.ContainsAny(s, `",;`) {
		return append(out, s...)
	}
	return append(append(append(out, '"'), strings.ReplaceAll(s, `"`, `""`)...), '"')
}
