package course

// This file steps through one lesson: each prediction with its answer, and then the task.

import (
	"cmp"
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/model/lesson"
	"crawlpad/robots/fact"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// openLesson goes to a lesson, at the step where the learner left it.
type openLesson struct {
	model *Model
	at    int
}

func (o openLesson) Do(c *part.Context) tea.Msg {
	m := o.model
	m.at, m.quiz, m.passed = o.at, nil, false
	l, record := m.lesson(), m.record()
	m.question, m.hints = len(record.Right), record.Hints
	m.progress.At, m.progress.Since = l.ID, time.Now()
	m.saver.changed()
	if m.question >= len(l.Predictions()) {
		return m.openTask(c)
	}
	document := m.document(c, l.Predictions()[m.question])
	document.Stage = part.Predicting
	return part.All{show(c, document), part.OnPanel, part.SelectQuestion}
}

func (m *Model) document(c *part.Context, p lesson.Prediction) *part.Document {
	l := m.lesson()
	document := part.NewDocument(model.NewWork(l.SourceFor(p), p.Claim.Subject(), c.Limits))
	if l.Page != "" {
		document.SetPage(model.NewPage(model.WebPage{Name: "page.html", Text: l.Page}, c.Limits))
		document.OnPage = l.EditsPage()
	}
	return document
}

// openTask gives the learner the lesson's file, with any edits of theirs as a step that can be undone.
func (m *Model) openTask(c *part.Context) tea.Msg {
	l, record := m.lesson(), m.record()
	about := lesson.Prediction{Claim: l.Predict.Claim}
	if l.Predict.Claim.Verb == "covers" || l.Predict.Claim.Verb == "misses" {
		about.Claim = l.Goals[0]
	}
	document := m.document(c, about)
	document.Stage, document.Task = part.Working, l.Task
	work := document.Work
	tooLarge := restore(work.Buffer, record.Robots)
	if work.Page != nil {
		tooLarge = cmp.Or(tooLarge, restore(work.Page.Buffer, record.Page))
	}
	work.Buffer.MoveTo(work.Buffer.End(), false)
	return part.All{show(c, document), part.Warn{Err: tooLarge}, part.SelectFirst}
}

func restore(b *buffer.Buffer, edited *string) error {
	if edited == nil {
		return nil
	}
	return b.SetData(*edited)
}

// change changes the open lesson's record, which is then saved soon.
func (m *Model) change(edit func(*lesson.Record)) {
	record := m.record()
	edit(&record)
	m.progress.Lessons[m.lesson().ID] = record
	m.saver.changed()
}

// AnswerYes is the command that predicts a yes.
func (m *Model) AnswerYes(c *part.Context) tea.Msg { return m.answer(c, true) }

// AnswerNo is the command that predicts a no.
func (m *Model) AnswerNo(c *part.Context) tea.Msg { return m.answer(c, false) }

func (m *Model) answer(c *part.Context, yes bool) tea.Msg {
	c.Stage = part.Revealed
	c.Jobs.Refresh()
	if m.quiz != nil {
		m.answerQuiz(yes)
		answer := c.Work.Answer()
		return part.All{showLine(cmp.Or(answer.Verdict.Line, answer.Policy.Line, 1)), part.SelectButton}
	}
	isRight := yes == m.lesson().Predictions()[m.question].Claim.IsYes()
	m.change(func(r *lesson.Record) { r.Right = append(slices.Clip(r.Right), isRight) })
	return part.SelectButton
}

// GoOn is the command that goes from an answer to the next question, or to the task.
func (m *Model) GoOn(c *part.Context) tea.Msg {
	if m.quiz != nil {
		return m.quiz.open(c)
	}
	return openLesson{m, m.at}
}

// Restart is the command that takes back every edit of the task, as a step that can be undone.
func (m *Model) Restart(c *part.Context) tea.Msg {
	l := m.lesson()
	err := c.Work.Buffer.SetData(l.Start)
	if c.Work.Page != nil {
		err = cmp.Or(err, c.Work.Page.Buffer.SetData(l.Page))
	}
	c.ShownEditor().Follow()
	return part.All{part.OnEditor, part.Tell(text.StatusRestarted), part.Warn{Err: err}}
}

// Next is the command that goes on to the next lesson, and from the last to the quiz.
func (m *Model) Next(c *part.Context) tea.Msg {
	if m.at == len(m.lessons())-1 {
		return m.Choose(c)
	}
	return openLesson{m, m.at + 1}
}

// Hint is the command that shows the next hint, and after the last one the solution.
func (m *Model) Hint(c *part.Context) tea.Msg {
	count := len(m.lesson().Hints)
	m.hints = min(m.hints+1, count+1)
	if !m.record().Done { // to compare notes afterwards is not to need help
		m.change(func(r *lesson.Record) { r.Hints, r.SawSolution = min(m.hints, count), r.SawSolution || m.hints > count })
	}
	c.Jobs.Refresh()
	return part.All{part.ShowTab(part.LessonTab), part.SelectMarked}
}

// IsDone reports whether the open lesson's goals are met. It says so only once that is stored, so that no crash can take it back.
func (m *Model) IsDone(c *part.Context) bool {
	return c.Stage == part.Working && m.passed && !m.saver.isUrgent()
}

// InLesson reports whether a lesson is open, and not the quiz.
func (m *Model) InLesson(c *part.Context) bool { return c.InLesson() && m.quiz == nil }

// A marksStamp identifies all that a lesson's goals are judged on.
type marksStamp struct {
	model.TextStamp
	pageRevision, actions int
}

func (m *Model) stamp(work *model.Work) marksStamp {
	stamp := marksStamp{TextStamp: work.TextStamp(), actions: len(m.record().Did)}
	if work.Page != nil {
		stamp.pageRevision = work.Page.Buffer.Revision()
	}
	return stamp
}

// Judge lists the analysis that marks the open lesson. It runs whichever tab is open, so that progress is never missed.
func (m *Model) Judge(c *part.Context) []jobs.Need {
	if c.Stage == part.Working || m.hasStartedEarly(c) {
		m.noteWork(c)
	}
	if c.Stage != part.Working {
		return nil
	}
	work, l := c.Work, m.lesson()
	snapshot := func() func(context.Context) []lesson.Mark {
		attempt := lesson.Attempt{File: work.Snapshot(), Did: m.record().Did}
		if work.Page != nil {
			attempt.Page = work.Page.Buffer.Data()
		}
		return func(ctx context.Context) []lesson.Mark { return l.Judge(ctx, attempt) }
	}
	return []jobs.Need{m.marks.Want(m.stamp(work), snapshot)}
}

// hasStartedEarly reports whether the learner is editing the lesson's text while the answer to a question still shows.
func (m *Model) hasStartedEarly(c *part.Context) bool {
	return c.Stage == part.Revealed && m.quiz == nil && c.Work.Source.Site == nil && c.ShownEditor().Buffer.Revision() > 0
}

// noteWork puts what the learner has typed and asked into their progress.
func (m *Model) noteWork(c *part.Context) {
	work, l := c.Work, m.lesson()
	for _, action := range l.Actions(work.Question, c.Tab == part.WhyTab) {
		if !slices.Contains(m.record().Did, action) {
			m.change(func(r *lesson.Record) { r.Did = append(slices.Clip(r.Did), action) })
		}
	}
	if m.noted == m.stamp(work) {
		return
	}
	m.noted = m.stamp(work)
	m.change(func(r *lesson.Record) {
		r.Robots = ifEdited(work.Buffer.Data(), l.Start)
		if work.Page != nil {
			r.Page = ifEdited(work.Page.Buffer.Data(), l.Page)
		}
	})
}

func ifEdited(text, given string) *string {
	if text == given {
		return nil
	}
	return &text
}

// NoteProgress notices when the goals come to be met, and has any change to the progress saved.
func (m *Model) NoteProgress(c *part.Context) (answer tea.Msg) {
	defer m.saver.schedule(c, m)
	if c.Stage != part.Working || !m.marks.Current() || m.passed == lesson.Passed(m.marks.Result()) {
		return nil
	}
	m.passed = !m.passed
	c.Jobs.Refresh()
	switch {
	case !m.passed:
		return part.Tell(fact.None)
	case m.record().Done:
		return part.SelectFirst
	}
	m.change(func(r *lesson.Record) { r.Done = true })
	m.saver.hurry()
	return celebrate{m}
}

// celebrate makes sure that the learner sees that they are done, on whichever tab they are.
type celebrate struct{ model *Model }

func (done celebrate) Do(c *part.Context) tea.Msg {
	if !done.model.IsDone(c) {
		return nil
	}
	c.Jobs.Refresh()
	return part.All{part.ShowTab(part.LessonTab), part.SelectFirst}
}
