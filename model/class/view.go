package class

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"time"

	"crawlpad/model/lesson"
	"crawlpad/model/quiz"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A View is a class as it stands at one moment.
type View struct {
	Plan
	Learners []Learner // by name
	Damaged  []error   // for each file that could not be read
	Time     time.Time
}

// Read reads a class's folder, whether or not a server is using it.
func Read(dir string) (View, error) {
	plan, err := store.ReadJSON[Plan](planPath(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return View{}, say.ClassNone.With(dir)
	} else if err != nil {
		return View{}, err
	}
	v, isServed := View{Plan: plan, Time: time.Now()}, store.IsClaimed(lockPath(dir))
	v.Learners, v.Damaged = readLearners(dir)
	for i := range v.Learners {
		v.Learners[i].Online = v.Learners[i].Online && isServed
	}
	slices.SortFunc(v.Learners, func(a, b Learner) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return v, nil
}

// StuckAfter is about twice as long as a task should take.
const StuckAfter = 5 * time.Minute

// IsStuck reports whether a learner is at a lesson's task now, and has been for long or has used up its hints.
func (v View) IsStuck(learner Learner, l Outline) bool {
	p := learner.Progress
	record := p.Lessons[l.ID]
	atTask := learner.Online && p.At == l.ID && !record.Done && len(record.Right) >= len(l.Questions)
	return atTask && (v.Time.Sub(p.Since) >= StuckAfter || record.Hints >= max(l.Hints, 1))
}

// A Result is how the class did on one question.
type Result struct {
	Lesson       string // its id, or lesson.QuizID
	Number       int    // of the lesson in the course, or of the question in the quiz
	Question     fact.Fact
	IsYes        bool // the right answer
	Wrong, Asked int
}

// Results gives each question that anyone has answered, first those that most got wrong.
func (v View) Results() (results []Result) {
	count := func(r Result, at int, answers func(lesson.Progress) []bool) {
		for _, learner := range v.Learners {
			right := answers(learner.Progress)
			if at >= len(right) {
				continue
			}
			r.Asked++
			if !right[at] {
				r.Wrong++
			}
		}
		if r.Asked > 0 {
			results = append(results, r)
		}
	}
	for n, l := range v.Lessons {
		for at, q := range l.Questions {
			r := Result{Lesson: l.ID, Number: n + 1, Question: q.Question(), IsYes: q.Claim.IsYes()}
			count(r, at, func(p lesson.Progress) []bool { return p.Lessons[l.ID].Right })
		}
	}
	for at, q := range quiz.New(v.Seed) {
		r := Result{Lesson: lesson.QuizID, Number: at + 1, Question: q.Ask(), IsYes: q.Allowed}
		count(r, at, func(p lesson.Progress) []bool { return p.Quiz })
	}
	slices.SortStableFunc(results, func(a, b Result) int { return cmp.Compare(b.Wrong, a.Wrong) })
	return results
}
