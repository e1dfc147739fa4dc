// Package store is the disk: loading, saving safely, and what is remembered
// between runs. Nothing of ours is ever left beside the user's file.
package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// version is written into everything that is stored, for a later format to tell it by.
const version = 1

// A Home is the two folders that crawlpad keeps its own files in.
type Home struct{ State, Config string }

// UserHome gives the folders that the XDG variables, or the system's custom, name.
func UserHome() Home {
	return Home{State: filepath.Join(xdg.StateHome, "crawlpad"), Config: filepath.Join(xdg.ConfigHome, "crawlpad")}
}

// A Hash tells one content from another. The empty Hash stands for no file.
type Hash string

// HashOf hashes a file's bytes.
func HashOf(data string) Hash {
	sum := sha256.Sum256([]byte(data))
	return Hash(hex.EncodeToString(sum[:16]))
}

// ReadAll reads at most limit bytes, and refuses more by naming the limit.
func ReadAll(r io.Reader, name string, limit int64) (string, error) {
	var data strings.Builder
	tooLarge := say.LimitSize.With(name, fact.Size(limit))
	if file, ok := r.(*os.File); ok {
		info, err := file.Stat()
		if err == nil && info.Mode().IsRegular() {
			if info.Size() > limit {
				return "", tooLarge
			}
			data.Grow(int(info.Size()))
		}
	}
	n, err := io.Copy(&data, io.LimitReader(r, limit+1))
	if err != nil {
		return "", err
	}
	if n > limit {
		return "", tooLarge
	}
	return data.String(), nil
}

// ReadFile reads a file of at most limit bytes.
func ReadFile(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return ReadAll(file, path, limit)
}

// IsFolder reports whether there is a folder at a path.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Text decodes a file that a person wrote for us, by its byte order mark if it has one.
func Text(data string) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), data) // it substitutes, and never fails
	return text
}

// writePrivate replaces one of our own files, which only the user may read.
func writePrivate(path, data string) error {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err != nil {
		return err
	}
	return replace(path, data, 0o600, nil)
}

func removeIfThere(path string) error {
	err := os.Remove(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
