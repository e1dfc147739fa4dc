package report

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Past these a list of changes says nothing more to a person.
const maxEffects, maxExamples = 40, 12

// Changes says what an edit flips, and then which other directives it changes.
func Changes(changes diff.Summary) []Block {
	blocks := Flips(changes.Effects, changes.Undecided)
	if len(changes.Directives) > 0 {
		blocks = append(blocks, Gap{})
	}
	return append(blocks, Directives(changes.Directives)...)
}

// Flips says what an edit flips, the widest harm first.
func Flips(effects []diff.Effect, undecided bool) (blocks []Block) {
	for i, e := range effects[:min(len(effects), maxEffects)] {
		if i > 0 {
			blocks = append(blocks, Gap{})
		}
		blocks = append(blocks, flipped(e))
	}
	if len(effects) > maxEffects {
		blocks = withMore(append(blocks, Gap{}), len(effects)-maxEffects)
	}
	switch {
	case undecided:
		blocks = append(blocks, Paragraph{Mark: Literal{"?", themes.Warning}, Text: Say(text.ChangesUndecided, themes.Warning)})
	case len(blocks) == 0:
		blocks = append(blocks, Paragraph{Mark: Sign(true), Text: Say(text.ChangesNone, themes.Plain)})
	}
	return blocks
}

// ChangesInBrief gives one example of each of the first few effects, and then the first few directives.
func ChangesInBrief(changes diff.Summary) (blocks []Block) {
	for _, e := range changes.Effects[:min(len(changes.Effects), maxBrief)] {
		brief := text.ChangesBrief.With(robots.Readable(e.Changes[0].Path), fact.Verdict(e.Allowed), CrawlerNames(e.Crawlers))
		blocks = append(blocks, Paragraph{Mark: Sign(e.Allowed), Text: Say(brief, themes.Plain)})
	}
	for _, c := range changes.Directives[:min(len(changes.Directives), maxBrief)] {
		blocks = append(blocks, Para(directive(c), themes.Plain))
	}
	switch {
	case changes.Undecided:
		return append(blocks, Para(text.ChangesUndecided, themes.Warning))
	case len(blocks) == 0:
		return []Block{Para(text.ChangesNone, themes.Dim)}
	}
	return withMore(blocks, changes.Count()-len(blocks))
}

// flipped names some crawlers and their new verdict, with URLs that show it.
func flipped(e diff.Effect) Tree {
	targetOf := func(c diff.Change) Target {
		return Target{Agent: e.Crawlers[0].Name(), URL: c.Path, Line: c.After.Line}
	}
	head := text.ChangesNow.With(CrawlerNames(e.Crawlers), fact.Verdict(e.Allowed))
	tree := Tree{Root: Paragraph{Mark: Sign(e.Allowed), Text: Say(head, themes.Plain), Target: targetOf(e.Changes[0])}}
	for _, c := range e.Changes[:min(len(e.Changes), maxExamples)] {
		example := text.ChangesExample.With(robots.Readable(c.Path), decidingLine(c))
		if c.Path == "/" {
			example = text.ChangesHome.With(decidingLine(c))
		}
		tree.Children = append(tree.Children, Paragraph{Text: Say(example, themes.Plain), Target: targetOf(c)})
	}
	tree.Children = withMore(tree.Children, len(e.Changes)-maxExamples)
	return tree
}

// Flip says in one sentence that a URL's verdict has flipped for the crawlers of an effect.
func Flip(e diff.Effect, url string, c diff.Change) fact.Fact {
	return text.ChangesListed.With(fact.Verdict(e.Allowed), url, CrawlerNames(e.Crawlers), decidingLine(c))
}

// decidingLine names the line behind a change: the one that now decides, or else the one that did.
func decidingLine(c diff.Change) fact.Fact {
	switch {
	case c.After.Line != 0:
		return text.ChangesLine.With(c.After.Line)
	case c.Before.Line != 0:
		return text.ChangesWasLine.With(c.Before.Line)
	}
	return text.ChangesOutage
}

// Directives lists changes to directives that decide no verdict.
func Directives(changes []diff.DirectiveChange) []Block {
	if len(changes) == 0 {
		return nil
	}
	list := Tree{Root: Para(text.ChangesDirectives, themes.Title)}
	for _, c := range changes[:min(len(changes), maxEffects)] {
		list.Children = append(list.Children, Paragraph{Text: Say(directive(c), themes.Plain), Target: Target{Line: c.After.Line}})
	}
	list.Children = withMore(list.Children, len(changes)-maxEffects)
	return []Block{list}
}

func directive(c diff.DirectiveChange) fact.Fact {
	name := fact.Of(c.Directive)
	if len(c.Agents) > 0 {
		name = text.DirectiveFor.With(c.Directive, fact.Names(c.Agents))
	}
	switch {
	case c.Before.Line == 0:
		return text.DirectiveAdded.With(name, c.After.Text)
	case c.After.Line == 0:
		return text.DirectiveRemoved.With(name, c.Before.Text)
	}
	return text.DirectiveChanged.With(name, c.Before.Text, c.After.Text)
}

// maxInLine keeps a rewrite of the whole file to one readable line.
const maxInLine = 20

// ChangesInLine says what an edit changes in one line, for a log or a cell of a table.
func ChangesInLine(p text.Printer, changes diff.Summary) string {
	var flips, directives []string
	for _, e := range changes.Effects {
		for _, c := range e.Changes[:min(len(e.Changes), maxInLine-len(flips))] {
			flips = append(flips, p.Text(Flip(e, c.Path, c)))
		}
	}
	for _, c := range changes.Directives[:min(len(changes.Directives), maxInLine)] {
		directives = append(directives, p.Text(directive(c)))
	}
	said := slices.Concat(flips, directives)
	if more := changes.Count() - len(said); more > 0 {
		said = append(said, p.Text(text.PanelMore.With(more)))
	}
	if changes.Undecided {
		said = append(said, p.Text(text.ChangesUndecided))
	}
	if len(said) == 0 {
		return p.Text(text.ChangesNone)
	}
	return strings.Join(said, "; ")
}

// Risks lists what a change puts at risk.
func Risks(risks []fact.Fact) (blocks []Block) {
	for _, risk := range risks {
		blocks = append(blocks, Para(risk, themes.Warning))
	}
	return blocks
}
