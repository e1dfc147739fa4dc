package urls

// This file turns a workbook's sheet into tab-separated text, a line for each row, so that it is read as any other table is.

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

func (l *lister) openSheet(file *zip.File, shared *sharedTexts) (list, error) {
	cells, err := openCells(file)
	if err != nil {
		return list{}, damaged(err)
	}
	found, err := l.openText(announced{&sheet{cells: cells, shared: shared}, l.BeforeRead}, "")
	found.close = func() { _ = cells.Close() } // nothing was written
	return found, err
}

// A sheet gives its rows as text.
type sheet struct {
	cells  *cellReader
	shared *sharedTexts
	row    int // the last that was read
	width  int // of the widest row so far
	text   bytes.Buffer
	err    error
}

func (s *sheet) Read(p []byte) (int, error) {
	for s.text.Len() < len(p) && s.err == nil {
		whole := s.text.Len()
		s.err = s.readRow()
		if s.err != nil {
			s.text.Truncate(whole)
		}
	}
	switch {
	case s.text.Len() > 0:
		return s.text.Read(p)
	case errors.Is(s.err, io.EOF):
		return 0, io.EOF
	}
	return 0, damaged(s.err)
}

func (s *sheet) readRow() error {
	start, err := s.cells.next("row")
	if err != nil {
		return err
	}
	number, _ := strconv.Atoi(attribute(start, "r")) // empty rows are left out
	number = max(number, s.row+1)
	if number > maxRows {
		return say.LimitRows.With(maxRows)
	}
	s.text.WriteString(strings.Repeat("\n", number-s.row-1))
	s.row = number
	for column, rowStart := 0, s.text.Len(); ; {
		token, err := s.cells.token()
		switch t := token.(type) {
		case xml.StartElement:
			column, err = s.readCell(t, column)
		case xml.EndElement:
			s.width = max(s.width, column)
			s.text.WriteString(strings.Repeat("\t", s.width-column) + "\n")
			return nil
		}
		if s.text.Len()-rowStart > maxSmallPart {
			return say.LimitRow.With(fact.Size(maxSmallPart))
		}
		if err != nil {
			return err
		}
	}
}

// inOneLine keeps a cell from ending its column or its row.
var inOneLine = strings.NewReplacer("\t", " ", "\n", " ", "\r", " ", `"`, `""`)

// readCell writes a cell, which stands in a column from 0 or further right. It gives the next column.
func (s *sheet) readCell(start xml.StartElement, column int) (int, error) {
	text, err := s.cells.text()
	if text == "" && attribute(start, "t") != "str" {
		text = s.cells.formula // one that was never worked out must not pass for an empty cell
	}
	if err != nil || text == "" && attribute(start, "r") != "" {
		return column, err
	}
	if attribute(start, "t") == "s" {
		text, err = s.shared.get(text)
	}
	at := max(columnOf(attribute(start, "r")), column) // empty cells are left out
	s.text.WriteString(strings.Repeat("\t", at-column))
	if strings.ContainsAny(text, "\t\n\r\"") {
		text = `"` + inOneLine.Replace(text) + `"`
	}
	s.text.WriteString(text + "\t")
	return at + 1, err
}

// columnOf gives 0 for "A7" and 27 for "AB7".
func columnOf(reference string) (column int) {
	for _, letter := range strings.TrimRight(reference, "0123456789") {
		column = min(column*26+int(letter-'A')+1, maxColumns)
	}
	return column - 1
}

func attribute(start xml.StartElement, name string) string {
	for _, a := range start.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
