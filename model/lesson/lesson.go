// Package lesson is the course: lessons as data files, and the judging of their goals by the engine.
package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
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
	Claim Goal `json:"claim"`
	Why   Text `json:"-"`
	// Status is what the server answers for /robots.txt, where the question is about a failure.
	Status int `json:"status,omitempty"`
}

// Question asks for the prediction.
func (p Prediction) Question() fact.Fact {
	if p.Status != 0 {
		return say.AskGivenStatus.With(p.Status, p.Claim.Question())
	}
	return p.Claim.Question()
}

// Answers are whole texts. A file may give one string, or a list of them.
type Answers []string

// UnmarshalTOML takes either.
func (a *Answers) UnmarshalTOML(value any) error {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	for _, item := range list {
		answer, isText := item.(string)
		if !isText {
			return errors.New("want a string, or a list of strings")
		} else if answer != "" {
			*a = append(*a, answer)
		}
	}
	return nil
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
	Questions          []Prediction // that follow that one
	Core               bool         // it is on the short path through the course
	Start              string       // the robots.txt
	Page               string       // a web page, for lessons about one
	Edit               string       // "page" if the task is to edit the page
	Solution           string
	Goals              []Goal
	// Exact names the crawlers for which every change of the solution's is required, even one that no goal asks for.
	Exact []string
	// Also are other right answers, which widen what passes. Wrong are typical wrong ones, for checking the lesson.
	Also, Wrong Answers
	Claims      []Claim

	file, source string
}

// EditsPage reports whether the learner edits the page and not the robots.txt.
func (l *Lesson) EditsPage() bool { return l.Edit == "page" }

// Predictions gives the questions that come before the task.
func (l *Lesson) Predictions() []Prediction { return append([]Prediction{l.Predict}, l.Questions...) }

// SourceFor gives the robots.txt that a prediction is about.
func (l *Lesson) SourceFor(p Prediction) model.Source {
	if p.Status != 0 {
		site := fetch.Failing("https://example.com", p.Status)
		return model.Source{Name: "robots.txt", Site: &site}
	}
	return model.Source{Name: "robots.txt", Content: store.Content{Data: l.Start}}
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
		{"predict.claim", l.Predict.Claim.written != ""}, {"predict.why", l.Predict.Why.In("") != ""},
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
