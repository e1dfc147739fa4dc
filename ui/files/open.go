// Package files is the screen's side of opening, saving, quitting and drafts. It asks
// the user what must be asked; package model does the reading and the writing.
package files

import (
	"cmp"
	"context"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Open is the command that asks for a file or a site to open.
func Open(*part.Context) tea.Msg {
	submit := func(d *dialog.Dialog) tea.Msg {
		return open{name: cmp.Or(model.TypedName(d.Value(0)), "robots.txt"), asked: d}
	}
	return dialog.Prompt(text.CmdOpen, submit, field.New(text.FieldSource, fact.Of("robots.txt, https://example.com"), ""))
}

// open reads a source, and then leaves the present document for it.
type open struct {
	name  string
	asked *dialog.Dialog // to correct the name in; may be nil
}

func (o open) Do(c *part.Context) tea.Msg {
	env, name := *c.Env, fetch.Public(o.name)
	isFile := env.IsFile(o.name)
	start, label, asked := c.Jobs.Start, text.TaskFetch, (*dialog.Dialog)(nil)
	if isFile {
		start, label, asked = c.Jobs.StartReading, text.TaskRead, o.asked
	}
	start(label.With(name), func(ctx context.Context, _ func(int)) jobs.Outcome {
		source, err := env.Open(ctx, o.name)
		if err != nil {
			failure := dialog.NotLoaded(name, err, asked)
			failure.Msg = notOpened{o.name, err, failure.Msg, o}
			return failure
		}
		next := leave{next: switchTo{source}, afterSave: switchTo{source}}
		if isFile {
			next.afterSave = open{name: o.name} // that save may have changed this very file
		}
		return dialog.Loaded(name, next)
	})
	return nil
}

// leave goes on once the user has settled what becomes of unsaved work.
type leave struct {
	next      tea.Msg // when there is none, or it is given up
	afterSave tea.Msg
}

func (l leave) Do(c *part.Context) tea.Msg {
	if !c.Work.Modified() {
		return l.next
	}
	d := &dialog.Dialog{
		Title: text.DialogUnsaved, Body: report.Paragraphs(text.DialogHasChanges.With(c.Name(c.Language))), AsksIfQuits: true,
		Choices: []dialog.Choice{
			{Label: text.DialogSaveFirst, Letter: "y", Answer: save{next: l.afterSave}},
			{Label: text.DialogDiscard, Letter: "n", Answer: part.All{discard{}, l.next}},
			{Label: text.DialogKeepEditing},
		},
	}
	if c.IsGuest() {
		d.Choices = d.Choices[1:] // without saving
	}
	return d
}

// discard gives up the unsaved changes, so that no draft of them is left.
type discard struct{}

func (discard) Do(c *part.Context) tea.Msg {
	c.Discarded = true
	return nil
}

// switchTo starts new work on a source, with the same crawler.
type switchTo struct{ source model.Source }

func (s switchTo) Do(c *part.Context) tea.Msg {
	dropDraft := c.Work.DropDraft()
	c.Jobs.OnDisk(func(context.Context) tea.Msg {
		dropDraft()
		return nil
	})
	q := c.Work.Question
	q.URL, q.Site = "", ""
	return part.Show{Document: part.NewDocument(model.NewWork(s.source, q, c.Limits))}
}

// Quit is the command that ends the program, once unsaved work is settled.
func Quit(c *part.Context) tea.Msg {
	own := c.Own()
	switch {
	case !own.Work.Modified():
		return part.Quit{}
	case own.Saving && own.AfterSave == nil: // a second request asks as usual, in case the save never ends
		own.AfterSave = part.Run("quit")
		return nil
	}
	return part.All{part.Run("leave-course"), leave{next: part.Quit{}, afterSave: part.Quit{}}}
}
