package panel

import (
	"iter"
	"slices"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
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
		Mark: w.sign(r.Holds()), Text: w.R(themes.Plain, "pins.pin", r.Agent, robots.Readable(r.URL), fact.Verdict(r.Allowed)),
		Target: Target{Line: r.Verdict.Line, Agent: r.Agent, URL: r.URL, Pin: &r.Pin},
	}
	if !r.Holds() {
		item.Under = []text.Row{w.R(themes.Error, "pins.broken", explain.Decision(r.Verdict))}
	}
	return item
}

// Pins is the Pins tab.
func (w Writer) Pins(results []model.PinResult) []Item {
	items := slices.Collect(w.EachPin(results))
	if len(items) == 0 {
		items = append(items, w.say(themes.Plain, "pins.none"))
	}
	return append(append(items, Gap()), w.Actions("pin")...)
}
