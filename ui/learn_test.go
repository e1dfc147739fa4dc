package ui

import (
	"strings"
	"testing"

	"crawlpad/model/lesson"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/ui/text"
)

// fitsWhole fails if the lesson's text needs scrolling or a row is cut short.
func (u *user) fitsWhole() *user {
	u.t.Helper()
	for _, row := range strings.Split(u.screen(), "\n")[1:23] {
		if strings.Contains(row, "↓") || strings.Contains(row, "↑") || strings.Contains(row, "›│") || strings.HasSuffix(row, "›") {
			u.t.Errorf("something is clipped:\n%s", u.screen())
			break
		}
	}
	return u
}

func TestTheWholeCourseAt80x24(t *testing.T) {
	course, err := lesson.BuiltIn()
	must(t, err)
	for _, language := range []fact.Language{fact.English, fact.Chinese} {
		u := opens(t, shop).types("# mine\n")
		u.m.context.Language = language
		u.does("learn").presses("enter")
		for _, l := range course.Lessons {
			u.sees(l.Title.In(language.String())).fitsWhole().seesNo(u.m.context.Text(text.BadgeAllowed) + u.m.context.Text(say.ReasonNoRule)).types("x").presses("ctrl+t")
			u.seesNo("✓").seesNo("✗").hasText(l.Start)
			u.does(map[bool]string{true: "answer-yes", false: "answer-no"}[l.Predict.Claim.Positive()]).sees(u.m.context.Text(text.LessonRight)).fitsWhole()
			u.presses("enter").sees("✗").fitsWhole()
			for range len(l.Hints) + 1 {
				u.does("hint")
			}
			u.sees(u.m.context.Text(text.LessonSolution)).does("select-all").pastes(l.Solution).sees(u.m.context.Text(text.LessonDone)[:5]).seesNo("✗").does("next-lesson")
		}
		u.picks(u.m.context.Text(text.CmdLeaveCourse)).hasText("# mine\n" + shop).findsOnDisk(shop)
		if done := u.home.Done("crawlpad"); len(done) != len(course.Lessons) {
			t.Errorf("remembered %v", done)
		}
	}
}

func TestAWrongAnswerIsShownItsURL(t *testing.T) {
	u := opens(t, shop).does("learn").picks("final slash").clicks("› Yes").sees("Not quite", "BLOCKED by line 2").clicks("Start the task")
	u.types("Disallow: /tmp").presses("up", "end").types("/").sees("blocks too much: Googlebot cannot fetch /tmp")
	u.presses("down", "end").types("/").sees("Done!").starts().does("learn").sees("4. The final slash ✓")
}

func TestInALessonEachKeyDoesWhatTheScreenSays(t *testing.T) {
	u := opens(t, "").does("learn").presses("enter").does("answer-yes").presses("enter").types("\n# agent")
	edited := u.m.context.Work.Buffer.Data()
	u.does("find").types("agent\n").isOnLine(1).sees("^n").presses("ctrl+n").hasText(edited).isOnLine(u.m.context.Work.Buffer.Len())
	u.does("next-tab").sees("[Why]", "^d hint").seesNo("[^d]").presses("ctrl+d").sees("[Lesson]", "Hint 1 of")
}
