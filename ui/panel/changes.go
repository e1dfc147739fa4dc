package panel

import (
	"context"
	"slices"

	"crawlpad/model"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Changes is the tab that lists the verdicts that have flipped since the last save, and then what others have saved meanwhile.
type Changes struct {
	Defaults
	stakes   jobs.Analysis[model.ListStamp, model.Stakes]
	compared model.Traffic // what the stakes are about
	incoming jobs.Analysis[*model.Incoming, []report.Block]
}

// Info implements Tab.
func (*Changes) Info() Info {
	return Info{ID: "changes", Title: text.TabChanges, Command: text.CmdShowChanges}
}

// State implements Tab.
func (*Changes) State(c *part.Context) State {
	changes := c.Review.Result().Changes
	return State{Count: changes.Count(), Undecided: changes.Undecided}
}

// Needs implements Tab.
func (t *Changes) Needs(c *part.Context) []jobs.Need {
	return append(t.stakesNeeds(c), t.incomingNeeds(c)...)
}

func (t *Changes) stakesNeeds(c *part.Context) []jobs.Need {
	if t.compared != c.Work.Traffic() || !c.Work.Modified() {
		t.compared = c.Work.Traffic()
		t.stakes.Forget()
	}
	if t.compared.Main() == nil || !c.Work.Modified() {
		return nil
	}
	return []jobs.Need{t.stakes.Want(c.Work.ListStamp(), c.Work.Stakes)}
}

func (t *Changes) incomingNeeds(c *part.Context) []jobs.Need {
	in := c.Work.Incoming
	if in == nil {
		t.incoming.Forget()
		return nil
	}
	describe := func(ctx context.Context) []report.Block {
		return append([]report.Block{report.Gap{}}, report.Incoming(ctx, *in)...)
	}
	return []jobs.Need{t.incoming.Want(in, func() func(context.Context) []report.Block { return describe })}
}

// Blocks implements Tab.
func (t *Changes) Blocks(c *part.Context) []report.Block {
	if !c.Review.Has() {
		return nil
	}
	return slices.Concat(report.AtStake(t.stakes.Result()), report.Changes(c.Review.Result().Changes), t.incoming.Result())
}
