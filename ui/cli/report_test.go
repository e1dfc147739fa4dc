package cli

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
)

// Each of these would be markup, a link or a mention if it were not kept as text.
var hostile = []string{
	"<script>alert(1)</script>", `"><img src=//x.example/a>`, "![a](//x.example/b)", "[a](javascript:b)", "``` `a` ````", "a|b", "a\\|<b>",
	"@someone", "https://x.example/c", "www.x.example", "**b**", "&lt;", "\x1b[31m", "</pre></ol></title>", "a`", "\\",
}

func TestAReportKeepsUsersTextAsTextAndLoadsNothing(t *testing.T) {
	ours := strings.Fields("html head meta title style body h1 h2 h3 p section div span code pre ol ul li table thead tbody tr td th i a br strong blockquote")
	for _, piece := range hostile {
		text := "User-agent: " + piece + "\nDisallow: /" + piece + "\n" + piece + "\nUser-agent: *\nDisallow: /" + piece + "\nAllow: " + piece + "\nSitemap: " + piece + "\n"
		file, list := writeFile(t, strings.ReplaceAll(piece, "/", "_")+".txt", text), writeFile(t, "urls.txt", "/"+strings.Fields(piece)[0]+"\n/a\n")
		for _, format := range []string{"html", "markdown"} {
			status, page, stderr := run("", "report", file, "--old", writeFile(t, "old.txt", rules), "--urls", list, "--format", format)
			if status != 0 || strings.Contains(page, "\x1b") {
				t.Fatalf("%q exits %d: %s", piece, status, stderr)
			}
			if format == "markdown" {
				var drawn bytes.Buffer
				_ = goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(goldhtml.WithUnsafe())).Convert([]byte(page), &drawn)
				page = drawn.String()
			}
			root, _ := html.Parse(strings.NewReader(page))
			shown := 0
			for node := range root.Descendants() {
				isInternal := func(a html.Attribute) bool {
					return a.Key == "href" && regexp.MustCompile(`^#line-\d+$`).MatchString(a.Val)
				}
				switch {
				case node.Type == html.ElementNode && (!slices.Contains(ours, node.Data) || node.Data == "a" && !slices.ContainsFunc(node.Attr, isInternal)):
					t.Errorf("%q in %s makes <%s %v>", piece, format, node.Data, node.Attr)
				case node.Type == html.TextNode && format == "markdown" && node.Parent.Data != "code" && strings.Contains(node.Data, "@"):
					t.Errorf("%q makes a mention: %s", piece, node.Data)
				case node.Type == html.TextNode && strings.Contains(node.Data, strings.Replace(piece, "\x1b", "<1B>", 1)):
					shown++
				}
			}
			if shown < 3 {
				t.Errorf("%q shows only %d times in %s", piece, shown, format)
			}
		}
	}
}
