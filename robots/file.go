package robots

import (
	"iter"
	"slices"
	"strings"
)

// A File is a parsed robots.txt. Its lines, joined, are the bytes it came from.
// The last line has no line end, so it is empty when the text ends with one.
type File struct {
	Lines []Line
	// Outage is set by whoever fetched the file, if the server failed to give it.
	Outage Outage
	size   int
}

// An Outage is a server's failure to say what its rules are.
type Outage uint8

// The outages that keep crawlers away.
const (
	NoOutage    Outage = iota
	ServerError        // 5xx, a timeout or a broken answer
	RateLimited        // 429, which only some dialects count
)

// Parse reads any bytes as a robots.txt.
func Parse(text string) *File {
	f := &File{Lines: make([]Line, 0, strings.Count(text, "\n")+1), size: len(text)}
	for raw := range SplitLines(text) {
		f.Lines = append(f.Lines, Line{})
		f.Lines[len(f.Lines)-1].parse(raw, len(f.Lines) == 1)
	}
	return f
}

// SplitLines yields each line with its LF, CR or CRLF, and last whatever follows
// the final line end, even if that is nothing.
func SplitLines(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		next := func(c byte, from int) int {
			if i := strings.IndexByte(text[from:], c); i >= 0 {
				return from + i
			}
			return len(text)
		}
		// Remembering both keeps this linear whichever line end the text lacks.
		lf, cr := -1, -1
		for start := 0; ; {
			if lf < start {
				lf = next('\n', start)
			}
			if cr < start {
				cr = next('\r', start)
			}
			end := min(lf, cr)
			if end == len(text) {
				yield(text[start:])
				return
			}
			if end == cr && lf == cr+1 && lf < len(text) {
				end = lf
			}
			if !yield(text[start : end+1]) {
				return
			}
			start = end + 1
		}
	}
}

// Line gives line n, counting from 1.
func (f *File) Line(n int) *Line { return &f.Lines[n-1] }

// All yields each line with its number.
func (f *File) All() iter.Seq2[int, *Line] {
	return func(yield func(int, *Line) bool) {
		for i := range f.Lines {
			if !yield(i+1, &f.Lines[i]) {
				return
			}
		}
	}
}

// Size gives the file's length in bytes.
func (f *File) Size() int { return f.size }

// String gives back the file's bytes.
func (f *File) String() string {
	var out strings.Builder
	out.Grow(f.Size())
	for i := range f.Lines {
		out.WriteString(f.Lines[i].Raw)
	}
	return out.String()
}

// Clone gives a copy that a later Splice does not touch.
func (f *File) Clone() *File {
	return &File{Lines: slices.Clone(f.Lines), Outage: f.Outage, size: f.size}
}

// Splice replaces drop lines, from index at, with raws as SplitLines gives them.
// It parses only the new lines, so typing costs the same in any file.
func (f *File) Splice(at, drop int, raws []string) {
	lines := make([]Line, len(raws))
	for i, raw := range raws {
		lines[i].parse(raw, at+i == 0)
		f.size += len(raw)
	}
	for i := range drop {
		f.size -= len(f.Lines[at+i].Raw)
	}
	f.Lines = slices.Replace(f.Lines, at, at+drop, lines...)
	// A byte order mark counts only on the first line, which may have moved.
	if n := len(raws); at == 0 && n < len(f.Lines) {
		f.Lines[n].parse(f.Lines[n].Raw, n == 0)
	}
}

// Sitemaps lists the values of the Sitemap lines.
func (f *File) Sitemaps() (addresses []string) {
	for _, l := range f.All() {
		if l.Kind == Sitemap && l.Value() != "" {
			addresses = append(addresses, l.Value())
		}
	}
	return addresses
}

// Names lists the names on the User-agent lines, each once, without "*".
func (f *File) Names() (names []string) {
	seen := map[string]bool{"": true, "*": true}
	for _, l := range f.All() {
		if l.Kind != UserAgent {
			continue
		}
		name := RFC9309.Name(l.Value())
		if key := string(appendLower(nil, name)); !seen[key] {
			seen[key] = true
			names = append(names, name)
		}
	}
	return names
}
