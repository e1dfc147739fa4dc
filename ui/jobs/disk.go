package jobs

import (
	"context"
	"sync"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
)

// OnDisk queues disk work that the user does not wait for. Its message, if any, must open no dialog.
func (r *Runner) OnDisk(work func(context.Context) tea.Msg) {
	r.queue(&task{}, func(ctx context.Context) Outcome { return Outcome{Msg: work(ctx)} })
}

// AwaitDisk queues disk work that the user waits for. The label says what is going on, if it takes long.
func (r *Runner) AwaitDisk(label fact.Fact, work func(context.Context) Outcome) {
	t := &task{label: label, holdsInput: true}
	r.queue(t, work)
	r.Later(noticeable, tick{t})
}

func (r *Runner) queue(t *task, work func(context.Context) Outcome) {
	ctx, cancel := context.WithCancel(r.ctx)
	// Whichever of Bubble Tea and Drain comes first does the work, and the other waits for it.
	t.run, t.cancel = sync.OnceValue(func() Outcome { return work(ctx) }), cancel
	r.disk = append(r.disk, t)
	if len(r.disk) == 1 {
		r.startDisk()
	}
}

func (r *Runner) startDisk() {
	t := r.disk[0]
	r.Go(func() tea.Msg {
		t.run()
		return diskEnded{}
	})
}

// diskEnded tells that the first disk work is done, and the next may start.
type diskEnded struct{}

func (r *Runner) endDisk() Finished {
	t := r.disk[0]
	r.disk = r.disk[1:]
	if len(r.disk) > 0 {
		r.startDisk()
	}
	finished := t.finished(t.run())
	finished.OnDisk = true
	t.cancel() // to free its context
	return finished
}

// Drain does the disk work that is left here and now, for a screen that has closed, and yields each result.
func (r *Runner) Drain(yield func(tea.Msg) bool) {
	for len(r.disk) > 0 {
		result := r.endDisk()
		if !yield(result) {
			return
		}
	}
}

// Receive takes a key, a paste or a mouse event, for Input to yield.
func (r *Runner) Receive(input tea.Msg) { r.input = append(r.input, input) }

// Input yields what was received, except that it holds it back while a file is being saved or
// opened. So keys that are typed ahead, such as "save, quit", still act in order. It does
// so only for a moment: on a slow disk, typing goes on.
func (r *Runner) Input(yield func(tea.Msg) bool) {
	for len(r.input) > 0 && !r.holding() {
		next := r.input[0]
		r.input = r.input[1:]
		if !yield(next) {
			return
		}
	}
}

func (r *Runner) holding() bool {
	for t := range r.running {
		if t.holdsInput && t.ticks < holdTicks {
			return true
		}
	}
	return false
}
