// Package course takes a learner through the lessons. It is also the Lesson tab.
package course

import (
	"context"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/lesson"
	"crawlpad/model/store"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/ui/dialog"
	"crawlpad/ui/jobs"
	"crawlpad/ui/panel"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// A Model is one user's way through a course. How far they are in the open lesson is its document's Stage.
type Model struct {
	panel.Defaults
	course *lesson.Course // nil until the built-in one is needed
	done   []string       // the ids of the finished lessons; over SSH they last as long as the connection

	// The rest is about the open lesson.
	at     int
	right  bool // the prediction was
	hints  int  // shown so far; one more than the lesson has shows the solution
	passed bool // the goals were met when last judged
	marks  jobs.Analysis[marksStamp, []lesson.Mark]
}

// A marksStamp identifies the file and the page that a lesson's goals are judged on.
type marksStamp struct {
	model.TextStamp
	pageRevision int
}

// New starts on a course, or on the built-in one for nil.
func New(course *lesson.Course) *Model { return &Model{course: course} }

func (m *Model) lesson() *lesson.Lesson { return m.course.Lessons[m.at] }

func (m *Model) isLast() bool { return m.at == len(m.course.Lessons)-1 }

// loaded is a course, with the lessons that are remembered as done.
type loaded struct {
	model  *Model
	course *lesson.Course
	done   []string
	err    error
}

// load gives the work of reading the course and the user's progress.
func (m *Model) load(env *model.Env) func() loaded {
	l := loaded{model: m, course: m.course}
	return func() loaded {
		if l.course == nil {
			l.course = &lesson.Course{}
			*l.course, l.err = lesson.BuiltIn()
		}
		if env != nil {
			l.done = env.Home.Done(l.course.Key)
		}
		return l
	}
}

func (m *Model) use(l loaded) {
	m.course = l.course
	m.done = slices.Compact(slices.Sorted(slices.Values(append(m.done, l.done...))))
}

// Start opens the named lesson, or else the first that is not done. It waits for the disk, and so is for before the screen runs.
func (m *Model) Start(c *part.Context, name string) tea.Msg {
	l := m.load(c.Env)()
	if l.err != nil {
		return part.Warn{Err: l.err}
	}
	m.use(l)
	if name == "" {
		return openLesson{m, m.course.Next(m.done)}
	}
	at, err := m.course.Find(name)
	return part.All{openLesson{m, at}, part.Warn{Err: err}}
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
	d := &dialog.Dialog{Title: text.CmdLessons, Chosen: m.course.Next(m.done)}
	for i, each := range m.course.Lessons {
		choice := dialog.Choice{Label: fact.Of(strconv.Itoa(i+1) + ". " + each.Title.In(c.Language.String())), Answer: openLesson{m, i}}
		if slices.Contains(m.done, each.ID) {
			choice.Note = fact.Of(c.Glyphs().Yes)
		}
		d.Choices = append(d.Choices, choice)
	}
	if c.InLesson() {
		d.Chosen = m.at
		d.Choices = append(d.Choices, dialog.Choice{Label: text.CmdLeaveCourse, Answer: part.Run("leave-course")})
	}
	return d
}

// openLesson sets the user's own work aside, untouched, and gives a lesson a document with no disk.
type openLesson struct {
	model *Model
	at    int
}

func (o openLesson) Do(c *part.Context) tea.Msg {
	m := o.model
	m.at, m.right, m.hints, m.passed = o.at, false, 0, false
	l := m.lesson()
	claim := l.Predict.Claim
	q := explain.Question{Agent: claim.Agent, URL: claim.URL}
	if claim.Verb == "follow" || claim.Verb == "nofollow" { // its URL is a link on the page
		q.URL = "/"
	}
	document := part.NewDocument(model.NewWork(model.Source{Name: "robots.txt", Content: store.Content{Data: l.Start}}, q, c.Limits))
	document.Stage = part.Predicting
	if l.Page != "" {
		document.SetPage(model.NewPage(model.WebPage{Name: "page.html", Text: l.Page}, c.Limits))
		document.OnPage = l.EditsPage()
	}
	c.Suspended = c.Own()
	return part.All{part.Show{Document: document}, part.Tell(fact.None), part.OnPanel, part.SelectButtonIfAllShows}
}

// Restart is the command that opens the same lesson afresh.
func (m *Model) Restart(*part.Context) tea.Msg { return openLesson{m, m.at} }

// Next is the command that goes on to the next lesson.
func (m *Model) Next(c *part.Context) tea.Msg {
	if m.isLast() {
		return m.Choose(c)
	}
	return openLesson{m, m.at + 1}
}

// Leave is the command that goes back to the user's own work.
func Leave(c *part.Context) tea.Msg {
	own := c.Suspended
	c.Suspended = nil
	return part.Show{Document: own}
}

// AnswerYes is the command that predicts a yes.
func (m *Model) AnswerYes(c *part.Context) tea.Msg { return m.predict(c, true) }

// AnswerNo is the command that predicts a no.
func (m *Model) AnswerNo(c *part.Context) tea.Msg { return m.predict(c, false) }

func (m *Model) predict(c *part.Context, yes bool) tea.Msg {
	c.Stage, m.right = part.Revealed, yes == m.lesson().Predict.Claim.Positive()
	c.Jobs.Refresh()
	return part.SelectButton
}

// StartTask is the command that goes from reading to editing.
func StartTask(c *part.Context) tea.Msg {
	c.Stage = part.Working
	c.Jobs.Refresh()
	if !c.OnPage {
		c.Editor.Buffer.MoveTo(c.Editor.Buffer.End(), false)
		c.Editor.Follow()
	}
	return part.All{part.ShowTab(TabID), part.SelectFirst, part.OnEditor}
}

// Hint is the command that shows the next hint, and after the last one the solution.
func (m *Model) Hint(c *part.Context) tea.Msg {
	m.hints = min(m.hints+1, len(m.lesson().Hints)+1)
	c.Jobs.Refresh()
	return part.All{part.ShowTab(TabID), part.SelectLast}
}

// IsDone reports whether the open lesson's goals are met.
func (m *Model) IsDone(c *part.Context) bool { return c.Stage == part.Working && m.passed }

// Judge lists the analysis that marks the open lesson. It runs whichever tab is open, so that progress is never missed.
func (m *Model) Judge(c *part.Context) []jobs.Need {
	if !c.InLesson() {
		return nil
	}
	work, l := c.Work, m.lesson()
	stamp := marksStamp{TextStamp: work.TextStamp()}
	if work.Page != nil {
		stamp.pageRevision = work.Page.Buffer.Revision()
	}
	return []jobs.Need{m.marks.Want(stamp, func() func(context.Context) []lesson.Mark { return l.Snapshot(work) })}
}

// NoteProgress notices when the goals come to be met, and remembers the lesson as done.
func (m *Model) NoteProgress(c *part.Context) tea.Msg {
	if c.Stage != part.Working || !m.marks.Current() || m.passed == lesson.Passed(m.marks.Result()) {
		return nil
	}
	m.passed = !m.passed
	c.Jobs.Refresh()
	if !m.passed {
		return nil
	}
	if key, id := m.course.Key, m.lesson().ID; !slices.Contains(m.done, id) {
		m.done = append(m.done, id)
		c.Remember(func(home store.Home) error { return home.MarkDone(key, id) })
	}
	return part.SelectFirst
}
