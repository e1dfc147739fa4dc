package model

import "crawlpad/model/store"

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
	base, data := w.Source.Content, w.Buffer.Data()
	return func() error { return drafts.Keep(order, base, data) }
}

// DropDraft gives the work of removing the draft, for a text that is saved or given up. A draft that is taken later stays.
func (w *Work) DropDraft() func() {
	w.order++
	drafts, order := w.Source.Drafts, w.order
	return func() {
		if drafts != nil {
			_ = drafts.Drop(order) // at worst it is offered once more
		}
	}
}

// LeaveDraft stores unsaved work as a draft for the next editor, as this one ends.
func (w *Work) LeaveDraft() error {
	err := w.Draft()()
	if w.Source.Drafts != nil {
		w.Source.Drafts.Release()
	}
	return err
}

// MergesDraft reports whether a draft began from an earlier file that it still has, and gives that.
func (w *Work) MergesDraft(draft store.Draft) (store.Content, bool) {
	base, known := draft.StartedFrom()
	return base, known && w.Source.Disk != nil && base.Hash != w.Source.Content.Hash
}

// Recover puts an earlier editor's draft into the buffer, and gives the work of making it this one's.
// If the file has changed since, the work goes on from the file as it was then, so that the change can be merged.
func (w *Work) Recover(draft store.Draft) (func() error, error) {
	err := w.Buffer.SetData(draft.Data)
	if err != nil {
		return nil, err
	}
	if base, merges := w.MergesDraft(draft); merges {
		w.startFrom(base)
	}
	keep, drafts := w.Draft(), w.Source.Drafts
	return func() error {
		err := keep()
		if err == nil {
			drafts.Discard(draft)
		}
		return err
	}, nil
}
