// Package serve offers the editor over SSH: to a team, who edit one file by their
// keys, and to guests, who get the course and a scratch example in memory.
package serve

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/model/class"
	"crawlpad/model/lesson"
	"crawlpad/model/remote"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/ui/text"
)

// Limits keep one client from taking what the others need.
type Limits struct {
	// Clients bounds members and guests, each by themselves, so that a full class cannot shut the team out.
	// There is no bound by address: a class often shares one.
	Clients       int
	Learners      int           // who may ever join a class
	Handshake     time.Duration // from connecting until a screen is asked for
	Idle          time.Duration // without a key press
	Stall         time.Duration // for which a client may take no output
	Width, Height int           // of a window; the memory for one grows with its area
	Guest         buffer.Limits
}

// DefaultLimits suit a team and a class on a small machine.
func DefaultLimits() Limits {
	return Limits{
		Clients: 200, Learners: class.DefaultLearners, Handshake: 30 * time.Second, Idle: 30 * time.Minute, Stall: 30 * time.Second,
		Width: 250, Height: 80, Guest: buffer.Limits{Size: 64 << 10, History: 512 << 10},
	}
}

// A Config says what to serve, and to whom.
type Config struct {
	File   string // that members edit; if empty, they get what guests do
	Listen string
	Keys   string // the authorized_keys file
	Guests bool
	Class  string // a folder, in which the guests are kept as learners
	Seed   uint64 // of a new class's quiz
	Course lesson.Course
	Home   store.Home
	Hosts  *remote.Hosts // for a file on another machine
	Limits Limits
	Theme  string
	// Printer is for Out, and its language is for clients that do not say theirs.
	Printer  text.Printer
	Out, Log io.Writer
}

// A Server is listening.
type Server struct {
	Config
	ssh      *ssh.Server
	listener net.Listener
	log      *slog.Logger
	file     *sharedFile
	class    *class.Class // nil without one
	// Members and guests analyse in separate slots, so that a class cannot hold up the team.
	slots map[bool]chan struct{}
	// keysUntrusted is how the key file was last found, so that the log tells of it once.
	keysUntrusted atomic.Bool

	mutex       sync.Mutex
	connections int
	clients     map[*client]bool
	closing     bool
	running     sync.WaitGroup
}

// Listen checks the configuration, opens the port and prints how to connect.
func Listen(config Config) (*Server, error) {
	s := &Server{Config: config, clients: map[*client]bool{}, log: slog.New(slog.NewTextHandler(config.Log, nil))}
	s.Guests = s.Guests || s.Class != ""
	cores := max(min(runtime.GOMAXPROCS(0), runtime.NumCPU())/2, 1) // the rest are for echoing keys
	s.slots = map[bool]chan struct{}{true: make(chan struct{}, cores), false: make(chan struct{}, cores)}
	members, err := s.checkKeys()
	if err != nil {
		return nil, err
	}
	if s.File != "" {
		source, err := model.Env{Home: s.Home, Hosts: s.Hosts}.OpenFile(context.Background(), s.File)
		if err != nil {
			return nil, err
		}
		s.file = &sharedFile{WatchedDisk: source.Disk, server: s, opened: source}
	}
	hostKey, err := s.Home.HostKey(newHostKey)
	if err != nil {
		return nil, text.ServeHostKey.With(fact.CauseOf(err))
	}
	options := []ssh.Option{
		wish.WithHostKeyPEM([]byte(hostKey)),
		wish.WithPublicKeyAuth(func(_ ssh.Context, key ssh.PublicKey) bool {
			_, err := s.member(key)
			return err == nil
		}),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return s.session }),
		ssh.WrapConn(s.admit),
	}
	if s.Guests {
		// With "none", a member's client would get in as a guest before offering its key.
		options = append(options, wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }))
	}
	s.ssh, err = wish.NewServer(options...)
	if err != nil {
		return nil, text.ServeHostKey.With(fact.CauseOf(err))
	}
	s.ssh.ChannelHandlers = map[string]ssh.ChannelHandler{"session": boundedSessions}
	s.ssh.ServerConfigCallback = secureConfig
	s.listener, err = new(net.ListenConfig).Listen(context.Background(), "tcp", s.Listen)
	if err != nil {
		return nil, err
	}
	if s.Class != "" {
		s.class, err = class.Open(s.Class, s.Course, s.Seed, s.Limits.Learners)
		if err != nil {
			_ = s.listener.Close()
			return nil, err
		}
	}
	s.announce(members)
	return s, nil
}

func (s *Server) warn(err error) { _, _ = fmt.Fprintln(s.Log, "crawlpad:", s.Printer.Text(err)) }

func newHostKey() (string, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return "", err
	}
	block, err := gossh.MarshalPrivateKey(key, "crawlpad")
	if err != nil {
		return "", err
	}
	return string(pem.EncodeToMemory(block)), nil
}

// Addr gives the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

func (s *Server) announce(members int) {
	tell := func(f fact.Fact) { _, _ = fmt.Fprintln(s.Out, s.Printer.Text(f)) }
	host, port, _ := net.SplitHostPort(s.Addr().String())
	ip := net.ParseIP(host)
	name, err := os.Hostname()
	if ip.IsUnspecified() && err == nil {
		host = name
	}
	if s.file != nil && members > 0 {
		tell(text.ServeTeam.With(s.File, members, "ssh -p "+port+" "+host))
	}
	if s.class != nil {
		tell(text.ServeLearners.With("ssh -p "+port+" NAME@"+host, "crawlpad class "+s.Class))
	} else if s.Guests {
		tell(text.ServeClass.With("ssh -t -p " + port + " " + host + " learn"))
	}
	tell(text.ServeFingerprint.With(gossh.FingerprintSHA256(s.ssh.HostSigners[0].PublicKey())))
	if ip.IsLoopback() {
		tell(text.ServeLoopback.With("--listen :" + port))
	}
}

const spareProcessors = 2

// Serve serves until ctx is done. Then every client's terminal is restored and its draft stored.
func (s *Server) Serve(ctx context.Context) error {
	// With every Go processor analysing or collecting garbage, a key would wait up to
	// 10 ms to be noticed. Spare ones let the kernel put it first.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spareProcessors))
	failure := make(chan error, 1)
	go func() { failure <- s.ssh.Serve(s.listener) }()
	var err error
	select {
	case <-ctx.Done():
	case err = <-failure:
	}
	_ = s.listener.Close()
	s.mutex.Lock()
	s.closing = true
	for c := range s.clients {
		c.disconnect(text.ServeStopping)
	}
	s.mutex.Unlock()

	// Clients that hang up by themselves have had their last bytes. Cutting off the rest frees them to store their drafts.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	_ = s.ssh.Shutdown(grace)
	_ = s.ssh.Close()
	s.running.Wait()
	if s.class != nil {
		s.class.Close()
	}
	if errors.Is(err, ssh.ErrServerClosed) {
		return nil
	}
	return err
}
