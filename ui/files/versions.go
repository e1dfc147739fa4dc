package files

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/themes"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// SaveWithNote is the command that asks for a line to keep in history, and saves.
func SaveWithNote(*part.Context) tea.Msg {
	submit := func(d *dialog.Dialog) tea.Msg { return save{origin: store.Origin{Note: d.Value(0)}} }
	return dialog.Prompt(text.CmdSaveNote, submit, field.New(text.FieldNote, text.FieldNoteHint, ""))
}

// ShowVersion opens a dialog with all that a version changed, from which it can be restored.
func ShowVersion(c *part.Context, number int) {
	list, saved, stamp, modified := c.Work.Versions(), c.Work.Saved(), c.Work.TextStamp(), c.Work.Modified()
	c.Jobs.StartReading(text.TaskDisk, func(ctx context.Context, _ func(int)) jobs.Outcome {
		versions := list()
		at := versions.PlaceOf(number)
		if at < 0 { // it has been pruned since the list was drawn
			return jobs.Outcome{}
		}
		change := versions.Change(ctx, at)
		d := &dialog.Dialog{Title: report.VersionTitle(change.Version), Body: report.Version(change)}
		if change.Err == nil && !change.IsCurrent {
			d.Choices = []dialog.Choice{
				{Label: text.DialogCloseVersion},
				{Label: text.DialogRestore, Answer: askToRestore(ctx, change, saved, stamp, modified)},
			}
		}
		return jobs.Outcome{Msg: d, Notice: text.WaitingVersion.With(number), Text: stamp}
	})
}

// askToRestore shows what going back would do to the file as it is now, which is more than that one version did.
func askToRestore(ctx context.Context, v model.VersionChange, saved *robots.File, stamp model.TextStamp, modified bool) *dialog.Dialog {
	body := report.Paragraphs(text.DialogRestoreAbout.With(v.Number))
	if modified {
		body = append(body, report.Para(text.DialogRestoreUnsaved, themes.Warning))
	}
	gap := []report.Block{report.Gap{}}
	return &dialog.Dialog{
		Title: text.DialogRestoreTitle.With(v.Number),
		Body:  slices.Concat(body, gap, report.Changes(diff.Summarise(ctx, saved, v.After)), gap, report.TextChange(saved, v.After)),
		Choices: []dialog.Choice{
			{Label: text.DialogLeaveAsIs, Letter: "n"},
			{Label: text.DialogRestoreNow, Letter: "y", Answer: part.IfUnchanged{Text: stamp, Then: restore{v.Number, v.After.String()}}},
		},
	}
}

// restore puts a version in place of the text, and saves it as any text is saved.
type restore struct {
	number int
	data   string
}

func (r restore) Do(c *part.Context) tea.Msg {
	err := c.Work.Buffer.Replace(r.data)
	if err != nil {
		return part.Warn{Err: err}
	}
	c.Editor.Follow()
	return save{origin: store.Origin{Restores: r.number}}
}
