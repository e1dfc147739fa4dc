package files

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Save is the command that saves the text.
func Save(*part.Context) tea.Msg { return save{} }

// SaveAs is the command that saves it under another name.
func SaveAs(*part.Context) tea.Msg { return saveAs{} }

// save saves the text, asking whatever must be asked. Here and below, next is what follows a save that works.
type save struct {
	origin store.Origin
	next   tea.Msg
}

func (s save) Do(c *part.Context) tea.Msg {
	switch {
	case c.InLesson():
		return part.Tell(text.StatusLessonSave)
	case c.Saving: // until that ends, it is not known what the file holds
		c.AfterSave = s
		return nil
	case c.Work.Source.Disk != nil:
		return write{target: c.Work.Source, origin: s.origin, next: s.next}
	case c.Env == nil:
		return part.Tell(text.StatusGuestSave)
	}
	return saveAs{s.next}
}

// write saves the text over the version of a file that the user has seen.
type write struct {
	target     model.Source
	origin     store.Origin
	accepted   *model.RiskError
	afterMerge bool // what came in has only just been shown
	next       tea.Msg
}

func (w write) Do(c *part.Context) tea.Msg {
	document, work := c.Document, c.Work.StartSave(w.target, w.origin, w.accepted)
	document.Saving = true
	stamp := c.Work.TextStamp()
	return c.AwaitDisk(text.TaskSave.With(w.target.Name), func(ctx context.Context) jobs.Outcome {
		return jobs.Outcome{Msg: written{document, w, stamp, work(ctx)}, Notice: text.WaitingNotSaved}
	})
}

// written brings the result of a write.
type written struct {
	document *part.Document
	write    write
	text     model.TextStamp // that was written
	result   model.SaveResult
}

func (w written) Do(c *part.Context) tea.Msg {
	d, err := w.document, w.result.Err
	again := d.AfterSave
	d.Saving, d.AfterSave = false, nil
	d.Work.FinishSave(w.result)
	if err != nil {
		return w.refused(c)
	}
	if !w.write.afterMerge {
		d.Settled()
	}
	if d.Waiting != nil && d.Waiting.Notice == text.WaitingNotSaved {
		d.Waiting = nil
	}
	saved := part.All{part.Tell(text.StatusSaved.With(d.Work.Source.Name)), part.Warn{Err: w.result.NotKept}}
	switch {
	case d != c.Document:
		return saved
	case d.Work.Modified() && again == part.Run("quit"): // the user has typed on, and so is not leaving after all
		return saved
	case d.Work.Modified():
		return part.All{saved, again}
	}
	return part.All{saved, w.write.next, again}
}

// refused tells why a write did not happen, with the ways on from there.
func (w written) refused(c *part.Context) tea.Msg {
	err, next := w.result.Err, w.write.next
	risks, risky := errors.AsType[*model.RiskError](err)
	switch {
	case w.document != c.Document || errors.Is(err, context.Canceled):
		return part.Warn{Err: text.StatusNotSaved.With(w.write.target.Name, fact.CauseOf(err))}
	case risky:
		anyway := w.write
		anyway.accepted = risks
		return &dialog.Dialog{Title: text.DialogRisk, Body: report.Risks(risks.Facts()), Choices: []dialog.Choice{
			{Label: text.DialogKeepEditing, Letter: "n"},
			{Label: text.DialogSaveAnyway, Letter: "y", Answer: anyway},
		}}
	case errors.Is(err, store.ErrChanged) && w.write.target.Name == c.Work.Source.Name:
		return w.conflict(c)
	}
	d := dialog.Notice(text.DialogNotSaved, text.DialogBecause.With(fact.CauseOf(err)), text.DialogNothingLost)
	if errors.Is(err, store.ErrUnsure) {
		d = dialog.Notice(text.DialogUnsure, text.DialogUnsureAbout)
	}
	if c.Env == nil {
		return d
	}
	if c.Work.Source.Content.ReadOnly && !c.Work.Source.IsRemote {
		d.Body = append(d.Body, report.Para(text.DialogSudo.With(c.Work.Source.Name), themes.Plain))
	}
	d.Choices = append(offerLogin(c, w.write.target.Name, err, w.write),
		dialog.Choice{Label: text.DialogSaveCopy, Answer: saveAs{next}}, dialog.Choice{Label: text.DialogKeepEditing})
	return d
}

// saveAs asks for a path to save to.
type saveAs struct{ next tea.Msg }

func (s saveAs) Do(c *part.Context) tea.Msg {
	name := "robots.txt"
	if c.Work.Source.Disk != nil {
		name = c.Work.Source.Name
	}
	submit := func(d *dialog.Dialog) tea.Msg { return readTarget{model.TypedName(d.Value(0)), d, s.next} }
	return dialog.Prompt(text.CmdSaveAs, submit, field.New(text.FieldPath, fact.None, name))
}

// readTarget looks at what is at a path, and asks before it is replaced.
type readTarget struct {
	path  string
	asked *dialog.Dialog
	next  tea.Msg
}

func (r readTarget) Do(c *part.Context) tea.Msg {
	env, document := *c.Env, c.Document
	return c.AwaitDisk(text.TaskSave.With(r.path), func(ctx context.Context) jobs.Outcome {
		target, err := env.OpenFile(ctx, r.path)
		var then tea.Msg = write{target: target, next: r.next}
		if err != nil {
			then = notOpened{r.path, err, dialog.Rejected{Dialog: r.asked, Err: err}, r}
		} else if target.Content.Hash != "" {
			then = askToReplace(text.CmdSaveAs, target.Name, saveAs{r.next}, then)
		}
		return jobs.Outcome{Msg: ifShowing{document, then}, Notice: text.WaitingNotSaved}
	})
}

// askToReplace asks what to do about a file that is there already.
func askToReplace(title fact.Fact, name string, askAgain, replace tea.Msg) *dialog.Dialog {
	return &dialog.Dialog{Title: title, Body: report.Paragraphs(text.DialogExists.With(name)), Choices: []dialog.Choice{
		{Label: text.DialogOtherName, Letter: "n", Answer: askAgain},
		{Label: text.DialogReplaceFile, Letter: "y", Answer: replace},
	}}
}

// ifShowing drops a message about a document that the user has left meanwhile.
type ifShowing struct {
	document *part.Document
	then     tea.Msg
}

func (guard ifShowing) Do(c *part.Context) tea.Msg {
	if c.Document != guard.document {
		return nil
	}
	return guard.then
}
