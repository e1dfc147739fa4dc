package lint

// This file has the checks on how lines fall into groups.

import (
	"cmp"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// groupKeys are the directives, besides rules, that mean something only inside a group.
var groupKeys = []string{"content-signal", "content-usage", "crawl-delay"}

func findOrphans(p *pass) {
	meant := map[int][]string{}
	for _, b := range p.broken {
		meant[b.Line] = b.Lines
	}
	first, count := 0, 0
	for n, l := range p.file.All() {
		// A damaged User-agent line begins a group too, and has its own message.
		if l.Kind == robots.UserAgent || slices.ContainsFunc(meant[n], isAgentLine) {
			break
		}
		switch {
		case l.Kind.IsRule() && l.Value() != "" || slices.ContainsFunc(meant[n], isRuleLine):
			count++
			first = cmp.Or(first, n)
		case l.Kind == robots.Other && slices.ContainsFunc(groupKeys, l.HasKey):
			p.report(n, 0, say.LintOutsideGroup.With(l.Key())).Severity = diag.Warning
		}
	}
	if count > 0 {
		p.report(first, 0, say.LintOrphans.With(count)).Showing("", examplePath(p.file.Line(first))).Fix = AddStarGroup(first)
	}
}

func isAgentLine(text string) bool { return robots.ParseLine(text).Kind == robots.UserAgent }

// AddStarGroup gives the fix that puts the rules from line n on, which no group holds, into a * group.
func AddStarGroup(n int) *diag.Fix { return addAbove(n, "User-agent: *") }

// A Join is a place where a line that looks like the end of a group is not.
type Join struct {
	Start int // the first User-agent line of the part above
	After int // the last line of that part
	Next  int // the User-agent line that was meant to begin a new group
}

// Joins finds where a group runs together what its writer meant as two.
func Joins(f *robots.File, g robots.Group) (joins []Join) {
	j := Join{Start: g.Start, After: g.Start}
	parted, spaced, hasStar := false, false, false
	for n := g.Start; n < g.Body; n++ {
		switch l := f.Line(n); l.Kind {
		case robots.UserAgent:
			// Lists of names are often spaced out, but nobody lists * among them that way.
			if parted || spaced && hasStar {
				j.Next = n
				joins = append(joins, j)
				j.Start, hasStar = n, false
			}
			j.After, parted, spaced = n, false, false
			hasStar = hasStar || l.Value() == "*"
		case robots.Other, robots.Sitemap:
			j.After, parted = n, true
		case robots.Blank:
			spaced = spaced || l.Comment() == ""
		default:
		}
	}
	return joins
}

// namesIn gives the names, in lower case, on the User-agent lines from start up to end.
func namesIn(f *robots.File, start, end int) (names []string) {
	for n := start; n < end; n++ {
		if l := f.Line(n); l.Kind == robots.UserAgent {
			names = append(names, strings.ToLower(robots.RFC9309.Name(l.Value())))
		}
	}
	return names
}

// endings are the rules with which a list of names that has none can be ended.
type endings struct {
	empty string
	// starRules are copies of the * rules, which crawlers lose by having a group of their own.
	// There are none if they close the home page, since naming a crawler is then the way to let it in.
	starRules []string
}

func endingsOf(f *robots.File) *endings {
	star := starPolicy(f, robots.RFC9309)
	// Rules that reach * only through a join were not meant for it.
	star.Groups = slices.DeleteFunc(slices.Clone(star.Groups), func(g robots.Group) bool {
		joins := Joins(f, g)
		return len(joins) > 0 && !slices.Contains(namesIn(f, joins[len(joins)-1].Next, g.Body), "*")
	})
	found := &endings{empty: emptyRule(f)}
	rules := star.Rules()
	if !star.Check("/").Allowed || !slices.ContainsFunc(rules, func(r robots.Rule) bool { return !r.Allow }) {
		return found
	}
	found.starRules = copyRules(f, rules)
	return found
}

// copyRules writes rules out again, but for those that can match no URL.
func copyRules(f *robots.File, rules []robots.Rule) (lines []string) {
	for _, r := range rules {
		if value := f.Line(int(r.Line)).Value(); DeadPattern(value, "").Code == "" {
			lines = append(lines, robots.RuleLine(r.Allow, value))
		}
	}
	return lines
}

func (p *pass) endings() *endings {
	if p.groupEndings == nil {
		p.groupEndings = endingsOf(p.file)
	}
	return p.groupEndings
}

// SeparateGroups gives the fix that ends the groups where they were meant to end. Those
// that are parted off get a copy of the * rules, or they would obey none.
func SeparateGroups(f *robots.File, joins ...Join) *diag.Fix { return endingsOf(f).part(f, joins) }

func (e *endings) part(f *robots.File, joins []Join) *diag.Fix {
	fix := &diag.Fix{Title: say.FixPart.With(e.empty)}
	for _, j := range joins {
		lines, names := []string{e.empty}, namesIn(f, j.Start, j.After+1)
		obeysStar := slices.ContainsFunc(names, func(name string) bool { return !crawler.Identify(name).SkipsStar })
		if e.starRules != nil && obeysStar && !slices.Contains(names, "*") {
			lines, fix.Title = e.starRules, say.FixPartInherit
		}
		fix.Edits = append(fix.Edits, robots.Insert(j.After+1, lines...))
	}
	return fix
}

func findJoinedGroups(p *pass) {
	var byName map[string][]int // the crawlers that take the groups of that name
	for _, g := range p.file.Groups(robots.Google) {
		joins, rule := Joins(p.file, g), firstBlock(p.file, g)
		if len(joins) == 0 || rule == 0 {
			continue
		}
		if byName == nil {
			byName = map[string][]int{}
			_, policies := p.everyone()
			for i, policy := range policies {
				name := strings.ToLower(policy.Token)
				byName[name] = append(byName[name], i)
			}
		}
		p.reportJoin(g, joins, rule, byName)
	}
}

// reportJoin tells who else is hit by a rule that was meant for the names just above it.
func (p *pass) reportJoin(g robots.Group, joins []Join, rule int, byName map[string][]int) {
	everyone, policies := p.everyone()
	next := joins[len(joins)-1].Next
	seen := map[string]bool{"": true}
	for _, name := range namesIn(p.file, next, g.Body) {
		seen[name] = true
	}
	forStar := seen["*"]
	harmless := forStar && p.endings().starRules != nil // those that are hit would obey these rules anyway
	var hit, spared []crawler.Crawler
	for _, name := range namesIn(p.file, g.Start, next) {
		if seen[name] {
			continue
		}
		seen[name] = true
		for _, i := range byName[name] {
			if !policies[i].Covers(rule) {
				if everyone[i].Dialect != robots.Yandex { // whose own parser is known to part the groups
					spared = append(spared, everyone[i])
				}
				continue
			}
			hit = append(hit, everyone[i])
			harmless = harmless && !everyone[i].SkipsStar && len(policies[i].Groups) == 1
		}
	}
	statement := p.file.Line(rule).Statement()
	message, names, severity := say.LintJoined.With(g.Start, rule, statement, NamesOf(hit)), NamesOf(hit), diag.Error
	switch {
	case len(hit) > 0 && harmless:
		message, severity = say.LintJoinedStar.With(g.Start, names), diag.Note
	case len(hit) > 0:
	case len(spared) > 0 && !forStar: // under the * rules, empty-group tells what being spared costs
		names = NamesOf(spared)
		message = say.LintJoinedSpared.With(g.Start, rule, statement, names)
	default:
		return
	}
	problem := p.report(next, 0, message).Showing(names[0], examplePath(p.file.Line(rule)))
	problem.Severity, problem.Fix = severity, p.endings().part(p.file, joins)
}

// NamesOf lists crawlers by name, the major ones first.
func NamesOf(crawlers []crawler.Crawler) fact.Names {
	var major, rest fact.Names
	for _, c := range crawlers {
		if c.Major() {
			major = append(major, c.Name())
		} else {
			rest = append(rest, c.Name())
		}
	}
	return append(major, rest...)
}

// firstBlock gives a group's first Disallow line that has a pattern, or 0.
func firstBlock(f *robots.File, g robots.Group) int {
	for n := g.Body; n < g.End; n++ {
		if l := f.Line(n); l.Kind == robots.Disallow && l.Value() != "" {
			return n
		}
	}
	return 0
}
