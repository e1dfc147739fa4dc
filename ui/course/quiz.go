package course

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/lesson"
	"crawlpad/model/quiz"
	"crawlpad/model/store"
	"crawlpad/robots/explain"
	"crawlpad/themes"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A Quiz is the questions to ask.
type Quiz struct {
	Questions []quiz.Question
	Seed      uint64
	Name      string // of the user's own file, if they are about that
}

// NewSeed gives a seed that is short enough to pass on.
func NewSeed() uint64 { return 1 + rand.Uint64N(9999) }

// A quizRun is a quiz that is being taken.
type quizRun struct {
	Quiz
	right   []bool // for each question so far
	isClass bool   // it is the class's own, and so goes into the learner's progress
}

// TakeQuiz is the command that opens the quiz. In a class that is the class's own, and otherwise a new one.
func (m *Model) TakeQuiz(*part.Context) tea.Msg {
	seed := NewSeed()
	if m.options.Seat != nil && (m.quiz == nil || !m.quiz.isClass || len(m.quiz.right) < quiz.Length) {
		seed = m.options.ClassSeed
	}
	return startQuiz{m, Quiz{Questions: quiz.New(seed), Seed: seed}}
}

// startQuiz opens a quiz. The class's own goes on where the learner left it.
type startQuiz struct {
	model *Model
	quiz  Quiz
}

func (s startQuiz) Do(c *part.Context) tea.Msg {
	m := s.model
	m.quiz = &quizRun{Quiz: s.quiz, isClass: m.options.Seat != nil && s.quiz.Seed == m.options.ClassSeed}
	if m.quiz.isClass {
		m.quiz.right = m.progress.Quiz
		m.progress.At, m.progress.Since = lesson.QuizID, time.Now()
		m.saver.changed()
	}
	return m.quiz.open(c)
}

// open shows the next question or, after the last, the score.
func (run *quizRun) open(c *part.Context) tea.Msg {
	q := run.Questions[min(len(run.right), len(run.Questions)-1)]
	// The text has no disk, so nothing that is typed into it can reach the user's file.
	source := model.Source{Name: cmp.Or(run.Name, "robots.txt"), Content: store.Content{Data: q.Robots}}
	document := part.NewDocument(model.NewWork(source, explain.Question{Agent: q.Agent, URL: q.URL}, c.Limits))
	if len(run.right) >= len(run.Questions) {
		document.Stage = part.Scored
		return part.All{show(c, document), part.OnPanel, part.SelectFirst}
	}
	document.Stage = part.Predicting
	return part.All{show(c, document), part.Arrange{}, showLine(q.Line), part.OnPanel, part.SelectQuestion}
}

// showLine brings a line of a long file into view.
type showLine int

func (n showLine) Do(c *part.Context) tea.Msg {
	c.Editor.Show(int(n))
	return nil
}

func (m *Model) answerQuiz(yes bool) {
	run := m.quiz
	run.right = append(slices.Clip(run.right), yes == run.Questions[len(run.right)].Allowed)
	if run.isClass {
		m.progress.Quiz = run.right
		m.saver.changed()
	}
}

func (m *Model) quizBlocks(c *part.Context) []report.Block {
	run := m.quiz
	switch c.Stage {
	case part.Predicting:
		title := report.Para(text.QuizTitle.With(len(run.right)+1, len(run.Questions)), themes.Title)
		read := text.QuizRead
		if run.Name != "" {
			read = text.QuizReadOwn
		}
		return slices.Concat([]report.Block{title, report.Gap{}, report.Para(read, themes.Plain)}, ask(run.Questions[len(run.right)].Ask()))
	case part.Scored:
		return m.score(c)
	}
	last := len(run.right) - 1
	next := report.Button{Command: "go-on", Label: text.LessonNextQuestion}
	if last == len(run.Questions)-1 {
		next.Label = text.QuizSeeScore
	}
	// Of the two tables there is room for one, and a fix would be of no use here.
	all := c.Explanation.Result().Notes
	notes := explain.Notes{Rules: all.Rules, Group: all.Group, Near: all.Near}
	switch run.Questions[last].Topic {
	case quiz.Order:
		notes.Order = all.Order
	case quiz.Slash:
		notes.Slash = all.Slash
	}
	why := slices.DeleteFunc(report.Why(c.Work.Answer(), notes), func(b report.Block) bool {
		_, offersFix := b.(report.Button)
		return offersFix
	})
	return slices.Concat([]report.Block{result(run.right[last], run.Questions[last].Allowed), next, report.Gap{}}, why)
}

// score gives the score by topic, and the lessons on each topic with a miss.
func (m *Model) score(c *part.Context) []report.Block {
	run := m.quiz
	var table report.Table
	revisit := report.Section{Label: text.QuizRevisit}
	for _, s := range quiz.Scores(run.Questions, run.right) {
		cells := []report.Text{report.Say(s.Topic.Title(), themes.Plain), report.Say(text.QuizOf.With(s.Right, s.Asked), themes.Plain)}
		table.Rows = append(table.Rows, report.Row{Mark: report.Sign(s.Right == s.Asked), Cells: cells})
		for _, id := range s.Topic.Lessons() {
			at, err := m.options.Course.Find(id)
			if err == nil && s.Right < s.Asked {
				revisit.Blocks = append(revisit.Blocks, report.Paragraph{
					Mark: report.Literal{Text: c.Glyphs().More, Role: themes.Accent}, Text: report.Say(m.numbered(c, at), themes.Accent), Target: report.Target{Lesson: at + 1},
				})
			}
		}
	}
	title := report.Para(text.QuizScore.With(quiz.CountRight(run.right), len(run.Questions)), themes.Title)
	title.Aside = report.Say(text.QuizSeed.With(strconv.FormatUint(run.Seed, 10)), themes.Dim)
	return []report.Block{title, report.Gap{}, table, revisit, report.Gap{}, report.Button{Command: "quiz", Label: text.QuizAnother}}
}
