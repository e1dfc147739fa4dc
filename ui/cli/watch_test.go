package cli

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// A liveSite serves whatever it is told to. A status of 0 makes it hang.
type liveSite struct {
	*httptest.Server
	status atomic.Int32
	body   atomic.Value
}

func (s *liveSite) serves(status int32, body string) {
	s.status.Store(status)
	s.body.Store(body)
}

func newLiveSite(tb testing.TB, status int32, body string) *liveSite {
	s := &liveSite{}
	s.serves(status, body)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.status.Load() == 0 {
			<-r.Context().Done()
			return
		}
		w.WriteHeader(int(s.status.Load()))
		_, _ = fmt.Fprint(w, s.body.Load())
	}))
	tb.Cleanup(s.Close)
	return s
}

func exitsSaying(t *testing.T, want int, args string, says ...string) {
	t.Helper()
	status, stdout, stderr := run("", strings.Fields(args)...)
	for _, each := range says {
		if !strings.Contains(stdout+stderr, each) {
			t.Errorf("%s does not say %q", args, each)
		}
	}
	if status != want || t.Failed() {
		t.Fatalf("%s exits %d, want %d:\n%s%s", args, status, want, stdout, stderr)
	}
}

func TestAChangeKeepsFailingUntilItIsAccepted(t *testing.T) {
	site := newLiveSite(t, 200, rules)
	watch := "watch " + writeFile(t, "sites.txt", site.URL+"\n")
	exitsSaying(t, 0, watch, "watched from now on")
	site.serves(200, "# only a comment\n"+rules)
	exitsSaying(t, 0, watch, "all is well")
	if _, stdout, _ := run("", strings.Fields(watch+" --quiet")...); stdout != "" {
		t.Errorf("a quiet run says %s", stdout)
	}

	site.serves(200, "User-agent: *\nDisallow: /\n")
	exitsSaying(t, 1, watch, "has changed", "the home page", "--accept")
	exitsSaying(t, 1, watch+" --format json", `"status":200,"changed":true`, "now blocked: /")
	site.serves(200, rules)
	exitsSaying(t, 0, watch)
	site.serves(200, rules+"Crawl-delay: 9\n")
	exitsSaying(t, 1, watch, "Crawl-delay for * is added: 9")
	exitsSaying(t, 0, watch+" --accept", "now accepted")
	exitsSaying(t, 0, watch+" --format json", `"changed":false`)
	site.serves(503, "")
	exitsSaying(t, 1, watch, "status 503, where it used to answer 200")

	exitsSaying(t, 0, "history "+site.URL+"/any/page --format json", `"n":5,`)
	exitsSaying(t, 0, "history "+site.URL+" --show 3", "Disallow: /\n", "watch first found it")
	exitsSaying(t, 2, "history "+site.URL+" --restore 3")
}

func TestAStatusAloneIsAChangeAndAFailureIsNeverAcceptedUnasked(t *testing.T) {
	empty, failing := newLiveSite(t, 200, ""), newLiveSite(t, 500, "")
	watch := "watch " + writeFile(t, "sites.txt", empty.URL+"\n"+failing.URL)
	exitsSaying(t, 1, watch, "not accepted by itself")
	failing.serves(200, rules)
	exitsSaying(t, 0, watch)
	empty.serves(404, "")
	exitsSaying(t, 1, watch, "status 404")
}

func TestDeadSitesAndBrokenPinsFailEvenWithAccept(t *testing.T) {
	hanging, gone, good := newLiveSite(t, 0, ""), newLiveSite(t, 200, ""), newLiveSite(t, 200, rules)
	gone.Close()
	list := writeFile(t, "sites.txt", hanging.URL+"\n"+strings.Replace(gone.URL, "//", "//me:secret@", 1)+"\n"+good.URL+" good.pins\n")
	watch := "watch " + list + " --timeout 300ms --accept"
	pins := filepath.Join(filepath.Dir(list), "good.pins")
	exitsSaying(t, 1, watch, hanging.URL+" could not be checked", gone.URL+" could not be checked", good.URL+" is watched", "good.pins: ")
	if err := os.WriteFile(pins, []byte("allow Googlebot /private/a\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	exitsSaying(t, 1, watch, "/private/a", "3 need a look")
	if _, stdout, stderr := run("", strings.Fields(watch+" --format csv")...); strings.Contains(stdout+stderr, "secret") {
		t.Errorf("the password shows: %s%s", stdout, stderr)
	}
	exitsSaying(t, 2, "watch "+writeFile(t, "sites.txt", good.URL+" missing.pins\n"), "could not be checked in full")
	exitsSaying(t, 2, "watch "+writeFile(t, "sites.txt", "# none\n"), "lists no site")
}

// BenchmarkWatch reports how many timeouts a run takes over 200 sites, twenty of which hang.
func BenchmarkWatch(b *testing.B) {
	const timeout = time.Second
	for name, hangs := range map[string]func(n int) bool{
		"spread": func(n int) bool { return n%10 == 9 }, "first": func(n int) bool { return n < 20 }, "last": func(n int) bool { return n >= 180 },
	} {
		var list strings.Builder
		for n := range 200 {
			site := newLiveSite(b, 200, rules)
			if hangs(n) {
				site.serves(0, "")
			}
			list.WriteString(site.URL + "\n")
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				timeRun(b, "watch", writeFile(b, "sites.txt", list.String()), "--timeout", timeout.String())
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(timeout), "timeouts")
		})
	}
}
