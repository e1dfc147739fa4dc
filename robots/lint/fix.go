package lint

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

func addedBytes(fix *diag.Fix) (size int) {
	for _, e := range fix.Edits {
		for _, line := range e.Add {
			size += len(line) + 1
		}
	}
	return size
}

func toUTF8() *diag.Fix { return &diag.Fix{Title: say.FixUTF8, Class: diag.Repair, ToUTF8: true} }

func rewrite(n int, lines ...string) *diag.Fix {
	return &diag.Fix{Title: say.FixWrite.With(n, fact.Names(lines)), Edits: []robots.Edit{robots.Rewrite(n, lines...)}}
}

// ReplaceValue gives the fix that replaces line n with a line of its kind for each value. Its comment stays on the first.
func ReplaceValue(f *robots.File, n int, values ...string) *diag.Fix {
	l := f.Line(n)
	lines := make([]string, len(values))
	for i, value := range values {
		lines[i] = l.Kind.Key() + ": " + value
	}
	fix := rewrite(n, lines...)
	fix.Edits[0].Add = append([]string{l.WithValue(values[0])}, lines[1:]...)
	return fix
}

func addAbove(n int, lines ...string) *diag.Fix {
	return &diag.Fix{Title: say.FixAdd.With(fact.Names(lines)), Edits: []robots.Edit{robots.Insert(n, lines...)}}
}

// AddBelow gives the fix that adds a rule like line n, with another pattern, below it.
func AddBelow(f *robots.File, n int, pattern string) *diag.Fix {
	return addAbove(n+1, robots.RuleLine(f.Line(n).Kind == robots.Allow, pattern))
}

// Remove gives the fix that drops rule line n but keeps its comment. If that is the
// only rule of its group, an empty one stays, so that the group does not run into the next.
func Remove(f *robots.File, n int) *diag.Fix {
	title := say.FixRemove.With(n)
	var keep []string
	if comment := f.Line(n).Comment(); comment != "" {
		keep = append(keep, comment)
	}
	if isOnlyRule(f, n, nil) {
		empty := emptyRule(f)
		title, keep = say.FixEmpty.With(n, empty), append(keep, empty)
	}
	return &diag.Fix{Title: title, Edits: []robots.Edit{robots.Rewrite(n, keep...)}}
}

// isOnlyRule reports whether no other rule stands between the User-agent lines around line n, not counting those that are gone.
func isOnlyRule(f *robots.File, n int, gone map[int]bool) bool {
	isRule := func(n int) bool { return f.Line(n).IsRuleForAll() && !gone[n] }
	for below := n + 1; below <= len(f.Lines) && f.Line(below).Kind != robots.UserAgent; below++ {
		if isRule(below) {
			return false
		}
	}
	for above := n - 1; above > 0 && !isRule(above); above-- {
		if f.Line(above).Kind == robots.UserAgent {
			return true
		}
	}
	return false
}

// HasYandexBan reports whether a Yandex policy has a Disallow so short that an empty one, read as "Allow: /", would lift it.
func HasYandexBan(p robots.Policy) bool {
	return slices.ContainsFunc(p.Rules(), func(r robots.Rule) bool { return !r.Allow && int(r.Length) <= len("/") })
}

// emptyRule gives a rule that ends a list of names and does nothing else. The usual one is an empty
// Disallow, but Yandex reads that as "Allow: /", which would lift a ban in another group of the same name.
func emptyRule(f *robots.File) string {
	yandex := f.Policy(crawler.Identify("YandexBot").Agent)
	otherName := func(name string) bool { return !strings.EqualFold(name, yandex.Token) }
	if mentions := slices.DeleteFunc(namesIn(f, 1, len(f.Lines)+1), otherName); HasYandexBan(yandex) && len(mentions) > 1 {
		return "Allow:"
	}
	return "Disallow:"
}
