package model

import (
	"cmp"
	"context"

	"crawlpad/model/store"
	"crawlpad/robots/explain"
	"crawlpad/robots/say"
)

// PinFiles are the files that hold one robots.txt's pins. Each holds all of them. Where
// two files disagree, the earlier is right.
type PinFiles []Disk

// PinFilesOf gives the places for a file's pins: under the path that the user gave, which
// outlasts a deploy that moves a link, and under the real path, which every link to the file shares.
func PinFilesOf(home store.Home, file store.File) PinFiles {
	return PinFiles{home.Pins(file.Path()), targetPins{home, file}}
}

// targetPins is the pins file of wherever a file's links lead at the moment.
type targetPins struct {
	home store.Home
	file store.File
}

func (t targetPins) Load(ctx context.Context) (store.Content, error) {
	return t.home.Pins(t.file.Target()).Load(ctx)
}

func (t targetPins) Save(ctx context.Context, data string, loaded store.Hash) error {
	return t.home.Pins(t.file.Target()).Save(ctx, data, loaded)
}

// Load reads the pins. With an error come those that could be read.
func (files PinFiles) Load(ctx context.Context) (all Pins, failure error) {
	for _, file := range files {
		pins, _, err := loadPins(ctx, file)
		failure = cmp.Or(failure, err)
		if all.text == "" {
			all = pins
		} else if pins.text != all.text {
			all = all.with(pins.notAskedBy(all)...)
		}
	}
	return all, failure
}

func loadPins(ctx context.Context, file Disk) (Pins, store.Hash, error) {
	content, err := file.Load(ctx)
	if err != nil {
		return Pins{}, "", err
	}
	pins, err := ParsePins(content.Data)
	return pins, content.Hash, err
}

// store writes the pins to each file that does not have them so.
func (files PinFiles) store(ctx context.Context, pins Pins) error {
	for _, file := range files {
		stored, hash, err := loadPins(ctx, file)
		if err == nil && stored.text != pins.text {
			err = file.Save(ctx, pins.text, hash)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// UsePins keeps the pins in a file of the user's choosing, whatever name the text is saved under.
func (w *Work) UsePins(file Disk) error {
	w.pinsFile, w.Source.Pins = file, PinFiles{file}
	return w.LoadPins()
}

// LoadPins reads the pins that are kept for the source, and copies them to any of its pin files that lacks some.
func (w *Work) LoadPins() error {
	ctx := context.Background()
	if w.pinsUnstored {
		return nil
	}
	pins, err := w.Source.Pins.Load(ctx)
	if err != nil {
		return err
	}
	w.Pins = pins
	_ = w.Source.Pins.store(ctx, pins) // the next load tries again
	return nil
}

// TogglePin pins the current question with its verdict, or unpins it. It reports which.
func (w *Work) TogglePin() (pinned bool, err error) {
	c := w.Question.Crawler()
	q := explain.Question{Agent: c.Name(), URL: w.Question.Path()} // a pin has no dialect of its own
	pin := Pin{Agent: q.Agent, URL: q.URL, Allowed: explain.Ask(w.File(), q).Verdict.Allowed}
	if read, _, _ := ParsePin(pin.String()); read != pin {
		return false, say.PinsUnwritable.With(pin.Agent)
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
func (w *Work) changePins(change func(Pins) Pins) error {
	ctx := context.Background()
	files := w.Source.Pins
	pins, err := files.Load(ctx)
	if w.pinsUnstored || err != nil {
		pins = pins.with(w.Pins.List...)
	}
	w.Pins = change(pins)
	if err == nil {
		err = files.store(ctx, w.Pins)
	}
	w.pinsUnstored = err != nil || len(files) == 0
	return err
}
