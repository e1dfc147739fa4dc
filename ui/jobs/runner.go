// Package jobs runs the screen's slow work in the background, so that no key waits for it.
// There are three kinds:
//
//   - An analysis follows the text. The next edit cancels it, and a late result is dropped.
//   - A task is something that the user asked for, such as a fetch. Another task cancels it.
//   - Disk work runs in the order in which it was asked for, and is never dropped.
//
// Work is given a snapshot and gives back a result. It never touches the screen's state.
package jobs

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A Runner runs one screen's background work. Only the screen's own goroutine may call it.
type Runner struct {
	// After is tea.Tick, except in tests.
	After func(time.Duration, tea.Msg) tea.Cmd

	ctx    context.Context
	stop   context.CancelFunc
	slots  chan struct{}
	cmds   []tea.Cmd // gathered during one Update
	timers []timer   // likewise

	schedule schedule
	task     *task
	disk     []*task   // the first is running
	input    []tea.Msg // see Input
}

// NewRunner makes a Runner. If slots is not nil, it bounds the analyses and tasks of all the screens that share it.
func NewRunner(slots chan struct{}) *Runner {
	r := &Runner{slots: slots}
	r.ctx, r.stop = context.WithCancel(context.Background())
	r.After = func(d time.Duration, msg tea.Msg) tea.Cmd { return tea.Tick(d, func(time.Time) tea.Msg { return msg }) }
	return r
}

// An Event is a message from a Runner's timers or goroutines, to be handed to its Update.
type Event interface{ isEvent() }

func (pauseEnded) isEvent()     {}
func (overdue) isEvent()        {}
func (analysed[S, R]) isEvent() {}
func (tick) isEvent()           {}
func (taskEnded) isEvent()      {}
func (diskEnded) isEvent()      {}

// Update takes an event, and gives what the screen must then do, or nil.
func (r *Runner) Update(event Event) tea.Msg {
	switch e := event.(type) {
	case taskEnded:
		return r.endTask(e)
	case diskEnded:
		return r.endDisk()
	case tick:
		r.age(e.task)
	case pauseEnded:
		r.startAnalyses(int(e))
	case overdue:
		// Schedule takes this back if nothing is behind.
		r.schedule.updating = r.schedule.updating || int(e) == r.schedule.pauses
	case interface{ accept(*Runner) }: // an analysed, of any types
		e.accept(r)
	}
	return nil
}

// Go hands Bubble Tea a command at the end of this Update.
func (r *Runner) Go(cmd tea.Cmd) { r.cmds = append(r.cmds, cmd) }

// A timer is a message to be delivered after a while.
type timer struct {
	wait time.Duration
	msg  tea.Msg
}

// Later delivers a message after a while, counted from the end of this Update.
func (r *Runner) Later(wait time.Duration, msg tea.Msg) {
	r.timers = append(r.timers, timer{wait, msg})
}

// Cmd gives the commands that were gathered since the last call.
func (r *Runner) Cmd() tea.Cmd {
	for _, t := range r.timers {
		r.Go(r.After(t.wait, t.msg))
	}
	cmd := tea.Batch(r.cmds...)
	r.cmds, r.timers = nil, nil
	return cmd
}

// Stop cancels whatever is still running. Unlike the rest, it may be called from any goroutine.
func (r *Runner) Stop() { r.stop() }

// goInSlot runs work once a slot is free, unless ctx is cancelled first.
func (r *Runner) goInSlot(ctx context.Context, work tea.Cmd) {
	slots := r.slots
	if slots == nil {
		r.Go(work)
		return
	}
	r.Go(func() tea.Msg {
		select {
		case slots <- struct{}{}:
			defer func() { <-slots }()
			return work()
		case <-ctx.Done():
			return nil
		}
	})
}
