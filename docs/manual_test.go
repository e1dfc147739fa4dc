package docs

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/lint"
	"crawlpad/robots/page"
	"crawlpad/ui/text"
	"crawlpad/ui/uitest"
)

func pages(t *testing.T) []string {
	t.Helper()
	here, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob(filepath.Join(here, "*.md"))
	return append(paths, filepath.Join(here, "..", "README.md"))
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, path := range pages(t) {
		data, _ := os.ReadFile(path)
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)#?([^)]*)\)`).FindAllStringSubmatch(string(data), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(path), link[1]))
			if heading := "# " + strings.ReplaceAll(link[2], "-", " "); err != nil || link[2] != "" && !strings.Contains(strings.ToLower(string(target)), heading) {
				t.Errorf("%s: %s leads nowhere", filepath.Base(path), link[0])
			}
		}
	}
}

const problemsHead = `# Problems

<!-- Generated from robots/lint/checks.go. -->

An error means that the file does not do what it says, and a warning that it is probably not meant. Notes do not make
` + "`lint`" + ` exit 1. Dead and asset rules are judged as Google reads the file. A rule is called redundant only if it decides
nothing in any dialect. [Fixes and recipes](fixes.md) explains the class that stands before each fix.

A comment silences a code:

` + "```text" + `
# crawlpad:ignore-file crawl-delay, style
Disallow: /p # crawlpad:ignore short-prefix
# crawlpad:ignore blocks-everything
Disallow: /
` + "```" + `

| Code | Severity | Example | What it says | Fix |
|---|---|---|---|---|
`

// A raw string cannot hold a backquote, so ´ stands for it.
var problemsMilder = strings.ReplaceAll(`
## Milder cases

What is often meant, or does no harm, is reported more mildly than the table says.

| Code | Is a | When |
|---|---|---|
| ´blocks-everything´ | note | only Baidu or Yandex is banned, and by name |
| ´groups-joined´ | note | a crawler's names are joined to the ´*´ group, whose rules it would obey anyway |
| ´star-rules-dropped´ | note | the group is an AI crawler's, or repeats at least three, and at least half, of the ´*´ rules |
| ´never-wins´ | note | an Allow such as ´/*.pdf´ is too short to win inside one blocked folder |
| ´noindex-line´ | note | a Disallow blocks the same URLs |
| ´agent-name´ | note | the right name is in the file too, or the crawler is said to accept this one |
| ´foreign-character´ | note | a path has a long dash, which real paths can have |
| ´rule-outside-group´ | warning | the line is a Content-Signal, Content-Usage or Crawl-delay |

´sitemap-blocked´ and ´full-url´ need to know the site's host. For a local file, that is the host of its Sitemap lines,
leaving out those on a CDN. ´bad-sitemap´ also counts a private address, or a host with no dot, as out of a crawler's reach.
`, "´", "`")

func TestProblemsPage(t *testing.T) {
	var p text.Printer
	code := func(example string) string {
		return strings.ReplaceAll("`"+strings.NewReplacer("\n", "`<br>`", "|", `\|`).Replace(example)+"`", "``", "")
	}
	escape := strings.NewReplacer("|", `\|`, "*", `\*`, "<", `\<`, "&", `\&`).Replace
	out := problemsHead
	checks := lint.Checks()
	slices.SortStableFunc(checks, func(a, b lint.Check) int { return int(a.Severity) - int(b.Severity) })
	for _, c := range checks {
		example, shown, place := c.Example, code(c.Example), lint.Options{}
		switch c.Code {
		case "file-name":
			shown, place.Name = "a file named `Robots.txt`", "Robots.txt"
		case "utf16":
			shown, example = `saved as "Unicode"`, robots.UTF16LE.Encode("User-agent: *")
		case "too-large":
			shown, example = "a file of 600 KiB", strings.Repeat("#\n", 300<<10)
		}
		problems := lint.Run(t.Context(), robots.Parse(example), place).Problems
		problem, fix := problems[slices.IndexFunc(problems, func(p diag.Diagnostic) bool { return p.Code == c.Code })], ""
		if problem.Fix != nil {
			fix = problem.Fix.Class.String() + ": " + p.Text(problem.Fix.Title)
		}
		out += fmt.Sprintf("| `%s` | %s | %s | %s | %s |\n", c.Code, c.Severity, shown, escape(p.Text(problem.Message)), escape(fix))
	}

	out += problemsMilder
	out += "\n## On pages\n\n| Code | Example | What it says |\n|---|---|---|\n"
	blocked := explain.Ask(robots.Parse("User-agent: *\nDisallow: /"), explain.Question{Agent: "Googlebot"})
	for i, example := range []string{
		`<meta name="robots" content="noindex">`, `<meta name="robots" content="follow, nofollow">`, `<meta name="robots" content="no-index">`,
		`<neta name="robots" content="noindex">`, `<body><meta name="robots" content="all">`,
	} {
		problem := page.Parse(example, nil).Judge(blocked, time.Now()).Problems[0]
		if problem.Code != page.Codes()[i] {
			t.Errorf("%s gives %s", example, problem.Code)
		}
		out += fmt.Sprintf("| `%s` | %s | %s |\n", problem.Code, code(example), escape(p.Text(problem.Message)))
	}
	uitest.CheckPage(t, "problems.md", func(string) string { return out })
}
