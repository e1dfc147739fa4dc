// Package merge joins two people's changes to one robots.txt, line by line. Changes to different
// lines merge, even where those are neighbours. What is left are clashes, for a person to settle.
package merge

import (
	"slices"
	"strings"

	"crawlpad/robots"
)

// A Merge is two texts that began as one, joined as far as they can be.
type Merge struct {
	Clashes []Clash

	base, ours, theirs text
	// agreed has the lines before each clash, and last those after all of them.
	agreed [][]string
}

// A Clash is a place that the two sides changed in different ways. Its lines have their line ends.
type Clash struct {
	Line               int // in our text, from 1
	Base, Ours, Theirs []string
}

// A Choice settles a clash.
type Choice uint8

// The choices.
const (
	KeepOurs Choice = iota
	TakeTheirs
	KeepBoth
)

// A side is one person's text, as far as the merge has got through it.
type side struct {
	text
	edits []edit // that are still to come
	next  int    // the first line that is not merged yet
}

// New merges our text and theirs, both of which began as base.
func New(base, ours, theirs string) *Merge {
	m := &Merge{base: split(base), ours: split(ours), theirs: split(theirs), agreed: make([][]string, 1)}
	us := &side{text: m.ours, edits: edits(m.base.lines, m.ours.lines)}
	them := &side{text: m.theirs, edits: edits(m.base.lines, m.theirs.lines)}
	for at := 0; ; {
		start, end, ourEdits, theirEdits := m.nextPlace(us.edits, them.edits)
		for ; at < start; at, us.next, them.next = at+1, us.next+1, them.next+1 {
			m.agree(changed(m.base.raws[at], us.raws[us.next], them.raws[them.next]))
		}
		if ourEdits+theirEdits == 0 {
			return m
		}
		place := Clash{Line: us.next + 1, Base: slices.Clone(m.base.raws[start:end])}
		place.Ours, place.Theirs = m.take(us, ourEdits, end-start), m.take(them, theirEdits, end-start)
		m.join(place, ourEdits > 0, theirEdits > 0)
		at = end
	}
}

// changed gives whichever side's value differs from the base.
func changed[T comparable](base, ours, theirs T) T {
	if theirs != base {
		return theirs
	}
	return ours
}

// nextPlace finds the next stretch of the base that is changed, and how many of each side's edits belong to it.
func (m *Merge) nextPlace(ours, theirs []edit) (start, end, ourEdits, theirEdits int) {
	var place edit
	switch {
	case len(ours)+len(theirs) == 0:
		return len(m.base.lines), len(m.base.lines), 0, 0
	case len(theirs) == 0 || len(ours) > 0 && (ours[0].Start < theirs[0].Start || ours[0].Start == theirs[0].Start && ours[0].End <= theirs[0].End):
		place, ourEdits = ours[0], 1
	default:
		place, theirEdits = theirs[0], 1
	}
	for {
		switch {
		case ourEdits < len(ours) && theirEdits > 0 && m.collide(theirs[theirEdits-1], m.theirs, ours[ourEdits], m.ours):
			place.End = max(place.End, ours[ourEdits].End)
			ourEdits++
		case theirEdits < len(theirs) && ourEdits > 0 && m.collide(ours[ourEdits-1], m.ours, theirs[theirEdits], m.theirs):
			place.End = max(place.End, theirs[theirEdits].End)
			theirEdits++
		default:
			return place.Start, place.End, ourEdits, theirEdits
		}
	}
}

// collide reports whether one side's edit gets in the way of the other side's next.
func (m *Merge) collide(first edit, firstText text, next edit, nextText text) bool {
	switch {
	case next.Start != first.End:
		return next.Start < first.End
	case first.Start == next.End: // both add lines at one place
		return true
	}
	// Rules that are added just below a group that has come or gone would speak to other crawlers than were meant.
	return changesGroup(m.base.lines[first.Start:first.End], firstText.lines[first.ReplStart:first.ReplEnd]) &&
		beginsGroup(m.base.lines[next.Start:next.End]) && !beginsGroup(nextText.lines[next.ReplStart:next.ReplEnd])
}

// take gives a side's lines for a stretch of the base, to which its next few edits belong.
func (m *Merge) take(s *side, count, length int) []string {
	for _, e := range s.edits[:count] {
		length += e.ReplEnd - e.ReplStart - (e.End - e.Start)
	}
	raws := slices.Clone(s.raws[s.next : s.next+length])
	s.edits, s.next = s.edits[count:], s.next+length
	if lineEnd := m.lineEnd(); s.lineEnd != lineEnd { // the other side has converted the file
		for i, raw := range raws {
			raws[i] = robots.TrimEnd(raw) + lineEnd
		}
	}
	return raws
}

func (m *Merge) lineEnd() string { return changed(m.base.lineEnd, m.ours.lineEnd, m.theirs.lineEnd) }

func (m *Merge) agree(raws ...string) {
	last := len(m.agreed) - 1
	m.agreed[last] = append(m.agreed[last], raws...)
}

// join merges one place, or else notes it as a clash.
func (m *Merge) join(place Clash, weChanged, theyChanged bool) {
	both, isSafe := place.both()
	last := len(m.Clashes) - 1
	switch {
	case !theyChanged:
		m.agree(place.Ours...)
	case !weChanged || slices.EqualFunc(place.Ours, place.Theirs, sameLine):
		m.agree(place.Theirs...)
	case len(place.Base) == 0 && isSafe:
		m.agree(both...)
	case last >= 0 && len(m.agreed[last+1]) == 0: // one question will do for neighbouring lines
		c := &m.Clashes[last]
		c.Base, c.Ours, c.Theirs = append(c.Base, place.Base...), append(c.Ours, place.Ours...), append(c.Theirs, place.Theirs...)
	default:
		m.Clashes, m.agreed = append(m.Clashes, place), append(m.agreed, nil)
	}
}

func sameLine(a, b string) bool { return robots.TrimEnd(a) == robots.TrimEnd(b) }

// Text gives the merged file, with a choice for each clash in turn.
func (m *Merge) Text(choices ...Choice) string {
	raws := slices.Clone(m.agreed[0])
	for i, clash := range m.Clashes {
		both, _ := clash.both()
		chosen := [...][]string{KeepOurs: clash.Ours, TakeTheirs: clash.Theirs, KeepBoth: both}[choices[i]]
		raws = append(append(raws, chosen...), m.agreed[i+1]...)
	}
	var out strings.Builder
	out.WriteString(changed(m.base.bom, m.ours.bom, m.theirs.bom))
	for i, raw := range raws {
		out.WriteString(raw)
		if i < len(raws)-1 && raw == robots.TrimEnd(raw) { // it was the last line of its side
			out.WriteString(m.lineEnd())
		}
	}
	return changed(m.base.encoding, m.ours.encoding, m.theirs.encoding).Encode(out.String())
}
