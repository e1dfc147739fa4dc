package report_test

import (
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/lint"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
)

func printed(blocks []report.Block) string {
	var out strings.Builder
	for _, row := range (render.Terminal{Bare: true}).Rows(blocks, render.Unbounded) {
		out.WriteString(row.String() + "\n")
	}
	return out.String()
}

func TestCrawlersAreCountedByHowManyAreBlocked(t *testing.T) {
	var verdicts []explain.CrawlerVerdict
	for name, allowed := range map[string]bool{"Googlebot": true, "bingbot": true, "Baiduspider": false} {
		verdicts = append(verdicts, explain.CrawlerVerdict{Crawler: crawler.Identify(name), Verdict: robots.Verdict{Allowed: allowed}})
	}
	if got := printed(report.CrawlerVerdicts(verdicts)); !strings.Contains(got, "Search  1 of 3 blocked\n") {
		t.Error(got)
	}
}

func TestLikeProblemsAreFoldedUntilExpanded(t *testing.T) {
	for _, c := range []struct {
		count    int
		expanded string
		shown    int
	}{{4, "", 4}, {5, "", 3}, {5, "no-leading-slash", 5}} {
		f := robots.Parse("User-agent: *\n" + strings.Repeat("Disallow: tmp/\n", c.count))
		got := printed(report.ProblemList{File: f, Expanded: c.expanded}.Blocks(lint.Run(t.Context(), f, lint.Options{})))
		if shown := strings.Count(got, ", error  no-leading-slash"); shown != c.shown {
			t.Errorf("%d of %d are shown, want %d:\n%s", shown, c.count, c.shown, got)
		}
	}
}

func TestALineEndIsNoChangeOfText(t *testing.T) {
	got := printed(report.TextChange(robots.Parse("a\r\nb\r\n"), robots.Parse("a\nc")))
	if !strings.HasSuffix(got, "\n  a\n- b\n+ c\n") {
		t.Error(got)
	}
}
