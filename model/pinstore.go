package model

import (
	"context"
	"sync"

	"crawlpad/robots/explain"
	"crawlpad/robots/say"
)

// A pinStore reads and changes one Work's pins on disk, away from the goroutine that edits the text.
type pinStore struct {
	chosen PinFiles // by the user, whatever name the text is saved under; set before any work begins

	mutex    sync.Mutex
	files    PinFiles
	pins     Pins // as last read or changed
	unstored bool // some of them are known to this run alone
}

// A PinUpdate holds the pins as they are after reading or changing them.
type PinUpdate struct {
	Pins  Pins
	Added bool // the last of them has just been pinned
	// Err says why the pins could not be read or stored. A change still holds for this run.
	Err error
}

// UsePins keeps the pins in a file of the user's choosing, and reads them.
func (w *Work) UsePins(ctx context.Context, file Disk) error {
	w.Source.Pins = PinFiles{file}
	w.pinStore = &pinStore{chosen: w.Source.Pins, files: w.Source.Pins}
	update := w.pinStore.load(ctx)
	w.Pins = update.Pins
	return update.Err
}

// LoadPins gives the work of reading the pins that are kept for the source.
func (w *Work) LoadPins() func(context.Context) PinUpdate { return w.pinStore.load }

// TogglePin gives the work of pinning the current question with its verdict, or of unpinning it.
func (w *Work) TogglePin() (func(context.Context) PinUpdate, error) {
	q := explain.Question{Agent: w.Question.Crawler().Name(), URL: w.Question.Path()} // a pin has no dialect of its own
	pin := Pin{Agent: q.Agent, URL: q.URL, Allowed: explain.Ask(w.File(), q).Verdict.Allowed}
	readBack, _, _ := ParsePin(pin.String())
	if readBack != pin {
		return nil, say.PinsUnwritable.With(pin.Agent)
	}
	return w.pinStore.changer(func(p Pins) (Pins, bool) { return p.toggled(pin) }), nil
}

// Unpin gives the work of removing a pin.
func (w *Work) Unpin(pin Pin) func(context.Context) PinUpdate {
	return w.pinStore.changer(func(p Pins) (Pins, bool) { return p.without(pin), false })
}

func (s *pinStore) filesFor(target Source) PinFiles {
	if s.chosen != nil {
		return s.chosen
	}
	return target.Pins
}

// load reads the pins, and copies them to any of their files that lacks some.
func (s *pinStore) load(ctx context.Context) PinUpdate {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.unstored {
		return PinUpdate{Pins: s.pins}
	}
	pins, err := s.files.Load(ctx)
	if err == nil {
		s.pins = pins
		_ = s.files.store(ctx, pins) // the next load tries again
	}
	return PinUpdate{Pins: s.pins, Err: err}
}

// changer gives the work of changing the pins as they are stored, since a colleague or an editor may have changed them meanwhile.
func (s *pinStore) changer(change func(Pins) (changed Pins, added bool)) func(context.Context) PinUpdate {
	return func(ctx context.Context) (update PinUpdate) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		pins, err := s.files.Load(ctx)
		if s.unstored || err != nil {
			pins = pins.with(s.pins.List...)
		}
		s.pins, update.Added = change(pins)
		if err == nil {
			err = s.files.store(ctx, s.pins)
		}
		s.unstored = err != nil || len(s.files) == 0
		update.Pins, update.Err = s.pins, err
		return update
	}
}

// moveTo adds the pins to those in other files, and keeps them there from now on.
func (s *pinStore) moveTo(ctx context.Context, files PinFiles) Pins {
	s.mutex.Lock()
	s.files = files
	ours := s.pins.List
	s.mutex.Unlock()
	return s.changer(func(p Pins) (Pins, bool) { return p.with(ours...), false })(ctx).Pins
}
