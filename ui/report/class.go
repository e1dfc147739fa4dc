package report

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"crawlpad/model/class"
	"crawlpad/model/lesson"
	"crawlpad/model/quiz"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// maxMissed is as many questions as a trainer can go over.
const maxMissed = 5

// Class tells a trainer how the class stands: first who needs help, then the grid, and then what most got wrong.
func Class(v class.View, p text.Printer) []Block {
	online := len(slices.DeleteFunc(slices.Clone(v.Learners), func(l class.Learner) bool { return !l.Online }))
	blocks := []Block{Para(text.ClassCount.With(len(v.Learners), online), themes.Title)}
	for _, damage := range v.Damaged {
		blocks = append(blocks, Para(damage, themes.Warning))
	}
	if len(v.Learners) == 0 {
		return blocks
	}
	legend := Para(text.ClassLegend.With(p.Glyphs().Yes), themes.Dim)
	return slices.Concat(blocks, stuck(v, p.Language), []Block{Gap{}, classGrid(v, p), legend, Section{text.ClassMissed, missed(v)}})
}

func stuck(v class.View, language fact.Language) (blocks []Block) {
	for _, learner := range v.Learners {
		for n, l := range v.Lessons {
			if v.IsStuck(learner, l) {
				minutes, hints := int(v.Time.Sub(learner.Progress.Since)/time.Minute), learner.Progress.Lessons[l.ID].Hints
				said := text.ClassStuck.With(learner.Name, n+1, l.Title.In(language.String()), minutes, hints)
				blocks = append(blocks, Paragraph{Mark: Literal{"!", themes.Warning}, Text: Say(said, themes.Warning)})
			}
		}
	}
	return blocks
}

// nameCells is the room for a name in the grid, with which twenty lessons fit 80 columns.
const nameCells = 14

func classGrid(v class.View, p text.Printer) (grid Table) {
	var tens, units string
	for n := 1; n <= len(v.Lessons); n++ {
		digits := fmt.Sprintf("%3d", n)
		tens, units = tens+digits[1:2]+" ", units+digits[2:]+" "
	}
	heading := func(f fact.Fact) Text { return Say(f, themes.Dim) }
	grid.Rows = []Row{
		{Cells: []Text{nil, nil, {Literal{tens, themes.Dim}}, nil, nil}},
		{Cells: []Text{heading(text.ClassLearner), heading(text.ClassCodeColumn), {Literal{units, themes.Dim}}, heading(text.ClassHints), heading(text.ClassQuiz)}},
	}
	for _, learner := range v.Learners {
		var cells Text
		hints, role := 0, themes.Dim
		for _, l := range v.Lessons {
			cells = append(cells, lessonCell(v, learner, l, p.Glyphs().Yes), Literal{Text: " "})
			hints += learner.Progress.Lessons[l.ID].Hints
		}
		if learner.Online {
			role = themes.Plain
		}
		name := p.Fit(text.In(role, p.Visible(learner.Name)), min(p.Width(p.Visible(learner.Name)), nameCells)).String()
		grid.Rows = append(grid.Rows, Row{Cells: []Text{
			{Literal{name, role}}, AsIs(learner.Code, themes.Dim), cells, AsIs(strconv.Itoa(hints), themes.Plain), quizCell(learner.Progress),
		}})
	}
	return grid
}

func lessonCell(v class.View, learner class.Learner, l class.Outline, tick string) Literal {
	switch record := learner.Progress.Lessons[l.ID]; {
	case record.Done && record.SawSolution:
		return Literal{"s", themes.Warning}
	case record.Done && record.Hints > 0:
		return Literal{strconv.Itoa(min(record.Hints, 9)), themes.Allow}
	case record.Done:
		return Literal{tick, themes.Allow}
	case v.IsStuck(learner, l):
		return Literal{"!", themes.Blocked}
	case learner.Online && learner.Progress.At == l.ID:
		return Literal{">", themes.Accent}
	case len(record.Right) > 0:
		return Literal{"-", themes.Plain}
	}
	return Literal{".", themes.Dim}
}

func quizCell(p lesson.Progress) Text {
	if len(p.Quiz) == 0 {
		return nil
	}
	return AsIs(fmt.Sprintf("%d/%d", quiz.CountRight(p.Quiz), len(p.Quiz)), themes.Plain)
}

func missed(v class.View) (blocks []Block) {
	for _, r := range v.Results() {
		if r.Wrong == 0 || len(blocks) == maxMissed {
			break
		}
		where := text.ClassInLesson.With(r.Number)
		if r.Lesson == lesson.QuizID {
			where = text.ClassInQuiz.With(r.Number)
		}
		blocks = append(blocks, Paragraph{
			Mark: Literal{fmt.Sprintf("%d/%d", r.Wrong, r.Asked), themes.Warning}, Text: Say(text.ClassQuestion.With(where, r.Question, YesOrNo(r.IsYes)), themes.Plain),
		})
	}
	return blocks
}
