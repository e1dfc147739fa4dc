package remote

import (
	"cmp"
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"crawlpad/robots/say"
)

// Hosts holds one connection to each machine, so that a command with two files there asks for one password. The zero value is ready.
type Hosts struct {
	mutex    sync.Mutex
	terminal io.Writer
	hosts    map[string]*Host
	patience time.Duration // in place of the usual, in tests
}

// PromptOn lets ssh ask questions and show its messages on a terminal, or with nil forbids that.
func (all *Hosts) PromptOn(terminal io.Writer) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	all.terminal = terminal
}

func (all *Hosts) promptsOn() io.Writer {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	return all.terminal
}

// Host gives the machine that an address is on. It does not connect yet.
func (all *Hosts) Host(a Address) *Host {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if all.hosts == nil {
		all.hosts = map[string]*Host{}
	}
	name := a.destination()
	if all.hosts[name] == nil {
		all.hosts[name] = &Host{all: all, name: name}
	}
	return all.hosts[name]
}

// Close ends every connection.
func (all *Hosts) Close() {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	for _, host := range all.hosts {
		if s := host.session.Load(); s != nil {
			s.end()
		}
	}
}

// A Host is the connection to one machine, which is made again when it is needed after being lost.
type Host struct {
	all     *Hosts
	name    string
	turn    sync.Mutex // one piece of work has the connection at a time
	session atomic.Pointer[session]
}

// ErrLost is the failure of work during which the connection dropped.
var ErrLost = say.RemoteLost.Kind()

// ErrNoConnection is the failure to connect. If ssh could not prompt, LogIn may get further.
var ErrNoConnection = say.RemoteNoConnection.Kind()

// LogIn connects, with ssh's questions on a terminal.
func (h *Host) LogIn(ctx context.Context, terminal io.Writer) error {
	h.turn.Lock()
	defer h.turn.Unlock()
	return h.connect(ctx, terminal)
}

func (h *Host) isConnected() bool {
	s := h.session.Load()
	return s != nil && !s.lost.Load()
}

func (h *Host) connect(ctx context.Context, terminal io.Writer) error {
	if h.isConnected() {
		return nil
	}
	s, err := connect(ctx, h.name, terminal)
	if err == nil {
		h.session.Store(s)
	}
	return err
}

// do does some work, after connecting if it must. Once the work has begun it is seen through, whatever becomes of ctx.
func (h *Host) do(ctx context.Context, work func(*session) error) error {
	h.turn.Lock()
	err := ctx.Err()
	if err == nil {
		err = h.connect(ctx, h.all.promptsOn())
	}
	h.turn.Unlock()
	if err != nil {
		return err
	}
	return h.doIfConnected(work)
}

// doOrRedo is do for work that changes nothing. A connection may have died unnoticed, and so the work gets a second try on a new one.
func (h *Host) doOrRedo(ctx context.Context, work func(*session) error) error {
	err := h.do(ctx, work)
	if errors.Is(err, ErrLost) {
		return h.do(ctx, work)
	}
	return err
}

func (h *Host) doIfConnected(work func(*session) error) error {
	h.turn.Lock()
	defer h.turn.Unlock()
	if !h.isConnected() {
		return say.RemoteLost.With(h.name)
	}
	s := h.session.Load()
	err := s.run(work, cmp.Or(h.all.patience, patience))
	if err != nil && s.lost.Load() {
		return say.RemoteLost.With(h.name)
	}
	return err
}
