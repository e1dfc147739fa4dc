package page_test

import (
	"fmt"
	"testing"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/page"
)

func judge(agent, html string, headers ...string) page.Report {
	file := robots.Parse("User-agent: *\nDisallow: /a/js/\nDisallow: /*.css$\n")
	answer := explain.Ask(file, explain.Question{Agent: agent, URL: "https://example.com/a/page"})
	return page.Parse(html, headers).Judge(answer, time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC))
}

func meta(name, content string) string {
	return fmt.Sprintf("<meta name=%q content=%q>", name, content)
}

func TestDirectives(t *testing.T) {
	for _, c := range []struct{ agent, html, header, want string }{ // index, follow, problems
		{"Googlebot", "", "", "true true"},
		{"Googlebot", `<META NAME="ROBOTS" CONTENT="NOINDEX,NOFOLLOW">`, "", "false false"},
		{"Googlebot", meta("robots", "noindex nofollow"), "", "false false"},
		{"Googlebot", meta("robots", "max-image-preview:none, max-snippet: 0"), "", "true true"},
		{"Googlebot", meta("bingbot", "none"), "", "true true"},
		{"Googlebot-News", meta("googlebot", "noindex"), "", "false true"},
		{"Applebot", meta("googlebot", "noindex"), "", "true true"},
		{"MyBot", meta("mybot", "noindex"), "", "false true"},
		{"Googlebot", meta("robots", "index") + meta("googlebot", "noindex"), "", "false true conflicting-directives"},
		{"Googlebot", meta("robots", "index"), "noindex", "false true conflicting-directives"},
		{"YandexBot", meta("robots", "all"), "noindex", "true true conflicting-directives"},
		{"Googlebot", "", "BadBot: noindex, nofollow", "true true"},
		{"Googlebot", "", "bingbot: nofollow, GoogleBot: noindex", "false true"},
		{"Googlebot", "", "max-snippet: 20, nofollow", "true false"},
		{"Googlebot", "", "unavailable_after: Wed, 03 Dec 2025 13:09:53 GMT, nofollow", "false false"},
		{"Googlebot", "", "googlebot: unavailable_after: Friday, 03-Dec-27 13:09:53 GMT", "true true"},
		{"Googlebot", "", "unavailable_after: 2030-01-01, noindex", "false true"},
		{"Googlebot", `<neta name="robots" content="noindex">`, "", "true true misspelt-tag"},
		{"Googlebot", meta("robot", "noindex"), "", "true true misspelt-tag"},
		{"Googlebot", meta("robots", "no index"), "", "true true unknown-directive"},
		{"Googlebot", meta("robots", "no-index"), "", "true true unknown-directive"},
		{"Googlebot", meta("robots", "noindex，nofollow"), "", "true true unknown-directive"},
		{"Googlebot", "<head></head><body>" + meta("robots", "noindex"), "", "false true outside-head"},
		{"Googlebot", "<!--" + meta("robots", "none") + "--><script>'" + meta("robots", "none") + "'</script><template>" + meta("robots", "none"), "", "true true"},
		{"Googlebot", meta("description", "none of this") + `<input name="robots">`, "", "true true"},
	} {
		r := judge(c.agent, c.html, c.header)
		got := fmt.Sprint(r.Index.Yes, " ", r.Follow.Yes)
		for _, p := range r.Problems {
			got += " " + p.Code
		}
		if got != c.want {
			t.Errorf("%s, %s, %q: got %q, want %q", c.agent, c.html, c.header, got, c.want)
		}
	}
}

func TestLinksAndAssets(t *testing.T) {
	r := judge("Googlebot", `<link rel=stylesheet href="/s.css"><script src="js/a.js"></script><script src="//cdn.example/a/js/b.js"></script>
<img src="/ok.png"><a href=/1>1</a><a href=/2 rel="noopener NoFollow">2</a><a href=/3 rel=ugc>3</a><a name=top></a>`)
	if got, want := fmt.Sprint(r.Links, r.Blocked), "[{{/1 2 } true} {{/2 2 nofollow} false} {{/3 2 ugc} false}] [{/s.css 3} {/a/js/a.js 2}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDecode(t *testing.T) {
	for _, c := range [][3]string{
		{"<meta charset=gbk>\xb2\xfa\xc6\xb7", "", "<meta charset=gbk>产品"}, {"\xb2\xfa\xc6\xb7", "text/html; charset=GBK", "产品"},
		{"\xff\xfe<\x00a\x00", "", "<a"}, {"产品", "text/html", "产品"},
	} {
		if got := page.Decode(c[0], c[1]); got != c[2] {
			t.Errorf("%.30q: got %.30q", c[0], got)
		}
	}
}

func FuzzHeaderAndPage(f *testing.F) {
	f.Add("googlebot: unavailable_after: Wed, 03 Dec 2025 13:09:53 GMT, none", meta("robots", "all")+"<base href=/a><img src=b>")
	f.Fuzz(func(t *testing.T, header, html string) {
		if r := judge("Googlebot", html, header); !r.Index.Yes && r.Index.By == nil || !r.Follow.Yes && r.Follow.By == nil {
			t.Fatal("a no without its directive")
		}
	})
}
