package lint

// This file has the checks on how lines fall into groups.

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
)

func findOrphans(p *pass) {
	first, count := 0, 0
	for n, l := range p.file.All() {
		if l.Kind == robots.UserAgent {
			break
		}
		if l.Kind.IsRule() && l.Value() != "" {
			if count++; first == 0 {
				first = n
			}
		}
	}
	// A damaged User-agent line above them is the cause, and has its own message.
	explained := slices.ContainsFunc(p.broken, func(r BrokenLine) bool {
		return r.Line < first && strings.HasPrefix(r.Lines[0], robots.UserAgent.Key())
	})
	if count > 0 && !explained {
		path, _ := diff.Example(p.file.Line(first).Pattern(robots.Google))
		p.report(first, 0, fact.New("lint.orphans", count)).showing("", path).Fix = Adopt(first)
	}
}

// Adopt gives the fix that puts the rules from line n on, which no group holds, into a * group.
func Adopt(n int) *Fix {
	return &Fix{Title: fact.New("fix.add", "User-agent: *"), Edits: []robots.Edit{robots.Insert(n, "User-agent: *")}}
}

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

// Part gives the fix that ends the groups where they were meant to end.
func Part(joins ...Join) *Fix {
	fix := &Fix{Title: fact.New("fix.part")}
	for _, j := range joins {
		fix.Edits = append(fix.Edits, robots.Insert(j.After+1, "Disallow:"))
	}
	return fix
}

func findJoinedGroups(p *pass) {
	var everyone []crawler.Crawler
	var byName map[string][]int // the crawlers that take the groups of that name
	var policies []robots.Policy
	for _, g := range p.file.Groups(robots.Google) {
		joins := Joins(p.file, g)
		rule := firstBlock(p.file, g)
		if len(joins) == 0 || rule == 0 {
			continue
		}
		if everyone == nil {
			everyone, byName = crawler.Everyone(p.file), map[string][]int{}
			policies = crawler.Policies(p.file, everyone)
			for i, policy := range policies {
				name := strings.ToLower(policy.Token)
				byName[name] = append(byName[name], i)
			}
		}
		last := joins[len(joins)-1]
		var hit []crawler.Crawler
		var spared fact.Names
		seen := map[string]bool{"": true}
		for n := g.Start; n < last.Next; n++ {
			l := p.file.Line(n)
			name := strings.ToLower(robots.RFC9309.Name(l.Value()))
			if l.Kind != robots.UserAgent || seen[name] {
				continue
			}
			seen[name] = true
			for _, i := range byName[name] {
				if policies[i].Covers(rule) {
					hit = append(hit, everyone[i])
				} else {
					spared = append(spared, everyone[i].Name())
				}
			}
		}
		path, _ := diff.Example(p.file.Line(rule).Pattern(robots.Google))
		switch names := NamesOf(hit); {
		case len(hit) > 0:
			p.report(last.Next, 0, fact.New("lint.joined", g.Start, rule, p.file.Line(rule).Statement(), names)).
				showing(names[0], path).Fix = Part(joins...)
		case len(spared) > 0:
			p.report(last.Next, 0, fact.New("lint.joined-spared", g.Start, rule, p.file.Line(rule).Statement(), spared)).
				showing(spared[0], path).Fix = Part(joins...)
		}
	}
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

// A Loss is a * rule that a crawler with a group of its own no longer obeys.
type Loss struct {
	Line int
	Path string // blocked under *, open to the crawler
}

// Losses lists the * rules that block something which a named policy leaves open
// without having a rule of its own about it.
func Losses(named robots.Policy) (losses []Loss) {
	star := named.File.Policy(robots.Agent{Dialect: named.Dialect})
	if named.Basis != robots.Named || star.Basis != robots.Star {
		return nil
	}
	own, general := named.Index(), star.Index()
	for i := range general.Rules {
		r := &general.Rules[i]
		if r.Allow || named.Covers(int(r.Line)) || isAssetRule(r.Pattern) { // a search crawler is better off without those
			continue
		}
		path, real := diff.Example(r.Pattern)
		if !real || general.Check(path).Allowed {
			continue
		}
		if winner := own.Winner(named.Dialect.Spell(path), nil); winner == nil || winner.Allow && isCatchAll(winner.Pattern) {
			losses = append(losses, Loss{int(r.Line), path})
		}
	}
	return losses
}

func isCatchAll(pattern string) bool {
	return strings.Trim(strings.TrimPrefix(pattern, "/"), "*") == ""
}

// Inherit gives the fix that copies the * rules which a named policy lacks into its first group.
func Inherit(named robots.Policy) *Fix {
	f := named.File
	has := map[string]bool{}
	for _, r := range named.Rules() {
		has[f.Line(int(r.Line)).Value()] = true
	}
	var lines []string
	for _, r := range f.Policy(robots.Agent{Dialect: named.Dialect}).Rules() {
		if l := f.Line(int(r.Line)); r.Form == robots.Written && !has[l.Value()] && (r.Allow || !isAssetRule(r.Pattern)) {
			lines = append(lines, robots.RuleLine(r.Allow, l.Value()))
		}
	}
	return &Fix{Title: fact.New("fix.inherit", named.Token), Edits: []robots.Edit{robots.Insert(named.Groups[0].Body, lines...)}}
}

func findDroppedRules(p *pass) {
	if BlocksEverything(p.file.Policy(robots.Agent{})) != 0 {
		return // naming a crawler is then the way to let it in
	}
	majors := crawler.Majors()
	seen := map[robots.Group]bool{}
	for i, policy := range crawler.Policies(p.file, majors) {
		losses := Losses(policy)
		if len(losses) == 0 || seen[policy.Groups[0]] {
			continue
		}
		seen[policy.Groups[0]] = true
		lines := make(fact.Lines, len(losses))
		for i, loss := range losses {
			lines[i] = loss.Line
		}
		p.reportValue(policy.Line, fact.New("lint.dropped", majors[i].Token, losses[0].Path, lines)).
			showing(majors[i].Token, losses[0].Path).Fix = Inherit(policy)
	}
}
