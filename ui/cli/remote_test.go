//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"crawlpad/model/remote/remotetest"
	"crawlpad/robots/robotstest"
	"crawlpad/ui/uitest"
)

func TestEveryCommandTakesARemoteSource(t *testing.T) {
	network := remotetest.Start(t)
	file := writeFile(t, "robots.txt", "User-agent: *\nDissallow: /shop/\n")
	source, list := "me@web1:"+file, writeFile(t, "list.txt", "/cart/a\n")
	for i, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"check SOURCE /shop/a", 1, "BLOCKED"},
		{"lint SOURCE --fix=all", 0, "Disallow: /shop/"},
		{"policy SOURCE --block GPTBot --write", 0, "has been saved"},
		{"suggest SOURCE --block " + list + " --allow " + writeFile(t, "keep.txt", "/a\n") + " --write", 0, "has been saved"},
		{"test SOURCE --block " + list, 0, ""},
		{"diff SOURCE SOURCE", 0, "No URL changes"},
		{"page " + writeFile(t, "a.html", "<title>a</title>") + " --robots SOURCE --url /shop/a", 1, "/shop/"},
		{"history SOURCE", 0, "Version 4"},
		{"history SOURCE --restore 2", 0, "has been saved"},
		{"check SOURCE.missing /", 2, "robots.txt.missing: "},
		{"lint SOURCE.missing --fix", 2, "robots.txt.missing: "},
	} {
		status, stdout, stderr := run("", strings.Fields(strings.ReplaceAll(c.args, "SOURCE", source))...)
		if status != c.status || !strings.Contains(stdout+stderr, c.says) || len(network.Calls()) != i+1 {
			t.Errorf("%s exits %d after %d logins: %s%s", c.args, status, len(network.Calls())-i, stdout, stderr)
		}
	}
	if got, _ := os.ReadFile(file); string(got) != "User-agent: *\nDisallow: /shop/\n" {
		t.Errorf("the file has %q", got)
	}
}

func TestAHostIsNeverTakenForAnOption(t *testing.T) {
	network := remotetest.Start(t)
	status, _, stderr := run("", "lint", "--", "-oProxyCommand=x:/robots.txt")
	if status != 2 || !strings.Contains(stderr, "not a usable") || len(network.Calls()) > 0 {
		t.Errorf("it exits %d after running ssh %q: %s", status, network.Calls(), stderr)
	}
}

func TestTheScreenStepsAsideForAPassword(t *testing.T) {
	network := remotetest.Start(t)
	network.Set(remotetest.Conditions{NeedsPrompt: true})
	file := writeFile(t, "robots.txt", rules)
	_, terminal := open(t, file, "exec crawlpad web1:"+file)
	network.Drop()
	terminal.See("The connection has dropped")
	terminal.Send("#\r\x13")
	terminal.Until("the refusal", func() bool {
		if strings.Contains(terminal.Screen(), "has not been saved") { // on a busy machine, it waits to be asked for
			terminal.Send("\x0f")
			terminal.See("ask for a password")
		}
		return strings.Contains(terminal.Screen(), "ask for a password")
	})
	terminal.Send("\r")
	terminal.See("Saved")
	if got, _ := os.ReadFile(file); string(got) != "#\n"+rules {
		t.Errorf("the file has %q", got)
	}
}

// BenchmarkKeysOnARemoteFile times keys with 200 ms of delay on the pipe, against the same on a local file.
func BenchmarkKeysOnARemoteFile(b *testing.B) {
	binary := build(b)
	remotetest.Start(b).Set(remotetest.Conditions{Delay: 200 * time.Millisecond})
	for _, size := range robotstest.Sizes() {
		text, _ := robotstest.Site(size.Rules, 0, 11)
		p95 := func(host string) float64 {
			file := writeFile(b, "robots.txt", text)
			_, tty := startInPty(b, filepath.Dir(file), pty.Winsize{Cols: 120, Rows: 40}, "exec "+binary+" "+host+file)
			echo := uitest.NewEcho(tty, tty)
			echo.Await("Disallow")
			echo.Press("#\x13", 500*time.Millisecond) // so that a save is under way too
			times, _ := echo.Type(b, 100, 50*time.Millisecond)
			return uitest.Percentile(times, 95)
		}
		b.Run(size.Name, func(b *testing.B) {
			for b.Loop() {
				remote := p95("web1:")
				b.ReportMetric(remote/1e6, "p95-ms")
				b.ReportMetric(remote/p95(""), "x-local")
			}
		})
	}
}
