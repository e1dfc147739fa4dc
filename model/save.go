package model

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/user"
	"strconv"
	"time"

	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

// A SaveRequest asks for a text to be written to a file.
type SaveRequest struct {
	// Target is the file, with the content that the user last saw there.
	Target Source
	Data   string
	// Origin is for the file's history. Save fills in who the user is.
	Origin store.Origin
	// Pins are guarded besides those that are stored for the target.
	Pins Pins
	// Traffic has any pages with clicks, which are guarded too.
	Traffic Traffic
	// Accepted is an earlier refusal that the user has seen and overruled. A risk that has come up since is refused anew.
	Accepted *RiskError
	Force    bool // accept any risk
}

// Saved tells what history made of a save.
type Saved struct {
	Version int   // 0 if it was not kept
	NotKept error // why not; the file was written all the same
}

// Save is the one way to write a robots.txt. It gives store.ErrChanged if the file is no longer
// what the user saw, and a *RiskError if the write would close the home page or pages that earn clicks, or break a pin.
// It judges by the bytes that are being replaced and the pins that are stored at this moment. Both texts go into history.
func Save(ctx context.Context, request SaveRequest) (Saved, error) {
	target := request.Target
	recording, notKept := target.History.Record(ctx)
	if notKept == nil {
		defer recording.End()
	}
	replaced, err := request.check(ctx)
	if err != nil {
		return Saved{}, err
	}
	if notKept == nil {
		request.Origin.Who = cmp.Or(target.Member, localUser())
		notKept = recording.Begin(replaced, request.Data, request.Origin)
	}
	// The disk compares the hash again under its lock, so the bytes judged are the bytes replaced.
	err = target.Disk.Save(ctx, request.Data, replaced.Hash)
	switch {
	case notKept != nil:
		return Saved{NotKept: say.HistoryNotKept.With(fact.CauseOf(notKept))}, err
	case errors.Is(err, store.ErrUnsure):
		return Saved{}, err
	case err != nil:
		recording.Settle(replaced.Hash)
		return Saved{}, err
	}
	recording.Settle(store.HashOf(request.Data))
	return Saved{Version: recording.Number}, nil
}

// check reads the bytes that would be replaced, and refuses if they are not those that the user saw, or if there is a risk.
func (request SaveRequest) check(ctx context.Context) (store.Content, error) {
	target := request.Target
	replaced, err := target.Disk.Load(ctx)
	switch {
	case err != nil:
		return replaced, err
	case replaced.Hash != target.Content.Hash:
		return replaced, store.ErrChanged
	case request.Force:
		return replaced, nil
	}
	pins, unread := target.Pins.Load(ctx)
	pins.List = append(pins.List, request.Pins.notIn(pins)...)
	before, after := robots.Parse(replaced.Data), robots.Parse(request.Data)
	pages := Traffic{Pages: request.Traffic.Pages, Hosts: urls.HostChoice{Host: request.Traffic.host(), All: request.Traffic.Hosts.All}}
	risks := append(FindRisks(before, after, pins), pages.Stakes(ctx, before, after).Risks()...)
	refusal := &RiskError{Risks: risks, UnreadPins: unread}
	if !refusal.within(request.Accepted) {
		return replaced, refusal
	}
	return replaced, nil
}

// localUser names the person at this machine, who under sudo is not the user that the program runs as.
func localUser() string {
	name := "uid " + strconv.Itoa(os.Getuid()) // in a container, the user may have no name
	current, err := user.Current()
	if err == nil {
		name = current.Username
	}
	return cmp.Or(os.Getenv("SUDO_USER"), name)
}

// A SaveResult is how a save of the work went.
type SaveResult struct {
	Saved
	Err error
	// Theirs is what the file holds now, if Err is store.ErrChanged.
	Theirs Arrival

	target Source // with the content that was written
	text   savedText
	pins   Pins
}

// StartSave takes the text as it is now, and gives the work of saving it to a source, its
// own or another. The pins go along. The user may go on editing until FinishSave.
func (w *Work) StartSave(target Source, origin store.Origin, accepted *RiskError) func(context.Context) SaveResult {
	data, text, pinStore, dropDraft := w.Buffer.Data(), w.textToSave(), w.pinStore, w.DropDraft()
	moved, loaded := target.Name != w.Source.Name, w.Traffic()
	target.Pins = pinStore.filesFor(target)
	return func(ctx context.Context) SaveResult {
		r := SaveResult{target: target, text: text}
		r.pins = pinStore.load(ctx).Pins // so that a colleague's new pin shows; Save tells of pins that cannot be read
		r.Saved, r.Err = Save(ctx, SaveRequest{Target: target, Data: data, Origin: origin, Pins: r.pins, Traffic: loaded, Accepted: accepted})
		if errors.Is(r.Err, store.ErrChanged) {
			var unread error
			r.Theirs, unread = target.arrival(ctx, r.pins)
			r.Err = cmp.Or(unread, r.Err)
		}
		if r.Err != nil {
			return r
		}
		dropDraft()
		r.target.Content = store.Content{Data: data, Hash: store.HashOf(data), Modified: time.Now()}
		if moved {
			r.pins = pinStore.moveTo(ctx, target.Pins)
		}
		return r
	}
}

// FinishSave goes on at the source that was saved to. Only the text that was written counts as saved.
func (w *Work) FinishSave(r SaveResult) {
	w.Pins = r.pins
	if r.Err == nil {
		w.Source, w.Question.Site = r.target, ""
		w.markSaved(r.text)
	}
}
