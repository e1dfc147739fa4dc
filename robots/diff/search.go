package diff

import (
	"iter"
	"slices"
	"sort"
	"strings"

	"crawlpad/robots"
)

// A set is one policy's rules, with what a search needs built on first use.
type set struct {
	dialect robots.Dialect
	rules   []robots.Rule
	budget  *budget
	index   *robots.Index
	// pieces is how many a rule has between its stars, on average. Trying a rule takes a search for each.
	pieces int
	tables [2]*prefixTable // the Disallow rules, the Allow rules
}

// newSet gives an empty set once the budget is spent, after which nothing that is found counts as sure.
func newSet(p robots.Policy, b *budget) *set {
	rules, _ := b.compile(p)
	return &set{dialect: p.Dialect, rules: rules, budget: b}
}

func (s *set) indexed() *robots.Index {
	if s.index == nil {
		s.index = robots.NewIndex(s.dialect, s.rules)
		stars := 0
		for i := range s.rules {
			stars += strings.Count(s.rules[i].Pattern, "*")
		}
		s.pieces = 1 + stars/max(len(s.rules), 1)
	}
	return s.index
}

// A prefixTable holds rules of one verdict, by their literal prefix.
type prefixTable struct {
	all    []prefixedRule     // in file order
	sorted []prefixedRule     // made on first use
	wild   map[string][]int32 // those with a star
}

// startingWith gives a run of rules among which are all whose prefix begins with a text. A search that
// never asks, or asks about every path, does not pay for sorting them.
func (table *prefixTable) startingWith(prefix string) []prefixedRule {
	if prefix == "" || prefix == "/" {
		return table.all
	}
	if table.sorted == nil {
		table.sorted = slices.Clone(table.all)
		slices.SortFunc(table.sorted, func(a, b prefixedRule) int { return strings.Compare(a.prefix, b.prefix) })
	}
	from := sort.Search(len(table.sorted), func(k int) bool { return table.sorted[k].prefix >= prefix })
	run := table.sorted[from:]
	return run[:sort.Search(len(run), func(k int) bool { return !strings.HasPrefix(run[k].prefix, prefix) })]
}

// A prefixedRule is a rule's place in a set, with its pattern up to the first star.
type prefixedRule struct {
	prefix string
	rule   int32
}

func (s *set) prefixTable(allow bool) *prefixTable {
	slot := &s.tables[0]
	if allow {
		slot = &s.tables[1]
	}
	if *slot == nil {
		table := &prefixTable{wild: map[string][]int32{}}
		for i := range s.rules {
			if r := &s.rules[i]; r.Allow == allow {
				table.all = append(table.all, prefixedRule{r.Prefix(), int32(i)})
				if strings.HasPrefix(r.Pattern[len(r.Prefix()):], "*") {
					table.wild[r.Prefix()] = append(table.wild[r.Prefix()], int32(i))
				}
			}
		}
		*slot = table
	}
	return *slot
}

// meeting yields the rules of one verdict that may match some paths beginning
// with prefix. It leaves out the plain rules that match all of them: those show on the witness.
func (s *set) meeting(prefix string, allow bool) iter.Seq[int32] {
	table := s.prefixTable(allow)
	return func(yield func(int32) bool) {
		for n := range min(len(prefix), robots.MaxURLSize) {
			for _, i := range table.wild[prefix[:n]] {
				if !yield(i) {
					return
				}
			}
		}
		for _, next := range table.startingWith(prefix) {
			if strings.HasPrefix(next.prefix, prefix) && !yield(next.rule) {
				return
			}
		}
	}
}

// A subset is a set with some of its rules, perhaps, taken out.
type subset struct {
	*set
	without func(*robots.Rule) bool
}

func (s subset) winner(spelt string) *robots.Rule {
	index := s.indexed()
	s.budget.spendOnLookup(index, spelt, s.pieces)
	return index.Winner(spelt, s.without)
}

func (s subset) check(path string) robots.Verdict { return s.winner(s.dialect.Spell(path)).Verdict() }

// A flipSearch looks for a path that a rule decides in its own set, and that gets the opposite verdict in the other.
type flipSearch struct {
	own, other subset
	// twin gives the rule of its own set that is the same as rule i of the other, or nil.
	twin   func(i int32) *robots.Rule
	budget *budget
	within string // a pattern outside which the search does not look, or ""
	// skipExamples is set when it is enough to know that a witness differs. Taking it for real errs towards "needed".
	skipExamples bool
	// unsure is set when the search ran out, or found a difference that no real path confirmed.
	unsure bool
}

// quickly tries only the rule's own witness, which settles most rules.
func (c *flipSearch) quickly(r *robots.Rule) (string, bool) { return c.search(r, false) }

func (c *flipSearch) fully(r *robots.Rule) (string, bool) { return c.search(r, true) }

func (c *flipSearch) search(r *robots.Rule, pairs bool) (example string, found bool) {
	unconfirmed := false
	// confirm is for a witness whose verdicts differ. It reports whether the search should go on.
	confirm := func(witness string) bool {
		found = c.skipExamples
		if !found {
			example, found = spell(witness, func(path string) bool {
				return c.own.check(path).Allowed == r.Allow && c.other.check(path).Allowed != r.Allow
			})
		}
		unconfirmed = unconfirmed || !found
		return !found
	}
	try := func(witness string) bool {
		return c.other.winner(witness).Verdict().Allowed == r.Allow || c.own.winner(witness) != r || unreal(witness) || confirm(witness)
	}
	for _, g := range c.globsOf(r) {
		witness := g.witness()
		if c.budget.spent || c.own.winner(witness) != r || unreal(witness) {
			continue // it wins nowhere
		}
		cover := c.other.winner(witness)
		if cover.Verdict().Allowed != r.Allow && !confirm(witness) || pairs && !c.tryPairs(r, g, cover, try) {
			break
		}
	}
	c.unsure = c.unsure || pairs && !found && (unconfirmed || c.budget.spent)
	return example, found
}

// globsOf gives globs that together match the URLs of a rule that the search is about.
func (c *flipSearch) globsOf(r *robots.Rule) (globs []glob) {
	if c.within == "" {
		return globOf(r.Pattern).rooted()
	}
	for _, g := range globOf(c.within).rooted() {
		overlaps(g, globOf(r.Pattern), c.budget, nil, func(witness string) bool {
			globs = append(globs, globOfWitness(witness))
			return true
		})
	}
	return globs
}

// tryPairs tries where g overlaps each opposite rule of the other set. The cover is the
// winner there on g's witness. It matches all that g does, so a rule must outrank it to matter.
func (c *flipSearch) tryPairs(r *robots.Rule, g glob, cover *robots.Rule, try func(string) bool) bool {
	var room [256]byte
	c.budget.spend(len(g))
	for i := range c.other.meeting(g.prefix(), !r.Allow) {
		affordable := c.budget.spend(1)
		if !affordable {
			return false
		}
		other := &c.other.rules[i]
		if cover != nil && other.Rank < cover.Rank || c.other.without != nil && c.other.without(other) {
			continue
		}
		if twin := c.twin(i); twin != nil && twin.Rank > r.Rank {
			continue
		}
		if len(g)+len(other.Pattern) > robots.MaxURLSize {
			c.unsure = true // overlaps recurses on every byte
			continue
		}
		c.budget.spend(len(other.Pattern) / 2)
		if !overlaps(g, globOf(other.Pattern), c.budget, room[:0], try) {
			return false
		}
	}
	return true
}
