//go:build unix

package remote

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"crawlpad/model/remote/remotetest"
	"crawlpad/model/store"
	"crawlpad/robots/say"
)

func TestMain(m *testing.M) {
	remotetest.RunIfSSH()
	m.Run()
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestAddresses(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("odd:", 0o700), os.WriteFile("odd:/robots.txt", nil, 0o600))
	for name, want := range map[string]string{
		"web1:/www/robots.txt": "web1 /www/robots.txt", "me@web1.example:/a b:c@d": "me@web1.example /a b:c@d", "web1:~/www/r": "web1 www/r",
		"me@[::1]:/r": "me@::1 /r", "me@corp@web1:/r": "me@corp@web1 /r",
		"robots.txt": "local", "./web1:/r": "local", "a/b:/r": "local", "odd:/robots.txt": "local", "web1:r": "local",
		"https://a.example/r": "local", "a.example:8080/r": "local",
		"-oProxyCommand=x:/r": "refused", "-F@web1:/r": "refused", "me@-x:/r": "refused", "a b:/r": "refused",
		"$(x):/r": "refused", "`x`@web1:/r": "refused", "a\nb:/r": "refused", "[-x]:/r": "refused",
	} {
		a, err := ParseAddress(name)
		got := a.destination() + " " + a.Path
		if !IsAddress(name) {
			got = "local"
		} else if err != nil {
			got = "refused"
		}
		if got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
}

// A site is a folder with a robots.txt, reached through the real sftp-server.
type site struct {
	remotetest.Network
	t    *testing.T
	path string
	home store.Home
}

const old = "User-agent: *\nDisallow: /old/\n"

func newSite(t *testing.T) site {
	s := site{remotetest.Start(t), t, filepath.Join(t.TempDir(), "robots.txt"), store.Home{State: t.TempDir()}}
	must(t, os.WriteFile(s.path, []byte(old), 0o640))
	return s
}

// file opens a path as a new run of the program would.
func (s site) file(path string) *File {
	hosts := &Hosts{}
	s.t.Cleanup(hosts.Close)
	return hosts.File(Address{Host: "web1", Path: path}, s.home)
}

func (s site) holds() string {
	data, _ := os.ReadFile(s.path)
	return string(data)
}

func (s site) expect(want string) {
	s.t.Helper()
	found, _ := os.ReadDir(filepath.Dir(s.path))
	if s.holds() != want || len(found) != 1 {
		s.t.Errorf("the file has %.60q, want %.60q, and the folder has %v", s.holds(), want, found)
	}
}

func TestASaveKeepsModeAndOwnerAndLeavesNothing(t *testing.T) {
	s := newSite(t)
	_ = os.Chown(s.path, 1234, 2345) // only root can
	before, _ := os.Stat(s.path)
	f := s.file(s.path)
	content, err := f.Load(t.Context())
	must(t, err, f.Save(t.Context(), "new\n", content.Hash))
	s.expect("new\n")
	after, _ := os.Stat(s.path)
	was, is := before.Sys().(*syscall.Stat_t), after.Sys().(*syscall.Stat_t)
	if content.Data != old || content.ReadOnly || after.Mode() != 0o640 || is.Uid != was.Uid || is.Gid != was.Gid || os.SameFile(before, after) {
		t.Errorf("loaded %+v; the file was %+v and is %+v", content, was, is)
	}
	if calls := s.Calls(); len(calls) != 1 || !strings.HasSuffix(calls[0], "-oBatchMode=yes -s -- web1 sftp") {
		t.Errorf("ssh was run as %q", calls)
	}
}

func TestASaveKeepsLinks(t *testing.T) {
	s := newSite(t)
	root := t.TempDir()
	hard := filepath.Join(root, "hard.txt")
	// Taken as text, "current/../hard.txt" would be the right file only by chance.
	must(t, os.Link(s.path, hard), os.MkdirAll(root+"/releases/1", 0o700), os.Symlink("releases/1", root+"/current"),
		os.Symlink("../../hard.txt", root+"/releases/1/robots.txt"))
	must(t, s.file(root+"/current/robots.txt").Save(t.Context(), "new\n", store.HashOf(old)))
	s.expect("new\n")
	_, notALink := os.Readlink(root + "/current/robots.txt")
	must(t, notALink)
}

func TestWhereTheServerRefusesAStepTheFileIsWrittenInPlace(t *testing.T) {
	for _, refused := range []string{"posix-rename", "fstat"} {
		s := newSite(t)
		s.Set(remotetest.Conditions{ServerFlags: []string{"-P", refused}})
		must(t, s.file(s.path).Save(t.Context(), "new\n", store.HashOf(old)))
		s.expect("new\n")
	}
}

func TestANewFile(t *testing.T) {
	s := newSite(t)
	must(t, os.Remove(s.path))
	s.Set(remotetest.Conditions{ServerFlags: []string{"-u", "0"}})
	f := s.file(s.path)
	_, missing := f.Read(t.Context())
	content, err := f.Load(t.Context())
	must(t, err, f.Save(t.Context(), "new\n", content.Hash))
	s.expect("new\n")
	if info, _ := os.Stat(s.path); !errors.Is(missing, fs.ErrNotExist) || info.Mode() != 0o644 {
		t.Errorf("reading gave %v, and the mode is %v", missing, info.Mode())
	}
}

func TestAConflictAndAReadOnlyFileAreRefused(t *testing.T) {
	s := newSite(t)
	for _, loaded := range []store.Hash{store.HashOf("other"), ""} {
		if err := s.file(s.path).Save(t.Context(), "new\n", loaded); !errors.Is(err, store.ErrChanged) {
			t.Errorf("a conflict gives %v", err)
		}
	}
	s.Set(remotetest.Conditions{ServerFlags: []string{"-R"}}) // unlike a mode, this holds for root too
	f := s.file(s.path)
	content, err := f.Load(t.Context())
	must(t, err)
	if err := f.Save(t.Context(), "new\n", content.Hash); !content.ReadOnly || !errors.Is(err, say.SaveReadOnly) {
		t.Errorf("a read-only file gives %v", err)
	}
	s.expect(old)
}

func TestOfEditorsThatRaceAtMostOneSaves(t *testing.T) {
	s := newSite(t)
	editors := []*File{s.file(s.path), s.file(s.path), s.file(s.path)}
	for round := range 30 {
		var saved sync.Map
		var racing sync.WaitGroup
		before := s.holds()
		for i, f := range editors {
			f.home = store.Home{State: t.TempDir()} // each is on a machine of their own
			racing.Go(func() {
				data := fmt.Sprint(round, " ", i)
				if f.Save(t.Context(), data, store.HashOf(before)) == nil {
					saved.Store(data, true)
				}
			})
		}
		racing.Wait()
		for data := range saved.Range {
			s.expect(data.(string))
		}
	}
}

func TestACutLeavesTheFileWhollyOldOrWhollyNew(t *testing.T) {
	long, short := strings.Repeat("Disallow: /long/\n", 6000), strings.Repeat("Allow: /new\n", 6000)
	// The cuts fall before, within and after the text, which is sent twice for a write in place.
	var cuts []int
	for _, from := range []int{20, len(short), 2 * len(short)} {
		for cut := from; cut < from+2000; cut += 97 {
			cuts = append(cuts, cut)
		}
		cuts = append(cuts, from+len(short)/2)
	}
	for _, c := range []struct{ hardLink, staysDown bool }{{false, false}, {false, true}, {true, false}, {true, true}} {
		s, outcomes := newSite(t), map[bool]int{}
		if c.hardLink {
			must(t, os.Link(s.path, filepath.Join(t.TempDir(), "other")))
		}
		for _, cut := range cuts {
			must(t, os.WriteFile(s.path, []byte(long), 0o600))
			s.Set(remotetest.Conditions{CutAfter: int64(cut), ThenDown: c.staysDown})
			f := s.file(s.path)
			err := f.Save(t.Context(), short, store.HashOf(long))
			s.Set(remotetest.Conditions{})
			if c.hardLink && c.staysDown { // a write in place is taken back at the next connection
				_, unread := s.file(s.path).Load(t.Context())
				must(t, unread)
			}
			isNew := s.holds() == short
			if !isNew && s.holds() != long || (err == nil) != isNew && !errors.Is(err, store.ErrUnsure) {
				t.Fatalf("%+v, cut at %d: the save gives %v, and the file has %d bytes", c, cut, err, len(s.holds()))
			}
			outcomes[isNew]++
			if c.staysDown { // the next save by anyone clears up
				must(t, s.file(s.path).Save(t.Context(), old, store.HashOf(s.holds())))
			}
			f.host.all.Close()
			s.expect(s.holds())
		}
		if len(outcomes) != 2 {
			t.Errorf("%+v: the cuts had only one outcome: %v", c, outcomes)
		}
	}
}

func TestALostConnectionIsMadeAgainOnlyForRealWork(t *testing.T) {
	s := newSite(t)
	s.Set(remotetest.Conditions{CutAfter: 9, Hangs: true}) // just after the greeting
	f := s.file(s.path)
	must(t, f.host.LogIn(t.Context(), io.Discard))
	f.host.all.patience = 300 * time.Millisecond
	for range 2 {
		if _, err := f.Stamp(t.Context()); !errors.Is(err, ErrLost) || len(s.Calls()) != 1 {
			t.Fatalf("a silent server gives %v after %d logins", err, len(s.Calls()))
		}
	}
	f.host.all.patience = 0
	s.Set(remotetest.Conditions{NeedsPrompt: true})
	if _, err := f.Load(t.Context()); !errors.Is(err, ErrNoConnection) || !strings.Contains(err.Error(), "Permission denied") {
		t.Errorf("with no password: %v", err)
	}
	must(t, f.host.LogIn(t.Context(), io.Discard))
	s.Set(remotetest.Conditions{})
	s.Drop()
	content, err := f.Load(t.Context())
	must(t, err, f.Save(t.Context(), "new\n", content.Hash))
	s.expect("new\n")
}
