package panel

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/dialog"
	"crawlpad/ui/editor"
	"crawlpad/ui/field"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// A question is the two fields in which the user says what to judge.
type question struct {
	agent, url *field.Model
	agents     editor.Completion
}

func newQuestion() question {
	q := question{agent: field.New(text.FieldAgent, text.FieldAgentHint, ""), url: field.New(text.FieldURL, text.FieldURLHint, "")}
	q.url.ShowsEnd = true
	return q
}

func (q *question) show(asked explain.Question) {
	q.agent.Set(asked.Agent)
	q.url.Set(asked.URL)
}

func (q *question) focused(c *part.Context) *field.Model {
	if c.Focus == part.OnAgent {
		return q.agent
	}
	return q.url
}

// Focused tells the panel that the focus has moved. A field that is entered is selected whole.
func (m *Model) Focused(focus part.Focus) {
	q := &m.question
	q.agents, q.agent.Whole, q.url.Whole = editor.Completion{}, focus == part.OnAgent, focus == part.OnURL
}

// Completion gives the names that the user may be typing into the agent field.
func (m *Model) Completion() *editor.Completion { return &m.question.agents }

// FieldColumn gives the screen's column at which the fields begin.
func (m *Model) FieldColumn(c *part.Context) int { return m.box.Inside().X + labelWidth(c) }

// Ask changes the question.
func (m *Model) Ask(c *part.Context, to part.Ask) tea.Msg {
	return m.question.ask(c, cmp.Or(to.Agent, c.Work.Question.Agent), cmp.Or(to.URL, c.Work.Question.URL))
}

// ask changes the question, and brings the line that answers it into view.
func (q *question) ask(c *part.Context, agent, url string) tea.Msg {
	asked := c.Work.Question
	asked.Agent, asked.URL = agent, url
	if asked == c.Work.Question {
		return nil
	}
	err := asked.Validate()
	if err == nil {
		c.Work.Question = asked
	}
	q.show(c.Work.Question)
	answer := c.Work.Answer()
	if line := cmp.Or(answer.Verdict.Line, answer.Policy.Line); line != 0 {
		c.Editor.Show(line)
	}
	if c.Tab == part.WhyTab {
		return part.All{part.Warn{Err: err}, part.SelectFirst}
	}
	return part.Warn{Err: err}
}

// update is Model.Update while one of the fields has the focus.
func (q *question) update(c *part.Context, msg tea.Msg) (answer tea.Msg, taken bool) {
	f := q.focused(c)
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return q.key(c, msg)
	case tea.PasteMsg:
		err := crawler.CheckURLSize(msg.Content)
		if err != nil {
			return part.Warn{Err: err}, true
		}
		f.Paste(msg.Content)
		return q.edited(c), true
	case part.SelectAll:
		f.Whole = true
		return nil, true
	case part.Copy:
		// The user did not select it, and may have meant to leave, so the message says how.
		return part.All{part.Copied(f.Value()), part.Tell(text.StatusCopiedField)}, f.Whole && f.Value() != "" && !msg.Cut
	}
	return nil, false
}

func (q *question) key(c *part.Context, key tea.KeyPressMsg) (answer tea.Msg, taken bool) {
	chosen, completes := q.agents.Key(key)
	switch name := key.String(); {
	case completes:
		return q.ask(c, cmp.Or(chosen, q.agent.Value()), q.url.Value()), true
	case key.Code == tea.KeyTab:
		return nil, false
	case name == "esc":
		return part.OnEditor, true
	case name == "up":
		return part.OnAgent, true
	case name == "down" && c.Focus == part.OnAgent:
		q.agents = editor.Agents("", c.Work.File())
		return nil, true
	case name == "down":
		return part.OnPanel, true
	case part.IsEnter(key):
		return part.OnURL, true // ready for the next one
	}
	q.focused(c).Key(key)
	return q.edited(c), true
}

// edited asks what the fields now hold.
func (q *question) edited(c *part.Context) tea.Msg {
	agent := q.agent.Value()
	switch agent {
	case c.Work.Question.Agent:
	case "":
		q.agents = editor.Completion{}
	default:
		q.agents = editor.Agents(agent, c.Work.File())
	}
	return q.ask(c, agent, q.url.Value())
}

// click enters a field or, if the user is in it already, places the cursor.
func (q *question) click(c *part.Context, on part.Focus, x int) tea.Msg {
	if c.Focus != on {
		return on
	}
	q.focused(c).Click(c.Printer, x-labelWidth(c))
	return nil
}

// labelWidth gives the cells left of the fields: a margin, the longer label and a space.
func labelWidth(c *part.Context) int {
	return 1 + max(c.Width(c.Text(text.FieldAgent)), c.Width(c.Text(text.FieldURL))) + 1
}

// view draws the two fields at the top of a box. The focused one has a pointer in the margin.
func (q *question) view(c *part.Context, box text.Box) (rows []text.Row, cursor *tea.Cursor) {
	labels := labelWidth(c)
	for y, f := range []*field.Model{q.agent, q.url} {
		focused := c.Focus.OnField() && f == q.focused(c)
		row, x := f.View(c.Printer, box.Width-labels-1, focused)
		label := c.Styled(f.Label, themes.Dim).Indented()
		if focused {
			cursor = tea.NewCursor(box.X+labels+x, box.Y+y)
			label = text.In(themes.Accent, c.Glyphs().Pointer+c.Text(f.Label))
		}
		rows = append(rows, append(c.Fit(label, labels), row...))
	}
	return rows, cursor
}

// ChooseDialect is the command that has the crawler read the file in another dialect.
func ChooseDialect(c *part.Context) tea.Msg {
	d := &dialog.Dialog{Title: text.CmdDialect, Choices: []dialog.Choice{{Label: text.DialogOwnDialect, Answer: useDialect("")}}}
	for _, dialect := range robots.Dialects() {
		name := dialect.String()
		if name == c.Work.Question.Dialect {
			d.Chosen = len(d.Choices)
		}
		d.Choices = append(d.Choices, dialog.Choice{Label: fact.Of(name), Note: explain.DescribeDialect(dialect), Answer: useDialect(name)})
	}
	return d
}

// useDialect holds a dialect's name, or is empty for the crawler's own.
type useDialect string

func (name useDialect) Do(c *part.Context) tea.Msg {
	c.Work.Question.Dialect = string(name)
	return nil
}
