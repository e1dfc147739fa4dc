package docs

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"crawlpad/model/remote/remotetest"
	"crawlpad/ui/cli"
	"crawlpad/ui/uitest"
)

func TestMain(m *testing.M) {
	remotetest.RunIfSSH()
	testscript.Main(m, map[string]func(){"crawlpad": func() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }})
}

var (
	block   = regexp.MustCompile("(?s)```(\\w+) ?(\\S*)\n(.*?)```")
	command = regexp.MustCompile(`(?m)(?:^|[|:] |bin/)crawlpad ([^#|&>\n]*)`)
	typed   = regexp.MustCompile(`(?m)^\$ (.*)`)
	// A recipe is a step of a GitHub Actions job, or a line of a crontab.
	recipe = regexp.MustCompile(`(?m)^(?: *- run: |(?:[\d*]+ ){5})(.*)`)
	moment = regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:\d\d`)
)

// A desk is where one page's examples run: a folder with the page's named blocks as files. Its public folder is also the site example.com.
type desk struct {
	t      *testing.T
	folder string
}

func newDesk(t *testing.T) desk {
	d, state := desk{t, t.TempDir()}, t.TempDir()
	site := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(d.folder, "public"))))
	t.Cleanup(site.Close)
	for name, value := range map[string]string{
		"HOME": d.folder, "XDG_STATE_HOME": state, "XDG_CONFIG_HOME": state, "LC_ALL": "C", "SUDO_USER": "ann",
		"HTTP_PROXY": site.URL, "http_proxy": site.URL, "NO_PROXY": "", "no_proxy": "",
		"GIT_AUTHOR_NAME": "ann", "GIT_COMMITTER_NAME": "ann", "EMAIL": "ann@example.com",
		"GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": filepath.Join(state, "summary"),
	} {
		t.Setenv(name, value)
	}
	return d
}

// run fails the test if a line of shell exits with more than a status, or a crawlpad in a pipe cannot do its job.
func (d desk) run(line string, worstStatus int) string {
	shell := exec.CommandContext(d.t.Context(), "bash", "-c", line+`; for s in "${PIPESTATUS[@]}"; do [ $s = 141 ] || [ $s -le `+strconv.Itoa(worstStatus)+` ] || exit $s; done`)
	shell.Dir = d.folder
	out, err := shell.CombinedOutput()
	if err != nil {
		d.t.Errorf("%s: %v\n%s", line, err, out)
	}
	return moment.ReplaceAllString(string(out), "2027-03-01 09:30")
}

// refresh does what a block says, and gives it as it should read.
func (d desk) refresh(whole string) string {
	parts := block.FindStringSubmatch(whole)
	switch kind, file, body := parts[1], filepath.Join(d.folder, parts[2]), parts[3]; {
	case parts[2] != "":
		if os.MkdirAll(filepath.Dir(file), 0o700) != nil || os.WriteFile(file, []byte(body), 0o600) != nil {
			d.t.Fatal("cannot write", file)
		}
	case kind == "console":
		var session strings.Builder
		for _, line := range typed.FindAllStringSubmatch(body, -1) {
			session.WriteString(line[0] + "\n" + d.run(line[1], 1))
		}
		return "```console\n" + session.String() + "```"
	case kind == "yaml" || kind == "cron":
		if strings.Contains(body, "origin/") {
			d.run("git update-ref refs/remotes/origin/main HEAD", 0) // as a runner's checkout has it
		}
		for _, line := range recipe.FindAllStringSubmatch(body, -1) {
			d.run(line[1], 0)
		}
	default: // these need a terminal or a real site, so only their flags are tried
		for _, match := range command.FindAllStringSubmatch(body, -1) {
			d.run("crawlpad "+strings.Join(strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(match[1])), " ")+" --help", 0)
		}
	}
	return whole
}

func TestTheExamplesRun(t *testing.T) {
	for _, path := range pages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if filepath.Base(path) == "server.md" {
				remotetest.Start(t)
			}
			d := newDesk(t)
			uitest.CheckPage(t, path, func(page string) string { return block.ReplaceAllStringFunc(page, d.refresh) })
		})
	}
}

func TestTheChinesePagesFollowTheEnglishOnes(t *testing.T) {
	// outline gives what does not depend on the language: headings, steps, rows, commands, and the pages that are linked to.
	outline := func(path string) (marks []string) {
		data, _ := os.ReadFile(path)
		page := strings.NewReplacer(" --lang zh", "", ".zh-CN", "", "docs/", "", "../", "").Replace(string(data))
		return regexp.MustCompile(`(?m)^#+ |^\d\. |^- |^\| |^\$ .*|^(?:go|crawlpad) [a-z]+[ .]\S*|\(\w[\w-]*\.md`).FindAllString(page, -1)
	}
	for english, chinese := range map[string]string{"../README.md": "README.zh-CN.md", "tutorial.md": "tutorial.zh-CN.md"} {
		if a, b := outline(english), outline(chinese); !slices.Equal(a, b) {
			t.Errorf("%s has\n%q\nand %s has\n%q", english, a, chinese, b)
		}
	}
}
