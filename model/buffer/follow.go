package buffer

// This file replaces the whole text with another person's, and keeps the user's place in it.

import (
	"crawlpad/model/merge"
	"crawlpad/robots"
	"crawlpad/robots/say"
)

// Replace is SetData, with the cursor and the selection staying on their lines.
func (b *Buffer) Replace(data string) error {
	restore := b.keepPlace()
	err := b.SetData(data)
	restore()
	return err
}

// Rebase is Replace, except that the history is then a single step, from base to data.
func (b *Buffer) Rebase(base, data string) error {
	rebased := New(base, b.limits)
	if rebased.Len()-1 > robots.MaxLines {
		return say.LimitBufferLines.With(robots.MaxLines)
	}
	err := rebased.SetData(data)
	if err != nil {
		return err
	}
	restore := b.keepPlace()
	rebased.revision = b.revision + 1
	*b = *rebased
	restore()
	return nil
}

// keepPlace gives a function that puts the cursor and the selection back on their lines, wherever those are by then.
func (b *Buffer) keepPlace() (restore func()) {
	before, anchor, cursor := b.lines(), b.anchor, b.cursor
	return func() {
		follow := merge.Follow(before, b.lines())
		b.Select(Pos{follow(anchor.Line), anchor.Col}, Pos{follow(cursor.Line), cursor.Col})
	}
}

func (b *Buffer) lines() []string {
	lines := make([]string, b.Len())
	for i := range lines {
		lines[i] = b.Line(i)
	}
	return lines
}
