package panel

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Past these a list of changes says nothing more to a person.
const maxEffects, maxExamples, maxTextLines = 40, 12, 200

// Changes says what an edit flips, the widest harm first.
func (w Writer) Changes(effects []diff.Effect, undecided bool) (items []Item) {
	for i, e := range effects[:min(len(effects), maxEffects)] {
		agent := e.Crawlers[0].Name()
		if i > 0 {
			items = append(items, Gap())
		}
		items = append(items, Item{
			Mark: w.sign(e.Allowed), Text: w.Styled(text.ChangesNow.With(CrawlerNames(e.Crawlers), fact.Verdict(e.Allowed)), themes.Title),
			Target: Target{Agent: agent, URL: e.Changes[0].Path, Line: e.Changes[0].After.Line},
		})
		for _, c := range e.Changes[:min(len(e.Changes), maxExamples)] {
			items = append(items, Item{
				Indent: 2, Text: w.Styled(text.ChangesExample.With(robots.Readable(c.Path), DecidingLine(c)), themes.Plain),
				Target: Target{Agent: agent, URL: c.Path, Line: c.After.Line},
			})
		}
		if more := len(e.Changes) - maxExamples; more > 0 {
			items = append(items, Item{Indent: 2, Text: w.Styled(text.PanelMore.With(more), themes.Dim)})
		}
	}
	if more := len(effects) - maxEffects; more > 0 {
		items = append(items, Gap(), w.sentence(text.PanelMore.With(more), themes.Dim))
	}
	switch {
	case undecided:
		items = append(items, Item{Mark: text.In(themes.Warning, "? "), Text: w.Styled(text.ChangesUndecided, themes.Warning)})
	case len(items) == 0:
		items = append(items, Item{Mark: w.sign(true), Text: w.Styled(text.ChangesNone, themes.Plain)})
	}
	return items
}

// Risks lists what a change puts at risk, with a gap after the list.
func (w Writer) Risks(risks []fact.Fact) (items []Item) {
	for _, risk := range risks {
		items = append(items, Para(w.Styled(risk, themes.Warning)))
	}
	if len(items) > 0 {
		items = append(items, Gap())
	}
	return items
}

// DecidingLine names the line behind a change: the one that now decides, or else the one that did.
func DecidingLine(c diff.Change) fact.Fact {
	switch {
	case c.After.Line != 0:
		return text.ChangesLine.With(c.After.Line)
	case c.Before.Line != 0:
		return text.ChangesWasLine.With(c.Before.Line)
	}
	return text.ChangesOutage
}

// CrawlerNames names some crawlers in a few words: the major ones, and how many more.
func CrawlerNames(crawlers []crawler.Crawler) fact.Fact {
	var names fact.Names
	others, unnamed := 0, false
	for _, c := range crawlers {
		switch {
		case c.Token == "":
			unnamed = true
		case len(names) < 3 && (c.Major() || len(names) == 0 || len(crawlers) <= 3):
			names = append(names, c.Token)
		default:
			others++
		}
	}
	if len(names) == 0 {
		return text.NamesUnnamed
	}
	f := fact.Of(names)
	if others > 0 {
		f = fact.Of(names[0])
		for _, name := range names[1:] {
			f = text.NamesNext.With(f, name)
		}
		f = text.NamesOthers.With(f, others)
	}
	if unnamed {
		return text.NamesAndUnnamed.With(f)
	}
	return f
}

// TextChange shows the lines that differ between two files.
func (w Writer) TextChange(before, after *robots.File) (items []Item) {
	// The library knows only LF, and a line end is not what the reader is after.
	join := func(f *robots.File) string {
		f = f.Decoded()
		var out strings.Builder
		for n := 1; n < f.End(); n++ {
			out.WriteString(f.Line(n).Text() + "\n")
		}
		return out.String()
	}
	old := join(before)
	unified, _ := udiff.ToUnifiedDiff("", "", old, udiff.Lines(old, join(after)), 1) // its own edits are consistent
	for _, hunk := range unified.Hunks {
		items = append(items, w.sentence(text.ChangesAt.With(hunk.FromLine), themes.Dim))
		for _, line := range hunk.Lines {
			mark, role := "  ", themes.Dim
			switch line.Kind {
			case udiff.Delete:
				mark, role = "- ", themes.Block
			case udiff.Insert:
				mark, role = "+ ", themes.Allow
			case udiff.Equal:
			}
			if len(items) > maxTextLines {
				return append(items, Para(text.In(themes.Dim, "...")))
			}
			items = append(items, Item{Mark: text.In(role, mark), Text: w.Styled(fact.Of(robots.TrimEnd(line.Content)), role)})
		}
	}
	return items
}
