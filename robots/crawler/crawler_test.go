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
		"Mozilla/5.0 (Windows NT 10.0) Chrome/120":                                                                 "*",
		"NewBot (+https://example.com/)":                                          "NewBot",
		"Newthing 1.0":                                                            "Newthing",
		"Newthing; 1.5; https://example.com/":                                     "Newthing",
		"Reader/1.0 (+https://example.com/; like FeedFetcher-Google)":             "Reader",
		"NewBot (compatible with Googlebot)":                                      "NewBot",
		"Example Ltd - NewCrawler (mail@example.com)":                             "NewCrawler",
		"Sogou inst spider/4.0(+http://www.sogou.com/)":                           "Sogou inst spider",
		"Mozilla/5.0 (X11; Linux x86_64; NewBot/1.2) Gecko/20100101 Firefox/10.0": "NewBot",
		"Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36 Newthing": "Newthing",
		"Mozilla/5.0+(compatible;+NewBot;+https://example.com/)":                                                     "NewBot",
		"Mozilla/5.0 (compatible; Tool; by a web spider; +https://example.com/)":                                     "Tool",
	} {
		if got := crawler.Identify(text).Name(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPeopleAreToldFromCrawlers(t *testing.T) {
	const webKit = " AppleWebKit/537.36 (KHTML, like Gecko) "
	const desktop, phone = "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" + webKit + "Chrome/130.0.0.0 Safari/537.36", "Mozilla/5.0 (Linux; Android 12; CUBOT P60 Build/SP1A.2; wv)" + webKit + "Chrome/130.0 Mobile Safari/537.36"
	for header, want := range map[string]bool{
		desktop: true, desktop + " Edg/130.0": true, desktop + " SE 2.X MetaSr 1.0": true, desktop + " Core/1.94 QQBrowser/12.0": true,
		phone: true, phone + " MicroMessenger/8.0.4(0x28) NetType/WIFI Language/zh_CN": true, phone + " [FB_IAB/FB4A;FBAV/450.0;]": true,
		"Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:132.0) Gecko/20100101 Firefox/132.0":                                                  true,
		"Mozilla/5.0 (Linux; Android 10; K)" + webKit + "Chrome/130.0 Mobile Safari/537.36 Instagram 300.0 Android (29/10; 420dpi; Cubot; X30)": true,
		"Mozilla/4.0 (compatible; MSIE 8.0; Windows NT 6.1; Trident/4.0; SLCC2; .NET CLR 2.0.50727; InfoPath.3)":                                true,
		"Opera/9.80 (Windows NT 6.1; U; ru) Presto/2.12 Version/12.18":                                                                          true,

		phone + " (compatible; Googlebot/2.1)": false, phone + " (compatible; Newthing/1.0)": false, phone + " NewSpider": false, phone + " Bytespider": false,
		desktop + " Newthing/1.0": false, "curl/8.5.0": false, "python-requests/2.32": false,
	} {
		if got := crawler.IsPerson(header); got != want {
			t.Errorf("%q: got %v", header, got)
		}
	}
}

func FuzzHeader(f *testing.F) {
	f.Add("Mozilla/5.0 (compatible; A b/1.0; +http://c) like D")
	f.Fuzz(func(t *testing.T, header string) {
		if c := crawler.Identify(header); c.Known() && crawler.IsPerson(header) {
			t.Errorf("%q is both %s and a person", header, c.Token)
		}
	})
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
