//go:build linux

package store

import (
	"bytes"
	"encoding/gob"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func setUp(t *testing.T) (home Home, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "robots.txt")
	must(t, os.WriteFile(path, []byte("old text"), 0o600))
	return Home{State: t.TempDir(), Config: t.TempDir()}, path
}

func expectFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s has %.40q (%v), want %q", filepath.Base(path), got, err, want)
	}
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), ".*")); left != nil {
		t.Errorf("left beside it: %v", left)
	}
}

func TestSaveKeepsModeOwnerAndLinks(t *testing.T) {
	home, path := setUp(t)
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Chmod(path, 0o640), os.Symlink(path, link))
	_ = os.Chown(path, 33, 33) // only root can
	var before, after unix.Stat_t
	must(t, unix.Stat(path, &before), home.File(link).Save(t.Context(), "new", HashOf("old text")), unix.Stat(path, &after))
	expectFile(t, path, "new")
	if after.Mode != before.Mode || after.Uid != before.Uid || after.Gid != before.Gid || after.Ino == before.Ino {
		t.Errorf("before %+v, after %+v", before, after)
	}
	if _, err := os.Readlink(link); err != nil {
		t.Error("the link was replaced")
	}

	hard := filepath.Join(t.TempDir(), "hard")
	must(t, os.Link(path, hard), home.File(path).Save(t.Context(), "n", HashOf("new")))
	expectFile(t, hard, "n")
	must(t, Home{State: os.DevNull}.File(path).Save(t.Context(), "with no home", HashOf("n")))
	expectFile(t, hard, "with no home")
}

func TestSaveKeepsExtendedAttributes(t *testing.T) {
	home, path := setUp(t)
	if unix.Setxattr(path, "user.note", []byte("x"), 0) != nil {
		t.Skip("this file system has none")
	}
	must(t, home.File(path).Save(t.Context(), "new", HashOf("old text")))
	if attributes(path)["user.note"] != "x" {
		t.Error("the attribute is gone")
	}
}

func TestNewFileIsReadableByTheWebServer(t *testing.T) {
	home, _ := setUp(t)
	defer syscall.Umask(syscall.Umask(0o022))
	path := filepath.Join(t.TempDir(), "robots.txt")
	must(t, home.File(path).Save(t.Context(), "new", ""))
	if info, _ := os.Stat(path); info.Mode() != 0o644 {
		t.Errorf("mode %v", info.Mode())
	}
}

func TestOnlyOneOfManySavesWins(t *testing.T) {
	home, path := setUp(t)
	var wins atomic.Int32
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			if err := home.File(path).Save(t.Context(), strings.Repeat("x", i), HashOf("old text")); err == nil {
				wins.Add(1)
			} else if !errors.Is(err, ErrChanged) {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if wins.Load() != 1 {
		t.Errorf("%d saves won", wins.Load())
	}
	if err := home.File(path).Save(t.Context(), "x", ""); !errors.Is(err, ErrChanged) {
		t.Errorf("saving a new file over one that appeared: %v", err)
	}
}

func TestFailedWriteKeepsTheOldFile(t *testing.T) {
	home, path := setUp(t)
	var limit unix.Rlimit
	signal.Ignore(syscall.SIGXFSZ)
	must(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &limit), unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	defer func() { must(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &limit)) }()
	for _, way := range []string{"by rename", "in place"} {
		if home.File(path).Save(t.Context(), strings.Repeat("x", 2<<20), HashOf("old text")) == nil {
			t.Errorf("%s: no error", way)
		}
		expectFile(t, path, "old text")
		_ = os.Link(path, filepath.Join(t.TempDir(), "hard"))
	}
}

func TestInterruptedSaveIsRolledBack(t *testing.T) {
	for found, want := range map[string]string{"NEW text": "old text", "NEW": "NEW", "someone's": "someone's"} {
		home, path := setUp(t)
		var encoded bytes.Buffer
		must(t, gob.NewEncoder(&encoded).Encode(journal{version, "old text", "NEW"}), os.WriteFile(path, []byte(found), 0o600))
		leftover := tempPrefix(path) + "x"
		must(t, writePrivate(home.journalPath(home.File(path).Target()), encoded.String()),
			os.WriteFile(leftover, nil, 0o600), os.Chtimes(leftover, time.Time{}, time.Now().Add(-time.Hour)))
		if content, err := home.File(path).Load(t.Context()); content.Data != want || content.Restored != (found != want) {
			t.Errorf("with %q on disk: got %+v, %v", found, content, err)
		}
		expectFile(t, path, want)
	}
}

func TestDrafts(t *testing.T) {
	home, path := setUp(t)
	base := HashOf("old text")
	find := func(source, owner string) string {
		draft, _ := home.Drafts(source).For(owner).Find(base)
		return draft.Data
	}
	first, second := home.Drafts(path), home.Drafts(path)
	must(t, first.Keep(2, Content{Hash: base}, "mine\xff\n"), first.Keep(1, Content{Hash: base}, "late"), second.Keep(1, Content{Hash: base}, "other"), second.Drop(2), second.Keep(1, Content{Hash: base}, "late"))
	if find(path, "") != "" {
		t.Error("a running editor's draft was offered")
	}
	first.Release()
	must(t, os.WriteFile(filepath.Join(first.dir, "damaged.draft"), []byte("{"), 0o600))
	if info, _ := os.Stat(first.path); find(path, "") != "mine\xff\n" || info.Mode() != 0o600 {
		t.Errorf("found %q, mode %v", find(path, ""), info.Mode())
	}
	if find(path, "a key") != "" || find(path+"2", "") != "" {
		t.Error("the draft was offered to another owner or file")
	}
	if (&Drafts{source: "/var/tmp/robotsAb.txt"}).isEarlierCopy(path) || !(&Drafts{source: "/var/tmp/robotsAb.txt"}).isEarlierCopy("/var/tmp/.") {
		t.Error("sudoedit's copies are not told from other files")
	}
	must(t, os.Remove(path))
	if find(path+"2", "") == "" {
		t.Error("the draft of a vanished copy was not offered for the same bytes")
	}
}

// What version 1 wrote must open in every later version.
func TestStoredFormats(t *testing.T) {
	home, _ := setUp(t)
	must(t, writePrivate(home.settingsPath(), "version = 1\ntheme = \"light\"\nlang = \"zh\"\nascii = true\n"),
		writePrivate(home.progressPath(), "version = 1\n[done]\ncrawlpad = [\"slash\"]\n"),
		writePrivate(filepath.Join(home.State, "drafts", "A.draft"), `{"version":1,"source":"example","base":"","time":"2027-01-02T00:00:00Z","size":2}`+"\nab"),
		home.MarkDone("crawlpad", "order"))
	settings, err := home.Settings()
	draft, _ := home.Drafts("example").Find("")
	if done := strings.Join(home.Done("crawlpad"), " "); err != nil || settings != (Settings{1, "light", "zh", true}) || done != "slash order" || draft.Data != "ab" {
		t.Errorf("got %+v, %v, %q, %q", settings, err, done, draft.Data)
	}
}

func TestDamagedSettingsGiveDefaultsAndAreKept(t *testing.T) {
	home, _ := setUp(t)
	must(t, writePrivate(home.settingsPath(), "theme = "))
	if settings, err := home.Settings(); err == nil || settings != (Settings{}) {
		t.Errorf("got %+v, %v", settings, err)
	}
	must(t, home.ChangeSettings(func(s *Settings) { s.ASCII = true }))
	expectFile(t, home.settingsPath()+".damaged", "theme = ")
}
