package explain_test

import (
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/robotstest"
)

const star = "User-agent: *\n"

func TestProposals(t *testing.T) {
	for _, c := range []struct{ rules, url, want string }{ // the lines that each proposal adds
		{"", "/a/b?s=1", "Disallow: /a/b?s=1$ | Disallow: /a/ | Disallow: /*?s=,Disallow: /*&s="},
		{"Disallow: /a/\n", "/a/b/c", "Allow: /a/b/c$ | Allow: /a/b/ | Disallow:"},
		{"Allow: /shop/sale/\n", "/shop/sale/a?s=1", "Disallow: /shop/sale/a?s=1$ | Disallow: /shop/sale/ | Disallow: /*?s=*******,Disallow: /*&s=*******"},
	} {
		var got []string
		for _, p := range explain.Propose(explain.Ask(robots.Parse(star+c.rules), explain.Question{Agent: "Googlebot", URL: c.url})) {
			added := slices.DeleteFunc(strings.Split(p.Apply(robots.Parse(star+c.rules)).String(), "\n"), func(line string) bool { return strings.Contains(star+c.rules, line+"\n") })
			got = append(got, strings.Join(added, ","))
		}
		if strings.Join(got, " | ") != c.want {
			t.Errorf("%q, %s: got %q", c.rules, c.url, got)
		}
	}
}

func TestProposalsAlwaysFlip(t *testing.T) {
	offered := 0
	for seed := range 500 {
		d, text := robotstest.NewDice(seed), ""
		for range d.IntN(6) {
			text += d.Pick(star, d.Rule("a", "/", "*")+"\n", d.Rule("a", "/", "?")+"\n")
		}
		q := explain.Question{Agent: d.Pick("Googlebot", "Baiduspider", "YandexBot", "AdsBot-Google", ""), URL: "/" + d.Text(4, "a", "/", "?a=")}
		a := explain.Ask(robots.Parse(text), q)
		for _, p := range explain.Propose(a) {
			offered++
			if explain.Ask(p.Apply(a.Policy.File), q).Verdict.Allowed == a.Verdict.Allowed {
				t.Fatalf("%+v in %q is not flipped by %+v", q, text, p.Edits)
			}
		}
	}
	if offered < 500 {
		t.Errorf("only %d proposals", offered)
	}
}

func TestTheOfferedRuleIsOneThatAPersonWouldWrite(t *testing.T) {
	for _, c := range []struct{ rules, agent, url, want string }{
		{"Disallow: /a/", "Googlebot", "/a/b", "To allow this URL, add Allow: /a/b$ above line 2"},
		{"Disallow: /a/", "Googlebot", "/b", "To block this URL, add Disallow: /b$ below line 2"},
		{"Disallow: /a/|Disallow: /b.html", "Googlebot", "/b.html", "To allow this URL, remove line 3"},
		{"Disallow: /b.html", "Googlebot", "/b.html", "To allow this URL, change line 2 to Disallow:"},
		{"Disallow: /产品/", "Googlebot", "/产品/1", "To allow this URL, add Allow: /产品/1$ above line 2"},
		{"Disallow: /a/", "AdsBot-Google", "/b", "To block this URL, add a group with User-agent: AdsBot-Google and Disallow: /b$"},
		{"Allow: /a", "YandexBot", "/a", "To block this URL, change line 2 to Disallow: /a (this may affect similar URLs too)"},
		{strings.Repeat("Disallow: /a/|", robots.ReadLimit/10), "Googlebot", "/b", "To block this URL, add Disallow: /b$ below line 1"},
		{"Allow: /", "YandexBot", "/", ""},
		{"Disallow: /a/", "Googlebot", "/*", ""},
		{"Disallow: /", "Google-Safety", "/a", ""},
	} {
		got := ""
		for _, offer := range explain.Explain(t.Context(), ask(c.rules, c.agent, c.url)).Flip {
			got += said(offer.Message)
		}
		if got != c.want {
			t.Errorf("%.60q, %s, %s: got %q, want %q", c.rules, c.agent, c.url, got, c.want)
		}
	}
}
