package store

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A versioned is a value as it is stored in JSON, under the version of its format.
type versioned[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// maxJSON is far above anything that is stored so.
const maxJSON = 64 << 20

// ReadJSON reads one of crawlpad's own files.
func ReadJSON[T any](path string) (T, error) {
	var stored, none versioned[T]
	data, err := ReadFile(path, maxJSON)
	if err != nil {
		return none.Data, err
	}
	err = json.Unmarshal([]byte(data), &stored)
	if err != nil || stored.Version != version {
		return none.Data, fact.In.With(path, fact.CauseOf(say.StoredDamaged))
	}
	return stored.Data, nil
}

// WriteJSON replaces one of crawlpad's own files, wholly or not at all.
func WriteJSON[T any](path string, value T) error {
	data, err := json.Marshal(versioned[T]{version, value})
	if err != nil {
		return err
	}
	return writePrivate(path, string(data)+"\n")
}

// Claim takes a lock for as long as the program runs or until release. It reports false if another program has it.
func Claim(path string) (release func(), claimed bool, err error) {
	err = os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return nil, false, err
	}
	lock := flock.New(path)
	claimed, err = lock.TryLock()
	return func() { _ = lock.Close() }, claimed, err
}

// IsClaimed reports whether a running program has that lock.
func IsClaimed(path string) bool {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	_ = lock.Close()
	return err == nil && !free
}
