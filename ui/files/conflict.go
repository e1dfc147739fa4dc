package files

// This file goes on from a save that found the file changed.

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/merge"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/ui/dialog"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A conflict is a save that waits for each clash to be settled. Then the merged text is saved, past the guard.
type conflict struct {
	refused write
	theirs  model.Arrival
	merge   *merge.Merge
	text    model.TextStamp // that was merged
	choices []merge.Choice  // so far
}

func (w written) conflict(c *part.Context) tea.Msg {
	theirs := w.result.Theirs
	if c.Work.TextStamp() != w.text { // what is being typed now must not be saved half done
		return part.All{follow{c.Document, c.Work.Source.Name, theirs}, part.Warn{Err: text.StatusSaveAgain}}
	}
	return conflict{refused: w.write, theirs: theirs, merge: c.Work.Merge(theirs), text: w.text}
}

func (k conflict) Do(c *part.Context) tea.Msg {
	settled := len(k.choices)
	switch {
	case c.Work.TextStamp() != k.text:
		return part.Warn{Err: text.StatusSaveAgain}
	case k.theirs.Hash == "":
		d := dialog.Notice(text.DialogConflict, text.DialogTheyRemoved)
		d.Choices = append([]dialog.Choice{{Label: text.DialogKeepEditing}}, k.waysOut(c, text.DialogSaveAgain)...)
		return d
	case settled == len(k.merge.Clashes):
		return takeIn{c.Document, k.theirs, k.merge.Text(k.choices...), saveMerged{k.refused}}
	}
	c.Outdated = text.BannerClash.With(report.Someone(k.theirs.By))
	clash := k.merge.Clashes[settled]
	return &dialog.Dialog{
		Title: text.DialogClash.With(settled+1, len(k.merge.Clashes)), Body: report.Clash(clash, k.theirs.By),
		Choices: append([]dialog.Choice{
			{Label: text.DialogKeepEditing},
			{Label: text.DialogKeepMine, Answer: k.with(merge.KeepOurs)},
			{Label: text.DialogKeepTheirs, Answer: k.with(merge.TakeTheirs)},
			{Label: text.DialogKeepBoth, Answer: k.with(merge.KeepBoth)},
		}, k.waysOut(c, text.DialogOverwrite)...),
	}
}

func (k conflict) with(choice merge.Choice) conflict {
	k.choices = append(slices.Clone(k.choices), choice)
	return k
}

// waysOut are the choices that merge nothing.
func (k conflict) waysOut(c *part.Context, overwriteLabel fact.Fact) []dialog.Choice {
	overwrite := k.refused
	overwrite.target.Content, overwrite.afterMerge = k.theirs.Content, false
	choices := []dialog.Choice{{Label: overwriteLabel, Answer: overwrite}}
	if c.Env != nil {
		choices = append(choices, dialog.Choice{Label: text.DialogSaveCopy, Answer: saveAs{k.refused.next}})
	}
	return choices
}

// saveMerged tries a refused write again, with the merged text.
type saveMerged struct{ refused write }

func (s saveMerged) Do(c *part.Context) tea.Msg {
	return write{target: c.Work.Source, origin: store.Origin{Note: s.refused.origin.Note}, afterMerge: true, next: s.refused.next}
}
