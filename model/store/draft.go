package store

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"crawlpad/robots"
)

// A Draft is unsaved work. On disk it is a line of JSON, the bytes, and then those that the work started from.
type Draft struct {
	Version  int       `json:"version"`
	Source   string    `json:"source"`           // a path, an address, or a name for text that has neither
	Target   string    `json:"target,omitempty"` // where the path's links led, if elsewhere
	Owner    string    `json:"owner,omitempty"`  // over SSH, the key's fingerprint
	Base     Hash      `json:"base"`             // of the file that the work started from
	Time     time.Time `json:"time"`
	Size     int       `json:"size"`
	Data     string    `json:"-"`
	BaseData string    `json:"-"`
	path     string
}

// StartedFrom gives the file that the work started from, if the draft has it.
func (d Draft) StartedFrom() (Content, bool) {
	return Content{Data: d.BaseData, Hash: d.Base}, HashOf(d.BaseData) == d.Base
}

// Drafts keeps one editor's draft of one source. Each editor writes a file of its
// own and holds a lock beside it, which the system frees if the editor dies. A locked
// draft is never offered, so two editors of one source cannot lose each other's work.
type Drafts struct {
	dir, path     string
	source, owner string
	file          *File // nil for a source that is no file
	lock          *flock.Flock

	mutex sync.Mutex
	order int // of the last Keep or Drop, since they may arrive late
}

// Drafts gives a new keeper for a source.
func (h Home) Drafts(source string) *Drafts {
	return newDrafts(filepath.Join(h.State, "drafts"), source, "")
}

func newDrafts(dir, source, owner string) *Drafts {
	path := filepath.Join(dir, rand.Text()+".draft")
	return &Drafts{dir: dir, path: path, source: source, owner: owner, lock: flock.New(lockPath(path))}
}

// FileDrafts gives a new keeper for a file. Its drafts are found again by the path that the user gave, and by the real one.
func (h Home) FileDrafts(file File) *Drafts {
	d := h.Drafts(file.Path())
	d.file = &file
	return d
}

// For gives a new keeper of the same source, for someone who edits it over SSH.
func (d *Drafts) For(owner string) *Drafts {
	other := newDrafts(d.dir, d.source, owner)
	other.file = d.file
	return other
}

// The draft itself cannot bear the lock, since each write replaces it.
func lockPath(draftPath string) string { return draftPath + ".lock" }

// target gives where the source's links lead, or "" if it has none.
func (d *Drafts) target() string {
	if d.file == nil || d.file.Target() == d.source {
		return ""
	}
	return d.file.Target()
}

// Keep writes the draft, unless a call with a higher order has come first.
func (d *Drafts) Keep(order int, base Content, data string) error {
	return d.inOrder(order, func() error {
		header, err := json.Marshal(Draft{
			Version: version, Source: d.source, Target: d.target(), Owner: d.owner, Time: time.Now(),
			Base: base.Hash, Size: len(data),
		})
		if err != nil {
			return err
		}
		err = os.MkdirAll(d.dir, 0o700)
		if err != nil {
			return err
		}
		_, _ = d.lock.TryLock() // on a file system without locks, a draft is still better than none
		return writePrivate(d.path, string(header)+"\n"+data+base.Data)
	})
}

// Drop removes the draft, unless a call with a higher order has come first.
func (d *Drafts) Drop(order int) error {
	return d.inOrder(order, func() error {
		defer d.unlock()
		return removeIfThere(d.path)
	})
}

// Release leaves the draft to the next editor. Call it when this one ends.
func (d *Drafts) Release() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.unlock()
}

func (d *Drafts) unlock() {
	if d.lock.Locked() {
		_ = d.lock.Unlock()
		_ = os.Remove(d.lock.Path())
	}
}

func (d *Drafts) inOrder(order int, work func() error) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if order < d.order {
		return nil
	}
	d.order = order
	return work()
}

// Find gives the newest whole draft that an editor, no longer running, left of this source.
// That includes one that began from the same bytes in an earlier copy of the file.
func (d *Drafts) Find(loaded Hash) (newest Draft, found bool) {
	ours := []string{d.source, cmp.Or(d.target(), d.source)}
	entries, _ := os.ReadDir(d.dir)
	for _, entry := range entries {
		path := filepath.Join(d.dir, entry.Name())
		if path == d.path || filepath.Ext(path) != ".draft" || IsClaimed(lockPath(path)) {
			continue
		}
		draft, ok := readDraft(path, func(draft Draft) bool {
			sameSource := slices.Contains(ours, draft.Source) || slices.Contains(ours, draft.Target)
			sameBytes := draft.Base == loaded && loaded != "" && loaded != HashOf("")
			return draft.Owner == d.owner && draft.Time.After(newest.Time) && (sameSource || sameBytes && d.isEarlierCopy(draft.Source))
		})
		if ok && HashOf(draft.Data) == loaded {
			d.Discard(draft) // it was saved after all
		} else if ok {
			newest, found = draft, true
		}
	}
	return newest, found
}

// isEarlierCopy is for sudoedit, which gives each run a copy under a new name. The
// old copy is gone, or if sudo was killed too, lies in the same temporary folder.
func (d *Drafts) isEarlierCopy(source string) bool {
	_, err := os.Stat(source)
	folder := filepath.Dir(source)
	return filepath.IsAbs(source) && os.IsNotExist(err) || folder == filepath.Dir(d.source) && folder == "/var/tmp"
}

func readDraft(path string, wanted func(Draft) bool) (draft Draft, ok bool) {
	file, err := os.Open(path)
	if err != nil {
		return draft, false
	}
	defer file.Close()
	r := bufio.NewReader(io.LimitReader(file, 3*robots.MaxFileSize))
	header, _ := r.ReadBytes('\n')
	err = json.Unmarshal(header, &draft)
	if err != nil || !wanted(draft) {
		return draft, false
	}
	data, err := io.ReadAll(r)
	if err != nil || draft.Size < 0 || len(data) < draft.Size {
		return draft, false
	}
	draft.Data, draft.BaseData, draft.path = string(data[:draft.Size]), string(data[draft.Size:]), path
	return draft, true
}

// Discard removes a draft that Find gave.
func (d *Drafts) Discard(draft Draft) {
	_ = os.Remove(draft.path)
	_ = os.Remove(lockPath(draft.path))
}
