package part

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/lesson"
	"crawlpad/robots/fact"
	"crawlpad/ui/editor"
	"crawlpad/ui/jobs"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A Document is some work with the editors that are open on it.
type Document struct {
	Work       *model.Work
	Editor     *editor.Model
	PageEditor *editor.Model // nil without a page
	OnPage     bool          // the left pane shows the page
	IsExample  bool
	Stage      Stage
	Task       lesson.Text   // of its lesson, to stand above the file while another tab is open
	Waiting    *jobs.Outcome // of a task, until the user asks for it

	// Outdated says why someone else's save could not be merged in. It is nil if there is no such save.
	Outdated   error
	CameIn     []report.Block // tells of one that was, until the next save
	Colleagues []string       // who else has the file open over SSH

	Restored  bool    // its pins and its draft have been looked for
	Saving    bool    // a save is under way
	AfterSave tea.Msg // another save, or quitting, which was asked for meanwhile
	Discarded bool    // the user has left it, and chosen to lose its changes
}

// A Stage is how far a learner is through the lesson that a document belongs to.
type Stage uint8

// The stages.
const (
	NoLesson   Stage = iota
	Predicting       // reading, with the verdict hidden
	Revealed         // reading why
	Working          // at the task
	Scored           // at the end of a quiz
)

// NewDocument opens an editor on some work.
func NewDocument(w *model.Work) *Document { return &Document{Work: w, Editor: editor.New(w.Buffer)} }

// Settled forgets other people's saves, once the text and the file agree.
func (d *Document) Settled() { d.Outdated, d.CameIn, d.Work.Incoming = nil, nil, nil }

// InLesson reports whether the document is a lesson's, and not the user's own.
func (d *Document) InLesson() bool { return d.Stage != NoLesson }

// HidesVerdict reports whether a learner has yet to predict the verdict. Until
// then, nothing may change the file or give the verdict away.
func (d *Document) HidesVerdict() bool { return d.Stage == Predicting }

// ShownEditor gives the editor in the left pane.
func (d *Document) ShownEditor() *editor.Model {
	if d.OnPage {
		return d.PageEditor
	}
	return d.Editor
}

// SetPage gives the work a page, and the page an editor.
func (d *Document) SetPage(p *model.Page) {
	d.Work.Page, d.PageEditor = p, editor.New(p.Buffer)
	d.PageEditor.Markup = true
}

// Name gives what the document is called, in a language.
func (d *Document) Name(language fact.Language) string {
	switch {
	case d.Work.Source.Name != "":
		return d.Work.Source.Name
	case d.IsExample:
		return text.TitleExample.In(language)
	}
	return text.TitleUnnamed.In(language)
}

// HasLapsed reports whether an outcome was worked out from a text that has changed since.
func (d *Document) HasLapsed(o jobs.Outcome) bool {
	return o.Text != model.TextStamp{} && o.Text != d.Work.TextStamp()
}

// IsWaiting reports whether an outcome waits to be asked for.
func (d *Document) IsWaiting() bool { return d.Waiting != nil && !d.HasLapsed(*d.Waiting) }

// ShowWaiting is the command that asks for it.
func ShowWaiting(c *Context) tea.Msg {
	msg := c.Waiting.Msg
	c.Waiting = nil
	return msg
}
