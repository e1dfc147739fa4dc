package ui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/lesson"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/page"
	"crawlpad/ui/text"
)

const (
	// A text up to smallText is explained in the same frame as the key.
	smallText = 8 << 10
	// The rest waits for the frame to be drawn; on a large text, for a pause in typing.
	shortPause, longPause = 10 * time.Millisecond, 250 * time.Millisecond
	// A result that takes longer than this is owned up to. A sign shown sooner would flicker.
	patience = 100 * time.Millisecond
	// draftPause leaves another second for the disk, of the two that may be lost.
	draftPause = time.Second
)

// A job is one background analysis. Its result carries the stamp of the state that it is about.
type job[S comparable, R any] struct {
	result        R
	has           bool
	stamp, wanted S
	cancel        context.CancelFunc // of the run for wanted
}

func (j *job[S, R]) current() bool { return j.has && j.stamp == j.wanted }

// want says which state the result should be about, and stops a run for any other.
func (j *job[S, R]) want(stamp S) (changed bool) {
	if stamp == j.wanted {
		return false
	}
	if j.wanted = stamp; j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
	return true
}

// set gives the job a result for the state that it wants.
func (j *job[S, R]) set(m *Model, result R) {
	j.result, j.has, j.stamp = result, true, j.wanted
	m.results++
}

func (j *job[S, R]) start(m *Model, work func() func(context.Context) R) {
	if j.current() || j.cancel != nil {
		return
	}
	ctx, cancel := context.WithCancel(m.ctx)
	j.cancel = cancel
	run := work()
	m.background(ctx, func() func() {
		result := run(ctx)
		return func() {
			if ctx.Err() == nil {
				cancel()
				j.cancel = nil
				j.set(m, result)
			}
		}
	})
}

// background runs work off the model's goroutine, once a slot is free, and then what it gives back on it.
func (m *Model) background(ctx context.Context, work func() func()) {
	slots := m.Slots
	m.later(func() tea.Msg {
		if slots != nil {
			select {
			case slots <- struct{}{}:
				defer func() { <-slots }()
			case <-ctx.Done():
				return nil
			}
		}
		return call(work())
	})
}

type lessonStamp struct {
	model.TextStamp
	pageRevision int
}

type analyses struct {
	inquiry job[model.QuestionStamp, model.Explanation]
	canvass job[model.QuestionStamp, []explain.CrawlerVerdict]
	review  job[model.ReviewStamp, model.Review]
	inspect job[model.PageStamp, page.Report]
	census  job[model.ListStamp, model.ListSummary]
	marks   job[lessonStamp, []lesson.Mark]
}

type jobs struct {
	analyses
	results  int  // counts results, so that the panel knows when to be written again
	pauses   int  // counts timers, so that only the last one acts
	updating bool // what shows is known to be behind
	drafted  model.TextStamp
	drafting bool
	task     *task
}

// forget drops every result, and stops every run, when other work takes the desk.
func (m *Model) forget() {
	m.inquiry.want(model.QuestionStamp{})
	m.canvass.want(model.QuestionStamp{})
	m.review.want(model.ReviewStamp{})
	m.inspect.want(model.PageStamp{})
	m.census.want(model.ListStamp{})
	m.marks.want(lessonStamp{})
	m.analyses = analyses{}
	m.results++
}

// A need is an analysis that the screen wants now.
type need struct {
	changed, current bool
	start            func()
}

func needOf[S comparable, R any](m *Model, j *job[S, R], stamp S, work func() func(context.Context) R) need {
	return need{j.want(stamp), j.current(), func() { j.start(m, work) }}
}

func (m *Model) needs() []need {
	w := m.work
	needs := []need{needOf(m, &m.inquiry, w.QuestionStamp(), w.Explain), needOf(m, &m.review, w.ReviewStamp(), w.Review)}
	if m.tab == crawlersTab {
		needs = append(needs, needOf(m, &m.canvass, w.QuestionStamp(), w.CheckCrawlers))
	}
	if m.tab == pageTab && w.Page != nil {
		needs = append(needs, needOf(m, &m.inspect, w.PageStamp(), w.JudgePage))
	}
	if w.List != nil {
		needs = append(needs, needOf(m, &m.census, w.ListStamp(), w.SummariseList))
	}
	if m.learner != nil {
		stamp := lessonStamp{TextStamp: w.TextStamp()}
		if w.Page != nil {
			stamp.pageRevision = w.Page.Buffer.Revision()
		}
		needs = append(needs, needOf(m, &m.marks, stamp, func() func(context.Context) []lesson.Mark { return m.learner.Lesson.Snapshot(w) }))
	}
	return needs
}

// schedule starts whatever analysis the state calls for, after a pause that the next key begins anew.
func (m *Model) schedule() {
	small := m.work.Buffer.Size() <= smallText
	if small && (m.inquiry.want(m.work.QuestionStamp()) || !m.inquiry.current()) {
		m.inquiry.set(m, m.work.Explain()(m.ctx))
	}
	changed, behind := false, false
	for _, n := range m.needs() {
		changed, behind = changed || n.changed, behind || !n.current
	}
	waits := !small && m.review.has && !m.review.current() // for a pause in typing
	m.updating = behind && (m.updating || waits)
	if changed {
		m.pauses++
		pause, mine := shortPause, m.pauses
		if waits {
			pause = longPause
		}
		m.later(m.after(pause, call(func() { m.analyse(mine) })))
	}
	m.scheduleDraft()
	m.recordProgress()
}

func (m *Model) analyse(pause int) {
	if pause != m.pauses {
		return
	}
	for _, n := range m.needs() {
		n.start()
	}
	m.later(m.after(patience, call(func() { m.updating = m.updating || pause == m.pauses })))
}

func (m *Model) scheduleDraft() {
	w := m.own().work
	if m.drafting || w.Source.Drafts == nil || w.TextStamp() == m.drafted || w.Buffer.Revision() == 0 {
		return
	}
	m.drafting = true
	m.later(m.after(draftPause, call(func() {
		own := m.own()
		if m.drafting, m.drafted = false, own.work.TextStamp(); own.abandoned {
			return
		}
		keep := own.work.Draft()
		m.later(func() tea.Msg {
			if err := keep(); err != nil {
				return call(func() { m.warn(text.ErrorDraft.With(fact.CauseOf(err))) })
			}
			return nil
		})
	})))
}
