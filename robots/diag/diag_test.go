package diag_test

import (
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/lint"
	"crawlpad/robots/page"
)

func TestARangeCountsCharacters(t *testing.T) {
	f := robots.Parse(robots.BOM + "Allow: /产品 # why\r\nnot a rule\r\n")
	for _, c := range []struct {
		line   int
		offset int32
		want   diag.Range
	}{
		{1, 0, diag.Range{Line: 1, Column: 1, EndLine: 1, EndColumn: 11}},
		{1, f.Line(1).ValueSpan.Start, diag.Range{Line: 1, Column: 8, EndLine: 1, EndColumn: 11}},
		{1, f.Line(1).ValueSpan.End, diag.Range{Line: 1, Column: 11, EndLine: 1, EndColumn: 17}},
		{2, 0, diag.Range{Line: 2, Column: 1, EndLine: 2, EndColumn: 11}},
	} {
		if got := diag.InLine(f, c.line, c.offset); got != c.want {
			t.Errorf("line %d from byte %d: got %v, want %v", c.line, c.offset, got, c.want)
		}
	}
}

func TestLintPagesAndExplanationsAllGiveACodeAndARange(t *testing.T) {
	f := robots.Parse("User-agent: *\nDisallow: tmp/\nDisllow: /a\n")
	answer := explain.Ask(f, explain.Question{Agent: "Googlebot", URL: "/a"})
	problems := lint.Run(t.Context(), f, lint.Options{}).Problems
	for _, c := range []struct {
		got  diag.Diagnostic
		code string
		want diag.Range
	}{
		{problems[1], "no-leading-slash", diag.Range{Line: 2, Column: 11, EndLine: 2, EndColumn: 15}},
		{explain.Explain(t.Context(), answer).Alerts[0], "alert", diag.Range{Line: 3, Column: 1, EndLine: 3, EndColumn: 12}},
		{page.Parse("<p>\n中 <meta\n name=robots>", nil).Problems[0], "misspelt-tag", diag.Range{Line: 2, Column: 3, EndLine: 3, EndColumn: 14}},
	} {
		if c.got.Code != c.code || c.got.Range != c.want {
			t.Errorf("got %s at %v, want %s at %v", c.got.Code, c.got.Range, c.code, c.want)
		}
	}
}
