package panel

import (
	"cmp"
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/lint"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/dialog"
	"crawlpad/ui/field"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

const pageTab = "page"

// Page is the tab that says what a web page tells crawlers.
type Page struct {
	Defaults
	judged *model.Page
	report jobs.Analysis[model.PageStamp, page.Report]
}

// Info implements Tab.
func (*Page) Info() Info { return Info{ID: pageTab, Title: text.TabPage, Command: text.CmdShowPage} }

// State hides the tab in a lesson that has no page.
func (*Page) State(c *part.Context) State { return State{Hidden: c.InLesson() && c.Work.Page == nil} }

// Needs implements Tab.
func (t *Page) Needs(c *part.Context) []jobs.Need {
	if t.judged != c.Work.Page { // a report on another page is not worth showing meanwhile
		t.judged = c.Work.Page
		t.report.Forget()
	}
	if t.judged == nil {
		return nil
	}
	return []jobs.Need{t.report.Want(c.Work.PageStamp(), c.Work.JudgePage)}
}

// Blocks implements Tab.
func (t *Page) Blocks(c *part.Context) []report.Block {
	buttons := c.Buttons("edit-page", "fetch-page", "paste-page", "add-header")
	switch {
	case c.Work.Page == nil:
		return append(report.Paragraphs(say.PageNone), buttons...)
	case !t.report.Has():
		return nil
	}
	r := t.report.Result()
	_, isElsewhere := c.Work.Page.JudgedBy(r)
	return slices.Concat(t.addressNote(c), report.Page(r, isElsewhere), buttons)
}

// addressNote tells when the page is judged at another address than one would think.
func (t *Page) addressNote(c *part.Context) []report.Block {
	p, asked, judged := c.Work.Page, c.Work.Question, t.report.Result().Fetch.Question.URL
	theirs, isElsewhere := p.JudgedBy(t.report.Result())
	switch {
	case p.URL == "":
	case asked.Path() != robots.CleanPath(p.URL) && asked.Path() != robots.CleanPath(p.FinalURL()):
		return []report.Block{report.Para(say.PageOtherURL.With(p.FinalURL()), themes.Warning)}
	case isElsewhere:
		return []report.Block{report.Para(say.PageRedirectsAway.With(judged, theirs.Name), themes.Warning)}
	case judged != asked.URL:
		return []report.Block{report.Para(say.PageRedirects.With(judged), themes.Warning)}
	}
	return nil
}

// Update takes HTML that is pasted while the tab is open, and not into a page that shows.
func (*Page) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	switch msg := msg.(type) {
	case Opened:
		if c.Work.Page == nil {
			return part.SelectButton, true
		}
	case tea.PasteMsg:
		if !c.OnPage && (c.Focus == part.OnPanel || strings.HasPrefix(strings.TrimSpace(msg.Content), "<")) {
			return editPage(c, msg.Content), true
		}
	}
	return nil, false
}

func pageLimits(c *part.Context) buffer.Limits {
	limits := c.Limits
	if c.Env != nil {
		limits.Size = 3 * page.MaxSize // decoding may treble a page
	}
	return limits
}

// PastePage is the command that opens an empty page to paste into.
func PastePage(c *part.Context) tea.Msg { return editPage(c, "") }

func editPage(c *part.Context, content string) tea.Msg {
	p := model.NewPage(model.WebPage{Name: c.Text(text.TitleSnippet)}, pageLimits(c))
	err := p.Buffer.Insert(content)
	return part.All{part.Warn{Err: err}, showPage{p}, editOnPage{}}
}

// showPage makes a page the one that is judged, at its own address if it has one.
type showPage struct{ page *model.Page }

func (s showPage) Do(c *part.Context) tea.Msg {
	c.SetPage(s.page)
	c.Jobs.Refresh()
	return part.All{part.Ask{URL: s.page.URL}, part.ShowTab(pageTab), part.SelectFirst}
}

// editOnPage puts the page in the editor, and the cursor in it.
type editOnPage struct{}

func (editOnPage) Do(c *part.Context) tea.Msg {
	c.OnPage = true
	return part.OnEditor
}

// SwitchEditor is the command that shows the page in the editor, or the file again.
func SwitchEditor(c *part.Context) tea.Msg {
	c.OnPage = !c.OnPage
	return part.OnEditor
}

// AddHeader is the command that asks for an X-Robots-Tag header to judge the page with.
func AddHeader(*part.Context) tea.Msg {
	submit := func(d *dialog.Dialog) tea.Msg { return addHeader(d.Value(0)) }
	return dialog.Prompt(text.CmdAddHeader, submit, field.New(fact.Of("X-Robots-Tag"), fact.Of("googlebot: noindex, nofollow"), ""))
}

// addHeader adds a header as it was typed, with or without the header's name.
type addHeader string

func (typed addHeader) Do(c *part.Context) tea.Msg {
	value, hasName := model.RobotsHeader(string(typed))
	if !hasName {
		value = string(typed)
	}
	headers := append(slices.Clip(c.Work.Page.Headers), value)
	err := c.CheckSize(len(strings.Join(headers, "\n")))
	if err == nil {
		c.Work.Page.Headers = headers
	}
	return part.All{part.Warn{Err: err}, part.ShowTab(pageTab)}
}

// FetchPage is the command that asks where to get a page. It offers the present URL, as far as the site is known.
func FetchPage(c *part.Context) tea.Msg {
	q, address := c.Work.Question, ""
	if site := cmp.Or(robots.Origin(q.URL, q.Site), q.Site, lint.SiteOf(c.Work.File())); site != "" {
		address = site + q.Path()
	}
	submit := func(d *dialog.Dialog) tea.Msg { return readPage(model.TypedName(d.Value(0))) }
	return dialog.Prompt(text.CmdFetchPage, submit, field.New(text.FieldSource, fact.Of("https://example.com/page, page.html"), address))
}

// readPage starts reading a page from an address or a file.
type readPage string

func (source readPage) Do(c *part.Context) tea.Msg {
	env, site, limits, name := *c.Env, c.Work.Question.Site, pageLimits(c), fetch.Public(string(source))
	c.Jobs.Start(text.TaskFetch.With(name), func(ctx context.Context, _ func(int)) jobs.Outcome {
		read, err := env.ReadPage(ctx, string(source), site)
		err = cmp.Or(err, crawler.CheckLines(name, read.Text))
		if err != nil {
			return dialog.NotLoaded(name, err, nil)
		}
		return dialog.Loaded(name, part.All{part.Tell(read.Served), showPage{model.NewPage(read, limits)}})
	})
	return nil
}
