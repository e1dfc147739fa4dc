package serve

import (
	"net"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// A conn is a connection that counts against the limit, and is cut if it goes for long with no screen.
type conn struct {
	net.Conn
	deadline *time.Timer
	channels atomic.Int32
	screens  atomic.Int32
	release  func()
}

// connKey is the key under which a connection is kept in its context.
type connKey struct{}

func connOf(ctx ssh.Context) *conn {
	c, _ := ctx.Value(connKey{}).(*conn)
	return c
}

// admit takes a new connection, or gives nil to drop it.
func (s *Server) admit(ctx ssh.Context, raw net.Conn) net.Conn {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// Beside every member and guest, there is room for as many again who are still connecting.
	if s.connections >= 3*s.Limits.Clients {
		return nil
	}
	s.connections++
	c := &conn{Conn: raw, deadline: time.AfterFunc(s.Limits.Handshake, func() { _ = raw.Close() })}
	c.release = sync.OnceFunc(func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.connections--
	})
	ctx.SetValue(connKey{}, c)
	return c
}

func (c *conn) Close() error {
	c.deadline.Stop()
	c.release()
	return c.Conn.Close()
}

// hold keeps the connection open for a screen, and gives the function that lets it go.
func (c *conn) hold(grace time.Duration) func() {
	c.screens.Add(1)
	c.deadline.Stop()
	return func() {
		if c.screens.Add(-1) == 0 {
			c.deadline.Reset(grace)
		}
	}
}

// maxChannels is enough for a client that shares one connection between windows.
const maxChannels = 4

func boundedSessions(server *ssh.Server, sshConn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	open := &connOf(ctx).channels
	defer open.Add(-1)
	if open.Add(1) > maxChannels {
		_ = channel.Reject(gossh.ResourceShortage, "too many sessions")
		return
	}
	windows := make(chan ssh.Window, 1)
	ssh.DefaultSessionHandler(server, sshConn, boundedChannel{channel, windows}, channelContext{ctx, windows})
}

// A channelContext brings a session the latest size of its window.
type channelContext struct {
	ssh.Context
	windows <-chan ssh.Window
}

// A boundedChannel takes two kinds of request out of the library's hands. It would keep
// environment variables without end, and it blocks the whole connection on a window
// change until the screen takes it, which a stalled screen never does.
type boundedChannel struct {
	gossh.NewChannel
	windows chan ssh.Window
}

const maxEnvironment = 16 << 10

func (c boundedChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := c.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	kept := make(chan *gossh.Request)
	go func() {
		defer close(kept)
		environment := 0
		for r := range requests {
			if r.Type == "env" {
				environment += len(r.Payload) + 64
			}
			switch {
			case r.Type == "window-change":
				_ = r.Reply(c.resize(r.Payload), nil)
			case r.Type == "env" && environment > maxEnvironment:
				_ = r.Reply(false, nil)
			default:
				kept <- r
			}
		}
	}()
	return channel, kept, nil
}

func (c boundedChannel) resize(payload []byte) bool {
	var size struct{ Columns, Rows, PixelsWide, PixelsHigh uint32 }
	err := gossh.Unmarshal(payload, &size)
	if err != nil {
		return false
	}
	select {
	case <-c.windows: // it is out of date now
	default:
	}
	c.windows <- ssh.Window{Width: int(size.Columns), Height: int(size.Rows)}
	return true
}
