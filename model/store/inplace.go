package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/gob"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A journal is kept while a file is written in place, to undo a write that stops half way.
type journal struct {
	Version  int
	Old, New string
}

func (h Home) journalPath(target string) string {
	return filepath.Join(h.State, "journal", string(HashOf(target)))
}

// InPlace is a file that can be written where it stands.
type InPlace interface {
	Read() (string, error)
	Write(data string) error
}

// Lock keeps this user's other editors from working on a file that has no folder here to lock.
func (h Home) Lock(ctx context.Context, name string) (unlock func()) {
	unlock, err := lockFile(ctx, filepath.Join(h.State, "locks", string(HashOf(name))))
	if err != nil {
		return func() {} // with no state folder, there is no journal for two editors to share
	}
	return unlock
}

// Overwrite writes into the file itself, which keeps its owner, links and ACLs. Target is the name that its journal is kept under.
func (h Home) Overwrite(target string, file InPlace, old, data string) error {
	var encoded bytes.Buffer
	path := h.journalPath(target)
	err := gob.NewEncoder(&encoded).Encode(journal{version, old, data})
	if err == nil {
		err = writePrivate(path, encoded.String())
	}
	if err != nil {
		// With no state folder, as for a web server's user, a plain copy is left for a person to restore.
		// Nothing is ever rolled back from there, since others can write there too.
		path = filepath.Join(os.TempDir(), "crawlpad-"+rand.Text()[:8]+"-"+filepath.Base(target))
		err = replace(path, old, 0o600, nil)
		if err != nil {
			return say.SaveNoBackup.With(fact.CauseOf(err))
		}
	}
	err = file.Write(data)
	if err != nil {
		notRestored := file.Write(old)
		if notRestored == nil {
			_ = os.Remove(path)
		}
		return err
	}
	_ = os.Remove(path) // if it stays, RollBack sees that the write was whole
	return nil
}

// A localFile is the path of a file on this machine.
type localFile string

func (path localFile) Read() (string, error) { return ReadFile(string(path), robots.MaxFileSize) }

// Write cuts the file only after writing, so the old bytes keep their room on a full disk.
func (path localFile) Write(data string) error {
	file, err := os.OpenFile(string(path), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(data)
	if err == nil {
		err = errors.Join(file.Truncate(int64(len(data))), file.Sync())
	}
	return errors.Join(err, file.Close())
}

// RollBack restores a file whose save was interrupted, and reports whether it did.
func (h Home) RollBack(target string, file InPlace) bool {
	path := h.journalPath(target)
	encoded, err := ReadFile(path, 3*robots.MaxFileSize)
	if err != nil {
		return false
	}
	var j journal
	now, err := file.Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false // the journal stays, for the next try
	} else if err == nil {
		err = gob.NewDecoder(strings.NewReader(encoded)).Decode(&j)
	}
	torn := err == nil && j.explains(now)
	if torn {
		err = file.Write(j.Old)
		if err != nil {
			return false // the journal stays, for the next try
		}
	}
	_ = os.Remove(path)
	return torn
}

// explains reports whether now is a mixture of the old and the new bytes. Anything
// else is somebody's later work, which must stay.
func (j journal) explains(now string) bool {
	if now == j.Old || now == j.New || len(now) < min(len(j.Old), len(j.New)) {
		return false
	}
	for i := range len(now) {
		if ours := i < len(j.New) && now[i] == j.New[i] || i < len(j.Old) && now[i] == j.Old[i] || now[i] == 0; !ours {
			return false
		}
	}
	return true
}
