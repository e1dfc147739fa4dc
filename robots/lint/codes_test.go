package lint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/lint"
)

// findings lists the problems of one code, as severity:line.
func findings(t *testing.T, code, text string, options lint.Options) string {
	t.Helper()
	var found []string
	for _, p := range lint.Run(t.Context(), robots.Parse(text), options).Problems {
		if p.Code == code {
			found = append(found, fmt.Sprint(p.Severity, ":", p.Line))
		}
	}
	return strings.Join(found, " ")
}

// lines turns the bars in a table row into line breaks.
func lines(row string) string {
	return strings.NewReplacer(" | ", "\n", "UA ", "User-agent: ").Replace(row)
}

func TestWhenEachCodeIsReportedAndHowLoudly(t *testing.T) {
	const cart, cdn = "UA * | Disallow: /cart/ | ", "# BEGIN Cloudflare Managed content | UA * | Allow: / | # END Cloudflare Managed Content | "
	for _, c := range []struct{ code, file, want string }{
		{"blocks-everything", cart + "UA Baiduspider | UA Yandex | Disallow: /", "note:5"},
		{"blocks-everything", cart + "UA Baiduspider | UA bingbot | Disallow: /", "warning:5"},
		{"blocks-everything", "UA * | Disallow: / | UA Googlebot | UA bingbot | Allow: /", "warning:2"},
		{"home-blocked", "UA * | Allow: /blog/ | Disallow: /", "warning:3"},
		{"home-blocked", cart + "UA bingbot | Disallow: /$", "warning:4"},
		{"home-blocked", "UA * | Disallow: /", ""},
		{"home-blocked", cart + "UA Baiduspider | Disallow: /$", ""},

		{"bad-sitemap", "Sitemap: https://a.com/1.xml, https://a.com/2.xml | Sitemap: https://a.com/1.xmlhttps://a.com/2.xml", "error:1 error:2"},
		{"bad-sitemap", "Sitemap: https://https://a.com/1.xml | Sitemap: https:///1.xml | Sitemap: https:/a.com/1.xml | Sitemap:", "error:1 error:2 error:3 error:4"},
		{"bad-sitemap", "Sitemap: ftp://a.com/1.xml | Sitemap: www.a.com/1.xml | Sitemap: //a.com/1.xml | Sitemap: https://a.com1.xml", "error:1 error:2 error:3 error:4"},
		{"bad-sitemap", "Sitemap: http://127.0.0.1:8000/1.xml | Sitemap: http://[::1]/1.xml | Sitemap: https://undefined/1.xml", "error:1 error:2 error:3"},
		{"bad-sitemap", "Sitemap: HTTPS://a.com:443/m?a=1,2&from=https://b.com/ | Sitemap: https://例子.中国/地图.xml | Sitemap: /1.xml", ""},
		{"relative-sitemap", "Sitemap: /1.xml | Sitemap: 1.xml | Sitemap: www.a.com/1.xml", "error:1 error:2"},
		{"sitemap-blocked", cart + "Sitemap: https://a.com/cart/1.xml | Sitemap: https://b.com/cart/1.xml", "warning:3"},
		{"sitemap-blocked", cart + "Sitemap: https://cdn.a.com/cart/1.xml", ""},
		{"sitemap-blocked", cart + "UA Googlebot | Disallow: | Sitemap: https://a.com/cart/1.xml", ""},

		{"bad-value", cart + "Crawl-delay: 5s | Crawl-delay: -1 | Crawl-delay: 0,5 | Crawl-delay: | Crawl-delay: .5", "warning:3 warning:4 warning:5 warning:6"},
		{"bad-value", "Clean-param: a,b | Clean-param: utm_* | Clean-param: a /b? | Clean-param: a&&b | Clean-param: a&b[] /c/*.php", "warning:1 warning:2 warning:3 warning:4"},
		{"bad-value", cart + "Content-Signal: search=y | Content-Signal: ai_train=no | Content-Signal: search=yes ai-train=no", "warning:3 warning:4 warning:5"},
		{"bad-value", cart + "Content-Signal: /a/ search=yes,use=reference | Content-Usage: /a/ train-ai=n, search=y | License: https://a.com/l.xml", ""},
		{"bad-value", cart + "Content-Usage: train-ai=no | License: CC-BY", "warning:3 warning:4"},
		{"rule-outside-group", "Content-Signal: search=yes | " + cart + "Content-Signal: search=yes", "warning:1"},

		{"empty-group", cart + "UA AhrefsBot | Crawl-delay: 10", "warning:3"},
		{"empty-group", "UA bingbot | Crawl-delay: 10 | " + cart, "warning:1"},
		{"empty-group", "UA Slurp | Crawl-delay: 10 | " + cart, ""},
		{"empty-group", cart + "UA msnbot | Crawl-delay: 1 | UA Slurp | Crawl-delay: 1", "warning:3"},
		{"empty-group", "UA Yandex |  | UA Bad | Disallow: /", "warning:1"},
		{"empty-group", "UA Bad |  | UA Yandex | Disallow: /", ""},
		{"groups-joined", "UA Yandex | Host: a | UA Bad | Disallow: /", ""},
		{"empty-group", cart + "UA Mediapartners-Google", ""},
		{"empty-group", "UA * | Disallow: | UA AhrefsBot | Crawl-delay: 10", ""},
		{"empty-group", "UA AhrefsBot | Disallow: /a/ | " + cart + "UA AhrefsBot | Crawl-delay: 10", ""},
		{"groups-joined", "UA * | Crawl-delay: 5 | " + cart, ""},
		{"groups-joined", "UA Slurp | Crawl-delay: 5 | " + cart, "note:3"},
		{"groups-joined", "UA Slurp | Crawl-delay: 5 | UA * | Disallow: /", "error:3"},
		{"star-rules-dropped", cart + "UA Googlebot | Allow: /", "warning:3"},
		{"star-rules-dropped", cart + "UA GPTBot | Allow: /", "note:3"},
		{"star-rules-dropped", cart + "UA GPTBot | Disallow: /", ""},
		{"star-rules-dropped", "UA * | Allow: /ads.txt | Disallow: / | UA Googlebot | Disallow: /a/", ""},
		{"star-rules-dropped", cart + "Disallow: /a/ | Disallow: /b/ | Disallow: /c/ | UA bingbot | Disallow: /a/ | Disallow: /b/ | Disallow: /c/", "note:6"},

		{"assets-blocked", "UA * | Disallow: /*query* | Disallow: /*/*/*/ | Disallow: */main.* | Disallow: /_* | Disallow: /ads/track.js", ""},
		{"assets-blocked", "UA * | Disallow: /static | Disallow: */wp-includes/ | Disallow: /app/*.css$", "warning:2 warning:3 warning:4"},
		{"never-wins", "UA * | Allow: /*.pdf | Disallow: /downloads/", "note:2"},
		{"assets-blocked", "UA * | Disallow: /js/ | Disallow: /*app*", "warning:2"},
		{"bad-sitemap", "Sitemap: https://a.com/1.xml,/2.xml", "error:1"},
		{"never-wins", "UA * | Allow: /*.css | Disallow: /addons", "note:2"},
		{"never-wins", "UA * | Allow: /*.css | Disallow: /search.php", ""},
		{"never-wins", "UA * | Allow: /blog/ | Disallow: /blog/private/", ""},
		{"redundant", "UA * | Disallow: /live | Allow: /live/concert | Disallow: /live/concert*", ""},
		{"redundant", "UA * | Allow: /a/b/c | Disallow: /a/ | Allow: /a/b/", ""},
		{"redundant", cart + "Disllow: /docs/ | Allow: /docs/public/", ""},
		{"redundant", "UA Copier | Disallow: / | UA Copier/2.0 | Disallow: /", ""},
		{"noindex-line", cart + "Noindex: /cart/ | Noindex: /old/", "warning:4 note:3"},
		{"managed-block", cdn + "UA * | Disallow: /", "note:1"},
		{"unreadable-line", cart + "Disllow: /a/ | <!doctype html> | <p>Not found</p>", "error:3"},
	} {
		if got := findings(t, c.code, lines(c.file), lint.Options{}); got != c.want {
			t.Errorf("%s in %q: got %q, want %q", c.code, c.file, got, c.want)
		}
	}
}

func TestALocalSiteMayNameALocalSitemap(t *testing.T) {
	if got := findings(t, "bad-sitemap", "Sitemap: http://localhost:3000/1.xml", lint.Options{Site: "http://127.0.0.1:3000"}); got != "" {
		t.Errorf("got %s", got)
	}
}

func TestNames(t *testing.T) {
	const sound, noFix = "sound", "no fix"
	for name, want := range map[string]string{
		"AhrefsBbot": "AhrefsBot", "GTPBot": "GPTBot", "Claude Bot": "ClaudeBot", "PerplexyBot": "PerplexityBot", "Aplebot": "Applebot", "Petelbot": "PetalBot",
		"Bytespyder": "Bytespider", "Semrush-Bot": "SemrushBot", "CCBott": "CCBot", "Yandx": "Yandex", "anthropic-ai": "ClaudeBot",
		"Baidu*": "Baiduspider", "*MJ12bot*": "MJ12bot", "Wget*": "Wget", "*spider*": noFix, "Googlebot Images": "Googlebot-Image",
		"Mozilla/5.0 (compatible; bingbot/2.0)": "bingbot", "GPTBot CCBot": "GPTBot", "Sogou web spider, GPTBot": "Sogou web spider",
		"Googlebot*": sound, "Yandex": sound, "YandexBlogs": sound, "SemrushBot-SA": sound, "Roverbot": sound, "DocBot": sound, "cbBot": sound,
		"Mozilla/5.0 (compatible; Googlebot/2.1) https://audit.example/bot": sound,
		"AmazonAdBot": sound, "Pingbot": sound, "TelegramBot (like TwitterBot)": sound, "Mediapartners (Googlebot)": sound,
	} {
		f, got := robots.Parse("User-agent: "+name+"\nDisallow: /a/"), sound
		found := lint.Run(t.Context(), f, lint.Options{}).Problems
		if at := slices.IndexFunc(found, func(p diag.Diagnostic) bool { return p.Code == "agent-name" }); at >= 0 {
			got = noFix
			if fix := found[at].Fix; fix != nil {
				got = fix.Apply(f).Line(1).Value()
			}
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	if got := findings(t, "agent-name", lines("UA anthropic-ai | UA ClaudeBot | UA bing | UA bingbot | Disallow: /a/"), lint.Options{}); got != "note:3" {
		t.Errorf("beside the right names: got %s", got)
	}
}

func TestAChoiceDoesWhatItsTitleSays(t *testing.T) {
	for _, c := range []struct{ code, file, want string }{
		{"groups-joined", "UA * | Crawl-delay: 5 | UA Bad | Disallow: /", "UA * | Crawl-delay: 5 | Disallow: | UA Bad | Disallow: /"},
		{"groups-joined", "UA Slurp | Crawl-delay: 5 | UA * | Disallow: /a/", "UA Slurp | Crawl-delay: 5 | Disallow: /a/ | UA * | Disallow: /a/"},
		{"groups-joined", "UA * | Disallow: / | UA * | Host: a | UA Bad | Disallow: /a/", "UA * | Disallow: / | UA * | Host: a | Allow: | UA Bad | Disallow: /a/"},
		{"empty-group", "UA Yandex | # scrapers | UA Bad | Disallow: /", "# scrapers | UA Bad | UA Yandex | Disallow: /"},
		{"empty-group", "UA * | Disallow: /a/ | UA Slurp | Crawl-delay: 5", "UA * | Disallow: /a/ | UA Slurp | Disallow: /a/ | Crawl-delay: 5"},
		{"star-rules-dropped", "UA * | Allow: /a/b | Allow: /c/d | Disallow: /a/ | Allow: / | UA Googlebot | Disallow: /c/",
			"UA * | Allow: /a/b | Allow: /c/d | Disallow: /a/ | Allow: / | UA Googlebot | Allow: /a/b | Disallow: /a/ | Disallow: /c/"},
		{"order-matters", "UA * | # Staff. | Disallow: /a/ | # Status. | Allow: /a/b/ | Sitemap: /m", "UA * | # Status. | Allow: /a/b/ | # Staff. | Disallow: /a/ | Sitemap: /m"},
		{"assets-blocked", "UA * | Allow: /js/*.css | Disallow: /js/", "UA * | Allow: /js/*.css | Allow: /js/*.js | Disallow: /js/"},
		{"empty-group", "UA * | Disallow: /a/ | Disallow: b | UA bingbot | Crawl-delay: 1 | UA Slurp | Crawl-delay: 5",
			"UA * | Disallow: /a/ | Disallow: b | UA bingbot | Crawl-delay: 1 | Disallow: /a/ | UA Slurp | Disallow: /a/ | Crawl-delay: 5"},
		{"home-blocked", "UA * | Allow: /a/ | Disallow: /", "UA * | Allow: /a/ | Allow: /$ | Disallow: /"},
		{"sitemap-blocked", "UA * | Disallow: /a/ | Sitemap: https://a.com/a/m", "UA * | Allow: /a/m$ | Disallow: /a/ | Sitemap: https://a.com/a/m"},
		{"bad-sitemap", "Sitemap: https://a.com/1, https://a.com/2 # ours", "Sitemap: https://a.com/1 # ours | Sitemap: https://a.com/2"},
	} {
		if got := fixed(t, robots.Parse(lines(c.file)), choosing(c.code)).String(); got != lines(c.want) {
			t.Errorf("%s in %q: got %q", c.code, c.file, got)
		}
	}
}
