package urls

import (
	"encoding/csv"
	"iter"
	"slices"
	"strconv"
	"strings"

	"crawlpad/robots/say"
)

// urlHeaders are what exports call the URL column, the surest first.
var urlHeaders = []string{
	"url", "address", "top pages", "current url", "target url", "destination", "page", "pages", "loc", "urls", "page url", "full url",
	"landing page + query string", "landing page", "page path + query string", "page path and screen class", "page location", "page path",
	"path", "link", "uri", "request uri", "cs-uri-stem",
	"网址", "地址", "链接", "网页", "页面", "排名靠前的网页", "热门网页", "网页路径和屏幕类", "着陆页", "着陆页 + 查询字符串", "页面url", "受访页面",
}

// agentHeaders are what a log that was saved as a table calls the column of User-Agent headers.
var agentHeaders = []string{"user agent", "user-agent", "user_agent", "useragent", "http_user_agent", "cs(user-agent)", "ua"}

// A pipe is common inside URLs, so it is a separator only where a header row shows it.
const separators, headerSeparators = "\t;,", "\t;,|"

// A table is an export whose URLs stand in one column.
type table struct {
	separator  byte
	column     int
	agents     int // the column of User-Agent headers, or -1
	weights    int
	weightName string // as given or found, or "" if there are no weights
	first      int    // the number of the first line of data
	sureness   sureness
	// hasSections is set for an export that begins with comments, as Google Analytics writes it. Other tables may follow in it.
	hasSections bool
}

// Cells splits one record of a table, as a spreadsheet saves it.
func Cells(record string, separator byte) []string {
	if !strings.Contains(record, `"`) {
		return strings.Split(record, string(separator))
	}
	r := csv.NewReader(strings.NewReader(record))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = rune(separator), true, separator != '\t'
	row, _ := r.Read() // with lazy quotes, only an empty record fails
	return row
}

// rowsOf yields each line of the sample, by index, split at each separator that it has.
func rowsOf(sample []string, separators string, evenAlone bool) iter.Seq2[int, splitLine] {
	return func(yield func(int, splitLine) bool) {
		for i, line := range sample {
			for _, separator := range []byte(separators) {
				if isEmptyRow(line) {
					break
				}
				row := trimmed(Cells(line, separator))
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
	t := headedTable(sample, column)
	if t != nil || column != "" {
		return t, nil
	}
	if slices.ContainsFunc(sample, hasBrowserHeader) {
		return nil, say.ListOtherLog
	}
	first := slices.IndexFunc(sample, isFullURL)
	for i, row := range rowsOf(sample, separators, false) {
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

// headedTable finds the column that has a known header or the given one, or the given number. A header with URLs under it is preferred.
func headedTable(sample []string, column string) (fallback *table) {
	names := urlHeaders
	if column != "" {
		names = []string{strings.TrimSpace(column)}
	}
	number, _ := strconv.Atoi(column)
	for i, row := range rowsOf(sample, headerSeparators, column != "") {
		t := table{separator: row.separator, agents: headerColumn(row.cells, agentHeaders), first: i + 2, hasSections: strings.HasPrefix(sample[0], "#")}
		if number > 0 && number <= len(row.cells) && looksLikeURL(row.cells[number-1]) && (row.separator != '|' || i > 0) {
			t.column, t.first, t.sureness = number-1, i+1, sure
			return &t
		}
		if slices.ContainsFunc(row.cells, func(cell string) bool { return isFullURL(cell) || strings.Contains(cell, "://") }) {
			continue
		}
		for _, name := range names {
			t.column = headerColumn(row.cells, []string{name})
			if t.column < 0 {
				continue
			}
			t.sureness = t.surenessOver(sample[i+1:])
			if t.sureness == sure {
				return &t
			}
			if fallback == nil {
				found := t
				fallback = &found
			}
		}
	}
	return fallback
}

// surenessOver judges a header by the rows under it. It is borne out by a URL, or by having nothing at all in its column.
func (t *table) surenessOver(below []string) sureness {
	verdict := sure
	for _, line := range below {
		row := Cells(line, t.separator)
		switch {
		case isEmptyRow(line) || t.column >= len(row) || isPlaceholder(strings.TrimSpace(row[t.column])):
		case looksLikeURL(strings.TrimSpace(row[t.column])):
			return sure
		default:
			verdict = doubtful
		}
	}
	return verdict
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
	t, headed := &table{separator: separator, column: column, agents: -1, first: i + 1, sureness: likely}, false
	for j, above := range rowsOf(sample[:i], separators, false) {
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
		if len(Cells(line, separator)) != len(row) {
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
