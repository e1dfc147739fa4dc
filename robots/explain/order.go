package explain

// This file works out what the order of two opposite rules changes, and for whom.

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// The columns of an order table.
const writtenColumn, swappedColumn = 0, 1

func (q explainer) order() Effect {
	if !q.hasRules() || q.Policy.Dialect.Exempts(q.Path) {
		return Effect{}
	}
	first, second, areOpposed := q.opposedLines()
	if !areOpposed {
		return Effect{Summary: say.OrderNone}
	}
	swap := &diag.Fix{
		Title: say.FixMove.With(second, first),
		Edits: []robots.Edit{robots.Insert(first, q.file.Line(second).Text()), robots.Rewrite(second)},
	}
	readers := q.readersOf(first, second, swap.Apply(q.file))
	swayed := slices.IndexFunc(readers, func(r reader) bool { return r.allowed[writtenColumn] != r.allowed[swappedColumn] })
	switch {
	case swayed < 0 && q.Crawler.DialectAssumed:
		return Effect{Summary: say.OrderAssumed.With(q.name())}
	case swayed < 0:
		return Effect{Summary: say.OrderIgnored.With(q.name())}
	}
	effect := Effect{Summary: say.OrderMayMatter.With(readers[swayed].name), Matters: true}
	if readers[0].crawler.Dialect == robots.Google && readers[swayed].crawler.Vendor == "Baidu" {
		effect.Summary = say.OrderGoogleAndBaidu
	}
	effect.Caveat = q.orderCaveat(readers)
	agreeOnceSwapped := !slices.ContainsFunc(readers, func(r reader) bool { return r.allowed[swappedColumn] != readers[0].allowed[swappedColumn] })
	effect.Table = &Table{Line: second, Cases: orderCases(readers), Variants: []Variant{
		writtenColumn: {Label: Label{Words: say.OrderWritten}},
		swappedColumn: {Label: Label{Words: say.OrderSwapped}, Fix: swap, Advised: agreeOnceSwapped},
	}}
	return effect
}

// orderCaveat says what the table cannot: how sure the asked crawler's row is, or why Yandex has a row of its own.
func (q explainer) orderCaveat(readers []reader) fact.Fact {
	yandex := slices.IndexFunc(readers, func(r reader) bool { return r.crawler.Dialect == robots.Yandex })
	_, isContested := q.Rival()
	hasWildcard := slices.ContainsFunc(q.Matches, func(r robots.Rule) bool { return strings.ContainsAny(r.Pattern, "*$") })
	switch {
	case q.Crawler.Dialect == robots.FirstMatch && q.Crawler.Vendor == "Baidu":
		return say.OrderDisputed
	case q.Crawler.Dialect == robots.FirstMatch && q.Question.Dialect == "":
		return say.OrderUnsure.With(q.name())
	case yandex > 0 && !readers[yandex].isAsked && readers[yandex].allowed != readers[0].allowed && isContested && hasWildcard:
		return say.RulesLiteralLength
	}
	return fact.None
}

// opposedLines gives the first line that matches, and the best of the later ones that say the opposite.
func (q explainer) opposedLines() (first, second int, found bool) {
	byLength := q.Policy
	if byLength.Dialect == robots.FirstMatch {
		byLength.Dialect = robots.RFC9309
	}
	matches := slices.DeleteFunc(byLength.Matches(q.Path), func(r robots.Rule) bool { return r.Form != robots.Written })
	if len(matches) == 0 {
		return 0, 0, false
	}
	top := slices.MinFunc(matches, func(a, b robots.Rule) int { return int(a.Line - b.Line) })
	opposite := slices.IndexFunc(matches, func(r robots.Rule) bool { return r.Allow != top.Allow })
	if opposite < 0 {
		return 0, 0, false
	}
	return int(top.Line), int(matches[opposite].Line), true
}

// A reader is a crawler that obeys both lines, with its verdict as they are written and once they are swapped.
type reader struct {
	engine
	allowed [2]bool
}

// readersOf lists the search engines that obey two lines, and the asked crawler. One with another group has no part in the question.
func (q explainer) readersOf(first, second int, swapped *robots.File) (readers []reader) {
	add := func(e engine) {
		if now := q.file.Policy(e.crawler.Agent); now.Covers(first) && now.Covers(second) {
			then := swapped.Policy(e.crawler.Agent)
			readers = append(readers, reader{e, [2]bool{now.Check(q.Path).Allowed, then.Check(q.Path).Allowed}})
		}
	}
	for _, e := range q.engines() {
		add(e)
	}
	// Nobody is sure that Baidu still takes the first match, so its other answer is shown too.
	if len(readers) == 1 && readers[0].crawler.Dialect == robots.FirstMatch {
		add(engine{name: say.OrderByLength.With(readers[0].name), crawler: q.Crawler.In(robots.RFC9309)})
	}
	return readers
}

// orderCases gives a row for each reader. Engines that agree share one.
func orderCases(readers []reader) (cases []Case) {
	shared := map[[2]bool]int{} // the row of the engines with these verdicts
	for _, r := range readers {
		name := r.name
		switch at, agrees := shared[r.allowed]; {
		case r.crawler.Dialect == robots.FirstMatch:
			name = say.OrderByFirst.With(name)
		case r.crawler.DialectAssumed:
			name = say.OrderByAssumed.With(name)
		case agrees:
			cases[at].Label.Words = say.NamesNext.With(cases[at].Label.Words, name)
			cases[at].IsAsked = cases[at].IsAsked || r.isAsked
			continue
		default:
			shared[r.allowed] = len(cases)
		}
		cases = append(cases, Case{Label: Label{Words: name}, IsAsked: r.isAsked, Allowed: r.allowed[:]})
	}
	return cases
}
