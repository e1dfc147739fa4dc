package pane

// This file draws what stands above the editor.

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/part"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// titleRow gives the file's name and its states, to stand in a frame of a width.
func titleRow(c *part.Context, width int) text.Row {
	name, states := c.Visible(c.Name(c.Language)), statesOf(c)
	if c.OnPage {
		name = c.Visible(c.Work.Page.Name)
	}
	title, cells := text.In(themes.Title, name), c.Width(name)
	// The end of a long path says more than its start, but the machine that it is on must stay in sight.
	host := 0
	if machine, _, _ := strings.Cut(name, "/"); c.Work.Source.IsRemote && !c.OnPage {
		host = c.Width(machine)
	}
	if over := cells + c.RowWidth(states) + len("+-  -+") - width; over > 0 && host+over+1 < cells {
		title = slices.Concat(c.Cut(title, 0, host), text.In(themes.Dim, c.Glyphs().Less), c.Cut(title, host+over+1, cells))
	}
	return slices.Concat(title, states)
}

// statesOf gives the words after a file's name, such as "(modified)".
func statesOf(c *part.Context) (states text.Row) {
	if c.OnPage || c.InLesson() {
		return nil
	}
	source := c.Work.Source
	if source.Disk != nil && source.Content.Hash == "" {
		states = append(states, c.Styled(text.TitleNew, themes.Dim).Indented()...)
	}
	if source.Content.ReadOnly {
		states = append(states, c.Styled(text.TitleReadOnly, themes.Warning).Indented()...)
	}
	if c.Work.Modified() {
		states = append(states, c.Styled(text.TitleModified, themes.Warning).Indented()...)
	}
	return states
}

// bannerRows draws the banners and then a blank row, in at most half of the pane.
func bannerRows(c *part.Context, pane text.Box) (rows []text.Row) {
	for _, banner := range banners(c) {
		for _, row := range c.Wrap(banner, pane.Width-2) {
			rows = append(rows, row.Indented())
		}
	}
	for _, row := range (render.Terminal{Printer: c.Printer}).Rows(longBanner(c), pane.Width-2) {
		rows = append(rows, row.Indented())
	}
	if len(rows) == 0 {
		return nil
	}
	rows = append(rows, nil)
	return rows[:min(len(rows), pane.Height/2)]
}

// longBanner gives a banner of several paragraphs, if there is one.
func longBanner(c *part.Context) []report.Block {
	switch {
	case c.Task != nil && c.Tab != part.LessonTab:
		return report.Prose(c.Task.In(c.Language.String()))
	case c.OnPage:
		return nil
	}
	return c.CameIn
}

// banners gives what must be known about the file before editing it.
func banners(c *part.Context) (all []text.Row) {
	add := func(f fact.Fact, role themes.Role) {
		if !f.IsZero() {
			all = append(all, c.Styled(f, role))
		}
	}
	if c.IsWaiting() {
		add(c.Waiting.Notice, themes.Warning)
	}
	if c.OnPage {
		add(c.Work.Page.Served, themes.Dim)
		return all
	}
	source := c.Work.Source
	if c.Outdated != nil {
		all = append(all, c.Styled(c.Outdated, themes.Warning))
	}
	if c.Offline && !c.InLesson() {
		add(text.BannerOffline, themes.Warning)
	}
	if len(c.Colleagues) > 0 {
		add(text.BannerColleagues.With(fact.Names(c.Colleagues)), themes.Dim)
	}
	if c.Work.Buffer.Encoding() != robots.Plain {
		add(text.BannerUTF16, themes.Error)
	}
	if source.Content.ReadOnly && c.Env != nil && !source.IsRemote {
		add(text.BannerReadOnly.With(source.Name), themes.Warning)
	}
	if site := source.Site; site != nil && !c.HidesVerdict() {
		add(site.Meaning, themes.Warning)
		add(site.Place().Misplaced(), themes.Warning)
		if site.Status != 0 && !c.InLesson() {
			add(site.Answer(), themes.Dim)
		}
	}
	return all
}
