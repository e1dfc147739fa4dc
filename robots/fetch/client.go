// Package fetch gets files and pages over HTTP as crawlers do, within limits of time and size.
package fetch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

const (
	// maxRedirects is how many redirects crawlers follow for a robots.txt.
	maxRedirects = 5
	// DefaultTimeout is long for a healthy site and short for a person waiting.
	DefaultTimeout = 10 * time.Second
)

// A Client makes requests. It honours the proxy variables.
type Client struct {
	UserAgent string
	Timeout   time.Duration // zero means DefaultTimeout
	// CheckRedirect, if set, is asked before each redirect is followed. Its error ends the request.
	CheckRedirect func(next string) error
}

// A Response is what a server gave.
type Response struct {
	URL       string   // as asked for
	Redirects []string // each address that it led to
	Status    int      // 0 if no answer came
	Header    http.Header
	Body      string
}

// FinalURL gives the address that answered.
func (r Response) FinalURL() string {
	if len(r.Redirects) > 0 {
		return r.Redirects[len(r.Redirects)-1]
	}
	return r.URL
}

// Served says what was asked for and what came back.
func (r Response) Served() fact.Fact { return fact.In.With(r.URL, fact.CauseOf(r.Answer())) }

// Answer says what came back.
func (r Response) Answer() fact.Fact {
	served := say.FetchServed.With(r.Status, cmp.Or(r.Header.Get("Content-Type"), "-"), fact.Size(len(r.Body)))
	if len(r.Redirects) > 0 {
		return say.FetchRedirected.With(served, len(r.Redirects), r.FinalURL())
	}
	return served
}

// Public gives a source as it may be shown: an address loses its user and password.
func Public(source string) string {
	public, login := robots.CutPassword(source)
	// A file's name may have a colon and an @ too, but then no host follows them.
	if site, _ := robots.SplitURL(public); login == "" || site == "" {
		return source
	}
	return public
}

var (
	errRedirects = errors.New("too many redirects")
	errStalled   = errors.New("stalled")
	// errBroken marks a server that took the request and then failed, which unlike
	// a server that we cannot reach says something about the site.
	errBroken = say.FetchBroken.Kind()
)

// An exchange is one request whose body is still to be read.
type exchange struct {
	Response
	body    io.ReadCloser
	length  int64 // as declared, or -1
	timeout time.Duration
	timer   *time.Timer
	ctx     context.Context
	cancel  context.CancelCauseFunc
}

func (c Client) open(ctx context.Context, address string) (*exchange, error) {
	x := &exchange{Response: Response{URL: Public(address)}, body: http.NoBody, timeout: cmp.Or(c.Timeout, DefaultTimeout)}
	x.ctx, x.cancel = context.WithCancelCause(ctx)
	x.timer = time.AfterFunc(x.timeout, func() { x.cancel(errStalled) })
	var connected atomic.Bool
	traced := httptrace.WithClientTrace(x.ctx, &httptrace.ClientTrace{
		GetConn: func(string) { connected.Store(false) },
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	})
	if !robots.IsWebAddress(address) {
		return x, say.FetchNotHTTP.With(x.URL)
	}
	request, err := http.NewRequestWithContext(traced, http.MethodGet, robots.Origin(address, "")+robots.CleanPath(address), nil)
	if err != nil || request.URL.Host == "" {
		return x, say.FetchNotHTTP.With(x.URL)
	}
	given, err := url.Parse(address)
	if err == nil {
		request.URL.User = given.User
	}
	request.Header.Set("User-Agent", c.UserAgent)
	var refusal error
	client := http.Client{CheckRedirect: func(next *http.Request, _ []*http.Request) error {
		if len(x.Redirects) == maxRedirects {
			return errRedirects
		}
		x.Redirects = append(x.Redirects, Public(next.URL.String()))
		if c.CheckRedirect != nil {
			refusal = c.CheckRedirect(x.FinalURL())
		}
		return refusal
	}}
	answer, err := client.Do(request) //nolint:bodyclose // Close does
	if answer != nil {
		x.Status, x.Header = answer.StatusCode, answer.Header
	}
	switch {
	case err == nil:
		x.body, x.length = answer.Body, answer.ContentLength
		return x, nil
	case refusal != nil:
		return x, refusal
	case errors.Is(err, errRedirects):
		return x, errors.Join(say.FetchLoop.With(x.URL, maxRedirects), errRedirects)
	case connected.Load():
		return x, x.failure(err)
	case ctx.Err() != nil:
		return x, ctx.Err()
	}
	return x, say.FetchUnreachable.With(x.FinalURL(), fact.CauseOf(x.cause(err)))
}

func (x *exchange) cause(err error) error {
	if errors.Is(context.Cause(x.ctx), errStalled) {
		return say.FetchTimeout.With(x.timeout.String())
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}

func (x *exchange) failure(err error) error {
	if cause := context.Cause(x.ctx); errors.Is(cause, context.Canceled) {
		return cause
	}
	return say.FetchBroken.With(x.URL, fact.CauseOf(x.cause(err)))
}

func (x *exchange) Close() error {
	x.timer.Stop()
	x.cancel(nil)
	return x.body.Close()
}

// get reads a whole body of at most limit bytes, within the timeout.
func (c Client) get(ctx context.Context, address string, limit int64, onlyIfOK bool) (Response, error) {
	x, err := c.open(ctx, address)
	defer func() { _ = x.Close() }()
	if err != nil || onlyIfOK && x.Status/100 != 2 {
		return x.Response, err
	}
	body, err := io.ReadAll(io.LimitReader(x.body, limit+1))
	switch {
	case int64(len(body)) > limit:
		return x.Response, say.LimitSize.With(x.URL, fact.Size(limit))
	case err != nil:
		return x.Response, x.failure(err)
	}
	x.Body = string(body)
	return x.Response, nil
}

// Get fetches a page of at most limit bytes, whatever its status.
func (c Client) Get(ctx context.Context, address string, limit int64) (Response, error) {
	return c.get(ctx, address, limit, false)
}

// Stream opens a list for reading. It may take any time while bytes keep coming
// at a useful rate, but a body that does not declare its length is cut off at limit.
func (c Client) Stream(ctx context.Context, address string, limit int64) (*Stream, error) {
	x, err := c.open(ctx, address)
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
