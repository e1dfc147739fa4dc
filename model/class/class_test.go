package class

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"crawlpad/model/lesson"
	"crawlpad/robots/say"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string, seed uint64) *Class {
	t.Helper()
	course, unread := lesson.BuiltIn()
	c, err := Open(dir, course, seed, 3)
	must(t, unread, err)
	t.Cleanup(c.Close)
	return c
}

func join(t *testing.T, c *Class, name string, records map[string]lesson.Record) *Seat {
	t.Helper()
	seat, err := c.Join(name, name, func() {})
	must(t, err)
	must(t, seat.Save(lesson.Progress{At: "slash", Since: time.Now(), Lessons: records}))
	return seat
}

func read(t *testing.T, dir string) View {
	t.Helper()
	v, err := Read(dir)
	must(t, err)
	return v
}

func TestANameIsTextAndBelongsToOneLearner(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "class")
	c := open(t, dir, 1)
	for _, step := range []struct {
		name string
		want error
	}{
		{"Ann", nil}, {" ann ", ErrTaken}, {"../../小王", nil}, {"", ErrBadName}, {"a\x1b[2J", ErrBadName}, {"\xff", ErrBadName},
		{strings.Repeat("长", MaxName+1), ErrBadName}, {"third", nil}, {"fourth", say.ClassFull.Kind()},
	} {
		if _, err := c.Join(step.name, "", nil); !errors.Is(err, step.want) {
			t.Errorf("%q gives %v, want %v", step.name, err, step.want)
		}
	}
	beside, _ := os.ReadDir(filepath.Dir(dir))
	if v := read(t, dir); len(v.Learners) != 3 || v.Learners[0].Name != "../../小王" || len(beside) != 1 {
		t.Errorf("the class is %+v, beside %v", v.Learners, beside)
	}
}

func TestResumingNeedsTheCodeAndSilencesTheOldConnection(t *testing.T) {
	dir, displaced := t.TempDir(), false
	c := open(t, dir, 1)
	old, err := c.Join("ann", "student", func() { displaced = true })
	must(t, err, old.Save(lesson.Progress{At: "first"}))
	if _, err := c.Resume("ann", "0", nil); !errors.Is(err, ErrWrongCode) || displaced {
		t.Errorf("a wrong code gives %v", err)
	}
	seat, err := c.Resume("ANN", old.Code, nil)
	must(t, err)
	was := seat.Load().At
	must(t, seat.Save(lesson.Progress{At: "new"}), old.Save(lesson.Progress{At: "stale"}), old.Leave())
	if ann := read(t, dir).Learners[0]; was != "first" || !displaced || ann.Progress.At != "new" || !ann.Online {
		t.Errorf("she resumed at %q, and is now %+v", was, ann)
	}
}

func TestAFolderHasOneServerAndKeepsItsQuiz(t *testing.T) {
	dir := t.TempDir()
	first := open(t, dir, 1)
	join(t, first, "ann", nil)
	if _, err := Open(dir, lesson.Course{}, 2, 3); !errors.Is(err, say.ClassInUse.Kind()) {
		t.Errorf("a second server gives %v", err)
	}
	first.Close()
	if read(t, dir).Learners[0].Online || open(t, dir, 2).Seed != 1 || read(t, dir).Learners[0].Online {
		t.Error("after a restart the quiz has changed, or ann is still taken to be there")
	}
}

func TestEditsPastTheLimitAreLeftOutAndProgressIsKept(t *testing.T) {
	dir, small, large := t.TempDir(), "a", strings.Repeat("a", MaxEdits)
	err := join(t, open(t, dir, 1), "ann", nil).Save(lesson.Progress{Lessons: map[string]lesson.Record{"a": {Robots: &small}, "b": {Done: true, Page: &large}}})
	kept := read(t, dir).Learners[0].Progress.Lessons
	if !errors.Is(err, say.ClassEditsTooLarge.Kind()) || kept["a"].Robots == nil || kept["b"].Page != nil || !kept["b"].Done {
		t.Errorf("saving gives %v, and keeps %+v", err, kept)
	}
}

func TestWhoIsStuckAndWhatMostGotWrong(t *testing.T) {
	dir := t.TempDir()
	c := open(t, dir, 1)
	join(t, c, "ann", map[string]lesson.Record{"slash": {Right: []bool{false}, Hints: 2}, "screen": {Right: []bool{true}}})
	join(t, c, "bo", map[string]lesson.Record{"slash": {Right: []bool{false}}})
	must(t, os.WriteFile(join(t, c, "cy", nil).path, []byte("{"), 0o600))
	v := read(t, dir)
	slash, ann, bo := v.Lessons[4], v.Learners[0], v.Learners[1]
	if worst := v.Results()[0]; len(v.Damaged) != 1 || worst.Wrong != 2 || worst.Question.Error() != "May Googlebot fetch /administrator?" {
		t.Errorf("the worst is %+v, and the damage %v", worst, v.Damaged)
	}
	if !v.IsStuck(ann, slash) || v.IsStuck(bo, slash) {
		t.Error("hints do not decide who is stuck")
	}
	v.Time = v.Time.Add(StuckAfter)
	if !v.IsStuck(bo, slash) || v.IsStuck(ann, v.Lessons[0]) {
		t.Error("time does not decide who is stuck")
	}
}
