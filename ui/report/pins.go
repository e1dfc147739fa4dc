package report

import (
	"iter"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/themes"
)

// Pins yields a block for each pin, saying whether it holds, the broken ones first.
// It yields them so that a command can print any number without holding them all.
func Pins(results []model.PinResult) iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for _, holds := range []bool{false, true} {
			for i := range results {
				if results[i].Holds() == holds && !yield(pin(&results[i])) {
					return
				}
			}
		}
	}
}

func pin(r *model.PinResult) Paragraph {
	p := Paragraph{
		Mark: Sign(r.Holds()), Text: Say(say.PinsPin.With(r.Who(), robots.Readable(r.URL), fact.Verdict(r.Allowed)), themes.Plain),
		Target: Target{Line: r.Verdict.Line, Agent: r.Who(), URL: r.URL, Pin: &r.Pin},
	}
	if r.IsExcused() {
		p.Mark, p.Details = unknown, []Text{Say(say.PinsIgnored, themes.Dim)}
	}
	if !r.Holds() {
		p.Details = []Text{Say(say.PinsBroken.With(explain.Decision(r.Verdict)), themes.Error)}
	}
	return p
}
