package cli

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

const rules = "User-agent: *\nDisallow: /private/\n"

func serveSite(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func answering(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, rules)
	}
}

func redirecting(times int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if n, _ := strconv.Atoi(r.URL.Path[1:]); n < times {
			http.Redirect(w, r, "/"+strconv.Itoa(n+1), http.StatusMovedPermanently)
			return
		}
		_, _ = io.WriteString(w, rules)
	}
}

func endless(start, then string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for _, err := io.WriteString(w, start); err == nil; {
			_, err = io.WriteString(w, strings.Repeat(then, 1<<12))
		}
	}
}

func gzipped(handler http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/robots.txt" {
			w.Header().Set("Content-Encoding", "gzip")
		}
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		defer packer.Close()
		handler(struct {
			io.Writer
			headers
		}{packer, w}, r)
	}
}

type headers interface {
	Header() http.Header
	WriteHeader(int)
}

func stalling(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func TestTheFetchTable(t *testing.T) {
	elsewhere := serveSite(t, answering(200))
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		want    string // for /open and /private/a: Googlebot's verdicts, then GPTBot's
		says    string
	}{
		"200":            {answering(200), "+-+-", "HTTP 200, text/plain; charset=utf-8, 34 B"},
		"five redirects": {redirecting(5), "+-+-", "after 5 redirects"},
		"six redirects":  {redirecting(6), "++++", "more than 5 times"},
		"another host":   {http.RedirectHandler(elsewhere, http.StatusFound).ServeHTTP, "+-+-", elsewhere},
		"401":            {answering(401), "++++", "no rules"},
		"403":            {answering(403), "++++", "no rules"},
		"404":            {answering(404), "++++", "no rules"},
		"429":            {answering(429), "--++", "Google stays away"},
		"500":            {answering(500), "----", "not the same as an empty file"},
		"503":            {answering(503), "----", "not the same as an empty file"},
		"stalled":        {stalling, "----", "timed out"},
		"reset":          {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "----", "did not finish its answer"},
		"cut short": {func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "999")
			answering(200)(w, r)
		}, "----", "did not finish its answer"},
		"html": {func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>\n"+rules) }, "+-+-", "web page with rules"},
		"too large for Google": {func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, strings.Repeat("\n", 512_000)+rules)
		}, "+++-", "500 KiB"},
		"endless":   {endless("", "#"), "", "over the limit of 16 MiB"},
		"gzip bomb": {gzipped(endless("", "#")), "", "over the limit of 16 MiB"},
	} {
		site, got, said := serveSite(t, c.handler), "", ""
		for _, agent := range []string{"Googlebot", "GPTBot"} {
			status, stdout, stderr := run("", "check", site, "/open", "/private/a", "-a", agent, "--format", "json", "--timeout", map[bool]string{true: "500ms", false: "1m"}[name == "stalled"])
			for _, r := range rowsOf(t, stdout) {
				got += map[bool]string{true: "+", false: "-"}[r.Allowed]
			}
			said = stderr
			if (status == failed) != (c.want == "") {
				t.Errorf("%s: exit %d", name, status)
			}
		}
		if got != c.want || !strings.Contains(said, c.says) {
			t.Errorf("%s: got %q, want %q; said %s", name, got, c.want, said)
		}
	}
}

func expect(t *testing.T, status int, says string, args ...string) {
	t.Helper()
	if got, stdout, stderr := run("", args...); got != status || !strings.Contains(stdout+stderr, says) {
		t.Errorf("%v: exit %d, want %d and %q in\n%.2000s", args, got, status, says, stdout+stderr)
	}
}

func TestPlaceAndScope(t *testing.T) {
	site := serveSite(t, answering(200))
	expect(t, found, "BLOCKED by line 2", "check", site+"/private/page")
	for _, url := range []string{strings.Replace(site, "http", "https", 1), "http://127.0.0.1:1", "http://www.example.com"} {
		expect(t, nothingFound, url+"/robots.txt does", "check", site, url+"/a")
		expect(t, nothingFound, `"governed_by":"`+url+`/robots.txt"`, "check", site, url+"/a", "--format", "json")
	}
	for _, path := range []string{"/blog/robots.txt", "/Robots.txt", "/robot.txt"} {
		expect(t, found, "No crawler will read", "lint", site+path)
		expect(t, nothingFound, "No crawler will read", "check", site+path, "/a")
	}
	local := writeFile(t, "robots.txt", rules)
	expect(t, nothingFound, "No URL changes", "diff", site, local)
	expect(t, found, "now allowed", "diff", serveSite(t, answering(503)), local)
	expect(t, failed, "not the same as an empty file", "lint", serveSite(t, answering(503)))

	closed := httptest.NewServer(nil)
	closed.Close()
	expect(t, failed, "could not reach", "check", closed.URL, "/a")
}

func TestRequestsAreHonestAndUseTheProxy(t *testing.T) {
	proxy := serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, "User-agent: *\nDisallow: /*# %s\nDisallow: /*%s*%s", "x", r.Host, r.UserAgent()[:8])
	})
	for agent, flags := range map[string][]string{"crawlpad": nil, "Other/1.": {"--user-agent", "Other/1.0"}} {
		cmd := exec.CommandContext(t.Context(), "crawlpad", append([]string{"check", "http://site.invalid", "/site.invalid/" + agent}, flags...)...)
		cmd.Env = append(os.Environ(), "HTTP_PROXY="+proxy, "http_proxy="+proxy, "NO_PROXY=", "no_proxy=")
		if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), "BLOCKED by line 3") {
			t.Errorf("%s: %s", agent, out)
		}
	}
}

func TestPagesAndSitemapsFromASite(t *testing.T) {
	var site string
	site = serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		text := func(body string) http.HandlerFunc {
			return func(w http.ResponseWriter, _ *http.Request) {
				_, _ = io.WriteString(w, strings.ReplaceAll(body, "SITE", site))
			}
		}
		w.Header()["X-Robots-Tag"] = []string{"bingbot: nofollow", r.URL.Query().Get("tag")}
		handler := map[string]http.HandlerFunc{
			"/robots.txt": answering(200), "/page": text(`<html><script src="/private/a.js"></script>`), "/private/page": text("<html>"),
			"/moved": http.RedirectHandler("/private/page", http.StatusFound).ServeHTTP, "/loop": http.RedirectHandler("/loop", http.StatusFound).ServeHTTP,
			"/index.xml": text("<sitemapindex><sitemap><loc>SITE/gone.xml</loc></sitemap><sitemap><loc>/etc/passwd</loc></sitemap><sitemap><loc>SITE/a.xml.gz</loc></sitemap></sitemapindex>"),
			"/a.xml.gz":  gzipped(text("<urlset><url><loc>SITE/private/a</loc></url></urlset>")), "/bomb.xml.gz": gzipped(endless("<urlset>", " ")),
			"/endless.txt": endless("", "/"+strings.Repeat("a", 200)+"\n"), "/stalled": stalling,
		}[r.URL.Path]
		if handler == nil {
			handler = http.NotFound
		}
		handler(w, r)
	})
	expect(t, nothingFound, "/private/a.js is blocked by line 2", "page", site+"/page")
	expect(t, found, "header: X-Robots-Tag: noindex", "page", site+"/page?tag=noindex")
	expect(t, found, "noindex-unseen", "page", site+"/private/page?tag=none")
	expect(t, found, `"crawlable":false`, "page", site+"/moved", "--format", "json")
	expect(t, failed, "HTTP 404", "page", site+"/gone")
	expect(t, failed, "redirects more than 10 times", "page", site+"/loop")
	expect(t, failed, "over the limit of 32 MiB", "page", site+"/endless.txt")
	for _, says := range []string{"BLOCKED  Googlebot  " + site + "/private/a", "gone.xml answered HTTP 404", `"/etc/passwd" is not an http`} {
		expect(t, found, says, "check", site, "--urls", site+"/index.xml")
	}
	expect(t, failed, "over the limit of 50 MiB", "check", site, "--urls", site+"/bomb.xml.gz")
	expect(t, failed, "over the limit of 50 MiB", "check", site, "--urls", site+"/endless.txt", "--summary")
	expect(t, failed, "timed out", "check", os.DevNull, "--urls", site+"/stalled", "--timeout", "500ms")
}

func TestAPasswordIsSentAndNeverPrinted(t *testing.T) {
	site := serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "secret" {
			w.WriteHeader(http.StatusUnauthorized)
		}
		_, _ = io.WriteString(w, map[string]string{"/robots.txt": rules, "/urls.txt": "/a\nnot a URL\n", "/cut.xml": "<urlset><url"}[r.URL.Path])
	})
	login := strings.Replace(site, "//", "//me:secret@", 1)
	for says, args := range map[string][]string{
		"BLOCKED by line 2":        {"check", login + "/private/a"},
		site + "/urls.txt:2":       {"check", login, "--urls", login + "/urls.txt"},
		site + "/none.txt: it has": {"check", login, "--urls", login + "/none.txt"},
		site + "/cut.xml":          {"check", login, "--urls", login + "/cut.xml"},
		site + "/page":             {"page", login + "/page"},
		"is not an http":           {"check", "http://me:secret@/"},
	} {
		if _, stdout, stderr := run("", args...); !strings.Contains(stdout+stderr, says) || strings.Contains(stdout+stderr, "secret") {
			t.Errorf("%v: want %q and no password in\n%s", args, says, stdout+stderr)
		}
	}
}
