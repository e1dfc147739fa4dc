package files

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/dialog"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Restore looks for what was left of a document that shows for the first time: its pins, and a draft.
func Restore(c *part.Context) tea.Msg {
	if c.Restored || c.InLesson() {
		return nil
	}
	c.Restored = true
	document, source, loadPins := c.Document, c.Work.Source, c.Work.LoadPins()
	return c.AwaitDisk(text.TaskDisk, func(ctx context.Context) jobs.Outcome {
		found := restored{document: document, pins: loadPins(ctx)}
		if source.Drafts != nil {
			found.draft, found.hasDraft = source.Drafts.Find(source.Content.Hash)
		}
		return jobs.Outcome{Msg: found, Notice: text.WaitingDraft}
	})
}

// restored brings what Restore found.
type restored struct {
	document *part.Document
	pins     model.PinUpdate
	draft    store.Draft
	hasDraft bool
}

func (r restored) Do(*part.Context) tea.Msg {
	work := r.document.Work
	work.Pins = r.pins.Pins
	var all part.All
	if work.Source.Content.Restored {
		all = append(all, part.Warn{Err: text.StatusRestored})
	}
	if r.pins.Err != nil {
		all = append(all, part.Warn{Err: text.ErrorPins.With(fact.CauseOf(r.pins.Err))})
	}
	if r.hasDraft {
		all = append(all, ifShowing{r.document, offerDraft(work, r.draft)})
	}
	return all
}

func offerDraft(work *model.Work, draft store.Draft) *dialog.Dialog {
	d := dialog.Notice(text.DialogDraft, text.DialogDraftFound.With(draft.Time.Local().Format(time.DateTime)))
	before := work.Saved()
	if base, merges := work.MergesDraft(draft); merges {
		before = robots.Parse(base.Data)
		d.Body = append(d.Body, report.Para(text.DialogDraftMerges, themes.Warning))
	} else if draft.Base != work.Source.Content.Hash {
		d.Body = append(d.Body, report.Para(text.DialogDraftBehind, themes.Warning))
	}
	d.Body = append(d.Body, report.TextChange(before, robots.Parse(draft.Data))...)
	d.Choices = []dialog.Choice{
		{Label: text.DialogRecover, Answer: recoverDraft{draft}},
		{Label: text.DialogLater},
		{Label: text.DialogDeleteDraft, Answer: deleteDraft{work.Source.Drafts, draft}},
	}
	return d
}

// recoverDraft takes a draft in place of the text.
type recoverDraft struct{ draft store.Draft }

func (r recoverDraft) Do(c *part.Context) tea.Msg {
	_, merges := c.Work.MergesDraft(r.draft)
	adopt, err := c.Work.Recover(r.draft)
	if err != nil {
		return part.Warn{Err: err}
	}
	c.Editor.Centre()
	c.Jobs.OnDisk(func(context.Context) tea.Msg { return part.Warn{Err: adopt()} })
	if merges {
		return Changed{}
	}
	return nil
}

// deleteDraft removes a draft that the user does not want.
type deleteDraft struct {
	drafts *store.Drafts
	draft  store.Draft
}

func (d deleteDraft) Do(c *part.Context) tea.Msg {
	c.Jobs.OnDisk(func(context.Context) tea.Msg {
		d.drafts.Discard(d.draft)
		return nil
	})
	return nil
}

// draftPause leaves another second for the disk, of the two seconds' work that a crash may lose.
const draftPause = time.Second

// An Autosave keeps the user's own unsaved work as a draft.
type Autosave struct {
	drafted model.TextStamp
	due     bool // a timer is running
}

// Schedule has a draft written soon, if the text has changed since the last.
func (a *Autosave) Schedule(c *part.Context) {
	w := c.Own().Work
	if a.due || w.Source.Drafts == nil || w.TextStamp() == a.drafted || w.Buffer.Revision() == 0 {
		return
	}
	a.due = true
	c.Jobs.Later(draftPause, writeDraft{a})
}

// writeDraft is an Autosave's timer.
type writeDraft struct{ autosave *Autosave }

func (w writeDraft) Do(c *part.Context) tea.Msg {
	own := c.Own()
	*w.autosave = Autosave{drafted: own.Work.TextStamp()}
	if own.Discarded {
		return nil
	}
	// It does not queue with other disk work: a save that hangs is when a draft is needed most.
	keep := own.Work.Draft()
	c.Jobs.Go(func() tea.Msg {
		err := keep()
		if err != nil {
			return part.Warn{Err: text.ErrorDraft.With(fact.CauseOf(err))}
		}
		return nil
	})
	return nil
}

// Close leaves a document's unsaved work as a draft, unless the user has given it up. It waits for the disk.
func Close(d *part.Document) error {
	if d.Discarded || !d.Work.Modified() {
		d.Work.DropDraft()()
		return nil
	}
	err := d.Work.LeaveDraft()
	if err != nil {
		return text.ErrorDraft.With(fact.CauseOf(err))
	}
	return nil
}
