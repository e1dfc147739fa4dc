package diff

import (
	"fmt"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
)

func TestDirectives(t *testing.T) {
	for _, c := range []struct{ before, after, agent, want string }{
		{"Sitemap: /a", "Sitemap: /b", "", "Sitemap[] /a>/b"},
		{"Sitemap: /a", "sitemap: /a|Sitemap: /b|Sitemap: /b", "", "Sitemap[] >/b"},
		{"Sitemap: /a|Sitemap: /b", "U: *|Sitemap: /b # map|Sitemap: /a", "", ""},
		{"U: *|crawl-delay: 5", "U: *|CRAWL-DELAY: 10", "", "Crawl-delay[*] 5>10"},
		{"U: a|U: b|Crawl-delay: 5", "U: a|U: b", "", "Crawl-delay[a b] 5>"},
		{"U: a|Crawl-delay: 5|U: b", "U: a|U: b|Crawl-delay: 5", "", "Crawl-delay[b] >5"},
		{"U: a|Crawl-delay: 5|U: b|Crawl-delay: 9", "U: b|Crawl-delay: 5|U: a|Crawl-delay: 9", "", "Crawl-delay[b] 9>5; Crawl-delay[a] 5>9"},
		{"U: *|Crawl-delay: 5|Crawl-delay: 9", "U: *|Crawl-delay: 9|Crawl-delay: 5", "", "Crawl-delay[*] 5>9"},
		{"U: *|Content-Signal: ai-train=no", "U: *|Content-Signal: ai-train=yes", "", "Content-Signal[*] ai-train=no>ai-train=yes"},
		{"Host: a.com|Clean-param: x", "Clean-param: x|License: /l", "", "License[] >/l; Host[] a.com>"},
		{"U: *|Disallow: /a|# Host: a", "U: *|Disallow: /b|<a href=\"http://a\">|two words", "", ""},
		{"U: bingbot|Crawl-delay: 1|U: *|Crawl-delay: 2", "U: bingbot|Crawl-delay: 3|U: *|Crawl-delay: 4|Host: h", "bingbot", "Crawl-delay[bingbot] 1>3; Host[] >h"},
	} {
		parse := func(text string) *robots.File {
			return robots.Parse(strings.NewReplacer("|", "\n", "U:", "User-agent:").Replace(text))
		}
		var got []string
		for _, change := range Directives(parse(c.before), parse(c.after), crawler.IdentifyAll(strings.Fields(c.agent))...) {
			got = append(got, fmt.Sprintf("%s%v %s>%s", change.Directive, change.Agents, change.Before.Text, change.After.Text))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s to %s gives %q, want %q", c.before, c.after, got, c.want)
		}
	}
}
