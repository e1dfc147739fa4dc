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
	base, data := w.Source.Content.Hash, w.Buffer.Data()
	return func() error { return drafts.Keep(order, base, data) }
}

// DropDraft removes the draft, for work that is saved or given up.
func (w *Work) DropDraft() {
	if w.order++; w.Source.Drafts != nil {
		_ = w.Source.Drafts.Drop(w.order) // at worst it is offered once more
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
