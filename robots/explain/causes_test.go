package explain_test

import (
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/robotstest"
)

// causes gives every note that names a cause, and the title of its fix.
func causes(t *testing.T, a explain.Answer) (all string) {
	t.Helper()
	notes := explain.Explain(t.Context(), a)
	for _, d := range slices.Concat(notes.Rules, notes.Group, notes.Near) {
		all += said(d.Message)
		if d.Fix != nil {
			all += " " + said(d.Fix.Title)
		}
	}
	return all
}

func TestTheCauseIsNamed(t *testing.T) {
	for _, c := range []struct{ rules, url, want string }{
		{"Disallow: /Admin/", "/admin/a", "Add Disallow: /admin/"},
		{"Disallow: /*.pdf$", "/a.pdf?v=2", "Add Disallow: /*.pdf?"},
		{"Disallow: /a$", "/a.b", "must end there, but .b follows"},
		{"Disallow: /|Allow: /$", "/a", "must end there, but a follows"},
		{"Disallow: /*?sort=", "/a?b=1&sort=x", "Add Disallow: /*&sort="},
		{"Disallow: /*&sort=", "/a?sort=x", "Add Disallow: /*?sort="},
		{"Disallow: /?sort=", "/a?sort=x", "to Disallow: /*?sort="},
		{"Disallow: tmp/", "/tmp/a", "to Disallow: /tmp/"},
		{"Disallow: /a?b=1&amp;c=2", "/a?b=1&c=2", "to Disallow: /a?b=1&c=2"},
		{"Disallow: /a/*.htm$", "/a/b.html", "Add Disallow: /a/*.html$"},
		{"Disallow: /*.jpeg", "/b.jpg", "Add Disallow: /*.jpg"},
		{"Disallow: /cart/", "/zh-CN/cart/pay", "has /zh-CN in front. Add Disallow: /zh-CN/cart/"},
		{"Disallow: /en/cart", "/fr/cart", "Add Disallow: /fr/cart"},
		{"Disallow: /a/b/", "/a//b/c", "The URL has two slashes in a row"},
		{"Disallow: /a//b/", "/a/b/c", "to Disallow: /a/b/"},
		{"Disallow: /img/.jpg$", "/img/a.jpg", "to Disallow: /img/*.jpg$"},
		{"Disallow: /*id=", "/w?vid=7", "also catches vid"},
		{"Disallow: /w?*id=", "/w?a=1&vid=7", "to Disallow: /w?id= and Disallow: /w?*&id="},
		{"Disallow: /*?page", "/w?pagesize=7", "to Disallow: /*?page="},
		{"Disallow: /a|Disallow:", "/a", "Line 3 is empty"},
		{"Allow:|Disallow: /a", "/a", "Line 2 is empty"},
		{"Disallow: /uploads/|Allow: /******.pdf", "/uploads/a.pdf", "/*.pdf matches the same URLs, and would lose"},
		{"Disallow: /a/b|Allow: /a**", "/a/b", "each star counts"},
		{"Disallow: /中|Allow: /*.html", "/中.html", "after %-encoding"},
		{"Disallow: /t|User-agent: Goglebot|Disallow: /a", "/a", "to User-agent: Googlebot"},
		{"Disallow: /|User-agent: Google bot|Allow: /", "/a", "this URL would be allowed"},
		{"Disallow: /t|User-agent: *bot|Disallow: /a", "/a", "not a wildcard"},
		{"Disallow: /a|User-agent: Googlebot|Allow: /", "/a", "the whole site is open"},
	} {
		if got := causes(t, ask(c.rules, "Googlebot", c.url)); !strings.Contains(got, c.want) {
			t.Errorf("%q, %s: got %q, want %q", c.rules, c.url, got, c.want)
		}
	}
}

func TestNoCauseIsMadeUp(t *testing.T) {
	for _, c := range []struct{ rules, url string }{
		{"Disallow: /Basket/|Disallow: /basket/", "/basket/a"},
		{"Disallow: /cart/", "/blog/a-cart/"},
		{"Disallow: /p", "/en/products"},
		{"Disallow: /s/", "/shop"},
		{"Disallow: /*/$", "/a/b"},
		{"Disallow: /*//", "/a/b"},
		{"Disallow: /*id=", "/w?id=7"},
		{"Disallow: /*id=", "/w?vid=7&id=1"},
		{"Disallow: /*?utm*", "/w?utmx=1"},
		{"Disallow: /*sort", "/w?a=resort"},
		{"Allow: .css|Disallow: /addons", "/addons/a.css"},
		{"Disallow: /a/|Allow: /a/b/*", "/a/b/c"},
		{"Disallow: /t|User-agent: Googlebot-Image|Disallow: /a", "/a"},
		{"Disallow: /t|User-agent: Goglebot|Disallow: /b", "/a"},
		{"Disallow: /t|User-agent: Googlebot|Disallow: /b", "/a"},
	} {
		if got := causes(t, ask(c.rules, "Googlebot", c.url)); got != "" {
			t.Errorf("%q, %s: got %q", c.rules, c.url, got)
		}
	}
}

// drawn writes an effect as its summary and its rows, with + for allowed.
func drawn(e explain.Effect) string {
	out := said(e.Summary)
	if e.Table == nil {
		return out
	}
	for _, c := range e.Table.Cases {
		out += "|" + said(c.Label.Words) + c.Label.Stem + c.Label.Ending + " "
		for _, allowed := range c.Allowed {
			out += map[bool]string{true: "+", false: "-"}[allowed]
		}
	}
	return out
}

func TestWhatASlashChanges(t *testing.T) {
	for _, c := range []struct{ rules, url, want string }{
		{"Disallow: /help", "/help.html", "Slash: it decides this URL|/help -+-|/help.html -++|/help/page --+"},
		{"Disallow: /help/*", "/helpful", "Slash: it decides this URL|/help -+-|/helpful -++|/help/page --+"},
		{"Disallow: /*/feed", "/a/feeds", "Slash: it decides this URL|/a/feed -+-|/a/feeds -++|/a/feed/page --+"},
		{"Disallow: /帮助", "/帮助中心", "Slash: it decides this URL|/帮助 -+-|/帮助中心 -++|/帮助/page --+"},
		{"Disallow: /help$", "/help", "With a final slash, this URL would be allowed.|/help -+-|/help.html -++|/help/page --+"},
		{"Disallow: /find?", "/find/?q=1", "Without the slash before its ?, this URL would be blocked by line 2."},
		{"Disallow: /help/", "/help/a", "A final slash has no effect here."},
		{"Disallow: /*.pdf", "/a.pdf", ""},
		{"Disallow: /*id=", "/a?id=1", ""},
		{"Disallow: /help|Disallow: /help", "/helpful", ""},
		{"Disallow: /tag-", "/tag-a", ""},
		{"Disallow: /", "/a", ""},
	} {
		if got := drawn(explain.Explain(t.Context(), ask(c.rules, "Googlebot", c.url)).Slash); got != c.want {
			t.Errorf("%q, %s: got %q, want %q", c.rules, c.url, got, c.want)
		}
	}
}

func TestWhatOrderChanges(t *testing.T) {
	const both, rules = "Order: Google ignores it; Baidu may not", "Disallow: /a/|Allow: /a/b/"
	for _, c := range []struct{ rules, agent, want string }{
		{rules, "Googlebot", both + "|Google, Bing, Yandex ++|Baidu (first match) -+"},
		{rules, "GPTBot", both + "|Google, Bing, Yandex ++|Baidu (first match) -+|GPTBot (assumed) ++"},
		{"Allow: /*b/*c|Disallow: /a/b/", "bingbot", both + "|Google, Bing ++|Yandex --|Baidu (first match) +-"},
		{"Disallow: /t|User-agent: Googlebot|" + rules, "Googlebot", "Order has no effect on Googlebot."},
		{rules + "|User-agent: Baiduspider|Disallow: /", "Googlebot", "Order has no effect on Googlebot."},
		{"Disallow: /t|User-agent: Baiduspider|" + rules, "Baiduspider", "Order: it may matter to Baidu|Baidu (first match) -+|Baidu (longest match) ++"},
		{"Disallow: /a/|Disallow:", "Baiduspider", "Order has no effect here."},
	} {
		if got := drawn(explain.Explain(t.Context(), ask(c.rules, c.agent, "/a/b/c")).Order); got != c.want {
			t.Errorf("%q, %s: got %q, want %q", c.rules, c.agent, got, c.want)
		}
	}
}

func randomAnswer(seed int) explain.Answer {
	d, text := robotstest.NewDice(seed), ""
	pieces := []string{"a", "A", "/", "/", "//", "*", "/en", ".htm", ".html", "?", "id=", "&", "é", "%C3%A9"}
	for range 1 + d.IntN(7) {
		text += d.Pick(star, star, "User-agent: Goglebot\n", "User-agent: Baiduspider\n", "Crawl-delay: 1\n", "Disallow:\n")
		for range d.IntN(4) {
			text += d.Rule(pieces...) + "\n"
		}
	}
	q := explain.Question{Agent: d.Pick("Googlebot", "Baiduspider", "YandexBot", "bingbot", "AdsBot-Google", ""), URL: "/" + d.Text(4, pieces...)}
	return explain.Ask(robots.Parse(text), q)
}

func TestEveryFixFlipsTheVerdictAndEveryTableIsTrue(t *testing.T) {
	tables := 0
	for seed := range 4000 {
		a := randomAnswer(seed)
		notes, f := explain.Explain(t.Context(), a), a.Policy.File
		after := func(fix *diag.Fix) bool { return explain.Ask(fix.Apply(f), a.Question).Verdict.Allowed }
		// A rule for the home page alone cannot be lengthened, so another may always beat it.
		if len(notes.Flip) == 0 && !strings.Contains(a.Path, "*") && (a.Path != "/" || len(a.Matches) == 0) {
			t.Fatalf("seed %d: no rule is offered for %+v in\n%s", seed, a.Question, f)
		}
		for _, d := range slices.Concat(notes.Rules, notes.Group, notes.Near, notes.Flip) {
			if d.Fix != nil && after(d.Fix) == a.Verdict.Allowed {
				t.Fatalf("seed %d: %q does not flip %+v in\n%s", seed, said(d.Fix.Title), a.Question, f)
			}
		}
		for _, table := range []*explain.Table{notes.Slash.Table, notes.Order.Table} {
			if table == nil {
				continue
			}
			tables++
			asked := table.Cases[slices.IndexFunc(table.Cases, func(c explain.Case) bool { return c.IsAsked })]
			for i, v := range table.Variants {
				if v.Fix == nil && asked.Allowed[i] != a.Verdict.Allowed || v.Fix != nil && asked.Allowed[i] != after(v.Fix) {
					t.Fatalf("seed %d: column %d is wrong for %+v in\n%s", seed, i, a.Question, f)
				}
			}
		}
	}
	if tables < 100 {
		t.Errorf("only %d tables", tables)
	}
}
