package robots_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/robotstest"
)

func TestLines(t *testing.T) {
	kinds := []string{"blank", "junk", "other", "sitemap", "agent", "allow", "disallow"}
	for _, c := range []struct{ line, want string }{ // the kind for Google, then by the standard; key; value
		{"", "blank blank||"},
		{"  # a: b", "blank blank||"},
		{"Disallow: /a # why", "disallow disallow|Disallow|/a"},
		{"\tALLOW :/a \r\n", "allow allow|ALLOW|/a"},
		{"Dissallow: /a", "disallow other|Dissallow|/a"},
		{"Disallow /a", "disallow junk|Disallow|/a"},
		{"Disallow /a b", "junk junk||"},
		{"User agent: x", "agent other|User agent|x"},
		{"Sitemap: https://h/a:b", "sitemap sitemap|Sitemap|https://h/a:b"},
		{"Crawl-delay: 5", "other other|Crawl-delay|5"},
		{": x", "junk junk||"},
		{"Disallow：/a", "junk junk||"},
		{"\x00Disallow: /", "blank other|\x00Disallow|/"},
	} {
		l := robots.ParseLine(c.line)
		if got := fmt.Sprintf("%s %s|%s|%s", kinds[l.KindIn(robots.Google)], kinds[l.KindIn(robots.RFC9309)], l.Key(), l.Value()); got != c.want {
			t.Errorf("%q: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestApplyKeepsWhatItDoesNotTouch(t *testing.T) {
	for _, c := range []struct {
		text string
		edit robots.Edit
		want string
	}{
		{"a\r\nb\r\n", robots.Insert(2, "x"), "a\r\nx\r\nb\r\n"},
		{"a\nb\rc\r\n", robots.Rewrite(2, "x", "y"), "a\nx\ry\rc\r\n"},
		{"a\nb", robots.Insert(3, "x"), "a\nb\nx"},
		{"a\nb", robots.Rewrite(2), "a"},
		{"", robots.Insert(1, "x"), "x\n"},
		{robots.BOM + "a\n", robots.Insert(1, "x"), robots.BOM + "x\na\n"},
		{robots.BOM + "a\nb\n", robots.Rewrite(1), robots.BOM + "b\n"},
		{robots.BOM + "a\nb\n", robots.Insert(3, robots.BOM+"a"), robots.BOM + "a\nb\na\n"},
		{"a\rb\n\n", robots.Rewrite(2), "a\r\r\n"},
	} {
		if got := robots.Parse(c.text).Apply(c.edit).String(); got != c.want {
			t.Errorf("%q with %v: got %q, want %q", c.text, c.edit, got, c.want)
		}
	}
}

func checkLossless(t *testing.T, text string) {
	t.Helper()
	f := robots.Parse(text)
	if f.String() != text || f.Size() != len(text) {
		t.Fatalf("%q came back as %q", text, f)
	}
	if got := f.Apply().String(); got != text {
		t.Fatalf("%q with no edit became %q", text, got)
	}
	for _, d := range robots.Dialects() {
		p := f.Policy(robots.Agent{Dialect: d})
		if p.Check("/a") != p.Index().Check("/a") {
			t.Fatalf("%q: the index and the plain pass differ in %s", text, d)
		}
	}
}

func TestParseLosesNothing(t *testing.T) {
	for seed := range 2000 {
		checkLossless(t, robotstest.NewDice(seed).Rough(20))
	}
}

func FuzzParse(f *testing.F) {
	f.Add("\xef\xbb\xbfUser-agent: *\r\nDisallow: /a*b$ # c\nAllow /%e4/index.htm\x00")
	f.Fuzz(checkLossless)
}

func TestSpliceIsParse(t *testing.T) {
	for seed := range 1000 {
		d := robotstest.NewDice(seed)
		line := func() string { return d.Pick("", robots.BOM) + d.Pick("User-agent: *", "Allow: /é", "# c") + "\n" }
		f := robots.Parse(line() + line() + line())
		at := d.IntN(3)
		f.Splice(at, d.IntN(4-at), slices.Repeat([]string{line()}, d.IntN(3)))
		if want := robots.Parse(f.String()); !reflect.DeepEqual(f.Lines, want.Lines) || f.Size() != want.Size() {
			t.Fatalf("seed %d: splicing %q differs from parsing it", seed, f)
		}
	}
}

func TestSizeLimitsFromBothSides(t *testing.T) {
	const head, rule = "User-agent: *\n", "Disallow: /a"
	for _, c := range []struct {
		dialect robots.Dialect
		size    int
		allowed bool
	}{
		{robots.Google, robots.ReadLimit, false}, {robots.Google, robots.ReadLimit + 1, true},
		{robots.Yandex, robots.ReadLimit, false}, {robots.Yandex, robots.ReadLimit + 1, true},
		{robots.RFC9309, robots.ReadLimit + 1, false}, {robots.Bing, robots.ReadLimit + 1, false},
	} {
		text := head + strings.Repeat("\n", c.size-len(head)-len(rule)) + rule
		if got := robots.Parse(text).Policy(robots.Agent{Dialect: c.dialect}).Check("/a").Allowed; got != c.allowed {
			t.Errorf("%s, %d bytes: allowed is %v", c.dialect, c.size, got)
		}
	}
	// Google cuts a line at 16,663 bytes, which here takes only the $.
	for length, allowed := range map[int]bool{16_663: true, 16_664: false} {
		path := "/" + strings.Repeat("a", length-len("Disallow: /$"))
		if got := robots.Parse(head + "Disallow: " + path + "$").Policy(robots.Agent{Dialect: robots.Google}).Check(path + "b").Allowed; got != allowed {
			t.Errorf("a line of %d bytes: allowed is %v", length, got)
		}
	}
}
