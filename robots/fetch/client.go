// Package fetch gets files and pages over HTTP as crawlers do, within limits of time and size.
package fetch

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

const (
	// These are how many redirects crawlers follow, for a robots.txt and for anything else.
	maxRobotsRedirects, maxRedirects = 5, 10
	// DefaultTimeout is long for a healthy site and short for a person waiting.
	DefaultTimeout = 10 * time.Second
)

// A Client makes requests. It honours the proxy variables.
type Client struct {
	UserAgent string
	Timeout   time.Duration // zero means DefaultTimeout
	// CheckRedirect, if set, is asked before each redirect is followed. Its error ends the request.
	CheckRedirect func(next string) error
	// Passwords, if set, carries a password over to later requests to its origin, such as those for sitemaps.
	Passwords *Passwords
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
	body      io.ReadCloser
	length    int64 // as declared, or -1
	timeout   time.Duration
	timer     *time.Timer
	ctx       context.Context
	cancel    context.CancelCauseFunc
	passwords *Passwords
}

func (c Client) open(ctx context.Context, address string, redirects int) (*exchange, error) {
	passwords := cmp.Or(c.Passwords, &Passwords{})
	address = passwords.take(address)
	x := &exchange{Response: Response{URL: address}, body: http.NoBody, timeout: cmp.Or(c.Timeout, DefaultTimeout), passwords: passwords}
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
	request.Header.Set("User-Agent", c.UserAgent)
	var refusal error
	client := http.Client{Transport: passwords, CheckRedirect: func(next *http.Request, _ []*http.Request) error {
		if len(x.Redirects) == redirects {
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
		return x, x.checkIsTheSite()
	case refusal != nil:
		return x, refusal
	case errors.Is(err, errRedirects):
		return x, errors.Join(say.FetchLoop.With(x.URL, redirects), errRedirects)
	case connected.Load():
		return x, x.failure(err)
	case ctx.Err() != nil:
		return x, ctx.Err()
	}
	return x, say.FetchUnreachable.With(x.FinalURL(), fact.CauseOf(x.cause(err)))
}

// checkIsTheSite fails an answer that stands in front of what was asked for: a challenge, or a refusal of the password.
func (x *exchange) checkIsTheSite() error {
	answer := x.Response
	if answer.Status/100 != 2 || strings.Contains(strings.ToLower(answer.Header.Get("Content-Type")), "html") {
		body := bufio.NewReaderSize(x.body, maxChallenge+1)
		start, err := body.Peek(maxChallenge + 1)
		if err != nil && !errors.Is(err, io.EOF) && answer.Status/100 == 2 {
			return x.failure(err)
		}
		answer.Body, x.body = string(start), readCloser{body, x.body}
	}
	isRefusal := x.Status == http.StatusUnauthorized || x.Status == http.StatusForbidden
	switch {
	case answer.isChallenge():
		return say.FetchChallenge.With(x.FinalURL(), x.Status)
	case isRefusal && x.passwords.loginFor(x.FinalURL()) != "":
		return say.FetchPasswordRefused.With(x.FinalURL(), x.Status)
	case isRefusal && x.passwords.loginFor(x.URL) != "":
		return say.FetchPasswordStayed.With(x.URL, x.FinalURL(), x.Status)
	}
	return nil
}

// A readCloser reads from one thing and closes another.
type readCloser struct {
	io.Reader
	io.Closer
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
func (c Client) get(ctx context.Context, address string, limit int64, redirects int) (Response, error) {
	x, err := c.open(ctx, address, redirects)
	defer func() { _ = x.Close() }()
	if err != nil || x.Status/100 != 2 {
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

// Get fetches a page of at most limit bytes. A status of failure is no error, and comes with no body.
func (c Client) Get(ctx context.Context, address string, limit int64) (Response, error) {
	return c.get(ctx, address, limit, maxRedirects)
}
