package editor

// This file breaks lines that are wider than the window into rows.

import (
	"strings"
	"unicode/utf8"

	"crawlpad/model/buffer"
)

// A row is the part of a line that is drawn on one row of the window.
type row struct {
	line     int
	from, to int  // bytes of the line
	isLast   bool // the line ends with it
}

func (r row) start() buffer.Pos { return buffer.Pos{Line: r.line, Col: r.from} }

// A very long line is wrapped in chunks of this many bytes, each beginning a row. So finding
// the cursor's row takes the same time in a line of megabytes as in a short one.
const chunkSize = 2048

// chunkStart gives the byte at which chunk i of a line begins. It never splits a character.
func chunkStart(line string, i int) int {
	at := min(i*chunkSize, len(line))
	for i > 0 && at < len(line) && at < i*chunkSize+utf8.UTFMax && !utf8.RuneStart(line[at]) {
		at++
	}
	return at
}

// chunkAt gives the first byte of the chunk that holds a column, and the byte after it.
func chunkAt(line string, col int) (from, to int) {
	col = min(col, max(len(line)-1, 0))
	i := col / chunkSize
	if col < chunkStart(line, i) {
		i--
	}
	return chunkStart(line, i), chunkStart(line, i+1)
}

// room gives the cells that a row's text may take. One is kept for the cursor at the end of a line.
func (m *Model) room() int { return max(m.width-m.gutterWidth()-m.NoteWidth-1, 1) }

// rowFrom gives the row that begins at a byte of line n. It ends after a space or between the
// parts of a URL, unless that would leave most of it empty.
func (m *Model) rowFrom(n, from int) row {
	line, room := m.Buffer.Line(n), m.room()
	_, end := chunkAt(line, from)
	goodBreak := 0
	for at, x := from, 0; at < end; {
		_, cells, size, _ := m.cell(line[at:end])
		if x+cells > room && at > from {
			if goodBreak == 0 {
				goodBreak = at
			}
			return row{line: n, from: from, to: goodBreak}
		}
		x, at = x+cells, at+size
		if x > room/3 && (cells > 1 || strings.IndexByte(" /?&", line[at-1]) >= 0) {
			goodBreak = at
		}
	}
	return row{line: n, from: from, to: end, isLast: end == len(line)}
}

// rowAt gives the row that holds a place, or the nearest that there is.
func (m *Model) rowAt(p buffer.Pos) row {
	n := min(p.Line, m.Buffer.Len()-1)
	from, _ := chunkAt(m.Buffer.Line(n), p.Col)
	r := m.rowFrom(n, from)
	for p.Col >= r.to && !r.isLast {
		r = m.rowFrom(n, r.to)
	}
	return r
}

// rowBelow gives the next row, if there is one.
func (m *Model) rowBelow(r row) (row, bool) {
	switch {
	case !r.isLast:
		return m.rowFrom(r.line, r.to), true
	case r.line < m.Buffer.Len()-1:
		return m.rowFrom(r.line+1, 0), true
	}
	return r, false
}

// rowAbove gives the row before, if there is one.
func (m *Model) rowAbove(r row) (row, bool) {
	switch {
	case r.from > 0:
		return m.rowAt(buffer.Pos{Line: r.line, Col: r.from - 1}), true
	case r.line > 0:
		return m.rowAt(buffer.Pos{Line: r.line - 1, Col: len(m.Buffer.Line(r.line - 1))}), true
	}
	return r, false
}

// rowAfter gives the row that is some rows further down, or up if that is negative. It stops at either end of the text.
func (m *Model) rowAfter(r row, rows int) row {
	for range rows {
		r, _ = m.rowBelow(r)
	}
	for range -rows {
		r, _ = m.rowAbove(r)
	}
	return r
}

// shownRows lists the rows that are in the window.
func (m *Model) shownRows() []row {
	rows := make([]row, 0, max(m.height, 0))
	for r, exists := m.rowAt(m.top), true; exists && len(rows) < m.height; r, exists = m.rowBelow(r) {
		rows = append(rows, r)
	}
	return rows
}

// cellOf gives the cell of a row at which a byte of its line is drawn.
func (m *Model) cellOf(r row, col int) (x int) {
	for before := m.Buffer.Line(r.line)[r.from:col]; before != ""; {
		_, cells, size, _ := m.cell(before)
		x, before = x+cells, before[size:]
	}
	return x
}

// placeAt gives the place that is drawn at a cell of a row, or else the row's last.
func (m *Model) placeAt(r row, x int) buffer.Pos {
	line, at := m.Buffer.Line(r.line), r.start()
	for at.Col < r.to {
		_, cells, size, _ := m.cell(line[at.Col:r.to])
		x -= cells
		if x < 0 || at.Col+size == r.to && !r.isLast { // the end of this row is the start of the next
			break
		}
		at.Col += size
	}
	return at
}
