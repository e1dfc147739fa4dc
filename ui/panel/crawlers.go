package panel

import (
	"slices"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Crawlers is the tab that judges the URL for every crawler.
type Crawlers struct {
	verdicts jobs.Analysis[model.QuestionStamp, []explain.CrawlerVerdict]
	accesses jobs.Analysis[model.TextStamp, []explain.Access]
	filter   string // part of a name, a vendor or a purpose, or the word for a verdict
}

// Info implements Tab.
func (*Crawlers) Info() Info {
	return Info{ID: "crawlers", Title: text.TabCrawlers, Command: text.CmdShowCrawlers}
}

// State implements Tab.
func (t *Crawlers) State(*part.Context) State { return State{Filtering: t.filter != ""} }

// Needs implements Tab.
func (t *Crawlers) Needs(c *part.Context) []jobs.Need {
	return []jobs.Need{t.verdicts.Want(c.Work.QuestionStamp(), c.Work.CheckCrawlers), t.accesses.Want(c.Work.TextStamp(), c.Work.Accesses)}
}

// Blocks implements Tab.
func (t *Crawlers) Blocks(c *part.Context) []report.Block {
	if !t.verdicts.Has() {
		return nil
	}
	head := report.Para(text.CrawlersType, themes.Dim)
	if t.filter != "" {
		head = report.Para(text.CrawlersFilter.With(t.filter), themes.Plain)
	}
	blocks := report.CrawlerVerdicts(t.filtered(c.Printer, c.Work.Question.Agent))
	if len(blocks) == 0 {
		blocks = []report.Block{report.Gap{}, report.Para(text.PanelNothing, themes.Dim)}
	}
	if t.filter == "" && t.accesses.Has() && !c.InLesson() {
		blocks = slices.Concat(blocks, []report.Block{report.Gap{}}, report.Policy(t.accesses.Result()), c.Buttons("set-policy"))
	}
	return append([]report.Block{head}, blocks...)
}

func (t *Crawlers) filtered(p text.Printer, agent string) []explain.CrawlerVerdict {
	verdicts := slices.Clone(t.verdicts.Result())
	if crawler.IsPurpose(agent) {
		names, _ := crawler.Expand(agent) // a purpose that is half typed has none
		verdicts = slices.DeleteFunc(verdicts, func(v explain.CrawlerVerdict) bool { return !slices.Contains(names, v.Crawler.Token) })
	}
	everyone := make([]crawler.Crawler, len(verdicts))
	for i, v := range verdicts {
		everyone[i] = v.Crawler
	}
	found := map[string]bool{}
	for _, c := range crawler.Find(everyone, strings.TrimPrefix(t.filter, "@")) {
		found[c.Token] = true
	}
	return slices.DeleteFunc(verdicts, func(v explain.CrawlerVerdict) bool {
		return !found[v.Crawler.Token] && !text.Holds(p.Text(v.Crawler.Purpose.Title()), t.filter) &&
			p.Text(fact.Of(fact.Verdict(v.Verdict.Allowed))) != t.filter
	})
}

// Update takes what is typed or pasted into the filter.
func (t *Crawlers) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	filter, taken := t.editedFilter(c, msg)
	if !taken {
		return nil, false
	}
	const longest = 200 // far past any crawler's name
	t.filter = filter[:min(len(filter), longest)]
	c.Jobs.Refresh()
	return part.SelectFirst, true
}

func (t *Crawlers) editedFilter(c *part.Context, msg tea.Msg) (filter string, edits bool) {
	switch msg := msg.(type) {
	case Opened:
		return "", true
	case tea.PasteMsg:
		return strings.TrimSpace(msg.Content), c.Focus == part.OnPanel
	case Key:
		switch msg.String() {
		case "esc":
			return "", t.filter != ""
		case "backspace", "ctrl+h":
			_, size := utf8.DecodeLastRuneInString(t.filter)
			return t.filter[:len(t.filter)-size], true
		}
		return t.filter + msg.Text, msg.Text != ""
	}
	return "", false
}
