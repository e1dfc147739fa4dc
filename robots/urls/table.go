package urls

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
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

func findTable(sample []string, column string) (*table, error) {
	names := urlHeaders
	if column != "" {
		names = []string{strings.ToLower(strings.TrimSpace(column))}
	}
	number, _ := strconv.Atoi(column)
	for i, line := range sample {
		if isEmptyRow(line) {
			continue
		}
		for _, separator := range []byte(separators) {
			row := cells(line, separator)
			if len(row) < 2 && (column == "" || separator != ',') {
				continue
			}
			for j := range row {
				row[j] = strings.TrimSpace(row[j])
			}
			if at := headerColumn(row, names); at >= 0 && !slices.ContainsFunc(row, isFullURL) {
				return &table{separator: separator, column: at, first: i + 2}, nil
			}
			if number > 0 && number <= len(row) && looksLikeURL(row[number-1]) {
				return &table{separator: separator, column: number - 1, first: i + 1}, nil
			}
			if at := slices.IndexFunc(row, isFullURL); at >= 0 && column == "" {
				if t, err := unheadedTable(sample, i, separator, at); t != nil || err != nil {
					return t, err
				}
			}
		}
		if column == "" && isFullURL(line) {
			break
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

// unheadedTable decides on rows, from index i on, that have a URL in one column and
// no header that we know. Commas and semicolons also occur inside URLs.
func unheadedTable(sample []string, i int, separator byte, column int) (*table, error) {
	row := cells(sample[i], separator)
	var above []string
	for _, line := range sample[:i] {
		if !isEmptyRow(line) {
			above = cells(line, separator)
		}
	}
	t := &table{separator: separator, column: column, first: i + 1}
	wholeLineIsURL := isFullURL(sample[i]) && separator != '\t'
	if slices.ContainsFunc(row[column+1:], isFullURL) && (len(above) == len(row) || !wholeLineIsURL) {
		return nil, fact.New("list.which-column", i+1)
	}
	if !wholeLineIsURL || len(above) == len(row) {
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
		return nil, fact.New("list.ambiguous", string(separator))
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
			return fact.New("list.endless-line", line+1)
		case err != nil:
			return err
		}
		line, _ = records.FieldPos(0)
		if line < t.first || !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" }) {
			continue
		}
		e := Entry{Line: line, Err: fact.New("list.short-row", t.column+1)}
		if t.column < len(row) {
			e = entryFor(line, strings.TrimSpace(row[t.column]))
		}
		if !visit(e) {
			return nil
		}
		// A quote that is never closed takes the rows below it into its cell.
		if last := row[len(row)-1]; strings.Contains(last, "\n") && strings.Count(last, string(t.separator)) >= strings.Count(last, "\n") &&
			strings.Contains(last, "://") && !visit(Entry{Line: line, Err: fact.New("list.open-quote")}) {
			return nil
		}
	}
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
	if l.used += n; l.used > robots.MaxFileSize {
		return 0, errEndless
	}
	if l.hasLF = l.hasLF || bytes.IndexByte(p[:n], '\n') >= 0; !l.hasLF {
		copy(p, bytes.ReplaceAll(p[:n], []byte{'\r'}, []byte{'\n'}))
	}
	return n, err
}
