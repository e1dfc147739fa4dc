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
