package lint_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/lint"
	"crawlpad/robots/robotstest"
)

const star = "User-agent: *\n"

func problems(t *testing.T, text string, options lint.Options) (found []string) {
	t.Helper()
	for _, p := range lint.Run(t.Context(), robots.Parse(text), options).Problems {
		found = append(found, fmt.Sprint(p.Code, ":", p.Line))
	}
	return found
}

func TestEachCheckFindsItsExample(t *testing.T) {
	for _, c := range lint.Checks() {
		found := problems(t, c.Example, lint.Options{})
		if c.Example != "" && !slices.ContainsFunc(found, func(p string) bool { return strings.HasPrefix(p, c.Code+":") }) {
			t.Errorf("%s: found %v", c.Code, found)
		}
	}
}

func TestProblems(t *testing.T) {
	for text, want := range map[string]string{
		star + "Disallow: /wiki/苹果（水果）\nDisallow: /wiki/特殊：搜索\nDisallow: /filter[color]\nDisallow: /*$api\nDisallow: /.git": "",
		star + "Allow: /\n\nUser-agent: Mediapartners-Google*\nDisallow:":                                                   "",
		star + "Disallow: /*.js$\n\nUser-agent: Googlebot\nDisallow:":                                                       "",
		star + "Disallow: /api\nDisallow: /tmp # why":                                                                       "",
		"User-agent: a\n\nUser-agent: b\nDisallow: /":                                                                       "",
		"User-agent: Googlebot\nDisallow:\n\n" + star + "Allow: /$\nDisallow: /":                                            "",
		"User-agent: Yandex\nDisallow: /admin/\nAllow: /admin/a":                                                            "",
		"User-agent: a\nUser-agent: b\nDisallow: /x/y\nUser-agent: a\nDisallow: /x/":                                        "",
		star + "\nUser-agent: BadBot\nDisallow: /":                                                                          "groups-joined:3 blocks-everything:4",
		star + "Disallow: /x/\n" + star + "Crawl-delay: 9\nUser-agent: 008\nDisallow: /y/":                                  "groups-joined:5 crawl-delay:4",
		"User-agent：*\nDisallow: /tmp/":                                                                                     "foreign-character:1",
		"User-agent: *\xa0\nDisallow: /\xb2\xfa/":                                                                           "foreign-character:1 foreign-character:2",
		"<html>\n<body>\nNot found\n</body>":                                                                                "not-robots-txt:1",
		star + "Disallow: /p # crawlpad:ignore short-prefix\n# crawlpad:ignore short-prefix\nDisallow: /q\nDisallow: /r":    "short-prefix:5",
		"# crawlpad:ignore-file blocks-everything, style\nUser-agent:*\nDisallow: /":                                        "",
		star + strings.Repeat("# padding\n", 51_200):                                                                        "too-large:51200",
	} {
		if got := strings.Join(problems(t, text, lint.Options{}), " "); got != want {
			t.Errorf("%.120q: got %q, want %q", text, got, want)
		}
	}
}

func TestACancelledRunIsNeverClean(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result := lint.Run(ctx, robots.Parse(star+"Disllow: /a"), lint.Options{}); !result.Undecided {
		t.Errorf("got %+v", result)
	}
}

// Redundant lines can go, each alone and all together, in every dialect.
func TestNothingRedundantDecidesAnything(t *testing.T) {
	reported := 0
	for seed := range 1500 {
		d, text := robotstest.NewDice(seed), star
		for range d.IntN(10) {
			rule := d.Rule("a", "/", "*")
			text += d.Pick(rule, rule, rule, rule, rule, rule, "User-agent: *", "User-agent: Yandex", "User-agent: bingbot",
				"User-agent: Googlebot/2", "User-agent: Googlebot x", "Crawl-delay: 1", "Dissallow: /a", "Disallow:") + "\n"
		}
		f := robots.Parse(text)
		var all []robots.Edit
		for _, p := range lint.Run(t.Context(), f, lint.Options{}).Problems {
			if p.Code == "redundant" {
				reported++
				all = append(all, robots.Rewrite(p.Line))
				expectSameInEveryDialect(t, f, f.Apply(robots.Rewrite(p.Line)))
			}
		}
		expectSameInEveryDialect(t, f, f.Apply(all...))
	}
	if reported < 300 {
		t.Errorf("only %d lines were redundant, so the test proves little", reported)
	}
}

func expectSameInEveryDialect(t *testing.T, before, after *robots.File) {
	t.Helper()
	if before.String() == after.String() {
		return
	}
	var crawlers []crawler.Crawler
	for _, c := range crawler.Everyone(before, after) {
		for _, d := range robots.Dialects() {
			crawlers = append(crawlers, c.In(d))
		}
	}
	if result := diff.Compare(t.Context(), before, after, crawlers...); !result.Same() {
		t.Fatalf("%q to %q changes %+v", before, after, result.Classes[0].Changes)
	}
}

func TestFileName(t *testing.T) {
	for name, warns := range map[string]bool{
		"robots.txt": false, "Robots.txt": true, "ROBOTS.TXT": true, "robot.txt": true, "robots.txt.txt": true,
		"robots2.txt": false, "new.txt": false, "robots.staging.txt": false, "robotsAbCd1234.txt": false, "": false,
	} {
		if got := len(problems(t, star, lint.Options{Name: name})) > 0; got != warns {
			t.Errorf("%q: warns is %v", name, got)
		}
	}
}

func FuzzLint(f *testing.F) {
	f.Add(star + "　Disallow：/a （b）\nAllow: /*.(a|b)$\nCrawl-delay: 1\nUser-agent: Googlebot, x\nDisallow: /*?a=\nSitemap: x")
	for seed := range 20 {
		f.Add(robotstest.NewDice(seed).Faulty(12))
	}
	f.Add("---\n---\n{% if a\n%}<?php ?>\n# BEGIN A Managed content\n" + star + "Allow: /\n# END A Managed content\n")
	f.Fuzz(func(t *testing.T, text string) {
		file := robots.Parse(text)
		for _, p := range lint.Run(t.Context(), file, lint.Options{}).Problems {
			if p.Line < 1 || p.Line > len(file.Lines) || p.Column < 1 {
				t.Fatalf("%+v is outside the file", p)
			}
			if p.Fix != nil {
				p.Fix.Apply(file)
			}
		}
		expectSameInEveryDialect(t, file, fixed(t, file, tidying))
		fixed(t, file, repairing)
	})
}
