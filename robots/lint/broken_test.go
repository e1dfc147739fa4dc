package lint_test

import (
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/lint"
)

const ourSitemap = "\nSitemap: https://www.example.com/map.xml"

func TestLinesWithOneReadingAreRepaired(t *testing.T) {
	for line, want := range map[string]string{
		"　　Disallow：／admin／　（禁止后台）":   "Disallow: /admin/ # （禁止后台）",
		"Disallow: /admin/（后台）":       "Disallow: /admin/ # （后台）",
		"Disallow: /admin/ 禁止后台":      "Disallow: /admin/ # 禁止后台",
		"Disallow: /产品/ （产品页）":        "Disallow: /产品/ # （产品页）",
		"Disallow: /＊？＊":              "Disallow: /*?*",
		"Disallow: /*.jpg＄；":          "Disallow: /*.jpg$",
		"Disallow: /a\u200b ＃说明":      "Disallow: /a #说明",
		"Disallow: /a/\u3000/b/":      "Disallow: /a/\nDisallow: /b/",
		"Ｄｉｓａｌｌｏｗ: /a":                "Disallow: /a",
		"User-agent：＊ （所有蜘蛛）":         "User-agent: * # （所有蜘蛛）",
		"User–agent: Googlebot–Image": "User-agent: Googlebot-Image",
		"\xa1\xa1Disallow\xa3\xba/a":  "Disallow: /a",
		"\u3000# 说明":                  "# 说明",
		"Disallow: “/basket/” # why":  "Disallow: /basket/ # why",
		"Disallow: ‘/a/’, ‘/b/’":      "Disallow: /a/\nDisallow: /b/",
		`Disallow: "/a/"`:             "Disallow: /a/",
		"“Disallow: /a/”":             "Disallow: /a/",
		"User-agent: «GPTBot»":        "User-agent: GPTBot",
		"Disallow: ⁄my‑page⁄∗":        "Disallow: /my-page/*",
		"Disallow:" + strings.Repeat("\xa0", 30) + "/a" + strings.Repeat("\xa0", 30): "Disallow: /a",
		"Disllow: /a # c":            "Disallow: /a # c",
		"Disallowed: /a":             "Disallow: /a",
		"Disllow: tmp/":              "Disallow: /tmp/",
		"Disallow; /a":               "Disallow: /a",
		"Disallow:: /a":              "Disallow: /a",
		"Disallow/a":                 "Disallow: /a",
		"Disallow: /a; Allow: /b":    "Disallow: /a\nAllow: /b",
		"Disallow: /a/Disallow: /b/": "Disallow: /a/\nDisallow: /b/",
		"Disallow: /aAllow:/b":       "Disallow: /a\nAllow: /b",
		"Disallow: /aCrawl-delay: 5": "Disallow: /a\nCrawl-delay: 5",
		"Disallow: /a/Sitemap:https://www.example.com/b.xml":      "Disallow: /a/\nSitemap: https://www.example.com/b.xml",
		`Disallow: /a\r\n\r\nUser-agent: x\nDisllow: /b\n# why\n`: "Disallow: /a\n\nUser-agent: x\nDisallow: /b\n# why",
		"Disallow: /a<br>Disallow: /b<br />":                      "Disallow: /a\nDisallow: /b",
		"https://www.example.com/sitemap.xml":                     "Sitemap: https://www.example.com/sitemap.xml",
		"Disallow: tmp/ # why":                                    "Disallow: /tmp/ # why",
		"Disallow: _old*":                                         "Disallow: /_old*",
		"Disallow: ./tmp":                                         "Disallow: /tmp",
		"Disallow: .pdf$":                                         "Disallow: /*.pdf$",
		"Disallow: .git/":                                         "Disallow: /.git/",
		"Disallow: http://example.com/a":                          "Disallow: /a",
		"Disallow: /my files/a - b (1).doc":                       "Disallow: /my%20files/a%20-%20b%20(1).doc",
		"Disallow: /a/, /b/ *.pdf":                                "Disallow: /a/\nDisallow: /b/\nDisallow: *.pdf",
		"Disallow: /a?b=1&amp;c=2":                                "Disallow: /a?b=1&c=2",
	} {
		const above = star + "Disallow: /first/\n"
		if got := fixed(t, robots.Parse(above+line+ourSitemap), repairing).String(); got != above+want+ourSitemap {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
	const oneLine = `# ours\nUser-agent: *\nDisallow: /a\n`
	if got := fixed(t, robots.Parse(oneLine), repairing).String(); got != "# ours\nUser-agent: *\nDisallow: /a" {
		t.Errorf("%q: got %q", oneLine, got)
	}
}

func TestLinesWithTwoReadingsAreAChoice(t *testing.T) {
	const none = ""
	for line, want := range map[string]string{
		"Allow all robots here":                        "# Allow all robots here",
		"// Disallow: /a":                              "# // Disallow: /a",
		"例1. 禁止所有搜索引擎":                                 "# 例1. 禁止所有搜索引擎",
		"Sitemap generated":                            "# Sitemap generated",
		"DisallowAI: /articles/":                       "# DisallowAI: /articles/",
		"Allow-Training: /":                            "# Allow-Training: /",
		"Dallow: /a":                                   "Allow: /a",
		"Disllow: /#/admin":                            "Disallow: / #/admin",
		"Disallow: Disallow: /a":                       "Disallow: /a",
		`Disallow: ""`:                                 "Disallow:",
		"Disallow: 禁止所有的目录被访问":                         "Disallow: # 禁止所有的目录被访问",
		"Video Sitemap: https://example.com/v.xml":     "Sitemap: https://example.com/v.xml",
		"Disallow: https://help.example.org/articles/": "Disallow: /articles/",
		"Disallow: http://www.example.com/":            "Disallow: /",
		"Disallow: https://staging.example.org/*":      none,
		"Disallow: preview.example.com":                none,
		"Disallow: none":                               none,
		"Disallow: ./":                                 none,
		"Disallow: ([0-9]+)-a":                         none,
		"Disallow: ?sid=":                              "Disallow: /*?sid=",
		"Disallow: ;jsessionid":                        "Disallow: /*;jsessionid",
		`Disallow: \admin\`:                            "Disallow: /admin/",
		"Disallow: /* */":                              none,
		"Disallow: / admin/":                           "Disallow: /admin/",
		"Disallow: /*.pdf $":                           "Disallow: /*.pdf$",
		"Disallow: /old/ test/":                        "Disallow: /old/%20test/",
		"Disallow: /a to /b":                           "Disallow: /a%20to%20/b",
		"Disallow: /admin (staff only)":                "Disallow: /admin # (staff only)",
		"Disallow: /a/ // old":                         "Disallow: /a/ # // old",
		"Disallow: /* private */":                      none,
		"Disallow: /*&amp;":                            "Disallow: /*&",
		"Disallow: /img/.gif$":                         "Disallow: /img/*.gif$",
		"Disallow: /.*\\.(jpg|png)":                    none,
		"Disallow: /sale–items/":                       "Disallow: /sale-items/",
	} {
		const above = star + "Disallow: /first/\n"
		f := robots.Parse(above + line + ourSitemap)
		found := lint.Run(t.Context(), f, lint.Options{}).Problems
		at := slices.IndexFunc(found, func(p diag.Diagnostic) bool { return p.Line == 3 })
		if at < 0 {
			t.Errorf("%q has no problem", line)
			continue
		}
		fix, got := found[at].Fix, none
		if fix != nil {
			got = fix.Apply(f).Line(3).Text()
		}
		if got != want || fix != nil && fix.Class != diag.Choice {
			t.Errorf("%q: got %q by %+v, want %q as a choice", line, got, fix, want)
		}
	}
}

func TestOddButSoundLinesAreLeftAlone(t *testing.T) {
	for _, line := range []string{
		"Disallow: /wiki/Sitemap:Help", "Disallow: /birds/swallow:/", `Disallow: /docs\new`, "Disallow: /l’été/", "Disallow: /*\"",
		"Disallow: /news/2020，新闻", "Disallow: /.env$", "Disallow: /.well-known/", `# write "User-agent: *\nDisallow: /" to close it`,
		"Disallow: /*&amp;ref\nDisallow: /*&ref", "Disallow: /.gif$\nDisallow: /*.gif",
	} {
		if got := lint.Run(t.Context(), robots.Parse(star+line+ourSitemap), lint.Options{}); got.Count() > 0 {
			t.Errorf("%q: %+v", line, got.Problems[0])
		}
	}
}
