package panel

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
)

// A Tab is one page of the panel. It owns its state and its analyses. One that embeds Defaults needs only Info and Blocks.
type Tab interface {
	Info() Info
	// Blocks gives what the tab shows. It is asked again when Jobs.Version changes.
	Blocks(*part.Context) []report.Block
	State(*part.Context) State
	// Needs lists the analyses to run while the tab is open.
	Needs(*part.Context) []jobs.Need
	// Update is offered an Opened, a Key, a Chosen or a tea.PasteMsg. The panel deals with one that is not taken.
	Update(*part.Context, tea.Msg) (answer tea.Msg, taken bool)
}

// Info is what never changes about a tab.
type Info struct {
	ID      string
	Title   fact.Fact
	Command fact.Fact // names the command that shows it; empty for none
	Live    bool      // its blocks follow every key, and not only new results
}

// State is how a tab stands now. The zero value is a plain tab.
type State struct {
	Hidden     bool
	Count      int  // of what wants attention in it
	Urgent     bool // those are errors
	Undecided  bool // there may be some that were not found
	Filtering  bool // the user is typing into it
	NoQuestion bool // it takes the room of the question and the verdict
}

// Opened tells a tab that the user has turned to it.
type Opened struct{}

// A Key is one that the list has no use for, with what is selected.
type Key struct {
	tea.KeyPressMsg
	Selected report.Target
}

// Chosen tells a tab that the user has pressed Enter on an item, or clicked it again.
type Chosen report.Target

// Defaults gives a Tab the methods that it does not care about.
type Defaults struct{}

// State implements Tab.
func (Defaults) State(*part.Context) State { return State{} }

// Needs implements Tab.
func (Defaults) Needs(*part.Context) []jobs.Need { return nil }

// Update implements Tab.
func (Defaults) Update(*part.Context, tea.Msg) (tea.Msg, bool) { return nil, false }
