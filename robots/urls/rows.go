package urls

// This file reads the rows of a table.

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"crawlpad/robots/say"
)

func (l *lister) readTable(r io.Reader, t *table) error {
	records := csv.NewReader(&loneCRs{r: r})
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = rune(t.separator), -1, true
	records.LazyQuotes, records.TrimLeadingSpace = true, t.separator != '\t'
	if t.hasSections {
		records.Comment = '#'
	}
	for next := t.first; ; { // the line on which a row would follow with no gap
		row, err := records.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		line, _ := records.FieldPos(0)
		if line < t.first || !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" }) {
			continue
		}
		isHeader := t.hasSections && line > next && t.beginSection(row)
		next = line + 1
		if !isHeader && t.column >= 0 {
			err = l.readRow(t, line, row)
		}
		if err != nil {
			return err
		}
	}
}

// beginSection reports whether a row below a gap is the header of another table, and if so takes that table's column. It may have none.
func (t *table) beginSection(row []string) bool {
	isNumber := func(cell string) bool { return cell != "" && strings.Trim(cell, "0123456789.,%") == "" }
	if len(row) < 2 || slices.ContainsFunc(row, isFullURL) || slices.ContainsFunc(row, isNumber) {
		return false
	}
	t.column, t.weights = headerColumn(row, urlHeaders), headerColumn(row, []string{t.weightName})
	return true
}

func (l *lister) readRow(t *table, line int, row []string) error {
	if t.column >= len(row) {
		return l.emit(&Entry{Line: line, Err: say.ListShortRow.With(t.column + 1)})
	}
	e := Entry{Line: line, URL: strings.TrimSpace(row[t.column])}
	if t.agents >= 0 && t.agents < len(row) && !isPlaceholder(row[t.agents]) {
		e.Agent = row[t.agents]
	}
	l.idle = 0
	var err error
	if isFullURL(e.URL) || !isPlaceholder(e.URL) {
		err = l.emitWeighted(&e, t, row)
	}
	if err == nil && t.swallowsRows(row[len(row)-1]) {
		return l.emit(&Entry{Line: line, Err: say.ListOpenQuote})
	}
	return err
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

// loneCRs turns a lone CR, which encoding/csv does not take for a line end, into LF.
type loneCRs struct {
	r     io.Reader
	hasLF bool
}

func (l *loneCRs) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	l.hasLF = l.hasLF || bytes.IndexByte(p[:n], '\n') >= 0
	if !l.hasLF {
		copy(p, bytes.ReplaceAll(p[:n], []byte{'\r'}, []byte{'\n'}))
	}
	return n, err
}
