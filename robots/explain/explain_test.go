package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/ui/text"
)

// ask takes the rules of a * group, with bars for line breaks.
func ask(rules, agent, url string) explain.Answer {
	file := robots.Parse("User-agent: *\n" + strings.ReplaceAll(rules, "|", "\n"))
	return explain.Ask(file, explain.Question{Agent: agent, URL: url})
}

func said(f fact.Fact) string { return text.Printer{}.Text(f) }

func ExampleAsk() {
	file := robots.Parse("User-agent: *\nDisallow: /shop/\nAllow: /shop/sale/\n")
	answer := explain.Ask(file, explain.Question{Agent: "Googlebot", URL: "/shop/sale/hats"})
	fmt.Println(answer.Verdict.Allowed, said(answer.Reason()))
	// Output: true by line 3, longest match
}

func TestReasons(t *testing.T) {
	for _, c := range []struct{ rules, agent, url, want string }{
		{"Disallow: /a", "Googlebot", "/b", "no rule matches"},
		{"Disallow: /a", "Googlebot", "/a", "by line 2, the only match"},
		{"Disallow: /a|Allow: /a/b", "Googlebot", "/a/b", "by line 3, longest match"},
		{"Disallow: /a|Allow: /a/b", "Baiduspider", "/a/b", "by line 2, first match"},
		{"Disallow: /a|Allow: /a", "Googlebot", "/a", "Allow wins ties"},
		{"Disallow: /a*|Disallow: /*a", "Googlebot", "/a", "by line 2, longest match"},
		{"Disallow:", "Googlebot", "/a", "an empty rule blocks nothing"},
		{"Disallow: /|Allow: /a/index.html", "Googlebot", "/a/", "opens its folder too"},
		{"Disallow: /", "GPTBot", "/robots.txt", "/robots.txt always is"},
		{"Disallow: /", "AdsBot-Google", "/a", "no group applies"},
		{"Disallow: /", "Google-Safety", "/a", "ignores robots.txt"},
	} {
		if got := said(ask(c.rules, c.agent, c.url).Reason()); !strings.Contains(got, c.want) {
			t.Errorf("%q, %s, %s: got %q, want %q", c.rules, c.agent, c.url, got, c.want)
		}
	}
}

func TestWhyTheOtherRuleLost(t *testing.T) {
	for _, c := range []struct{ rules, agent, want, never string }{
		{"Disallow: /|Allow: /a", "Googlebot", "shorter", "tie"},
		{"Disallow: /a|Allow: /a", "Googlebot", "tie", "shorter"},
		{"Disallow: /a|Disallow: /a", "Googlebot", "same", "shorter"},
		{"Disallow: /|Allow: /a", "Baiduspider", "later", "shorter"},
	} {
		if got := said(ask(c.rules, c.agent, "/a").Lost(1)); !strings.Contains(got, c.want) || strings.Contains(got, c.never) {
			t.Errorf("%q, %s: got %q, want %q", c.rules, c.agent, got, c.want)
		}
	}
}

// Each piece of advice is applied, and must do to the verdict what it was offered for.
func TestANearMissComesWithTheFixThatMakesItMatch(t *testing.T) {
	for rule, url := range map[string]string{
		"Disallow: /Admin/": "/admin/a", "Disallow: /*.pdf$": "/a.pdf?v=2", "Disallow: /*?sort=": "/a?b=1&sort=x",
		"Disallow: /*&sort=": "/a?sort=x", "Disallow: tmp/": "/tmp/a", "Disallow: /a?b=1&amp;c=2": "/a?b=1&c=2",
	} {
		answer := ask(rule, "Googlebot", url)
		near := explain.Explain(t.Context(), answer).Near
		if !answer.Verdict.Allowed || len(near) != 1 || near[0].Line != 2 || near[0].Fix == nil {
			t.Errorf("%s, %s: got %+v", rule, url, near)
			continue
		}
		if explain.Ask(near[0].Fix.Apply(answer.Policy.File), answer.Question).Verdict.Allowed {
			t.Errorf("%s, %s: still allowed after %s", rule, url, said(near[0].Fix.Title))
		}
	}
}

func TestOrderAdviceMakesFirstMatchAgree(t *testing.T) {
	answer := ask("Disallow: /a/|Allow: /a/b/", "Baiduspider", "/a/b/c")
	for _, note := range explain.Explain(t.Context(), answer).Order {
		if note.Fix != nil && explain.Ask(note.Fix.Apply(answer.Policy.File), answer.Question).Verdict.Allowed {
			return
		}
	}
	t.Error("no advice opens the URL")
}

func TestAURLOnAnotherSiteIsGovernedByThatSitesFile(t *testing.T) {
	for url, want := range map[string]string{
		"/a": "", "https://example.com:443/a": "", "EXAMPLE.com/a": "",
		"http://example.com/a": "http://example.com/robots.txt", "https://blog.example.com/a": "https://blog.example.com/robots.txt",
	} {
		if got := (explain.Question{URL: url, Site: "https://example.com"}).GovernedBy(); got != want {
			t.Errorf("%s: got %q, want %q", url, got, want)
		}
	}
}
