// Package remotetest stands in for ssh in tests and benchmarks. Its ssh runs OpenSSH's real sftp-server on this
// machine, behind a pipe that can be slow, be cut, or fall silent.
package remotetest

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Conditions are what the next connection will be like.
type Conditions struct {
	Delay    time.Duration // of every reply
	CutAfter int64         // bytes from the client, after which the connection drops; 0 for never
	Hangs    bool          // it falls silent at that point, in place of dropping
	ThenDown bool          // after that, nobody can connect
	Down     bool
	// NeedsPrompt makes it refuse an ssh that may not ask for a password.
	NeedsPrompt bool
	ServerFlags []string // such as -R, for read-only
}

// A Network is the made-up way to every host.
type Network struct {
	tb     testing.TB
	folder string
}

func sftpServer() string {
	for _, path := range []string{"/usr/lib/openssh/sftp-server", "/usr/libexec/openssh/sftp-server", "/usr/libexec/sftp-server"} {
		_, err := os.Stat(path)
		if err == nil {
			return path
		}
	}
	return ""
}

// Start puts the stand-in first on PATH. It is the test binary itself, whose TestMain must begin with RunIfSSH.
func Start(tb testing.TB) Network {
	tb.Helper()
	if sftpServer() == "" {
		tb.Skip("this needs OpenSSH's sftp-server, which is in Debian's package openssh-sftp-server")
	}
	n := Network{tb, tb.TempDir()}
	self, err := os.Executable()
	if err == nil {
		err = os.Symlink(self, filepath.Join(n.folder, "ssh"))
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Setenv("PATH", n.folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	return n
}

// Set sets the conditions for connections from now on.
func (n Network) Set(c Conditions) {
	data, _ := json.Marshal(c)
	_ = os.WriteFile(filepath.Join(n.folder, "conditions"), data, 0o600) // a test that depends on them fails
}

// Calls gives the arguments of each run of ssh so far.
func (n Network) Calls() []string {
	data, _ := os.ReadFile(filepath.Join(n.folder, "calls"))
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
}

// Drop cuts the latest connection.
func (n Network) Drop() {
	data, _ := os.ReadFile(filepath.Join(n.folder, "pid"))
	var pid int
	_, err := fmt.Sscan(string(data), &pid)
	if err != nil {
		n.tb.Fatal(err)
	}
	process, _ := os.FindProcess(pid)
	_ = process.Kill() // it may have ended by itself
}

// RunIfSSH plays ssh and exits, if the test binary was started under that name.
func RunIfSSH() {
	if filepath.Base(os.Args[0]) != "ssh" {
		return
	}
	self, _ := exec.LookPath("ssh") // that is how it was found
	n, arguments := Network{folder: filepath.Dir(self)}, strings.Join(os.Args[1:], " ")
	_ = os.WriteFile(filepath.Join(n.folder, "calls"), []byte(strings.Join(append(n.Calls(), arguments), "\n")), 0o600)
	_ = os.WriteFile(filepath.Join(n.folder, "pid"), fmt.Append(nil, os.Getpid()), 0o600)
	var c Conditions
	data, _ := os.ReadFile(filepath.Join(n.folder, "conditions"))
	_ = json.Unmarshal(data, &c) // with none set, all is well
	switch {
	case c.Down:
		fmt.Fprintln(os.Stderr, "ssh: connect to host: Network is unreachable")
	case c.NeedsPrompt && strings.Contains(arguments, "BatchMode=yes"):
		fmt.Fprintln(os.Stderr, "Permission denied (password).")
	default:
		n.relay(c)
	}
	os.Exit(255)
}

func (n Network) relay(c Conditions) {
	server := exec.Command(sftpServer(), c.ServerFlags...)
	requests, _ := server.StdinPipe()
	server.Stdout = delayed(os.Stdout, c.Delay)
	err := server.Start()
	if err != nil {
		return
	}
	if c.CutAfter == 0 {
		_, _ = io.Copy(requests, os.Stdin)
		return
	}
	_, err = io.CopyN(requests, os.Stdin, c.CutAfter)
	if err == nil {
		n.Set(Conditions{Down: c.ThenDown})
	}
	if c.Hangs {
		_, _ = io.Copy(io.Discard, os.Stdin)
	}
	_ = requests.Close()
	_ = server.Wait() // so that it has done all that it will do
}

// A delayLine passes on each write after a while, without holding up the next.
type delayLine struct {
	delay  time.Duration
	queued chan func()
	out    io.Writer
}

func delayed(out io.Writer, delay time.Duration) io.Writer {
	line := delayLine{delay, make(chan func(), 1<<16), out}
	go func() {
		for deliver := range line.queued {
			deliver()
		}
	}()
	return line
}

func (line delayLine) Write(p []byte) (int, error) {
	data, due := string(p), time.Now().Add(line.delay)
	line.queued <- func() {
		time.Sleep(time.Until(due))
		_, _ = io.WriteString(line.out, data) // the client may have gone
	}
	return len(p), nil
}
