package report

import (
	"slices"
	"time"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

func moment(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }

// Since says from when a URL has had its verdict, and who gave it that.
func Since(since model.Since) []Block {
	a, v := since.Answer, since.Version
	url, verdict, agent := robots.Readable(a.Path), fact.Verdict(a.Verdict.Allowed), a.Crawler.Name()
	answer := Paragraph{Mark: Sign(verdict), Target: Target{Version: v.Number}}
	switch {
	case !since.Flipped:
		answer.Text = Say(text.SinceAlways.With(url, verdict, agent, moment(v.Time)), themes.Plain)
	case v.Who == "" && v.Command != "":
		answer.Text = Say(text.SinceSeen.With(url, verdict, agent, moment(v.Time)), themes.Plain)
	case v.Who == "":
		answer.Text = Say(text.SinceOutside.With(url, verdict, agent, moment(v.Time)), themes.Plain)
	default:
		answer.Text = Say(text.SinceSaved.With(url, verdict, agent, moment(v.Time), text.SinceWho.With(v.Who, v.Number)), themes.Plain)
	}
	if since.Flipped && v.Note != "" {
		answer.Details = append(answer.Details, Say(text.VersionNote.With(v.Note), themes.Plain))
	}
	if since.Unsure {
		answer.Details = append(answer.Details, Say(text.SinceUnsure, themes.Warning))
	}
	return []Block{answer}
}

// VersionTitle names a version.
func VersionTitle(v model.Version) fact.Fact {
	if v.Unkept {
		return text.VersionUnkept
	}
	return text.VersionTitle.With(v.Number)
}

// Version tells all about a version: who saved it, and what it changed for crawlers and in the text.
func Version(c model.VersionChange) []Block {
	blocks := about(c)
	if c.Before == nil {
		return blocks
	}
	return slices.Concat(blocks, []Block{Gap{}}, Changes(c.Changes), []Block{Gap{}}, TextChange(c.Before, c.After))
}

// VersionInBrief is a version as one entry of a list.
func VersionInBrief(c model.VersionChange) Tree {
	entry := Tree{Root: Para(VersionTitle(c.Version), themes.Title), Children: about(c)}
	entry.Root.Target.Version = c.Number
	if c.IsCurrent && !c.Unkept {
		entry.Root.Aside = Say(text.VersionCurrent, themes.Dim)
	}
	if c.Before != nil {
		entry.Children = slices.Concat(entry.Children, ChangedLines(c.Before, c.After), ChangesInBrief(c.Changes))
	}
	return entry
}

// about says how a version came to be, and what is not known of it.
func about(c model.VersionChange) (blocks []Block) {
	add := func(applies bool, f fact.Fact, role themes.Role) {
		if applies {
			blocks = append(blocks, Para(f, role))
		}
	}
	when := moment(c.Time)
	switch {
	case c.Damaged:
	case c.Who == "" && c.Command != "":
		add(true, text.VersionSeen.With(c.Command, when), themes.Plain)
	case c.Who == "":
		add(true, text.VersionOutside.With(when), themes.Plain)
	case c.Restores != 0:
		add(true, text.VersionRestored.With(c.Who, when, c.Restores), themes.Plain)
	case c.Command != "":
		add(true, text.VersionCommand.With(c.Who, when, c.Command), themes.Plain)
	default:
		add(true, text.VersionSaved.With(c.Who, when), themes.Plain)
	}
	add(c.Note != "", text.VersionNote.With(c.Note), themes.Accent)
	add(c.Unconfirmed, text.VersionUnconfirmed, themes.Warning)
	add(c.Skips, text.VersionSkips, themes.Warning)
	add(c.Err != nil, text.VersionDamaged, themes.Warning)
	add(c.Err == nil && c.Before == nil, text.VersionOldest, themes.Dim)
	return blocks
}

// VersionInLine says in one line what a version changed for crawlers.
func VersionInLine(p text.Printer, c model.VersionChange) string {
	switch {
	case c.Err != nil:
		return p.Text(text.VersionDamaged)
	case c.Before == nil:
		return p.Text(text.VersionOldest)
	}
	return ChangesInLine(p, c.Changes)
}
