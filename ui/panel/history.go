package panel

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots/explain"
	"crawlpad/themes"
	"crawlpad/ui/files"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// versionsAtOnce is how many more versions show each time, since each takes a diff.
const versionsAtOnce = 20

// History is the tab that lists the file's versions, and says since when the question has had its answer.
type History struct {
	since    jobs.Analysis[sinceStamp, []report.Block]
	versions jobs.Analysis[versionsStamp, []report.Block]
	further  int // versions that the user has asked for, beyond the first few
}

// These identify what each analysis is about.
type (
	sinceStamp struct {
		history  model.HistoryStamp
		question explain.Question
	}
	versionsStamp struct {
		history model.HistoryStamp
		shown   int
	}
)

// Info implements Tab.
func (*History) Info() Info {
	return Info{ID: "history", Title: text.TabHistory, Command: text.CmdShowHistory}
}

// State hides the tab from someone who can save nothing.
func (*History) State(c *part.Context) State { return State{Hidden: c.InLesson() || c.IsGuest()} }

// Needs implements Tab.
func (t *History) Needs(c *part.Context) []jobs.Need {
	stamp, q, shown := c.Work.HistoryStamp(), c.Work.Question, versionsAtOnce+t.further
	since := func() func(context.Context) []report.Block {
		list := c.Work.Versions()
		return func(ctx context.Context) []report.Block { return sinceBlocks(ctx, list(), q) }
	}
	versions := func() func(context.Context) []report.Block {
		list := c.Work.Versions()
		return func(ctx context.Context) []report.Block { return versionBlocks(ctx, list(), shown) }
	}
	return []jobs.Need{t.since.Want(sinceStamp{stamp, q}, since), t.versions.Want(versionsStamp{stamp, shown}, versions)}
}

func sinceBlocks(ctx context.Context, versions model.Versions, q explain.Question) []report.Block {
	since, found := versions.Since(ctx, q)
	if !found {
		return nil
	}
	return report.Since(since)
}

func versionBlocks(ctx context.Context, versions model.Versions, shown int) (blocks []report.Block) {
	if len(versions) == 0 {
		return report.Paragraphs(text.HistoryNone)
	}
	for at := 0; at < min(shown, len(versions)) && ctx.Err() == nil; at++ {
		blocks = append(blocks, report.Gap{}, report.VersionInBrief(versions.Change(ctx, at)))
	}
	if older := len(versions) - shown; older > 0 {
		more := report.Para(text.HistoryOlder.With(older), themes.Accent)
		more.Target.Expand = "older"
		blocks = append(blocks, report.Gap{}, more)
	}
	return blocks
}

// Blocks implements Tab.
func (t *History) Blocks(c *part.Context) []report.Block {
	var unsaved []report.Block
	if c.Work.Modified() && len(t.since.Result()) > 0 {
		unsaved = []report.Block{report.Para(text.HistoryUnsaved, themes.Dim)}
	}
	return slices.Concat(t.since.Result(), unsaved, t.versions.Result(), c.Buttons("save-note"))
}

// Update opens a version, or shows older ones.
func (t *History) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	chosen, _ := msg.(Chosen)
	switch {
	case chosen.Version != 0:
		files.ShowVersion(c, chosen.Version)
	case chosen.Expand != "":
		t.further += versionsAtOnce
	default:
		return nil, false
	}
	return nil, true
}
