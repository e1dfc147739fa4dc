// Package buffer holds a text being edited: its lines of bytes, the cursor, the
// selection and the undo history. Each line keeps its own line end, and nothing
// is cleaned on the way in, so what is saved differs only where it was edited.
package buffer

import (
	"cmp"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Pos is a place in the text: a line and a byte in it, both from 0.
type Pos struct{ Line, Col int }

// Compare orders two places.
func (p Pos) Compare(q Pos) int { return cmp.Or(p.Line-q.Line, p.Col-q.Col) }

// Limits bound a buffer's text and its undo history, in bytes.
type Limits struct{ Size, History int }

// DefaultLimits take the largest robots.txt, and history for replacing it several times.
func DefaultLimits() Limits { return Limits{Size: robots.MaxFileSize, History: 128 << 20} }

// A Buffer is a text with its cursor and history.
type Buffer struct {
	file     *robots.File // the lines, parsed as they change
	encoding robots.Encoding
	limits   Limits
	revision int

	cursor, anchor Pos // the selection lies between them
	history
}

// New holds a file's bytes. UTF-16 is decoded, if it can be encoded back exactly.
func New(data string, limits Limits) *Buffer {
	b := &Buffer{limits: limits}
	text, encoding := robots.DecodeExactly(data)
	b.file, b.encoding = robots.Parse(text), encoding
	b.MoveTo(Pos{}, false)
	return b
}

// Data gives the bytes to save.
func (b *Buffer) Data() string { return b.encoding.Encode(b.file.String()) }

// File gives the text as shown, parsed. The buffer changes it in place.
func (b *Buffer) File() *robots.File { return b.file }

// Encoding says how Data encodes the text.
func (b *Buffer) Encoding() robots.Encoding { return b.encoding }

// Size gives the length of the text in bytes.
func (b *Buffer) Size() int { return b.file.Size() }

// Revision grows with every change to the text.
func (b *Buffer) Revision() int { return b.revision }

// Len gives the number of lines, which is at least 1.
func (b *Buffer) Len() int { return len(b.file.Lines) }

// Line gives line i without its end.
func (b *Buffer) Line(i int) string { return b.file.Lines[i].Text() }

func (b *Buffer) raw(i int) string { return b.file.Lines[i].Raw }

func (b *Buffer) raws(first, end int) []string {
	raws := make([]string, end-first)
	for i := range raws {
		raws[i] = b.raw(first + i)
	}
	return raws
}

// lineEnd gives the end that a new line beside line i should have.
func (b *Buffer) lineEnd(i int) string {
	if i == b.Len()-1 {
		i = max(i-1, 0)
	}
	return cmp.Or(b.raw(i)[len(b.Line(i)):], "\n")
}

// Text gives the text between two places, with LF between its lines.
func (b *Buffer) Text(from, to Pos) string {
	if from.Line == to.Line {
		return b.Line(from.Line)[from.Col:to.Col]
	}
	var out strings.Builder
	out.WriteString(b.Line(from.Line)[from.Col:])
	for i := from.Line + 1; i < to.Line; i++ {
		out.WriteString("\n" + b.Line(i))
	}
	return out.String() + "\n" + b.Line(to.Line)[:to.Col]
}

// replace puts text, whose line ends become the file's, between two places and leaves the cursor after it.
func (b *Buffer) replace(from, to Pos, text string, kind action) error {
	pieces := slices.Collect(robots.SplitLines(text))
	last, end := len(pieces)-1, b.lineEnd(to.Line)
	for i, piece := range pieces[:last] {
		if piece[len(robots.TrimEnd(piece)):] != end {
			pieces[i] = robots.TrimEnd(piece) + end
		}
	}
	pieces[0] = b.raw(from.Line)[:from.Col] + pieces[0]
	cursor := Pos{from.Line + last, len(pieces[last])}
	pieces[last] += b.raw(to.Line)[to.Col:]
	return b.change(from.Line, to.Line+1, pieces, b.encoding, kind, cursor, cursor)
}

// change replaces the lines from first up to end, as one step of the history.
func (b *Buffer) change(first, end int, raws []string, encoding robots.Encoding, kind action, anchor, cursor Pos) error {
	// A bare LF after a CR would read as one line end, and a line would vanish.
	afterCR := first > 0 && strings.HasSuffix(b.raw(first-1), "\r")
	if end < b.Len() && b.raw(end) == "\n" {
		raws, end = append(raws, "\n"), end+1
	}
	for i, raw := range raws {
		if afterCR && raw == "\n" {
			raws[i] = "\r\n"
		}
		afterCR = strings.HasSuffix(raw, "\r")
	}
	s := step{
		at: first, kind: kind,
		before: state{b.raws(first, end), b.encoding, b.anchor, b.cursor},
		after:  state{raws, encoding, anchor, cursor},
	}
	if growth := s.after.size() - s.before.size(); growth > 0 && b.Size()+growth > b.limits.Size {
		return b.errFull()
	}
	if ends := len(b.file.Lines) - 1 + len(raws) - len(s.before.raws); ends > robots.MaxLines {
		return say.LimitBufferLines.With(robots.MaxLines)
	}
	if slices.Equal(s.before.raws, raws) && encoding == b.encoding {
		b.Select(anchor, cursor)
		return nil
	}
	b.become(s.at, s.before, s.after)
	b.record(s, b.limits.History)
	return nil
}

func (b *Buffer) errFull() error { return say.LimitBuffer.With(fact.Size(b.limits.Size)) }

func (b *Buffer) become(at int, from, to state) {
	b.file.Splice(at, len(from.raws), to.raws)
	b.encoding, b.anchor, b.cursor = to.encoding, b.clamp(to.anchor), b.clamp(to.cursor)
	b.revision++
}

// SetData replaces the whole file in one undo step, touching only the lines that differ.
func (b *Buffer) SetData(data string) error { return b.setText(robots.DecodeExactly(data)) }

func (b *Buffer) setText(text string, encoding robots.Encoding) error {
	raws := slices.Collect(robots.SplitLines(text))
	first, end := 0, b.Len()
	for first < min(end, len(raws))-1 && raws[first] == b.raw(first) {
		first++
	}
	for end > first && len(raws) > first && raws[len(raws)-1] == b.raw(end-1) {
		raws, end = raws[:len(raws)-1], end-1
	}
	raws = slices.Clone(raws[first:])
	for i := range raws {
		raws[i] = strings.Clone(raws[i]) // or the history would hold the whole text
	}
	cursor := Pos{Line: first}
	if len(raws) == 0 && end == first {
		cursor = b.cursor
	}
	return b.change(first, end, raws, encoding, single, cursor, cursor)
}
