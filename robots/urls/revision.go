package urls

// This file judges URLs again after an edit, which mostly leaves their verdicts as they were.

import "crawlpad/robots"

// A Revision leads from the verdicts of one index to those of the next.
type Revision struct {
	now   *robots.Index
	added *robots.Index // the rules that are new or changed; nil if every URL must be judged anew
	// newLines gives, for each old line, where its rules are now, or 0 if one of them has changed.
	newLines []int32
}

// NewRevision compares two indexes. The old one may be nil.
func NewRevision(old, now *robots.Index) *Revision {
	r := &Revision{now: now}
	if old == nil || old.Dialect != now.Dialect {
		return r
	}
	// The rules that both lists begin and end with keep their order, and so their standing against each other.
	head, tail, shared := 0, 0, min(len(old.Rules), len(now.Rules))
	for head < shared && isSameRule(&old.Rules[head], &now.Rules[head]) {
		head++
	}
	for head+tail < shared && isSameRule(&old.Rules[len(old.Rules)-1-tail], &now.Rules[len(now.Rules)-1-tail]) {
		tail++
	}
	lastLine := int32(0)
	for i := range old.Rules {
		if old.Rules[i].Line == 0 { // it stands for an outage, and its verdict looks like that of no rule
			return r
		}
		lastLine = max(lastLine, old.Rules[i].Line)
	}
	r.newLines = make([]int32, lastLine+1)
	for i := range head {
		r.newLines[old.Rules[i].Line] = now.Rules[i].Line
	}
	for i := 1; i <= tail; i++ {
		r.newLines[old.Rules[len(old.Rules)-i].Line] = now.Rules[len(now.Rules)-i].Line
	}
	for _, gone := range old.Rules[head : len(old.Rules)-tail] {
		r.newLines[gone.Line] = 0
	}
	r.added = robots.NewIndex(now.Dialect, now.Rules[head:len(now.Rules)-tail])
	return r
}

func isSameRule(a, b *robots.Rule) bool {
	return a.Allow == b.Allow && a.Form == b.Form && a.Length == b.Length && a.Pattern == b.Pattern
}

// Check gives the new index's verdict on a path, from the old one's.
func (r *Revision) Check(path string, was robots.Verdict) robots.Verdict {
	if r.added == nil || was.Line != 0 && r.newLines[was.Line] == 0 {
		return r.now.Check(path)
	}
	if len(r.added.Rules) > 0 && r.added.Winner(r.added.Dialect.Spell(path), nil) != nil {
		return r.now.Check(path)
	}
	return robots.Verdict{Allowed: was.Allowed, Line: int(r.newLines[was.Line])}
}
