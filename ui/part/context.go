// Package part is what the parts of the screen have in common. A part, such as a tab or
// a dialog, is handed a Context and answers with a message. It never holds the screen itself,
// so it can be tested alone.
package part

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/ui/jobs"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A Context is the state that more than one part needs.
type Context struct {
	text.Printer
	*Document           // the one that shows
	Suspended *Document // the user's own, during a lesson

	Env      *model.Env // nil over SSH
	Limits   buffer.Limits
	Jobs     *jobs.Runner
	Commands Commands

	Focus     Focus // changed only by a Focus message
	Zoomed    bool  // only the focused pane shows
	Offline   bool  // the connection to the user's file has dropped
	Clipboard string
	Tab       string        // the open tab's id, as the panel keeps it
	Selected  report.Target // in the open tab, likewise

	// These results show in more than one place. A tab keeps those that are its own.
	Explanation jobs.Analysis[model.QuestionStamp, model.Explanation]
	Review      jobs.Analysis[model.ReviewStamp, model.Review]
	ListSummary jobs.Analysis[model.ListStamp, model.ListSummary]
}

// These are the ids of the tabs that other parts lead to.
const (
	WhyTab    = "why"
	LessonTab = "lesson"
)

// Own gives the document with the user's own work.
func (c *Context) Own() *Document {
	if c.Suspended != nil {
		return c.Suspended
	}
	return c.Document
}

// A text up to smallText is explained in the same frame as the key. Past hugeText, that is so much
// work that even a new question waits for a pause, or the next key would wait for it.
const smallText, hugeText = 8 << 10, 1 << 20

// Analyse has the shared results brought up to date, along with some that a part needs.
func (c *Context) Analyse(needs []jobs.Need) {
	w := c.Work
	needs = append(needs, c.Explanation.Want(w.QuestionStamp(), w.Explain), c.Review.Want(w.ReviewStamp(), w.Review))
	if w.Loaded.Main() != nil {
		needs = append(needs, c.ListSummary.Want(w.ListStamp(), w.SummariseList))
	}
	small := w.Buffer.Size() <= smallText
	if small && !c.Explanation.Current() {
		c.Explanation.Set(c.Jobs, w.QuestionStamp(), w.Explain()(context.Background()))
	}
	edited := w.Buffer.Revision() > 0 && !c.Review.Current() // also if typing has cut off the very first review
	c.Jobs.Schedule(needs, edited && !small || c.Explanation.Has() && w.Buffer.Size() > hugeText)
}

// IsGuest reports whether the user is an SSH client who has no file on the server, and so nowhere to save.
func (c *Context) IsGuest() bool { return c.Env == nil && c.Own().Work.Source.Disk == nil }

// AwaitDisk is Runner.AwaitDisk, except that a guest, who has no disk to wait for, is answered at once.
func (c *Context) AwaitDisk(label fact.Fact, work func(context.Context) jobs.Outcome) tea.Msg {
	if c.IsGuest() {
		return work(context.Background()).Msg
	}
	c.Jobs.AwaitDisk(label, work)
	return nil
}

// Remember stores a setting in the background. Over SSH nothing is remembered.
func (c *Context) Remember(write func(store.Home) error) {
	if c.Env == nil {
		return
	}
	home := c.Env.Home
	c.Jobs.OnDisk(func(context.Context) tea.Msg {
		err := write(home)
		if err != nil {
			return Warn{text.ErrorSettings.With(fact.CauseOf(err))}
		}
		return nil
	})
}

// CheckSize refuses to let pins or headers grow past what the text itself may have.
func (c *Context) CheckSize(size int) error {
	if size > c.Limits.Size {
		return say.LimitBuffer.With(fact.Size(c.Limits.Size))
	}
	return nil
}
