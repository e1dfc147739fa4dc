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
	explained := notes(c)
	blocks := report.Why(c.Work.Answer(), explained)
	buttons := []report.Block{report.Gap{}}
	if len(explained.Flip) > 0 {
		buttons = append(buttons, report.Button{Command: "flip", Label: text.WhyOtherWays})
	}
	if !c.InLesson() {
		buttons = append(buttons, report.Button{Command: "pin", Label: text.CmdPin})
	}
	return append(blocks, report.Optional{Rank: report.RankButtons, Blocks: buttons})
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
