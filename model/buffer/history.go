package buffer

import (
	"slices"

	"crawlpad/robots"
)

// An action is the kind of a step. A run of typing, or of erasing, is undone at once.
type action uint8

const (
	single action = iota
	typing
	erasing
)

// A state is the changed lines, and what goes with them, on one side of a step.
type state struct {
	raws           []string
	encoding       robots.Encoding
	anchor, cursor Pos
}

func (s state) size() (size int) {
	for _, raw := range s.raws {
		size += len(raw)
	}
	return size
}

// A step is one edit that can be undone: the lines from at on, before it and after.
type step struct {
	at            int
	kind          action
	before, after state
}

// cost estimates the memory that a step holds.
func (s step) cost() int {
	const perStep, perLine = 160, 16
	return perStep + s.before.size() + s.after.size() + perLine*(len(s.before.raws)+len(s.after.raws))
}

// A history holds the steps that can be undone and redone.
type history struct {
	done, undone []step
	cost         int  // of done
	open         bool // the last step may still grow
}

func (h *history) record(s step, limit int) {
	h.undone = nil
	if n := len(h.done) - 1; h.open && n >= 0 && s.kind != single {
		if last := h.done[n]; last.kind == s.kind && last.at == s.at && len(last.after.raws) == len(s.before.raws) {
			s.before, h.done, h.cost = last.before, h.done[:n], h.cost-last.cost()
		}
	}
	h.done, h.cost, h.open = append(h.done, s), h.cost+s.cost(), true
	old := 0
	for ; h.cost > limit && old < len(h.done)-1; old++ {
		h.cost -= h.done[old].cost()
	}
	h.done = slices.Delete(h.done, 0, old)
}

// Seal ends the current run of typing, so that undo stops here.
func (b *Buffer) Seal() { b.open = false }

// Forget drops the history.
func (b *Buffer) Forget() { b.history = history{} }

// Undo takes back the last step, and reports whether there was one.
func (b *Buffer) Undo() bool {
	n := len(b.done) - 1
	if n < 0 {
		return false
	}
	s := b.done[n]
	b.done, b.undone, b.cost, b.open = b.done[:n], append(b.undone, s), b.cost-s.cost(), false
	b.become(s.at, s.after, s.before)
	return true
}

// Redo makes the last undone step again, and reports whether there was one.
func (b *Buffer) Redo() bool {
	n := len(b.undone) - 1
	if n < 0 {
		return false
	}
	s := b.undone[n]
	b.done, b.undone, b.cost, b.open = append(b.done, s), b.undone[:n], b.cost+s.cost(), false
	b.become(s.at, s.before, s.after)
	return true
}
