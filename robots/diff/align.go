package diff

import (
	"sort"

	"crawlpad/robots"
)

// An identity is what makes a rule the same rule in two files, wherever it stands.
type identity struct {
	pattern  string
	allow    bool
	override int32 // below 0 for an override, which ranks unlike any rule
}

func identityOf(r *robots.Rule) identity { return identity{r.Pattern, r.Allow, min(r.Line, 0)} }

// align pairs the rules that an edit left as they were. For each rule it gives
// the index of its partner, or -1 if it was added, removed or moved.
func align(a, b []robots.Rule, orderMatters bool) (inB, inA []int32) {
	inB, inA = unpaired(len(a)), unpaired(len(b))
	pair := func(i, j int) { inB[i], inA[j] = int32(j), int32(i) }
	start, endA, endB := 0, len(a), len(b)
	for ; start < min(endA, endB) && identityOf(&a[start]) == identityOf(&b[start]); start++ {
		pair(start, start)
	}
	for ; start < min(endA, endB) && identityOf(&a[endA-1]) == identityOf(&b[endB-1]); endA, endB = endA-1, endB-1 {
		pair(endA-1, endB-1)
	}

	places := make(map[identity]int, endB-start)
	for j := endB - 1; j >= start; j-- {
		places[identityOf(&b[j])] = j
	}
	var pairs [][2]int
	for i := start; i < endA; i++ {
		if j, ok := places[identityOf(&a[i])]; ok && inA[j] == -1 {
			inA[j] = -2 // taken
			pairs = append(pairs, [2]int{i, j})
		}
	}
	for _, p := range pairs {
		inA[p[1]] = -1
	}
	if orderMatters {
		pairs = longestRising(pairs)
	}
	for _, p := range pairs {
		pair(p[0], p[1])
	}
	return inB, inA
}

func unpaired(n int) []int32 {
	partners := make([]int32, n)
	for i := range partners {
		partners[i] = -1
	}
	return partners
}

// longestRising keeps the most pairs whose second members still rise.
func longestRising(pairs [][2]int) (kept [][2]int) {
	var tails []int // for each length, the pair that ends the best run of it
	before := make([]int, len(pairs))
	for i, p := range pairs {
		n := sort.Search(len(tails), func(k int) bool { return pairs[tails[k]][1] > p[1] })
		before[i] = -1
		if n > 0 {
			before[i] = tails[n-1]
		}
		if n == len(tails) {
			tails = append(tails, i)
		}
		tails[n] = i
	}
	if len(tails) > 0 {
		for i := tails[len(tails)-1]; i >= 0; i = before[i] {
			kept = append(kept, pairs[i])
		}
	}
	return kept
}

// Touched indexes the rules that were added, removed or moved. A path that none of them matches keeps its verdict.
func Touched(before, after *robots.Index) *robots.Index {
	inAfter, inBefore := align(before.Rules, after.Rules, before.Dialect == robots.FirstMatch)
	var touched []robots.Rule
	for side, partners := range [][]int32{inAfter, inBefore} {
		for i, partner := range partners {
			if partner < 0 {
				touched = append(touched, [...]*robots.Index{before, after}[side].Rules[i])
			}
		}
	}
	return robots.NewIndex(before.Dialect, touched)
}
