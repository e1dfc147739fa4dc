package remote

import (
	"cmp"
	"context"
	"io"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pkg/sftp"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// patience is how long a server may say nothing, while it is being asked something, before the connection counts as lost.
const patience = 15 * time.Second

// A session is one running ssh, with the SFTP client on its pipes.
type session struct {
	*sftp.Client
	ssh     *exec.Cmd
	input   io.WriteCloser
	output  io.ReadCloser
	stderr  messages
	replies tape

	lost  atomic.Bool
	heard atomic.Int64 // bytes from the server so far
	end   func()
}

// arguments switch off what a user's config may set up for a login, and a file transfer has no use for.
func arguments(destination string, mayPrompt bool) []string {
	args := []string{
		"-oForwardAgent=no", "-oForwardX11=no", "-oClearAllForwardings=yes", "-oPermitLocalCommand=no", "-oRequestTTY=no", "-oRemoteCommand=none",
	}
	if !mayPrompt {
		args = append(args, "-oBatchMode=yes")
	}
	return append(args, "-s", "--", destination, "sftp")
}

// connect starts ssh. With a terminal, ssh may ask for a password there, and shows its messages until it is in.
// With none it asks nothing, and has only so long.
func connect(ctx context.Context, destination string, terminal io.Writer) (*session, error) {
	// The process outlasts ctx, which bounds only the connecting.
	s := &session{ssh: exec.CommandContext(context.WithoutCancel(ctx), "ssh", arguments(destination, terminal != nil)...)}
	s.stderr.shown = terminal
	if terminal == nil {
		detach(s.ssh)
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	err := s.start()
	if err != nil {
		return nil, say.RemoteNoConnection.With(destination, fact.CauseOf(err))
	}
	keepRunning := context.AfterFunc(ctx, s.end)
	defer keepRunning()
	s.Client, err = sftp.NewClientPipe(s, s, sftp.UseConcurrentWrites(true))
	if err != nil {
		s.end()
		return nil, say.RemoteNoConnection.With(destination, fact.CauseOf(s.whyNot(ctx)))
	}
	s.stderr.hide()
	return s, nil
}

func (s *session) start() (err error) {
	s.ssh.Stderr = &s.stderr
	s.ssh.WaitDelay = 100 * time.Millisecond // a master connection that stays behind may keep the pipe open
	s.input, err = s.ssh.StdinPipe()
	if err != nil {
		return err
	}
	s.output, err = s.ssh.StdoutPipe()
	if err != nil {
		return err
	}
	s.end = sync.OnceFunc(s.stop)
	return s.ssh.Start()
}

// stop closes the pipes, at which ssh leaves by itself. One that does not is killed.
func (s *session) stop() {
	s.lost.Store(true)
	_, _ = s.input.Close(), s.output.Close()
	kill := time.AfterFunc(time.Second, func() { _ = s.ssh.Process.Kill() })
	defer kill.Stop()
	_ = s.ssh.Wait() // its own words say more than its status
}

// whyNot says why there is no connection, in ssh's own words if it had any.
func (s *session) whyNot(ctx context.Context) error {
	switch said := s.stderr.lastLines(); {
	case ctx.Err() == context.DeadlineExceeded:
		return say.RemoteSilent
	case said != "":
		return fact.Of(said)
	}
	return cmp.Or(ctx.Err(), error(say.RemoteNoSFTP))
}

// Read, Write and Close are the pipes as the SFTP client uses them.
func (s *session) Read(p []byte) (int, error) {
	n, err := s.output.Read(p)
	s.heard.Add(int64(n))
	s.replies.record(p[:n])
	if err != nil {
		s.lost.Store(true)
	}
	return n, err
}

func (s *session) Write(p []byte) (int, error) {
	n, err := s.input.Write(p)
	if err != nil {
		s.lost.Store(true)
	}
	return n, err
}

func (s *session) Close() error {
	s.end()
	return nil
}

// run does some work, and ends the session if the server falls silent meanwhile.
func (s *session) run(work func(*session) error, patience time.Duration) error {
	done := make(chan struct{})
	defer close(done)
	go func() {
		const looks = 10
		for heard, silent := s.heard.Load(), 0; silent < looks; silent++ {
			select {
			case <-done:
				return
			case <-time.After(patience / looks):
			}
			if now := s.heard.Load(); now != heard {
				heard, silent = now, -1
			}
		}
		s.end()
	}()
	return work(s)
}

// messages keeps the end of what ssh writes to standard error, where the screen would be spoilt by it.
type messages struct {
	mutex sync.Mutex
	shown io.Writer // nil to show nothing
	last  string
}

func (m *messages) Write(p []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	const enough = 1 << 10
	m.last += string(p)
	m.last = m.last[max(len(m.last)-enough, 0):]
	if m.shown != nil {
		_, _ = m.shown.Write(p) // ssh must not be held up
	}
	return len(p), nil
}

func (m *messages) hide() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.shown = nil
}

// lastLines gives enough to hold the cause, which behind a jump host is not in the very last.
func (m *messages) lastLines() string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	const enough = 3
	lines := strings.FieldsFunc(m.last, func(r rune) bool { return r == '\n' || r == '\r' })
	return strings.Join(lines[max(len(lines)-enough, 0):], " ")
}
