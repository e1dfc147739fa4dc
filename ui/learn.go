package ui

import (
	"slices"
	"strconv"

	"crawlpad/model"
	"crawlpad/model/lesson"
	"crawlpad/model/store"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/ui/editor"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// A learner is someone in a lesson.
type learner struct {
	panel.LessonState
	passed bool // the goals were met when last judged
}

func (m *Model) hidesVerdict() bool { return m.learner != nil && m.learner.Stage == panel.Predicting }

func (m *Model) loadCourse() bool {
	if m.Course == nil {
		course, err := lesson.BuiltIn()
		if m.warn(err); err != nil {
			return false
		}
		m.Course = &course
	}
	if m.Env != nil && m.done == nil {
		m.done = m.Env.Home.Done(m.Course.Key)
	}
	return true
}

// openCourse opens the named lesson, or the first that is not done.
func (m *Model) openCourse(name string) {
	if !m.loadCourse() {
		return
	}
	at := m.Course.Next(m.done)
	if name != "" {
		var err error
		at, err = m.Course.Find(name)
		defer m.warn(err)
	}
	m.openLesson(at)
}

func (m *Model) chooseLesson() {
	if !m.loadCourse() {
		return
	}
	d := &dialog{title: m.Printer.Text(text.CmdLessons), index: m.Course.Next(m.done)}
	if m.learner != nil {
		d.index = m.learner.Number - 1
	}
	for i, l := range m.Course.Lessons {
		c := choice{label: strconv.Itoa(i+1) + ". " + m.Printer.Visible(l.Title.In(m.Printer.Language.String())), run: func() { m.openLesson(i) }}
		if slices.Contains(m.done, l.ID) {
			c.note = m.Printer.Glyphs().Yes
		}
		d.choices = append(d.choices, c)
	}
	if m.learner != nil {
		d.choices = append(d.choices, choice{label: m.Printer.Text(text.CmdLeaveCourse), run: m.leaveCourse})
	}
	m.dialog = d
}

// openLesson sets the user's own work aside, untouched, and gives the lesson a desk with no disk.
func (m *Model) openLesson(at int) {
	if m.parked == nil {
		own := m.desk
		m.parked = &own
	}
	l := m.Course.Lessons[at]
	m.learner = &learner{LessonState: panel.LessonState{Lesson: l, Number: at + 1, Count: len(m.Course.Lessons)}}
	claim := l.Predict.Claim
	q := explain.Question{Agent: claim.Agent, URL: claim.URL}
	if claim.Verb == "follow" || claim.Verb == "nofollow" {
		q.URL = "/"
	}
	w := model.NewWork(model.Source{Name: "robots.txt", Content: store.Content{Data: l.Start}}, q, m.Limits)
	m.sit(desk{work: w, editor: editor.New(w.Buffer)})
	if l.Page != "" {
		m.setPage(model.NewPage(model.WebPage{Name: "page.html", Text: l.Page}, m.Limits))
		m.onPage = l.EditsPage()
	}
	m.tab, m.list, m.written, m.zoomed, m.message = lessonTab, panel.List{}, contents{}, false, nil
	m.setFocus(onPanel)
	if m.arrange(); m.list.Fits() { // a longer text must be read from its top
		m.selectCommand()
	}
}

func (m *Model) leaveCourse() {
	own, first := *m.parked, m.Learn
	m.parked, m.learner, m.Learn = nil, nil, false
	m.sit(own)
	if first {
		m.offerDraft()
	}
}

func (m *Model) lessonItems() []panel.Item {
	items := m.writer().Lesson(m.learner.LessonState, m.marks.result)
	if m.learner.passed && m.learner.Number == m.learner.Count {
		return append(items, m.offered("lessons", "leave-course")...)
	} else if m.learner.passed {
		return append(items, m.offered("next-lesson")...)
	}
	return items
}

// selectCommand moves to the first thing in the list that can be done.
func (m *Model) selectCommand() {
	m.arrange()
	if i := slices.IndexFunc(m.list.Items(), func(item panel.Item) bool { return item.Command != "" }); i >= 0 {
		m.list.Select(len(m.list.Items()))
		m.list.Select(i)
	}
}

func (m *Model) predict(yes bool) {
	m.learner.Stage, m.learner.Right = panel.Revealed, yes == m.learner.Lesson.Predict.Claim.Positive()
	m.list = panel.List{}
	m.selectCommand()
}

func (m *Model) startTask() {
	m.learner.Stage = panel.Working
	m.showTab(lessonTab)
	m.list, m.written = panel.List{}, contents{}
	m.setFocus(onEditor)
	if !m.onPage {
		m.editor.Buffer.MoveTo(m.editor.Buffer.End(), false)
		m.editor.Follow()
	}
}

func (m *Model) hint() {
	m.learner.Hints = min(m.learner.Hints+1, len(m.learner.Lesson.Hints)+1)
	m.arrange()
	m.list.Select(len(m.list.Items()))
}

func (m *Model) nextLesson() {
	if m.learner.Number == m.learner.Count {
		m.chooseLesson()
	} else {
		m.openLesson(m.learner.Number)
	}
}

// recordProgress notices when the goals come to be met.
func (m *Model) recordProgress() {
	if m.learner == nil || m.learner.Stage != panel.Working || !m.marks.current() || m.learner.passed == lesson.Passed(m.marks.result) {
		return
	}
	m.results++
	if m.learner.passed = !m.learner.passed; !m.learner.passed {
		return
	}
	m.list.Select(0)
	if id := m.learner.Lesson.ID; !slices.Contains(m.done, id) {
		m.done = append(m.done, id)
		if m.Env != nil {
			if err := m.Env.Home.MarkDone(m.Course.Key, id); err != nil {
				m.warn(text.ErrorSettings.With(fact.CauseOf(err)))
			}
		}
	}
}
