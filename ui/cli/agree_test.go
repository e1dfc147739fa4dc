//go:build unix

package cli

// These tests give one input to a command and to the screen, which must make the same of it.

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawlpad/ui/uitest"
)

// listed gives the keys that run a command from the command list.
func listed(id string) string { return "\x05" + id + "\r" }

// reads waits for text in the panel, however it is wrapped.
func reads(terminal *uitest.Terminal, text string) {
	terminal.Until(text, func() bool {
		var panel string
		for row := range strings.Lines(terminal.Screen()) {
			_, right, _ := strings.Cut(row, "│ ")
			panel += right
		}
		squeeze := strings.NewReplacer(" ", "", "\n", "", "│", "")
		return strings.Contains(squeeze.Replace(panel), squeeze.Replace(text))
	})
}

func TestASiteWithoutItsSchemeIsNotANewFile(t *testing.T) {
	const advice = "write https://example.com"
	file := writeFile(t, "robots.txt", rules)
	t.Chdir(filepath.Dir(file))
	expect(t, failed, advice, "check", "example.com", "/a")
	expect(t, failed, advice, "lint", "example.com", "--fix")
	expect(t, failed, advice, "page", "example.com/offer")
	expect(t, failed, advice, "check", file, "--urls", "example.com/sitemap.xml")

	_, terminal := open(t, file, "crawlpad; crawlpad example.com; sleep 20")
	terminal.Send("\x0fexample.com\r")
	terminal.See(advice)
	terminal.Send("\x11")
	terminal.See("crawlpad: example.com: no such file or folder. For the site")

	// A web root is often named for its site.
	if err := os.Mkdir("example.com", 0o700); err != nil {
		t.Fatal(err)
	}
	_, terminal = open(t, file, "exec crawlpad example.com/robots.txt")
	terminal.See("(new)")
}

func TestAPageThatRedirectsNeedsBothAddressesAllowed(t *testing.T) {
	closed := serveSite(t, func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "\n\nUser-agent: *\nDisallow: /")
	})
	site := serveSite(t, func(w http.ResponseWriter, r *http.Request) {
		to, moved := map[string]string{"/private/old": "/new", "/old": "/private/new", "/fine": "/new", "/away": closed + "/new"}[r.URL.Path]
		if moved {
			http.Redirect(w, r, to, http.StatusMovedPermanently)
		} else {
			answering(http.StatusOK)(w, r)
		}
	})
	for path, want := range map[string]struct {
		status int
		says   string
	}{
		"/private/old": {found, "✗ Fetch: The page is blocked by line 2"},
		"/old":         {found, "✗ Fetch: The page is blocked by line 2"},
		"/away":        {found, "✗ Fetch: The page is blocked by line 4"},
		"/fine":        {nothingFound, "✓ Fetch: The page is allowed"},
	} {
		expect(t, want.status, want.says, "page", site+path)
		_, terminal := open(t, writeFile(t, "unused", ""), "exec crawlpad "+site)
		terminal.Send(listed("fetch-page") + site + path + "\r")
		reads(terminal, want.says)
	}
}

func TestAnotherHostsURLsInAListGetNoVerdict(t *testing.T) {
	site := serveSite(t, answering(http.StatusOK))
	list := writeFile(t, "urls.txt", "https://cdn.example/private/b\n/c\nhttps://cdn.example/d\n"+site+"/a\n")
	_, terminal := open(t, list, "exec crawlpad "+site)
	terminal.Send(listed("load-list") + "urls.txt\r\r")
	says := "2 URLs get no verdict, because they are not on " + strings.TrimPrefix(site, "http://")
	expect(t, nothingFound, says, "check", site, "--urls", list)
	reads(terminal, says)
}

func TestNoWriteClosesTheHomePageUnasked(t *testing.T) {
	const misspelt, says = "User-agent: *\nDisllow: /\n", "home page"
	file := writeFile(t, "robots.txt", misspelt)
	expect(t, found, says, "lint", file, "--fix=all")
	_, terminal := open(t, file, "exec crawlpad")
	terminal.Send("\x1b[B\x1b[C\x1b[C\x1b[Ca\x13") // mend the key by hand, and save
	terminal.See(says)
	if data, _ := os.ReadFile(file); string(data) != misspelt {
		t.Errorf("the file has %q", data)
	}
}
