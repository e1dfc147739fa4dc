// Package lesson is the course: lessons as data files, and the judging of their goals by the engine.
package lesson

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Text is prose by language. A file may give one string for every language.
type Text map[string]string

// UnmarshalTOML takes a string, or a table of them by language.
func (t *Text) UnmarshalTOML(value any) error {
	table, isTable := value.(map[string]any)
	if !isTable {
		table = map[string]any{"en": value}
	}
	*t = Text{}
	for language, prose := range table {
		s, ok := prose.(string)
		if !ok || language != "en" && language != "zh" {
			return errors.New(`want a string, or a table of "en" and "zh" strings`)
		}
		(*t)[language] = strings.TrimRight(s, " \r\n")
	}
	return nil
}

// In gives the prose in a language, or in the other if it lacks that one.
func (t Text) In(language string) string { return cmp.Or(t[language], t["en"], t["zh"]) }

// A Prediction is a question that the learner answers before seeing the verdict.
type Prediction struct {
	// Claim is a goal that holds at the start. The question is made from it.
	Claim Goal
	Why   Text
}

// A Claim is what a lesson's prose says of a file, for checking against the engine.
type Claim struct {
	Robots, Page string // the lesson's own start and page, if empty
	Holds        []Goal
}

// A Lesson is one file of a course.
type Lesson struct {
	ID                 string `toml:"-"`
	Title, Teach, Task Text
	Hints              []Text
	Predict            Prediction
	Start              string // the robots.txt
	Page               string // a web page, for lessons about one
	Edit               string // "page" if the task is to edit the page
	Solution           string
	Goals              []Goal
	// Exact names the crawlers for which the file must mean just what the solution does.
	Exact []string
	// Also is another right answer and Wrong a typical wrong one, for checking the goals.
	Also, Wrong string
	Claims      []Claim

	file, source string
}

// EditsPage reports whether the learner edits the page and not the robots.txt.
func (l *Lesson) EditsPage() bool { return l.Edit == "page" }

// A Course is lessons in order.
type Course struct {
	Key     string // under which its progress is remembered
	Lessons []*Lesson
}

// Find gives the place of a lesson, named by its id or its number from 1.
func (c Course) Find(name string) (int, error) {
	n, err := strconv.Atoi(name)
	if err == nil && n >= 1 && n <= len(c.Lessons) {
		return n - 1, nil
	}
	if i := slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return strings.EqualFold(l.ID, name) }); i >= 0 {
		return i, nil
	}
	return 0, say.CourseNoLesson.With(name, len(c.Lessons))
}

// Next gives the place of the first lesson that is not done, or of the first lesson.
func (c Course) Next(done []string) int {
	return max(0, slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return !slices.Contains(done, l.ID) }))
}

//go:embed course/*.toml
var builtIn embed.FS

// BuiltIn gives crawlpad's own course.
func BuiltIn() (Course, error) {
	folder, err := fs.Sub(builtIn, "course")
	if err != nil {
		return Course{}, err
	}
	return read(folder, "crawlpad")
}

// Load reads a trainer's course from a folder and plays each lesson through. An error names the file and line.
func Load(folder fs.FS, key string) (Course, error) {
	c, err := read(folder, key)
	for _, l := range c.Lessons {
		if err == nil {
			err = l.Verify()
		}
	}
	return c, err
}

// maxLesson is far more than anyone would read in a side panel.
const maxLesson = 1 << 20

func read(folder fs.FS, key string) (Course, error) {
	c := Course{Key: key}
	files, _ := fs.Glob(folder, "*.toml") // the pattern is well formed
	if len(files) == 0 {
		return c, say.CourseEmpty.With(key)
	}
	for _, file := range files {
		info, err := fs.Stat(folder, file)
		if err == nil && info.Size() > maxLesson {
			return c, say.LimitSize.With(file, fact.Size(maxLesson))
		}
		data, err := fs.ReadFile(folder, file)
		if err != nil {
			return c, err
		}
		l, err := Parse(file, string(data))
		if err != nil {
			return c, err
		}
		if slices.ContainsFunc(c.Lessons, func(other *Lesson) bool { return other.ID == l.ID }) {
			return c, l.mistake("", say.CourseTwice.With(l.ID))
		}
		c.Lessons = append(c.Lessons, l)
	}
	return c, nil
}

// Parse reads one lesson. Its id is its file's name without the leading number.
func Parse(file, data string) (*Lesson, error) {
	name := strings.TrimSuffix(file, ".toml")
	data = strings.ReplaceAll(store.Text(data), "\r\n", "\n")
	l := &Lesson{ID: cmp.Or(strings.TrimLeft(name, "0123456789-_ "), name), file: file, source: data}
	meta, err := toml.Decode(l.source, l)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, say.ErrorAt.With(file, syntax.Position.Line, fact.CauseOf(fact.Of(syntax.Message)))
	} else if err != nil {
		line := 1
		_, _ = fmt.Sscanf(err.Error(), "toml: line %d", &line) // a wrong type is told only in words
		return nil, say.ErrorAt.With(file, line, fact.CauseOf(err))
	}
	for _, key := range meta.Undecoded() {
		if last := key[len(key)-1]; last != "en" && last != "zh" {
			return nil, l.mistake(last, say.CourseUnknownKey.With(key.String()))
		}
	}
	for _, need := range []struct {
		key string
		has bool
	}{
		{"title", l.Title.In("") != ""}, {"teach", l.Teach.In("") != ""}, {"task", l.Task.In("") != ""},
		{"solution", l.Solution != ""}, {"goals", len(l.Goals) > 0},
		{"predict.claim", l.Predict.Claim.Agent != ""}, {"predict.why", l.Predict.Why.In("") != ""},
		{"page", l.Page != "" || !l.EditsPage()},
	} {
		if !need.has {
			return nil, l.mistake(need.key, say.CourseMissingKey.With(need.key))
		}
	}
	if l.Edit != "" && !l.EditsPage() {
		return nil, l.mistake("edit", say.CourseUnknownKey.With("edit = "+l.Edit))
	}
	return l, l.checkGoals()
}

// mistake places a fact at the line that holds a key or a quoted goal, or at the top.
func (l *Lesson) mistake(near string, f error) error {
	line := 1
	quoted := regexp.QuoteMeta(strings.ToValidUTF8(near, ""))
	if at := regexp.MustCompile(`(?im)^[ \t\[]*` + quoted + `\s*[=.\]]|["']` + quoted + `["']`).FindStringIndex(l.source); at != nil && near != "" {
		line += strings.Count(l.source[:at[0]], "\n")
	}
	return say.ErrorAt.With(l.file, line, fact.CauseOf(f))
}
