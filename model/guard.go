package model

import (
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Risk is a verdict that a change would flip, and that nobody should flip by accident:
// the home page closed to a major crawler, a pin that held until now, or pages that earn clicks.
type Risk struct {
	Agent, URL string
	Allowed    bool // the new verdict
	Pinned     bool
	// Pages and ShareOfClicks are set for the loss of pages that earn clicks. URL is then the one with the most.
	Pages         int
	ShareOfClicks string
}

// Risks are the risks of one change.
type Risks []Risk

// FindRisks is the guard that every write passes. A home page that was closed
// already, or a pin that was broken already, is no new risk.
func FindRisks(before, after *robots.File, pins Pins) (risks Risks) {
	majors := crawler.Majors()
	was, now := crawler.Policies(before, majors), crawler.Policies(after, majors)
	for i, c := range majors {
		if was[i].Check("/").Allowed && !now[i].Check("/").Allowed {
			risks = append(risks, Risk{Agent: c.Token, URL: "/"})
		}
	}
	held := pins.Check(before)
	for i, r := range pins.Check(after) {
		if held[i].Holds() && !r.Holds() {
			risks = append(risks, Risk{Agent: r.Who(), URL: r.URL, Allowed: r.Verdict.Allowed, Pinned: true})
		}
	}
	return risks
}

// Facts tells of the risks: one sentence for the home page, one for each loss of clicks, and one for each pin.
func (risks Risks) Facts() (facts []fact.Fact) {
	var shutOut fact.Names
	var losses []Risk // without their crawlers
	losers := map[Risk]fact.Names{}
	for _, r := range risks {
		switch {
		case r.Pinned:
			facts = append(facts, say.RiskPin.With(r.Agent, r.URL, fact.Verdict(r.Allowed)))
		case r.Pages > 0:
			loss := Risk{URL: r.URL, Pages: r.Pages, ShareOfClicks: r.ShareOfClicks}
			if losers[loss] == nil {
				losses = append(losses, loss)
			}
			losers[loss] = append(losers[loss], r.Agent)
		default:
			shutOut = append(shutOut, r.Agent)
		}
	}
	for _, loss := range slices.Backward(losses) {
		facts = slices.Insert(facts, 0, say.RiskClicks.With(losers[loss], loss.Pages, loss.ShareOfClicks, robots.Readable(loss.URL)))
	}
	if len(shutOut) > 0 {
		facts = slices.Insert(facts, 0, say.RiskHome.With(shutOut))
	}
	return facts
}

// A RiskError is the refusal to save until the user has accepted what it lists.
type RiskError struct {
	Risks Risks
	// UnreadPins says why the pins could not be checked, if they could not.
	UnreadPins error
}

// Facts tells of everything that the user must accept.
func (e *RiskError) Facts() []fact.Fact {
	if e.UnreadPins != nil {
		return append(e.Risks.Facts(), say.RiskUnreadPins.With(fact.CauseOf(e.UnreadPins)))
	}
	return e.Risks.Facts()
}

func (e *RiskError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the first of the facts, so that the error can be said in the user's language.
func (e *RiskError) Unwrap() error { return e.Facts()[0] }

// within reports whether the user has accepted all of e. With nothing accepted, that is so only if e lists nothing.
func (e *RiskError) within(accepted *RiskError) bool {
	if accepted == nil {
		accepted = &RiskError{}
	}
	known := map[Risk]bool{}
	for _, r := range accepted.Risks {
		known[r] = true
	}
	isNew := func(r Risk) bool { return !known[r] }
	return !slices.ContainsFunc(e.Risks, isNew) && (e.UnreadPins == nil || accepted.UnreadPins != nil)
}
