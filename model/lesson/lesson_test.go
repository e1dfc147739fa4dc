package lesson_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"crawlpad/model/lesson"
)

func TestEveryLessonPlays(t *testing.T) {
	course, err := lesson.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range course.Lessons {
		// Verify tries the start, the solution, both other answers, and each verdict that the lesson states.
		if err := l.Verify(); err != nil || l.Also == "" || l.Wrong == "" || l.Also == l.Solution || len(l.Hints) < 2 {
			t.Errorf("%s is incomplete or wrong: %v", l.ID, err)
		}
		marks := l.Try(l.Wrong)
		if unmet := marks[slices.IndexFunc(marks, func(m lesson.Mark) bool { return !m.Met })]; !strings.Contains(unmet.Fact.En, "{0}") {
			t.Errorf("%s: the wrong answer is told only %v", l.ID, unmet.Fact)
		}
		for _, prose := range append([]lesson.Text{l.Title, l.Teach, l.Task, l.Predict.Why}, l.Hints...) {
			if prose["en"] == "" || prose["zh"] == "" {
				t.Errorf("%s lacks a language in %v", l.ID, prose)
			}
		}
	}
}

func TestExactGoalsShowAURL(t *testing.T) {
	course, _ := lesson.BuiltIn()
	at, _ := course.Find("slash")
	for rules, want := range map[string]string{
		"Disallow: /admin/\nDisallow: /tmp":       "That blocks too much: Googlebot cannot fetch /tmp either",
		"Disallow: /admin/login\nDisallow: /tmp/": "That blocks too little: Googlebot may still fetch /admin/x",
	} {
		if marks := course.Lessons[at].Try("User-agent: *\n" + rules); marks[len(marks)-1].Fact.Error() != want {
			t.Errorf("%q: got %v", rules, marks)
		}
	}
}

const own = `title = "T"
teach = "t"
task = "do"
predict.claim = "allow Googlebot /a"
predict.why = "w"
goals = [
  "block Googlebot /a",
]
solution = "User-agent: *\nDisallow: /a"
`

func TestMistakesNameFileAndLine(t *testing.T) {
	for _, c := range []struct {
		old, with string
		line      int
	}{
		{"", "", 0}, {"\n", "\r\n", 0}, {"title", "\ufefftitle", 0},
		{`"do"`, `do`, 3}, {`task`, `tsak`, 3}, {`"t"`, `7`, 2}, {`"allow`, `"block`, 4},
		{`"block Googlebot /a"`, `"stop Googlebot /a"`, 7}, {`Disallow: /a`, `Disallow: /b`, 9}, {`solution = "User`, `solution = 3 # `, 9},
	} {
		text := own
		if c.old != "" {
			text = strings.ReplaceAll(own, c.old, c.with)
		}
		_, err := lesson.Load(fstest.MapFS{"1-a.toml": {Data: []byte(text)}}, "own")
		if c.line == 0 && err != nil || c.line != 0 && !strings.HasPrefix(fmt.Sprint(err), fmt.Sprintf("1-a.toml:%d: ", c.line)) {
			t.Errorf("%q for %q: got %v, want line %d", c.with, c.old, err, c.line)
		}
	}
}

func FuzzLesson(f *testing.F) {
	f.Add(own + "exact = ['*']\nedit = 'page'\npage = '<a href=/a>'\n[[hints]]\nzh = 'h'\n[[claims]]\nholds = ['no style', 'follow a /a']")
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := lesson.Parse("1-a.toml", text); err == nil && l.Verify() == nil && !lesson.Passed(l.Try(l.Solution)) {
			t.Fatal("verified, yet its solution fails")
		}
	})
}
