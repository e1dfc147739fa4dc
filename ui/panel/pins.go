package panel

import (
	"slices"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Pins lists pins with whether each holds, the broken ones first.
func (w Writer) Pins(results []model.PinResult) []Item {
	var broken, holding []Item
	for _, r := range results {
		item := Item{
			Mark: w.sign(r.Holds()), Text: w.R(themes.Plain, "pins.pin", r.Agent, robots.Readable(r.URL), fact.Verdict(r.Allowed)),
			Target: Target{Line: r.Verdict.Line, Agent: r.Agent, URL: r.URL, Pin: &r.Pin},
		}
		if r.Holds() {
			holding = append(holding, item)
		} else {
			item.Under = []text.Row{w.R(themes.Error, "pins.broken", explain.Decision(r.Verdict))}
			broken = append(broken, item)
		}
	}
	items := slices.Concat(broken, holding)
	if !w.Screen {
		return items
	}
	if len(items) == 0 {
		items = append(items, w.say(themes.Plain, "pins.none"))
	}
	return append(items, Gap(), w.action("pin", w.R(themes.Plain, "cmd.pin")))
}
