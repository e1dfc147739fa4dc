package diff

import (
	"strings"

	"crawlpad/robots"
)

// A glob is a pattern with its end spelt out: no final $, and a final * if the
// pattern had no $. Runs of stars are one star.
type glob string

// filler stands for a * in a witness. No compiled pattern holds this byte, so
// only another * can match it: a rule that matches a glob's witness matches
// everything that the glob does.
const filler = "\xff"

func globOf(pattern string) glob {
	body, anchored := strings.CutSuffix(pattern, "$")
	if !anchored {
		body += "*"
	}
	for strings.Contains(body, "**") {
		body = strings.ReplaceAll(body, "**", "*")
	}
	return glob(body)
}

// rooted gives globs that begin with a slash, as paths do, and together match what g does.
func (g glob) rooted() []glob {
	switch {
	case strings.HasPrefix(string(g), "/"):
		return []glob{g}
	case strings.HasPrefix(string(g), "*/"):
		return []glob{"/" + g, g[1:]}
	case strings.HasPrefix(string(g), "*"):
		return []glob{"/" + g}
	}
	return nil
}

func (g glob) witness() string { return strings.ReplaceAll(string(g), "*", filler) }

func globOfWitness(witness string) glob {
	return globOf(strings.ReplaceAll(witness, filler, "*") + "$")
}

func (g glob) prefix() string {
	prefix, _, _ := strings.Cut(string(g), "*")
	return prefix
}

// unreal reports whether no crawler can request anything that the witness stands
// for, because clean-up would escape a byte of it or resolve a dot segment.
func unreal(witness string) bool {
	for _, c := range []byte(witness) {
		if c <= ' ' || c == 0x7f {
			return true
		}
	}
	// A filler may stand for a ?, after which dots stay.
	fixed, _, open := strings.Cut(witness, filler)
	if open {
		fixed += "x"
	}
	fixed, _, _ = strings.Cut(fixed, "?")
	return strings.Contains(fixed, "/.") && !isClean(fixed)
}

func isClean(path string) bool { return robots.CleanPath("http://h"+path) == path }

// spell finds a readable real path that the witness stands for and that accept takes.
func spell(witness string, accept func(path string) bool) (string, bool) {
	tries := []string{witness}
	if short, open := strings.CutSuffix(witness, filler); open {
		// "/cart" reads better than "/cartx", but "/shop/x" better than "/shop/".
		if short != "/" && strings.ContainsAny(short[len(short)-1:], "/=?-_.") {
			tries = []string{witness, short}
		} else {
			tries = []string{short, witness}
		}
	}
	for _, fill := range [...]string{"x", "z", "q", "7", "_", "~", "!", "?x", "?~"} {
		for _, try := range tries {
			if path := strings.ReplaceAll(try, filler, fill); isClean(path) && accept(path) {
				return path, true
			}
		}
	}
	return "", false
}

// Example gives a readable path that a compiled pattern matches, or false if it finds none.
func Example(pattern string) (string, bool) {
	return ExampleWhere(pattern, func(string) bool { return true })
}

// ExampleWhere is Example among the paths that accept takes.
func ExampleWhere(pattern string, accept func(path string) bool) (string, bool) {
	for _, g := range globOf(pattern).rooted() {
		if path, ok := spell(g.witness(), accept); ok {
			return path, true
		}
	}
	return "", false
}

// overlaps hands visit the witness of each way in which a and b can both match
// one path. It stops when visit or the budget says so, and then reports false.
func overlaps(a, b glob, budget *budget, witness []byte, visit func(string) bool) bool {
	for a != "" && b != "" && a[0] != '*' && b[0] != '*' {
		if a[0] != b[0] {
			return true
		}
		witness, a, b = append(witness, a[0]), a[1:], b[1:]
	}
	affordable := budget.spend(overlapSteps)
	if !affordable {
		return false
	}
	if b != "" && b[0] == '*' {
		a, b = b, a
	}
	switch {
	case a == "" && b == "":
		return visit(string(witness))
	case a == "" || a[0] != '*':
		return true
	case b == "":
		return overlaps(a[1:], b, budget, witness, visit)
	case b[0] == '*':
		witness = append(witness, filler...)
		if a == "*" && b == "*" {
			return visit(string(witness))
		}
		return overlaps(a[1:], b, budget, witness, visit) && overlaps(a, b[1:], budget, witness, visit)
	}
	// a's star ends here, or takes b's next byte.
	return overlaps(a[1:], b, budget, witness, visit) && overlaps(a, b[1:], budget, append(witness, b[0]), visit)
}
