package lesson_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"crawlpad/model/lesson"
)

// These are word-for-word renderings, for which Chinese SEO staff have terms of their own.
var outdatedTerms = regexp.MustCompile("点名|专属组|名单|最先匹配|落选|差点|读不懂|读得懂|不理会|不看|固定|换页|应答|元标签|陷阱|分组|表态")

func TestEveryLessonPlays(t *testing.T) {
	for _, l := range builtIn(t).Lessons {
		// Verify tries the start, the solution, both other answers, and each verdict that the lesson states.
		if err := l.Verify(); err != nil || len(l.Also) == 0 || len(l.Wrong) == 0 || len(l.Hints) < 2 {
			t.Errorf("%s is incomplete or wrong: %v", l.ID, err)
		}
		marks := l.Try(l.Wrong[0])
		if unmet := marks[slices.IndexFunc(marks, func(m lesson.Mark) bool { return !m.Met })]; !strings.Contains(unmet.Fact.En, "{0}") {
			t.Errorf("%s: the wrong answer is told only %v", l.ID, unmet.Fact)
		}
		for _, prose := range append([]lesson.Text{l.Title, l.Teach, l.Task, l.Predict.Why}, l.Hints...) {
			if prose["en"] == "" || prose["zh"] == "" {
				t.Errorf("%s lacks a language in %v", l.ID, prose)
			}
			if term := outdatedTerms.FindString(prose["zh"]); term != "" {
				t.Errorf("%s has %s", l.ID, term)
			}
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
