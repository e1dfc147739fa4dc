package jobs

import (
	"context"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots/fact"
)

// A task's age is counted in ticks, one every noticeable.
const (
	// Until holdTicks, input waits for work that a local disk does at once. See Input.
	holdTicks = 2
	// After slowTicks, someone who was waiting may have started on something else.
	slowTicks = 5
)

// A task is one piece of work that is not an analysis.
type task struct {
	label       fact.Fact // empty for disk work that the user does not wait for
	count       atomic.Int64
	ticks       int
	holdsInput  bool
	interrupted bool // the user has pressed a key, pasted or clicked since it began
	cancel      context.CancelFunc
	run         func() Outcome // of disk work
}

// An Outcome is what a task leaves for the screen to do.
type Outcome struct {
	Msg    tea.Msg
	Notice fact.Fact // says what is waiting, if it has to wait for the user
	// IsQuiet is set if it takes nothing from the user, not even the focus, and so never waits.
	IsQuiet bool
	// Text, if set, is the text that it was worked out from. It lapses when that changes.
	Text model.TextStamp
}

// Finished brings an outcome, with what the screen must know in order not to take a key that was meant for something else.
type Finished struct {
	Outcome
	Interrupted bool // the user has gone on working
	Slow        bool // the user may be about to
	OnDisk      bool // it has happened already, so only a dialog of it can wait
}

// Work is what a task does in the background. It may report how many URLs it has read.
type Work func(ctx context.Context, progress func(int)) Outcome

// Start runs a task in place of any other. The label says what is going on, if it takes long.
func (r *Runner) Start(label fact.Fact, work Work) {
	r.cancelTask()
	ctx, cancel := context.WithCancel(r.ctx)
	t := &task{label: label, cancel: cancel}
	r.task = t
	r.goInSlot(ctx, func() tea.Msg { return taskEnded{t, work(ctx, func(n int) { t.count.Store(int64(n)) })} })
	r.Later(noticeable, tick{t})
}

// StartReading is Start for a task that reads a file, which is usually so quick that input waits for it.
func (r *Runner) StartReading(label fact.Fact, work Work) {
	r.Start(label, work)
	r.task.holdsInput = true
}

// taskEnded brings a task's outcome, which is dropped if the task was cancelled.
type taskEnded struct {
	task    *task
	outcome Outcome
}

func (r *Runner) endTask(e taskEnded) tea.Msg {
	if e.task != r.task {
		return nil
	}
	r.cancelTask()
	return e.task.finished(e.outcome)
}

func (t *task) finished(o Outcome) Finished {
	return Finished{Outcome: o, Interrupted: t.interrupted, Slow: t.ticks >= slowTicks}
}

// A tick ages a task, and has its count drawn again.
type tick struct{ task *task }

func (r *Runner) age(ticked *task) {
	for t := range r.running {
		if t == ticked {
			t.ticks++
			r.Later(noticeable, tick{t})
		}
	}
}

// running yields the task and the disk work that the user is waiting for.
func (r *Runner) running(yield func(*task) bool) {
	if r.task != nil && !yield(r.task) {
		return
	}
	for _, t := range r.disk {
		if !t.label.IsZero() && !yield(t) {
			return
		}
	}
}

// Busy reports whether a task is running.
func (r *Runner) Busy() bool { return r.task != nil }

// Progress gives the label and the count of work that has run long enough to be named. Otherwise the label is empty.
func (r *Runner) Progress() (label fact.Fact, count int) {
	for t := range r.running {
		if t.ticks > 0 {
			return t.label, int(t.count.Load())
		}
	}
	return fact.Fact{}, 0
}

// Interrupt notes that the user has gone on working.
func (r *Runner) Interrupt() {
	for t := range r.running {
		t.interrupted = true
	}
}

// Awaited reports whether the user is waiting for any work, on the disk or not.
func (r *Runner) Awaited() bool {
	for range r.running {
		return true
	}
	return false
}

// Cancel stops that work. Disk work still gives its outcome, since it may have been too late to stop.
func (r *Runner) Cancel() {
	for t := range r.running {
		t.cancel()
	}
	r.task = nil
}

func (r *Runner) cancelTask() {
	if r.task != nil {
		r.task.cancel()
		r.task = nil
	}
}
