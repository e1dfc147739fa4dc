package model

import (
	"context"
	"slices"

	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
	"crawlpad/robots/say"
)

// A Version is a file as it once was, or as it is.
type Version struct {
	store.Version
	IsCurrent bool // the file holds it now
	// Unkept marks what the file holds after a change from outside. The next write will keep it.
	Unkept bool
	data   string // of an unkept one
}

// Data gives the version's bytes.
func (v Version) Data() (string, error) {
	if v.Unkept {
		return v.data, nil
	}
	return v.Version.Data()
}

// createsFile reports whether the version was saved where there was no file.
func (v Version) createsFile() bool { return v.Who != "" && v.Replaces == "" }

// Versions are those of one file, the newest first.
type Versions []Version

// Versions lists the source's history, given what its file holds now. It reads the disk.
func (s Source) Versions(now store.Content) (versions Versions) {
	if s.History == nil {
		return nil
	}
	for _, v := range slices.Backward(s.History.List(now.Hash)) {
		versions = append(versions, Version{Version: v})
	}
	switch {
	case len(versions) == 0 || now.Hash == "":
	case versions[0].Hash == now.Hash:
		versions[0].IsCurrent = true
	default:
		found := store.Version{Number: versions[0].Number + 1, Time: now.Modified, Hash: now.Hash}
		versions = slices.Insert(versions, 0, Version{Version: found, IsCurrent: true, Unkept: true, data: now.Data})
	}
	return versions
}

// PlaceOf gives the place of the version with a number, or -1.
func (versions Versions) PlaceOf(number int) int {
	return slices.IndexFunc(versions, func(v Version) bool { return v.Number == number })
}

// Find gives the place of the kept version that a user asks for.
func (versions Versions) Find(number int) (int, error) {
	if at := versions.PlaceOf(number); at >= 0 && !versions[at].Unkept {
		return at, nil
	}
	kept := slices.DeleteFunc(slices.Clone(versions), func(v Version) bool { return v.Unkept })
	if len(kept) == 0 {
		return 0, say.HistoryEmpty
	}
	return 0, say.HistoryNoVersion.With(number, kept[len(kept)-1].Number, kept[0].Number)
}

// A VersionChange is what one version changed.
type VersionChange struct {
	Version
	Err           error        // it is damaged
	Before, After *robots.File // Before is nil for the oldest version that can be read
	// Skips is set if the version before it is damaged, so that Before is an older one.
	Skips   bool
	Changes diff.Summary
}

// Change compares the version at a place with the one before it.
func (versions Versions) Change(ctx context.Context, at int) VersionChange {
	c := VersionChange{Version: versions[at]}
	data, err := c.Data()
	if err != nil {
		c.Err = err
		return c
	}
	c.After = robots.Parse(data)
	c.Before, c.Skips = versions.before(at)
	if c.Before != nil {
		c.Changes = diff.Summarise(ctx, c.Before, c.After)
	}
	return c
}

// before gives the file as it was before a version, as far as that is known.
func (versions Versions) before(at int) (f *robots.File, skips bool) {
	if versions[at].createsFile() {
		return robots.Parse(""), false
	}
	for _, older := range versions[at+1:] {
		data, err := older.Data()
		if err == nil {
			return robots.Parse(data), skips
		}
		skips = true
	}
	return nil, false
}

// A Since says from which version on a URL has had its present verdict.
type Since struct {
	Answer  explain.Answer // in the newest version
	Version Version
	Flipped bool // by that version; otherwise it is only the oldest that is kept
	// Unsure is set if a damaged version stands where it may have been the one.
	Unsure bool
}

// Since looks back for the version that gave a question its present answer. It reports false if no version can be read.
func (versions Versions) Since(ctx context.Context, q explain.Question) (since Since, found bool) {
	for _, v := range versions {
		data, err := v.Data()
		if ctx.Err() != nil {
			return since, false
		} else if err != nil {
			since.Unsure = true
			continue
		}
		answer := explain.Ask(robots.Parse(data), q)
		if !found {
			since.Answer, found = answer, true
		}
		if answer.Verdict.Allowed != since.Answer.Verdict.Allowed {
			since.Flipped = true
			break
		}
		since.Version, since.Unsure = v, false
		if v.createsFile() && !answer.Verdict.Allowed { // with no file, everything was allowed
			since.Flipped = true
			break
		}
	}
	return since, found
}

// A HistoryStamp identifies what is known of the file on disk.
type HistoryStamp struct {
	work  *Work
	saves int
	disk  store.Hash
}

// HistoryStamp gives the current stamp.
func (w *Work) HistoryStamp() HistoryStamp { return HistoryStamp{w, w.saves, w.onDisk.Hash} }

// Versions gives the work of listing the history.
func (w *Work) Versions() func() Versions {
	source, now := w.Source, w.onDisk
	return func() Versions { return source.Versions(now) }
}
