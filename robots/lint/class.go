package lint

import (
	"strings"

	"crawlpad/robots"
)

// A Class says how far a fix can be trusted, and so who may apply it.
type Class uint8

// The classes, the least trusted first. A fix that declares none is a choice.
const (
	// Choice guesses at intent, or removes, moves, copies or adds a rule. It is applied only when asked for by name.
	Choice Class = iota
	// Repair rewrites a line that crawlers misread as the one thing that it can have meant.
	Repair
	// Tidy respells a line so that every dialect reads it as before.
	Tidy
)

func (c Class) String() string { return [...]string{"choice", "repair", "tidy"}[c] }

// earnedClass gives the class that a fix declares if its edits keep that class's
// promise, and otherwise Choice. Run passes every fix through it, so no check can break a class.
func earnedClass(f *robots.File, fix *Fix) Class {
	if fix.Class == Choice {
		return Choice
	}
	if fix.ToUTF8 {
		return Repair
	}
	growth := 0
	for _, e := range fix.Edits {
		if e.Drop != 1 || len(e.Add) == 0 {
			return Choice
		}
		old := f.Line(e.Line)
		if !keepsLine(old, e.Add) || fix.Class == Tidy && !readsAlike(old, e) {
			return Choice
		}
		growth += len(e.Add[0]) - len(old.Text())
	}
	// Some crawlers stop at a size, so near it even a space can push a rule out of their sight.
	if fix.Class == Tidy && max(f.Size(), f.Size()+growth) > robots.ReadLimit {
		return Choice
	}
	return fix.Class
}

// keepsLine reports whether lines can stand for an old one: its comment is
// still there, and its statement is neither commented out nor emptied.
func keepsLine(old *robots.Line, lines []string) bool {
	hasStatement, hasValue := false, false
	for _, text := range lines {
		l := robots.ParseLine(strings.TrimPrefix(text, robots.BOM))
		hasStatement = hasStatement || l.Kind != robots.Blank
		hasValue = hasValue || l.Value() != ""
	}
	written := strings.Join(lines, "\n")
	for _, comment := range fakeBreak().Split(old.Comment(), -1) {
		if !strings.Contains(written, strings.TrimSpace(comment)) {
			return false
		}
	}
	body, _ := cutComment(old.Text())
	meant, _ := readKey(body)
	return (hasStatement || strings.TrimFunc(body, isUnseen) == "") && (hasValue || meant.value == "")
}

// readsAlike reports whether every dialect reads the same key and value in a line after an edit as before it.
func readsAlike(old *robots.Line, e robots.Edit) bool {
	if len(e.Add) != 1 {
		return false
	}
	now := robots.ParseLine(e.Add[0])
	if e.Line == 1 {
		now = *robots.Parse(e.Add[0]).Line(1) // only there is a byte order mark skipped
	}
	for _, d := range robots.Dialects() {
		if now.KindIn(d) != old.KindIn(d) || now.Pattern(d) != old.Pattern(d) {
			return false
		}
	}
	return strings.EqualFold(now.Key(), old.Key())
}
