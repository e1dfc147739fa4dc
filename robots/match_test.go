package robots_test

import (
	"regexp"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/robotstest"
)

func TestDialects(t *testing.T) {
	for _, c := range []struct{ rules, path, want string }{ // + or - for google, rfc9309, first-match, bing, yandex
		{"Disallow: /a\nAllow: /a/b", "/a/b", "++-++"},
		{"Disallow: /a\nAllow: /a", "/a", "++-++"},
		{"Disallow: /p$\nAllow: /p", "/p", "----+"},
		{"Disallow:\nDisallow: /", "/a", "----+"},
		{"Disallow: /", "/robots.txt", "-++--"},
		{"Disallow: /\nAllow: /d/index.html", "/d/", "+----"},
		{"Disalow: /a", "/a", "-++++"},
		{"Disallow: /%62", "/b", "+--++"},
		{"Disallow: /a b", "/a%20b", "+--++"},
		{"Disallow: /é", "/%C3%A9", "-----"},
		{"Disallow: /a%2A", "/a*", "+--++"},
		{"Disallow: /a$b", "/a$b", "-----"},
		{"Crawl-delay: 1\nUser-agent: x\nDisallow: /", "/a", "---++"},
		{"\nUser-agent: x\nDisallow: /", "/a", "----+"},
		{"Disallow: /\nAllow: *", "/a", "++-++"},
	} {
		got := ""
		for _, d := range robots.Dialects() {
			allowed := robots.Parse("User-agent: *\n" + c.rules).Policy(robots.Agent{Dialect: d}).Check(c.path).Allowed
			got += map[bool]string{true: "+", false: "-"}[allowed]
		}
		if got != c.want {
			t.Errorf("%q on %s: got %s, want %s", c.rules, c.path, got, c.want)
		}
	}
}

func TestMatchAgreesWithRegexp(t *testing.T) {
	for seed := range 20_000 {
		d := robotstest.NewDice(seed)
		pattern, path := d.Text(6, "a", "b", "/", "*", "$"), d.Text(7, "a", "b", "/", "$")
		body, anchored := strings.CutSuffix(pattern, "$")
		expression := "^" + strings.ReplaceAll(regexp.QuoteMeta(body), `\*`, ".*") + map[bool]string{true: "$"}[anchored]
		if got, want := robots.Match(pattern, path), regexp.MustCompile(expression).MatchString(path); got != want {
			t.Fatalf("%q on %q: got %v", pattern, path, got)
		}
	}
}

func TestIndexAgreesWithThePlainPass(t *testing.T) {
	pieces := []string{"a", "b", "/", "*", "*", "abab", "shop/", "?q=", "%41", "%2a", "$", "é", " ", "/index.htm", "robots.txt", strings.Repeat("long", 9)}
	for seed := range 600 {
		d := robotstest.NewDice(seed)
		text := "User-agent: *\n"
		for range d.IntN(130) { // on both sides of the size at which the index changes its method
			text += d.Rule(pieces...) + "\n"
		}
		for _, dialect := range robots.Dialects() {
			p := robots.Parse(text).Policy(robots.Agent{Dialect: dialect})
			index := p.Index()
			for range 40 {
				path := robots.CleanPath("/" + d.Text(7, pieces...))
				if got, want := index.Check(path), p.Check(path); got != want {
					t.Fatalf("%s, %q on %s: the index says %v, the plain pass %v", dialect, text, path, got, want)
				}
			}
		}
	}
}

func TestCleanURLAllocatesNothing(t *testing.T) {
	text, _ := robotstest.Site(400, 0, 1)
	for _, d := range robots.Dialects() {
		index := robots.Parse(text).Policy(robots.Agent{Dialect: d}).Index()
		for _, url := range []string{"https://www.example.com/shop/a.html?b=1&c=2", "https://example.com/%E4%BA%A7/.well-known/a%20b"} {
			if n := testing.AllocsPerRun(10, func() { index.Check(robots.CleanPath(url)) }); n != 0 {
				t.Errorf("%s, %s: %v allocations", d, url, n)
			}
		}
	}
}
