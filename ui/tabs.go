package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

type tab string

const (
	lessonTab   tab = "lesson"
	whyTab      tab = "why"
	crawlersTab tab = "crawlers"
	problemsTab tab = "problems"
	changesTab  tab = "changes"
	pinsTab     tab = "pins"
	pageTab     tab = "page"
	urlsTab     tab = "urls"
)

// tabs is the state of the right pane, and of what is drawn from results.
type tabs struct {
	tab      tab
	filter   string // of the Crawlers tab
	expanded string // the problem code that is not folded
	list     panel.List
	written  contents // what the list was written from
	verdict  []panel.Line
	banner   []text.Row
	byLine   byLine
	tabAt    []tab // by cell of the tab bar
}

// contents is everything that the open tab's items depend on.
type contents struct {
	tab              tab
	width, results   int
	printer          text.Printer
	filter, expanded string
	question         model.QuestionStamp
	lesson           panel.LessonState
}

func (m *Model) openTabs() []tab {
	all := []tab{lessonTab, whyTab, crawlersTab, problemsTab, changesTab, pinsTab, pageTab, urlsTab}
	switch {
	case m.hidesVerdict():
		return all[:1]
	case m.learner != nil:
		return all[:len(all)-1]
	case m.Env == nil:
		return all[1 : len(all)-1] // a list would have to come from a path or an address
	}
	return all[1:]
}

func (m *Model) showTab(t tab) {
	if t != m.tab && slices.Contains(m.openTabs(), t) {
		m.tab, m.filter, m.list, m.written = t, "", panel.List{}, contents{}
		if m.zoomed && m.focus == onEditor {
			m.zoomed = false
		}
	}
}

func (m *Model) turnTab(by int) {
	open := m.openTabs()
	m.showTab(open[(slices.Index(open, m.tab)+by+len(open))%len(open)])
}

// notes gives the notes on the answer. While new ones are on their way, the old stay only if the same rules still match.
func (m *Model) notes() explain.Notes {
	old, now := m.inquiry.result.Answer, m.work.Answer()
	if m.inquiry.current() || m.inquiry.has && old.Crawler.Token == now.Crawler.Token && old.Policy.Basis == now.Policy.Basis &&
		slices.EqualFunc(old.Matches, now.Matches, func(a, b robots.Rule) bool { return a.Pattern == b.Pattern && a.Allow == b.Allow }) {
		return m.inquiry.result.Notes
	}
	return explain.Notes{}
}

func (m *Model) items() []panel.Item {
	w, work := m.writer(), m.work
	switch {
	case m.tab == whyTab:
		return w.Why(work.Answer(), m.notes())
	case m.tab == lessonTab:
		return m.lessonItems()
	case m.tab == pageTab:
		return m.pageItems()
	case m.tab == urlsTab:
		return m.listItems()
	case m.tab == crawlersTab && m.canvass.has:
		return w.Crawlers(m.canvass.result, m.filter)
	case m.tab == crawlersTab || !m.review.has:
		return nil
	case m.tab == problemsTab:
		return w.Problems(m.review.result.File, m.review.result.Lint, m.expanded)
	case m.tab == changesTab:
		return w.Changes(m.review.result.Effects, m.review.result.Undecided)
	}
	return w.Pins(m.review.result.Pins)
}

// The rows of the panel above the verdict: the tab bar, a gap, the two fields and a gap.
const agentRow, urlRow, verdictRow = 2, 3, 5

// headerRows gives how many rows stand above the list. The Lesson tab needs all the room it can get.
func (m *Model) headerRows() int {
	if m.tab == lessonTab && m.focus != onURL && m.focus != onAgent && (m.learner.Stage != panel.Revealed || m.learner.Lesson.EditsPage()) {
		return agentRow
	}
	return verdictRow + len(m.verdict) + 1
}

func (m *Model) arrangePanel(pane box) {
	if pane.height == 0 {
		return
	}
	m.verdict = panel.Layout(m.Printer, m.writer().Verdict(m.work.Answer(), m.notes().Alerts), pane.width-1)
	now := contents{tab: m.tab, width: pane.width, results: m.results, printer: m.Printer, filter: m.filter, expanded: m.expanded}
	if m.tab == whyTab {
		now.question = m.work.QuestionStamp()
	}
	if m.learner != nil {
		now.lesson = m.learner.LessonState
	}
	m.list.SetHeight(pane.height - m.headerRows())
	if now != m.written {
		opened := now.tab != m.written.tab
		m.written = now
		m.list.Set(m.Printer, m.items(), pane.width-2)
		if opened && (m.tab == pageTab && m.work.Page == nil || m.tab == urlsTab && m.work.List == nil) {
			m.selectCommand()
		}
	}
}

func (m *Model) labelWidth() int {
	return 1 + max(m.Printer.Width(m.Printer.Text(text.FieldAgent)), m.Printer.Width(m.Printer.Text(text.FieldURL))) + 2
}

func (m *Model) panelRows(pane box) (rows []text.Row, cursor *tea.Cursor) {
	if pane.height == 0 {
		return nil, nil
	}
	p := m.Printer
	rows = []text.Row{m.tabBar(pane.width), nil}
	if m.updating {
		rows[1] = p.Spread(nil, p.Styled(text.PanelUpdating, themes.Dim), pane.width-1)
	}
	if m.headerRows() > agentRow {
		labels := m.labelWidth()
		fieldRow := func(f *field, label string, own focus, right text.Row) text.Row {
			role, room := themes.Dim, pane.width-labels-1
			if m.focus == own {
				role = themes.Accent
			}
			if cells := p.RowWidth(right); cells > 0 && p.Width(f.value())+cells+2 <= room {
				room -= cells
			} else {
				right = nil
			}
			row, x := f.view(p, room, m.focus == own)
			if m.focus == own {
				cursor = tea.NewCursor(pane.x+labels+x, pane.y+len(rows))
			}
			return slices.Concat(p.Fit(text.Row{text.Spaces(1), {Text: label, Role: role}}, labels), row, right)
		}
		m.agent.hint, m.url.hint = m.Printer.Text(text.FieldAgentHint), m.Printer.Text(text.FieldURLHint)
		rows = append(rows, fieldRow(m.agent, m.Printer.Text(text.FieldAgent), onAgent, m.writer().Dialect(m.work.Answer())))
		rows = append(rows, fieldRow(m.url, m.Printer.Text(text.FieldURL), onURL, nil), nil)
		for _, line := range m.verdict {
			rows = append(rows, append(text.Row{text.Spaces(1)}, line.Row...))
		}
		rows = append(rows, nil)
	}
	return append(rows, m.list.View(p, pane.width, m.focus == onPanel)...), cursor
}

// tabNames holds the title of each tab, and of the command that shows it.
var tabNames = map[tab]struct{ title, command fact.Fact }{
	lessonTab:   {title: text.TabLesson},
	whyTab:      {text.TabWhy, text.CmdShowWhy},
	crawlersTab: {text.TabCrawlers, text.CmdShowCrawlers},
	problemsTab: {text.TabProblems, text.CmdShowProblems},
	changesTab:  {text.TabChanges, text.CmdShowChanges},
	pinsTab:     {text.TabPins, text.CmdShowPins},
	pageTab:     {text.TabPage, text.CmdShowPage},
	urlsTab:     {text.TabURLs, text.CmdShowURLs},
}
