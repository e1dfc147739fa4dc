package lint

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
)

// A Fix is a change to a file, with a title that begins with a verb.
type Fix struct {
	Title  fact.Fact
	Edits  []robots.Edit
	ToUTF8 bool // instead of editing, decode the file from UTF-16
}

// Apply gives the file after the fix.
func (fix *Fix) Apply(f *robots.File) *robots.File {
	if fix.ToUTF8 {
		data := f.String()
		return robots.Parse(strings.TrimPrefix(robots.EncodingOf(data).Decode(data), robots.BOM))
	}
	return f.Apply(fix.Edits...)
}

func rewrite(n int, lines ...string) *Fix {
	return &Fix{Title: fact.New("fix.write", fact.Names(lines)), Edits: []robots.Edit{robots.Rewrite(n, lines...)}}
}

// Repattern gives the fix that replaces rule line n with a rule for each pattern.
func Repattern(f *robots.File, n int, patterns ...string) *Fix {
	l := f.Line(n)
	lines := make([]string, len(patterns))
	for i, pattern := range patterns {
		lines[i] = robots.RuleLine(l.Kind == robots.Allow, pattern)
	}
	fix := rewrite(n, lines...)
	fix.Edits[0].Add = append([]string{l.WithValue(patterns[0])}, lines[1:]...)
	return fix
}

// AddBelow gives the fix that adds a rule like line n, with another pattern, below it.
func AddBelow(f *robots.File, n int, pattern string) *Fix {
	line := robots.RuleLine(f.Line(n).Kind == robots.Allow, pattern)
	return &Fix{Title: fact.New("fix.add", line), Edits: []robots.Edit{robots.Insert(n+1, line)}}
}

// Remove gives the fix that drops line n but keeps its comment. If that leaves its
// group with no rule, counting without the lines that are going too, an empty rule
// stays so that the group does not run into the next.
func Remove(f *robots.File, n int, going map[int]bool) *Fix {
	var keep []string
	if comment := f.Line(n).Comment(); comment != "" {
		keep = append(keep, comment)
	}
	below := n + 1
	for below <= len(f.Lines) && f.Line(below).Kind < robots.UserAgent {
		below++
	}
	if below > len(f.Lines) || f.Line(below).Kind == robots.UserAgent {
		above := n - 1
		for above > 0 && (f.Line(above).Kind < robots.UserAgent || going[above]) {
			above--
		}
		if above > 0 && f.Line(above).Kind == robots.UserAgent {
			keep = append(keep, "Disallow:")
		}
	}
	return &Fix{Title: fact.New("fix.remove", n), Edits: []robots.Edit{robots.Rewrite(n, keep...)}}
}
