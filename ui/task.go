package ui

import (
	"context"
	"sync/atomic"

	"crawlpad/robots/fact"
)

// A task is long work that the user asked for, and can cancel.
type task struct {
	label  fact.Fact
	count  atomic.Int64
	shows  bool
	cancel context.CancelFunc
}

// begin runs a task in place of any other, and then what it gives back.
func (m *Model) begin(label fact.Fact, work func(ctx context.Context, progress func(int)) func()) {
	m.cancelTask()
	ctx, cancel := context.WithCancel(m.ctx)
	t, desk := &task{label: label, cancel: cancel}, m.work
	m.task = t
	m.background(ctx, func() func() {
		done := work(ctx, func(n int) { t.count.Store(int64(n)) })
		return func() {
			if m.task == t {
				if m.cancelTask(); m.work == desk {
					done()
				}
			}
		}
	})
	var tick call
	tick = func() {
		if t.shows = true; m.task == t {
			m.later(m.after(2*patience, tick))
		}
	}
	m.later(m.after(patience, tick))
}

func (m *Model) cancelTask() {
	if m.task != nil {
		m.task.cancel()
		m.task = nil
	}
}
