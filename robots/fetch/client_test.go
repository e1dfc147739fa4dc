package fetch

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/say"
)

func serving(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func TestABodyOfExactlyTheLimitIsRead(t *testing.T) {
	address := serving(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "12345") })
	if response, err := (Client{}).Get(t.Context(), address, 5); err != nil || response.Body != "12345" {
		t.Errorf("at the limit: %q, %v", response.Body, err)
	}
	if _, err := (Client{}).Get(t.Context(), address, 4); !errors.Is(err, say.LimitSize.Kind()) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestWhatEachStatusMeans(t *testing.T) {
	for status, want := range map[int]robots.Outage{
		http.StatusOK: robots.NoOutage, http.StatusNotFound: robots.NoOutage, http.StatusForbidden: robots.NoOutage,
		http.StatusTooManyRequests: robots.RateLimited, http.StatusInternalServerError: robots.ServerError,
	} {
		address := serving(t, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(status)
			_, _ = io.WriteString(w, "body")
		})
		site, err := Client{}.Robots(t.Context(), address+"/any/page")
		isFile := status == http.StatusOK
		if err != nil || site.Outage != want || site.Meaning.IsZero() != isFile || (site.Body != "") != isFile {
			t.Errorf("%d: got %+v, %v", status, site, err)
		}
	}
}

func TestTenRedirectsAreFollowedAndNoMore(t *testing.T) {
	address := serving(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			http.Redirect(w, r, r.URL.Path[:len(r.URL.Path)-1], http.StatusFound)
		}
	})
	if response, err := (Client{}).Get(t.Context(), address+"/xxxxxxxxxx", 1<<10); err != nil || response.FinalURL() != address+"/" {
		t.Errorf("ten: %+v, %v", response, err)
	}
	if _, err := (Client{}).Get(t.Context(), address+"/xxxxxxxxxxx", 1<<10); !errors.Is(err, errRedirects) {
		t.Errorf("eleven: %v", err)
	}
}

// A paced body gives some bytes each second, until its request is cancelled or its seconds are over.
type paced struct {
	ctx            context.Context
	bytes, seconds int
}

func (p *paced) Read(into []byte) (int, error) {
	if p.seconds == 0 {
		return 0, io.EOF
	}
	p.seconds--
	select {
	case <-time.After(time.Second):
		return copy(into, strings.Repeat("x", p.bytes)), nil
	case <-p.ctx.Done():
		return 0, p.ctx.Err()
	}
}

// download reads a minute's stream, on a clock of the test's own, with a timeout of five seconds.
func download(t *testing.T, bytesASecond int) (err error) {
	synctest.Test(t, func(t *testing.T) {
		x, _ := Client{Timeout: 5 * time.Second}.open(t.Context(), "no request is made for this", maxRedirects)
		x.body = io.NopCloser(&paced{x.ctx, bytesASecond, 60})
		body := newStream(x, 1<<30)
		defer func() { _ = body.Close() }()
		_, err = io.Copy(io.Discard, body)
	})
	return err
}

func TestASteadyDownloadOutlastsTheTimeout(t *testing.T) {
	if err := download(t, usefulRead/2); err != nil {
		t.Error(err)
	}
}

func TestATrickleTimesOut(t *testing.T) {
	if err := download(t, 1); !errors.Is(err, say.FetchTimeout.Kind()) {
		t.Errorf("got %v", err)
	}
}
