package files

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// WriteReport is the command that asks for a path, and writes a report on the text and its unsaved changes there.
func WriteReport(*part.Context) tea.Msg {
	submit := func(d *dialog.Dialog) tea.Msg { return writeReport{path: model.TypedName(d.Value(0)), asked: d} }
	d := dialog.Prompt(text.CmdReport, submit, field.New(text.FieldPath, fact.None, "robots-report.html"))
	d.Body = report.Paragraphs(text.DialogReport)
	return d
}

// drawings gives the way to draw a report by its file's ending. No other is taken, so that a report cannot replace a robots.txt.
var drawings = map[string]func(report.Document, fact.Language) string{".html": render.HTML, ".htm": render.HTML, ".md": render.Markdown}

// writeReport writes a report.
type writeReport struct {
	path     string
	asked    *dialog.Dialog
	replaces store.Hash // a file that the user has agreed to replace
}

func (w writeReport) Do(c *part.Context) tea.Msg {
	draw := drawings[strings.ToLower(filepath.Ext(w.path))]
	if draw == nil {
		return dialog.Rejected{Dialog: w.asked, Err: text.DialogReportEnding}
	}
	var saved *robots.File
	if c.Work.Modified() {
		saved = c.Work.Saved()
	}
	audit, file, language := c.Work.Audit(saved), c.Env.Home.File(w.path), c.Language
	name := fact.Of(fetch.Public(c.Name(language)))
	c.Jobs.StartReading(text.TaskSave.With(w.path), func(ctx context.Context, _ func(int)) jobs.Outcome {
		there, err := file.Load(ctx)
		if err == nil && there.Hash != w.replaces {
			agreed := writeReport{w.path, w.asked, there.Hash}
			return jobs.Outcome{Msg: askToReplace(text.CmdReport, w.path, w.asked, agreed), Notice: text.WaitingNoReport}
		} else if err == nil {
			err = file.Save(ctx, draw(report.Audit(audit(ctx), name, text.ReportSaved, time.Now()), language), there.Hash)
		}
		if err != nil {
			return jobs.Outcome{Msg: dialog.Rejected{Dialog: w.asked, Err: err}, Notice: text.WaitingNoReport}
		}
		return jobs.Outcome{Msg: part.Tell(text.StatusReported.With(w.path)), IsQuiet: true}
	})
	return nil
}
