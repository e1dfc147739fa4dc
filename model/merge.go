package model

// This file adds rules to a file without disturbing its groups.

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
)

type rule struct {
	allow   bool
	pattern string
}

func (r rule) line() string { return robots.RuleLine(r.allow, r.pattern) }

// place adds a rule to a policy's groups where it holds under first match as well
// as longest: above the first shorter opposite rule that it must beat, else last.
func place(p robots.Policy, r rule, example string) *robots.File {
	p.Dialect = robots.RFC9309
	added := robots.ParseLine(r.line())
	pattern := added.Pattern(p.Dialect)
	if example == "" {
		example, _ = diff.Example(pattern)
	}
	last := p.Groups[len(p.Groups)-1]
	at := last.Body
	for n := last.Body; n < last.End; n++ {
		if l := p.File.Line(n); l.Kind.IsRule() || l.HasKey("crawl-delay") {
			at = n + 1
		}
	}
	for _, old := range p.Matches(example) {
		if old.Allow == r.allow && old.Pattern == pattern {
			return p.File
		}
		if old.Allow != r.allow && len(old.Pattern) <= len(pattern) {
			at = min(at, int(old.Line))
		}
	}
	// An empty Disallow says "nothing", which is no longer so, and opens the site to Yandex.
	if l := p.File.Line(at - 1); l.Kind == robots.Disallow && l.Value() == "" && l.Comment() == "" && !r.allow {
		return p.File.Apply(robots.Rewrite(at-1, r.line()))
	}
	return p.File.Apply(robots.Insert(at, r.line()))
}

// appendGroup adds a group at the end, first closing one that has no rule and would swallow it.
func appendGroup(f *robots.File, names, body []string) *robots.File {
	var edits []robots.Edit
	if groups := f.Groups(robots.RFC9309); len(groups) > 0 && !groups[len(groups)-1].HasRule {
		edits = append(edits, robots.Insert(groups[len(groups)-1].Body, "Disallow:"))
	}
	var lines []string
	for _, name := range names {
		lines = append(lines, "User-agent: "+name)
	}
	return appendBlock(f.Apply(edits...), append(lines, body...))
}

// appendBlock adds lines at the end or, if Google would not read that far, above the first group.
func appendBlock(f *robots.File, lines []string) *robots.File {
	if groups := f.Groups(robots.RFC9309); len(groups) > 0 && f.Size()+len(strings.Join(lines, "\r\n"))+4 > robots.ReadLimit &&
		robots.ParseLine(lines[len(lines)-1]).Kind != robots.UserAgent {
		return f.Apply(robots.Insert(groups[0].Start, append(lines, "")...))
	}
	if end := f.End(); end > 1 && strings.TrimSpace(f.Line(end-1).Text()) != "" {
		lines = slices.Insert(lines, 0, "")
	}
	return f.Apply(robots.Insert(f.End(), lines...))
}

// named gives the groups that name a token, or "*", in a file.
func named(f *robots.File, token string) robots.Policy {
	return f.Policy(robots.Agent{Tokens: []string{token}, SkipsStar: true})
}

// addFor adds rules for one crawler and no other. If that takes a new group, the
// rules that the crawler obeyed until now are copied in, since it would lose them.
func addFor(f *robots.File, c crawler.Crawler, rules ...rule) *robots.File {
	own := func() robots.Policy {
		p := named(f, c.Token)
		p.Groups = slices.DeleteFunc(slices.Clone(p.Groups), func(g robots.Group) bool { return g.Body-g.Start > 1 })
		return p
	}
	if len(own().Groups) == 0 {
		var inherited []string
		if p := f.Policy(c.Agent); p.Token != c.Token {
			for _, r := range p.Rules() {
				if r.Form == robots.Written && r.Line != 0 {
					inherited = append(inherited, robots.RuleLine(r.Allow, f.Line(int(r.Line)).Value()))
				}
			}
			if n := p.CrawlDelay(); n != 0 {
				inherited = append(inherited, f.Line(n).Statement())
			}
		}
		f = appendGroup(f, []string{c.Token}, inherited)
	}
	for _, r := range rules {
		f = place(own(), r, "")
	}
	return f
}

// addForAll adds rules to the * group, and to the groups of search crawlers that have their own and so do not read it.
func addForAll(f *robots.File, rules ...rule) *robots.File {
	if named(f, "*").Basis != robots.Named {
		f = appendGroup(f, []string{"*"}, nil)
	}
	tokens := []string{"*"}
	known := crawler.All()
	for i, p := range crawler.Policies(f, known) {
		if p.Basis == robots.Named && known[i].Purpose == crawler.Search && p.Check("/").Allowed && !slices.Contains(tokens, p.Token) {
			tokens = append(tokens, p.Token)
		}
	}
	for _, token := range tokens {
		for _, r := range rules {
			if p := named(f, token); len(p.Groups) > 0 {
				f = place(p, r, "")
			}
		}
	}
	return f
}

// unname takes names out of their groups, and drops a group that is left with none.
func unname(f *robots.File, names []string) *robots.File {
	var edits []robots.Edit
	for _, g := range f.Groups(robots.RFC9309) {
		var ours, rest []robots.Edit
		others := false
		for n := g.Start; n < g.End; n++ {
			l := f.Line(n)
			switch isOurs := func(name string) bool { return strings.EqualFold(name, robots.RFC9309.Name(l.Value())) }; {
			case l.Kind == robots.UserAgent && slices.ContainsFunc(names, isOurs):
				ours = append(ours, robots.Rewrite(n))
			case l.Kind == robots.UserAgent:
				others = true
			case l.Kind.IsRule() || l.HasKey("crawl-delay"):
				rest = append(rest, robots.Rewrite(n))
			}
		}
		if edits = append(edits, ours...); !others {
			edits = append(edits, rest...)
		}
	}
	return f.Apply(edits...)
}
