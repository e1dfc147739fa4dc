package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A recorder writes to a pretended file, and keeps its history.
type recorder struct {
	*History
	t   *testing.T
	now Content
}

func newRecorder(t *testing.T) *recorder {
	return &recorder{History: Home{State: t.TempDir()}.History("/www/robots.txt"), t: t}
}

func (r *recorder) holds(data string) *recorder {
	r.now = Content{Data: data, Hash: HashOf(data)}
	return r
}

// begins records a write as far as a crash would let it get.
func (r *recorder) begins(data string) *Recording {
	r.t.Helper()
	recording, err := r.Record(r.t.Context())
	must(r.t, err)
	defer recording.End()
	must(r.t, recording.Begin(r.now, data, Origin{Who: "ann"}))
	return recording
}

func (r *recorder) saves(data string) *recorder {
	r.begins(data).Settle(HashOf(data))
	return r.holds(data)
}

func (r *recorder) lists(want string) *recorder {
	r.t.Helper()
	var got []string
	for _, v := range r.List(r.now.Hash) {
		data, err := v.Data()
		if err != nil {
			data = "damaged"
		} else if v.Unconfirmed {
			data += "?"
		}
		got = append(got, strings.TrimSpace(fmt.Sprint(v.Number, " ", data, " ", v.Who)))
	}
	if strings.Join(got, ", ") != want {
		r.t.Errorf("the history is %q, want %q", got, want)
	}
	return r
}

func TestHistoryKeepsWhatWasReplacedOnlyIfItIsNotTheNewest(t *testing.T) {
	newRecorder(t).lists("").saves("a").lists("1 a ann")
	r := newRecorder(t).holds("a").saves("b").saves("b").saves("c").lists("1 a, 2 b ann, 3 c ann")
	r.holds("a").saves("d").lists("1 a, 2 b ann, 3 c ann, 4 a, 5 d ann")
}

func TestAWriteThatWasCutOffIsSettledByWhatTheFileHolds(t *testing.T) {
	cutOff := func() *recorder {
		r := newRecorder(t).saves("a")
		r.begins("b")
		return r
	}
	cutOff().lists("1 a ann").saves("c").lists("1 a ann, 2 c ann")
	cutOff().holds("b").lists("1 a ann, 2 b ann").saves("c").lists("1 a ann, 2 b ann, 3 c ann")
	cutOff().holds("x").lists("1 a ann, 2 b? ann").saves("c").lists("1 a ann, 2 b? ann, 3 x, 4 c ann")
}

func TestADamagedVersionCostsOnlyItself(t *testing.T) {
	for _, damage := range []func(string) string{
		func(string) string { return "" },
		func(string) string { return "\x00\xff{" },
		func(stored string) string { return stored[:len(stored)-1] },
		func(stored string) string { return strings.Replace(stored, `"version":1`, `"version":99`, 1) },
	} {
		r := newRecorder(t).saves("a").saves("b").saves("c")
		for _, v := range r.List(r.now.Hash)[1:] {
			stored, err := os.ReadFile(v.path)
			must(t, err, os.WriteFile(v.path, []byte(damage(string(stored))), 0o600))
		}
		var readable []string
		for _, v := range r.saves("d").List(r.now.Hash) {
			data, _ := v.Data()
			readable = append(readable, fmt.Sprint(v.Number, data))
		}
		if got := strings.Join(readable, " "); got != "1a 2 3 4c 5d" {
			t.Errorf("the history is %s", got)
		}
	}
}

func TestPruningKeepsTheNewestWithTheirNumbers(t *testing.T) {
	r := newRecorder(t).saves("first")
	for n := 2; n <= keptVersions+20; n++ {
		must(t, os.WriteFile(versionPath(r.folder(), n, confirmed), nil, 0o600))
	}
	if kept := r.saves("small").List(r.now.Hash); kept[0].Number != 1 {
		t.Errorf("small versions were pruned up to %d", kept[0].Number)
	}
	must(t, os.Truncate(versionPath(r.folder(), keptVersions, confirmed), keptBytes))
	kept := r.saves("large").List(r.now.Hash)
	if last := kept[len(kept)-1].Number; len(kept) != keptVersions || last != keptVersions+23 {
		t.Errorf("%d versions are kept, up to %d", len(kept), last)
	}
}

func TestHistoryIsFoundByTheGivenPathAndByTheRealOne(t *testing.T) {
	root, home := t.TempDir(), Home{State: t.TempDir()}
	at := func(folder string) *recorder {
		return &recorder{History: home.FileHistory(home.File(filepath.Join(root, folder, "robots.txt"))), t: t}
	}
	link := filepath.Join(root, "current")
	must(t, os.Mkdir(filepath.Join(root, "1"), 0o700), os.Mkdir(filepath.Join(root, "2"), 0o700), os.Symlink("1", link))
	at("1").saves("a")
	at("current").holds("a").saves("b")
	must(t, os.Remove(link), os.Symlink("2", link))
	at("current").holds("b").saves("c")
	at("2").lists("1 a ann, 2 b ann, 3 c ann")
}

// This is format version 1, which every later release must open.
func TestAStoredVersionStillOpens(t *testing.T) {
	r := newRecorder(t)
	stored := `{"version":1,"source":"/www/robots.txt","time":"2027-01-04T18:00:00Z","who":"ann","hash":"ca978112ca1bbdcafac231b39a23dc4d"}` + "\na"
	must(t, writePrivate(filepath.Join(r.root, string(HashOf("/www/robots.txt")), "000007.version"), stored))
	r.lists("7 a ann")
}
