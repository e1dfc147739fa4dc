//go:build unix

package ui

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"crawlpad/model/remote"
	"crawlpad/model/remote/remotetest"
	"crawlpad/model/store"
)

func TestMain(m *testing.M) {
	remotetest.RunIfSSH()
	m.Run()
}

// opensRemote opens the shop's file as if it were on the machine web1.
func opensRemote(t *testing.T) (*user, remotetest.Network) {
	t.Helper()
	network := remotetest.Start(t)
	u := &user{t: t, home: store.Home{State: t.TempDir(), Config: t.TempDir()}, path: filepath.Join(t.TempDir(), "robots.txt")}
	u.host, u.hosts = "web1:", &remote.Hosts{}
	t.Cleanup(u.hosts.Close)
	return u.someoneSaves(shop).starts(), network
}

func (u *user) losesConnection(network remotetest.Network, next remotetest.Conditions) *user {
	network.Set(next)
	network.Drop()
	for disk := u.m.context.Work.Source.Disk; ; time.Sleep(time.Millisecond) {
		if _, err := disk.Stamp(u.t.Context()); errors.Is(err, remote.ErrLost) {
			return u.waits()
		}
	}
}

func TestARemoteFileIsMergedGuardedAndKeptLikeALocalOne(t *testing.T) {
	u, network := opensRemote(t)
	u.does("pin").types("# mine\n").someoneSaves(shop+"# theirs\n").waits().sees("+ # theirs", "web1:‹")
	u.does("save").findsOnDisk("# mine\n" + shop + "# theirs\n").does("show-history").sees("Version 2")
	u.starts().presses("down", "down").does("cut-line").does("save").sees("breaks a pin")
	if beside, _ := os.ReadDir(filepath.Dir(u.path)); len(beside) != 1 || len(network.Calls()) != 1 {
		t.Errorf("the folder has %v after %d logins", beside, len(network.Calls()))
	}
}

func TestTypingGoesOnAfterADropAndTheNextSaveReconnects(t *testing.T) {
	u, network := opensRemote(t)
	u.losesConnection(network, remotetest.Conditions{Down: true}).sees("The connection has dropped").types("# mine\n")
	u.does("save").sees("Not saved", "Network is unreachable").picks("Keep editing").findsOnDisk(shop)
	network.Set(remotetest.Conditions{})
	u.someoneSaves(shop + "# theirs\n").does("save").findsOnDisk("# mine\n" + shop + "# theirs\n").waits().seesNo("has dropped")
}

func TestARemoteDraftIsKeptHere(t *testing.T) {
	u, network := opensRemote(t)
	u.losesConnection(network, remotetest.Conditions{}).types("# mine\n")
	u.starts().picks("Recover").hasText("# mine\n" + shop)
}

func TestASaveThatNeedsAPasswordOffersToAskForIt(t *testing.T) {
	u, network := opensRemote(t)
	u.losesConnection(network, remotetest.Conditions{NeedsPrompt: true}).types("#\n").does("save")
	u.sees("Permission denied", "let ssh ask for a password").picks("Keep editing")
	must(t, u.m.context.Env.LogIn(t.Context(), u.host+u.path, io.Discard))
	u.does("save").findsOnDisk("#\n" + shop)
}
