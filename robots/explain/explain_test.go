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
	// Output: true by line 3
}

func TestReasons(t *testing.T) {
	for _, c := range []struct{ rules, agent, url, want string }{
		{"Disallow: /a", "Googlebot", "/b", "because no rule matches"},
		{"Disallow: /a", "Googlebot", "/a", "by line 2 The URL starts with /a."},
		{"Disallow: /a$", "Googlebot", "/a", "is exactly /a."},
		{"Disallow: /a/*.b$", "Googlebot", "/a/c.b", "starts with /a/ and then ends in .b."},
		{"Disallow: /*/a", "Googlebot", "/b/a", "contains /a, after its first slash."},
		{"Disallow: /*a*b*c*d*e$", "Googlebot", "/abcde", "fits the pattern"},
		{"Disallow: /a|Allow: /a/b", "Googlebot", "/a/b", "by line 3 Two rules match, and the longer wins."},
		{"Disallow: /a|Allow: /a/b", "Baiduspider", "/a/b", "by line 2 Two rules match, and the first wins."},
		{"Disallow: /a|Allow: /a", "Googlebot", "/a", "Allow wins a tie"},
		{"Disallow: /a*|Disallow: /*a", "Googlebot", "/a", "they agree"},
		{"Disallow:", "Googlebot", "/a", "an empty rule blocks nothing"},
		{"Disallow: /a|Disallow:", "Googlebot", "/a", "The URL starts with /a."},
		{"Disallow: /|Disallow:", "YandexBot", "/a", "reads an empty Disallow as Allow: /"},
		{"Disallow: /|Allow: /a/index.html", "Googlebot", "/a/", "the folder's own address"},
		{"Disallow: /", "GPTBot", "/robots.txt", "/robots.txt itself"},
		{"Disallow: /", "AdsBot-Google", "/a", "no group applies"},
		{"Disallow: /", "Google-Safety", "/a", "whatever the file says"},
	} {
		answer := ask(c.rules, c.agent, c.url)
		if got := said(answer.Reason()) + " " + said(answer.Because()); !strings.Contains(got, c.want) {
			t.Errorf("%q, %s, %s: got %q, want %q", c.rules, c.agent, c.url, got, c.want)
		}
	}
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
