package serve

import (
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	gossh "golang.org/x/crypto/ssh"

	"crawlpad/model/lesson"
	"crawlpad/model/store"
	"crawlpad/ui/text"
	"crawlpad/ui/uitest"
)

const served = "User-agent: *\nDisallow: /secret/\n"

// A rig is a server on loopback with two members.
type rig struct {
	*Server
	tb         testing.TB
	alice, bob gossh.Signer
	user       string // that the next client logs in as
	stop       func()
	mutex      sync.Mutex
	printed    strings.Builder
}

func (r *rig) Write(p []byte) (int, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.printed.Write(p)
}

func (r *rig) hasPrinted(text string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return strings.Contains(r.printed.String(), text)
}

func must(tb testing.TB, errs ...error) {
	tb.Helper()
	if err := errors.Join(errs...); err != nil {
		tb.Fatal(err)
	}
}

func newKey(tb testing.TB) gossh.Signer {
	_, private, _ := ed25519.GenerateKey(nil)
	key, err := gossh.NewSignerFromKey(private)
	must(tb, err)
	return key
}

func keyLine(key gossh.Signer, name string) string {
	return strings.TrimSpace(string(gossh.MarshalAuthorizedKey(key.PublicKey()))) + " " + name + "\n"
}

func start(tb testing.TB, change func(*Config)) *rig {
	tb.Helper()
	r, dir := &rig{tb: tb, alice: newKey(tb), bob: newKey(tb)}, tb.TempDir()
	course, err := lesson.BuiltIn()
	config := Config{
		File: filepath.Join(dir, "robots.txt"), Keys: filepath.Join(dir, "keys"), Listen: "127.0.0.1:0", Course: course,
		Home: store.Home{State: tb.TempDir()}, Limits: DefaultLimits(), Out: r, Log: r,
	}
	must(tb, err, os.WriteFile(config.File, []byte(served), 0o600),
		os.WriteFile(config.Keys, []byte(keyLine(r.alice, "alice")+keyLine(r.bob, "bob")), 0o600))
	if change != nil {
		change(&config)
	}
	r.listen(config)
	return r
}

func (r *rig) listen(config Config) {
	server, err := Listen(config)
	must(r.tb, err)
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx) }()
	r.Server, r.stop = server, sync.OnceFunc(func() {
		cancel()
		must(r.tb, <-ended)
	})
	r.tb.Cleanup(r.stop)
}

func guests(c *Config) { c.Guests = true }

// asGuest is what a client with no key tries. It fails if the server asks anything.
var asGuest = gossh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
	if len(questions) > 0 {
		return nil, errors.ErrUnsupported
	}
	return nil, nil
})

func (r *rig) dial(methods ...gossh.AuthMethod) (*gossh.Client, error) {
	client, err := gossh.Dial("tcp", r.Addr().String(), &gossh.ClientConfig{User: r.user, Auth: methods, HostKeyCallback: gossh.FixedHostKey(r.ssh.HostSigners[0].PublicKey())})
	// A benchmark closes its own, and must not have them held in memory.
	if _, isTest := r.tb.(*testing.T); isTest && err == nil {
		r.tb.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

type login struct {
	client  *gossh.Client
	session *gossh.Session
	output  io.Reader
	keys    io.Writer
}

func (r *rig) login(command string, width, height int, methods ...gossh.AuthMethod) (l login) {
	r.tb.Helper()
	var err error
	l.client, err = r.dial(methods...)
	must(r.tb, err)
	l.session, err = l.client.NewSession()
	must(r.tb, err)
	l.keys, _ = l.session.StdinPipe()
	stdout, _ := l.session.StdoutPipe()
	stderr, _ := l.session.StderrPipe()
	l.output = io.MultiReader(stdout, stderr)
	must(r.tb, l.session.RequestPty("xterm-256color", height, width, nil), l.session.Start(command))
	return l
}

type visitor struct {
	login
	*uitest.Terminal
}

func (r *rig) visit(command string, methods ...gossh.AuthMethod) visitor {
	r.tb.Helper()
	l := r.login(command, 80, 24, methods...)
	return visitor{l, uitest.New(r.tb, l.output, l.keys)}
}

func (r *rig) enter(key gossh.Signer) visitor {
	r.tb.Helper()
	v := r.visit("", gossh.PublicKeys(key), asGuest)
	v.See("robots.txt")
	return v
}

func (r *rig) expectFile(want string) {
	r.tb.Helper()
	if got, _ := os.ReadFile(r.File); string(got) != want {
		r.tb.Errorf("the file has %q, want %q", got, want)
	}
}

const save, quit, commands = "\x13", "\x11", "\x05"

func TestAMemberEditsAndSaves(t *testing.T) {
	r := start(t, guests)
	alice := r.enter(r.alice)
	alice.Send("\x1b[B\x1b[BDisallow: /new/\r" + save)
	alice.See("Saved")
	r.expectFile(served + "Disallow: /new/\n")
	for _, text := range []string{"key=" + gossh.FingerprintSHA256(r.alice.PublicKey()), "now blocked: /new/x", "ssh -p", "Host key: SHA256:", "--listen :"} {
		if !r.hasPrinted(text) && !r.hasPrinted(strings.Replace(text, "key=", `key="`, 1)) {
			t.Errorf("the server never printed %q", text)
		}
	}
	for _, local := range []string{"save-as", "open a site", "fetch-page", "load-list"} {
		alice.Send(commands + local)
		alice.See(local)
		alice.See("Nothing matches")
		alice.Send("\x03")
	}
	alice.Send(quit)
	must(t, alice.session.Wait())
}

func TestTheLogHasOtherDirectives(t *testing.T) {
	r := start(t, nil)
	must(t, os.WriteFile(r.File, []byte("User-agent: *\nCrawl-delay: 5\n"), 0o600))
	alice := r.enter(r.alice)
	alice.Send("\x1b[B\x1b[F0\rSitemap: https://a.example/m.xml" + save)
	alice.See("Saved")
	if !r.hasPrinted("Crawl-delay for * was 5 and is now 50; Sitemap is added: https://a.example/m.xml") {
		t.Errorf("the log is %s", r.printed.String())
	}
}

func TestAColleaguesNewPinIsGuarded(t *testing.T) {
	const pin, cutLine = "\x10", "\x0b"
	r := start(t, nil)
	alice, bob := r.enter(r.alice), r.enter(r.bob)
	alice.Send(pin)
	alice.See("is pinned")
	bob.Send("\x1b[B" + cutLine + save)
	bob.See("breaks a pin")
	r.expectFile(served)
}

func TestOneKeyConnectedTwiceIsNotOfferedItsLiveDraft(t *testing.T) {
	r := start(t, nil)
	r.enter(r.alice).Send("# mine\r")
	drafts := func() []string {
		paths, _ := filepath.Glob(filepath.Join(r.Home.State, "drafts", "*.draft"))
		return paths
	}
	for deadline := time.Now().Add(10 * time.Second); len(drafts()) == 0 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	again := r.enter(r.alice)
	again.Send("# second\r" + save) // a dialog would take these keys
	again.See("Saved")
	r.expectFile("# second\n" + served)
	if len(drafts()) != 1 {
		t.Errorf("the drafts are %v, want the first editor's", drafts())
	}
}

func TestWhoIsRefused(t *testing.T) {
	r := start(t, nil)
	limited := newKey(t)
	must(t, os.WriteFile(r.Keys, []byte(keyLine(r.alice, "")+`command="backup" `+keyLine(limited, "")+keyLine(limited, "")), 0o600))
	for name, method := range map[string]gossh.AuthMethod{
		"an unknown key": gossh.PublicKeys(newKey(t)), "a removed key": gossh.PublicKeys(r.bob), "a key with options": gossh.PublicKeys(limited),
		"a password": gossh.Password("x"), "a guest": asGuest,
	} {
		if _, err := r.dial(method); err == nil {
			t.Errorf("%s got in", name)
		}
	}
	if _, err := start(t, guests).dial(); err == nil {
		t.Error("none got in")
	}
	if _, err := Listen(Config{Keys: os.DevNull, Log: io.Discard}); !errors.Is(err, text.ServeNoKeys.Kind()) {
		t.Errorf("with no keys: %v", err)
	}
}

func TestThereIsNothingButTheEditor(t *testing.T) {
	r := start(t, nil)
	for _, command := range []string{"sh", "check robots.txt /", "learn --course .", "learn 1 2"} {
		r.visit(command, gossh.PublicKeys(r.alice)).See("the only command here is")
	}
	client, err := r.dial(gossh.PublicKeys(r.alice))
	must(t, err)
	sftp, _ := client.NewSession()
	_, forward := client.Dial("tcp", r.Addr().String())
	_, reverse := client.Listen("tcp", "127.0.0.1:0")
	if sftp.RequestSubsystem("sftp") == nil || forward == nil || reverse == nil {
		t.Error("SFTP or forwarding works")
	}
	noPty, _ := client.NewSession()
	if out, err := noPty.CombinedOutput(""); err == nil || !strings.Contains(string(out), "ssh -t") {
		t.Errorf("with no pty: %q, %v", out, err)
	}
}

func TestAGuestNeverMeetsTheFileOrTheDisk(t *testing.T) {
	r := start(t, guests)
	guest := r.visit("", gossh.PublicKeys(newKey(t)), asGuest)
	guest.See("example")
	guest.Send("\x1b[Z#" + save)
	guest.See("nothing to save")
	guest.Send("\x10\x1b[200~" + strings.Repeat("x", r.Limits.Guest.Size) + "\x1b[201~")
	guest.See("over the limit of 64 KiB")
	alice := r.enter(r.alice)
	alice.Send("#\r" + save)
	alice.See("Saved")
	r.visit("learn slash --lang zh", asGuest).See("结尾的斜杠")
	r.stop()
	kept, _ := filepath.Glob(filepath.Join(r.Home.State, "*", "*"))
	kept = slices.DeleteFunc(kept, func(path string) bool { return filepath.Base(filepath.Dir(path)) == "history" }) // alice's
	if strings.Contains(guest.Raw(), "secret") || strings.Contains(guest.Raw(), "alice") || len(kept) > 0 {
		t.Errorf("the guest saw the team's work, or left %v", kept)
	}
}

func TestTwoMembers(t *testing.T) {
	r := start(t, nil)
	alice, bob := r.enter(r.alice), r.enter(r.bob)
	alice.Send("# one\r" + save)
	bob.See("A change by alice has come in")
	bob.Send("\x1a")
	bob.See("nothing to undo")
	bob.Send("\x1b[F # bob") // the cursor has stayed on its line
	bob.See("# bob")
	alice.Send("# two\r" + save)
	bob.See("+ # two")
	bob.Send(save)
	bob.See("Saved")
	const merged = "# one\n# two\nUser-agent: * # bob\nDisallow: /secret/\n"
	r.expectFile(merged)
	must(t, os.WriteFile(r.File, []byte(merged+"# outside\n"), 0o600))
	alice.See("# outside")

	must(t, os.WriteFile(r.Keys, []byte(keyLine(r.bob, "bob")), 0o600))
	alice.Send("# three\r" + save)
	alice.See("no longer authorised")
	r.expectFile(merged + "# outside\n")
}

func TestMembersSeeWhoElseHasTheFileOpen(t *testing.T) {
	r := start(t, guests)
	alice, bob := r.enter(r.alice), r.enter(r.bob)
	alice.See("bob also has this file open")
	bob.See("alice also has this file open")
	bob.Send("#\r" + save)
	alice.Send(commands + "history\r")
	alice.See("bob saved it on")
	bob.Send(quit)
	alice.Until("bob has gone", func() bool { return !strings.Contains(alice.Screen(), "also has") })
}

func TestADraftSurvivesACutAndARestart(t *testing.T) {
	r := start(t, nil)
	alice := r.enter(r.alice)
	alice.Send("# cut\r")
	alice.See("# cut")
	must(t, alice.client.Close())
	alice.Until("the server to notice", func() bool { return r.hasPrinted("msg=left") })
	if bob := r.enter(r.bob); strings.Contains(bob.Screen(), "Unsaved") {
		t.Error("bob is offered alice's draft")
	}
	alice = r.visit("", gossh.PublicKeys(r.alice))
	alice.See("+ # cut")
	alice.Send("\r# stop\r")
	alice.See("# stop")
	hostKey := r.ssh.HostSigners[0].PublicKey().Marshal()
	r.stop()
	alice.See("the server is stopping")
	r.listen(r.Config)
	if !alice.Restored() || string(r.ssh.HostSigners[0].PublicKey().Marshal()) != string(hostKey) {
		t.Error("the terminal was not restored, or the host key changed")
	}
	r.visit("", gossh.PublicKeys(r.alice)).See("+ # stop")
}

func TestLimits(t *testing.T) {
	r := start(t, func(c *Config) { c.Guests, c.Limits.Clients = true, 1 })
	huge := r.login("", 5000, 5000, asGuest)
	if size := uitest.NewEcho(huge.output, huge.keys).Await("quit"); size < 0 || size > 64<<10 {
		t.Errorf("a huge window's first frame took %d bytes", size)
	}
	r.visit("", asGuest).See("the server is full")
	r.enter(r.alice)

	r = start(t, func(c *Config) {
		c.Guests, c.Limits.Idle, c.Limits.Handshake = true, 300*time.Millisecond, 2*time.Second
	})
	empty := r.login("", 0, 0, asGuest)
	idle := uitest.New(t, empty.output, empty.keys)
	idle.See("without a key")
	silent, err := new(net.Dialer).DialContext(t.Context(), "tcp", r.Addr().String())
	must(t, err, silent.SetDeadline(time.Now().Add(time.Minute)))
	if _, err := io.ReadAll(silent); err != nil || !strings.Contains(idle.Raw(), "ALLOWED") {
		t.Errorf("a silent connection stayed (%v), or a window of 0x0 was blank", err)
	}
}

func TestOneClientsTroubleLeavesTheOthersWorking(t *testing.T) {
	r := start(t, func(c *Config) { c.Guests, c.Limits.Stall = true, 300*time.Millisecond })
	alice, bob := r.enter(r.alice), r.enter(r.bob)

	r.Server.mutex.Lock()
	for c := range r.clients {
		if c.member.name == "bob" {
			c.send(tea.BatchMsg{func() tea.Msg { panic("a test") }})
		}
	}
	r.Server.mutex.Unlock()
	bob.See("this screen crashed")

	flood := r.visit("", asGuest)
	flood.Send("\x1b[200~" + strings.Repeat("x", 2<<20))
	flood.See("far over the limit")

	stalled := r.login("", 250, 80, asGuest) // nobody reads its output
	for i := 0; stalled.session.WindowChange(80-i%2, 250) == nil; i++ {
		if i > 100_000 {
			t.Fatal("a client that reads nothing is never cut off")
		}
		time.Sleep(time.Millisecond)
	}
	alice.Send("#\r" + save)
	alice.See("Saved")
}
