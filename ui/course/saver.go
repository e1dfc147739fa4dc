package course

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/lesson"
	"crawlpad/robots/fact"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// savePause gathers a run of typing into one write.
const savePause = 500 * time.Millisecond

// A saver has the learner's progress stored: soon after any change, and at once when a lesson is finished.
type saver struct {
	keeper    lesson.Keeper // nil if there is nowhere to store it
	hasChange bool          // that no write has yet
	timerRuns bool
	hurries   bool // the next write must not wait
	urgent    int  // writes under way that hold a finished lesson
}

func (s *saver) changed()       { s.hasChange = s.keeper != nil }
func (s *saver) hurry()         { s.hurries = s.keeper != nil }
func (s *saver) isUrgent() bool { return s.hurries || s.urgent > 0 }

func (s *saver) schedule(c *part.Context, m *Model) {
	switch {
	case s.hurries:
		s.write(c, m)
	case s.hasChange && !s.timerRuns:
		s.timerRuns = true
		c.Jobs.Later(savePause, saveDue{m})
	}
}

func (s *saver) write(c *part.Context, m *Model) {
	keeper, progress, isUrgent := s.keeper, m.progress.Clone(), s.hurries
	s.hasChange, s.hurries = false, false
	if isUrgent {
		s.urgent++
	}
	c.Jobs.OnDisk(func(context.Context) tea.Msg { return saved{m, isUrgent, keeper.Save(progress)} })
}

// saveDue is a saver's timer.
type saveDue struct{ model *Model }

func (due saveDue) Do(c *part.Context) tea.Msg {
	s := &due.model.saver
	s.timerRuns = false
	if s.hasChange {
		s.write(c, due.model)
	}
	return nil
}

// saved brings the result of a write.
type saved struct {
	model     *Model
	wasUrgent bool
	err       error
}

func (s saved) Do(*part.Context) tea.Msg {
	var all part.All
	if s.wasUrgent {
		s.model.saver.urgent--
		all = append(all, celebrate{s.model})
	}
	if s.err != nil {
		all = append(all, part.Warn{Err: text.ErrorProgress.With(fact.CauseOf(s.err))})
	}
	return all
}

// Close stores what is not stored yet. It waits for the disk.
func (m *Model) Close() error {
	if !m.saver.hasChange {
		return nil
	}
	err := m.saver.keeper.Save(m.progress)
	if err != nil {
		return text.ErrorProgress.With(fact.CauseOf(err))
	}
	return nil
}
