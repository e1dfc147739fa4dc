package model_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/lint"
	"crawlpad/robots/robotstest"
	"crawlpad/robots/say"
)

func tryRecipe(t *testing.T, id, text string, values ...string) (*robots.File, error) {
	t.Helper()
	recipes := model.Recipes()
	r := recipes[slices.IndexFunc(recipes, func(r model.Recipe) bool { return r.ID == id })]
	for _, field := range r.Fields[len(values):] {
		values = append(values, field.Example)
	}
	values, err := r.Read(values...)
	if err != nil {
		t.Fatal(err)
	}
	return r.Apply(t.Context(), robots.Parse(text), values)
}

func applyRecipe(t *testing.T, id, text string, values ...string) *robots.File {
	t.Helper()
	f, err := tryRecipe(t, id, text, values...)
	if err != nil {
		t.Fatalf("%s in %.300q: %v", id, text, err)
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
			after := applyRecipe(t, r.ID, text)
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
			if again := applyRecipe(t, r.ID, after.String()); again.String() != after.String() || len(pins.List) == 0 {
				t.Errorf("%s in %q changes it a second time:\n%s", r.ID, text, again)
			}
			if slices.ContainsFunc(lint.Run(t.Context(), after, lint.Options{}).Problems, func(p diag.Diagnostic) bool { return p.Severity == diag.Error }) {
				t.Errorf("%s in %q makes an error:\n%s", r.ID, text, after)
			}
		}
	}
}

func TestRecipeValuesAsTyped(t *testing.T) {
	if got, want := applyRecipe(t, "folders", "", "admin，／tmp／ https://example.com/old").String(), star+"Disallow: /admin/\nDisallow: /tmp/\nDisallow: /old/\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestBlockingTrainingTouchesNobodyElse(t *testing.T) {
	for name, text := range robotstest.RealFiles(t) {
		if robots.Parse(text).IsUTF16() || len(text) > robots.ReadLimit {
			continue
		}
		after := applyRecipe(t, "ai-training", text)
		if after.Policy(crawler.Identify("Google-Extended").Agent).Check("/").Allowed {
			t.Errorf("%s: Google may still train", name)
		}
		for _, class := range diff.Compare(t.Context(), robots.Parse(text), after).Classes {
			if i := slices.IndexFunc(class.Crawlers, func(c crawler.Crawler) bool { return c.Purpose != crawler.AITraining }); i >= 0 {
				t.Errorf("%s: %s changes on %s", name, class.Crawlers[i].Name(), class.Changes[0].Path)
			}
		}
	}
}

// lines turns the bars in a table row into line breaks.
func lines(row string) string {
	return strings.NewReplacer("|", "\n", "UA ", "User-agent: ").Replace(row)
}

func TestWhatRecipesWrite(t *testing.T) {
	for _, c := range []struct{ id, value, file, want string }{
		{"folders", "staff", "UA *|Disallow:", "UA *|Disallow: /staff/"},
		{"folders", "staff", "UA bingbot|Crawl-delay: 5||UA *|Disallow: /a/",
			"UA bingbot|Crawl-delay: 5||UA *|Disallow: /a/|Disallow: /staff/||UA bingbot|Disallow: /staff/"},
		{"folders", "blog/old", "UA Googlebot|Allow: /blog/|Disallow: /|UA *|Disallow: /",
			"UA Googlebot|Disallow: /blog/old/|Allow: /blog/|Disallow: /|UA *|Disallow: /"},
		{"folders", "a", "UA *|Allow: /a/b|Allow: /*.css$", "UA *|Disallow: /a/|Disallow: /a/*.css$|# Allow: /a/b|Allow: /*.css$"},
		{"folders", "a", "UA *|Disallow: /b/|UA Mediapartners-Google|Disallow:", "UA *|Disallow: /b/|Disallow: /a/|UA Mediapartners-Google|Disallow:"},
		{"queries", "", "UA *|Allow: /blog/|Disallow: /b", "UA *|Disallow: /*?|Disallow: /blog/*?|Allow: /blog/|Disallow: /b"},
		{"wordpress", "", "UA Bad|Disallow: /|UA *|Disallow: /a/",
			"UA Bad|Disallow: /|UA *|Disallow: /a/|Allow: /wp-admin/admin-ajax.php|Disallow: /wp-admin/"},
		{"baidu-images", "", "UA Yandex|Disallow: /||UA Yandex|Crawl-delay: 5", "UA Yandex|Disallow: /||UA Baiduspider|" +
			"Disallow: /*.jpg$|Disallow: /*.jpeg$|Disallow: /*.gif$|Disallow: /*.png$|Disallow: /*.bmp$||UA Yandex|Crawl-delay: 5"},
	} {
		if got := applyRecipe(t, c.id, lines(c.file), strings.Fields(c.value)...).String(); got != lines(c.want) {
			t.Errorf("%s in %q:\n%s", c.id, c.file, got)
		}
	}
}

func TestBlockingTrainingChangesNoSearchVerdict(t *testing.T) {
	for _, file := range []string{
		"UA bingbot|Crawl-delay: 5||UA GPTBot|Disallow: /a/", "UA Yandex|Disallow: /||UA Yandex|Crawl-delay: 5", "UA Googlebot|UA GPTBot|Allow: /",
	} {
		before, after := robots.Parse(lines(file)), applyRecipe(t, "ai-training", lines(file))
		for _, d := range robots.Dialects() {
			for _, c := range crawler.Majors() {
				if !diff.Compare(t.Context(), before, after, c.In(d)).Same() {
					t.Errorf("%s as %s changes in:\n%s", c.Token, d, after)
				}
			}
		}
		if after.Policy(crawler.Identify("GPTBot").Agent).Check("/b").Allowed {
			t.Errorf("GPTBot is not banned in:\n%s", after)
		}
	}
}

func TestARecipeThatCannotBeProvedIsRefused(t *testing.T) {
	// Whatever is added pushes the last rule out of what Google reads.
	const last = "Disallow: /last/\n"
	full := star + strings.Repeat("#\n", (robots.ReadLimit-len(star+last))/2) + last
	if _, err := tryRecipe(t, "ai-training", full); !errors.Is(err, say.AmendUnproved.Kind()) {
		t.Errorf("in a full file: %v", err)
	}
	if _, err := tryRecipe(t, "folders", "{% for a in b %}\n{% endfor %}\n"); !errors.Is(err, say.RecipeTemplate) {
		t.Errorf("in a template: %v", err)
	}
}

// A promise is what a recipe says, written apart from the code that proves it.
type promise struct {
	values  []string
	blocks  []string // patterns
	opens   string
	targets func(crawler.Crawler, robots.Policy) bool
}

func promises() map[string]promise {
	all := func(c crawler.Crawler, p robots.Policy) bool {
		return !c.SkipsStar || p.Basis == robots.Named && c.Purpose != crawler.Ads
	}
	return map[string]promise{
		"folders":   {[]string{"a b/a"}, []string{"/a/", "/b/a/"}, "", all},
		"subfolder": {[]string{"a", "b"}, []string{"/a/"}, "/a/b/", all},
		"extension": {[]string{"a", "gif"}, []string{"/a/*.gif$"}, "", all},
		"queries":   {nil, []string{"/*?"}, "", all},
		"adsense":   {[]string{"a"}, []string{"/a/"}, "", all},
		"wordpress": {nil, []string{"/wp-admin/"}, "/wp-admin/admin-ajax.php", all},
		"staging":   {nil, []string{"/"}, "", func(crawler.Crawler, robots.Policy) bool { return true }},
		"sitemap":   {nil, nil, "", all},
		"baidu-images": {nil, []string{"/*.gif$"}, "", func(c crawler.Crawler, _ robots.Policy) bool {
			return slices.Contains(c.Tokens, "Baiduspider")
		}},
		"ai-training": {nil, []string{"/"}, "", func(c crawler.Crawler, _ robots.Policy) bool { return c.Purpose == crawler.AITraining }},
	}
}

// check tries every path by brute force for one crawler.
func (p promise) check(t *testing.T, id string, c crawler.Crawler, before, after *robots.File, paths []string) {
	t.Helper()
	policy := before.Policy(c.Agent)
	old, now, targeted := policy.Index(), after.Policy(c.Agent).Index(), p.targets(c, policy)
	mayShare := c.SkipsStar && id != "ai-training" && id != "baidu-images"
	for _, path := range paths {
		was, is := old.Check(path).Allowed, now.Check(path).Allowed
		inside := slices.ContainsFunc(p.blocks, func(pattern string) bool { return robots.Match(pattern, path) })
		var right bool
		switch {
		case !inside:
			right = is == was
		case id == "adsense" && c.Token == "Mediapartners-Google":
			right = is || path != "/a/x"
		case p.opens != "" && strings.HasPrefix(path, p.opens) && targeted:
			right = is || !was
		case p.opens != "" && strings.HasPrefix(path, p.opens):
			right = is == was || mayShare
		case targeted:
			right = !is
		default:
			right = is == was || mayShare && !is
		}
		if !right {
			t.Fatalf("%s: for %s, %s goes from %v to %v:\n%s\n--- becomes ---\n%s", id, c.Name(), path, was, is, before, after)
		}
	}
}

func TestEachRecipeKeepsItsPromiseOnRandomFiles(t *testing.T) {
	paths := []string{"/", "/wp-admin/", "/wp-admin/a.gif", "/wp-admin/admin-ajax.php"}
	for i, level := 0, []string{"/"}; i < 3; i++ {
		var next []string
		for _, path := range level {
			next = append(next, path+"a/", path+"b/", path+"x", path+".gif", path+"?")
		}
		paths, level = append(paths, next...), next
	}
	var crawlers []crawler.Crawler
	for _, name := range strings.Fields("* Googlebot bingbot YandexBot Baiduspider Baiduspider-image Slurp Applebot GPTBot CCBot Mediapartners-Google OurBot") {
		crawlers = append(crawlers, crawler.Identify(name))
	}
	refused, tried := 0, 0
	for seed := range 150 {
		d, text := robotstest.NewDice(seed), ""
		for range d.IntN(12) {
			rule := d.Rule("a/", "b/", "*", ".gif", "?")
			text += d.Pick(d.Agent(), d.Agent(), d.Agent(), rule, rule, rule, rule, "Disallow:", "Disallow: /", "Crawl-delay: 5", "# why", "") + "\n"
		}
		for _, r := range model.Recipes() {
			p := promises()[r.ID]
			tried++
			after, err := tryRecipe(t, r.ID, text, p.values...)
			if err != nil {
				refused++
				t.Logf("%s in %q: %v", r.ID, text, err)
				continue
			}
			for _, c := range crawlers {
				p.check(t, r.ID, c, robots.Parse(text), after, paths)
			}
			if again := applyRecipe(t, r.ID, after.String(), p.values...); again.String() != after.String() {
				t.Fatalf("%s changes its own work:\n%s\n--- becomes ---\n%s", r.ID, after, again)
			}
		}
	}
	if refused*50 > tried {
		t.Errorf("%d of %d were refused", refused, tried)
	}
}

func TestEveryRecipeFitsRealFiles(t *testing.T) {
	for name, text := range robotstest.RealFiles(t) {
		for _, r := range model.Recipes() {
			if _, err := tryRecipe(t, r.ID, text); err != nil && len(text) < robots.ReadLimit/2 && !robots.Parse(text).IsUTF16() {
				t.Errorf("%s in %s: %v", r.ID, name, err)
			}
		}
	}
}
