package amend

// This file decides where in a file the needed rules go.

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/lint"
)

// A draft is one round of edits to one version of the file.
type draft struct {
	roleList
	file     *robots.File
	policies []robots.Policy
	survey   *diff.Survey
	reserved []bool // by line: an outsider may obey it, so it stays as it is

	inserts []insertion
	off     map[int]bool
	groups  []newGroup
}

// An insertion is a rule for a group that is there.
type insertion struct {
	Rule
	section section
	above   int
}

// A newGroup is one to be written above a line, or at the end for 0.
type newGroup struct {
	names, body []string
	above       int
}

func newDraft(ctx context.Context, f *robots.File, c roleList) *draft {
	return &draft{
		roleList: c, file: f, policies: crawler.Policies(f, c.crawlers), survey: diff.NewSurvey(ctx, f),
		reserved: c.reservedLines(f), off: map[int]bool{},
	}
}

// reservedLines marks the groups of the outsiders, as they read the file and as the standard
// does: what is known of some dialects is second-hand, and a ban must not rest on it.
func (c roleList) reservedLines(f *robots.File) []bool {
	var outsiders []crawler.Crawler
	for i, role := range c.roles {
		if role == Outsider {
			outsiders = append(outsiders, c.crawlers[i], c.crawlers[i].In(robots.RFC9309))
		}
	}
	reserved, marked := make([]bool, len(f.Lines)+2), map[robots.Group]bool{}
	for _, policy := range crawler.Policies(f, outsiders) {
		for _, g := range policy.Groups {
			for n := g.Start; n < g.End && !marked[g]; n++ {
				reserved[n] = true
			}
			marked[g] = true
		}
	}
	template := lint.ReadTemplate(f)
	for n := range reserved {
		reserved[n] = reserved[n] || template.Owns(n)
	}
	return reserved
}

// leaveSharedGroups takes the crawlers that are to be banned out of the groups that welcome
// them along with others. A ban could outrank such a group, but the file would say two things.
func (c roleList) leaveSharedGroups(f *robots.File) *robots.File {
	if !c.isBan() {
		return f
	}
	banned := map[string]bool{}
	for i, role := range c.roles {
		banned[strings.ToLower(c.crawlers[i].Token)] = role == Target
	}
	var edits []robots.Edit
	for _, g := range f.Groups(robots.Bing) { // its lists of names are the shortest, so no dialect's is left empty
		var leaving []robots.Edit
		staying := false
		for n := g.Start; n < g.Body; n++ {
			l := f.Line(n)
			switch name := robots.RFC9309.Name(l.Value()); {
			case l.Kind != robots.UserAgent || !l.Exact:
			case banned[strings.ToLower(name)] || name == "*" && banned[""]:
				leaving = append(leaving, switchOff(f, n))
			default:
				staying = true
			}
		}
		if staying && len(leaving) > 0 && welcomes(f, g) {
			edits = append(edits, leaving...)
		}
	}
	return f.Apply(edits...)
}

func welcomes(f *robots.File, g robots.Group) bool {
	return slices.ContainsFunc(f.Lines[g.Body-1:g.End-1], func(l robots.Line) bool {
		return l.Kind == robots.Allow || l.Kind == robots.Disallow && l.Value() == ""
	})
}

// switchOff turns a line into a comment, from which it can be brought back.
func switchOff(f *robots.File, n int) robots.Edit {
	return robots.Rewrite(n, "# "+strings.TrimPrefix(f.Line(n).Text(), robots.BOM))
}

// A reading is equal for crawlers that have the same rules for the same reason, and so the same need.
type reading struct {
	policy string
	basis  robots.Basis
}

// A need is the rules to add, and the lines to switch off.
type need struct {
	add []addition
	off []int
}

// edits gives what the targets still need, or nothing if the goal is met or cannot be.
func (d *draft) edits() []robots.Edit {
	type class struct{ policy, name string }
	outsiders := map[string]bool{} // the names whose groups some outsider obeys, or would
	for i, policy := range d.policies {
		if d.roles[i] == Outsider {
			outsiders[groupName(policy)] = true
		}
	}
	seen, created := map[class]bool{}, map[string]bool{}
	needs := map[reading]need{} // many crawlers that each get a group of their own read the same rules until then
	for i, policy := range d.policies {
		c, name := d.crawlers[i], groupName(policy)
		// A crawler that falls back on a group made in this round may need none of its own.
		if d.roles[i] != Target || slices.ContainsFunc(c.Tokens, func(token string) bool { return created[token] }) {
			continue
		}
		ownGroup := name == "" || outsiders[name] && !strings.EqualFold(name, c.Name())
		if ownGroup {
			name = strings.ToLower(c.Token)
		}
		key := class{diff.PolicyKey(policy), name}
		if seen[key] {
			continue
		}
		seen[key] = true
		read := reading{key.policy, policy.Basis}
		if _, known := needs[read]; !known {
			add, off := d.needs(policy)
			needs[read] = need{add, off}
		}
		created[c.Token] = d.serve(c, policy, needs[read], ownGroup) && ownGroup
	}
	return slices.Concat(d.inPlace(), d.groupEdits())
}

// groupName gives, in lower case, the name of the groups that a policy has or would have if they were written. It is "" if that is the crawler's own.
func groupName(policy robots.Policy) string {
	if policy.Basis == robots.NoGroup {
		return "*"
	}
	return strings.ToLower(policy.Token)
}

// serve drafts what one crawler needs, and reports whether it needs anything.
func (d *draft) serve(c crawler.Crawler, policy robots.Policy, lacking need, ownGroup bool) bool {
	add, off := lacking.add, lacking.off
	if len(add) == 0 && len(off) == 0 {
		return false
	}
	if ownGroup {
		d.addGroup(c.Token, d.firstRules(policy, add), 0)
		return true
	}
	for _, n := range off {
		d.off[n] = true
	}
	var unplaced []string
	above := 0
	for _, a := range add {
		if d.insert(policy, a) {
			continue
		}
		unplaced = append(unplaced, a.Line())
		if a.above != 0 && policy.Dialect == robots.FirstMatch {
			above = policy.Groups[0].Start
		}
	}
	if unplaced != nil {
		d.addGroup(cmp.Or(policy.Token, "*"), unplaced, above)
	}
	return true
}

// firstRules gives the body of a crawler's first group of its own. That replaces the groups which
// it obeyed until now, so their rules are copied in; the next round adds to them.
func (d *draft) firstRules(policy robots.Policy, add []addition) (body []string) {
	if d.isBan() {
		return []string{"Disallow: /"}
	}
	for _, r := range policy.Rules() {
		value := d.file.Line(int(r.Line)).Value()
		if lint.DeadPattern(value, "").Code != "" {
			value = r.Pattern // its spaces are escaped if this crawler reads them so
		}
		_, real := diff.Example(r.Pattern)
		switch {
		case r.Form == robots.Empty && r.Pattern != "":
			body = append(body, "Allow: /") // as Yandex reads an empty Disallow
		case r.Form == robots.Written && real:
			body = append(body, robots.RuleLine(r.Allow, value))
		}
	}
	if body == nil {
		for _, a := range add {
			body = append(body, a.Line())
		}
	}
	if n := policy.CrawlDelay(); n != 0 {
		body = append(body, d.file.Line(n).Statement())
	}
	return body
}

// insert puts a rule into one of a policy's groups, and reports false if none can take it.
func (d *draft) insert(policy robots.Policy, a addition) bool {
	var places []insertion
	if a.above != 0 {
		places = append(places, insertion{a.Rule, sectionAt(d.file, a.above), d.file.CommentsAbove(a.above)})
	}
	if a.above == 0 || policy.Dialect != robots.FirstMatch {
		for _, g := range slices.Backward(policy.Groups) {
			s := sectionAt(d.file, g.Body)
			places = append(places, insertion{a.Rule, s, s.afterRules(d.file)})
		}
	}
	for _, place := range places {
		if place.above <= policy.File.LastRead(policy.Dialect)+1 && !d.reserved[place.section.start-1] && place.section.takesRules(d.file) {
			d.inserts = append(d.inserts, place)
			return true
		}
	}
	return false
}

func (d *draft) addGroup(name string, body []string, above int) {
	for i, g := range d.groups {
		if g.above == above && slices.Equal(g.body, body) {
			if !slices.Contains(g.names, name) {
				d.groups[i].names = append(d.groups[i].names, name)
			}
			return
		}
	}
	d.groups = append(d.groups, newGroup{[]string{name}, body, above})
}

func (d *draft) groupEdits() (edits []robots.Edit) {
	for _, g := range d.groups {
		edits = append(edits, groupEdit(d.file, g))
	}
	return edits
}

// inPlace gives the edits to the groups that are there.
func (d *draft) inPlace() (edits []robots.Edit) {
	// Crawlers that share a group ask for the same rule, and the highest place serves them all.
	slices.SortStableFunc(d.inserts, func(a, b insertion) int { return a.above - b.above })
	written, served, replaced := map[insertion]bool{}, map[section]bool{}, map[int]bool{}
	for _, in := range d.inserts {
		key := insertion{Rule: in.Rule, section: in.section}
		if written[key] {
			continue
		}
		written[key], served[in.section] = true, true
		if n := in.above - 1; !in.Allow && !d.off[n] && !replaced[n] && saysNothing(d.file, n) {
			replaced[n] = true
			edits = append(edits, robots.Rewrite(n, in.Line()))
		} else {
			edits = append(edits, robots.Insert(in.above, in.Line()))
		}
	}
	for _, n := range slices.Sorted(maps.Keys(d.off)) {
		edit := switchOff(d.file, n)
		// With no rule left, the group would run into the next.
		if s := sectionAt(d.file, n); !served[s] {
			served[s] = true
			if !s.hasRule(d.file, d.off) {
				edit.Add = append(edit.Add, Rule{d.Allow, d.Patterns[0]}.Line())
			}
		}
		edits = append(edits, edit)
	}
	return edits
}
