package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"crawlpad/model/lesson"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

func (a *app) learnCommand() *cobra.Command {
	var folder, format string
	var list bool
	cmd := a.command("learn [LESSON]", text.ShortLearn, text.LongLearn, 0, 1, "crawlpad learn\ncrawlpad learn slash --lang zh\ncrawlpad learn --list")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		course, err := loadCourse(folder)
		if err != nil {
			return err
		}
		if list {
			a.listLessons(course, format)
			return nil
		}
		name := append(args, "")[0]
		_, err = course.Find(name)
		if err != nil && name != "" {
			return err
		}
		err = a.needTerminal()
		if err != nil {
			return err
		}
		options := a.example(explain.Question{Agent: crawler.Default})
		options.Course, options.Learn, options.Lesson = &course, true, name
		return a.show(options)
	}
	cmd.ValidArgsFunction = completion(func() (ids []string) {
		course, _ := loadCourse(folder)
		for _, l := range course.Lessons {
			ids = append(ids, l.ID)
		}
		return ids
	})
	cmd.Flags().StringVar(&folder, "course", "", a.Text(text.FlagCourse))
	cmd.Flags().BoolVar(&list, "list", false, a.Text(text.FlagList))
	a.formatFlag(cmd, &format, formatJSON, formatCSV)
	return cmd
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
	course, err := lesson.Load(os.DirFS(folder), key)
	if err != nil {
		return course, fact.In.With(folder, fact.CauseOf(err))
	}
	return course, nil
}

func (a *app) listLessons(course lesson.Course, format string) {
	done := a.env.Home.Done(course.Key)
	if format != formatText {
		t := a.table(format, "id", "title", "done")
		for _, l := range course.Lessons {
			t.text(l.ID).text(l.Title.In(a.Language.String())).boolean(slices.Contains(done, l.ID)).end()
		}
		return
	}
	var table report.Table
	for i, l := range course.Lessons {
		var mark report.Inline = report.Literal{Text: " "}
		if slices.Contains(done, l.ID) {
			mark = report.Sign(true)
		}
		title := l.Title.In(a.Language.String())
		cells := []report.Text{report.AsIs(fmt.Sprintf("%2d", i+1), themes.Dim), report.AsIs(l.ID, themes.Dim), report.AsIs(title, themes.Plain)}
		table.Rows = append(table.Rows, report.Row{Mark: mark, Cells: cells})
	}
	a.display(a.stdout).print(table)
}
