package cli

import (
	"github.com/spf13/cobra"

	"crawlpad/model/class"
	"crawlpad/model/lesson"
	"crawlpad/model/quiz"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

func (a *app) classCommand() *cobra.Command {
	var format string
	by := "lesson"
	cmd := a.command("class DIR", text.ShortClass, text.LongClass, 1, 1, "crawlpad class monday\ncrawlpad class monday --format csv > monday.csv")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		view, err := class.Read(args[0])
		switch {
		case err != nil:
			return err
		case format == formatText && isTerminal(a.stdout):
			return a.showClass(args[0], view)
		case format == formatText:
			a.display(a.stdout).print(report.Class(view, a.Printer)...)
			return nil
		case by == "question":
			a.questionRows(view, format)
		default:
			a.learnerRows(view, format)
		}
		for _, damage := range view.Damaged {
			a.warn(damage)
		}
		return nil
	}
	a.formatFlag(cmd, &format, formatJSON, formatCSV)
	choiceFlag(cmd, &by, "by", a.Text(text.FlagClassBy), "lesson", "question")
	return cmd
}

// learnerRows writes a row for each learner and lesson, and one for the quiz of each who has begun it.
func (a *app) learnerRows(view class.View, format string) {
	t := a.table(format, "learner", "lesson", "done", "hints", "saw_solution", "right", "answered", "current", "stuck", "online", "code")
	for _, learner := range view.Learners {
		p := learner.Progress
		row := func(id string, r lesson.Record, isStuck bool) {
			t.text(learner.Name).text(id).boolean(r.Done).number(r.Hints).boolean(r.SawSolution).number(quiz.CountRight(r.Right)).number(len(r.Right))
			t.boolean(p.At == id).boolean(isStuck).boolean(learner.Online).text(learner.Code).end()
		}
		for _, l := range view.Lessons {
			row(l.ID, p.Lessons[l.ID], view.IsStuck(learner, l))
		}
		if len(p.Quiz) > 0 {
			row(lesson.QuizID, lesson.Record{Done: len(p.Quiz) == quiz.Length, Right: p.Quiz}, false)
		}
	}
}

func (a *app) questionRows(view class.View, format string) {
	t := a.table(format, "lesson", "question", "answer", "wrong", "answered")
	for _, r := range view.Results() {
		t.text(r.Lesson).text(a.Text(r.Question)).boolean(r.IsYes).number(r.Wrong).number(r.Asked).end()
	}
}
