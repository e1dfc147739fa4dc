package diff

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
)

// A DirectiveChange is a change to a line that decides no verdict, such as Sitemap or Crawl-delay.
type DirectiveChange struct {
	Directive string // the key, in its usual spelling
	// Agents are the names of the groups that it stands in. There are none if it is for the whole file.
	Agents        []string
	Before, After Value
}

// A Value is a directive's value and its line. The line is 0 where a file does not have the directive.
type Value struct {
	Text string
	Line int
}

// groupDirectives speak only to the crawlers of the group that they stand in.
var groupDirectives = []string{"Crawl-delay", "Content-Signal", "Content-Usage", "Request-rate", "Visit-time", "Noindex"}

// A subject is a directive with the name of the crawler that it speaks to, both in lower case.
type subject struct{ key, agent string }

// directives holds the values that a file gives to each subject.
type directives struct {
	subjects []subject // in the file's order
	values   map[subject][]Value
	spelling map[string]string // of each key and name
}

// Directives finds the changes to other directives than rules and names, for the given crawlers or else for all.
// Moving a line, repeating it or changing its key's letter case is no change.
func Directives(before, after *robots.File, crawlers ...crawler.Crawler) (changes []DirectiveChange) {
	old, now := readDirectives(before), readDirectives(after)
	obeyed := map[string]bool{"": true}
	for _, p := range slices.Concat(crawler.Policies(before, crawlers), crawler.Policies(after, crawlers)) {
		obeyed[strings.ToLower(p.Token)] = true
	}
	places := map[[3]string]int{} // of each change, which several crawlers may share
	seen := map[subject]bool{}
	for _, s := range slices.Concat(now.subjects, old.subjects) {
		if seen[s] || len(crawlers) > 0 && !obeyed[s.agent] {
			continue
		}
		seen[s] = true
		for _, c := range compareValues(old.values[s], now.values[s], s.key == "crawl-delay") {
			c.Directive = cmp.Or(now.spelling[s.key], old.spelling[s.key])
			identity := [3]string{s.key, c.Before.Text, c.After.Text}
			if _, listed := places[identity]; !listed {
				places[identity] = len(changes)
				changes = append(changes, c)
			}
			if s.agent != "" {
				shared := &changes[places[identity]]
				shared.Agents = append(shared.Agents, cmp.Or(now.spelling[s.agent], old.spelling[s.agent]))
			}
		}
	}
	return changes
}

// isKey tells a directive from stray text that has a colon in it.
var isKey = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]*$`).MatchString

// maxNames bounds the names of one group that each of its directives is listed under, so that the work grows only with the file.
const maxNames = 200

func readDirectives(f *robots.File) directives {
	d := directives{values: map[subject][]Value{}, spelling: map[string]string{}}
	// In Bing's reading a directive ends a list of names, as the file's author will have meant it to.
	groups := f.Groups(robots.Bing)
	names := map[int][]string{} // by group
	for n, l := range f.All() {
		key := l.Key()
		switch {
		case l.Kind == robots.Sitemap:
			key = l.Kind.Key()
		case l.Kind != robots.Other || !l.Colon || !isKey(key):
			continue
		}
		agents := []string{""}
		known, group := slices.IndexFunc(groupDirectives, l.HasKey), robots.GroupAt(groups, n)
		if known >= 0 {
			key = groupDirectives[known]
		}
		if known >= 0 && group >= 0 {
			if names[group] == nil {
				names[group] = namesOf(f, groups[group])
			}
			agents = names[group]
		}
		for _, agent := range agents {
			d.add(key, agent, Value{l.Value(), n})
		}
	}
	return d
}

func namesOf(f *robots.File, g robots.Group) (names []string) {
	for n := g.Start; n < g.Body && len(names) < maxNames; n++ {
		if l := f.Line(n); l.Kind == robots.UserAgent {
			names = append(names, l.Value())
		}
	}
	return names
}

func (d *directives) add(key, agent string, value Value) {
	s := subject{strings.ToLower(key), strings.ToLower(agent)}
	if d.values[s] == nil {
		d.subjects = append(d.subjects, s)
		d.spelling[s.key], d.spelling[s.agent] = key, agent
	}
	d.values[s] = append(d.values[s], value)
}

// compareValues pairs each value that has gone with one that has come. If firstWins, a new first value is a change too.
func compareValues(before, after []Value, firstWins bool) (changes []DirectiveChange) {
	gone, come := notIn(before, after), notIn(after, before)
	if firstWins && len(gone)+len(come) == 0 && before[0].Text != after[0].Text {
		gone, come = before[:1], after[:1]
	}
	changes = make([]DirectiveChange, max(len(gone), len(come)))
	for i, value := range gone {
		changes[i].Before = value
	}
	for i, value := range come {
		changes[i].After = value
	}
	return changes
}

// notIn gives each distinct value that others lack.
func notIn(values, others []Value) (lacking []Value) {
	seen := map[string]bool{}
	for _, other := range others {
		seen[other.Text] = true
	}
	for _, value := range values {
		if !seen[value.Text] {
			lacking = append(lacking, value)
		}
		seen[value.Text] = true
	}
	return lacking
}
