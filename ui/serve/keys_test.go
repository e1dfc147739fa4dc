//go:build unix

package serve

import (
	"crypto/rand"
	"crypto/rsa"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func (r *rig) admits(key gossh.Signer) bool {
	_, err := r.dial(gossh.PublicKeys(key))
	return err == nil
}

func TestAKeyFileThatOthersCanWriteAdmitsNobody(t *testing.T) {
	r := start(t, nil)
	folder := filepath.Dir(r.Keys)
	for _, c := range []struct {
		path    string
		mode    fs.FileMode
		trusted bool
	}{
		{r.Keys, 0o666, false}, {r.Keys, 0o602, false}, {r.Keys, 0o644, true},
		{folder, 0o777, false}, {folder, 0o755, true},
		{filepath.Dir(folder), 0o777, false}, {filepath.Dir(folder), 0o777 | fs.ModeSticky, true},
	} {
		must(t, os.Chmod(c.path, c.mode))
		if r.admits(r.alice) != c.trusted {
			t.Errorf("with mode %v on %s, trusted is not %v", c.mode, c.path, c.trusted)
		}
		if c.trusted {
			continue
		}
		_, err := Listen(r.Config)
		if advice := "chmod go-w " + c.path; !r.hasPrinted(advice) || err == nil || !strings.HasSuffix(err.Error(), advice) {
			t.Errorf("mode %v on %s: the log or the error lacks the reason: %v", c.mode, c.path, err)
		}
	}
}

func TestALinkThatOthersCanReplaceAdmitsNobody(t *testing.T) {
	shared := t.TempDir()
	r := start(t, func(c *Config) {
		link := filepath.Join(shared, "keys")
		must(t, os.Symlink(c.Keys, link))
		c.Keys = link
	})
	before := r.admits(r.alice)
	must(t, os.Chmod(shared, 0o777))
	if !before || r.admits(r.alice) {
		t.Error("the link's folder does not decide")
	}
}

func TestOnlyOptionsThatLimitTheEditorShutAKeyOut(t *testing.T) {
	r := start(t, nil)
	for options, want := range map[string]bool{
		"no-port-forwarding": true, "restrict,pty": true, "no-agent-forwarding,no-X11-forwarding,no-user-rc": true,
		"RESTRICT,PTY": true, `permitopen="localhost:80"`: true,
		"restrict": false, "no-pty": false, "pty,restrict": false, "cert-authority": false, `command="ls"`: false,
		`restrict,pty,from="10.0.0.1"`: false, `expiry-time="20200101"`: false, "verify-required": false, "unheard-of": false,
	} {
		must(t, os.WriteFile(r.Keys, []byte(options+" "+keyLine(r.alice, "alice")), 0o600))
		if r.admits(r.alice) != want {
			t.Errorf("with %s, getting in is not %v", options, want)
		}
	}
}

func TestAnRSAKeyMustSignWithSHA2(t *testing.T) {
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	must(t, err)
	key, err := gossh.NewSignerFromKey(private)
	r := start(t, nil)
	must(t, err, os.WriteFile(r.Keys, []byte(keyLine(key, "old")), 0o600))
	for algorithm, want := range map[string]bool{gossh.KeyAlgoRSA: false, gossh.KeyAlgoRSASHA256: true, gossh.KeyAlgoRSASHA512: true} {
		signer, err := gossh.NewSignerWithAlgorithms(key.(gossh.AlgorithmSigner), []string{algorithm})
		must(t, err)
		if r.admits(signer) != want {
			t.Errorf("with %s, getting in is not %v", algorithm, want)
		}
	}
}

func TestAFileThatNobodyCanEditIsToldOf(t *testing.T) {
	r := start(t, func(c *Config) { c.Guests, c.Keys = true, c.Keys+".missing" })
	if !r.hasPrinted("nobody can edit " + r.File + ", since " + r.Keys) {
		t.Error("the key file is not named")
	}
}
