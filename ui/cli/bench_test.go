package cli

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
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

// BenchmarkLogs reports the time for a line of each format, and how many times that of the combined format it is.
func BenchmarkLogs(b *testing.B) {
	const count = 1_000_000
	text, paths := robotstest.Site(300, 5000, 2)
	file := writeFile(b, "robots.txt", text)
	agents := []string{
		"Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)",
		"Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm) Chrome/116.0.1938.76 Safari/537.36",
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36",
	}
	var combined float64
	for _, format := range robotstest.LogFormats() {
		b.Run(format.Name, func(b *testing.B) {
			var lines strings.Builder
			for i, path := range paths {
				lines.WriteString(format.Line(path, agents[i%len(agents)]) + "\n")
			}
			// It is written in parts, because a heap that had once held it whole would slow every allocation.
			log := writeFile(b, "access.log", format.Head)
			out, _ := os.OpenFile(log, os.O_WRONLY|os.O_APPEND, 0)
			for range count / len(paths) {
				_, _ = out.WriteString(lines.String())
			}
			if err := errors.Join(out.Sync(), out.Close()); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				timeRun(b, "check", file, "--urls", log, "--format", "csv")
			}
			each := float64(b.Elapsed()) / float64(b.N) / count
			combined = cmp.Or(combined, each) // it comes first
			b.ReportMetric(each, "ns/line")
			b.ReportMetric(each/combined, "x-combined")
		})
	}
}

// BenchmarkGrowth reports how much longer each command takes, and how much more it allocates, when one of its inputs grows tenfold.
func BenchmarkGrowth(b *testing.B) {
	const rules = 15_000
	fixedText, paths := robotstest.Site(rules, rules, 3)
	fixed := writeFile(b, "robots.txt", fixedText)
	inputs := func(times int) map[string][]string {
		text, _ := robotstest.Site(times*rules, 0, 3)
		edited := strings.Replace(text, "User-agent: *\n", "User-agent: *\nDisallow: /shop/new/\nAllow: /*.css$\nDisallow: /*?session=\n", 1)
		var pins, page strings.Builder
		for _, path := range paths {
			fmt.Fprintf(&pins, "allow FooBot %s\n", path)
			fmt.Fprintf(&page, "<p><a href=%q rel=nofollow>a</a><img src=%q></p>\n", path, path)
		}
		file, repeated := writeFile(b, "robots.txt", text), func(text string) string { return writeFile(b, "input", strings.Repeat(text, times)) }
		list := urlList(paths, 100_000)
		return map[string][]string{
			"check":      {"check", file, paths[0], "--agent", "FooBot"},
			"lint":       {"lint", file},
			"diff":       {"diff", file, writeFile(b, "new.txt", edited)},
			"policy":     {"policy", file},
			"report":     {"report", writeFile(b, "new.txt", edited), "--old", file},
			"practice":   {"learn", "--practice", file, "--print"},
			"urls/rules": {"check", file, "--urls", writeFile(b, "urls.txt", list), "--agent", "FooBot", "--summary"},
			"urls/list":  {"check", fixed, "--urls", repeated(list), "--agent", "FooBot", "--summary"},
			"test":       {"test", fixed, "--pins", repeated(pins.String())},
			"page":       {"page", repeated(page.String()), "--robots", fixed, "--url", "/", "--agent", "FooBot"},
		}
	}
	once, tenfold := inputs(1), inputs(10)
	for _, name := range slices.Sorted(maps.Keys(once)) {
		b.Run(name, func(b *testing.B) {
			var times, bytes [2]float64
			for b.Loop() {
				for i, args := range [][]string{once[name], tenfold[name]} {
					var before, after runtime.MemStats
					runtime.GC()
					runtime.ReadMemStats(&before)
					times[i] += timeRun(b, args...).Seconds()
					runtime.ReadMemStats(&after)
					bytes[i] += float64(after.TotalAlloc - before.TotalAlloc)
				}
			}
			b.ReportMetric(times[0]*1000/float64(b.N), "ms-once")
			b.ReportMetric(times[1]/times[0], "x-time")
			b.ReportMetric(bytes[1]/bytes[0], "x-memory")
		})
	}
}
