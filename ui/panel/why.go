package panel

import (
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Why is the tab that explains the verdict.
type Why struct{ Defaults }

// Info implements Tab.
func (Why) Info() Info {
	return Info{ID: part.WhyTab, Title: text.TabWhy, Command: text.CmdShowWhy, Live: true}
}

// Blocks implements Tab.
func (Why) Blocks(c *part.Context) []report.Block {
	answer := c.Work.Answer()
	blocks := report.Why(answer, notes(c))
	if answer.Policy.Basis == robots.FileIgnored { // no rule could change anything
		return blocks
	}
	return append(blocks, report.Gap{}, report.Button{Command: "flip", Label: report.FlipTitle(answer)}, report.Button{Command: "pin", Label: text.CmdPin})
}

// notes gives the notes on the answer. While new ones are on their way, the old stay only if the same rules still match.
func notes(c *part.Context) explain.Notes {
	latest := c.Explanation.Result()
	old, now := latest.Answer, c.Work.Answer()
	sameRule := func(a, b robots.Rule) bool { return a.Pattern == b.Pattern && a.Allow == b.Allow }
	if c.Explanation.Current() ||
		old.Crawler.Token == now.Crawler.Token && old.Policy.Basis == now.Policy.Basis && slices.EqualFunc(old.Matches, now.Matches, sameRule) {
		return latest.Notes
	}
	return explain.Notes{}
}
