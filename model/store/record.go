package store

// This file adds versions to a History.

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// The newest keptVersions are never pruned. Older ones stay while all together fit in keptBytes.
const keptVersions, keptBytes = 200, 50 << 20

// A Recording is one write that is being added to a history. Nobody else can add to that history until End.
type Recording struct {
	// Number is that of the version that holds the new bytes.
	Number int

	source, folder string
	unlock         func()
	newest         Version
}

// Begin keeps the bytes that are about to be replaced, unless they are the newest version already, and then the new ones.
// They are kept before the file is written, so that a crash cannot leave it with bytes that history lacks.
// The caller has taken the lock, and has read what the file holds since.
func (r *Recording) Begin(replaced Content, data string, origin Origin) error {
	origin.Note = oneLine(origin.Note)
	r.Number = r.settle(replaced.Hash)
	if replaced.Hash != "" && !r.hasAsNewest(replaced.Hash) {
		err := r.add(Version{Time: cmp.Or(replaced.Modified, time.Now())}, replaced.Data, confirmed)
		if err != nil {
			return err
		}
	}
	v := Version{Time: time.Now(), Origin: origin, Replaces: replaced.Hash}
	switch {
	case HashOf(data) != replaced.Hash:
		return r.add(v, data, unconfirmed)
	case origin.Note != "": // nothing changes, but the note must not be lost
		return r.add(v, data, confirmed)
	}
	return nil
}

// Keep adds bytes that were only seen, unless they are the newest version already.
func (h *History) Keep(ctx context.Context, data string, origin Origin) error {
	r, err := h.Record(ctx)
	if err != nil {
		return err
	}
	defer r.End()
	r.Number = r.settle(HashOf(data))
	if r.hasAsNewest(HashOf(data)) {
		return nil
	}
	defer r.prune()
	return r.add(Version{Time: time.Now(), Origin: origin}, data, confirmed)
}

// maxNote is in characters.
const maxNote = 500

func oneLine(note string) string {
	letters := []rune(strings.Join(strings.Fields(note), " "))
	return string(letters[:min(len(letters), maxNote)])
}

// Record waits for anyone else who is adding to the history, and starts a recording.
func (h *History) Record(ctx context.Context) (*Recording, error) {
	r := &Recording{source: h.names()[0], folder: h.folder()}
	var err error
	r.unlock, err = lockFile(ctx, filepath.Join(r.folder, "lock"))
	if err != nil {
		return nil, err
	}
	for _, name := range h.names() {
		if h.folderOf(name) == "" {
			alias := filepath.Join(h.root, string(HashOf(name))+".alias")
			_ = writePrivate(alias, filepath.Base(r.folder)) // the next write tries again
		}
	}
	return r, nil
}

// longestWrite is how long to wait for another editor, which may be saving over a slow link.
const longestWrite = 30 * time.Second

// lockFile takes a lock that the system frees if the process dies.
func lockFile(ctx context.Context, path string) (unlock func(), err error) {
	err = os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, longestWrite)
	defer cancel()
	lock := flock.New(path)
	_, err = lock.TryLockContext(ctx, 5*time.Millisecond)
	if err != nil && ctx.Err() != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil // on a file system without locks, the write goes on without one
}

// settle decides on a write that is unconfirmed, by what the file holds now. It gives the newest number that is left.
func (r *Recording) settle(now Hash) int {
	versions := entriesIn(r.folder)
	r.newest = Version{}
	for _, v := range slices.Backward(versions) {
		r.newest = v.withHeader()
		if !r.newest.neverLanded(now) {
			break
		}
		_ = os.Remove(v.path)
		r.newest = Version{}
	}
	if r.newest.Unconfirmed && r.newest.Hash == now {
		_ = os.Rename(r.newest.path, versionPath(r.folder, r.newest.Number, confirmed)) // List sees it as confirmed anyway
	}
	return r.newest.Number
}

func (r *Recording) hasAsNewest(hash Hash) bool {
	_, damaged := r.newest.Data()
	return r.newest.Hash == hash && damaged == nil
}

func (r *Recording) add(v Version, data, ending string) error {
	v.Format, v.Source, v.Hash = version, r.source, HashOf(data)
	header, err := json.Marshal(v)
	if err != nil {
		return err
	}
	r.Number++
	return writePrivate(versionPath(r.folder, r.Number, ending), string(header)+"\n"+data)
}

// Settle takes what the file holds after the write. That confirms the new version, or else removes it.
// If it is never called, the next recording settles the matter.
func (r *Recording) Settle(now Hash) {
	r.settle(now)
	r.prune()
}

// End lets others add to the history again.
func (r *Recording) End() { r.unlock() }

func (r *Recording) prune() {
	versions := entriesIn(r.folder)
	if len(versions) <= keptVersions {
		return
	}
	var total int64
	for i, v := range slices.Backward(versions) {
		info, err := os.Stat(v.path)
		if err == nil {
			total += info.Size()
		}
		if total > keptBytes && i < len(versions)-keptVersions {
			_ = os.Remove(v.path)
		}
	}
}
