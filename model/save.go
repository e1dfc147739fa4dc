package model

import (
	"context"

	"crawlpad/model/store"
	"crawlpad/robots"
)

// A SaveRequest asks for a text to be written to a file.
type SaveRequest struct {
	// Target is the file, with the content that the user last saw there.
	Target Source
	Data   string
	// Pins are guarded besides those that are stored for the target.
	Pins Pins
	// Accepted is an earlier refusal that the user has seen and overruled. A risk that has come up since is refused anew.
	Accepted *RiskError
	Force    bool // accept any risk
}

// Save is the one way to write a robots.txt. It gives store.ErrChanged if the file is no longer
// what the user saw, and a *RiskError if the write would close the home page or break a pin.
// It judges by the bytes that are being replaced and the pins that are stored at this moment.
func Save(ctx context.Context, request SaveRequest) error {
	target := request.Target
	replaced, err := target.Disk.Load(ctx)
	if err != nil {
		return err
	}
	if replaced.Hash != target.Content.Hash {
		return store.ErrChanged
	}
	if !request.Force {
		pins, unread := target.Pins.Load(ctx)
		pins.List = append(pins.List, request.Pins.notIn(pins)...)
		risks := FindRisks(robots.Parse(replaced.Data), robots.Parse(request.Data), pins)
		refusal := &RiskError{Risks: risks, UnreadPins: unread}
		if !refusal.within(request.Accepted) {
			return refusal
		}
	}
	// The disk compares the hash again under its lock, so the bytes judged are the bytes replaced.
	return target.Disk.Save(ctx, request.Data, replaced.Hash)
}

// SaveTo saves the text to a source, its own or another, and goes on there. The pins go along.
func (w *Work) SaveTo(ctx context.Context, target Source, accepted *RiskError) error {
	moved := target.Name != w.Source.Name
	if w.pinsFile != nil {
		target.Pins = PinFiles{w.pinsFile}
	}
	_ = w.LoadPins() // so that a colleague's new pin shows; Save tells of pins that cannot be read
	request := SaveRequest{Target: target, Data: w.Buffer.Data(), Pins: w.Pins, Accepted: accepted}
	err := Save(ctx, request)
	if err != nil {
		return err
	}
	w.DropDraft()
	target.Content = store.Content{Data: request.Data, Hash: store.HashOf(request.Data)}
	w.Source, w.Question.Site = target, ""
	w.markSaved()
	if moved {
		_ = w.changePins(func(p Pins) Pins { return p.with(request.Pins.List...) }) // they still hold for this run
	}
	return nil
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
