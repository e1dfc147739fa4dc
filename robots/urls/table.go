package urls

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/say"
)

// urlHeaders are what exports call the URL column, the surest first.
var urlHeaders = []string{
	"url", "address", "top pages", "page", "pages", "loc", "urls", "page url", "full url", "landing page", "page path",
	"path", "link", "uri", "网址", "地址", "链接", "网页", "页面", "排名靠前的网页", "热门网页",
}

const separators = "\t;,"

// A table is an export whose URLs stand in one column.
type table struct {
	separator byte
	column    int
	first     int // the number of the first line of data
}

func cells(record string, separator byte) []string {
	if !strings.Contains(record, `"`) {
		return strings.Split(record, string(separator))
	}
	r := csv.NewReader(strings.NewReader(record))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = rune(separator), true, separator != '\t'
	row, _ := r.Read() // with lazy quotes, only an empty record fails
	return row
}

// rowsOf yields each line of the sample, by index, split at each separator that it has.
func rowsOf(sample []string, evenAlone bool) iter.Seq2[int, splitLine] {
	return func(yield func(int, splitLine) bool) {
		for i, line := range sample {
			for _, separator := range []byte(separators) {
				if isEmptyRow(line) {
					break
				}
				row := cells(line, separator)
				for j := range row {
					row[j] = strings.TrimSpace(row[j])
				}
				if (len(row) > 1 || evenAlone && separator == ',') && !yield(i, splitLine{separator, row}) {
					return
				}
			}
		}
	}
}

// A splitLine is a line cut into cells at one of the separators that it may have.
type splitLine struct {
	separator byte
	cells     []string
}

// findTable finds the URL column by its header, its number or its content. It gives nil for a plain list.
func findTable(sample []string, column string) (*table, error) {
	names := urlHeaders
	if column != "" {
		names = []string{strings.TrimSpace(column)}
	}
	number, _ := strconv.Atoi(column)
	for i, row := range rowsOf(sample, column != "") {
		if at := headerColumn(row.cells, names); at >= 0 && !slices.ContainsFunc(row.cells, isFullURL) {
			return &table{separator: row.separator, column: at, first: i + 2}, nil
		}
		if number > 0 && number <= len(row.cells) && looksLikeURL(row.cells[number-1]) {
			return &table{separator: row.separator, column: number - 1, first: i + 1}, nil
		}
	}
	if column != "" {
		return nil, nil
	}
	first := slices.IndexFunc(sample, isFullURL)
	for i, row := range rowsOf(sample, false) {
		if first >= 0 && i > first {
			break // below a line that is a URL, a comma is part of one
		}
		t, err := unheadedTable(sample, i, row)
		if t != nil || err != nil {
			return t, err
		}
	}
	return nil, nil
}

func isFullURL(cell string) bool {
	return strings.HasPrefix(cell, "/") || len(cell) > 4 && strings.EqualFold(cell[:4], "http") && strings.Contains(cell, "://")
}

func headerColumn(row, names []string) int {
	for _, name := range names {
		if at := slices.IndexFunc(row, func(cell string) bool { return strings.EqualFold(cell, name) }); at >= 0 {
			return at
		}
	}
	return -1
}

// unheadedTable decides on a row, at index i, that may have a URL in one column
// under no header that we know. Commas and semicolons also occur inside URLs.
func unheadedTable(sample []string, i int, split splitLine) (*table, error) {
	row, separator := split.cells, split.separator
	column := slices.IndexFunc(row, isFullURL)
	if column < 0 {
		return nil, nil
	}
	t, headed := &table{separator: separator, column: column, first: i + 1}, false
	for j, above := range rowsOf(sample[:i], false) {
		if above.separator == separator && len(above.cells) == len(row) && above.cells[column] != "" {
			t.first, headed = j+2, true
		}
	}
	wholeLineIsURL := isFullURL(sample[i]) && separator != '\t'
	if slices.ContainsFunc(row[column+1:], isFullURL) && (headed || !wholeLineIsURL) {
		return nil, say.ListWhichColumn.With(i + 1)
	}
	if !wholeLineIsURL || headed {
		return t, nil
	}
	rows, padded := 0, true
	for _, line := range sample[i:] {
		if isEmptyRow(line) {
			continue
		}
		if len(cells(line, separator)) != len(row) {
			return nil, nil
		}
		rows, padded = rows+1, padded && strings.HasSuffix(line, strings.Repeat(string(separator), len(row)-1))
	}
	switch {
	case padded: // a spreadsheet's empty columns
		return t, nil
	case rows > 1:
		return nil, say.ListAmbiguous.With(string(separator))
	}
	return nil, nil
}

// read streams the table's rows.
func (t *table) read(r io.Reader, visit func(Entry) bool) error {
	bounded := &recordLimit{r: r}
	records := csv.NewReader(bounded)
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = rune(t.separator), -1, true
	records.LazyQuotes, records.TrimLeadingSpace = true, t.separator != '\t'
	for line := 0; ; bounded.used = 0 {
		row, err := records.Read()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errEndless):
			return say.ListEndlessLine.With(line + 1)
		case err != nil:
			return err
		}
		line, _ = records.FieldPos(0)
		if line < t.first || !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" }) {
			continue
		}
		if !visit(t.entry(line, row)) {
			return nil
		}
		if t.swallowsRows(row[len(row)-1]) && !visit(Entry{Line: line, Err: say.ListOpenQuote}) {
			return nil
		}
	}
}

// entry gives the URL of a row, or says that the row does not reach its column.
func (t *table) entry(line int, row []string) Entry {
	if t.column >= len(row) {
		return Entry{Line: line, Err: say.ListShortRow.With(t.column + 1)}
	}
	return entryFor(line, strings.TrimSpace(row[t.column]))
}

// swallowsRows reports whether a cell, whose quote was never closed, has taken in the rows below it.
func (t *table) swallowsRows(cell string) bool {
	_, below, _ := strings.Cut(cell, "\n")
	for line := range strings.Lines(below) {
		if row := strings.Split(line, string(t.separator)); len(row) > max(t.column, 1) && isFullURL(row[t.column]) {
			return true
		}
	}
	return false
}

var errEndless = errors.New("endless record")

// recordLimit fails a record that grows past any real one, and turns a lone CR,
// which encoding/csv does not take for a line end, into LF.
type recordLimit struct {
	r     io.Reader
	used  int
	hasLF bool
}

func (l *recordLimit) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	l.used += n
	if l.used > robots.MaxFileSize {
		return 0, errEndless
	}
	l.hasLF = l.hasLF || bytes.IndexByte(p[:n], '\n') >= 0
	if !l.hasLF {
		copy(p, bytes.ReplaceAll(p[:n], []byte{'\r'}, []byte{'\n'}))
	}
	return n, err
}
