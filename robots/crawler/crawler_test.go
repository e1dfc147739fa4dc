package crawler_test

import (
	"fmt"
	"slices"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
)

func ExampleIdentify() {
	c := crawler.Identify("Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)")
	fmt.Println(c.Tokens, c.Dialect)
	// Output: [bingbot msnbot] bing
}

func TestIdentify(t *testing.T) {
	for text, want := range map[string]string{
		"": "*", "*": "*", "googlebot": "Googlebot", "Googlebot-Image/1.0": "Googlebot-Image", "MyBot/1.2": "MyBot", "Foo Bar": "Foo Bar",
		"Sogou web spider/4.0(+http://www.sogou.com/docs/help/webmasters.htm#07)":                                  "Sogou web spider",
		"Mozilla/5.0 (Linux; Android 6.0.1) Chrome/120 (compatible; Googlebot/2.1; +http://google.com/bot.html)":   "Googlebot",
		"Mozilla/5.0 (compatible; adidxbot/2.0; +http://search.msn.com/msnbot.htm)":                                "AdIdxBot",
		"Mozilla/5.0 (compatible; Baiduspider-render/2.0; +http://www.baidu.com/search/spider.html)":               "Baiduspider-render",
		"Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/help/us/ysearch/slurp)":                      "Slurp",
		"Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko); compatible; GPTBot/1.1; +https://openai.com/gptbot":   "GPTBot",
		"Mozilla/5.0 (iPhone) Safari/601.1 (compatible; AdsBot-Google-Mobile; +http://www.google.com/adsbot.html)": "AdsBot-Google-Mobile",
		"Mozilla/5.0 (compatible; NewBot/0.1; +https://example.com/googlebot)":                                     "NewBot",
		"Mozilla/5.0 (Windows NT 10.0) Chrome/120":                                                                 "Mozilla",
	} {
		if got := crawler.Identify(text).Name(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestEveryCrawlerObeysItsOwnName(t *testing.T) {
	for _, c := range crawler.All() {
		f := robots.Parse("User-agent: " + c.Token + "\nDisallow: /\n")
		if got := f.Policy(c.Agent).Check("/a").Allowed; got != c.IgnoresFile {
			t.Errorf("%s: allowed is %v", c.Token, got)
		}
		if !slices.Contains(crawler.Purposes(), c.Purpose) || crawler.Identify(c.Token).Token != c.Token {
			t.Errorf("%s has a bad row", c.Token)
		}
	}
}

func TestFindKnowsVendors(t *testing.T) {
	for text, want := range map[string]string{"yahoo": "Slurp", "MSN": "msnbot", "百度": "Baiduspider", "谷歌": "Googlebot", "必应": "bingbot", "gpt": "GPTBot"} {
		if found := crawler.Find(crawler.All(), text); len(found) == 0 || found[0].Token != want {
			t.Errorf("%q: got %v, want %s first", text, found, want)
		}
	}
}
