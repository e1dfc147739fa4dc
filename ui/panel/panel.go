// Package panel is the tab bar and the right pane: the question with its verdict, and the
// open tab's list. Each tab is a file of its own, behind the Tab interface.
package panel

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/themes"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A Model is the panel.
type Model struct {
	tabs     []Tab
	open     Tab
	question question

	box     text.Box
	verdict []text.Row
	list    render.List
	written listSource  // what the list was written from
	selects part.Select // once the list has been written
	tabAt   []Tab       // by cell of the tab bar
}

// listSource is everything that the open tab's rows depend on.
type listSource struct {
	width, version int
	printer        text.Printer
	question       model.QuestionStamp // for a live tab
}

// New makes a panel of some tabs. Call Reset before anything else.
func New(tabs ...Tab) *Model { return &Model{tabs: tabs, question: newQuestion()} }

// Reset shows a new document's question, and the first of its tabs.
func (m *Model) Reset(c *part.Context) tea.Msg {
	m.question.show(c.Work.Question)
	m.open = nil
	return m.ShowTab(c, m.shownTabs(c)[0].Info().ID)
}

func (m *Model) shownTabs(c *part.Context) []Tab {
	shown := slices.DeleteFunc(slices.Clone(m.tabs), func(t Tab) bool { return t.State(c).Hidden })
	if c.HidesVerdict() {
		return shown[:1] // the others would give it away
	}
	return shown
}

// ShowTab turns to the tab with an id, unless it is hidden.
func (m *Model) ShowTab(c *part.Context, id string) tea.Msg {
	shown := m.shownTabs(c)
	at := slices.IndexFunc(shown, func(t Tab) bool { return t.Info().ID == id })
	if at < 0 || shown[at] == m.open {
		return nil
	}
	m.open, m.list, m.written, m.selects = shown[at], render.List{}, listSource{}, 0
	c.Tab = id
	if c.Focus == part.OnEditor {
		c.Zoomed = false // or the tab could not be seen
	}
	answer, _ := m.open.Update(c, Opened{})
	return answer
}

// NextTab is the command that turns to the next tab.
func (m *Model) NextTab(c *part.Context) tea.Msg { return m.turn(c, 1) }

func (m *Model) turn(c *part.Context, by int) tea.Msg {
	shown := m.shownTabs(c)
	next := (slices.Index(shown, m.open) + by + len(shown)) % len(shown)
	return part.ShowTab(shown[next].Info().ID)
}

// Commands gives a command to show each tab that has a name for one.
func (m *Model) Commands() (commands part.Commands) {
	for _, tab := range m.tabs {
		info := tab.Info()
		if info.Command.IsZero() {
			continue
		}
		commands = append(commands, part.Command{
			ID: "show-" + info.ID, Title: info.Command,
			When: func(c *part.Context) bool { return slices.Contains(m.shownTabs(c), tab) },
			Do:   func(*part.Context) tea.Msg { return part.All{part.OnPanel, part.ShowTab(info.ID)} },
		})
	}
	return commands
}

// Needs lists the analyses that the open tab wants.
func (m *Model) Needs(c *part.Context) []jobs.Need { return m.open.Needs(c) }

// Select moves the selection, as soon as the list is up to date.
func (m *Model) Select(where part.Select) { m.selects = where }

// The rows above the verdict are the two fields and a gap.
const agentRow, urlRow, verdictRow = 0, 1, 3

// headerRows gives how many rows stand above the list.
func (m *Model) headerRows(c *part.Context) int {
	switch {
	case m.open.State(c).NoQuestion && !c.Focus.OnField():
		return 0
	case m.open.Info().Live: // it goes on from the verdict, with no gap
		return verdictRow + len(m.verdict)
	}
	return verdictRow + len(m.verdict) + 1
}

// Arrange gives the panel its box, which is empty while it is hidden, and writes the list again if it must.
func (m *Model) Arrange(c *part.Context, box text.Box) {
	m.box = box
	if box.Height == 0 {
		return
	}
	inside, terminal := box.Inside(), render.Terminal{Printer: c.Printer, Keys: c.HasFixKey()}
	m.verdict = terminal.Rows(report.Verdict(c.Work.Answer(), notes(c).Alerts), inside.Width-2)
	m.list.SetHeight(inside.Height - m.headerRows(c))
	source := listSource{width: box.Width, version: c.Jobs.Version(), printer: c.Printer}
	if m.open.Info().Live {
		source.question = c.Work.QuestionStamp()
	}
	if source != m.written {
		m.written = source
		m.list.Set(terminal, m.open.Blocks(c), inside.Width-2)
	}
	selects := m.selects
	m.selects = 0
	switch {
	case selects == part.SelectNode:
		hasItems := m.list.SelectNode()
		if !hasItems {
			m.selects = selects // the tree is still being counted
		}
	case selects == part.SelectFirst:
		m.list.SelectFirst()
	case selects == part.SelectLast:
		m.list.SelectLast()
	case selects == part.SelectButton:
		m.list.SelectButton()
	case selects == part.SelectQuestionAnyway, selects == part.SelectQuestion && m.list.Fits():
		m.list.SelectButton()
		m.list.Step(-1)
	case selects == part.SelectMarked:
		m.list.SelectMarked()
	}
	c.Selected = m.list.Selected()
}

// View draws the panel in its frame, and gives the cursor if it is in a field.
func (m *Model) View(c *part.Context, focused bool) (rows []text.Row, cursor *tea.Cursor) {
	if m.box.Height == 0 {
		return nil, nil
	}
	inside := m.box.Inside()
	if header := m.headerRows(c); header > 0 {
		rows, cursor = m.question.view(c, inside)
		rows = append(rows, nil)
		for _, row := range m.verdict {
			rows = append(rows, row.Indented())
		}
		rows = append(rows, nil)[:header]
	}
	rows = append(rows, m.list.View(c.Printer, inside.Width, c.Focus == part.OnPanel)...)
	frame := text.Frame{Title: c.Styled(m.open.Info().Title, themes.Title), Focused: focused}
	if c.Jobs.Updating() {
		frame.Note = c.Styled(text.PanelUpdating, themes.Dim)
	}
	return c.Framed(frame, rows, m.box.Width, m.box.Height), cursor
}
