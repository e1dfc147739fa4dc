package panel

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

const urlsTab = "urls"

// URLs is the tab that judges a whole list of URLs.
type URLs struct{ Defaults }

// Info implements Tab.
func (URLs) Info() Info { return Info{ID: urlsTab, Title: text.TabURLs, Command: text.CmdShowURLs} }

// State hides the tab from someone who cannot name a path or an address for a list to come from.
func (URLs) State(c *part.Context) State { return State{Hidden: c.Env == nil || c.InLesson()} }

// Blocks implements Tab.
func (URLs) Blocks(c *part.Context) []report.Block {
	buttons := c.Buttons("load-sitemaps", "load-list")
	switch {
	case c.Work.List == nil:
		return append(report.Paragraphs(text.URLsNone), buttons...)
	case !c.ListSummary.Has():
		return nil
	}
	return append(report.ListSummary(c.Work.List, c.ListSummary.Result()), buttons...)
}

// Update points at the way to load a list, while there is none.
func (URLs) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	_, opened := msg.(Opened)
	if opened && c.Work.List == nil {
		return part.SelectButton, true
	}
	return nil, false
}

// LoadList is the command that asks where to get a list.
func LoadList(*part.Context) tea.Msg {
	submit := func(d *dialog.Dialog) tea.Msg {
		return readLists{sources: []string{model.TypedName(d.Value(0))}, column: strings.TrimSpace(d.Value(1)), asked: d}
	}
	return dialog.Prompt(text.CmdLoadList, submit,
		field.New(text.FieldSource, fact.Of("urls.txt, export.csv, access.log.gz, https://..."), ""),
		field.New(text.FieldColumn, text.FieldColumnHint, ""))
}

// LoadSitemaps is the command that loads the sitemaps that the file names.
func LoadSitemaps(c *part.Context) tea.Msg {
	// A Sitemap line in a stranger's file must not make us read this machine's files.
	addresses := slices.DeleteFunc(c.Work.File().Sitemaps(), func(address string) bool { return !robots.IsWebAddress(address) })
	if len(addresses) == 0 {
		return part.Tell(text.StatusNoSitemaps)
	}
	return readLists{sources: addresses}
}

// readLists starts reading some lists into one.
type readLists struct {
	sources []string
	column  string
	asked   *dialog.Dialog // to correct them in; may be nil
}

func (r readLists) Do(c *part.Context) tea.Msg {
	env, names := *c.Env, model.PublicNames(r.sources)
	name := fact.Of(names).In(c.Language)
	c.Jobs.Start(text.TaskLoad.With(names), func(ctx context.Context, progress func(int)) jobs.Outcome {
		list, err := env.LoadList(ctx, r.sources, r.column, progress)
		if err != nil {
			return dialog.NotLoaded(name, err, r.asked)
		}
		return dialog.Loaded(name, showList{list})
	})
	return nil
}

// showList makes a list the one that is judged.
type showList struct{ list *model.List }

func (s showList) Do(c *part.Context) tea.Msg {
	c.Work.List = s.list
	c.ListSummary.Forget()
	c.Jobs.Refresh()
	return part.All{part.ShowTab(urlsTab), part.SelectFirst}
}
