package buffer

import (
	"slices"
	"strings"
)

// Type puts typed text in place of the selection. A run of typing is one undo step.
func (b *Buffer) Type(text string) error {
	from, to := b.Selection()
	return b.replace(from, to, text, typing)
}

// Insert puts text in place of the selection, as a step of its own.
func (b *Buffer) Insert(text string) error {
	from, to := b.Selection()
	return b.replace(from, to, text, single)
}

// Erase deletes the selection or, if there is none, the text from the cursor to a place.
func (b *Buffer) Erase(until Pos) {
	from, to := b.Selection()
	kind := single
	if from == to {
		kind = erasing
		if until.Compare(from) < 0 {
			from = until
		} else {
			to = until
		}
	}
	_ = b.replace(from, to, "", kind) // only growth can fail
}

// selectedLines gives the first and last line that the selection touches.
func (b *Buffer) selectedLines() (first, last int) {
	from, to := b.Selection()
	if to.Col == 0 && to.Line > from.Line {
		to.Line--
	}
	return from.Line, to.Line
}

// CutLines removes the lines that the selection touches, and gives their text.
func (b *Buffer) CutLines() string {
	first, last := b.selectedLines()
	from, to := b.start(first), Pos{last, len(b.Line(last))}
	text := b.Text(from, to) + "\n"
	_ = b.replace(from, b.After(to), "", single)
	return text
}

// rewrite passes the text of some lines through edit. Line ends and a byte order mark stay in place.
func (b *Buffer) rewrite(first, last int, edit func(texts []string), anchor, cursor Pos) error {
	texts := make([]string, last-first+1)
	for i := range texts {
		texts[i] = b.Line(first + i)[b.start(first+i).Col:]
	}
	edit(texts)
	for i, text := range texts {
		n := first + i
		texts[i] = b.raw(n)[:b.start(n).Col] + text + b.raw(n)[len(b.Line(n)):]
	}
	return b.change(first, last+1, texts, b.encoding, single, anchor, cursor)
}

// MoveLines moves the selected lines one line down, or up.
func (b *Buffer) MoveLines(down bool) {
	first, last := b.selectedLines()
	bottom := b.Len() - 1
	if b.Line(bottom) == "" {
		bottom-- // that is only what follows the final line end
	}
	by := -1
	if down {
		by = 1
	}
	if first+by < 0 || max(last, last+by) > bottom {
		return
	}
	moved := func(p Pos) Pos { return Pos{p.Line + by, p.Col - b.start(p.Line).Col + b.start(p.Line+by).Col} }
	_ = b.rewrite(min(first, first+by), max(last, last+by), func(texts []string) {
		turn := 1
		if down {
			turn = len(texts) - 1
		}
		copy(texts, slices.Concat(texts[turn:], texts[:turn]))
	}, moved(b.anchor), moved(b.cursor))
}

// ToggleComment comments the selected lines out, or in again if all of them are comments.
func (b *Buffer) ToggleComment() error {
	first, last := b.selectedLines()
	anchor, cursor := b.start(first), b.start(first)
	if b.HasSelection() {
		cursor = Pos{last, b.Size() + len("# ")}
	}
	return b.rewrite(first, last, func(texts []string) {
		live := slices.ContainsFunc(texts, func(text string) bool {
			text = strings.TrimSpace(text)
			return text != "" && text[0] != '#'
		})
		for i, text := range texts {
			if indent, rest, found := strings.Cut(text, "#"); !live && found {
				texts[i] = indent + strings.TrimPrefix(rest, " ")
			} else if strings.TrimSpace(text) != "" {
				texts[i] = "# " + text
			}
		}
	}, anchor, cursor)
}
