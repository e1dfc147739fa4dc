package text

import (
	"regexp"
	"strings"
	"sync"

	"crawlpad/themes"
)

const (
	closers = "，。、；：！？）」』】,.;:!?)"
	openers = "（「『【("
)

// Wrap breaks a paragraph into rows of at most width cells: at spaces, between
// Chinese characters but not before their punctuation, and inside a word or a piece of code only if it is too long.
func (p Printer) Wrap(r Row, width int) []Row {
	width = max(width, 2)
	if p.RowWidth(r) <= width {
		return []Row{r}
	}
	text := r.String()
	whole := append(p.shortCode(r, width), phrases(text)...)
	var rows []Row
	for start := 0; start < len(text); {
		end, lastBreak, cells := start, 0, 0
		for previous, wasWide := "", false; end < len(text); {
			char, w := p.next(text[end:])
			partsChinese := previous != "" && (w > 1 || wasWide) && !strings.Contains(closers, char) && !strings.Contains(openers, previous)
			if (previous == " " || char == " " || partsChinese) && !whole.splitAt(end) {
				lastBreak = end
			}
			cells += w
			if cells > width && end > start {
				if lastBreak > start {
					end = lastBreak
				}
				break
			}
			end, previous, wasWide = end+len(char), char, w > 1
		}
		rows = append(rows, r.slice(start, start+len(strings.TrimRight(text[start:end], " "))))
		start = len(text) - len(strings.TrimLeft(text[end:], " "))
	}
	return rows
}

// byteRanges are stretches of a row's text.
type byteRanges []byteRange

// A byteRange is one of them.
type byteRange struct{ start, end int }

// splitAt reports whether a break before a byte would fall inside one of them.
func (ranges byteRanges) splitAt(at int) bool {
	for _, r := range ranges {
		if r.start < at && at < r.end {
			return true
		}
	}
	return false
}

// shortCode finds the pieces of code in a row, such as a rule, that fit a width with the punctuation around them.
func (p Printer) shortCode(r Row, width int) (found byteRanges) {
	const punctuation = 4
	at := 0
	for _, s := range r {
		if s.Role == themes.Accent && p.Width(s.Text)+punctuation <= width {
			found = append(found, byteRange{at, at + len(s.Text)})
		}
		at += len(s.Text)
	}
	return found
}

// phrase matches the words that read badly apart: a line with its number, and the * with its group.
var phrase = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`ine \d+|第 \d+ 行|\* (group|组)`) })

func phrases(text string) (found byteRanges) {
	for _, match := range phrase().FindAllStringIndex(text, -1) {
		found = append(found, byteRange{match[0], match[1]})
	}
	return found
}

// slice gives the part of a row between two bytes of its text.
func (r Row) slice(start, end int) (out Row) {
	for _, s := range r {
		if from, to := max(start, 0), min(end, len(s.Text)); from < to {
			out = append(out, Span{s.Text[from:to], s.Role})
		}
		start, end = start-len(s.Text), end-len(s.Text)
	}
	return out
}
