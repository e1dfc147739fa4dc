package panel

import (
	"slices"
	"strings"

	"crawlpad/model/lesson"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// A Stage is how far a learner is through a lesson.
type Stage uint8

// The stages.
const (
	Predicting Stage = iota // reading, with the verdict hidden
	Revealed                // reading why
	Working                 // at the task
)

// A LessonState is a learner's place in a lesson.
type LessonState struct {
	Lesson        *lesson.Lesson
	Number, Count int
	Stage         Stage
	Right         bool // the prediction was
	Hints         int  // shown so far; one more than the lesson has shows the solution
}

// Lesson shows the current stage of a lesson.
func (w Writer) Lesson(s LessonState, marks []lesson.Mark) []Item {
	l := s.Lesson
	title := []Item{w.sentence(text.LessonTitle.With(s.Number, s.Count, l.Title.In(w.Language.String())), themes.Title)}
	switch s.Stage {
	case Predicting:
		return slices.Concat(title, []Item{Gap()}, w.prose(l.Teach), []Item{
			Gap(), Para(w.Styled(l.Predict.Claim.Question(), themes.Title)),
			w.action("answer-yes", w.Styled(text.LessonYes, themes.Plain)), w.action("answer-no", w.Styled(text.LessonNo, themes.Plain)),
		})
	case Revealed:
		result := Item{Mark: w.sign(s.Right), Text: w.Styled(text.LessonWrong, themes.Title)}
		if s.Right {
			result.Text = w.Styled(text.LessonRight, themes.Title)
		}
		return slices.Concat([]Item{result}, w.prose(l.Predict.Why), []Item{Gap(), w.Action("start-task", text.CmdStartTask)})
	case Working:
	}
	var items []Item
	if lesson.Passed(marks) {
		done := w.sentence(text.LessonDone, themes.Allow)
		if s.Number == s.Count {
			done = w.sentence(text.LessonLastDone, themes.Allow)
		}
		items = append(items, done, Gap())
	}
	items = append(append(items, w.prose(l.Task)...), Gap())
	for _, m := range marks {
		items = append(items, Item{Mark: w.sign(m.Met), Text: w.Styled(m.Fact, themes.Plain), Target: Target{Agent: m.Agent, URL: m.URL}})
	}
	for i, hint := range l.Hints[:min(s.Hints, len(l.Hints))] {
		items = append(append(items, Gap(), w.sentence(text.LessonHint.With(i+1, len(l.Hints)), themes.Title)), w.prose(hint)...)
	}
	if s.Hints > len(l.Hints) {
		items = append(items, Gap(), w.sentence(text.LessonSolution, themes.Title))
		for line := range strings.Lines(l.Solution) {
			items = append(items, Para(text.In(themes.Accent, w.Visible(strings.TrimSuffix(line, "\n")))))
		}
	}
	return items
}

// prose sets a lesson's text: a line to a paragraph, with `backquotes` around code.
func (w Writer) prose(t lesson.Text) (items []Item) {
	for line := range strings.SplitSeq(t.In(w.Language.String()), "\n") {
		var item Item
		for i, part := range strings.Split(line, "`") {
			if part != "" {
				item.Text = append(item.Text, text.Span{Text: w.Visible(part), Role: [...]themes.Role{themes.Plain, themes.Accent}[i%2]})
			}
		}
		items = append(items, item)
	}
	return items
}
