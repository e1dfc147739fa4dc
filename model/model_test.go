package model_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
	"crawlpad/robots/lint"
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
			got = strings.Replace(err.Error()[:len("error.line[1")], "error.line[", "line ", 1)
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

func cook(t *testing.T, id, text string, values ...string) *robots.File {
	t.Helper()
	recipes := model.Recipes()
	r := recipes[slices.IndexFunc(recipes, func(r model.Recipe) bool { return r.ID == id })]
	for _, field := range r.Fields[len(values):] {
		values = append(values, field.Example)
	}
	f, err := r.Apply(robots.Parse(text), values...)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestRecipesInAnyFile(t *testing.T) {
	wants := map[string]string{
		"folders":      "block Googlebot /admin/a\nblock Baiduspider /tmp/a\nallow Googlebot /administrator",
		"subfolder":    "block Baiduspider /admin/a\nallow Baiduspider /admin/seo/a\nallow Googlebot /admin/seo/a",
		"extension":    "block Googlebot /files/a/b.pdf\nallow Googlebot /b.pdf",
		"queries":      "block bingbot /a?b\nallow bingbot /a",
		"baidu-images": "block Baiduspider /a.jpeg\nblock Baiduspider-image /a.png\nallow Googlebot /a.png",
		"adsense":      "block Googlebot /members/a\nallow Mediapartners-Google /members/a",
		"ai-training":  "block GPTBot /a\nblock Google-Extended /\nblock CCBot /\nallow Googlebot /a\nallow OAI-SearchBot /a",
		"staging":      "block Googlebot /\nblock YandexBot /a\nblock bingbot /\nblock AdsBot-Google /\nblock GPTBot /a",
		"wordpress":    "block Googlebot /wp-admin/\nallow Baiduspider /wp-admin/admin-ajax.php",
		"sitemap":      "allow Googlebot /",
	}
	for _, text := range []string{
		"", star + "Disallow:", star + "Crawl-delay: 5\n", star + "Disallow: /cart/\nAllow: /\r\n",
		star + "Disallow: /cart/\n\nUser-agent: Googlebot\nUser-agent: GPTBot\nAllow: /\n\nUser-agent: bingbot\nCrawl-delay: 1",
	} {
		before := robots.Parse(text)
		for _, r := range model.Recipes() {
			after := cook(t, r.ID, text)
			pins, _ := model.ParsePins(wants[r.ID])
			for _, result := range pins.Check(after) {
				if !result.Holds() {
					t.Errorf("%s in %q breaks %s:\n%s", r.ID, text, result.Pin, after)
				}
			}
			for _, c := range crawler.Everyone(after) {
				if !before.Policy(c.Agent).Check("/cart/a").Allowed && after.Policy(c.Agent).Check("/cart/a").Allowed {
					t.Errorf("%s in %q loses a rule for %s", r.ID, text, c.Name())
				}
			}
			if again := cook(t, r.ID, after.String()); again.String() != after.String() || len(pins.List) == 0 {
				t.Errorf("%s in %q changes it a second time:\n%s", r.ID, text, again)
			}
			if slices.ContainsFunc(lint.Run(t.Context(), after, lint.Options{}).Problems, func(p lint.Problem) bool { return p.Severity == lint.Error }) {
				t.Errorf("%s in %q makes an error:\n%s", r.ID, text, after)
			}
		}
	}
}

func TestRecipeValuesAsTyped(t *testing.T) {
	if got, want := cook(t, "folders", "", "admin，／tmp／ https://example.com/old").String(), star+"Disallow: /admin/\nDisallow: /tmp/\nDisallow: /old/\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestBlockingTrainingTouchesNobodyElse(t *testing.T) {
	for name, text := range robotstest.RealFiles(t) {
		if lint.IsUTF16(robots.Parse(text)) {
			continue
		}
		after := cook(t, "ai-training", text)
		if after.Policy(crawler.Identify("Google-Extended").Agent).Check("/").Allowed {
			t.Errorf("%s: Google may still train", name)
		}
		for _, class := range diff.Compare(t.Context(), robots.Parse(text), after).Classes {
			if i := slices.IndexFunc(class.Crawlers, func(c crawler.Crawler) bool { return c.Purpose != crawler.AITraining }); i >= 0 && len(text) < robots.ReadLimit {
				t.Errorf("%s: %s changes on %s", name, class.Crawlers[i].Name(), class.Changes[0].Path)
			}
		}
	}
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
			if offered++; explain.Ask(p.After, q).Verdict.Allowed == a.Verdict.Allowed {
				t.Fatalf("%+v in %q is not flipped by %q", q, text, p.After)
			}
		}
	}
	if offered < 500 {
		t.Errorf("only %d proposals", offered)
	}
}
