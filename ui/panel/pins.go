package panel

import (
	"iter"
	"slices"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// EachPin yields an item for each pin, saying whether it holds, the broken ones first.
func (w Writer) EachPin(results []model.PinResult) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for _, holds := range []bool{false, true} {
			for i := range results {
				if r := &results[i]; r.Holds() == holds && !yield(w.pin(r)) {
					return
				}
			}
		}
	}
}

func (w Writer) pin(r *model.PinResult) Item {
	item := Item{
		Mark: w.sign(r.Holds()), Text: w.Styled(say.PinsPin.With(r.Agent, robots.Readable(r.URL), fact.Verdict(r.Allowed)), themes.Plain),
		Target: Target{Line: r.Verdict.Line, Agent: r.Agent, URL: r.URL, Pin: &r.Pin},
	}
	if !r.Holds() {
		item.Under = []text.Row{w.Styled(say.PinsBroken.With(explain.Decision(r.Verdict)), themes.Error)}
	}
	return item
}

// Pins is the Pins tab.
func (w Writer) Pins(results []model.PinResult) []Item {
	items := slices.Collect(w.EachPin(results))
	if len(items) == 0 {
		items = append(items, w.sentence(say.PinsNone, themes.Plain))
	}
	return append(items, Gap(), w.Action("pin", text.CmdPin))
}
