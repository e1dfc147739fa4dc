package lint

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
)

// earnedClass gives the class that a fix declares if its edits keep that class's
// promise, and otherwise Choice. Run passes every fix through it, so no check can break a class.
func earnedClass(f *robots.File, fix *diag.Fix) diag.Class {
	if fix.Class == diag.Choice {
		return diag.Choice
	}
	if fix.ToUTF8 {
		return diag.Repair
	}
	growth := 0
	for _, e := range fix.Edits {
		if e.Drop != 1 || len(e.Add) == 0 {
			return diag.Choice
		}
		old := f.Line(e.Line)
		if !keepsLine(old, e.Add) || fix.Class == diag.Tidy && !readsAlike(old, e) {
			return diag.Choice
		}
		growth += len(e.Add[0]) - len(old.Text())
	}
	// Some crawlers stop at a size, so near it even a space can push a rule out of their sight.
	if fix.Class == diag.Tidy && max(f.Size(), f.Size()+growth) > robots.ReadLimit {
		return diag.Choice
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
