package ui

import (
	"fmt"
	"strings"
	"testing"

	"crawlpad/model/lesson"
	"crawlpad/model/quiz"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/ui/text"
)

// seesWhole fails unless a lesson's text shows without scrolling.
func (u *user) seesWhole(prose ...string) *user {
	u.t.Helper()
	for _, each := range prose {
		u.sees(strings.Split(strings.ReplaceAll(each, "`", ""), "\n")...)
	}
	return u
}

func answering(yes bool) string { return map[bool]string{true: "answer-yes", false: "answer-no"}[yes] }

func TestTheWholeCourseAt80x24(t *testing.T) {
	course, err := lesson.BuiltIn()
	must(t, err)
	for _, language := range []fact.Language{fact.English, fact.Chinese} {
		u, in := opens(t, shop).types("# mine\n"), language.String()
		u.m.context.Language = language
		said := u.m.context.Text
		u.does("learn").presses("enter")
		for _, l := range course.Lessons {
			for _, p := range l.Predictions() {
				u.seesWhole(l.Title.In(in), l.Teach.In(in), said(p.Question()), "› "+said(text.LessonNo)).types("x").presses("ctrl+t", "enter", "enter")
				u.seesNo("✓").seesNo("✗").does(answering(p.Claim.IsYes())).sees("✓").seesWhole(p.Why.In(in)).presses("enter")
			}
			u.hasText(l.Start).seesWhole(l.Title.In(in), l.Task.In(in), "[ ] "+said(say.GoalExact)).seesNo("✗")
			u.presses("pgdown", "pgdown").seesWhole(l.Teach.In(in))
			for _, hint := range l.Hints {
				u.does("hint").seesWhole(hint.In(in))
			}
			u.does("hint").seesWhole(said(text.LessonSolution), l.Solution)
			if l.ID == "screen" {
				u.presses("tab").types("/blog/tea").does("next-tab").presses("esc")
			}
			u.does("select-all").pastes(l.Solution).sees(said(text.LessonDone)[:6]).seesNo("[ ]").does("next-lesson")
		}
		u.picks(said(text.CmdLeaveCourse)).hasText("# mine\n" + shop).findsOnDisk(shop)
		if done := u.home.Done("crawlpad"); len(done) != len(course.Lessons) {
			t.Errorf("remembered %v", done)
		}
	}
}

func (u *user) isAtTask(title string) *user {
	return u.does("learn").picks(title).does("answer-yes").presses("enter")
}

func TestTheFirstLessonNeedsAURLTypedAndWhyRead(t *testing.T) {
	u := opens(t, shop).isAtTask("Finding your way").presses("up", "up").does("cut-line").seesNo("Done!").does("undo")
	u.presses("tab").types("/blog/tea").sees("BLOCKED by line 3", "[✓] Test /blog/tea", "[ ] Read Why")
	u.does("next-tab").sees("The URL starts with /b.", "Then press Esc").presses("esc").does("cut-line").sees("[Lesson]", "Done!")
}

func TestAWrongAnswerIsShownItsURL(t *testing.T) {
	u := opens(t, shop).does("learn").picks("final slash").clicks("› Yes").sees("Not quite", "BLOCKED by line 2").clicks("Start the task")
	u.types("Disallow: /tmp").presses("up", "end").types("/").sees("[!] That blocks too much: Googlebot can no longer fetch /tmp")
	u.presses("down", "end").types("/").sees("Done!").starts().does("learn").sees("5. The final slash ✓")
}

func TestNothingPassesInTheMiddleOfAWord(t *testing.T) {
	u := opens(t, shop).isAtTask("What the file is for")
	for _, letter := range "Disallow: /searc" {
		u.types(string(letter)).seesNo("Done!")
	}
	if done := u.home.Done("crawlpad"); len(done) > 0 {
		t.Errorf("remembered %v", done)
	}
}

func TestEditsOutlastLeavingALesson(t *testing.T) {
	const start = "User-agent: *\nDisallow: /admin\n"
	u := opens(t, shop).isAtTask("final slash").types("# mine").does("hint")
	u.does("lessons").presses("enter").hasText(start + "# mine")
	u.does("skip-lesson").does("lessons").picks("final slash").hasText(start + "# mine")
	u.does("leave-course").starts().does("learn").sees("The final slash begun").picks("final slash").hasText(start + "# mine").sees("Hint 1 of")
	u.does("restart-lesson").hasText(start).does("undo").hasText(start + "# mine")
}

func TestEditsMadeBeforeTheTaskGoIntoIt(t *testing.T) {
	u := opens(t, shop).does("learn").picks("Spelling").does("answer-yes").seesNo("[^d]").presses("esc").types("# early\n")
	u.clicks("Start the task").sees("# early", "Write line 3 again")
}

func TestInALessonEachKeyDoesWhatTheScreenSays(t *testing.T) {
	u := opens(t, "").isAtTask("What the file is for").types("\n# agent")
	edited := u.m.context.Work.Buffer.Data()
	u.does("find").types("agent\n").isOnLine(1).sees("^n").presses("ctrl+n").hasText(edited).isOnLine(u.m.context.Work.Buffer.Len())
	u.does("next-tab").sees("[Why]", "^d hint").seesNo("[^d]").presses("ctrl+d").sees("[Lesson]", "Hint 1 of")
}

func TestAQuizShowsWhyAndEndsWithTheLessonsToRevisit(t *testing.T) {
	u := opens(t, shop).does("learn").picks("quiz")
	for n := range quiz.Length {
		u.sees(fmt.Sprintf("Question %d of 10", n+1)).seesNo("ALLOWED").seesNo("BLOCKED")
		answer := u.m.context.Work.Answer()
		_, isAboutOrder := answer.Rival()
		u.does(answering(answer.Verdict.Allowed != isAboutOrder))
		if isAboutOrder {
			u.sees("Not quite", "characters", "as written")
		}
		u.presses("enter")
	}
	u.sees("You got 8 of 10", "✗ Which rule wins 0 of 2", "✓ The final slash 2 of 2", "Lessons to revisit").seesNo("5. The final slash")
	u.clicks("7. Does order").presses("enter").sees("7/20")
}
