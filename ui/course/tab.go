package course

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/lesson"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Info implements panel.Tab.
func (*Model) Info() panel.Info { return panel.Info{ID: part.LessonTab, Title: text.TabLesson} }

// State implements panel.Tab. A lesson needs all the room that it can get, and shows the verdict only to reveal it.
func (m *Model) State(c *part.Context) panel.State {
	switch {
	case !c.InLesson():
		return panel.State{Hidden: true}
	case c.Stage != part.Revealed:
		return panel.State{NoQuestion: true}
	}
	return panel.State{NoQuestion: m.quiz == nil && !m.lesson().Predictions()[m.question].Claim.IsVerdict()}
}

// Update takes y and n for a prediction. After one, Enter on mere text leads to the next step.
func (m *Model) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	switch msg := msg.(type) {
	case panel.Key:
		if name := strings.ToLower(msg.String()); c.Stage == part.Predicting && (name == "y" || name == "n") {
			return m.answer(c, name == "y"), true
		}
	case panel.Chosen:
		switch {
		case msg.Lesson != 0:
			return openLesson{m, msg.Lesson - 1}, true
		case msg.Command != "":
		case c.Stage == part.Predicting: // Enter alone must never answer
			return part.SelectQuestionAnyway, true
		case c.Stage == part.Revealed:
			return part.SelectButton, true
		}
	}
	return nil, false
}

// Blocks implements panel.Tab.
func (m *Model) Blocks(c *part.Context) []report.Block {
	switch {
	case m.quiz != nil:
		return m.quizBlocks(c)
	case c.Stage == part.Predicting:
		return slices.Concat(m.title(c), prose(c, m.lesson().Teach), ask(m.lesson().Predictions()[m.question].Question()))
	case c.Stage == part.Revealed:
		return slices.Concat(m.revealed(c), m.teaching(c))
	}
	return slices.Concat(m.title(c), m.waysOn(c), prose(c, m.lesson().Task), m.goals(c), m.shownHints(c), m.teaching(c))
}

func (m *Model) title(c *part.Context) []report.Block {
	title := text.LessonTitle.With(m.at+1, len(m.lessons()), m.lesson().Title.In(c.Language.String()))
	return []report.Block{report.Para(title, themes.Title), report.Gap{}}
}

// teaching keeps the lesson's text at hand after its question has been answered.
func (m *Model) teaching(c *part.Context) []report.Block {
	return []report.Block{report.Section{Label: text.LessonRecap, Blocks: prose(c, m.lesson().Teach)}}
}

func ask(question fact.Fact) []report.Block {
	return []report.Block{
		report.Gap{}, report.Para(question, themes.Title),
		report.Button{Command: "answer-yes", Label: text.LessonYes}, report.Button{Command: "answer-no", Label: text.LessonNo},
	}
}

func result(isRight, isYes bool) report.Paragraph {
	said := text.LessonWrong
	if isRight {
		said = text.LessonRight
	}
	return report.Paragraph{Mark: report.Sign(isRight), Text: report.Say(said.With(report.YesOrNo(isYes)), themes.Title)}
}

func (m *Model) revealed(c *part.Context) []report.Block {
	predictions := m.lesson().Predictions()
	p, next := predictions[m.question], report.Button{Command: "go-on", Label: text.CmdStartTask}
	if m.question < len(predictions)-1 {
		next.Label = text.LessonNextQuestion
	}
	var asked []report.Block
	if !p.Claim.IsVerdict() { // otherwise the question shows above, in its fields
		asked = append(m.title(c), report.Para(p.Question(), themes.Plain))
	}
	return slices.Concat(asked, []report.Block{result(m.record().Right[m.question], p.Claim.IsYes())}, prose(c, p.Why), []report.Block{report.Gap{}, next})
}

// goals gives a box for each goal, to be ticked. A cross would read as a verdict.
func (m *Model) goals(c *part.Context) []report.Block {
	blocks := []report.Block{report.Gap{}}
	for _, mark := range m.marks.Result() {
		box, role := report.Literal{Text: "[ ]", Role: themes.Dim}, themes.Plain
		switch {
		case mark.Met:
			box = report.Literal{Text: "[" + c.Glyphs().Yes + "]", Role: themes.Allow}
		case mark.IsFault:
			box, role = report.Literal{Text: "[!]", Role: themes.Warning}, themes.Warning
		}
		blocks = append(blocks, report.Paragraph{Mark: box, Text: report.Say(mark.Fact, role), Target: report.Target{Agent: mark.Agent, URL: mark.URL}})
	}
	return blocks
}

// shownHints gives the hints so far. The newest is marked, for the list to scroll to.
func (m *Model) shownHints(c *part.Context) (blocks []report.Block) {
	l := m.lesson()
	add := func(title fact.Fact, body []report.Block, isNewest bool) {
		hint := report.Para(title, themes.Title)
		hint.Target.IsMarked = isNewest
		for _, line := range body {
			hint.Details = append(hint.Details, line.(report.Paragraph).Text)
		}
		blocks = append(blocks, report.Gap{}, hint)
	}
	for i, hint := range l.Hints[:min(m.hints, len(l.Hints))] {
		add(text.LessonHint.With(i+1, len(l.Hints)), prose(c, hint), i+1 == m.hints)
	}
	if m.hints > len(l.Hints) {
		add(text.LessonSolution, report.Listing(l.Solution), true)
	}
	return blocks
}

// waysOn says that the lesson is done, and what can follow it.
func (m *Model) waysOn(c *part.Context) []report.Block {
	next, takeQuiz := report.Button{Command: "skip-lesson", Label: text.CmdNextLesson}, report.Button{Command: "quiz", Label: text.CmdQuiz}
	switch {
	case !m.IsDone(c):
		return nil
	case m.at == len(m.lessons())-1:
		return []report.Block{report.Para(text.LessonLastDone, themes.Allow), takeQuiz, report.Gap{}}
	case m.at == m.options.Course.LastCore():
		return []report.Block{report.Para(text.LessonCoreDone, themes.Allow), takeQuiz, next, report.Gap{}}
	}
	return []report.Block{report.Para(text.LessonDone, themes.Allow), report.Gap{}}
}

func prose(c *part.Context, t lesson.Text) []report.Block {
	return report.Prose(t.In(c.Language.String()))
}
