package report

import (
	"strconv"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// maxMatches is more rules than match one URL in any real file.
const maxMatches = 50

// Verdict gives the verdict with its reason, and the alerts that must be read with it.
func Verdict(a explain.Answer, alerts []diag.Diagnostic) []Block {
	blocks := []Block{Paragraph{Mark: Badge(a.Verdict.Allowed), Text: Say(a.Reason(), themes.Plain)}}
	for _, alert := range alerts {
		p := note(alert, themes.Warning)
		p.Mark = Literal{"!", themes.Warning}
		blocks = append(blocks, p)
	}
	return blocks
}

// Dialect says in which dialect the crawler reads.
func Dialect(a explain.Answer) Text {
	if a.Crawler.DialectAssumed {
		return Say(text.WhyAsAssumed.With(a.Crawler.Dialect.String()), themes.Dim)
	}
	return Say(text.WhyAs.With(a.Crawler.Dialect.String()), themes.Dim)
}

// Why explains an answer.
func Why(a explain.Answer, n explain.Notes) []Block {
	choice := Paragraph{Text: Say(a.Choice(), themes.Plain), Target: Target{Line: a.Policy.Line}}
	return []Block{
		Section{text.WhyRead, notes(n.Read)},
		Section{text.WhyGroup, append([]Block{choice}, notes(n.Group)...)},
		Section{text.WhyRules, matches(a)},
		Section{text.WhyNear, notes(n.Near)},
		Section{text.WhyOrder, notes(n.Order)},
		Section{text.WhySlash, notes(n.Slash)},
		Section{text.WhyOthers, notes(n.Dialects)},
		Section{text.WhyAlso, notes(n.Also)},
	}
}

func note(d diag.Diagnostic, role themes.Role) Paragraph {
	return Paragraph{Text: Say(d.Message, role), Target: Target{Line: d.Line, Fix: d.Fix}}
}

func notes(diagnostics []diag.Diagnostic) (blocks []Block) {
	for _, d := range diagnostics {
		blocks = append(blocks, note(d, themes.Plain))
	}
	return blocks
}

// matches lists the rules that match, the winner first.
func matches(a explain.Answer) (blocks []Block) {
	path := a.Policy.Dialect.Spell(a.Path)
	for i, rule := range a.Matches[:min(len(a.Matches), maxMatches)] {
		if rule.Line != 0 { // a rule that the dialect itself supplies has no line to show
			blocks = append(blocks, match(a, i, path))
		}
	}
	return withMore(blocks, len(a.Matches)-maxMatches)
}

// match shows the answer's i-th match, what it took of the path, and why it lost if it did.
func match(a explain.Answer, i int, path string) Paragraph {
	rule := &a.Matches[i]
	n := int(rule.Line)
	p := Paragraph{
		Mark: Literal{"- " + strconv.Itoa(n), themes.Dim}, Text: statement(a.Policy.File.Line(n)),
		Aside: Say(text.WhyLength.With(int(rule.Length)), themes.Dim), Target: Target{Line: n},
	}
	if rule.Form != robots.Written && rule.Pattern != "" {
		p.Details = append(p.Details, Say(text.WhyActsAs.With(robots.RuleLine(rule.Allow, rule.Pattern)), themes.Dim))
	}
	p.Details = append(p.Details, Text{Match{Path: path[:min(len(path), maxPath)], Taken: rule.Consumed(path), Cut: len(path) > maxPath}})
	switch {
	case i > 0:
		p.Details = append(p.Details, Say(a.Lost(i), themes.Dim))
	case a.Verdict.Line == 0:
		p.Details = append(p.Details, Say(text.WhyExempt, themes.Dim))
	default:
		p.Mark = Literal{"> " + strconv.Itoa(n), themes.Title}
	}
	return p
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
