package explain

// This file works out what a final slash changes, on a rule or on the URL.

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// slash looks first at the rule that decides, then at one that misses by its slash, and last at the URL.
// It also gives a note on the rule that misses, if there is one.
func (q explainer) slash() (Effect, []diag.Diagnostic) {
	if !q.hasRules() || q.Policy.Dialect.Exempts(q.Path) {
		return Effect{}, nil
	}
	contenders := q.Contenders()
	if len(contenders) > 0 {
		if table := q.decisiveTable(contenders[0]); table != nil {
			return Effect{Summary: say.SlashDecides, Matters: true, Table: table}, nil
		}
	}
	missed := q.missedBySlash()
	if table := q.decisiveTable(missed); table != nil {
		n := int(missed.Line)
		return Effect{Summary: say.SlashDecides, Matters: true, Table: table}, []diag.Diagnostic{note(n, say.SlashMissed.With(n, q.file.Line(n).Statement()))}
	}
	path, _, _ := strings.Cut(q.Path, "?")
	bare, hasSlash := strings.CutSuffix(path, "/")
	other := q.Policy.Check(toggleSlash(path) + q.Path[len(path):])
	switch differs := other.Allowed != q.Verdict.Allowed; {
	case bare == "":
		return Effect{}, nil
	case differs && (hasSlash || extensionOf(path) == ""):
		return q.slashOnURL(hasSlash, other), nil
	case differs, len(contenders) > 0 && !q.matchesWithSlash(contenders[0]):
		return Effect{}, nil // a slash would matter, but nobody would write one there, or another rule makes up for it
	}
	return Effect{Summary: say.SlashNone}, nil
}

func toggleSlash(s string) string {
	if bare, had := strings.CutSuffix(s, "/"); had {
		return bare
	}
	return s + "/"
}

// slashOnURL tells that the URL would get another verdict if its own slash were added or dropped.
func (q explainer) slashOnURL(hasSlash bool, other robots.Verdict) Effect {
	summary := say.SlashWith
	switch hasQuery := strings.Contains(q.Path, "?"); {
	case hasQuery && hasSlash:
		summary = say.SlashNotBeforeQuery
	case hasQuery:
		summary = say.SlashBeforeQuery
	case hasSlash:
		summary = say.SlashWithout
	}
	effect := Effect{Summary: summary.With(Decision(other)), Matters: true}
	if contenders := q.Contenders(); len(contenders) > 0 {
		effect.Table = q.slashTable(contenders[0])
	}
	return effect
}

var extension = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^/](\.[A-Za-z][A-Za-z0-9]{0,4})$`) })

// extensionOf gives the ".pdf" of "/a.pdf", or "".
func extensionOf(path string) string {
	const longest = len("a.woff2")
	if found := extension().FindStringSubmatch(path[max(len(path)-longest, 0):]); found != nil {
		return found[1]
	}
	return ""
}

// stemOf gives a rule's path without its final slash, $ or stars. It is "" unless
// that could be a folder's name: nobody puts a slash after an extension, a query or a hyphen.
func (q explainer) stemOf(r robots.Rule) string {
	if r.Line == 0 || r.Form != robots.Written {
		return ""
	}
	stem := strings.TrimRight(strings.TrimSuffix(q.file.Line(int(r.Line)).Value(), "$"), "*")
	stem, hasSlash := strings.CutSuffix(stem, "/")
	name := stem[strings.LastIndexByte(stem, '/')+1:]
	switch {
	case name == "", strings.ContainsAny(stem, "?&=;"), strings.ContainsAny(name[len(name)-1:], "*$"):
		return ""
	case hasSlash:
		return stem
	case extensionOf(stem) != "", lint.LostStar(stem) != "", strings.ContainsAny(name[len(name)-1:], "-_.,:~+!@("):
		return ""
	}
	return stem
}

// missedBySlash finds the longest opposite rule that would match but for its final slash. Its line is 0 if there is none.
func (q explainer) missedBySlash() (best robots.Rule) {
	spelt := q.Policy.Dialect.Spell(q.Path)
	for _, r := range q.rules {
		bare, hasSlash := strings.CutSuffix(strings.TrimRight(r.Pattern, "*"), "/")
		if !hasSlash || r.Allow == q.Verdict.Allowed || r.Length <= best.Length || !robots.Match(bare, spelt) || robots.Match(r.Pattern, spelt) {
			continue
		}
		// /s/ is no near miss for /shop, as /help/ is for /helpful.
		const shortName = 2
		name, rest := bare[strings.LastIndexByte(bare, '/')+1:], spelt[matchedUpTo(bare, spelt):]
		if q.stemOf(r) != "" && (len(name) > shortName || rest == "" || rest[0] == '.' || rest[0] == '?') {
			best = r
		}
	}
	return best
}

// matchedUpTo gives how many bytes of a path a pattern takes, or 0 if it does not match. Both are in one dialect's spelling.
func matchedUpTo(pattern, path string) int {
	spans := robots.Consumed(pattern, path)
	if spans == nil {
		return 0
	}
	return int(spans[len(spans)-1].End)
}

// The columns of a slash table.
const bareColumn, slashColumn, dollarColumn = 0, 1, 2

// matchesWithSlash reports whether a rule could be a folder's, and would match the URL as one.
func (q explainer) matchesWithSlash(r robots.Rule) bool {
	stem := q.stemOf(r)
	return stem != "" && robots.Match(robots.NewRule(q.Policy.Dialect, r.Allow, stem+"/").Pattern, q.Policy.Dialect.Spell(q.Path))
}

// decisiveTable gives a rule's table if its final slash alone decides the URL, or else nil.
func (q explainer) decisiveTable(r robots.Rule) *Table {
	if q.stemOf(r) == "" || strings.HasSuffix(r.Pattern, "$") {
		return nil
	}
	// Trying a variant reads the whole file again, so first see whether the slash changes what the rule matches or beats.
	rival, isContested := q.Rival()
	isCloseContest := isContested && max(r.Length-rival.Length, rival.Length-r.Length) <= int32(len("/*"))
	if q.matchesWithSlash(r) && !isCloseContest {
		return nil
	}
	table := q.slashTable(r)
	if table == nil {
		return nil
	}
	asked := table.Cases[slices.IndexFunc(table.Cases, func(c Case) bool { return c.IsAsked })]
	if asked.Allowed[bareColumn] == asked.Allowed[slashColumn] {
		return nil
	}
	// A rule that takes in a longer name, as /help does /helpful, was probably meant for the folder. A final star shows that it was not.
	isLongerName := asked.Label.Ending != "" && !strings.ContainsAny(asked.Label.Ending[:1], "/?")
	table.Variants[slashColumn].Advised = isLongerName && !strings.HasSuffix(r.Pattern, "*")
	return table
}

// slashTable tries a rule with no slash, with one and with a $, on this URL and its neighbours. It is nil if the rule has no stem.
func (q explainer) slashTable(r robots.Rule) *Table {
	stem, spelt := q.stemOf(r), q.Policy.Dialect.Spell(q.Path)
	if stem == "" {
		return nil
	}
	base := spelt[:matchedUpTo(robots.NewRule(q.Policy.Dialect, r.Allow, stem).Pattern, spelt)]
	if base == "" {
		return nil
	}
	n := int(r.Line)
	table := &Table{Line: n, Corner: say.SlashIfLine.With(n), Variants: q.slashVariants(n, stem)}
	policies := make([]robots.Policy, len(table.Variants))
	for i, variant := range table.Variants {
		policies[i] = q.Policy
		if variant.Fix != nil {
			policies[i] = q.after(variant.Fix)
		}
	}
	for _, ending := range neighbours(spelt[len(base):]) {
		c := Case{Label: Label{Stem: robots.Readable(base), Ending: robots.Readable(ending)}, IsAsked: base+ending == spelt}
		for _, p := range policies {
			c.Allowed = append(c.Allowed, p.Check(base+ending).Allowed)
		}
		table.Cases = append(table.Cases, c)
	}
	return table
}

// slashVariants gives the three ways to end line n. The line as it is written takes the place of the one that it is most like.
func (q explainer) slashVariants(n int, stem string) (variants []Variant) {
	for _, ending := range []string{bareColumn: "", slashColumn: "/", dollarColumn: "$"} {
		variants = append(variants, Variant{Label: Label{Stem: stem, Ending: ending}, Fix: lint.ReplaceValue(q.file, n, stem+ending)})
	}
	written, column := q.file.Line(n).Value()[len(stem):], bareColumn
	switch {
	case strings.HasSuffix(written, "$") && !strings.HasSuffix(written, "*$"):
		column = dollarColumn
	case strings.HasPrefix(written, "/"):
		column = slashColumn
	}
	variants[column] = Variant{Label: Label{Stem: stem, Ending: written}}
	return variants
}

// neighbours gives the endings of three URLs: the name alone, a page beside the folder, and one inside it. The asked one is among them.
func neighbours(asked string) []string {
	switch {
	case asked == "":
		return []string{"", ".html", "/page"}
	case asked[0] == '/':
		return []string{"", ".html", asked}
	}
	return []string{"", asked, "/page"}
}
