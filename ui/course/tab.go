package course

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/lesson"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// TabID is the id of the Lesson tab.
const TabID = "lesson"

// Info implements panel.Tab.
func (*Model) Info() panel.Info { return panel.Info{ID: TabID, Title: text.TabLesson} }

// State implements panel.Tab. A lesson needs all the room that it can get, and shows the verdict only to reveal it.
func (m *Model) State(c *part.Context) panel.State {
	if !c.InLesson() {
		return panel.State{Hidden: true}
	}
	return panel.State{NoQuestion: c.Stage != part.Revealed || m.lesson().EditsPage()}
}

// Update takes y and n for a prediction. Until the task begins, Enter on mere text leads to the next step.
func (m *Model) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	switch msg := msg.(type) {
	case panel.Key:
		if name := msg.String(); c.Stage == part.Predicting && (name == "y" || name == "n") {
			return m.predict(c, name == "y"), true
		}
	case panel.Chosen:
		if c.Stage != part.Working && msg.Command == "" {
			return part.SelectButton, true
		}
	}
	return nil, false
}

// Blocks implements panel.Tab.
func (m *Model) Blocks(c *part.Context) []report.Block {
	switch c.Stage {
	case part.Predicting:
		return m.teaching(c)
	case part.Revealed:
		return m.revealed(c)
	default:
		return slices.Concat(m.task(c), m.shownHints(c), m.waysOn(c))
	}
}

func (m *Model) teaching(c *part.Context) []report.Block {
	l := m.lesson()
	title := text.LessonTitle.With(m.at+1, len(m.course.Lessons), l.Title.In(c.Language.String()))
	return slices.Concat([]report.Block{report.Para(title, themes.Title), report.Gap{}}, prose(c, l.Teach), []report.Block{
		report.Gap{}, report.Para(l.Predict.Claim.Question(), themes.Title),
		report.Button{Command: "answer-yes", Label: text.LessonYes}, report.Button{Command: "answer-no", Label: text.LessonNo},
	})
}

func (m *Model) revealed(c *part.Context) []report.Block {
	answer := text.LessonNo
	if m.lesson().Predict.Claim.Positive() {
		answer = text.LessonYes
	}
	result := report.Paragraph{Mark: report.Sign(m.right), Text: report.Say(text.LessonWrong.With(answer), themes.Title)}
	if m.right {
		result.Text = report.Say(text.LessonRight, themes.Title)
	}
	return slices.Concat([]report.Block{result}, prose(c, m.lesson().Predict.Why), c.Buttons("start-task"))
}

// task gives the task, and a mark for each of its goals.
func (m *Model) task(c *part.Context) (blocks []report.Block) {
	switch {
	case m.passed && m.isLast():
		blocks = append(blocks, report.Para(text.LessonLastDone, themes.Allow), report.Gap{})
	case m.passed:
		blocks = append(blocks, report.Para(text.LessonDone, themes.Allow), report.Gap{})
	}
	blocks = append(append(blocks, prose(c, m.lesson().Task)...), report.Gap{})
	for _, mark := range m.marks.Result() {
		blocks = append(blocks, report.Paragraph{
			Mark: report.Sign(mark.Met), Text: report.Say(mark.Fact, themes.Plain), Target: report.Target{Agent: mark.Agent, URL: mark.URL},
		})
	}
	return blocks
}

func (m *Model) shownHints(c *part.Context) (blocks []report.Block) {
	l := m.lesson()
	for i, hint := range l.Hints[:min(m.hints, len(l.Hints))] {
		blocks = append(blocks, report.Gap{}, report.Para(text.LessonHint.With(i+1, len(l.Hints)), themes.Title))
		blocks = append(blocks, prose(c, hint)...)
	}
	if m.hints <= len(l.Hints) {
		return blocks
	}
	blocks = append(blocks, report.Gap{}, report.Para(text.LessonSolution, themes.Title))
	for line := range strings.Lines(l.Solution) {
		blocks = append(blocks, report.Paragraph{Text: report.Text{report.Literal{Text: strings.TrimSuffix(line, "\n"), Role: themes.Accent}}})
	}
	return blocks
}

func (m *Model) waysOn(c *part.Context) []report.Block {
	switch {
	case !m.passed:
		return nil
	case m.isLast():
		return c.Buttons("lessons", "leave-course")
	}
	return []report.Block{report.Gap{}, report.Button{Command: "skip-lesson", Label: text.CmdNextLesson}}
}

// prose sets a lesson's text: a line to a paragraph, with `backquotes` around code.
func prose(c *part.Context, t lesson.Text) (blocks []report.Block) {
	for line := range strings.SplitSeq(t.In(c.Language.String()), "\n") {
		var p report.Paragraph
		for i, piece := range strings.Split(line, "`") {
			if piece != "" {
				p.Text = append(p.Text, report.Literal{Text: piece, Role: [...]themes.Role{themes.Plain, themes.Accent}[i%2]})
			}
		}
		blocks = append(blocks, p)
	}
	return blocks
}
