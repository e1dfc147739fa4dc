package model

import (
	"context"

	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
	"crawlpad/robots/lint"
	"crawlpad/robots/page"
)

// Each analysis has a stamp, which changes whenever its result might, and a method
// that takes a snapshot and gives the work, to be run later on any goroutine.

// A TextStamp identifies the text and what it is compared with.
type TextStamp struct {
	work            *Work
	revision, saves int
}

// TextStamp gives the current stamp.
func (w *Work) TextStamp() TextStamp { return TextStamp{w, w.Buffer.Revision(), w.saves} }

// A QuestionStamp identifies the text and the question.
type QuestionStamp struct {
	TextStamp
	question explain.Question
}

// QuestionStamp gives the current stamp.
func (w *Work) QuestionStamp() QuestionStamp { return QuestionStamp{w.TextStamp(), w.Question} }

// Snapshot gives the text as crawlers would get it, in a copy that later edits leave alone.
func (w *Work) Snapshot() *robots.File {
	v := w.current()
	if v.snapshot == nil && !v.modified {
		v.snapshot = w.Saved()
	} else if v.snapshot == nil {
		v.snapshot = v.file.Clone()
	}
	return v.snapshot
}

// An Explanation is the full explanation of the current answer.
type Explanation struct {
	Answer explain.Answer
	Notes  explain.Notes
}

// Explain gives the work of explaining the answer.
func (w *Work) Explain() func(context.Context) Explanation {
	answer := w.Answer()
	answer.Policy.File = w.Snapshot()
	return func(ctx context.Context) Explanation { return Explanation{answer, explain.Explain(ctx, answer)} }
}

// CheckCrawlers gives the work of judging the current URL for every crawler.
func (w *Work) CheckCrawlers() func(context.Context) []explain.CrawlerVerdict {
	f, path := w.Snapshot(), w.Question.Path()
	return func(context.Context) []explain.CrawlerVerdict { return explain.CheckCrawlers(f, path) }
}

// A ReviewStamp identifies the text and the pins.
type ReviewStamp struct {
	TextStamp
	pins string
}

// ReviewStamp gives the current stamp.
func (w *Work) ReviewStamp() ReviewStamp { return ReviewStamp{w.TextStamp(), w.Pins.text} }

// A Review is what can be said of the text whatever the question.
type Review struct {
	File    *robots.File
	Lint    lint.Result
	Changes diff.Summary // since the last save
	Pins    []PinResult
}

// Review gives the work of finding problems, changes and broken pins.
func (w *Work) Review() func(context.Context) Review {
	f, place, pins := w.Snapshot(), w.Source.Place(), w.Pins
	var saved *robots.File
	if w.Modified() {
		saved = w.Saved()
	}
	return func(ctx context.Context) Review {
		r := Review{File: f, Pins: pins.Check(f)}
		if f.Outage == robots.NoOutage {
			r.Lint = lint.Run(ctx, f, place)
		}
		if saved != nil {
			r.Changes = diff.Summarise(ctx, saved, f)
		}
		return r
	}
}

// A PageStamp identifies the text, the question and the page.
type PageStamp struct {
	QuestionStamp
	page              *Page
	revision, headers int
}

// PageStamp gives the current stamp. There must be a page.
func (w *Work) PageStamp() PageStamp {
	return PageStamp{w.QuestionStamp(), w.Page, w.Page.Buffer.Revision(), len(w.Page.Headers)}
}

// JudgePage gives the work of judging the page, as if it stood at the current URL.
func (w *Work) JudgePage() func(context.Context) page.Report {
	edited, f, q := w.Page.WebPage, w.Snapshot(), w.Question
	edited.Text = w.Page.Buffer.Data()
	return func(context.Context) page.Report { return edited.Judge(f, q) }
}

// Stakes gives the work of comparing the text with the saved file, on the loaded lists. Its stamp is ListStamp.
func (w *Work) Stakes() func(context.Context) Stakes {
	saved, f, loaded := w.Saved(), w.Snapshot(), w.Traffic()
	return func(ctx context.Context) Stakes { return loaded.Stakes(ctx, saved, f) }
}

// Accesses gives the work of finding how much each crawler may fetch. Its stamp is TextStamp.
func (w *Work) Accesses() func(context.Context) []explain.Access {
	f := w.Snapshot()
	return func(ctx context.Context) []explain.Access { return explain.Accesses(ctx, f) }
}
