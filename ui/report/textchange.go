package report

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"crawlpad/robots"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Past maxTextLines a change says nothing more to a person. An entry of a list has only maxBrief of anything.
const maxTextLines, maxBrief = 200, 4

// TextChange shows the lines that differ between two files, each stretch with its neighbours.
func TextChange(before, after *robots.File) (blocks []Block) {
	for _, hunk := range hunks(before, after, 1) {
		blocks = append(blocks, Para(text.ChangesAt.With(hunk.FromLine), themes.Dim))
		for _, line := range hunk.Lines {
			if len(blocks) > maxTextLines {
				return append(blocks, Paragraph{Text: AsIs("...", themes.Dim)})
			}
			blocks = append(blocks, markedLine(line))
		}
	}
	return blocks
}

// ChangedLines shows the first few lines that differ, and counts the rest. Empty lines are left out.
func ChangedLines(before, after *robots.File) (blocks []Block) {
	changed := 0
	for _, hunk := range hunks(before, after, 0) {
		for _, line := range hunk.Lines {
			if line.Kind == udiff.Equal || strings.TrimSpace(line.Content) == "" {
				continue
			}
			changed++
			if changed <= maxBrief {
				blocks = append(blocks, markedLine(line))
			}
		}
	}
	return withMore(blocks, changed-maxBrief)
}

func hunks(before, after *robots.File, neighbours int) []*udiff.Hunk {
	old := withLineFeeds(before)
	unified, _ := udiff.ToUnifiedDiff("", "", old, udiff.Lines(old, withLineFeeds(after)), neighbours) // its own edits are consistent
	return unified.Hunks
}

func markedLine(line udiff.Line) Paragraph {
	mark := Literal{" ", themes.Dim}
	switch line.Kind {
	case udiff.Delete:
		mark = Literal{"-", themes.Block}
	case udiff.Insert:
		mark = Literal{"+", themes.Allow}
	}
	return Paragraph{Mark: mark, Text: AsIs(robots.TrimEnd(line.Content), mark.Role)}
}

// withLineFeeds gives a file's text with LF for every line end. The diff library
// knows no other, and a line end is not what the reader is after.
func withLineFeeds(f *robots.File) string {
	f = f.Decoded()
	var out strings.Builder
	for n := 1; n < f.End(); n++ {
		out.WriteString(f.Line(n).Text())
		out.WriteByte('\n')
	}
	return out.String()
}
