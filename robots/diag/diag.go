// Package diag has the one shape in which crawlpad reports on a place in a text. The problems
// of a robots.txt, the slips in a web page and the notes on a verdict are all Diagnostics.
package diag

import (
	"strings"
	"unicode/utf8"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Diagnostic is one finding.
type Diagnostic struct {
	Code     string // a name that programs can rely on, such as "never-wins"
	Severity Severity
	Range
	WholeFile bool // it is about no line in particular, and its range is the first line
	Message   fact.Fact
	Example   Example
	Fix       *Fix // nil if there is none
}

// An Example is a question whose verdict shows a finding. Either part may be empty.
type Example struct{ Agent, Path string }

// Showing gives a finding its example.
func (d *Diagnostic) Showing(agent, path string) *Diagnostic {
	d.Example = Example{agent, path}
	return d
}

// A Severity says how much a finding matters.
type Severity uint8

// The severities, worst first.
const (
	Error   Severity = iota // the text does not do what it says
	Warning                 // probably not meant
	Note
)

func (s Severity) String() string { return [...]string{"error", "warning", "note"}[s] }

// Title names the severity for a reader.
func (s Severity) Title() fact.Fact {
	return [...]fact.Fact{say.SeverityError, say.SeverityWarning, say.SeverityNote}[s]
}

// A Range is a stretch of a text. Lines and columns count from 1, columns in characters, and
// the end is the first place after the stretch. The zero Range is no place, as for an HTTP header.
type Range struct{ Line, Column, EndLine, EndColumn int }

// InLine gives the range from a byte of line n to the end of its value, or else of the line.
func InLine(f *robots.File, n int, offset int32) Range {
	l := f.Line(n)
	end := int(l.ValueSpan.End)
	if end <= int(offset) {
		end = max(len(l.Text()), int(offset))
	}
	column := func(at int) int { return 1 + utf8.RuneCountInString(strings.TrimPrefix(l.Raw[:at], robots.BOM)) }
	return Range{Line: n, Column: column(int(offset)), EndLine: n, EndColumn: column(end)}
}
