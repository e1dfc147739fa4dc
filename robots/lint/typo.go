package lint

// distance counts the insertions, deletions, changes and swaps that turn a into b,
// and gives up, with 3, on lengths too far apart for a typo.
func distance(a, b string) int {
	if len(a) > len(b)+2 || len(b) > len(a)+2 {
		return 3
	}
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, last, row = last, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(last[j], row[j-1], last[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = last[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

// Resembles finds the word that text is a likely typo of. Both are in lower case.
func Resembles(text string, words ...string) (best string, found bool) {
	least := 3
	for _, word := range words {
		limit := 1
		if len(word) >= 8 {
			limit = 2
		}
		if d := distance(text, word); d <= limit && d < least {
			best, least = word, d
		}
	}
	return best, best != ""
}
