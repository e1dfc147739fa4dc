package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/lint"
)

func TestATemplatesOwnLinesAreNeitherJudgedNorChanged(t *testing.T) {
	for name, own := range map[string]string{
		"Hugo":              "{{ range .Pages }}\nDisallow: {{ .RelPermalink }}\n{{ end }}\n",
		"Jekyll":            "---\nlayout: null\nsitemap: false\n---\nSitemap:{{ site.url }}/sitemap.xml\n",
		"Hugo front matter": "+++\ntitle = \"robots\"\n+++\n",
		"Liquid":            "{%- liquid\n  assign a = 1\n  echo 'Disllow: /x'\n-%}\n{% comment %}\nsome words\n{% endcomment %}\n",
		"Jinja":             "{# built\n   nightly #}\n{% if a %}Disallow: /{% endif %}\nSitemap: https://{{ host }}/map.xml\n",
		"PHP":               "<?php\nheader('Content-Type: text/plain');\necho \"<html>\";\n?>\nDisallow: <?= $path ?>\n",
		"ERB":               "<% if a\n then b %><% if c\n then d %>\nDisallow: /<%= locale %>/a b\n<% end %>\n",
	} {
		f := robots.Parse(own + "User-agent:*\nDisllow: /a/\n")
		n := strings.Count(own, "\n")
		want := fmt.Sprintf("unreadable-line:%d template:1 style:%d", n+2, n+1)
		if got := strings.Join(problems(t, f.String(), lint.Options{}), " "); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		if got := fixed(t, f, func(diag.Diagnostic) bool { return true }).String(); got != own+star+"Disallow: /a/\n" {
			t.Errorf("%s is fixed to %q", name, got)
		}
	}
}

func TestWhatIsATemplate(t *testing.T) {
	for text, want := range map[string]string{
		star + "Disallow: /*/{{url}}\nDisallow: /{{ product.url }}\nDisallow: /*{%22": "",
		star + "# made from {{ name }} by <?php\nDisallow: /a/":                       "",
		"---\n" + star + "Disallow: /a/\n---":                                         "unreadable-line:1 unreadable-line:4",
		"<!doctype html>\n<body>\n<p>{{ message }}</p>\n</body>":                      "not-robots-txt:1",
		"<?php\necho \"User-agent: *\\nDisallow: /\\n\";\nexit;":                      "template:1",
		"<html><body><p>{{ message }}</p></body></html>":                              "not-robots-txt:1",
		"{{ agent }}\nDisallow: /a/":                                                  "template:1",
		star + "{% if live %}\nAllow: /\n{% else %}\nDisallow: /\n{% endif %}":        "template:2",
		"---\n---\n" + star + "Disallow: /":                                           "template:1 blocks-everything:4",
	} {
		if got := strings.Join(problems(t, text, lint.Options{}), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestATemplateThatASiteServesIsAnError(t *testing.T) {
	result := lint.Run(t.Context(), robots.Parse(star+"Disallow: {{ path }}"), lint.Options{Name: "/robots.txt", Site: "https://example.com"})
	if len(result.Problems) != 1 || result.Problems[0].Code != "template" || result.Problems[0].Severity != diag.Error {
		t.Errorf("got %+v", result.Problems)
	}
}

func TestNoFixFromElsewhereChangesATemplatesLine(t *testing.T) {
	f := robots.Parse(star + "Disallow: /{{ lang }}/a\n")
	if after, err := (lint.Fixer{}).Apply(t.Context(), f, lint.ReplaceValue(f, 2, "/a")); err == nil {
		t.Errorf("got %q", after)
	}
}
