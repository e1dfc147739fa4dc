package panel

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots/traffic"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

const urlsTab = "urls"

// URLs is the tab that judges a whole list of URLs.
type URLs struct {
	tree jobs.Analysis[model.TreeStamp, model.Tree]
	// trail is the nodes that the user has opened, from the root down.
	trail []traffic.Node
	shown model.Traffic // what the trail is in
}

// Info implements Tab.
func (*URLs) Info() Info { return Info{ID: urlsTab, Title: text.TabURLs, Command: text.CmdShowURLs} }

// State hides the tab from someone who cannot name a path or an address for a list to come from.
func (*URLs) State(c *part.Context) State { return State{Hidden: c.Env == nil || c.InLesson()} }

// Needs implements Tab.
func (t *URLs) Needs(c *part.Context) []jobs.Need {
	if t.shown != c.Work.Traffic() || t.trail == nil {
		t.shown, t.trail = c.Work.Traffic(), []traffic.Node{traffic.Root()}
		t.tree.Forget()
	}
	if t.shown.Main() == nil {
		return nil
	}
	node := t.trail[len(t.trail)-1]
	count := func() func(context.Context) model.Tree { return c.Work.Tree(node) }
	return []jobs.Need{t.tree.Want(c.Work.TreeStamp(node), count)}
}

// Blocks implements Tab.
func (t *URLs) Blocks(c *part.Context) []report.Block {
	buttons, loaded := c.Buttons("block-marked", "choose-host", "load-sitemaps", "load-list"), c.Work.Loaded
	switch {
	case loaded.Main() == nil:
		return append(report.Paragraphs(text.URLsNone), buttons...)
	case !c.ListSummary.Has() || !t.tree.Has():
		return nil
	}
	tree, up := t.tree.Result(), traffic.Node{}
	if at := slices.Index(t.trail, tree.Node); at > 0 {
		up = t.trail[at-1]
	}
	var blocks []report.Block
	if len(tree.Children) > 0 || tree.Node != traffic.Root() {
		blocks = append(report.SiteTree(tree, up, loaded.Main().IsLog, c.Work.Marked), report.Gap{})
	}
	return slices.Concat(blocks, report.ListSummary(loaded.Lists(), c.ListSummary.Result()), buttons)
}

// Update opens and marks nodes, and points at the way to load a list while there is none.
func (t *URLs) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	switch msg := msg.(type) {
	case Opened:
		if c.Work.Loaded.Main() == nil {
			return part.SelectButton, true
		}
		return part.SelectNode, true
	case Chosen:
		if msg.Node.Folder != "" {
			return t.open(msg.Node), true
		}
	case Key:
		switch {
		case msg.String() == "backspace" && len(t.trail) > 1:
			return t.open(t.trail[len(t.trail)-2]), true
		case msg.Text == " " && msg.Selected.Node.Folder != "" && !slices.Contains(t.trail, msg.Selected.Node):
			toggleMark(c, msg.Selected.Node)
			return nil, true
		}
	}
	return nil, false
}

func (t *URLs) open(node traffic.Node) tea.Msg {
	if at := slices.Index(t.trail, node); at >= 0 {
		t.trail = t.trail[:at]
	}
	t.trail = append(t.trail, node)
	return part.SelectNode
}

func toggleMark(c *part.Context, node traffic.Node) {
	if at := slices.Index(c.Work.Marked, node); at >= 0 {
		c.Work.Marked = slices.Delete(c.Work.Marked, at, at+1)
	} else {
		c.Work.Marked = append(c.Work.Marked, node)
	}
	c.Jobs.Refresh()
}
