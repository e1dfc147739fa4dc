package cli

// This file has what a trainer takes out of the course: its files, its tasks on paper, and quizzes.

import (
	"io/fs"
	"os"
	"strconv"

	"crawlpad/model/lesson"
	"crawlpad/model/quiz"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/themes"
	"crawlpad/ui/course"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// exportLessons copies the built-in lessons into a folder that has none, so that no edited lesson is lost or doubled.
func (a *app) exportLessons(folder string) error {
	there, _ := fs.Glob(os.DirFS(folder), "*.toml") // a missing folder has none
	if len(there) > 0 {
		return text.ErrorExportExists.With(folder)
	}
	err := os.CopyFS(folder, lesson.BuiltInFiles())
	if err != nil {
		return err
	}
	a.display(a.stdout).print(report.Para(text.LessonsExported.With(folder), themes.Plain))
	return nil
}

// paper is a display for text that may be printed, and so is wrapped even off a terminal.
func (a *app) paper() display {
	const columns = 78
	d := a.display(a.stdout)
	d.width = min(d.width, columns)
	return d
}

func (a *app) printLessons(lessons lesson.Course, first, end int, withAnswers bool) {
	d := a.paper()
	for at := first; at < end; at++ {
		d.print(report.Para(text.LessonTitle.With(at+1, len(lessons.Lessons), lessons.Lessons[at].Title.In(a.Language.String())), themes.Title))
		d.print(report.Handout(lessons.Lessons[at], a.Language, withAnswers)...)
		d.row(nil)
	}
}

func (a *app) makeQuiz(flags learnFlags) (*course.Quiz, error) {
	if flags.practice == "" {
		return &course.Quiz{Questions: quiz.New(flags.seed), Seed: flags.seed}, nil
	}
	source, err := a.readToLint(flags.practice)
	if err != nil {
		return nil, err
	}
	name := fetch.Public(flags.practice)
	questions, err := quiz.Practice(source.Content.Data, flags.seed)
	if err != nil {
		return nil, fact.In.With(name, fact.CauseOf(err))
	}
	return &course.Quiz{Questions: questions, Seed: flags.seed, Name: name}, nil
}

func (a *app) printQuiz(q course.Quiz, flags learnFlags) {
	if flags.format != formatText {
		t := a.table(flags.format, "robots", "agent", "url", "allowed", "topic")
		for _, each := range q.Questions {
			t.lines(each.Robots).text(each.Agent).text(each.URL).boolean(each.Allowed).text(string(each.Topic)).end()
		}
		return
	}
	d := a.paper()
	d.print(report.Para(text.QuizPaper.With(strconv.FormatUint(q.Seed, 10)), themes.Title))
	for i, each := range q.Questions {
		d.row(nil)
		d.print(report.QuizOnPaper(i+1, each, q.Name == "", flags.answers))
	}
}
