package cli

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestAChallengeIsNotTheSite(t *testing.T) {
	const anubis = `<!doctype html><script id="anubis_challenge" type="application/json">{}</script>`
	for _, c := range []struct {
		status       int
		header, body string
		isChallenge  bool
	}{
		{403, "cf-mitigated", "", true},
		{429, "x-vercel-mitigated", "", true},
		{202, "x-amzn-waf-action", "", true},
		{405, "x-amzn-waf-action", "", true},
		{200, "", anubis, true},
		{503, "", "<html><script>window._cf_chl_opt={}</script>", true},
		{202, "", `<html><meta http-equiv="refresh" content="0;/.well-known/sgcaptcha/?r=1">`, true},
		{403, "cf-cache-status", "<h1>Forbidden</h1>", false},
		{200, "", "<html><h1>A challenge: what is anubis_challenge?</h1><a href='#_cf_chl_opt'>More</a>", false},
		{200, "", `<html><script src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"></script>`, false},
		{200, "", "# <script>_cf_chl_opt</script>\n", false},
	} {
		site := serveSite(t, func(w http.ResponseWriter, _ *http.Request) {
			if c.header != "" {
				w.Header().Set(c.header, "challenge")
			}
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		})
		if !c.isChallenge {
			expect(t, nothingFound, "ALLOWED", "check", site, "/a")
			continue
		}
		for _, args := range [][]string{{"check", site, "/a"}, {"lint", site}, {"diff", os.DevNull, site}, {"page", site + "/a"}, {"check", os.DevNull, "--urls", site + "/map.xml"}} {
			expect(t, failed, "firewall's challenge", args...)
		}
	}
}

func TestAPasswordGoesToItsOwnOriginOnly(t *testing.T) {
	const password = "se/cr#et%"
	elsewhere := serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" || strings.Contains(r.Referer(), "@") {
			t.Errorf("another origin got %v", r.Header)
		}
		w.WriteHeader(http.StatusUnauthorized)
	})
	var site string
	site = serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		_, given, _ := r.BasicAuth()
		to := map[string]string{"/robots.txt": site + "/file", "/away": elsewhere}[r.URL.Path]
		switch {
		case given != password:
			w.WriteHeader(http.StatusUnauthorized)
		case to != "":
			http.Redirect(w, r, to, http.StatusFound)
		default:
			_, _ = io.WriteString(w, map[string]string{
				"/file": rules, "/list": "/private/a\n",
				"/index": "<sitemapindex><sitemap><loc>" + site + "/list</loc></sitemap><sitemap><loc>" + elsewhere + "/list</loc></sitemap></sitemapindex>",
			}[r.URL.Path])
		}
	})
	login := strings.Replace(site, "//", "//me:"+password+"@", 1)
	for _, c := range []struct {
		status int
		says   string
		args   []string
	}{
		{found, "BLOCKED by line 2", []string{"check", login + "/private/a"}},
		{found, "BLOCKED  Googlebot  /private/a", []string{"check", login, "--urls", site + "/index"}},
		{found, "blocked by line 2", []string{"page", login + "/private/a"}},
		{found, site + "/private/a", []string{"check", login, login + "/private/a", "--format", "json"}},
		{failed, "goes only to the site", []string{"page", login + "/away"}},
		{failed, "refused the user name or the password", []string{"check", strings.Replace(login, "%@", "@", 1), "/a"}},
		{failed, "For the site, write", []string{"lint", strings.TrimPrefix(login, "http://")}},
		{nothingFound, "may fetch everything", []string{"check", site, "/private/a"}},
	} {
		status, stdout, stderr := run("", c.args...)
		if status != c.status || !strings.Contains(stdout+stderr, c.says) || strings.Contains(stdout+stderr, "se/cr") {
			t.Errorf("%v: exit %d, want %d with %q and no password in\n%s", c.args, status, c.status, c.says, stdout+stderr)
		}
	}
}

func TestAnAddressInASubfolder(t *testing.T) {
	site := serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		file, exists := map[string]string{"/robots.txt": rules, "/drafts/robots-new.txt": "User-agent: *\nDisallow: /\n"}[r.URL.Path]
		if !exists {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, file)
	})
	expect(t, found, "blocked", "diff", site, site+"/drafts/robots-new.txt")
	expect(t, nothingFound, "/drafts/rules is not named like a robots.txt", "diff", site, site+"/drafts/rules")
	for _, missing := range []string{"/blog/robots.txt", "/Robots.txt", "/robots.txt.bak"} {
		expect(t, failed, "says nothing about the site's rules", "check", site+missing, "/private/a")
	}
	if _, _, stderr := run("", "check", site+"/private/robots-guide"); strings.Contains(stderr, "not read") {
		t.Errorf("a page that was judged is said not to have been read: %s", stderr)
	}
}

func TestASitemapsRedirectStaysOnItsSite(t *testing.T) {
	var site string
	site = serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/index" {
			_, _ = io.WriteString(w, "<sitemapindex><sitemap><loc>"+site+"/moved</loc></sitemap></sitemapindex>")
			return
		}
		// This server again, but under a name that makes it another site.
		http.Redirect(w, r, strings.Replace(site, "127.0.0.1", "localhost", 1)+"/list", http.StatusFound)
	})
	expect(t, failed, "/list was skipped", "check", os.DevNull, "--urls", site+"/index")
}

func TestEveryHopIsJudgedByItsOwnSitesFile(t *testing.T) {
	var site string
	other := serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/robots.txt" {
			_, _ = io.WriteString(w, "\nUser-agent: *\nDisallow: /closed\n")
			return
		}
		http.Redirect(w, r, site+"/new", http.StatusFound)
	})
	site = serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		to := map[string]string{"/a": "/private/go", "/private/go": "/new", "/b": other + "/closed", "/c": other + "/private/open"}[r.URL.Path]
		if to != "" {
			http.Redirect(w, r, to, http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, rules)
	})
	for _, file := range []string{site, writeFile(t, "robots.txt", rules)} {
		expect(t, found, `/private/go","crawlable":false,"line":2},{"url":"`+site+`/new","crawlable":null`, "page", site+"/a", "--robots", file, "--format", "json")
		expect(t, found, "it is blocked by line 3, so the crawler stops here", "page", site+"/b", "--robots", file)
		expect(t, nothingFound, "✓ "+other+"/private/open", "page", site+"/c", "--robots", file)
	}
	if _, stdout, _ := run("", "page", site+"/a", "--header", "X-Robots-Tag: noindex"); strings.Contains(stdout, "noindex-unseen") {
		t.Errorf("a page that is not blocked itself is said to be:\n%s", stdout)
	}
	far := serveSite(t, redirecting(10))
	expect(t, nothingFound, "✓ "+far+"/10", "page", far+"/0", "--robots", os.DevNull)
}
