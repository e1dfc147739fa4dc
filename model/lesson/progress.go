package lesson

import (
	"maps"
	"path/filepath"
	"slices"
	"time"

	"crawlpad/model/store"
)

// QuizID stands for the quiz where a lesson's id could.
const QuizID = "(quiz)"

// Progress is how far one learner has got through a course.
type Progress struct {
	At      string            `json:"at"`      // the lesson that was last open
	Since   time.Time         `json:"since"`   // when it was opened, or its task begun
	Lessons map[string]Record `json:"lessons"` // by id
	// Quiz says, for each question of a class's quiz so far, whether its answer was right.
	Quiz []bool `json:"quiz,omitempty"`
}

// A Record is what a learner has done in one lesson.
type Record struct {
	Done        bool     `json:"done"`
	Right       []bool   `json:"right,omitempty"` // for each prediction so far
	Hints       int      `json:"hints,omitempty"`
	SawSolution bool     `json:"saw_solution,omitempty"` // before it was done
	Did         []string `json:"did,omitempty"`          // see Lesson.Actions
	// Robots and Page are the learner's edits. Each is nil if it is as the lesson gives it.
	Robots *string `json:"robots,omitempty"`
	Page   *string `json:"page,omitempty"`
}

// Clone gives a copy that later changes leave alone. A record's lists are only ever added to.
func (p Progress) Clone() Progress {
	lessons := map[string]Record{}
	maps.Copy(lessons, p.Lessons)
	p.Lessons = lessons
	return p
}

// A Keeper keeps one learner's progress. Both methods wait for the disk.
type Keeper interface {
	Load() Progress
	Save(Progress) error
}

// An ownKeeper keeps the progress of the person at this machine. The ticks are in progress.toml, and all else in a file for the course.
type ownKeeper struct {
	home   store.Home
	course string
}

// OwnKeeper gives the keeper for a course that is taken on this machine.
func OwnKeeper(home store.Home, course Course) Keeper { return ownKeeper{home, course.Key} }

func (k ownKeeper) path() string {
	return filepath.Join(k.home.State, "lessons", string(store.HashOf(k.course))+".json")
}

func (k ownKeeper) Load() Progress {
	p, _ := store.ReadJSON[Progress](k.path()) // lost edits are no reason to refuse a lesson
	p, done := p.Clone(), k.home.Done(k.course)
	for _, id := range slices.AppendSeq(slices.Clone(done), maps.Keys(p.Lessons)) {
		record := p.Lessons[id]
		record.Done = slices.Contains(done, id)
		p.Lessons[id] = record
	}
	return p
}

func (k ownKeeper) Save(p Progress) error {
	done := k.home.Done(k.course)
	for id, record := range p.Lessons {
		if !record.Done || slices.Contains(done, id) {
			continue
		}
		err := k.home.MarkDone(k.course, id)
		if err != nil {
			return err
		}
	}
	return store.WriteJSON(k.path(), p)
}
