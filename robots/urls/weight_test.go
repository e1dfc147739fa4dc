package urls_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

func TestWeightsAsSpreadsheetsWriteThem(t *testing.T) {
	for _, c := range []struct{ list, column, want string }{
		{"Title\n\nURL,Clicks\n/a,12\n/b,\n/c\n/d,-\n", "CLICKS", "12 0 0 0"},
		{"URL,n\n/a,\"1,234\"\n/b,\"1,234.5\"\n/c,1.234\n/d,2.5%\n/e,$3\n/f,1.234.567\n", "n", "1234 1234.5 1.234 2.5 3 1.234567e+06"},
		{"URL;n\n/a;1.234\n/b;1.234,5\n/c;1,234\n/d;1 234\n/e;0.125\n", "2", "1234 1234.5 1.234 1234 0.125"},
		{"URL,n\n/a,many\n/b,NaN\n/c,1.2.3\n/d,1e999\n", "n", "! ! ! !"},
		{zipOf("Queries.csv", "Top queries,Clicks\nhats,9\n", "Pages.csv", "Top pages,Clicks\n/a,7\n"), "Clicks", "7"},
		{workbookOf("", row("网址", "点击次数")+row("/a", "8")), "点击次数", "8"},
	} {
		var got []string
		err := urls.Read(strings.NewReader(c.list), urls.Options{Weight: c.column}, func(e urls.Entry) bool {
			got = append(got, fmt.Sprint(e.Weight))
			if e.Err != nil {
				got[len(got)-1] = "!"
			}
			return true
		})
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%.60q: got %v and %v, want %s", c.list, got, err, c.want)
		}
	}
	for _, list := range []string{"URL,Views\n/a,1\n", "/a\n", "<urlset><url><loc>/a</loc></url></urlset>", zipOf("a.csv", "URL,n\n/a,1\n", "b.txt", "")} {
		err := failure(list, urls.Options{Weight: "Clicks"})
		if !errors.Is(err, say.ListNoWeights.Kind()) {
			t.Errorf("%.60q: %v", list, err)
		}
	}
}
