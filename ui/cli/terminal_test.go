//go:build unix

package cli

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"crawlpad/robots/robotstest"
	"crawlpad/ui/uitest"
)

// startInPty starts a shell command on a terminal of its own, with its own home.
func startInPty(tb testing.TB, home string, size pty.Winsize, script string) (*exec.Cmd, *os.File) {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), "sh", "-c", script)
	cmd.Dir = home
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TERM=xterm-256color", "LC_ALL=C.UTF-8"}
	tty, err := pty.StartWithSize(cmd, &size)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = tty.Close()
	})
	return cmd, tty
}

func open(t *testing.T, file, script string) (*exec.Cmd, *uitest.Terminal) {
	t.Helper()
	cmd, tty := startInPty(t, filepath.Dir(file), pty.Winsize{Cols: 80, Rows: 24}, script)
	terminal := uitest.New(t, tty, tty)
	terminal.See("Crawler [")
	return cmd, terminal
}

func TestTheRealCursorAndASave(t *testing.T) {
	file := writeFile(t, "robots.txt", "\r\n"+rules)
	cmd, terminal := open(t, file, "exec crawlpad")
	terminal.Send("# 中文😀")
	terminal.See("😀")
	terminal.Until("the cursor after the emoji", func() bool { x, y := terminal.Cursor(); return x == 7+8 && y == 2 })
	terminal.Send("\x1b[1;2H\x03\x13") // select to the start, copy, save
	terminal.See("Saved")
	terminal.Send("\x11")
	if err := cmd.Wait(); err != nil {
		t.Fatal(err)
	}
	terminal.Until("the terminal to be restored", terminal.Restored)
	if got, _ := os.ReadFile(file); string(got) != "# 中文😀\r\n"+rules || !strings.Contains(terminal.Raw(), "\x1b]52;c;IyDkuK3mlofwn5iA") {
		t.Errorf("saved %q, or nothing was copied by OSC 52", got)
	}
}

func TestADraftOutlivesTheProcess(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGKILL} {
		file := writeFile(t, "robots.txt", rules)
		cmd, terminal := open(t, file, "XDG_STATE_HOME=$HOME/state exec crawlpad robots.txt")
		terminal.Send("# mine\r")
		terminal.See("# mine")
		if signal == syscall.SIGKILL {
			terminal.Until("a draft", func() bool {
				drafts, _ := filepath.Glob(filepath.Join(filepath.Dir(file), "state/crawlpad/drafts/*.draft"))
				return drafts != nil
			})
		}
		_ = cmd.Process.Signal(signal)
		_ = cmd.Wait()
		_, tty := startInPty(t, filepath.Dir(file), pty.Winsize{Cols: 80, Rows: 24}, "XDG_STATE_HOME=$HOME/state exec crawlpad robots.txt")
		uitest.New(t, tty, tty).See("+ # mine")
	}
}

func TestStandardInputAndNoColour(t *testing.T) {
	_, terminal := open(t, writeFile(t, "in.txt", rules), "cat in.txt | NO_COLOR=1 crawlpad -")
	terminal.See("Disallow: /private/")
	terminal.Send("\x13")
	terminal.See("Save as")
	terminal.Send("\x03\x11")
	if colour := regexp.MustCompile(`\x1b\[([0-9]+;)*([349][0-8]|10[0-7])[;m]`).FindString(terminal.Raw()); colour != "" {
		t.Errorf("drew with %q", colour)
	}
}

func TestAClosedPipeEndsTheCommand(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", "yes /a | crawlpad check /dev/null --urls - | head -n 1")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if line, _, _ := bufio.NewReader(strings.NewReader(string(out))).ReadLine(); err != nil || !strings.Contains(string(line), "ALLOWED") || strings.Contains(stderr.String(), "goroutine") {
		t.Errorf("%q, %v, %s", out, err, stderr.String())
	}
}

// BenchmarkKeys times the first paint and keys through a pty of 120x40, and micro's on the same file if it is installed.
func BenchmarkKeys(b *testing.B) {
	const toURL = "\t\x1b[F" // Tab, and End
	binary := build(b)
	measure := func(b *testing.B, editor, text, setup string) (paint, p95, bytes float64) {
		home, start := filepath.Dir(writeFile(b, "robots.txt", text)), time.Now()
		_, tty := startInPty(b, home, pty.Winsize{Cols: 120, Rows: 40}, "exec "+editor+" robots.txt")
		echo := uitest.NewEcho(tty, tty)
		echo.Await("Disallow")
		paint = float64(time.Since(start))
		echo.Press("", time.Second)
		echo.Press(setup, 500*time.Millisecond)
		times, sizes := echo.Type(b, 100, 50*time.Millisecond)
		return paint, uitest.Percentile(times, 95), uitest.Percentile(sizes, 50)
	}
	small, _ := robotstest.Site(20, 0, 5)
	for _, c := range []struct {
		name        string
		rules, tabs int
	}{
		{"large/why", 15_000, 0}, {"large/crawlers", 15_000, 1}, {"large/problems", 15_000, 2}, {"large/changes", 15_000, 3},
		{"large/pins", 15_000, 4}, {"large/page", 15_000, 5}, {"large/urls", 15_000, 6}, {"large/history", 15_000, 7}, {"5MB/why", 150_000, 0},
	} {
		b.Run(c.name, func(b *testing.B) {
			text, _ := robotstest.Site(c.rules, 0, 5)
			for b.Loop() {
				tabs := strings.Repeat("\x14", c.tabs)
				paint, p95, bytes := measure(b, binary, text, tabs)
				_, smallP95, smallBytes := measure(b, binary, small, tabs)
				_, urlP95, urlBytes := measure(b, binary, text, tabs+toURL)
				b.ReportMetric(urlP95/1e6, "URL-p95-ms")
				b.ReportMetric(urlBytes, "B/URL-key")
				b.ReportMetric(smallBytes, "B/small-key")
				b.ReportMetric(p95/1e6, "p95-ms")
				b.ReportMetric(p95/smallP95, "x-small-file")
				b.ReportMetric(bytes, "B/key")
				if _, err := exec.LookPath("micro"); err == nil {
					microPaint, microP95, _ := measure(b, "micro -backup false", text, "")
					b.ReportMetric(p95/microP95, "x-micro")
					b.ReportMetric(paint/microPaint, "x-micro-paint")
				}
			}
		})
	}
}

// BenchmarkKeysWithURLs times keys with a million URLs loaded and the URLs tab open, against the same with none.
func BenchmarkKeysWithURLs(b *testing.B) {
	binary := build(b)
	text, paths := robotstest.Site(400, 1_000_000, 5)
	list := writeFile(b, "urls.txt", strings.Join(paths, "\n"))
	p95 := func(flags, ready string, pause time.Duration) float64 {
		_, tty := startInPty(b, filepath.Dir(writeFile(b, "robots.txt", text)), pty.Winsize{Cols: 120, Rows: 40}, "exec "+binary+" robots.txt "+flags)
		echo := uitest.NewEcho(tty, tty)
		echo.Await(ready)
		echo.Press(strings.Repeat("\x14", 6), 2*time.Second)
		times, _ := echo.Type(b, 100, pause)
		return uitest.Percentile(times, 95)
	}
	// At the slower pace the counts start after each key, and are under way when the next one comes.
	for _, pause := range []time.Duration{50 * time.Millisecond, 200 * time.Millisecond} {
		b.Run(pause.String(), func(b *testing.B) {
			for b.Loop() {
				loaded := p95("--urls "+list, "loaded", pause)
				b.ReportMetric(loaded/1e6, "p95-ms")
				b.ReportMetric(loaded/p95("", "Disallow", pause), "x-no-list")
			}
		})
	}
}

func build(b *testing.B) string {
	b.Helper()
	binary := filepath.Join(b.TempDir(), "crawlpad")
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", binary, "crawlpad").CombinedOutput(); err != nil {
		b.Fatalf("%s", out)
	}
	return binary
}

// BenchmarkKeysInOddFiles times keys, against micro, in files that are made to be hard.
func BenchmarkKeysInOddFiles(b *testing.B) {
	binary := build(b)
	var stars strings.Builder
	for n := range 15_000 {
		fmt.Fprintf(&stars, "Disallow: /%s*%d\n", strings.Repeat("*a*b*c", 4), n)
	}
	const toEnd = "\x1b[1;5F"
	url := " --url /" + strings.Repeat("abc/", 20) + "0123456789"
	for _, c := range []struct{ name, text, flags, setup string }{
		{"stars", "\nUser-agent: *\n" + stars.String(), url, ""},
		{"long-line/start", "Disallow: /" + strings.Repeat("商品é", 5<<20/8), "", ""},
		{"long-line/end", "Disallow: /" + strings.Repeat("商品é", 5<<20/8), "", toEnd},
	} {
		p95 := func(command string) float64 {
			_, tty := startInPty(b, filepath.Dir(writeFile(b, "robots.txt", c.text)), pty.Winsize{Cols: 120, Rows: 40}, "exec "+command)
			echo := uitest.NewEcho(tty, tty)
			echo.Await("Disallow")
			echo.Press(c.setup, 3*time.Second)
			times, _ := echo.Type(b, 20, 50*time.Millisecond)
			return uitest.Percentile(times, 95)
		}
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				ours := p95(binary + " robots.txt" + c.flags)
				b.ReportMetric(ours/1e6, "p95-ms")
				if _, err := exec.LookPath("micro"); err == nil {
					b.ReportMetric(ours/p95("micro -backup false robots.txt"), "x-micro")
				}
			}
		})
	}
}
