package model

import (
	"cmp"

	"crawlpad/model/store"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
)

// Save writes the text to its file, or gives store.ErrChanged if someone else has.
func (w *Work) Save() error { return w.SaveTo(w.Source) }

// SaveTo writes the text to a source, if that still has the content it was loaded
// with, and goes on there. The pins go along.
func (w *Work) SaveTo(target Source) error {
	data := w.Buffer.Data()
	if err := target.Disk.Save(data, target.Content.Hash); err != nil {
		return err
	}
	w.DropDraft()
	moved, carried := target.Name != w.Source.Name, w.Pins
	target.Content = store.Content{Data: data, Hash: store.HashOf(data)}
	w.Source, w.Question.Site = target, ""
	w.markSaved()
	if moved && len(carried.List) > 0 {
		_ = w.changePins(func(p Pins) Pins { return p.with(carried) }) // they still hold for this run
	}
	return nil
}

// Overwrite saves over a version that the user has seen and rejected. If the
// file has changed yet again, that too is store.ErrChanged.
func (w *Work) Overwrite(seen store.Content) error {
	target := w.Source
	target.Content = seen
	return w.SaveTo(target)
}

// Reload takes the file's new content in place of the text, as a step that can be undone.
func (w *Work) Reload(content store.Content) error {
	cursor := w.Buffer.Cursor()
	if err := w.Buffer.SetData(content.Data); err != nil {
		return err
	}
	w.Buffer.MoveTo(cursor, false)
	w.Source.Content = content
	w.markSaved()
	return nil
}

// Draft takes the text as it is now, and gives the work of storing it, which may
// run later on another goroutine. With nothing unsaved, that removes the draft.
func (w *Work) Draft() func() error {
	w.order++
	drafts, order := w.Source.Drafts, w.order
	switch {
	case drafts == nil:
		return func() error { return nil }
	case !w.Modified():
		return func() error { return drafts.Drop(order) }
	}
	base, data := w.Source.Content.Hash, w.Buffer.Data()
	return func() error { return drafts.Keep(order, base, data) }
}

// DropDraft removes the draft, for work that is saved or given up.
func (w *Work) DropDraft() {
	if w.order++; w.Source.Drafts != nil {
		_ = w.Source.Drafts.Drop(w.order) // at worst it is offered once more
	}
}

// Recover puts an earlier editor's draft into the buffer and makes it this one's.
func (w *Work) Recover(draft store.Draft) error {
	if err := w.Buffer.SetData(draft.Data); err != nil {
		return err
	}
	if err := w.Draft()(); err != nil {
		return err
	}
	w.Source.Drafts.Discard(draft)
	return nil
}

// UsePins keeps the pins in a file of the user's choosing, whatever name the text is saved under.
func (w *Work) UsePins(file Disk) error {
	w.pinsFile = file
	return w.LoadPins()
}

// LoadPins reads the pins that are kept for the source.
func (w *Work) LoadPins() error { return w.changePins(nil) }

// TogglePin pins the current question with its verdict, or unpins it. It reports which.
func (w *Work) TogglePin() (pinned bool, err error) {
	c := w.Question.Crawler()
	q := explain.Question{Agent: c.Name(), URL: w.Question.Path()} // a pin has no dialect of its own
	pin := Pin{Agent: q.Agent, URL: q.URL, Allowed: explain.Ask(w.File(), q).Verdict.Allowed}
	if read, _, _ := ParsePin(pin.String()); read != pin {
		return false, fact.New("pins.unwritable", pin.Agent)
	}
	err = w.changePins(func(p Pins) Pins {
		p, pinned = p.toggled(pin)
		return p
	})
	return pinned, err
}

// Unpin removes a pin.
func (w *Work) Unpin(pin Pin) error {
	return w.changePins(func(p Pins) Pins { return p.without(pin) })
}

// changePins works on the stored pins, which a colleague or an editor may have changed
// meanwhile. If they cannot be stored, the change still holds for this run.
func (w *Work) changePins(change func(Pins) Pins) (err error) {
	disk := cmp.Or(w.pinsFile, w.Source.Pins)
	var content store.Content
	if disk != nil {
		content, err = disk.Load()
	}
	if content.Hash != "" {
		var stored Pins
		if stored, err = ParsePins(content.Data); err == nil {
			w.Pins = stored
		}
	}
	if change == nil {
		return err
	}
	if w.Pins = change(w.Pins); disk == nil || err != nil {
		return err
	}
	return disk.Save(w.Pins.Text(), content.Hash)
}
