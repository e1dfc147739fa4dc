package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// Settings are the user's lasting choices. An empty one is left to the terminal.
type Settings struct {
	Version  int    `toml:"version"`
	Theme    string `toml:"theme,omitempty"`
	Language string `toml:"lang,omitempty"`
	ASCII    bool   `toml:"ascii"`
}

// progress is the file that remembers the finished lessons.
type progress struct {
	Version int                 `toml:"version"`
	Done    map[string][]string `toml:"done"` // lesson ids, by course
}

func (h Home) settingsPath() string { return filepath.Join(h.Config, "settings.toml") }
func (h Home) progressPath() string { return filepath.Join(h.State, "progress.toml") }

// Themes gives the folder of the user's own themes.
func (h Home) Themes() fs.FS { return os.DirFS(filepath.Join(h.Config, "themes")) }

// Settings gives the settings. With an error for a damaged file come the defaults.
func (h Home) Settings() (Settings, error) { return readTOML[Settings](h.settingsPath()) }

// ChangeSettings passes the stored settings through change.
func (h Home) ChangeSettings(change func(*Settings)) error {
	return changeTOML(h.settingsPath(), func(s *Settings) {
		s.Version = version
		change(s)
	})
}

// Done lists the finished lessons of a course.
func (h Home) Done(course string) []string {
	p, _ := readTOML[progress](h.progressPath()) // lost ticks are no reason to refuse a lesson
	return p.Done[course]
}

// MarkDone remembers that a lesson is finished.
func (h Home) MarkDone(course, lesson string) error {
	return changeTOML(h.progressPath(), func(p *progress) {
		p.Version = version
		if p.Done == nil {
			p.Done = map[string][]string{}
		}
		if !slices.Contains(p.Done[course], lesson) {
			p.Done[course] = append(p.Done[course], lesson)
		}
	})
}

// Pins gives the file in which a source's pins are remembered.
func (h Home) Pins(source string) File {
	return File{home: h, path: filepath.Join(h.State, "pins", string(HashOf(source))+".pins"), private: true}
}

// HostKey gives the SSH server's key, which create makes the first time.
func (h Home) HostKey(create func() (string, error)) (string, error) {
	path := filepath.Join(h.State, "host_key")
	key, err := ReadFile(path, smallFile)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	key, err = create()
	if err != nil {
		return "", err
	}
	return key, writePrivate(path, key)
}

// smallFile is far above any settings or key, and keeps a wrong file from being read whole.
const smallFile = 1 << 20

// stored are the files that are kept as TOML.
type stored interface{ Settings | progress }

func readTOML[T stored](path string) (value T, err error) {
	data, err := ReadFile(path, smallFile)
	if _, unreachable := errors.AsType[*fs.PathError](err); unreachable {
		return value, nil
	}
	var read T
	if err == nil {
		_, err = toml.Decode(Text(data), &read)
	}
	if err != nil {
		return value, say.SettingsDamaged.With(path, fact.CauseOf(err))
	}
	return read, nil
}

func changeTOML[T stored](path string, change func(*T)) error {
	value, err := readTOML[T](path)
	if err != nil {
		_ = os.Rename(path, path+".damaged") // the user may want what they wrote
	}
	change(&value)
	var out strings.Builder
	err = toml.NewEncoder(&out).Encode(value)
	if err != nil {
		return err
	}
	return writePrivate(path, out.String())
}
