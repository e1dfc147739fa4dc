package ui

// This file has the Page and URLs tabs' commands, which bring in the real site.

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/lint"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/editor"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// offered lists those of some commands that can be run now, as items.
func (m *Model) offered(ids ...string) []panel.Item {
	items := []panel.Item{panel.Gap()}
	for _, id := range ids {
		if c := m.command(id); c.available(m) {
			items = append(items, m.writer().Action(id, c.title))
		}
	}
	return items
}

func (m *Model) pageItems() []panel.Item {
	actions := m.offered("edit-page", "fetch-page", "paste-page", "add-header")
	switch {
	case m.work.Page == nil:
		return append(m.paragraphs(say.PageNone), actions...)
	case !m.inspect.has:
		return nil
	}
	items := m.writer().Page(m.inspect.result)
	p, path := m.work.Page, m.work.Question.Path()
	if p.URL != "" && robots.CleanPath(p.URL) != path && robots.CleanPath(p.FinalURL) != path {
		items = slices.Insert(items, 0, panel.Para(m.Printer.Styled(say.PageOtherURL.With(p.FinalURL), themes.Warning)))
	} else if judged := m.inspect.result.Fetch.Question.URL; judged == p.FinalURL && judged != m.work.Question.URL {
		items = slices.Insert(items, 0, panel.Para(m.Printer.Styled(say.PageRedirects.With(judged), themes.Warning)))
	}
	return append(items, actions...)
}

func (m *Model) pageLimits() buffer.Limits {
	limits := m.Limits
	if m.Env != nil {
		limits.Size = 3 * page.MaxSize // decoding may treble a page
	}
	return limits
}

func (m *Model) setPage(p *model.Page) {
	m.work.Page, m.pageEditor = p, editor.New(p.Buffer)
	m.pageEditor.Markup = true
	m.inspect.has = false
	m.results++
	m.list.Select(0)
}

func (m *Model) pastePage(content string) {
	p := model.NewPage(model.WebPage{Name: m.Printer.Text(text.TitleSnippet)}, m.pageLimits())
	m.warn(p.Buffer.Insert(content))
	m.setPage(p)
	m.onPage = true
	m.showTab(pageTab)
	m.setFocus(onEditor)
}

func (m *Model) switchPane() {
	m.onPage = !m.onPage
	m.setFocus(onEditor)
}

func (m *Model) addHeader() {
	f := labelled("X-Robots-Tag", "")
	f.hint = "googlebot: noindex, nofollow"
	m.dialog = &dialog{title: m.Printer.Text(text.CmdAddHeader), fields: []*field{f}, submit: func(values []string) error {
		value := values[0]
		if bare, whole := model.RobotsHeader(value); whole {
			value = bare
		}
		if headers := append(slices.Clip(m.work.Page.Headers), value); m.fits(len(strings.Join(headers, "\n"))) {
			m.work.Page.Headers = headers
		}
		m.showTab(pageTab)
		return nil
	}}
}

// address gives the current URL as a full address, as far as the site is known.
func (m *Model) address() string {
	q := m.work.Question
	if site := cmp.Or(robots.Origin(q.URL, q.Site), q.Site, lint.SiteOf(m.work.File())); site != "" {
		return site + q.Path()
	}
	return ""
}

func (m *Model) fetchPage() {
	f := labelled(m.Printer.Text(text.FieldSource), m.address())
	f.hint = "https://example.com/page, page.html"
	m.dialog = &dialog{title: m.Printer.Text(text.CmdFetchPage), fields: []*field{f}, submit: func(values []string) error {
		source, site, limits := expand(values[0]), m.work.Question.Site, m.pageLimits()
		name := fetch.Public(source)
		m.begin(text.TaskFetch.With(name), func(ctx context.Context, _ func(int)) outcome {
			read, err := m.Env.ReadPage(ctx, source, site)
			if err != nil {
				return m.notLoaded(name, err)
			}
			p := model.NewPage(read, limits)
			return loaded(name, func() {
				m.setPage(p)
				m.ask(m.work.Question.Agent, cmp.Or(read.URL, m.work.Question.URL))
				m.showTab(pageTab)
				if !read.Served.IsZero() {
					m.tell(read.Served)
				}
			})
		})
		return nil
	}}
}

func (m *Model) listItems() []panel.Item {
	actions := m.offered("load-sitemaps", "load-list")
	switch {
	case m.work.List == nil:
		return append(m.paragraphs(text.URLsNone), actions...)
	case !m.census.has:
		return nil
	}
	return append(m.writer().ListSummary(m.work.List, m.census.result), actions...)
}

func (m *Model) loadList() {
	source, column := labelled(m.Printer.Text(text.FieldSource), ""), labelled(m.Printer.Text(text.FieldColumn), "")
	source.hint, column.hint = "urls.txt, export.csv, access.log.gz, https://...", m.Printer.Text(text.FieldColumnHint)
	d := &dialog{title: m.Printer.Text(text.CmdLoadList), fields: []*field{source, column}}
	d.submit = func(values []string) error {
		m.load([]string{expand(values[0])}, strings.TrimSpace(values[1]), d)
		return nil
	}
	m.dialog = d
}

func (m *Model) loadSitemaps() {
	// A Sitemap line in a stranger's file must not make us read this machine's files.
	addresses := slices.DeleteFunc(m.work.File().Sitemaps(), func(address string) bool { return !fetch.IsAddress(address) })
	if len(addresses) == 0 {
		m.tell(text.StatusNoSitemaps)
		return
	}
	m.load(addresses, "", nil)
}

// load reads lists in the background. On a failure it opens the dialog that asked for them again, if there is one.
func (m *Model) load(sources []string, column string, retry *dialog) {
	names := model.PublicNames(sources)
	name := m.Printer.Text(fact.Of(names))
	m.begin(text.TaskLoad.With(names), func(ctx context.Context, progress func(int)) outcome {
		list, err := m.Env.LoadList(ctx, sources, column, progress)
		if err == nil {
			return loaded(name, func() {
				m.work.List, m.census.has = list, false
				m.results++
				m.showTab(urlsTab)
				m.list.Select(0)
			})
		}
		failure := m.notLoaded(name, err)
		if retry != nil {
			failure.show = func() { m.dialog, retry.field, retry.failure = retry, 0, m.Printer.Styled(err, themes.Error) }
		}
		return failure
	})
}
