package panel

// This file loads lists of URLs, and chooses whose URLs count.

import (
	"context"
	"errors"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// LoadList is the command that asks where to get a list.
func LoadList(*part.Context) tea.Msg { return askForList("", "") }

// askForList makes the dialog that asks for a list. It has a field for the encoding only once a list has turned out to need one.
func askForList(source, column string, encoding ...*field.Model) *dialog.Dialog {
	submit := func(d *dialog.Dialog) tea.Msg {
		r := readLists{sources: []string{model.TypedName(d.Value(0))}, asked: d}
		r.options.Column = strings.TrimSpace(d.Value(1))
		if encoding != nil {
			r.options.Encoding = strings.TrimSpace(d.Value(2))
		}
		return r
	}
	fields := []*field.Model{
		field.New(text.FieldSource, fact.Of("urls.txt, export.xlsx, access.log.gz, https://..."), source),
		field.New(text.FieldColumn, text.FieldColumnHint, column),
	}
	d := dialog.Prompt(text.CmdLoadList, submit, append(fields, encoding...)...)
	if encoding != nil {
		d.AtFault = len(fields)
	}
	return d
}

// ChooseHost is the command that asks which host's URLs the file is to judge.
func ChooseHost(c *part.Context) tea.Msg {
	const most = 200
	hosts := c.Work.Loaded.CountByHost()
	var choices []dialog.Choice
	for _, h := range hosts[:min(len(hosts), most)] {
		choices = append(choices, dialog.Choice{Label: fact.Of(h.Host), Note: text.URLsTotal.With(h.Rows), Answer: setHosts{Host: h.Host}})
	}
	choices = append(choices, dialog.Choice{Label: text.URLsEveryHost, Answer: setHosts{All: true}})
	return dialog.Search(text.CmdChooseHost, choices)
}

// setHosts changes which of the list's URLs are judged.
type setHosts urls.HostChoice

func (s setHosts) Do(c *part.Context) tea.Msg {
	c.Work.Loaded.Hosts = urls.HostChoice(s)
	c.Jobs.Refresh()
	return part.All{part.ShowTab(urlsTab), part.SelectNode}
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
	options urls.Options
	asked   *dialog.Dialog // to correct them in; may be nil
}

func (r readLists) Do(c *part.Context) tea.Msg {
	env, names := *c.Env, model.PublicNames(r.sources)
	name := fact.Of(names).In(c.Language)
	r.options.Hosts.Site = c.Work.Question.Site
	c.Jobs.Start(text.TaskLoad.With(names), func(ctx context.Context, progress func(int)) jobs.Outcome {
		list, err := env.LoadList(ctx, r.sources, r.options, progress)
		if r.asked != nil && (errors.Is(err, say.ListNotUTF8) || errors.Is(err, say.ListUnmarkedUTF16)) {
			again := askForList(r.sources[0], r.options.Column, field.New(text.FieldEncoding, fact.Of("gbk, big5, windows-1252, utf-16le..."), ""))
			return dialog.NotLoaded(name, text.URLsNeedEncoding, again)
		}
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
	c.Work.Loaded = c.Work.Loaded.With(s.list)
	c.ListSummary.Forget()
	c.Jobs.Refresh()
	return part.All{part.ShowTab(urlsTab), part.SelectNode}
}

// LoadAtStart reads the lists that were named on the command line, one after another, and leaves the user where they are.
type LoadAtStart []string

// Do implements part.Action.
func (names LoadAtStart) Do(c *part.Context) tea.Msg {
	if len(names) == 0 {
		return nil
	}
	env, work, shown := *c.Env, c.Work, model.PublicNames(names)
	name := fact.Of(shown).In(c.Language)
	options := urls.Options{Hosts: work.Traffic().Hosts}
	c.Jobs.Start(text.TaskLoad.With(shown), func(ctx context.Context, progress func(int)) jobs.Outcome {
		loaded := keepLists{work: work}
		for i := range names {
			list, err := env.LoadList(ctx, names[i:i+1], options, progress)
			if err != nil {
				return dialog.NotLoaded(name, err, nil)
			}
			loaded.lists = append(loaded.lists, list)
		}
		return jobs.Outcome{Msg: loaded, IsQuiet: true}
	})
	return nil
}

// keepLists gives some lists to the work that they were loaded for.
type keepLists struct {
	work  *model.Work
	lists []*model.List
}

func (k keepLists) Do(c *part.Context) tea.Msg {
	for _, list := range k.lists {
		k.work.Loaded = k.work.Loaded.With(list)
	}
	c.Jobs.Refresh()
	return part.Tell(text.StatusListsLoaded)
}
