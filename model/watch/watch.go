package watch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"sync"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
)

// DefaultJobs is how many sites are fetched at once. It is enough that a few dead ones do not hold up the rest.
const DefaultJobs = 16

// A Watch is one run over a list.
type Watch struct {
	model.Env
	Accept bool // whatever the sites serve now
	Jobs   int
}

// A state is what a site served.
type state struct {
	Site   string        `json:"site"`
	Status int           `json:"status"`
	Outage robots.Outage `json:"outage"`
	Body   []byte        `json:"body"`
}

func (s state) parse() *robots.File {
	f := robots.Parse(string(s.Body))
	f.Outage = s.Outage
	return f
}

// A Result is how one site stands.
type Result struct {
	Site string // as it may be shown
	// Unreachable says why nothing is known of its robots.txt. Only Changed is then set too.
	Unreachable error

	Status, WasStatus int       // WasStatus is 0 if no state had been accepted
	Meaning           fact.Fact // of a status that is not a file
	Changes           diff.Summary
	Changed           bool // from the accepted state
	Accepted          bool // in this run
	// Unaccepted says why there is no accepted state to compare with, if that is a finding.
	Unaccepted error
	Broken     []model.PinResult

	Failure error // of this machine: the pins could not be read, or the state could not be stored
	NotKept error // in history
}

// IsFinding reports whether someone should look at the site.
func (r Result) IsFinding() bool {
	return r.Unreachable != nil || r.Unaccepted != nil || len(r.Broken) > 0 || r.Changed && !r.Accepted
}

// Run checks the sites, a few at a time, and yields their results in the list's order.
func (w Watch) Run(ctx context.Context, sites []Site) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()
		results, next := make([]chan Result, len(sites)), make(chan int, len(sites))
		for i := range sites {
			results[i] = make(chan Result, 1)
			next <- i
		}
		close(next)
		for range min(max(w.Jobs, 1), len(sites)) {
			running.Go(func() {
				for i := range next {
					results[i] <- w.check(ctx, sites[i])
				}
			})
		}
		for _, result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}

func (w Watch) check(ctx context.Context, site Site) Result {
	r, key := Result{Site: fetch.Public(site.Address)}, model.SiteKey(site.Address)
	path := filepath.Join(w.Home.State, "watch", string(store.HashOf(key))+".json")
	accepted, unread := store.ReadJSON[state](path)
	r.WasStatus = accepted.Status

	client := w.Client
	client.Passwords = &fetch.Passwords{} // one line's password is not for another line
	served, err := client.Robots(ctx, site.Address)
	if err == nil && served.Status == 0 || served.Status/100 == 2 && served.Outage != robots.NoOutage {
		err = served.Meaning // it took the request, and then hung or broke off
	}
	if err != nil {
		r.Unreachable, r.Changed = err, unread == nil
		return r
	}
	now := state{key, served.Status, served.Outage, []byte(served.Body)}
	r.Status, r.Meaning = now.Status, served.Meaning
	if unread == nil {
		r.compare(ctx, accepted, now)
	}
	isFirst := errors.Is(unread, fs.ErrNotExist)
	switch {
	case w.Accept || isFirst && now.Outage == robots.NoOutage:
		r.Failure = store.WriteJSON(path, now)
		r.Accepted = r.Failure == nil
	case isFirst:
		r.Unaccepted = say.WatchFirstFails
	case unread != nil:
		r.Unaccepted = say.WatchUnread.With(fact.CauseOf(unread))
	}
	if now.Outage == robots.NoOutage { // a failure is no version of the file
		r.NotKept = w.Home.History(key).Keep(ctx, served.Body, store.Origin{Command: "watch"})
	}
	if site.Pins != "" {
		pins, err := w.ReadPins(site.Pins)
		r.Failure = cmp.Or(r.Failure, err)
		r.Broken = slices.DeleteFunc(pins.Check(now.parse()), model.PinResult.Holds)
	}
	return r
}

func (r *Result) compare(ctx context.Context, accepted, now state) {
	if accepted.Outage != now.Outage || !bytes.Equal(accepted.Body, now.Body) {
		r.Changes = diff.Summarise(ctx, accepted.parse(), now.parse())
	}
	r.Changed = accepted.Status != now.Status || r.Changes.Count() > 0 || r.Changes.Undecided
}
