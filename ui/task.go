package ui

import (
	"context"
	"sync/atomic"
	"time"

	"crawlpad/model"
	"crawlpad/robots/fact"
	"crawlpad/ui/text"
)

// attention is how long someone waits for an answer before they may start on something else.
const attention = 500 * time.Millisecond

// A task is long work that the user asked for, and can cancel.
type task struct {
	label       fact.Fact
	count       atomic.Int64
	shows       bool // it has run long enough to be named in the status line
	slow        bool // it has run longer than attention
	interrupted bool // the user has pressed a key, pasted or clicked since it began
	cancel      context.CancelFunc
}

// An outcome is what a task leaves for the screen to show.
type outcome struct {
	notice fact.Fact // says what is waiting, if it has to wait
	show   func()
	// valid, if set, reports whether the outcome is still worth showing.
	valid func() bool
}

// begin runs a task in place of any other, and then shows its outcome or lets it wait.
func (m *Model) begin(label fact.Fact, work func(ctx context.Context, progress func(int)) outcome) {
	m.cancelTask()
	ctx, cancel := context.WithCancel(m.ctx)
	t, begunOn := &task{label: label, cancel: cancel}, m.work
	m.task = t
	m.background(ctx, func() func() {
		result := work(ctx, func(n int) { t.count.Store(int64(n)) })
		return func() {
			if m.task != t {
				return
			}
			m.cancelTask()
			if m.work == begunOn {
				m.finish(t, result)
			}
		}
	})
	var tick call
	tick = func() {
		t.shows = true
		if m.task == t {
			m.later(m.after(2*patience, tick))
		}
	}
	m.later(m.after(patience, tick))
	m.later(m.after(attention, call(func() { t.slow = true })))
}

// finish is the one place where a task's outcome reaches the screen, so that none can take a key that
// was meant for something else. If the user has gone on working, all of it waits. If they may be about to, its dialog does.
func (m *Model) finish(t *task, result outcome) {
	switch {
	case result.valid != nil && !result.valid():
		return
	case t.interrupted || m.dialog != nil:
		m.waiting = &result
		return
	}
	result.show()
	if opened := m.dialog; opened != nil && t.slow {
		result.show = func() { m.dialog = opened }
		m.dialog, m.waiting = nil, &result
	}
}

// interruptTask notes that the user has gone on working.
func (m *Model) interruptTask() {
	if m.task != nil {
		m.task.interrupted = true
	}
}

// isWaiting reports whether an outcome waits to be asked for.
func (m *Model) isWaiting() bool {
	return m.waiting != nil && (m.waiting.valid == nil || m.waiting.valid())
}

func (m *Model) showWaiting() {
	show := m.waiting.show
	m.waiting = nil
	show()
}

// loaded is the outcome of a file or an address that has been read.
func loaded(name string, show func()) outcome {
	return outcome{notice: text.WaitingLoaded.With(name), show: show}
}

// notLoaded is the outcome of a file or an address that could not be read.
func (m *Model) notLoaded(name string, err error) outcome {
	return outcome{notice: text.WaitingFailed.With(name), show: func() { m.fail(m.Printer.Text(text.DialogNotFetched), err) }}
}

// worked is the outcome of work on the text as it was at a stamp. It lapses when the text changes.
func (m *Model) worked(stamp model.TextStamp, show func()) outcome {
	return outcome{notice: text.WaitingPreview, show: show, valid: func() bool { return m.work.TextStamp() == stamp }}
}

func (m *Model) cancelTask() {
	if m.task != nil {
		m.task.cancel()
		m.task = nil
	}
}
