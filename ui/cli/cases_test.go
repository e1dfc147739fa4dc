package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"crawlpad/robots"
	"crawlpad/robots/robotstest"
)

type row struct {
	Allowed        bool
	Line           int
	Code, Severity string
}

func rowsOf(t *testing.T, stdout string) (rows []row) {
	t.Helper()
	for line := range strings.Lines(stdout) {
		var r row
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		rows = append(rows, r)
	}
	return rows
}

func TestCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/cases/*.jsonl")
	count := 0
	for _, file := range files {
		data, _ := os.ReadFile(file)
		for line := range strings.Lines(string(data)) {
			var c struct {
				ID, Robots, Agent, URL, Dialect, Problem string
				Bytes                                    []byte `json:"robots_b64"`
				Allowed                                  *bool
				Line                                     *int
				Raw                                      bool
			}
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			count++
			args := []string{"lint", "-", "--format", "json"}
			if c.Allowed != nil {
				args = []string{"check", "-", "--format", "json", "--agent", c.Agent, map[bool]string{true: "--raw", false: "--raw=false"}[c.Raw]}
				if c.Dialect != "" {
					args = append(args, "--dialect", c.Dialect)
				}
				args = append(args, "--", c.URL)
			}
			status, stdout, _ := run(c.Robots+string(c.Bytes), args...)
			holds := slices.ContainsFunc(rowsOf(t, stdout), func(r row) bool {
				return (c.Line == nil || *c.Line == r.Line) && r.Code == c.Problem && (c.Allowed == nil || *c.Allowed == r.Allowed)
			})
			if clean := c.Allowed == nil && c.Problem == ""; clean && status != nothingFound || !clean && !holds {
				t.Errorf("%s: exit %d, %s", c.ID, status, stdout)
			}
		}
	}
	if count < 400 {
		t.Errorf("only %d cases", count)
	}
}

func TestExplanations(t *testing.T) {
	const star = "User-agent: *\n"
	for _, c := range []struct{ file, agent, url, want string }{
		{star + "Crawl-delay: 4\n\nUser-agent: NoisyBot\nDisallow: /", "Googlebot", "/a", "The rules meant for NoisyBot (line 4) reach it too"},
		{star + "Crawl-delay: 4\nDisallow:", "bingbot", "/a", "bingbot waits between pages"},
		{star + "Disallow: /beta/\nUser-agent: bingbot\nDisallow: /x", "bingbot", "/beta/x", "Line 2 would block this URL, but it is in the * group"},
		{star + "Disallow: /", "AdsBot-Google", "/a", "ignores the * group, and has no group of its own"},
		{star + "Disallow: /", "Googlebot", "https://example.com", "The whole site is closed"},
		{star + "Disallow: /", "Google-Safety", "/", "ignores robots.txt"},
		{star + "Disallow: /", "GPTBot", "/robots.txt", "always lets a crawler fetch /robots.txt"},
		{"User-agent: Googlebot\nDisallow: /", "Googlebot-Image", "/a", "follows Googlebot's group"},
		{star + "Disalow: /a", "Googlebot", "/a", "For Bing, Yandex and Baidu, this URL is allowed"},
		{star, "Mozilla/5.0 (compatible; Googlebot/2.1)", "/a", "The name that counts in robots.txt is Googlebot"},
		{star, "百度", "/a", "Did you mean Baiduspider?"},
		{star + "Disallow: /help", "Googlebot", "/helpabc.html", "> /helpabc.html          ✗      ✓       ✓"},
		{star + "Disallow: /signin/", "Googlebot", "/signin", "misses only by its final slash"},
		{star + "Disallow: /Reports/*.PDF$", "Googlebot", "/reports/q1.pdf", "capitals count in a path.\n› Add Disallow: /reports/*.pdf$"},
		{star + "Disallow: /*?ref=", "Googlebot", "/a?b=1&ref=2", "only when ref is the first parameter"},
		{star + "Disallow: /*&ref=", "Googlebot", "/a?ref=2", "here it is the first parameter"},
		{star + "Disallow: /*.pdf$", "Googlebot", "/a.pdf?v=2", "must end there, but a query"},
		{star + "Disallow: /~joe", "Googlebot", "/%7Ejoe", "as a %-code"},
		{star + "Disallow: /my files", "Googlebot", "/my files", "Change line 2 to Disallow: /my%20files"},
		{star + "Disallow: https://example.com/old/", "Googlebot", "/old/a", "Change line 2 to Disallow: /old/"},
		{"Disallow: /a", "Googlebot", "/a", "applies to no crawler"},
		{star + "Noindex: /a", "Googlebot", "/a", "Use a noindex meta tag"},
		{star + "Disallow: /a\nAllow: /a", "Googlebot", "/a", "Allow wins a tie"},
		{star + "Allow: /a/b\nDisallow: /a", "Baiduspider", "/a/b", "Whether it still does is disputed"},
		{star + "Allow: /en/", "Googlebot", "/de/", "Allow lines alone never block"},
		{star + "Disallow: /*?", "Googlebot", "/app.js?v=7", "Without the part after its ?"},
		{star + "Disallow: /*.gif$", "Googlebot", "/a/b.gif", "* stands for any text, here a/b."},
		{star + "Disallow: /*/*.gif", "Googlebot", "/ab/c.gif", "/ab/c.gif\n^~~^~^^^^"},
		{star + "Disallow: /\nAllow: /d/index.html", "Googlebot", "/d/", "counts as Allow: /d/$"},
		{star + "Disallow: /a", "Googlebot", "／a", "If you meant /a, that is blocked"},
		{star, "Googlebot", "/мир", "asks for this URL as /%D0%BC%D0%B8%D1%80"},
		{star, "Googlebot", "/%D0%BC%20", "spell /м%20"},
		{robots.BOM + star, "Googlebot", "/", "byte order mark"},
		{"<!doctype html>\n<html>", "Googlebot", "/", "This is a web page"},
		{star + strings.Repeat("#\n", robots.ReadLimit/2) + "Disallow: /a", "Googlebot", "/a", "Google reads only the first 500 KiB"},
	} {
		if _, stdout, _ := run(c.file, "check", "-", "--agent", c.agent, c.url); !strings.Contains(stdout, c.want) {
			t.Errorf("%.60q: want %q in\n%s", c.file, c.want, stdout)
		}
	}
}

func TestNoEscapeReachesTheTerminal(t *testing.T) {
	const evil, emojiJoiner = "\x1b]0;x\a\u009b\u202e\x7f", '\u200d'
	for seed := range 40 {
		d := robotstest.NewDice(seed)
		file := writeFile(t, evil+".txt", "User-agent: *\nUser-agent: a"+evil+"\nDisallow: /a"+evil+"\nDisallow: /*\nx"+evil+": 1\n"+d.Rough(20))
		page := writeFile(t, "page.html", `<meta name=robots content="noindex,`+evil+`"><a href="`+evil+`">`)
		for _, format := range []string{"text", "json", "csv"} {
			for _, args := range [][]string{
				{"check", file, "/a" + evil, "-a", "a" + evil}, {"check", file, "--urls", "-"}, {"check", file, "--urls", "-", "--summary"},
				{"lint", file}, {"diff", os.DevNull, file}, {"diff", os.DevNull, file, "--urls", "-"}, {"crawlers", evil}, {"check", file + evil, "/"},
				{"test", file, "--pins", writeFile(t, "pins", "allow a"+evil+" /"+evil)}, {"page", page, "--header", "X-Robots-Tag: " + evil}, {"lint", "--" + evil},
			} {
				_, stdout, stderr := run("/a"+evil+"\n"+evil+"\n", append(args, "--format", format)...)
				if strings.ContainsFunc(stdout+stderr, func(r rune) bool { return r != '\n' && r != emojiJoiner && !unicode.IsGraphic(r) }) || stdout+stderr == "" {
					t.Fatalf("%q printed %q", args, stdout+stderr)
				}
				if format == "json" && args[0] != "page" {
					rowsOf(t, stdout)
				}
			}
		}
	}
}

func TestLimitsFromBothSides(t *testing.T) {
	const start = "<urlset><url><loc>/</loc></url>"
	for over, want := range []int{nothingFound, failed} {
		for name, c := range map[string]struct {
			stdin string
			args  []string
		}{
			"16 MiB":    {strings.Repeat("#", robots.MaxFileSize+over), []string{"check", "-", "/"}},
			"000 lines": {strings.Repeat("\r", robots.MaxLines+over), []string{"check", "-", "/"}},
			"64 KiB":    {"", []string{"check", "-", "/" + strings.Repeat("a", robots.MaxURLSize-1+over)}},
			"32 MiB":    {strings.Repeat(" ", 32<<20+over), []string{"page", "-"}},
			"50 MiB":    {start + strings.Repeat(" ", 50<<20-len(start+"</urlset>")+over) + "</urlset>", []string{"check", os.DevNull, "--urls", "-"}},
		} {
			if status, _, stderr := run(c.stdin, c.args...); status != want || want == failed && !strings.Contains(stderr, name) {
				t.Errorf("%s and %d: exit %d, %s", name, over, status, stderr)
			}
		}
	}
}
