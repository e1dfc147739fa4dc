package model

// This file takes in what someone else has saved while the file is open here.

import (
	"context"
	"slices"

	"crawlpad/model/buffer"
	"crawlpad/model/merge"
	"crawlpad/model/store"
	"crawlpad/robots"
)

// An Arrival is the file as someone else has left it.
type Arrival struct {
	store.Content
	By   string // empty if history does not know
	pins Pins
}

// ReadArrival gives the work of reading the file again.
func (w *Work) ReadArrival() func(context.Context) (Arrival, error) {
	source, pins := w.Source, w.pinStore
	return func(ctx context.Context) (Arrival, error) { return source.arrival(ctx, pins.load(ctx).Pins) }
}

func (s Source) arrival(ctx context.Context, pins Pins) (Arrival, error) {
	content, err := s.Disk.Load(ctx)
	if err != nil {
		return Arrival{}, err
	}
	a := Arrival{Content: content, pins: pins}
	if newest := s.History.Newest(); newest.Hash == content.Hash {
		a.By = newest.Who
	}
	return a, nil
}

// Incoming is what others have changed in the file since the user last saved it.
type Incoming struct {
	By            []string // those who are known
	Before, After *robots.File
	Merged        bool // into unsaved changes
	// Risks are those that the text took on with the latest change.
	Risks Risks
	after store.Hash
}

// Merge notes what the file now holds, and merges it with the text. It changes neither.
func (w *Work) Merge(a Arrival) *merge.Merge {
	w.onDisk = a.Content
	return merge.New(w.Source.Content.Data, w.Buffer.Data(), a.Data)
}

// TakeIn goes on from what the file now holds, with a merged text in place of the user's. The cursor stays on its line.
// One undo takes back all that is still unsaved, and none takes back the other person's work.
func (w *Work) TakeIn(a Arrival, merged string) error {
	mine, in := w.Snapshot(), Incoming{Before: w.Saved(), Merged: w.Modified(), after: a.Hash}
	if earlier := w.Incoming; earlier != nil && earlier.after == w.Source.Content.Hash {
		in.By, in.Before, in.Merged = earlier.By, earlier.Before, in.Merged || earlier.Merged
	}
	err := w.Buffer.Rebase(a.Data, merged)
	if err != nil {
		return err
	}
	w.startFrom(a.Content)
	if a.By != "" && !slices.Contains(in.By, a.By) {
		in.By = append(slices.Clone(in.By), a.By)
	}
	in.After, in.Risks = w.Saved(), FindRisks(mine, w.File(), a.pins)
	w.Incoming, w.Pins = &in, a.pins
	return nil
}

// startFrom takes some content for what was last loaded, and leaves the text alone.
func (w *Work) startFrom(content store.Content) {
	loaded := buffer.New(content.Data, buffer.Limits{})
	w.Source.Content = content
	w.markSaved(savedText{loaded.File(), loaded.Encoding()})
}

// Reload takes the file's new content in place of the text, as a step that can be undone. The cursor stays on its line.
func (w *Work) Reload(content store.Content) error {
	err := w.Buffer.Replace(content.Data)
	if err != nil {
		return err
	}
	w.startFrom(content)
	w.Incoming = nil
	return nil
}
