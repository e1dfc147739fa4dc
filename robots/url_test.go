package robots_test

import (
	"strings"
	"testing"

	"crawlpad/robots"
)

func TestCleanPath(t *testing.T) {
	for typed, want := range map[string]string{
		"": "/", "example.com": "/", "https://example.com": "/", "https://h?q": "/?q", "https://h#/a": "/",
		"HTTPS://u:p@H:8443/a": "/a", "example.com/a": "/a", "localhost:8080/a": "/a", "10.0.0.1/a": "/a", "例子.中国/a": "/a",
		"//example.com/a": "/a", "//a/b": "//a/b", "admin/x": "/admin/x", "help.html": "/help.html", "index.php?a=b": "/index.php?a=b",
		"backup.zip": "/backup.zip", "Special:Search": "/Special:Search", "?q=1": "/?q=1", " /a \n": "/a",
		"/a//b?": "/a//b?", "/a/./b/../c": "/a/c", "/a/..": "/", "/../a": "/a", "/a/.": "/a/", "/a/%2e%2E/b": "/b", "/a//../b": "/a/b",
		"/.well-known/a": "/.well-known/a", "/a?u=/../b": "/a?u=/../b", "/a?u=http://h/b": "/a?u=http://h/b",
		"/a b": "/a%20b", "/é": "/%C3%A9", "/%e4%ba": "/%E4%BA", "/100%": "/100%", "/%7e": "/%7E", "/a\x1b": "/a%1B",
	} {
		if got := robots.CleanPath(typed); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestOrigin(t *testing.T) {
	for url, want := range map[string]string{
		"/a": "", "HTTP://Example.com:80/a": "http://example.com", "https://u:p@example.com:8443": "https://example.com:8443",
		"example.com/a": "https://example.com", "https://例子.中国/": "https://xn--fsqu00a.xn--fiqs8s", "http://[::1]:80/": "http://[::1]",
	} {
		if got := robots.Origin(url, ""); got != want {
			t.Errorf("%q: got %q, want %q", url, got, want)
		}
	}
}

func FuzzURL(f *testing.F) {
	f.Add("https://h/a/../%2e/é b?c#d")
	f.Fuzz(func(t *testing.T, url string) {
		path := robots.CleanPath(url)
		if !strings.HasPrefix(path, "/") || strings.ContainsFunc(path, func(r rune) bool { return r <= ' ' || r > '~' || r == '#' }) {
			t.Fatalf("%q gives %q", url, path)
		}
		if again := robots.CleanPath("http://h" + path); again != path {
			t.Fatalf("%q gives %q, and that gives %q", url, path, again)
		}
		if raw := robots.RawPath(url); !strings.HasPrefix(raw, "/") {
			t.Fatalf("%q gives the raw path %q", url, raw)
		}
		robots.Origin(url, "")
	})
}
