// Package uitest is a terminal for tests and benchmarks that drive the real program, through a pty or SSH.
package uitest

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// timeout is how long a test waits for something that should come at once.
const timeout = 20 * time.Second

// A Terminal shows what a program writes.
type Terminal struct {
	tb       testing.TB
	keys     io.Writer
	mutex    sync.Mutex
	emulator *vt.Emulator
	raw      bytes.Buffer
}

// New emulates a terminal of 80x24 that answers no queries.
func New(tb testing.TB, output io.Reader, keys io.Writer) *Terminal {
	t := &Terminal{tb: tb, keys: keys, emulator: vt.NewEmulator(80, 24)}
	go func() { _, _ = io.Copy(io.Discard, t.emulator) }()
	go func() { _, _ = io.Copy(t, output) }()
	return t
}

func (t *Terminal) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.raw.Write(p)
	return t.emulator.Write(p)
}

// Send types bytes.
func (t *Terminal) Send(keys string) { _, _ = io.WriteString(t.keys, keys) }

// Screen gives the text that shows.
func (t *Terminal) Screen() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.emulator.String()
}

// Raw gives every byte that the program has written.
func (t *Terminal) Raw() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.raw.String()
}

// Cursor gives the cursor's cell.
func (t *Terminal) Cursor() (x, y int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	at := t.emulator.CursorPosition()
	return at.X, at.Y
}

// Restored reports whether the program has left the alternate screen.
func (t *Terminal) Restored() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return !t.emulator.IsAltScreen()
}

// Until waits for something to hold, and fails the test if it never does.
func (t *Terminal) Until(what string, holds func() bool) {
	t.tb.Helper()
	for start := time.Now(); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > timeout {
			t.tb.Fatalf("waited in vain for %s:\n%s", what, t.Screen())
		}
	}
}

// See waits for text to show.
func (t *Terminal) See(text string) {
	t.tb.Helper()
	t.Until(text, func() bool { return strings.Contains(t.Screen(), text) })
}

// An Echo times keys. Unlike a Terminal it keeps nothing, and so weighs nothing in a measurement.
type Echo struct {
	keys   io.Writer
	chunks chan []byte
}

// NewEcho watches a program's output.
func NewEcho(output io.Reader, keys io.Writer) *Echo {
	e := &Echo{keys, make(chan []byte, 64)}
	go func() {
		defer close(e.chunks)
		for chunk := make([]byte, 32<<10); ; {
			n, err := output.Read(chunk)
			if err != nil {
				return
			}
			e.chunks <- bytes.Clone(chunk[:n])
		}
	}()
	return e
}

// Await reads until text shows, and gives the bytes read, or -1 if it never does.
func (e *Echo) Await(text string) int {
	var seen []byte
	for late := time.After(timeout); !strings.Contains(ansi.Strip(string(seen)), text); {
		select {
		case chunk, open := <-e.chunks:
			if !open {
				return -1
			}
			seen = append(seen, chunk...)
		case <-late:
			return -1
		}
	}
	return len(seen)
}

// Press sends keys and then discards the output for a while. It counts the bytes.
func (e *Echo) Press(keys string, pause time.Duration) (size int) {
	_, _ = io.WriteString(e.keys, keys)
	for done := time.After(pause); ; {
		select {
		case chunk, open := <-e.chunks:
			size += len(chunk)
			if !open {
				return size
			}
		case <-done:
			return size
		}
	}
}

// Type types a letter that is not on the screen and erases it, count times, with
// uneven pauses. It gives each letter's time to show and the bytes that it cost.
func (e *Echo) Type(tb testing.TB, count int, pause time.Duration) (times []time.Duration, sizes []int) {
	uneven := func() time.Duration { return pause*3/4 + rand.N(pause/2) }
	for range count {
		start := time.Now()
		_, _ = io.WriteString(e.keys, "Z")
		size := e.Await("Z")
		times = append(times, time.Since(start))
		if size < 0 {
			tb.Error("a key never showed")
			break
		}
		sizes = append(sizes, size+e.Press("", uneven()))
		e.Press("\x7f", uneven())
	}
	return times, sizes
}

// Percentile gives the value that p in a hundred do not pass.
func Percentile[T time.Duration | int](values []T, p int) float64 {
	return float64(slices.Sorted(slices.Values(values))[(len(values)-1)*p/100])
}
