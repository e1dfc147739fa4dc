package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"crawlpad/model/lesson"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/course"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// learnFlags are the flags of the learn command.
type learnFlags struct {
	folder, format, practice, export string
	list, quiz, print, answers       bool
	seed                             uint64
}

func (a *app) learnCommand() *cobra.Command {
	var flags learnFlags
	cmd := a.command("learn [LESSON]", text.ShortLearn, text.LongLearn, 0, 1, `crawlpad learn
crawlpad learn slash --lang zh
crawlpad learn --quiz --seed 7
crawlpad learn --practice robots.txt
crawlpad learn --print --answers > answers.txt`)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := onlyOneOf(cmd, "list", "quiz", "practice", "export")
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("seed") {
			flags.seed = course.NewSeed()
		} else if !flags.quiz && flags.practice == "" {
			return text.ErrorSeedNeedsQuiz
		}
		flags.print = flags.print || flags.answers
		return a.learn(append(args, "")[0], flags)
	}
	cmd.ValidArgsFunction = completion(func() (ids []string) {
		lessons, _ := loadCourse(flags.folder)
		for _, l := range lessons.Lessons {
			ids = append(ids, l.ID)
		}
		return ids
	})
	cmd.Flags().StringVar(&flags.folder, "course", "", a.Text(text.FlagCourse))
	cmd.Flags().BoolVar(&flags.list, "list", false, a.Text(text.FlagList))
	cmd.Flags().BoolVar(&flags.quiz, "quiz", false, a.Text(text.FlagQuiz))
	cmd.Flags().StringVar(&flags.practice, "practice", "", a.Text(text.FlagPractice))
	cmd.Flags().Uint64Var(&flags.seed, "seed", 0, a.Text(text.FlagSeed))
	cmd.Flags().BoolVar(&flags.print, "print", false, a.Text(text.FlagPrint))
	cmd.Flags().BoolVar(&flags.answers, "answers", false, a.Text(text.FlagAnswers))
	cmd.Flags().StringVar(&flags.export, "export", "", a.Text(text.FlagExport))
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	a.networkFlags(cmd)
	return cmd
}

func (a *app) learn(name string, flags learnFlags) error {
	if flags.export != "" {
		return a.exportLessons(flags.export)
	}
	lessons, err := loadCourse(flags.folder)
	if err != nil {
		return err
	}
	at, err := lessons.Find(name)
	if err != nil && name != "" {
		return err
	}
	start := course.Options{Course: &lessons, Learn: true, Lesson: name}
	switch {
	case flags.list:
		a.listLessons(lessons, flags.format)
		return nil
	case flags.quiz || flags.practice != "":
		start.Quiz, err = a.makeQuiz(flags)
		if err != nil {
			return err
		} else if flags.print || flags.format != formatText {
			a.printQuiz(*start.Quiz, flags)
			return nil
		}
	case flags.print && name != "":
		a.printLessons(lessons, at, at+1, flags.answers)
		return nil
	case flags.print:
		a.printLessons(lessons, 0, len(lessons.Lessons), flags.answers)
		return nil
	}
	err = a.needTerminal()
	if err != nil {
		return err
	}
	options := a.example(explain.Question{Agent: crawler.Default})
	options.Course = start
	return a.show(options)
}

func loadCourse(folder string) (lesson.Course, error) {
	if folder == "" {
		return lesson.BuiltIn()
	}
	key, err := filepath.Abs(folder)
	if err == nil {
		_, err = os.ReadDir(folder)
	}
	if err != nil {
		return lesson.Course{}, err
	}
	lessons, err := lesson.Load(os.DirFS(folder), key)
	if err != nil {
		return lessons, fact.In.With(folder, fact.CauseOf(err))
	}
	return lessons, nil
}

func (a *app) listLessons(lessons lesson.Course, format string) {
	records := lesson.OwnKeeper(a.env.Home, lessons).Load().Lessons
	if format != formatText {
		t := a.table(format, "id", "title", "done", "core")
		for _, l := range lessons.Lessons {
			t.text(l.ID).text(l.Title.In(a.Language.String())).boolean(records[l.ID].Done).boolean(l.Core).end()
		}
		return
	}
	var table report.Table
	for i, l := range lessons.Lessons {
		var mark report.Inline = report.Literal{Text: " "}
		if records[l.ID].Done {
			mark = report.Sign(true)
		}
		title := report.AsIs(l.Title.In(a.Language.String()), themes.Plain)
		if l.Core {
			title = append(title, report.Sentence{Message: text.LessonIsCore, Role: themes.Dim})
		}
		cells := []report.Text{report.AsIs(fmt.Sprintf("%2d", i+1), themes.Dim), report.AsIs(l.ID, themes.Dim), title}
		table.Rows = append(table.Rows, report.Row{Mark: mark, Cells: cells})
	}
	a.display(a.stdout).print(table)
}
