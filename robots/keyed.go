package robots

import "math/bits"

// A keyed table files each rule under one key that every matching path must hold:
// its literal prefix, or four bytes of a later segment, whichever is rarer. A path
// then meets only the rules filed under its own prefixes and its own runs of four bytes.
type keyed struct {
	rules       []Rule
	filter      []uint8  // 1 for the keys in use, and a few others
	heads       []uint32 // for each bucket, 1 + its newest rule
	links       []link   // by rule
	filterShift uint8
	headShift   uint8
	hasEmpty    bool // some rule is filed under the empty prefix
}

// A link holds the key that a rule is filed under, and leads to the next rule in the same bucket.
type link struct{ next, key uint32 }

const (
	gramSize = 4
	// The prefixes of this many rules stand for the site's paths, whose words make poor keys.
	vocabulary = 512
)

// The keys of prefixes and grams share one table; two multipliers keep them apart.
func prefixKey(sum uint32) uint32 { return (sum + 1) * 0x9E3779B1 }
func gramKey(gram uint32) uint32  { return gram * 0x85EBCA6B }

func extend(sum uint32, c byte) uint32 { return sum*129 + uint32(c) }

func newKeyed(rules []Rule) *keyed {
	size := bits.Len(uint(len(rules)))
	x := &keyed{
		rules:  rules,
		filter: make([]uint8, 64<<size), filterShift: uint8(32 - size - 6),
		heads: make([]uint32, 4<<size), headShift: uint8(32 - size - 2),
		links: make([]link, len(rules)),
	}
	// How many rules hold each key, roughly.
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
			eachGram(r.Pattern[r.prefix:], count)
		}
		if i < vocabulary {
			eachGram(r.Prefix(), count)
		}
	}
	for i := range rules {
		r, key := &rules[i], x.links[i].key
		if len(r.Pattern)-int(r.prefix) > gramSize {
			rarest := 256 // a prefix of little more than "/" is in nearly every path
			if r.prefix >= gramSize {
				rarest = int(counts[key>>countShift])
			}
			eachGram(r.Pattern[r.prefix:], func(gram uint32) {
				if n := int(counts[gram>>countShift]); n < rarest {
					rarest, key = n, gram
				}
			})
		}
		x.hasEmpty = x.hasEmpty || key == prefixKey(0)
		head := &x.heads[key>>x.headShift]
		if x.repeats(r, key, *head) {
			continue
		}
		x.filter[key>>x.filterShift] = 1
		x.links[i], *head = link{next: *head, key: key}, uint32(i+1)
	}
	return x
}

// repeats reports whether r only repeats one of the newest rules of a bucket. It
// could never win, and thousands of copies would make every lookup slow.
func (x *keyed) repeats(r *Rule, key, i uint32) bool {
	for tries := 0; i != 0 && tries < 4; i, tries = x.links[i-1].next, tries+1 {
		if old := &x.rules[i-1]; x.links[i-1].key == key && old.Allow == r.Allow && old.Rank > r.Rank && old.Pattern == r.Pattern {
			return true
		}
	}
	return false
}

// eachGram visits the key of every four literal bytes in a part of a pattern.
func eachGram(part string, visit func(key uint32)) {
	var gram uint32
	run := 0
	for _, c := range []byte(part) {
		gram = gram<<8 | uint32(c)
		run++
		if c == '*' || c == '$' {
			run = 0
		} else if run >= gramSize {
			visit(gramKey(gram))
		}
	}
}

func (x *keyed) winner(path string, skip func(*Rule) bool) (best *Rule) {
	if x.hasEmpty {
		best = x.try(prefixKey(0), path, best, skip)
	}
	var s keyScanner
	for at := 0; at < len(path); at += stride {
		part := path[at:min(at+stride, len(path))]
		for hits := s.scan(x, part); hits != 0; hits &= hits - 1 {
			best = x.try(s.keys[(2*len(part)-1-bits.TrailingZeros64(hits))&63], path, best, skip)
		}
	}
	return best
}

// stride is how many bytes of a path are sifted at once: two keys each fill a word of hits.
const stride = 32

// A keyScanner runs along a path and finds the keys that some rule may be filed under.
type keyScanner struct {
	sum, gram uint32
	keys      [2 * stride]uint32
}

// scan works out the keys that end in the next part of the path, and gives a bit
// for each, the last lowest, that is set if it is in use. It has no branch that
// depends on the path: a wrong guess at one costs as much as ten bytes do.
func (s *keyScanner) scan(x *keyed, part string) (hits uint64) {
	filter, shift, sum, gram := x.filter, x.filterShift&31, s.sum, s.gram
	for i, c := range []byte(part) {
		sum, gram = extend(sum, c), gram<<8|uint32(c)
		a, b := prefixKey(sum), gramKey(gram)
		s.keys[2*i&63], s.keys[(2*i+1)&63] = a, b
		hits = hits<<2 | uint64(filter[a>>shift])<<1 | uint64(filter[b>>shift])
	}
	s.sum, s.gram = sum, gram
	return hits
}

// try gives the best of best and the matching rules filed under key.
func (x *keyed) try(key uint32, path string, best *Rule, skip func(*Rule) bool) *Rule {
	for i := x.heads[key>>(x.headShift&31)]; i != 0; i = x.links[i-1].next {
		if x.links[i-1].key == key {
			best = x.rules[i-1].against(best, path, skip)
		}
	}
	return best
}

// candidates counts the rules that winner walks past for a path.
func (x *keyed) candidates(path string) int {
	count := x.bucketSize(prefixKey(0))
	var sum, gram uint32
	for _, c := range []byte(path) {
		sum, gram = extend(sum, c), gram<<8|uint32(c)
		count += x.bucketSize(prefixKey(sum)) + x.bucketSize(gramKey(gram))
	}
	return count
}

func (x *keyed) bucketSize(key uint32) (size int) {
	if x.filter[key>>x.filterShift] == 0 {
		return 0
	}
	for i := x.heads[key>>x.headShift]; i != 0; i = x.links[i-1].next {
		size++
	}
	return size
}
