package amend

// This file knows where lines can be added without changing how any crawler divides the file into groups.

import (
	"context"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/lint"
)

// A Rule is an Allow or a Disallow, as it is to be written.
type Rule struct {
	Allow   bool
	Pattern string
}

// Line writes the rule.
func (r Rule) Line() string { return robots.RuleLine(r.Allow, r.Pattern) }

// A section is the lines between one User-agent line and the next: from start up to end.
type section struct{ start, end int }

// sectionAt gives the section that holds line n, or that ends just above it.
func sectionAt(f *robots.File, n int) section {
	s := section{n, n}
	for s.start > 1 && f.Line(s.start-1).Kind != robots.UserAgent {
		s.start--
	}
	for s.end < f.End() && f.Line(s.end).Kind != robots.UserAgent {
		s.end++
	}
	return s
}

func (s section) hasRule(f *robots.File, without map[int]bool) bool {
	for n := s.start; n < s.end; n++ {
		if f.Line(n).IsRuleForAll() && !without[n] {
			return true
		}
	}
	return false
}

// takesRules reports whether a rule can be added without parting the names above from those below.
func (s section) takesRules(f *robots.File) bool { return s.end >= f.End() || s.hasRule(f, nil) }

// afterRules gives the line below the section's last rule or Crawl-delay.
func (s section) afterRules(f *robots.File) int {
	for n := s.end - 1; n >= s.start; n-- {
		if l := f.Line(n); l.Kind.IsRule() || l.HasKey("crawl-delay") {
			return n + 1
		}
	}
	return s.start
}

// saysNothing reports whether line n is an empty Disallow that a real one can replace. For Yandex
// it is "Allow: /", so it must stay where it is all that lifts a ban.
func saysNothing(f *robots.File, n int) bool {
	if l := f.Line(n); l.Kind != robots.Disallow || l.Value() != "" || l.Comment() != "" {
		return false
	}
	yandex := slices.DeleteFunc(crawler.All(), func(c crawler.Crawler) bool { return c.Dialect != robots.Yandex })
	return !slices.ContainsFunc(crawler.Policies(f, yandex), func(p robots.Policy) bool {
		return p.Covers(n) && lint.HasYandexBan(p)
	})
}

// groupEdit adds a group where it joins no other: at the end, unless that is past what Google reads or
// the file ends with names that have no rule. Those would take the new group's rules, so it goes above them.
func groupEdit(f *robots.File, g newGroup) robots.Edit {
	var lines []string
	for _, name := range g.names {
		lines = append(lines, "User-agent: "+name)
	}
	lines = append(lines, g.body...)
	from := f.End()
	switch {
	case g.above != 0:
		from = g.above
	case !fitsAtEnd(f, lines):
		from = 1
	}
	for from > 1 && !f.Line(from-1).IsRuleForAll() {
		from--
	}
	return insertAboveNames(f, from, lines)
}

func fitsAtEnd(f *robots.File, lines []string) bool {
	const ends = len("\r\n\r\n")
	return f.Size()+len(strings.Join(lines, "\r\n"))+ends <= robots.ReadLimit
}

// insertAboveNames puts a block above the first User-agent line from a line on, or at the end if there is none.
func insertAboveNames(f *robots.File, from int, lines []string) robots.Edit {
	for n := from; n < f.End(); n++ {
		if f.Line(n).Kind == robots.UserAgent {
			return robots.Insert(f.CommentsAbove(n), append(lines, "")...)
		}
	}
	if end := f.End(); end > 1 && strings.TrimSpace(f.Line(end-1).Text()) != "" {
		lines = slices.Insert(lines, 0, "")
	}
	return robots.Insert(f.End(), lines...)
}

// AddRules gives the edits that add rules to a policy's groups, for all who share them. With no
// group to take them, they get one of their own for a name. Each goes where it holds for a path
// under first match as well as longest: above the first shorter opposite rule that it must beat, or else last.
func AddRules(p robots.Policy, name, path string, rules ...Rule) (edits []robots.Edit) {
	group := newGroup{names: []string{name}}
	for _, r := range rules {
		switch at := placeFor(p, r, path); {
		case at == 0:
			group.body = append(group.body, r.Line())
		case !r.Allow && len(edits) == 0 && saysNothing(p.File, at-1):
			edits = append(edits, robots.Rewrite(at-1, r.Line()))
		default:
			edits = append(edits, robots.Insert(at, r.Line()))
		}
	}
	if group.body != nil {
		edits = append(edits, groupEdit(p.File, group))
	}
	return edits
}

// placeFor gives the line above which a rule belongs, or 0 if none of the policy's groups can take it.
func placeFor(p robots.Policy, r Rule, path string) int {
	if len(p.Groups) == 0 {
		return 0
	}
	f := p.File
	p.Dialect = robots.RFC9309
	pattern := robots.NewRule(p.Dialect, r.Allow, r.Pattern).Pattern
	at := sectionAt(f, p.Groups[len(p.Groups)-1].Body).afterRules(f)
	if !fitsAtEnd(f, []string{r.Line()}) { // Google might not read that far
		at = p.Groups[0].Body
	}
	for _, old := range p.Matches(path) {
		if old.Allow != r.Allow && len(old.Pattern) <= len(pattern) {
			at = min(at, f.CommentsAbove(int(old.Line)))
		}
	}
	if !sectionAt(f, at).takesRules(f) {
		return 0
	}
	return at
}

// AddSitemap adds a Sitemap line, and proves that no verdict has changed.
func AddSitemap(ctx context.Context, f *robots.File, address string) (*robots.File, error) {
	if slices.Contains(f.Sitemaps(), address) {
		return f, nil
	}
	lines := []string{"Sitemap: " + address}
	var edit robots.Edit
	switch end := f.End(); {
	case !fitsAtEnd(f, lines):
		edit = insertAboveNames(f, 1, lines)
	case end > 1 && f.Line(end-1).Kind == robots.Sitemap:
		edit = robots.Insert(end, lines...)
	default:
		edit = insertAboveNames(f, end, lines)
	}
	after := f.Apply(edit)
	nothing := Goal{Role: func(crawler.Crawler, robots.Policy) Role { return Outsider }}
	return after, assignRoles(f, nothing).prove(ctx, f, after, nothing.wrongVerdicts)
}
