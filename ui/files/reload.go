package files

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Reload is the command that takes what the file now holds in place of the text.
func Reload(c *part.Context) tea.Msg {
	source, stamp := c.Work.Source, c.Work.TextStamp()
	return c.AwaitDisk(text.TaskRead.With(source.Name), func(ctx context.Context) jobs.Outcome {
		content, err := source.Disk.Load(ctx)
		if err != nil {
			return jobs.Outcome{Msg: part.Warn{Err: err}}
		}
		return jobs.Outcome{Msg: part.IfUnchanged{Text: stamp, Then: takeVersion{content}}}
	})
}

// takeVersion puts the file's content in place of the text, as a step that can be undone.
type takeVersion struct{ content store.Content }

func (t takeVersion) Do(c *part.Context) tea.Msg {
	err := c.Work.Reload(t.content)
	c.Settled()
	c.Editor.Follow()
	return part.All{part.Tell(text.StatusReloaded), part.Warn{Err: err}}
}

// Changed tells the screen that someone else may have saved its file.
type Changed struct{}

// Do implements part.Action.
func (Changed) Do(c *part.Context) tea.Msg {
	own := c.Own()
	read, name := own.Work.ReadArrival(), own.Work.Source.Name
	c.Jobs.OnDisk(func(ctx context.Context) tea.Msg {
		arrival, err := read(ctx)
		if err != nil {
			return nil // the next save will tell
		}
		return follow{own, name, arrival}
	})
	return nil
}

// follow merges someone else's save into the text. It asks nothing, since the user may be typing: a clash waits for the next save.
type follow struct {
	document *part.Document
	name     string // of the file that was read
	arrival  model.Arrival
}

func (f follow) Do(*part.Context) tea.Msg {
	d := f.document
	if d.Saving || d.Work.Source.Name != f.name { // a save finds out for itself
		return nil
	}
	merged := d.Work.Merge(f.arrival)
	switch {
	case f.arrival.Hash == d.Work.Source.Content.Hash:
		d.Outdated = nil
	case f.arrival.Hash == "":
		d.Outdated = text.BannerRemoved
	case len(merged.Clashes) > 0:
		d.Outdated = text.BannerClash.With(report.Someone(f.arrival.By))
	default:
		return takeIn{d, f.arrival, merged.Text(), nil}
	}
	return nil
}

// takeIn goes on from someone else's save, with a merged text.
type takeIn struct {
	document *part.Document
	arrival  model.Arrival
	merged   string
	next     tea.Msg
}

func (t takeIn) Do(*part.Context) tea.Msg {
	d, told := t.document, text.StatusColleague
	if d.Work.Modified() {
		told = text.StatusMerged
	}
	err := d.Work.TakeIn(t.arrival, t.merged)
	if err != nil {
		d.Outdated = text.BannerNotMerged.With(fact.CauseOf(err))
		return nil
	}
	d.Outdated, d.CameIn = nil, report.IncomingInBrief(*d.Work.Incoming)
	d.Editor.Follow()
	return part.All{part.Tell(told.With(report.Someone(t.arrival.By))), t.next}
}
