package robots

import "math/bits"

// An Index judges many paths against one policy. It only proposes candidates:
// the matcher is the one that Policy.Check uses. It is safe for concurrent use.
type Index struct {
	Dialect Dialect
	Rules   []Rule
	few     []ruleSummary // for up to maxFew rules
	keyed   *keyed        // for more
}

// Index builds the policy's index. It holds no reference to the file's lines.
func (p Policy) Index() *Index { return NewIndex(p.Dialect, p.Rules()) }

// NewIndex indexes rules that Policy.Rules gave, or some of them.
func NewIndex(d Dialect, rules []Rule) *Index {
	x := &Index{Dialect: d, Rules: rules}
	if len(rules) > maxFew {
		x.keyed = newKeyed(rules)
		return x
	}
	x.few = make([]ruleSummary, len(rules))
	for i := range rules {
		x.few[i] = summaryOf(&rules[i])
	}
	return x
}

// Check judges a path as CleanPath gives it. It allocates only if the dialect must respell the path.
func (x *Index) Check(path string) Verdict { return x.Winner(x.Dialect.Spell(path), nil).Verdict() }

// Winner gives the rule that decides a path already in the dialect's spelling,
// or nil. It passes over the rules for which skip, if not nil, is true.
func (x *Index) Winner(path string, skip func(*Rule) bool) (best *Rule) {
	switch {
	case x.Dialect.Exempts(path):
		return nil
	case x.keyed != nil:
		return x.keyed.winner(path, skip)
	}
	start, lacking := firstBytes(path), ^uint64(classesOf(path)>>32)
	var candidates uint64
	for i := len(x.few) - 1; i >= 0; i-- {
		s := &x.few[i]
		// Without a branch: the carry is set unless some bit differs or is lacking.
		_, fits := bits.Sub64((start^s.start)&s.mask|s.needs&lacking, 1, 0)
		candidates += candidates + fits
	}
	for ; candidates != 0; candidates &= candidates - 1 {
		best = x.Rules[bits.TrailingZeros64(candidates)].against(best, path, skip)
	}
	return best
}

// Candidates counts the rules that Winner looks at for a path, which is what a lookup costs.
func (x *Index) Candidates(path string) int {
	if x.keyed != nil {
		return x.keyed.candidates(path)
	}
	return len(x.few)
}

// against gives r if it matches the path and outranks best, and otherwise best.
func (r *Rule) against(best *Rule, path string, skip func(*Rule) bool) *Rule {
	if (best == nil || r.Rank > best.Rank) && r.matches(path, nil) && (skip == nil || !skip(r)) {
		return r
	}
	return best
}

// maxFew is as many rules as a word has bits. Up to there, glancing at each is quicker than hashing the path.
const maxFew = 64

// A ruleSummary is enough of a rule to turn most paths away: its first eight literal bytes, and the kinds of byte in the rest.
type ruleSummary struct{ start, mask, needs uint64 }

func summaryOf(r *Rule) ruleSummary {
	return ruleSummary{start: firstBytes(r.Prefix()), mask: 1<<(8*uint(r.prefix)) - 1, needs: uint64(classesOf(r.Pattern) >> 32)}
}

// firstBytes packs up to eight bytes, the first lowest.
func firstBytes(s string) (word uint64) {
	if len(s) >= 8 {
		return eightBytes(s)
	}
	for i := range len(s) {
		word |= uint64(s[i]) << (8 * i)
	}
	return word
}
