package robots

import "math/bits"

// An Index judges many paths against one policy. It files each rule under one
// key that every matching path must hold: its literal prefix, or four bytes of a
// later segment, whichever is rarer. A path then meets only the rules filed under
// its own prefixes and its own runs of four bytes.
//
// An Index is safe for concurrent use.
type Index struct {
	Dialect Dialect
	Rules   []Rule

	filter      []uint64 // a bit for each key in use, small enough to stay in cache
	heads       []uint32 // for each bucket, 1 + its newest rule
	links       []link   // by rule
	filterShift uint8
	headShift   uint8
	longest     int // of the prefixes that are keys
	hasGrams    bool
}

type link struct{ next, key uint32 }

const gramSize = 4

// The keys of prefixes and grams share one table; two multipliers keep them apart.
func prefixKey(sum uint32) uint32 { return (sum + 1) * 0x9E3779B1 }
func gramKey(gram uint32) uint32  { return gram * 0x85EBCA6B }

func extend(sum uint32, c byte) uint32 { return sum*129 + uint32(c) }

// Index builds the policy's index. It holds no reference to the file's lines.
func (p Policy) Index() *Index { return NewIndex(p.Dialect, p.Rules()) }

// NewIndex indexes rules that Policy.Rules gave, or some of them.
func NewIndex(d Dialect, rules []Rule) *Index {
	size := max(bits.Len(uint(len(rules))), 5)
	x := &Index{
		Dialect: d, Rules: rules,
		filter: make([]uint64, 1<<size), filterShift: uint8(32 - size - 6),
		heads: make([]uint32, 1<<size), headShift: uint8(32 - size),
		links: make([]link, len(rules)),
	}
	// How many wildcard rules hold each key, roughly.
	counts, countShift := make([]uint8, 8<<size), (29-size)&31
	count := func(key uint32) {
		if c := &counts[key>>countShift]; *c < 255 {
			*c++
		}
	}
	for i := range rules {
		r := &rules[i]
		var sum uint32
		for _, c := range []byte(r.Prefix()) {
			sum = extend(sum, c)
		}
		x.links[i].key = prefixKey(sum)
		if len(r.Pattern)-int(r.prefix) > gramSize {
			count(x.links[i].key)
			r.eachGram(count)
		}
	}
	for i := range rules {
		r, key, byGram := &rules[i], x.links[i].key, false
		if len(r.Pattern)-int(r.prefix) > gramSize {
			rarest := 256 // a prefix of little more than "/" is in nearly every path
			if r.prefix >= gramSize {
				rarest = int(counts[key>>countShift])
			}
			r.eachGram(func(gram uint32) {
				if n := int(counts[gram>>countShift]); n < rarest {
					rarest, key, byGram = n, gram, true
				}
			})
		}
		if byGram {
			x.hasGrams = true
		} else {
			x.longest = max(x.longest, int(r.prefix))
		}
		bit, head := key>>x.filterShift, &x.heads[key>>x.headShift]
		x.filter[bit>>6] |= 1 << (bit & 63)
		x.links[i], *head = link{next: *head, key: key}, uint32(i+1)
	}
	return x
}

// eachGram visits the key of every four literal bytes after the first *.
func (r *Rule) eachGram(visit func(key uint32)) {
	var gram uint32
	run := 0
	for _, c := range []byte(r.Pattern[r.prefix:]) {
		gram = gram<<8 | uint32(c)
		if run++; c == '*' || c == '$' {
			run = 0
		} else if run >= gramSize {
			visit(gramKey(gram))
		}
	}
}

// Check judges a path as CleanPath gives it. It allocates only if the dialect must respell the path.
func (x *Index) Check(path string) Verdict { return x.Winner(x.Dialect.Spell(path), nil).Verdict() }

// Winner gives the rule that decides a path already in the dialect's spelling,
// or nil. It passes over the rules for which skip, if not nil, is true.
func (x *Index) Winner(path string, skip func(*Rule) bool) (best *Rule) {
	if x.Dialect.Exempts(path) {
		return nil
	}
	filter, shift := x.filter, x.filterShift&31
	inUse := func(key uint32) bool {
		bit := key >> shift
		return filter[bit>>6]&(1<<(bit&63)) != 0
	}
	var sum uint32
	if inUse(prefixKey(sum)) {
		best = x.try(prefixKey(sum), path, best, skip)
	}
	for _, c := range []byte(path[:min(len(path), x.longest)]) {
		sum = extend(sum, c)
		if key := prefixKey(sum); inUse(key) {
			best = x.try(key, path, best, skip)
		}
	}
	if x.hasGrams {
		var gram, last uint32
		for _, c := range []byte(path) {
			gram = gram<<8 | uint32(c)
			if key := gramKey(gram); inUse(key) && key != last {
				best, last = x.try(key, path, best, skip), key
			}
		}
	}
	return best
}

// try gives the best of best and the matching rules filed under key.
func (x *Index) try(key uint32, path string, best *Rule, skip func(*Rule) bool) *Rule {
	for i := x.heads[key>>(x.headShift&31)]; i != 0; i = x.links[i-1].next {
		if x.links[i-1].key != key {
			continue
		}
		r := &x.Rules[i-1]
		if (best == nil || r.Rank > best.Rank) && r.matches(path, nil) && (skip == nil || !skip(r)) {
			best = r
		}
	}
	return best
}
