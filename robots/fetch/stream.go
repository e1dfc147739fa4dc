package fetch

// This file reads a long body as it comes.

import (
	"context"
	"errors"
	"io"
	"time"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// Stream opens a list for reading. It may take any time while bytes keep coming
// at a useful rate, but a body that does not declare its length is cut off at limit.
func (c Client) Stream(ctx context.Context, address string, limit int64) (*Stream, error) {
	x, err := c.open(ctx, address, maxRedirects)
	if err == nil && x.Status/100 != 2 {
		err = say.FetchStatus.With(x.URL, x.Status)
	}
	if err != nil {
		_ = x.Close()
		return nil, err
	}
	return newStream(x, limit), nil
}

func newStream(x *exchange, limit int64) *Stream {
	x.timer.Stop() // from now on it runs only during a Read
	return &Stream{exchange: x, limit: max(limit, x.length), timeLeft: x.timeout}
}

// usefulRead is how many bytes earn a stream a fresh timeout, so that a trickle cannot hold it open.
const usefulRead = 16 << 10

// A Stream is a body that may take any time to read, so long as it keeps coming.
type Stream struct {
	*exchange
	read, limit int64
	timeLeft    time.Duration // what is left of the timeout; time spent by our reader does not count
}

func (s *Stream) Read(p []byte) (int, error) {
	start := time.Now()
	s.timer.Reset(s.timeLeft)
	n, err := s.body.Read(p)
	s.timer.Stop()
	s.timeLeft -= time.Since(start)
	if (s.read+int64(n))/usefulRead > s.read/usefulRead {
		s.timeLeft = s.timeout
	}
	s.read += int64(n)
	if s.read > s.limit {
		return 0, say.LimitSize.With(s.URL, fact.Size(s.limit))
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = s.failure(err)
	}
	return n, err
}
