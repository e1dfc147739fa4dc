package urls_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

func packZstd(text string) string {
	w, _ := zstd.NewWriter(nil)
	return string(w.EncodeAll([]byte(text), nil))
}

// zipOf makes a zip from names and contents in turn.
func zipOf(files ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		file, _ := w.Create(files[i])
		_, _ = io.WriteString(file, files[i+1])
	}
	_ = w.Close()
	return out.String()
}

// workbookOf makes a workbook from its shared texts and the rows of each sheet, all as XML.
func workbookOf(shared string, sheets ...string) string {
	var names, relationships string
	files := []string{"xl/sharedStrings.xml", "<sst>" + shared + "</sst>"}
	for i, rows := range sheets {
		names += fmt.Sprintf(`<sheet name="Sheet%d" r:id="r%d"/>`, i, i)
		relationships += fmt.Sprintf(`<Relationship Id="r%d" Type="a/worksheet" Target="worksheets/s%d.xml"/>`, i, i)
		files = append(files, fmt.Sprintf("xl/worksheets/s%d.xml", i), "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	}
	return zipOf(append(files,
		"xl/workbook.xml", "<workbook><sheets>"+names+"</sheets></workbook>",
		"xl/_rels/workbook.xml.rels", "<Relationships>"+relationships+"</Relationships>")...)
}

// row makes a sheet's row of inline texts.
func row(cells ...string) string {
	return `<row><c t="inlineStr"><is><t>` + strings.Join(cells, `</t></is></c><c t="inlineStr"><is><t>`) + "</t></is></c></row>"
}

const (
	sharedTexts = `<si><t>Note</t></si><si><t>Address</t></si><si><r><t>/a?b</t></r><r><t>&amp;c</t></r><rPh><t>x</t></rPh></si>`
	sharedRows  = `<row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3" t="s"><v>1</v></c></row><row r="5"><c r="B5" t="s"><v>2</v></c></row>` +
		`<row r="6"><c r="B6" t="str"><f>HYPERLINK("/x")</f><v>/d</v></c></row>`
)

func TestPackedListsAndWorkbooks(t *testing.T) {
	const bzipped = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\xe2\x4b\xf7\xad\x00\x00\x01\x51\x00\x00\x10\x00\x00\xb0\x00\x20\x00\x21\x21\xa0\xcd\x34\x5c\x27\x17\x72\x45\x38\x50\x90\xe2\x4b\xf7\xad"
	for name, c := range map[string]struct{ file, want string }{
		"bzip2":          {bzipped, "/a /b"},
		"Search Console": {zipOf("Queries.csv", "Top queries,Clicks\nexample.com/shop,9\n", "Pages.csv", "Top pages,Clicks\nhttps://h/a,1\n", "Filters.csv", "Filter,Value\nPage,+https://h/\n"), "https://h/a"},
		"in Chinese":     {zipOf("查询数.csv", "热门查询,点击次数\nexample.com/shop,9\n", "网页.csv", "排名靠前的网页,点击次数\nhttps://h/a,1\n"), "https://h/a"},
		"two lists":      {zipOf("1.txt", "/a\n", "2.txt", "/b\n"), "/a /b"},
		"shared texts":   {workbookOf(sharedTexts, sharedRows), "/a?b&c /d"},
		"a later sheet":  {workbookOf("", row("Top queries", "Clicks")+row("h.com/x", "1"), row("Top pages", "Clicks")+row("/a", "2")), "/a"},
		"awkward cells":  {workbookOf("", row("Title", "URL")+row("5\" disk\tand\nmore", "/a")+row("", "/b,c")), "/a /b,c"},
		"escapes":        {workbookOf("", row("/a_x005F_x0041_b")+row("/c_x000D_")), "/a_x0041_b /c"},
		"bare formulas":  {workbookOf("", row("/a")+`<row><c><f>A1/2</f><v/></c></row><row><c t="str"><f>""</f><v/></c></row>`), "/a !2"},
		"one column":     {workbookOf("", row("/a")+row("/b")), "/a /b"},
	} {
		if got := read(strings.NewReader(c.file), urls.Options{}); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// failure reads a list to its end, and gives the error.
func failure(file string, options urls.Options) error {
	return urls.Read(strings.NewReader(file), options, func(urls.Entry) bool { return true })
}

func TestWhatCannotBeUnpackedIsNamed(t *testing.T) {
	many := make([]string, 2*10_001)
	for i := range many {
		many[i] = fmt.Sprint(i)
	}
	long := pack(strings.Repeat("/a/long/path\n", 5000))
	line := `1.2.3.4 - - [02/Jan/2027:10:00:00 +0000] "-" 400 0 "` + strings.Repeat("a", 4000) + "\"\n"
	for name, c := range map[string]struct {
		file string
		want fact.Fact
	}{
		"cut short":      {long[:len(long)-9], say.ListDamaged.Kind()},
		"half a zip":     {zipOf("a", "/a\n")[:40], say.ListDamaged.Kind()},
		"a broken sheet": {workbookOf("", row("/a")+"<row><c></row>"+row("/b")), say.ListDamaged.Kind()},
		"a lost text":    {workbookOf("", `<row><c t="s"><v>7</v></c></row>`), say.ListLostText},
		"a far row":      {workbookOf("", `<row r="99999999"/>`), say.LimitRows.Kind()},
		"a huge cell":    {workbookOf("", row(strings.Repeat("a", 2<<20))), say.LimitRow.Kind()},
		"a document":     {zipOf("[Content_Types].xml", "<Types/>", "word/document.xml", "/a"), say.ListOtherDocument},
		"no list":        {zipOf("a.txt", "words\n", "b.txt", "more words\n"), say.ListNoPart},
		"too deep":       {pack(pack(pack(pack("/a\n")))), say.LimitPacking.Kind()},
		"too many":       {zipOf(many...), say.LimitParts.Kind()},
		"a bomb":         {strings.Repeat(packZstd(strings.Repeat(line, 2000)), 50), say.LimitUnpacked.Kind()},
	} {
		err := failure(c.file, urls.Options{})
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want.En)
		}
	}
}

func TestEncodingsAreNamedAndNeverGuessed(t *testing.T) {
	const gbk = "/\xb2\xfa\xc6\xb7"
	for _, text := range []string{gbk, gbk + "\n", "url,n\n" + gbk + ",1\n", "<urlset><url><loc>" + gbk + "</loc></url></urlset>", zipOf("a.csv", gbk), strings.Repeat("\n", 99) + gbk} {
		err := failure(text, urls.Options{})
		if !errors.Is(err, say.ListNotUTF8) {
			t.Errorf("%q with no encoding: %v", text, err)
		}
		if got := read(strings.NewReader(text), urls.Options{Encoding: "GBK"}); got != "/产品" {
			t.Errorf("%q as GBK: got %q", text, got)
		}
	}
	late := failure(strings.Repeat("/a\n", 500)+gbk, urls.Options{})
	wrong := failure("/\xff\xff\n", urls.Options{Encoding: "shift_jis"})
	if !errors.Is(late, say.ListNotUTF8) || !errors.Is(wrong, say.ListNotInEncoding.Kind()) || urls.CheckEncoding("klingon") == nil {
		t.Errorf("got %v and %v", late, wrong)
	}
}

// FuzzWorkbook varies a workbook's XML, which FuzzRead seldom gets past the zip's checksums.
func FuzzWorkbook(f *testing.F) {
	f.Add(sharedTexts, sharedRows)
	f.Add("", row("URL", "n")+row("/a", "1"))
	f.Fuzz(func(t *testing.T, shared, rows string) {
		_ = urls.Read(strings.NewReader(workbookOf(shared, rows)), urls.Options{}, func(e urls.Entry) bool {
			if e.Line < 1 || (e.URL == "") == (e.Err == nil) {
				t.Fatalf("%+v", e)
			}
			return true
		})
	})
}
