package urls_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/robotstest"
	"crawlpad/robots/urls"
)

func TestAListIsAboutOneHost(t *testing.T) {
	const mixed = "https://a.com/1\nhttps://b.com/2\n/3\nhttp://WWW.b.com:80/4\nhttps://b.com:8080/5\n"
	late := strings.Repeat("https://a.com/\n", 1000) + strings.Repeat("https://b.com/\n", 2000)
	for _, c := range []struct {
		list   string
		choice urls.HostChoice
		host   string
		others int
	}{
		{mixed, urls.HostChoice{}, "b.com", 2},
		{mixed, urls.HostChoice{Site: "https://www.a.com"}, "a.com", 3},
		{mixed, urls.HostChoice{Site: "https://staging.a.com"}, "b.com", 2},
		{mixed, urls.HostChoice{Site: "https://a.com", Host: "B.com:8080"}, "b.com:8080", 3},
		{mixed, urls.HostChoice{Host: "https://a.com/page"}, "a.com", 3},
		{mixed, urls.HostChoice{All: true}, "", 0},
		{"https://a.com/\nhttps://blog.a.com/\n", urls.HostChoice{}, "a.com", 1},
		{"https://例子.com/\nhttps://xn--fsqu00a.com/\n", urls.HostChoice{}, "xn--fsqu00a.com", 0},
		{late, urls.HostChoice{}, "a.com", 2000},
		{late, urls.HostChoice{Site: "https://b.com"}, "b.com", 1000},
	} {
		var summary urls.Summary
		var listed []string
		others := 0
		err := urls.Read(strings.NewReader(c.list), urls.Options{Hosts: c.choice, Summary: &summary}, func(e urls.Entry) bool {
			listed = append(listed, e.URL)
			if e.GovernedBy != "" {
				others++
			}
			return true
		})
		if err != nil || summary.Host != c.host || others != c.others || summary.OtherHosts != others || !slices.Equal(listed, strings.Fields(c.list)) {
			t.Errorf("%.40q with %+v: got %+v, %d marked and %v", c.list, c.choice, summary, others, err)
		}
	}
}

func TestAnIndexLeadsOnlyToItsOwnSite(t *testing.T) {
	index := "<sitemapindex>"
	for _, address := range []string{"https://a.co.uk/1", "https://cdn.a.co.uk/2", "https://b.co.uk/3", "https://a.co.uk/1", "file:///4", "http://192.0.2.1/5"} {
		index += "<sitemap><loc>" + address + "</loc></sitemap>"
	}
	for _, c := range []struct {
		options urls.Options
		want    string
	}{
		{urls.Options{Address: "https://www.a.co.uk/index.xml"}, "/1 /2 !1 !1 !1"},
		{urls.Options{Address: "http://192.0.2.1:8080/index.xml"}, "!1 !1 !1 !1 /5"},
		{urls.Options{}, "/1 /2 !1 !1 !1"},
		{urls.Options{Hosts: urls.HostChoice{Host: "b.co.uk"}}, "!1 !1 /3 !1 !1"},
	} {
		c.options.Open = func(address string) (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader(address[len(address)-2:])), nil
		}
		if got := read(strings.NewReader(index+"</sitemapindex>"), c.options); got != c.want {
			t.Errorf("%q %+v: got %q, want %q", c.options.Address, c.options.Hosts, got, c.want)
		}
	}
}

func TestALogKeepsItsCrawlersLines(t *testing.T) {
	const (
		person = "Mozilla/5.0 (X11; Linux x86_64; rv:132.0) Gecko/20100101 Firefox/132.0"
		google = "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"
		bing   = "Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)"
	)
	for _, format := range robotstest.LogFormats() {
		log := format.Head + format.Line("/a?b=c", google) + "\n" + format.Line("/cart", person) + "\n" + format.Line("/d", bing) + "\n"
		for only, want := range map[string]string{"": "/a?b=c Googlebot /d bingbot ", "BingBot": "/d bingbot "} {
			var summary urls.Summary
			got := ""
			err := urls.Read(strings.NewReader(log), urls.Options{Only: strings.Fields(only), Summary: &summary}, func(e urls.Entry) bool {
				got += robots.CleanPath(e.URL) + " " + e.Agent + " "
				return e.Log.Status == 404
			})
			if err != nil || got != want || summary.People != 1 || summary.OtherCrawlers != len(strings.Fields(only)) {
				t.Errorf("%s, only %q: got %q, %+v and %v", format.Name, only, got, summary, err)
			}
		}
	}
}
