package store

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/say"
)

// A Version is a file as it once was. On disk it is a line of JSON and then the bytes.
type Version struct {
	Format int       `json:"version"`
	Source string    `json:"source"` // the file's path or address
	Time   time.Time `json:"time"`
	Origin
	Hash Hash `json:"hash"`
	// Replaces is the hash of the bytes that it was written over.
	Replaces Hash `json:"replaces,omitempty"`

	Number  int  `json:"-"` // from 1; it is in the file's name
	Damaged bool `json:"-"` // nothing but its number is known
	// Unconfirmed is set if crawlpad was cut off before it learnt whether the write had worked.
	Unconfirmed bool `json:"-"`
	path        string
}

// An Origin says how a version came about. A version that crawlpad only found has no Who.
type Origin struct {
	Who      string `json:"who,omitempty"`
	Note     string `json:"note,omitempty"`
	Command  string `json:"command,omitempty"`  // such as "lint --fix"; empty for the editor
	Restores int    `json:"restores,omitempty"` // the number of the version that it brings back
}

// A version's file is named after its number, and has one of these endings.
const confirmed, unconfirmed = ".version", ".writing"

// A History is the versions that are kept of one file.
type History struct {
	root  string
	names func() []string // that the file goes by, the one that the user gave first
}

// History gives the history of a source that has one name, such as an address.
func (h Home) History(name string) *History {
	return &History{filepath.Join(h.State, "history"), func() []string { return []string{name} }}
}

// FileHistory gives the history of a file. It is found by the path that the user gave, and by the real one.
func (h Home) FileHistory(file File) *History {
	history := h.History(file.Path())
	history.names = func() []string { return []string{file.Path(), file.Target()} }
	return history
}

// folderOf gives the folder that one name leads to, or "": its own, or the one that its alias file names.
func (h *History) folderOf(name string) string {
	own := filepath.Join(h.root, string(HashOf(name)))
	if IsFolder(own) {
		return own
	}
	alias, _ := ReadFile(own+".alias", smallFile) // most names have none
	if shared := filepath.Join(h.root, filepath.Base(alias)); alias != "" && IsFolder(shared) {
		return shared
	}
	return ""
}

// folder gives where the versions are, or where they will be.
func (h *History) folder() string {
	names := h.names()
	for _, name := range names {
		if folder := h.folderOf(name); folder != "" {
			return folder
		}
	}
	return filepath.Join(h.root, string(HashOf(names[0])))
}

// entriesIn lists a folder's versions, the oldest first, without reading them.
func entriesIn(folder string) (versions []Version) {
	entries, _ := os.ReadDir(folder) // a file that was never saved has no folder
	for _, entry := range entries {
		ending := filepath.Ext(entry.Name())
		number, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), ending))
		if err == nil && number > 0 && (ending == confirmed || ending == unconfirmed) {
			versions = append(versions, Version{Number: number, Unconfirmed: ending == unconfirmed, path: filepath.Join(folder, entry.Name())})
		}
	}
	slices.SortFunc(versions, func(a, b Version) int { return cmp.Compare(a.Number, b.Number) })
	return versions
}

func versionPath(folder string, number int, ending string) string {
	return filepath.Join(folder, fmt.Sprintf("%06d%s", number, ending))
}

// List gives the versions, the oldest first. What the file holds now tells whether a write that was cut off had worked.
func (h *History) List(now Hash) []Version {
	versions := entriesIn(h.folder())
	for i := range versions {
		versions[i] = versions[i].withHeader()
	}
	if last := len(versions) - 1; last >= 0 && versions[last].neverLanded(now) {
		return versions[:last]
	} else if last >= 0 && versions[last].Hash == now {
		versions[last].Unconfirmed = false
	}
	return versions
}

// Newest gives the version that was added last. With none, its hash is empty.
func (h *History) Newest() Version {
	versions := entriesIn(h.folder())
	if len(versions) == 0 {
		return Version{}
	}
	return versions[len(versions)-1].withHeader()
}

func (v Version) neverLanded(now Hash) bool { return v.Unconfirmed && !v.Damaged && v.Replaces == now }

// withHeader reads what an entry says of itself.
func (v Version) withHeader() Version {
	read := v
	file, err := os.Open(v.path)
	if err == nil {
		defer file.Close()
		header, _ := bufio.NewReader(io.LimitReader(file, smallFile)).ReadBytes('\n')
		err = json.Unmarshal(header, &read)
	}
	if err != nil || read.Format != version || read.Hash == "" {
		v.Damaged = true
		return v
	}
	return read
}

// Data gives the version's bytes, once they have been checked against its hash.
func (v Version) Data() (string, error) {
	stored, err := ReadFile(v.path, robots.MaxFileSize+smallFile)
	if v.Unconfirmed && err != nil { // it may have been confirmed since it was listed
		stored, err = ReadFile(versionPath(filepath.Dir(v.path), v.Number, confirmed), robots.MaxFileSize+smallFile)
	}
	_, data, _ := strings.Cut(stored, "\n")
	if err != nil || v.Damaged || HashOf(data) != v.Hash {
		return "", say.HistoryDamaged.With(v.Number)
	}
	return data, nil
}
