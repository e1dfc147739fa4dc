package jobs

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
)

const (
	// Analyses wait for the frame to be drawn; on a large text, for a pause in typing.
	shortPause, longPause = 10 * time.Millisecond, 250 * time.Millisecond
	// noticeable is how long work may take before the screen says that it is running. A sign shown sooner would flicker.
	noticeable = 100 * time.Millisecond
)

// An Analysis holds the latest result of one kind. A stamp, of type S, is a
// value that changes whenever the result might, and so tells whether it is current.
type Analysis[S comparable, R any] struct {
	result        R
	has           bool
	stamp, wanted S
	cancel        context.CancelFunc // of the run for wanted, if one is under way
	runs          int
}

// Result gives the latest result, which may be out of date, or the zero value.
func (a *Analysis[S, R]) Result() R { return a.result }

// Has reports whether there is any result.
func (a *Analysis[S, R]) Has() bool { return a.has }

// Current reports whether the result is about the state that was last wanted.
func (a *Analysis[S, R]) Current() bool { return a.has && a.stamp == a.wanted }

// Forget drops the result and stops any run.
func (a *Analysis[S, R]) Forget() {
	a.stopRun()
	*a = Analysis[S, R]{runs: a.runs}
}

func (a *Analysis[S, R]) stopRun() {
	if a.cancel != nil {
		a.cancel()
		a.cancel = nil
	}
}

// Set gives the analysis a result that was worked out elsewhere, for the present state.
func (a *Analysis[S, R]) Set(r *Runner, stamp S, result R) {
	a.stopRun()
	a.result, a.has, a.stamp, a.wanted = result, true, stamp, stamp
	r.Refresh()
}

// Want says which state the result should be about, and stops a run for any other. When
// the time comes, snapshot is called on the screen's goroutine, and what it gives in the background.
func (a *Analysis[S, R]) Want(stamp S, snapshot func() func(context.Context) R) Need {
	changed := stamp != a.wanted
	if changed {
		a.wanted = stamp
		a.stopRun()
	}
	return Need{analysis: a, changed: changed, start: func(r *Runner) { a.start(r, snapshot) }}
}

func (a *Analysis[S, R]) start(r *Runner, snapshot func() func(context.Context) R) {
	if a.Current() || a.cancel != nil {
		return
	}
	ctx, cancel := context.WithCancel(r.ctx)
	a.cancel = cancel
	a.runs++
	work, run := snapshot(), a.runs
	r.goInSlot(ctx, func() tea.Msg { return analysed[S, R]{a, run, work(ctx)} })
}

// analysed brings the result of one run.
type analysed[S comparable, R any] struct {
	analysis *Analysis[S, R]
	run      int
	result   R
}

func (e analysed[S, R]) accept(r *Runner) {
	// A run that was stopped is about an old text, and may not even be whole.
	a := e.analysis
	if a.cancel != nil && a.runs == e.run {
		a.Set(r, a.wanted, e.result)
	}
}

// A Need is an analysis that the screen wants now.
type Need struct {
	analysis anyAnalysis
	changed  bool
	start    func(*Runner)
}

// anyAnalysis is what a Runner needs of an Analysis, whatever its types.
type anyAnalysis interface {
	Current() bool
	Forget()
}

// A schedule is the state of a Runner's analyses.
type schedule struct {
	needs    []Need        // as last given
	known    []anyAnalysis // all that were ever needed
	version  int
	pauses   int // counts timers, so that only the last one acts
	updating bool
}

// Schedule starts the analyses that are behind, after a pause that the next change begins anew.
// If slow is set, they would get in the way of typing, and so wait for the user to stop.
func (r *Runner) Schedule(needs []Need, slow bool) {
	s := &r.schedule
	s.needs = needs
	changed, behind := false, false
	for _, n := range needs {
		changed = changed || n.changed
		behind = behind || !n.analysis.Current()
		if !slices.Contains(s.known, n.analysis) {
			s.known = append(s.known, n.analysis)
		}
	}
	s.updating = behind && (s.updating || slow)
	if !changed {
		return
	}
	s.pauses++
	if slow {
		r.Later(longPause, pauseEnded(s.pauses))
	} else {
		r.Later(shortPause, pauseEnded(s.pauses))
	}
}

// pauseEnded starts the analyses, and overdue tells that they are taking a while. Each holds the number of its pause.
type (
	pauseEnded int
	overdue    int
)

func (r *Runner) startAnalyses(pause int) {
	if pause != r.schedule.pauses { // the user has typed since, and a later pause is running
		return
	}
	for _, n := range r.schedule.needs {
		n.start(r)
	}
	r.Later(noticeable, overdue(pause))
}

// Updating reports whether what shows is known to be behind the text.
func (r *Runner) Updating() bool { return r.schedule.updating }

// Version changes with every new result. What is drawn from results is kept until it does.
func (r *Runner) Version() int { return r.schedule.version }

// Refresh changes the Version, for a part whose own state has changed.
func (r *Runner) Refresh() { r.schedule.version++ }

// Forget drops every result and stops every analysis and task, for when another document shows.
func (r *Runner) Forget() {
	for _, a := range r.schedule.known {
		a.Forget()
	}
	r.cancelTask()
	r.Refresh()
}
