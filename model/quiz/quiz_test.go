package quiz

import (
	"errors"
	"slices"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/robotstest"
	"crawlpad/robots/say"
)

// check fails unless each question is new and has the engine's answer. It counts those whose answer is yes.
func check(t *testing.T, questions []Question) (yes int) {
	t.Helper()
	for i, q := range questions {
		answer := explain.Ask(robots.Parse(q.Robots), explain.Question{Agent: q.Agent, URL: q.URL})
		_, isContested := answer.Rival()
		if answer.Verdict.Allowed != q.Allowed || slices.Contains(questions[:i], q) || isContested && q.Agent == "Baiduspider" {
			t.Fatalf("this is wrong, disputed or asked twice: %+v", q)
		}
		if q.Allowed {
			yes++
		}
	}
	return yes
}

func TestAQuizIsBalancedAndCoversEveryTopic(t *testing.T) {
	for seed := range uint64(200) {
		questions := New(seed)
		scores := Scores(questions, slices.Repeat([]bool{true}, Length))
		if check(t, questions) != Length/2 || len(scores) != len(Topics()) || slices.ContainsFunc(scores, func(s Score) bool { return s.Right != 2 }) {
			t.Fatalf("seed %d gives %+v", seed, questions)
		}
	}
	if !slices.Equal(New(1), New(1)) || slices.Equal(New(1), New(2)) {
		t.Error("the seed does not decide the quiz")
	}
}

func TestPracticeAsksAboutTheGivenFile(t *testing.T) {
	large, _ := robotstest.Site(2000, 0, 1)
	for _, file := range []string{"User-agent: *\nDisallow: /admin/\n", "\ufeffuser-agent: *\r\ndisallow: /商品/\r\ndisallow: /*?sort=\r\n", large} {
		questions, err := Practice(file, 3)
		if err != nil || len(questions) != Length || check(t, questions) != Length/2 || questions[0].Robots != file {
			t.Errorf("%.60q gives %d questions: %v", file, len(questions), err)
		}
	}
	if _, err := Practice("User-agent: *\nDisallow:\n", 3); !errors.Is(err, say.QuizNoRules) {
		t.Errorf("a file with no rules gives %v", err)
	}
}
