package model_test

import (
	"slices"
	"strings"
	"testing"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
)

func TestAPolicyChangesThoseItNamesAndNobodyElse(t *testing.T) {
	for _, text := range []string{
		"",
		"User-agent: *\nDisallow: /\n",
		"User-agent: *\nDisallow: /admin/\n\nUser-agent: GPTBot\nUser-agent: CCBot\nUser-agent: Googlebot\nDisallow: /\n",
		"User-agent: ClaudeBot\nUser-agent: *\nAllow: /a\nDisallow: /b\n\nUser-agent: gptbot\nCrawl-delay: 5\nDisallow: /\nSitemap: https://example.com/s.xml\n",
	} {
		for _, who := range []string{"GPTBot", "@ai-training", "ai-search", "Googlebot", "@search", "OwnBot"} {
			for _, blocks := range []bool{true, false} {
				choice, err := model.ChoosePolicy(nil, []string{who})
				named := choice.Allow
				if blocks {
					choice = model.PolicyChoice{Block: named}
				}
				before := robots.Parse(text)
				after, applyErr := choice.Apply(t.Context(), before)
				if err != nil || applyErr != nil {
					t.Errorf("%q, %s, blocking %v: %v, %v", text, who, blocks, err, applyErr)
					continue
				}
				for _, a := range explain.Accesses(t.Context(), after) {
					if slices.ContainsFunc(named, a.Crawler.Is) && !a.Crawler.IgnoresFile && (a.Extent == explain.None) != blocks {
						t.Errorf("%s, blocking %v: %s may fetch %s of\n%s", who, blocks, a.Crawler.Name(), a.Extent, after)
					}
				}
				others := slices.DeleteFunc(crawler.Everyone(before), func(c crawler.Crawler) bool { return slices.ContainsFunc(named, c.Is) })
				if !diff.Compare(t.Context(), before, after, others...).Same() || !slices.Equal(before.Sitemaps(), after.Sitemaps()) {
					t.Errorf("%s, blocking %v: others are changed by\n%s", who, blocks, after)
				}
				if !blocks && who == "GPTBot" && strings.Contains(text, "/admin/") && after.Policy(named[0].Agent).Check("/admin/").Allowed {
					t.Errorf("lifting a ban has opened what is closed to everyone:\n%s", after)
				}
			}
		}
	}
}
