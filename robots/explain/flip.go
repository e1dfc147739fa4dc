package explain

// This file finds the rules that would give a URL the other verdict.

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"crawlpad/robots"
	"crawlpad/robots/amend"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// maxParameters bounds the proposals for a URL with a long query.
const maxParameters = 4

// Propose lists the smallest changes that flip an answer, under longest and first match alike:
// rules for this page, for its folder and for each of its parameters, and removing the rule that decides.
func Propose(a Answer) (proposals []*diag.Fix) {
	if !a.canFlip() {
		return nil
	}
	offer := func(scope fact.Fact, patterns ...string) {
		if fix := a.flipWith(patterns...); fix != nil {
			fix.Title = say.ProposeWith.With(scope, fix.Title)
			proposals = append(proposals, fix)
		}
	}
	offer(say.ProposePage, a.Path+"$")
	path, query, _ := strings.Cut(a.Path, "?")
	if folder := path[:strings.LastIndexByte(path, '/')+1]; folder != "/" {
		offer(say.ProposeFolder, folder)
	}
	parameters := strings.FieldsFunc(query, func(r rune) bool { return r == '&' })
	for _, parameter := range parameters[:min(len(parameters), maxParameters)] {
		name := strings.SplitAfter(parameter, "=")[0]
		offer(say.ProposeParameter, "/*?"+name, "/*&"+name)
	}
	if fix := a.flipByRemoving(); fix != nil {
		proposals = append(proposals, fix)
	}
	return proposals
}

// canFlip is false where the crawler would not read a new rule.
func (a Answer) canFlip() bool {
	unread := []robots.Basis{robots.FileIgnored, robots.TooLarge, robots.Unavailable}
	return !slices.Contains(unread, a.Policy.Basis) && !a.Policy.File.IsUTF16()
}

// flip gives the one change that a person would make to flip this URL and as little else as possible.
func (q explainer) flip() []diag.Diagnostic {
	if !q.canFlip() || !q.notRobots.IsZero() || q.Question.GovernedBy() != "" {
		return nil
	}
	goal := say.FlipToAllow
	if q.Verdict.Allowed {
		goal = say.FlipToBlock
	}
	path := q.pathAsInFile()
	exact := way{find: func() *diag.Fix { return q.flipWith(path + "$") }}
	prefix := way{find: func() *diag.Fix { return q.flipWith(path) }, isWider: true}
	removal := way{find: q.flipByRemoving, isWider: q.Verdict.Line == 0 || !isForOnePage(q.Matches[0].Pattern)}
	ways := []way{exact, removal, prefix}
	switch {
	case strings.Contains(path, "*"): // in a rule it would be a wildcard, and take in other URLs
		ways = []way{removal}
	case !removal.isWider: // nobody writes an exception to a rule for one page
		ways = []way{removal, exact}
	case path == "/": // with no $, a rule for the home page is one for the whole site
		ways = []way{exact, removal}
	}
	for _, w := range ways {
		fix := w.find()
		if fix == nil {
			continue
		}
		step := q.describeEdit(fix.Edits[0])
		if w.isWider {
			step = say.FlipWider.With(step)
		}
		return []diag.Diagnostic{advice(0, goal.With(step), fix)}
	}
	return nil
}

// A way looks for one kind of change that flips the verdict.
type way struct {
	find    func() *diag.Fix
	isWider bool // it reaches other URLs too
}

// pathAsInFile gives the path in %-codes, which every crawler reads, unless the rule that decides does without them.
func (q explainer) pathAsInFile() string {
	if n := q.Verdict.Line; n != 0 && strings.ContainsFunc(q.file.Line(n).Value(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return robots.Readable(q.Path)
	}
	return q.Path
}

func isForOnePage(pattern string) bool {
	return !strings.Contains(pattern, "*") && (strings.HasSuffix(pattern, "$") || extensionOf(pattern) != "")
}

// describeEdit says what to write and where, for an edit that adds, changes or removes one rule.
func (q explainer) describeEdit(e robots.Edit) fact.Fact {
	lines := slices.DeleteFunc(slices.Clone(e.Add), func(line string) bool { return line == "" || line[0] == '#' })
	switch {
	case len(lines) == 0:
		return say.FlipRemove.With(e.Line)
	case len(lines) > 1:
		return say.FlipGroup.With(lines[0], lines[1])
	case e.Drop > 0:
		return say.FlipRewrite.With(e.Line, lines[0])
	case e.Line <= q.Verdict.Line:
		return say.FlipAbove.With(lines[0], e.Line)
	}
	return say.FlipBelow.With(lines[0], e.Line-1)
}

func (a Answer) flipByRemoving() *diag.Fix {
	if a.Verdict.Line == 0 {
		return nil
	}
	fix := lint.Remove(a.Policy.File, a.Verdict.Line)
	if !a.flipsInEveryOrder(fix) {
		return nil
	}
	return fix
}

// flipsInEveryOrder reports whether a fix flips the verdict in the crawler's dialect, by longest match and by first match.
func (a Answer) flipsInEveryOrder(fix *diag.Fix) bool {
	p := a.after(fix)
	for _, d := range []robots.Dialect{p.Dialect, robots.RFC9309, robots.FirstMatch} {
		p.Dialect = d
		if p.Check(a.Path).Allowed == a.Verdict.Allowed {
			return false
		}
	}
	return true
}

// flipWith adds rules with these patterns, or gives nil if that is not enough. If a longer opposite rule
// stands in the way, they are lengthened with stars, which match nothing more.
func (a Answer) flipWith(patterns ...string) *diag.Fix {
	longest := 0
	for _, r := range a.Matches {
		if r.Allow == a.Verdict.Allowed {
			longest = max(longest, len(r.Pattern))
		}
	}
	for _, length := range []int{0, longest, longest + 1} {
		var rules []amend.Rule
		for _, pattern := range patterns {
			rules = append(rules, amend.Rule{Allow: !a.Verdict.Allowed, Pattern: amend.Lengthen(pattern, length)})
		}
		if fix := a.write(rules); fix != nil && a.flipsInEveryOrder(fix) {
			return fix
		}
	}
	return nil
}

// write gives the fix that puts rules into the crawler's group. One that is there already is left out,
// and one whose opposite is there takes its place. It is nil if nothing is left to write.
func (a Answer) write(rules []amend.Rule) *diag.Fix {
	var edits []robots.Edit
	var added []amend.Rule
	var lines fact.Names
	existing := a.Policy.Rules()
	for _, r := range rules {
		same := slices.IndexFunc(existing, func(old robots.Rule) bool { return old.Form == robots.Written && old.Pattern == r.Pattern })
		switch {
		case same < 0:
			added = append(added, r)
		case existing[same].Allow == r.Allow:
			continue
		case r.Allow && len(a.Contenders()) > 1: // it wins the tie, and must stand above the others too
			added = append(added, r)
		default:
			edits = append(edits, robots.Rewrite(int(existing[same].Line), r.Line()))
		}
		lines = append(lines, r.Line())
	}
	if lines == nil {
		return nil
	}
	if len(edits) == 1 && added == nil {
		return &diag.Fix{Title: say.FixWrite.With(edits[0].Line, lines), Edits: edits}
	}
	name := cmp.Or(a.Policy.Token, "*")
	if a.Policy.Basis == robots.StarSkipped {
		name = a.Crawler.Token
	}
	return &diag.Fix{Title: say.FixAdd.With(lines), Edits: append(edits, amend.AddRules(a.Policy, name, a.Path, added...)...)}
}
