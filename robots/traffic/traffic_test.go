package traffic_test

import (
	"fmt"
	"net/netip"
	"strconv"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/accesslog"
	"crawlpad/robots/traffic"
	"crawlpad/robots/urls"
)

func TestSectionsAndParameters(t *testing.T) {
	for _, c := range []struct{ path, under, want string }{
		{"/", "", "/ []"},
		{"/about?a=/b/c", "", "/ [a]"},
		{"/c/hats/red?page=2&color=1&page=3&&=x&print", "", "/c/ [page color print]"},
		{"/c/hats/red", "/c/", "/c/hats/ []"},
		{"/c/hats", "/c/", "/c/ []"},
		{"/c/hats/red", "/c", "/c/ []"},
		{"/search?q=a", "/search?q", "/ [q]"},
	} {
		if got := fmt.Sprint(traffic.Section(c.path, c.under), " ", traffic.AppendParameters(nil, c.path)); got != c.want {
			t.Errorf("%s under %q: got %s, want %s", c.path, c.under, got, c.want)
		}
	}
}

func TestValuesPastTheLimitShareARow(t *testing.T) {
	counter := traffic.NewCounter(robots.Parse(""), traffic.Options{By: traffic.BySection})
	for i := range traffic.MaxRows + 3 {
		counter.Add(&urls.Entry{URL: "/" + strconv.Itoa(i) + "/", Agent: "Googlebot"})
	}
	rows := counter.Rows()
	if last := rows[len(rows)-1]; len(rows) != traffic.MaxRows+1 || !last.IsRest || last.Hits != 3 {
		t.Errorf("%d rows, and the last is %+v", len(rows), last)
	}
}

func TestRangesAgreeWithTryingEachOne(t *testing.T) {
	written := []string{"192.0.2.64/26", "192.0.2.70/31", "192.0.2.0/28", "192.0.2.0/30", "192.0.2.200/32", "2001:db8::/32"}
	ranges, err := traffic.ParseRanges(fmt.Sprintf("# 192.0.2.20\n{\"creationTime\": \"2027-01-01T10:00:00.0\", \"prefixes\": %q}", written))
	if err != nil {
		t.Fatal(err)
	}
	for i := range 256 {
		address, want := netip.AddrFrom4([4]byte{192, 0, 2, byte(i)}), 0
		for _, prefix := range written {
			if netip.MustParsePrefix(prefix).Contains(address) {
				want = 1
			}
		}
		counter := traffic.NewCounter(robots.Parse(""), traffic.Options{Ranges: []*traffic.Ranges{ranges}})
		counter.Add(&urls.Entry{URL: "/", Agent: "Googlebot", Log: &accesslog.Record{Address: "::ffff:" + address.String()}})
		if got := counter.Total().Verified; got != want {
			t.Errorf("%s: %d verified, want %d", address, got, want)
		}
	}
}
