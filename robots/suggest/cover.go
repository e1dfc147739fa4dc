package suggest

// This file is a greedy set cover: it takes, again and again, the rule that matches the most remaining URLs for what it costs.

import (
	"cmp"
	"container/heap"
	"context"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diff"
)

// maxMatches bounds the work of one cover, at a few seconds. What is left then gets an exact rule each.
const maxMatches = 200_000_000

// coverOptions say which rules a cover may take.
type coverOptions struct {
	// mayOverreach lets a rule match a few of the paths to avoid, at the cost of an opposite rule for each.
	mayOverreach bool
	skipsExact   bool     // leave a path that no wider rule can take
	mustNotCover []string // patterns
}

// A coverer chooses rules for some paths.
type coverer struct {
	coverOptions
	wanted, avoided *pathList
	isCovered       []bool
	matches         int // tried so far
}

// cover gives patterns that match every wanted path. It stops soon after MaxRules.
func cover(ctx context.Context, wanted, avoided []string, options coverOptions) (patterns []string) {
	c := &coverer{coverOptions: options, wanted: &pathList{paths: wanted}, avoided: &pathList{paths: avoided}, isCovered: make([]bool, len(wanted))}
	// A rule's worth only falls as others are taken, so it is worked out anew only when the rule comes to the top.
	for queue := c.firstOffers(); len(queue) > 0 && len(patterns) <= MaxRules && c.matches < maxMatches && ctx.Err() == nil; {
		top := queue[0]
		matched := c.matching(top.candidate, c.wanted, c.isCovered)
		if top.cost == 0 {
			top.cost = c.costOf(top.candidate, len(matched))
		}
		top.worth = float64(len(matched)) / float64(top.cost)
		heap.Pop(&queue)
		switch {
		case top.worth < 1 || len(matched) < 2: // exact rules would do as well
		case len(queue) > 0 && queue[0].isBetterThan(top):
			heap.Push(&queue, top)
		default:
			patterns = append(patterns, top.patterns()...)
			for _, i := range matched {
				c.isCovered[i] = true
			}
		}
	}
	if c.skipsExact {
		return patterns
	}
	return c.withExactRules(patterns)
}

// exactRules is cover with a rule for each path.
func exactRules(wanted, avoided []string) []string {
	return (&coverer{wanted: &pathList{paths: wanted}, avoided: &pathList{paths: avoided}, isCovered: make([]bool, len(wanted))}).withExactRules(nil)
}

func (c *coverer) withExactRules(patterns []string) []string {
	for i, path := range c.wanted.paths {
		if !c.isCovered[i] && len(patterns) <= MaxRules && c.canBeExact(path) {
			patterns = append(patterns, exactly(path).pattern)
		}
	}
	return patterns
}

// canBeExact is false for a path whose star, as a wildcard, would match paths to avoid.
func (c *coverer) canBeExact(path string) bool {
	return !strings.Contains(path, "*") || c.matching(exactly(path), c.avoided, nil) == nil
}

func (c *coverer) firstOffers() offers {
	counts := map[candidate]int{}
	for _, path := range c.wanted.paths {
		for rule := range candidatesFor(path) {
			counts[rule]++
		}
	}
	var queue offers
	for rule, count := range counts {
		if count > 1 {
			queue = append(queue, offer{candidate: rule, worth: float64(count)})
		}
	}
	heap.Init(&queue)
	return queue
}

// matching gives the places of the paths that a rule matches, other than those to skip.
func (c *coverer) matching(rule candidate, list *pathList, skip []bool) (places []int) {
	for _, pattern := range rule.patterns() {
		for _, i := range list.mayMatch(pattern) {
			c.matches++
			if (skip == nil || !skip[i]) && robots.Match(pattern, list.paths[i]) {
				places = append(places, i)
			}
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// costOf counts a rule, with its twin, as one, and adds those that must undo its overreach. A rule that must not be used costs more than it gains.
func (c *coverer) costOf(rule candidate, gain int) int {
	// Overreach at more than a few places is a sign that the rule has the wrong shape.
	const mostPlaces = 3
	tooMuch := gain + 1
	if slices.ContainsFunc(c.mustNotCover, func(pattern string) bool { return diff.Covers(rule.pattern, pattern) }) {
		return tooMuch
	}
	wrong := c.matching(rule, c.avoided, nil)
	switch {
	case len(wrong) == 0:
		return 1
	case !c.mayOverreach || strings.Contains(rule.pattern, "*"):
		return tooMuch
	case c.isOneFolder(c.avoided.paths[wrong[0]], c.avoided.paths[wrong[len(wrong)-1]]):
		return 2
	case len(wrong) <= mostPlaces:
		return 1 + len(wrong)
	}
	return tooMuch
}

// isOneFolder reports whether two paths share a folder that holds no wanted path.
func (c *coverer) isOneFolder(first, last string) bool {
	page, _, _ := strings.Cut(first, "?")
	for _, folder := range slices.Backward(foldersOf(page, folderDepth)) {
		if strings.HasPrefix(last, folder) {
			at, _ := slices.BinarySearch(c.wanted.paths, folder)
			return at == len(c.wanted.paths) || !strings.HasPrefix(c.wanted.paths[at], folder)
		}
	}
	return false
}

// An offer is a rule with the paths that it gains for its cost, as last worked out.
type offer struct {
	candidate
	worth float64
	cost  int // 0 until it is known
}

// isBetterThan prefers, of two rules that are worth the same, the plainer and then the narrower.
func (o offer) isBetterThan(other offer) bool {
	return cmp.Or(
		cmp.Compare(other.worth, o.worth),
		strings.Count(o.pattern, "*")-strings.Count(other.pattern, "*"),
		strings.Count(other.pattern, "/")-strings.Count(o.pattern, "/"),
		len(o.pattern)-len(other.pattern),
		strings.Compare(o.pattern, other.pattern)) < 0
}

// offers is a heap with the best on top.
type offers []offer

func (q offers) Len() int           { return len(q) }
func (q offers) Less(i, j int) bool { return q[i].isBetterThan(q[j]) }
func (q offers) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }

// Push and Pop take any, because container/heap requires it.
func (q *offers) Push(o any) { *q = append(*q, o.(offer)) }

func (q *offers) Pop() any {
	*q = (*q)[:len(*q)-1]
	return nil
}
