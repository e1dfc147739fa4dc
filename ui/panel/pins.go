package panel

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Pins is the tab that lists the verdicts that must stay as they are.
type Pins struct{ Defaults }

// Info implements Tab.
func (Pins) Info() Info { return Info{ID: "pins", Title: text.TabPins, Command: text.CmdShowPins} }

// State implements Tab.
func (Pins) State(c *part.Context) State {
	return State{Count: model.CountBroken(c.Review.Result().Pins), Urgent: true, Hidden: c.InLesson()}
}

// Blocks implements Tab.
func (Pins) Blocks(c *part.Context) []report.Block {
	if !c.Review.Has() {
		return nil
	}
	blocks := slices.Collect(report.Pins(c.Review.Result().Pins))
	if len(blocks) == 0 {
		blocks = report.Paragraphs(say.PinsNone)
	}
	return append(blocks, c.Buttons("pin")...)
}

// Update removes the selected pin on Delete.
func (Pins) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	key, _ := msg.(Key)
	if key.Selected.Pin == nil || key.Code != tea.KeyDelete && key.Code != tea.KeyBackspace {
		return nil, false
	}
	return changePins(c, c.Work.Unpin(*key.Selected.Pin)), true
}

// TogglePin is the command that pins the present verdict, or unpins it.
func TogglePin(c *part.Context) tea.Msg {
	err := c.CheckSize(len(c.Work.Pins.Text()) + len(c.Work.Question.Path()))
	if err != nil {
		return part.Warn{Err: err}
	}
	toggle, err := c.Work.TogglePin()
	if err != nil {
		return part.Warn{Err: text.ErrorPins.With(fact.CauseOf(err))}
	}
	return changePins(c, toggle)
}

func changePins(c *part.Context, change func(context.Context) model.PinUpdate) tea.Msg {
	work := c.Work
	return c.AwaitDisk(text.TaskDisk, func(ctx context.Context) jobs.Outcome {
		return jobs.Outcome{Msg: pinsChanged{work, change(ctx)}}
	})
}

// pinsChanged brings the pins back from the disk.
type pinsChanged struct {
	work   *model.Work
	update model.PinUpdate
}

func (p pinsChanged) Do(*part.Context) tea.Msg {
	pins := p.update.Pins
	p.work.Pins = pins
	switch {
	case p.update.Err != nil:
		return part.Warn{Err: text.ErrorPins.With(fact.CauseOf(p.update.Err))}
	case p.update.Added:
		pin := pins.List[len(pins.List)-1]
		return part.Tell(text.StatusPinned.With(pin.Agent, pin.URL, fact.Verdict(pin.Allowed)))
	}
	return part.Tell(text.StatusUnpinned)
}
