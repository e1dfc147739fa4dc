// Package class is a trainer's class: a folder with a file for each learner. A server adds to it, and the trainer reads it.
package class

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"crawlpad/model/lesson"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// The limits. A name's is in characters, and that of a learner's edits in bytes, for all lessons together.
const (
	DefaultLearners = 200
	MaxName         = 32
	MaxEdits        = 128 << 10
)

// A Plan is what the class is taught, kept so that its folder can be read without the course.
type Plan struct {
	Seed    uint64    `json:"seed"` // of the quiz, which is the same for all
	Lessons []Outline `json:"lessons"`
}

// An Outline is as much of a lesson as a trainer's view needs.
type Outline struct {
	ID        string              `json:"id"`
	Title     lesson.Text         `json:"title"`
	Hints     int                 `json:"hints"`
	Questions []lesson.Prediction `json:"questions"`
}

// A Learner is one learner's file.
type Learner struct {
	Name     string          `json:"name"`
	Login    string          `json:"login"` // the SSH user name, which several may share
	Code     string          `json:"code"`  // to resume with
	Joined   time.Time       `json:"joined"`
	Online   bool            `json:"online"`
	Progress lesson.Progress `json:"progress"`
}

// goesBy lets someone who had to choose another name come back with the same ssh command.
func (l Learner) goesBy(name string) bool {
	return strings.EqualFold(l.Name, strings.TrimSpace(name)) || l.Login == name
}

func planPath(dir string) string { return filepath.Join(dir, "class.json") }
func lockPath(dir string) string { return filepath.Join(dir, "server.lock") }

// A name is never part of a path. Letter case does not tell two learners apart.
func learnerPath(dir, name string) string {
	return filepath.Join(dir, "learners", string(store.HashOf(strings.ToLower(name)))+".json")
}

// readLearners gives the learners, and an error for each file that is damaged.
func readLearners(dir string) (learners []Learner, damaged []error) {
	entries, _ := os.ReadDir(filepath.Join(dir, "learners")) // there is none until someone joins
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".json" {
			continue
		}
		learner, err := store.ReadJSON[Learner](filepath.Join(dir, "learners", entry.Name()))
		if err != nil {
			damaged = append(damaged, err)
		} else {
			learners = append(learners, learner)
		}
	}
	return learners, damaged
}

// A Class is one that this program is serving.
type Class struct {
	Plan
	// Close lets another server have the folder.
	Close func()

	dir         string
	maxLearners int
	mutex       sync.Mutex
	seats       map[string]*Seat // of those who are connected, by their file
}

// Open starts a class in a folder, or goes on with the one that is there. The seed is used only for a new one.
func Open(dir string, course lesson.Course, seed uint64, maxLearners int) (*Class, error) {
	release, claimed, err := store.Claim(lockPath(dir))
	if err != nil {
		return nil, err
	} else if !claimed {
		return nil, say.ClassInUse.With(dir)
	}
	c := &Class{Plan: Plan{Seed: seed}, Close: release, dir: dir, maxLearners: maxLearners, seats: map[string]*Seat{}}
	earlier, err := store.ReadJSON[Plan](planPath(dir))
	if err == nil {
		c.Seed = earlier.Seed
	}
	for _, l := range course.Lessons {
		c.Lessons = append(c.Lessons, Outline{l.ID, l.Title, len(l.Hints), l.Predictions()})
	}
	err = errors.Join(store.WriteJSON(planPath(dir), c.Plan), c.markAllAway())
	if err != nil {
		release()
		return nil, err
	}
	return c, nil
}

// markAllAway corrects what a server that was killed has left.
func (c *Class) markAllAway() (failure error) {
	learners, _ := readLearners(c.dir)
	for _, learner := range learners {
		if learner.Online {
			learner.Online = false
			failure = errors.Join(failure, store.WriteJSON(learnerPath(c.dir, learner.Name), learner))
		}
	}
	return failure
}

// These are why a learner cannot have a seat under some name.
var (
	ErrTaken     = say.ClassNameTaken.Kind()
	ErrBadName   = say.ClassBadName.Kind()
	ErrWrongCode = say.ClassWrongCode
)

// Join adds a new learner. If another connection takes the seat later, displaced is called.
func (c *Class) Join(name, login string, displaced func()) (*Seat, error) {
	name = strings.TrimSpace(name)
	if name == "" || !utf8.ValidString(name) || utf8.RuneCountInString(name) > MaxName || strings.ContainsFunc(name, unicode.IsControl) {
		return nil, say.ClassBadName.With(MaxName)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	path := learnerPath(c.dir, name)
	_, err := store.ReadJSON[Learner](path)
	switch {
	case err == nil:
		return nil, say.ClassNameTaken.With(name)
	case errors.Is(err, say.StoredDamaged):
		_ = os.Rename(path, path+".damaged") // otherwise it is written over
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	}
	others, _ := readLearners(c.dir)
	if len(others) >= c.maxLearners {
		return nil, say.ClassFull.With(c.maxLearners)
	}
	code := newCode()
	for slices.ContainsFunc(others, func(l Learner) bool { return l.Code == code && l.goesBy(login) }) {
		code = newCode()
	}
	return c.seat(path, Learner{Name: name, Login: login[:min(len(login), utf8.UTFMax*MaxName)], Code: code, Joined: time.Now()}, displaced)
}

// newCode is short enough to note down. It guards against accidents, and is no password.
func newCode() string {
	n, _ := rand.Int(rand.Reader, big.NewInt(9000)) // the system's randomness does not fail
	return fmt.Sprint(1000 + n.Int64())
}

// Resume gives a learner their seat again, also if the server has yet to notice that they had lost it.
func (c *Class) Resume(name, code string, displaced func()) (*Seat, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	learners, _ := readLearners(c.dir)
	at := slices.IndexFunc(learners, func(l Learner) bool { return l.Code == code && l.goesBy(name) })
	if at < 0 {
		return nil, ErrWrongCode
	}
	learner := learners[at]
	path := learnerPath(c.dir, learner.Name)
	if earlier := c.seats[path]; earlier != nil {
		learner = earlier.vacate()
		earlier.displaced()
	}
	return c.seat(path, learner, displaced)
}

func (c *Class) seat(path string, learner Learner, displaced func()) (*Seat, error) {
	learner.Online = true
	err := store.WriteJSON(path, learner)
	if err != nil {
		return nil, say.ClassNotStored.With(fact.CauseOf(err))
	}
	c.seats[path] = &Seat{Name: learner.Name, Code: learner.Code, class: c, path: path, learner: learner, displaced: displaced}
	return c.seats[path], nil
}
