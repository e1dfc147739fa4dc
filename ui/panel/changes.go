package panel

import (
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Changes is the tab that lists the verdicts that have flipped since the last save.
type Changes struct{ Defaults }

// Info implements Tab.
func (Changes) Info() Info {
	return Info{ID: "changes", Title: text.TabChanges, Command: text.CmdShowChanges}
}

// State implements Tab.
func (Changes) State(c *part.Context) State {
	review := c.Review.Result()
	state := State{Undecided: review.Undecided}
	for _, effect := range review.Effects {
		state.Count += len(effect.Changes)
	}
	return state
}

// Blocks implements Tab.
func (Changes) Blocks(c *part.Context) []report.Block {
	if !c.Review.Has() {
		return nil
	}
	review := c.Review.Result()
	return report.Changes(review.Effects, review.Undecided)
}
