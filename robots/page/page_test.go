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
		{"Googlebot", "", "unavailable_after: next week", "true true unknown-directive"},
		{"Googlebot", meta("google-site-verification", "Zm9v") + meta("operator", "Us, Ltd"), "", "true true"},
		{"GPTBot", meta("GPTBot", "noindex"), "", "false true"},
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
<img src="/ok.png"><a href=/1>1</a><a href=/2 rel="noopener NoFollow">2</a><a href=/3 rel=ugc>3</a><a href=js/4>4</a><a name=top></a>`)
	got := ""
	for _, link := range r.Links {
		got += fmt.Sprint(link.Href, " ", link.Follow, " ", link.Verdict.Line, ", ")
	}
	if want := "/1 true 0, /2 false 0, /3 false 0, js/4 false 2, "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := fmt.Sprint(r.Blocked), "[{/s.css 3 resource Googlebot} {/a/js/a.js 2 resource Googlebot}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachAssetIsJudgedForTheCrawlerThatFetchesIt(t *testing.T) {
	file := robots.Parse("User-agent: *\nDisallow: /all/\n\nUser-agent: Googlebot-Image\nDisallow: /icons/\n\nUser-agent: Twitterbot\nDisallow: /cards/\n")
	const ogCard = `<meta property="og:image" content="/cards/a">`
	for _, c := range []struct{ agent, html, want string }{
		{"Googlebot", `<link rel="Shortcut Icon" href="/icons/a">`, "[{/icons/a 5 icon Googlebot-Image}]"},
		{"Googlebot", `<link rel="apple-touch-icon" href="/all/a">`, "[]"},
		{"bingbot", `<link rel="icon" href="/all/a"><link rel="icon" href="/icons/a">`, "[{/all/a 2 icon bingbot}]"},
		{"Googlebot", meta("twitter:image", "/cards/a") + meta("twitter:image", "/all/a"), "[{/cards/a 8 twitter:image Twitterbot}]"},
		{"Twitterbot", ogCard, "[{/cards/a 8 og:image Twitterbot}]"},
		{"Twitterbot", ogCard + meta("twitter:image", "/b"), "[]"},
		{"Googlebot", `<picture><source srcset="/a.jpg, /all/w_8,q_7/b.jpg 2x,/all/c.jpg"></picture>`, "[{/all/w_8,q_7/b.jpg 2 resource Googlebot} {/all/c.jpg 2 resource Googlebot}]"},
		{"Googlebot", `<link rel=canonical href="https://example.com/all/a"><img src="https://cdn.example/all/b">`, "[{/all/a 2 canonical Googlebot}]"},
	} {
		r := page.Parse(c.html, nil).Judge(explain.Ask(file, explain.Question{Agent: c.agent, URL: "/"}), time.Time{})
		if got := fmt.Sprint(r.Blocked); got != c.want {
			t.Errorf("%s, %s: got %s, want %s", c.agent, c.html, got, c.want)
		}
	}
}

func TestAPageExpiresByADateInAnyCommonForm(t *testing.T) {
	for hasPassed, dates := range map[bool][]string{ // it is midnight in UTC, at the start of 2027
		true: {
			"Wed, 3 Dec 2025 13:00:00 GMT", "3 Dec 25 13:00 EST", "Wednesday, 03-Dec-25 13:00:00 UTC", "25-Aug-2007 15:00:00 EST", "2026-12-31", "2026/1/2",
			"2027-01-01T07:00+0800", "2027-01-01T07:59:59.5+08:00", "2026-12-31 23:00:00", "Wed, Dec 3, 2025, 13:00", "3 August 2026", "20261231T120000Z", "2027-01-01 07:00 GMT+0800",
		},
		false: {"31 Dec 2026 20:00:00 PST", "2027-01-01T09:00+0800", "2030-1-1", "Fri, 1 Jan 2027 00:01 GMT"},
	} {
		for _, date := range dates {
			for _, r := range []page.Report{judge("Googlebot", "", "unavailable_after: "+date), judge("Googlebot", meta("robots", "unavailable_after: "+date))} {
				if r.Index.Yes == hasPassed || len(r.Problems) > 0 {
					t.Errorf("%s: index is %v, with %v", date, r.Index.Yes, r.Problems)
				}
			}
		}
	}
}

func TestBaidusNoindexIsInDoubt(t *testing.T) {
	noindex := meta("robots", "noindex")
	if !judge("Baiduspider", noindex).Index.IsDoubtful || judge("Baiduspider", "").Index.IsDoubtful || judge("Googlebot", noindex).Index.IsDoubtful {
		t.Error("only a noindex for Baidu is in doubt")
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
	f.Add("googlebot: unavailable_after: Wed, 03 Dec 2025 13:09:53 GMT, none", meta("robots", "all")+"<base href=/a><img src=b srcset='a,b 1x,c'>")
	f.Fuzz(func(t *testing.T, header, html string) {
		if r := judge("Googlebot", html, header); !r.Index.Yes && r.Index.By == nil || !r.Follow.Yes && r.Follow.By == nil {
			t.Fatal("a no without its directive")
		}
	})
}
