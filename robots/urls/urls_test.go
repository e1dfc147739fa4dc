package urls_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

// read gives each URL, or "!line" for a bad row, and last the sentence of any error, without its arguments.
func read(r io.Reader, options urls.Options) string {
	var got []string
	err := urls.Read(r, options, func(e urls.Entry) bool {
		if e.Err != nil {
			e.URL = fmt.Sprint("!", e.Line)
		}
		got = append(got, strings.TrimSuffix(e.URL+"<"+e.Agent, "<"))
		return true
	})
	if f, ok := errors.AsType[fact.Fact](err); ok {
		got = append(got, f.En)
	} else if err != nil {
		got = append(got, err.Error())
	}
	return strings.Join(got, " ")
}

func pack(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

func TestFormatsAsPeopleSaveThem(t *testing.T) {
	const want = "https://h/a https://h/b,c"
	saves := map[string]func(string) string{
		"clean":      func(s string) string { return s },
		"bom":        func(s string) string { return robots.BOM + s },
		"utf-16":     func(s string) string { return robots.UTF16LE.Encode(robots.BOM + s) },
		"utf-16 be":  func(s string) string { return robots.UTF16BE.Encode(robots.BOM + s) },
		"crlf":       func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"cr":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"empty rows": func(s string) string { return "\n" + strings.ReplaceAll(s, "\n", "\n\n") },
		"no end":     func(s string) string { return strings.TrimSuffix(s, "\n") },
		"gzip":       pack,
		"zstd":       packZstd,
		"zip": func(s string) string {
			return zipOf("list", s, "__MACOSX/._list", "/junk\n", "readme.txt", "Some words.\n")
		},
		"zip of gz": func(s string) string { return zipOf("list.gz", pack(s)) },
	}
	for _, text := range []string{
		"https://h/a\nhttps://h/b,c\n",
		"My URLs, 2027/01/02\nURL\n  https://h/a \n\"https://h/b,c\"\n",
		"Top pages,Clicks\nhttps://h/a,3\n\"https://h/b,c\",4\n",
		"Internal - All;;\n;;\nNr;ADDRESS;Canonical\n1;https://h/a;https://h/x\n;;\n2;https://h/b,c;\n",
		"sep=;\nTitel;Seite\n\"zwei\nZeilen\";https://h/a\n5\" disk;https://h/b,c\n",
		"Site,https://h/\n\nStatus,URL\n200,https://h/a\n200,\"https://h/b,c\"\n",
		"网址\t状态\nhttps://h/a\t200\nhttps://h/b,c\t200\n",
		"https://h/a\t200\nhttps://h/b,c\t200\n",
		"https://h/a;;\nhttps://h/b,c;;\n",
		"url|status\nhttps://h/a|200\nhttps://h/b,c|200\n",
		"Keyword\tPrevious URL\tCurrent URL\nlost\thttps://h/x\t\nkept\thttps://h/y\thttps://h/a\nnew\t\thttps://h/b,c\n",
		"Keyword;Position;URL;Traffic\nhats;1;https://h/a;5\ncaps;2;https://h/b,c;4\n",
		"# ----\n# Pages\nPage location,Views\n,9,Grand total\nhttps://h/a,5\n(not set),1\n\"https://h/b,c\",3\n",
		"<rss><channel><link>https://h/</link>\n<item><link>https://h/a</link><atom:link href='https://h/x'/></item><item><link>https://h/b,c</link></item></channel></rss>\n",
		"<feed><link href='https://h/'/>\n<entry><link rel='edit' href='https://h/x'/><link href='https://h/a'/></entry><entry><link rel='alternate' href='https://h/b,c'/></entry></feed>\n",
		"Warning: a plugin failed\n<?xml version=\"1.0\"?>\n<urlset><url><loc>https://h/a</loc></url><url><loc>https://me:secret@h/b,c</loc></url></urlset>\n",
		"<?xml version=\"1.0\"?>\n<urlset xmlns:i=\"i\"><url><loc> https://h/a </loc><i:image><i:loc>https://h/i.png</i:loc></i:image></url>\n<url><loc><![CDATA[https://h/b,c]]></loc></url></urlset>\n",
	} {
		for name, save := range saves {
			if got := read(strings.NewReader(save(text)), urls.Options{}); got != want {
				t.Errorf("%s of %q: got %q", name, text, got)
			}
		}
		if got := read(iotest.OneByteReader(strings.NewReader(saves["crlf"](text))), urls.Options{}); got != want {
			t.Errorf("%q a byte at a time: got %q", text, got)
		}
	}
}

func TestRowsAndRefusals(t *testing.T) {
	const log = `1.2.3.4 - - [02/Jan/2027:10:00:00 +0000] `
	longest := "/" + strings.Repeat("a", robots.MaxURLSize-1)
	for _, c := range []struct{ text, column, want string }{
		{"/a\r\nnot a url\r\n# note\r\nadmin/x\r\n42\r\n", "", "/a !2 admin/x !5"},
		{longest + "\n" + longest + "a\n" + strings.Repeat(longest, 20) + "\n/b", "", longest + " !2 !3 /b"},
		{"n,url\n1,/a\n2\n3,oops\n4,/b\n", "", "/a !3 !4 /b"},
		{"url,title\n/a,\"open\n/b,https://h\n", "", "/a !2"},
		{"From,To\n/a,/b\n", "", say.ListWhichColumn.En},
		{"From,To\n/a,/b\n", "to", "/b"},
		{"From,To\n/a,/b\n", "2", "/b"},
		{"From,To\n/a,/b\n", "Via", say.ListNoColumn.En},
		{"/a,200\n/b,404\n", "", say.ListAmbiguous.En},
		{"/a,200\n/b,404\n", "1", "/a /b"},
		{"/a,200\n/b,404\n", "0", "/a,200 /b,404"},
		{"# Pages\nPage path,Views\n/a,5\n\n# Days\nNth day,Users\n0001,7\n\n# More\nViews,Landing page\n3,/b\n", "", "/a /b"},
		{"%PDF-1.4\n/Type /Catalog\n", "", say.ListOtherKind.En},
		{"\xd0\xcf\x11\xe0/a\n", "", say.ListOldWorkbook.En},
		{"\xfd7zXZ\x00", "", say.ListOtherPacking.En},
		{`[{"url": "/a"}]`, "", say.ListOtherJSON.En},
		{"2027 /a 200 Mozilla/5.0 (compatible; Googlebot/2.1)\n", "", say.ListOtherLog.En},
		{"/\x00a\x00\n\x00", "", say.ListUnmarkedUTF16.En},
		{"words\nonly\n", "", say.ListNoURLs.En},
		{"<html><body>", "", say.ListIsHTML.En},
		{"<urlset><url><loc>/a?b&c</loc></url><url><loc>/b", "", "/a?b&c " + say.ListBadXML.En},
		{"<sitemapindex>\n<sitemap><loc>https://h/s.xml</loc></sitemap></sitemapindex>", "", "!2"},
		{log + `"GET /a?b HTTP/1.1" 200 5 "-" "SomeBot/1 \"x\""` + "\n" + log + `"GET /\xE4 HTTP/1.0" 200 5` + "\n" + log + `"-" 400 0` + "\nnoise\n",
			"", `/a?b<SomeBot /%E4 !4`},
	} {
		if got := read(strings.NewReader(c.text), urls.Options{Column: c.column}); got != c.want {
			t.Errorf("%.80q: got %.80q, want %.80q", c.text, got, c.want)
		}
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), max(len(p)/len(e), 1))), nil
}

func badRows(first, last int) (rows string) {
	for n := first; n <= last; n++ {
		rows += fmt.Sprint("!", n, " ")
	}
	return rows
}

func TestEndlessInputEnds(t *testing.T) {
	for _, c := range []struct{ start, then, want string }{
		{"", "\x00", say.ListNoURLs.En},
		{"", "\n", say.ListNoURLs.En},
		{"/a\n", "a", "/a " + say.LimitIdle.En},
		{"url,n\n/a,\"", "a\n", say.LimitIdle.En},
		{"/a\n", "x y\n", "/a " + badRows(2, 10_001) + say.LimitBadRows.En},
		{"<sitemapindex>", "<sitemap><loc/></sitemap>", say.LimitSitemaps.En},
		{"<urlset>", " ", say.LimitSitemap.En},
		{"<urlset>", "<a>", say.ListNotSitemap.En},
	} {
		if got := read(io.MultiReader(strings.NewReader(c.start), endless(c.then)), urls.Options{}); got != c.want {
			t.Errorf("%q and then %q: got %.80q, want %q", c.start, c.then, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{pack("/a\n"), packZstd("/a\n"), zipOf("a.csv", "url,n\n/a,1\n"), "<feed><entry><link href='/a'/></entry></feed>", "# a\nPage,n\n/a,1\n\nx,y\n"} {
		f.Add(seed, "")
	}
	for _, seed := range []string{"/a\n", "url;n\n\"/a\";1\n", "<urlset><url><loc>/a</loc></url></urlset>", `h - - [t] "GET /a HTTP/1.1" 200 1 "-" "a"`} {
		f.Add(seed, "")
	}
	f.Fuzz(func(t *testing.T, text, column string) {
		_ = urls.Read(strings.NewReader(text), urls.Options{Column: column}, func(e urls.Entry) bool {
			if e.Line < 1 || (e.URL == "") == (e.Err == nil) {
				t.Fatalf("%+v", e)
			}
			return true
		})
	})
}
