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
		return diskEnded{t}
	})
}

type diskEnded struct{ task *task }

func (e diskEnded) handle(r *Runner) tea.Msg {
	r.disk = r.disk[1:]
	if len(r.disk) > 0 {
		r.startDisk()
	}
	finished := e.task.finished(e.task.run())
	finished.OnDisk = true
	e.task.cancel() // to free its context
	return finished
}

// Drain does the next piece of disk work here and now, for a screen that has closed. It reports false when none is left.
func (r *Runner) Drain() (tea.Msg, bool) {
	if len(r.disk) == 0 {
		return nil, false
	}
	return diskEnded{r.disk[0]}.handle(r), true
}

// Hold keeps a key, a paste or a click back while a file is being saved or opened, and
// reports whether it did. So keys that are typed ahead, such as "save, quit", still
// act in order. It does so only for a moment: on a slow disk, typing goes on.
func (r *Runner) Hold(input tea.Msg) bool {
	if !r.holding() {
		return false
	}
	r.held = append(r.held, input)
	return true
}

// Release gives the next input that was held, if it need wait no longer.
func (r *Runner) Release() (tea.Msg, bool) {
	if len(r.held) == 0 || r.holding() {
		return nil, false
	}
	input := r.held[0]
	r.held = r.held[1:]
	return input, true
}

func (r *Runner) holding() bool {
	for t := range r.running {
		if t.holdsInput && t.ticks < holdTicks {
			return true
		}
	}
	return false
}
