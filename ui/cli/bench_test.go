package cli

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/temoto/robotstxt"

	"crawlpad/robots/robotstest"
)

func writeFile(tb testing.TB, name, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func urlList(paths []string, count int) string {
	var list strings.Builder
	for i := range count {
		list.WriteString("https://www.example.com" + paths[i%len(paths)] + "\n")
	}
	return list.String()
}

func timeRun(tb testing.TB, args ...string) time.Duration {
	tb.Helper()
	var stderr strings.Builder
	start := time.Now()
	if Run(args, nil, io.Discard, &stderr) == failed {
		tb.Fatal(stderr.String())
	}
	return time.Since(start)
}

// peerBulk does the job of check --urls --format csv with temoto/robotstxt.
func peerBulk(tb testing.TB, text, list string) time.Duration {
	tb.Helper()
	data, err := robotstxt.FromString(text)
	if err != nil {
		tb.Fatal(err)
	}
	start, group, out := time.Now(), data.FindGroup("FooBot"), csv.NewWriter(io.Discard)
	for lines := bufio.NewScanner(strings.NewReader(list)); lines.Scan(); {
		address, err := url.Parse(lines.Text())
		if err != nil {
			tb.Fatal(err)
		}
		path := address.RequestURI()
		_ = out.Write([]string{lines.Text(), "FooBot", "rfc9309", path, strconv.FormatBool(group.Test(path))})
	}
	out.Flush()
	return time.Since(start)
}

func BenchmarkBulk(b *testing.B) {
	const count = 1_000_000
	for _, size := range robotstest.Sizes() {
		b.Run(size.Name, func(b *testing.B) {
			text, paths := robotstest.Site(size.Rules, 20_000, 2)
			file, list := writeFile(b, "robots.txt", text), writeFile(b, "urls.txt", urlList(paths, count))
			for b.Loop() {
				timeRun(b, "check", file, "--urls", list, "--agent", "FooBot", "--format", "csv")
			}
			ours, few := float64(b.Elapsed())/float64(b.N)/count, 8_000_000/size.Rules
			peer := float64(peerBulk(b, text, urlList(paths, few))) / float64(few)
			b.ReportMetric(ours, "ns/URL")
			b.ReportMetric(peer/ours, "x-temoto")
		})
	}
}

// BenchmarkGrowth reports how much longer each command takes on ten times the input.
func BenchmarkGrowth(b *testing.B) {
	inputs := func(rules int) map[string][]string {
		text, paths := robotstest.Site(rules, rules, 3)
		edited := strings.Replace(text, "User-agent: *\n", "User-agent: *\nDisallow: /shop/new/\nAllow: /*.css$\nDisallow: /*?session=\n", 1)
		var pins, page strings.Builder
		for _, path := range paths {
			fmt.Fprintf(&pins, "allow FooBot %s\n", path)
			fmt.Fprintf(&page, "<p><a href=%q rel=nofollow>a</a><img src=%q></p>\n", path, path)
		}
		file := writeFile(b, "robots.txt", text)
		return map[string][]string{
			"check": {"check", file, paths[0], "--agent", "FooBot"},
			"urls":  {"check", file, "--urls", writeFile(b, "urls.txt", urlList(paths, 10*rules)), "--agent", "FooBot", "--summary"},
			"lint":  {"lint", file},
			"diff":  {"diff", file, writeFile(b, "new.txt", edited)},
			"test":  {"test", file, "--pins", writeFile(b, "pins", pins.String())},
			"page":  {"page", writeFile(b, "page.html", page.String()), "--robots", file, "--url", "/", "--agent", "FooBot"},
		}
	}
	small, large := inputs(15_000), inputs(150_000)
	for _, name := range []string{"check", "urls", "lint", "diff", "test", "page"} {
		b.Run(name, func(b *testing.B) {
			var once, tenfold time.Duration
			for b.Loop() {
				once, tenfold = once+timeRun(b, small[name]...), tenfold+timeRun(b, large[name]...)
			}
			b.ReportMetric(once.Seconds()*1000/float64(b.N), "ms-500KiB")
			b.ReportMetric(float64(tenfold)/float64(once), "x-for-10x")
		})
	}
}
