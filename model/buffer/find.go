package buffer

import "strings"

func index(line, text string, exact bool) int {
	if !exact && text == strings.ToLower(text) && strings.ContainsFunc(line, isCapital) {
		lower := []byte(line) // ASCII only, so that positions hold
		for i, c := range lower {
			if isCapital(rune(c)) {
				lower[i] = c | 0x20
			}
		}
		line = string(lower)
	}
	return strings.Index(line, text)
}

func isCapital(r rune) bool { return 'A' <= r && r <= 'Z' }

// Find selects the next occurrence of text from a place on, going round at the end.
// Unless exact, text in lower case matches any letter case.
func (b *Buffer) Find(text string, from Pos, exact bool) bool {
	from = b.clamp(from)
	for i := 0; i <= b.Len() && text != ""; i++ {
		p := b.start((from.Line + i) % b.Len())
		if i == 0 {
			p = from
		}
		if at := index(b.Line(p.Line)[p.Col:], text, exact); at >= 0 {
			b.Select(Pos{p.Line, p.Col + at}, Pos{p.Line, p.Col + at + len(text)})
			return true
		}
	}
	return false
}

// ReplaceAll replaces every exact occurrence of old in one undo step, and counts them.
func (b *Buffer) ReplaceAll(old, with string) (int, error) {
	text := b.file.String()
	count := strings.Count(text, old)
	if old == "" || count == 0 {
		return 0, nil
	}
	if b.Size()+count*(len(with)-len(old)) > b.limits.Size {
		return 0, b.errFull()
	}
	return count, b.setText(strings.ReplaceAll(text, old, with), b.encoding)
}
