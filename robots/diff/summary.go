package diff

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
)

// A Summary is all that an edit changes for crawlers, arranged for reading.
type Summary struct {
	Effects    []Effect
	Undecided  bool // there may be further effects
	Directives []DirectiveChange
}

// Summarise compares two files for every crawler.
func Summarise(ctx context.Context, before, after *robots.File) Summary {
	result := Compare(ctx, before, after)
	return Summary{result.Effects(), result.Undecided, Directives(before, after)}
}

// Count gives the number of changes.
func (s Summary) Count() int {
	count := len(s.Directives)
	for _, effect := range s.Effects {
		count += len(effect.Changes)
	}
	return count
}

// An Effect is the changes in one direction that the same crawlers share.
type Effect struct {
	Crawlers []crawler.Crawler // the major ones first
	Allowed  bool              // the new verdict
	Changes  []Change          // the widest first
}

// Effects regroups the result for reading, the widest harm first.
func (r Result) Effects() (effects []Effect) {
	type flip struct {
		path    string
		allowed bool
	}
	classes := map[flip][]int{}
	var changes []Change
	for i, class := range r.Classes {
		for _, c := range class.Changes {
			key := flip{c.Path, c.After.Allowed}
			if classes[key] == nil {
				changes = append(changes, c)
			}
			classes[key] = append(classes[key], i)
		}
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return len(a.Path) - len(b.Path) })

	places := map[string]int{}
	for _, c := range changes {
		members := classes[flip{c.Path, c.After.Allowed}]
		key := fmt.Sprint(c.After.Allowed, members)
		if _, ok := places[key]; !ok {
			places[key] = len(effects)
			e := Effect{Allowed: c.After.Allowed}
			for _, i := range members {
				e.Crawlers = append(e.Crawlers, r.Classes[i].Crawlers...)
			}
			slices.SortStableFunc(e.Crawlers, func(a, b crawler.Crawler) int { return trueFirst(a.Major(), b.Major()) })
			effects = append(effects, e)
		}
		e := &effects[places[key]]
		e.Changes = append(e.Changes, c)
	}
	slices.SortStableFunc(effects, func(a, b Effect) int {
		return cmp.Or(
			trueFirst(!a.Allowed, !b.Allowed),
			trueFirst(a.Crawlers[0].Major(), b.Crawlers[0].Major()),
			trueFirst(a.Changes[0].Path == "/", b.Changes[0].Path == "/"),
			len(b.Crawlers)-len(a.Crawlers),
			strings.Count(a.Changes[0].Path, "/")-strings.Count(b.Changes[0].Path, "/"))
	})
	return effects
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
