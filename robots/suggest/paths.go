package suggest

import (
	"index/suffixarray"
	"slices"
	"sort"
	"strings"
)

// A pathList is sorted paths, among which those that a pattern may match can be found without trying them all.
type pathList struct {
	paths []string
	// These are made for the first pattern with a star: an index of all the paths end to end, and where each begins.
	index  *suffixarray.Index
	starts []int
}

// mayMatch gives the places of the paths that begin as a pattern does or, if they are fewer, of those that hold its last piece.
func (l *pathList) mayMatch(pattern string) (places []int) {
	pieces := strings.Split(strings.TrimSuffix(pattern, "$"), "*")
	first, _ := slices.BinarySearch(l.paths, pieces[0])
	count := sort.Search(len(l.paths)-first, func(k int) bool { return !strings.HasPrefix(l.paths[first+k], pieces[0]) })
	const few = 64
	if last := pieces[len(pieces)-1]; len(pieces) > 1 && last != "" && count > few {
		// Past a tenth of them, looking each one up would cost more than trying them all.
		if offsets := l.indexed().Lookup([]byte(last), count/10); len(offsets) < count/10 {
			for _, offset := range offsets {
				places = append(places, sort.SearchInts(l.starts, offset+1)-1)
			}
			return places
		}
	}
	for i := range count {
		places = append(places, first+i)
	}
	return places
}

func (l *pathList) indexed() *suffixarray.Index {
	if l.index == nil {
		var all []byte
		for _, path := range l.paths {
			l.starts = append(l.starts, len(all))
			all = append(append(all, path...), '\n')
		}
		l.index = suffixarray.New(all)
	}
	return l.index
}
