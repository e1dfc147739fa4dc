package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// The ranks of the optional parts of an explanation.
const (
	RankButtons = iota
	rankAlso
	rankBasics // what a reader soon knows by heart
	rankGap
	rankSecondTable
	rankRule
)

// maxMatches is more rules than anyone would compare.
const maxMatches = 8

// Verdict gives the verdict with its reason, and the alerts that must be read with it.
func Verdict(a explain.Answer, alerts []diag.Diagnostic) []Block {
	blocks := []Block{Paragraph{Mark: Badge(a.Verdict.Allowed), Text: Say(a.Reason(), themes.Title)}}
	for _, alert := range alerts {
		blocks = append(blocks, Paragraph{
			Mark: Literal{"!", themes.Warning}, Text: Say(alert.Message, themes.Warning), Target: Target{Line: alert.Line, Fix: alert.Fix},
		})
	}
	return blocks
}

// Why explains an answer: first the reason, and then whatever would change it, the likeliest first.
func Why(a explain.Answer, n explain.Notes) []Block {
	choice := Paragraph{Text: Say(a.Choice(), themes.Plain), Target: Target{Line: a.Policy.Line}}
	blocks := slices.Concat(reason(a), wildcards(a, n), notes(n.Rules), []Block{choice}, notes(n.Group))
	blocks = append(blocks, optional(rankRule, notes(n.Read)...))
	for _, part := range [][]Block{notes(n.Near), effect(n.Order), slash(n), notes(n.Dialects), append(noEffect(n), flip(n)...)} {
		if len(part) > 0 {
			blocks = append(append(blocks, optional(rankGap, Gap{})), part...)
		}
	}
	for _, also := range n.Also {
		blocks = append(blocks, optional(rankAlso, Gap{}, Paragraph{Text: Say(also.Message, themes.Dim), Target: Target{Line: also.Line}}))
	}
	return blocks
}

func optional(rank int, blocks ...Block) Optional { return Optional{rank, blocks} }

// notes gives a paragraph for each note, and a button for each fix.
func notes(diagnostics []diag.Diagnostic) (blocks []Block) {
	for _, d := range diagnostics {
		blocks = append(blocks, Paragraph{Text: Say(d.Message, themes.Plain), Target: Target{Line: d.Line}})
		if d.Fix != nil {
			blocks = append(blocks, Button{FixCommand, d.Fix.Title, d.Fix})
		}
	}
	return blocks
}

// reason says how the rules lead to the verdict, and shows those that match.
func reason(a explain.Answer) []Block {
	because, contenders := a.Because(), a.Contenders()
	sentence := Paragraph{Text: Say(because, themes.Plain), Target: Target{Line: a.Verdict.Line}}
	switch {
	case because.IsZero():
		return nil
	case len(a.Matches) == 0:
		return []Block{optional(rankBasics, sentence)}
	case len(contenders) == 0:
		return []Block{sentence}
	case len(contenders) == 1:
		return []Block{sentence, optional(rankRule, matches(a)...)}
	}
	return append([]Block{sentence}, matches(a)...)
}

// matches lists the rules that match, the winner first. Where they disagree, each shows what it is ranked by.
func matches(a explain.Answer) (blocks []Block) {
	contenders := a.Contenders()
	shown := contenders[:min(len(contenders), maxMatches)]
	last := slices.MaxFunc(shown, func(a, b robots.Rule) int { return int(a.Line - b.Line) })
	_, isContested := a.Rival()
	for i, rule := range shown {
		n := int(rule.Line)
		number := fmt.Sprintf("%*d", len(strconv.Itoa(int(last.Line))), n)
		p := Paragraph{Mark: Literal{"  " + number, themes.Dim}, Text: statement(a.Policy.File.Line(n)), Target: Target{Line: n}}
		if i == 0 {
			p.Mark = Literal{"> " + number, themes.Title}
		}
		if isContested && a.Policy.Dialect != robots.FirstMatch {
			p.Aside = Say(text.WhyLength.With(int(rule.Length)), themes.Dim)
		}
		if rule.Form != robots.Written {
			p.Details = []Text{Say(text.WhyActsAs.With(robots.RuleLine(rule.Allow, rule.Pattern)), themes.Dim)}
		}
		blocks = append(blocks, p)
	}
	return withMore(blocks, len(contenders)-len(shown))
}

// wildcards says what the * and $ of the rule that decides mean here, unless a note has more to say about it.
func wildcards(a explain.Answer, n explain.Notes) []Block {
	contenders := a.Contenders()
	if len(contenders) == 0 || contenders[0].Form != robots.Written || len(n.Rules) > 0 {
		return nil
	}
	winner, path := contenders[0], a.Policy.Dialect.Spell(a.Path)
	var blocks []Block
	taken := robots.Consumed(strings.TrimRight(winner.Pattern, "*"), path)
	var starred []string // what the stars took, where that is something
	for i := 1; i < len(taken); i++ {
		if between := path[taken[i-1].End:taken[i].Start]; between != "" {
			starred = append(starred, between)
		}
	}
	switch {
	case len(starred) == 1:
		blocks = append(blocks, Para(text.WhyStarHere.With(robots.Readable(starred[0])), themes.Dim))
	case len(starred) > 1 && len(path) <= maxPath:
		blocks = append(blocks, Paragraph{Text: Say(text.WhyStars, themes.Dim), Details: []Text{{Match{path, taken}}}})
	case strings.Contains(winner.Pattern, "*"):
		blocks = append(blocks, Para(text.WhyStar, themes.Dim))
	}
	if strings.HasSuffix(winner.Pattern, "$") {
		blocks = append(blocks, Para(text.WhyDollar, themes.Dim))
	}
	return []Block{optional(rankBasics, blocks...)}
}

// effect shows an effect that matters.
func effect(e explain.Effect) (blocks []Block) {
	switch {
	case !e.Matters:
		return nil
	case e.Table == nil:
		blocks = []Block{Para(e.Summary, themes.Title)}
	default:
		blocks = []Block{Grid{Title: e.Summary, Table: e.Table, MarksNow: !e.Table.Corner.IsZero()}}
	}
	if !e.Caveat.IsZero() {
		blocks = append(blocks, Para(e.Caveat, themes.Dim))
	}
	return blocks
}

// slash shows what a slash changes. Two tables seldom fit a small window, so under one on order its own can give way.
func slash(n explain.Notes) []Block {
	if n.Order.Table == nil || n.Slash.Table == nil {
		return effect(n.Slash)
	}
	return []Block{Para(n.Slash.Summary, themes.Title), optional(rankSecondTable, Grid{Table: n.Slash.Table, MarksNow: true})}
}

// noEffect gives a line for what does not matter.
func noEffect(n explain.Notes) (blocks []Block) {
	if n.Slash.Summary == say.SlashNone && n.Order.Summary == say.OrderNone {
		return []Block{Para(text.WhyNoEffect, themes.Dim)}
	}
	for _, e := range []explain.Effect{n.Slash, n.Order} {
		if !e.Matters && !e.Summary.IsZero() {
			blocks = append(blocks, Para(e.Summary, themes.Dim))
		}
	}
	return blocks
}

// flip offers the change that would give the other verdict. It can give way to a fix above it, which does that too.
func flip(n explain.Notes) []Block {
	if len(n.Flip) == 0 {
		return nil
	}
	button := Button{FixCommand, n.Flip[0].Message, n.Flip[0].Fix}
	if slices.ContainsFunc(slices.Concat(n.Alerts, n.Rules, n.Group, n.Near), func(d diag.Diagnostic) bool { return d.Fix != nil }) {
		return []Block{optional(rankSecondTable, button)}
	}
	return []Block{button}
}

// withMore ends a list by saying how many items were left out of it, if any were.
func withMore(blocks []Block, leftOut int) []Block {
	if leftOut <= 0 {
		return blocks
	}
	return append(blocks, Para(text.PanelMore.With(leftOut), themes.Dim))
}

// FlipTitle names the wish to give an answer's URL the other verdict.
func FlipTitle(a explain.Answer) fact.Fact {
	if a.Verdict.Allowed {
		return text.WhyBlockThis
	}
	return text.WhyAllowThis
}
