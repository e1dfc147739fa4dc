// Package course takes a learner through the lessons and the quiz. It is also the Lesson tab.
package course

import (
	"context"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/class"
	"crawlpad/model/lesson"
	"crawlpad/model/quiz"
	"crawlpad/robots/fact"
	"crawlpad/ui/dialog"
	"crawlpad/ui/jobs"
	"crawlpad/ui/panel"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// Options say which course a screen has, and whether it starts there.
type Options struct {
	Course *lesson.Course // nil for the built-in one
	// Learn opens the course at the start: at Lesson or at the Quiz, if either is given.
	Learn  bool
	Lesson string
	Quiz   *Quiz
	// Seat is set for a learner in a class, and ClassSeed is then that of the class's quiz.
	Seat      *class.Seat
	ClassSeed uint64
	IsNew     bool // the learner has only just joined
}

// A Model is one user's way through a course. How far they are in the open lesson is its document's Stage.
type Model struct {
	panel.Defaults
	options Options
	saver   saver

	progress lesson.Progress // its map is nil until it has been loaded
	quiz     *quizRun        // while the quiz is open

	// The rest is about the open lesson.
	at       int
	question int  // of its predictions
	hints    int  // shown so far; one more than the lesson has shows the solution
	passed   bool // the goals were met when last judged
	marks    jobs.Analysis[marksStamp, []lesson.Mark]
	noted    marksStamp // of the edits that progress has
}

// New makes the Model for a screen.
func New(o Options) *Model { return &Model{options: o} }

func (m *Model) lessons() []*lesson.Lesson { return m.options.Course.Lessons }
func (m *Model) lesson() *lesson.Lesson    { return m.lessons()[m.at] }
func (m *Model) record() lesson.Record     { return m.progress.Lessons[m.lesson().ID] }

// loaded is a course, with what is remembered of the user's way through it.
type loaded struct {
	model    *Model
	course   *lesson.Course
	keeper   lesson.Keeper // nil for a guest, whose progress lasts as long as the connection
	progress lesson.Progress
	err      error
}

// load gives the work of reading the course and the user's progress.
func (m *Model) load(env *model.Env) func() loaded {
	l, seat := loaded{model: m, course: m.options.Course}, m.options.Seat
	return func() loaded {
		if l.course == nil {
			l.course = &lesson.Course{}
			*l.course, l.err = lesson.BuiltIn()
		}
		switch {
		case seat != nil:
			l.keeper = seat
		case env != nil:
			l.keeper = lesson.OwnKeeper(env.Home, *l.course)
		default:
			return l
		}
		l.progress = l.keeper.Load()
		return l
	}
}

func (m *Model) use(l loaded) {
	if m.progress.Lessons == nil { // later, what is in memory is the newer
		m.options.Course, m.saver.keeper, m.progress = l.course, l.keeper, l.progress.Clone()
	}
}

// IsLoaded reports whether the user has come to the course yet.
func (m *Model) IsLoaded(*part.Context) bool { return m.progress.Lessons != nil }

// Start opens what the options ask for, or else where the learner left off. It waits for the disk, and so is for before the screen runs.
func (m *Model) Start(c *part.Context) tea.Msg {
	o := m.options
	if !o.Learn {
		return nil
	}
	l := m.load(c.Env)()
	if l.err != nil {
		return part.Warn{Err: l.err}
	}
	m.use(l)
	at, err := l.course.Find(o.Lesson)
	switch {
	case o.Quiz != nil:
		return part.All{startQuiz{m, *o.Quiz}, m.welcome()}
	case o.Lesson != "":
		return part.All{openLesson{m, at}, part.Warn{Err: err}, m.welcome()}
	case o.Seat != nil && m.progress.At == lesson.QuizID:
		return m.TakeQuiz(c)
	}
	at, err = l.course.Find(m.progress.At)
	if err != nil || m.progress.Lessons[m.progress.At].Done {
		at = l.course.Next(m.progress)
	}
	return part.All{openLesson{m, at}, m.welcome()}
}

// welcome gives a new learner in a class their code.
func (m *Model) welcome() tea.Msg {
	if !m.options.IsNew {
		return nil
	}
	d := dialog.Notice(text.ClassWelcome.With(m.options.Seat.Name), text.ClassCode.With(m.options.Seat.Code), text.ClassCodeAbout)
	d.Choices = []dialog.Choice{{Label: text.ClassBegin}}
	return d
}

// Choose is the command that lists the lessons.
func (m *Model) Choose(c *part.Context) tea.Msg {
	load := m.load(c.Env)
	return c.AwaitDisk(text.TaskDisk, func(context.Context) jobs.Outcome {
		return jobs.Outcome{Msg: load(), Notice: text.WaitingChoice}
	})
}

// Do lists the lessons.
func (l loaded) Do(c *part.Context) tea.Msg {
	if l.err != nil {
		return part.Warn{Err: l.err}
	}
	m := l.model
	m.use(l)
	d := &dialog.Dialog{Title: text.CmdLessons, Chosen: m.options.Course.Next(m.progress)}
	if seat := m.options.Seat; seat != nil {
		d.Title = text.LessonsWithCode.With(seat.Name, seat.Code)
	}
	if c.InLesson() && m.quiz == nil {
		d.Chosen = m.at
	}
	for i := range m.lessons() {
		d.Choices = append(d.Choices, m.choice(c, i))
	}
	d.Choices = append(d.Choices, dialog.Choice{Label: text.CmdQuiz, Heading: text.LessonsAfter, Note: text.QuizLength.With(quiz.Length), Answer: part.Run("quiz")})
	if c.InLesson() {
		d.Choices = append(d.Choices, dialog.Choice{Label: text.CmdLeaveCourse, Heading: text.LessonsAfter, Answer: part.Run("leave-course")})
	}
	return d
}

func (m *Model) choice(c *part.Context, at int) dialog.Choice {
	l := m.lessons()[at]
	choice := dialog.Choice{Label: m.numbered(c, at), Answer: openLesson{m, at}}
	switch {
	case l.Core:
		choice.Heading = text.LessonsCore
	case m.options.Course.LastCore() >= 0:
		choice.Heading = text.LessonsFurther
	}
	switch record := m.progress.Lessons[l.ID]; {
	case record.Done:
		choice.Note = fact.Of(c.Glyphs().Yes)
	case len(record.Right) > 0:
		choice.Note = text.LessonBegun
	}
	return choice
}

func (m *Model) numbered(c *part.Context, at int) fact.Fact {
	return fact.Of(strconv.Itoa(at+1) + ". " + m.lessons()[at].Title.In(c.Language.String()))
}

// show sets the user's own work aside, untouched, and puts a document with no disk in its place.
func show(c *part.Context, document *part.Document) tea.Msg {
	c.Suspended = c.Own()
	return part.All{part.Show{Document: document}, part.Tell(fact.None)}
}

// Leave is the command that goes back to the user's own work.
func Leave(c *part.Context) tea.Msg {
	own := c.Suspended
	c.Suspended = nil
	return part.Show{Document: own}
}
