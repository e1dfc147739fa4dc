package class

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"crawlpad/model/lesson"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Seat is one connection's hold on a learner's file. It is that learner's lesson.Keeper.
type Seat struct {
	Name, Code string

	class     *Class
	path      string
	displaced func()

	mutex   sync.Mutex
	learner Learner
	vacated bool // after that it writes nothing, so that an old connection cannot undo a new one's work
}

// Load implements lesson.Keeper.
func (s *Seat) Load() lesson.Progress {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.learner.Progress.Clone()
}

// Save implements lesson.Keeper. Edits past the limit are left out, and all else is stored all the same.
func (s *Seat) Save(p lesson.Progress) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.vacated {
		return nil
	}
	s.learner.Progress = p.Clone()
	dropped := dropLargestEdits(s.learner.Progress.Lessons)
	err := store.WriteJSON(s.path, s.learner)
	if err == nil && dropped {
		return say.ClassEditsTooLarge.With(fact.Size(MaxEdits))
	}
	return err
}

func dropLargestEdits(records map[string]lesson.Record) (dropped bool) {
	size := func(id string) (bytes int) {
		for _, edit := range []*string{records[id].Robots, records[id].Page} {
			if edit != nil {
				bytes += len(*edit)
			}
		}
		return bytes
	}
	total := 0
	for _, id := range slices.SortedFunc(maps.Keys(records), func(a, b string) int { return cmp.Compare(size(a), size(b)) }) {
		total += size(id)
		if total > MaxEdits {
			record := records[id]
			record.Robots, record.Page = nil, nil
			records[id], dropped = record, true
		}
	}
	return dropped
}

func (s *Seat) vacate() Learner {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.vacated = true
	return s.learner
}

// Leave notes that the learner has gone, unless they are back already on another connection.
func (s *Seat) Leave() error {
	c := s.class
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.seats[s.path] != s {
		return nil
	}
	delete(c.seats, s.path)
	learner := s.vacate()
	learner.Online = false
	return store.WriteJSON(s.path, learner)
}
