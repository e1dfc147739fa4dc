package merge

// This file finds which lines one text changes in another.

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"crawlpad/robots"
)

// A text is a file's lines, apart from how it is encoded.
type text struct {
	raws     []string // with their line ends
	lines    []string // without
	lineEnd  string   // of the first line
	bom      string
	encoding robots.Encoding
}

func split(data string) text {
	t := text{lineEnd: "\n"}
	data, t.encoding = robots.DecodeExactly(data)
	if strings.HasPrefix(data, robots.BOM) {
		data, t.bom = data[len(robots.BOM):], robots.BOM
	}
	for raw := range robots.SplitLines(data) {
		if raw != "" {
			t.raws, t.lines = append(t.raws, raw), append(t.lines, robots.TrimEnd(raw))
		}
	}
	if len(t.raws) > 0 && t.raws[0] != t.lines[0] {
		t.lineEnd = t.raws[0][len(t.lines[0]):]
	}
	return t
}

// An edit replaces the old lines from Start up to End with the new ones from ReplStart up to ReplEnd.
type edit = lcs.Diff

// edits gives the edits that turn some lines into others, in order, each as small as it can be.
func edits(before, after []string) (small []edit) {
	for _, e := range slideDown(search(before, after, edit{End: len(before), ReplEnd: len(after)}), before, after) {
		if e.End-e.Start != e.ReplEnd-e.ReplStart {
			small = append(small, e)
			continue
		}
		for i := range e.End - e.Start { // each line was rewritten where it stood
			if before[e.Start+i] != after[e.ReplStart+i] {
				small = append(small, edit{Start: e.Start + i, End: e.Start + i + 1, ReplStart: e.ReplStart + i, ReplEnd: e.ReplStart + i + 1})
			}
		}
	}
	return small
}

// search finds the edits within a stretch. The library gives up after a hundred, and leaves
// the rest as one large edit, so that one is searched again.
func search(before, after []string, within edit) (found []edit) {
	const searchedWhole = 50
	for _, e := range lcs.DiffLines(before[within.Start:within.End], after[within.ReplStart:within.ReplEnd]) {
		e = edit{Start: e.Start + within.Start, End: e.End + within.Start, ReplStart: e.ReplStart + within.ReplStart, ReplEnd: e.ReplEnd + within.ReplStart}
		if e != within && e.End-e.Start+e.ReplEnd-e.ReplStart > searchedWhole {
			found = append(found, search(before, after, e)...)
		} else {
			found = append(found, e)
		}
	}
	return found
}

// slideDown moves each run of added or removed lines as far down as it can go and mean the same. Where lines repeat, as
// "Disallow: /" does, a new group then begins at its own User-agent line, and not in the middle of its neighbour.
func slideDown(all []edit, before, after []string) []edit {
	limit := len(before)
	for i := range slices.Backward(all) {
		e := &all[i]
		for e.End < limit && (e.Start == e.End && after[e.ReplStart] == before[e.End] || e.ReplStart == e.ReplEnd && before[e.Start] == before[e.End]) {
			*e = edit{Start: e.Start + 1, End: e.End + 1, ReplStart: e.ReplStart + 1, ReplEnd: e.ReplEnd + 1}
		}
		limit = e.Start
	}
	return joinTouching(all)
}

func joinTouching(all []edit) (joined []edit) {
	for _, e := range all {
		if last := len(joined) - 1; last >= 0 && joined[last].End == e.Start {
			joined[last].End, joined[last].ReplEnd = e.End, e.ReplEnd
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}

// Follow gives a function that says where a line of one text, counted from 0, stands in another.
// A line that was moved is followed, and one that was rewritten or removed leads to what took its place.
func Follow(before, after []string) func(line int) int {
	all := edits(before, after)
	return func(line int) int {
		shift := 0
		for _, e := range all {
			if line < e.Start {
				break
			}
			if line < e.End {
				return followChanged(all, e, before[line], after, line-e.Start)
			}
			shift = e.ReplEnd - e.End
		}
		return line + shift
	}
}

// followChanged finds a line that an edit took away, at some offset into that edit.
func followChanged(all []edit, taker edit, line string, after []string, offset int) int {
	for _, e := range all {
		if at := slices.Index(after[e.ReplStart:e.ReplEnd], line); at >= 0 && line != "" {
			return e.ReplStart + at
		}
	}
	best := max(min(taker.ReplStart+offset, taker.ReplEnd-1), taker.ReplStart)
	for n := taker.ReplStart; n < taker.ReplEnd; n++ {
		if sharedStart(line, after[n]) > sharedStart(line, after[best]) {
			best = n
		}
	}
	return best
}

func sharedStart(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
