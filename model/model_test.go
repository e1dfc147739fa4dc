package model_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/robotstest"
)

const star = "User-agent: *\n"

func TestParsePins(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff# ours\r\n\r\nALLOW Googlebot /a # why\r\n;;\r\n":                            "[allow Googlebot /a]",
		robots.UTF16LE.Encode("\ufeffblock\tSogou web spider\u3000/产品"):                     "[block Sogou web spider /产品]",
		"block Googlebot /my files/a#top":                                                   "[block Googlebot /my files/a#top]",
		"allow Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com) example.com/a": "[allow Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com) example.com/a]",
		"Our pins\nallow a /":    "line 1",
		"allow a /\nallow /a":    "line 2",
		"allow;Googlebot;/a":     "line 1",
		"block Sogou web spider": "line 1",
		"disallow Googlebot /a":  "line 1",
	} {
		pins, err := model.ParsePins(text)
		got := fmt.Sprint(pins.List)
		if err != nil {
			got, _, _ = strings.Cut(err.Error(), ":")
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzPins(f *testing.F) {
	f.Add("allow Googlebot /a # c\nblock A (b; http://c) d.html")
	f.Fuzz(func(t *testing.T, text string) {
		pins, _ := model.ParsePins(text)
		for _, pin := range pins.List {
			if again, _, err := model.ParsePin(pin.String()); err != nil || again.String() != pin.String() {
				t.Fatalf("%q reads back as %q, %v", pin, again, err)
			}
		}
		pins.Check(robots.Parse(star + "Disallow: /a"))
	})
}

func TestProposals(t *testing.T) {
	for _, c := range []struct{ rules, url, want string }{ // the lines that each proposal adds
		{"", "/a/b?s=1", "Disallow: /a/b?s=1$ | Disallow: /a/ | Disallow: /*?s=,Disallow: /*&s="},
		{"Disallow: /a/\n", "/a/b/c", "Allow: /a/b/c$ | Allow: /a/b/ | Disallow:"},
		{"Allow: /shop/sale/\n", "/shop/sale/a?s=1", "Disallow: /shop/sale/a?s=1$ | Disallow: /shop/sale/ | Disallow: /*?s=*******,Disallow: /*&s=*******"},
	} {
		var got []string
		for _, p := range model.Propose(explain.Ask(robots.Parse(star+c.rules), explain.Question{Agent: "Googlebot", URL: c.url})) {
			added := slices.DeleteFunc(strings.Split(p.After.String(), "\n"), func(line string) bool { return strings.Contains(star+c.rules, line+"\n") })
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
		for _, p := range model.Propose(a) {
			offered++
			if explain.Ask(p.After, q).Verdict.Allowed == a.Verdict.Allowed {
				t.Fatalf("%+v in %q is not flipped by %q", q, text, p.After)
			}
		}
	}
	if offered < 500 {
		t.Errorf("only %d proposals", offered)
	}
}
