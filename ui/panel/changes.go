package panel

import (
	"crawlpad/model"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Changes is the tab that lists the verdicts that have flipped since the last save.
type Changes struct {
	Defaults
	stakes   jobs.Analysis[model.ListStamp, model.Stakes]
	compared model.Traffic // what the stakes are about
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
	if t.compared != c.Work.Traffic() || !c.Work.Modified() {
		t.compared = c.Work.Traffic()
		t.stakes.Forget()
	}
	if t.compared.Main() == nil || !c.Work.Modified() {
		return nil
	}
	return []jobs.Need{t.stakes.Want(c.Work.ListStamp(), c.Work.Stakes)}
}

// Blocks implements Tab.
func (t *Changes) Blocks(c *part.Context) []report.Block {
	if !c.Review.Has() {
		return nil
	}
	return append(report.AtStake(t.stakes.Result()), report.Changes(c.Review.Result().Changes)...)
}
