package files

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/store"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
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
	c.Outdated = false
	c.Editor.Follow()
	return part.All{part.Tell(text.StatusReloaded), part.Warn{Err: err}}
}

// Changed tells the screen that someone else has saved its file.
type Changed struct{ By string }

// Do implements part.Action.
func (changed Changed) Do(c *part.Context) tea.Msg {
	own := c.Own()
	disk := own.Work.Source.Disk
	c.Jobs.OnDisk(func(ctx context.Context) tea.Msg {
		content, err := disk.Load(ctx)
		if err != nil {
			return nil // the next save will tell
		}
		return follow{own, content, changed.By}
	})
	return nil
}

// follow takes a colleague's save if nothing here is unsaved, and otherwise says so until that is settled.
type follow struct {
	document *part.Document
	content  store.Content
	by       string
}

func (f follow) Do(*part.Context) tea.Msg {
	d := f.document
	if f.content.Hash == d.Work.Source.Content.Hash {
		return nil
	}
	d.Outdated = d.Work.Modified()
	if !d.Outdated {
		tooLarge := d.Work.Reload(f.content)
		d.Outdated = tooLarge != nil
	}
	if d.Outdated {
		return part.Warn{Err: text.StatusColleagueConflict.With(f.by)}
	}
	d.Work.Buffer.Forget() // or one undo too many would take back a colleague's work
	d.Editor.Follow()
	return part.Tell(text.StatusColleague.With(f.by))
}
