package watch

import (
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
)

func TestAListAsPeopleSaveIt(t *testing.T) {
	want := []Site{{"https://a.example", ""}, {"https://b.example/x", "lists/my pins/b.pins"}}
	for _, list := range []string{
		"https://a.example\nhttps://b.example/x my pins/b.pins\n",
		"# ours\n\n  a.example  # the shop\r\nb.example/x\tmy pins/b.pins",
		"\ufeffOur sites\r\nSite,Pins\r\nhttps://a.example,\r\n,\r\n\"https://b.example/x\",\"my pins/b.pins\"\r\n",
		"Client,Site,Pins,Checked\n\"Acme, Inc\",https://a.example,,yes\nB Shop,https://b.example/x,my pins/b.pins,no\n",
		"检查项\t网站\n\thttps://a.example\nmy pins/b.pins\thttps://b.example/x\n",
		"\"https://a.example\"\nhttps://b.example/x , my pins/b.pins\n",
		"\thttps://a.example\n\thttps://b.example/x my pins/b.pins\n",
		robots.UTF16LE.Encode("\ufeffsite;pins;\nhttps://a.example;;\nhttps://b.example/x;my pins/b.pins;\n"),
	} {
		if sites, faults := ParseList("lists/sites.txt", list); !slices.Equal(sites, want) || faults != nil {
			t.Errorf("%q gives %q and %v", list, sites, faults)
		}
	}
}

func TestALineThatIsNoSiteIsNamed(t *testing.T) {
	sites, faults := ParseList("sites.txt", "ftp://me:secret@a.example\nhttps://b.example\nexample\n/etc/passwd\n")
	if len(sites) != 1 || len(faults) != 3 || !strings.HasPrefix(faults[1].Error(), "sites.txt:3: ") || strings.Contains(faults[0].Error(), "secret") {
		t.Errorf("got %q and %v", sites, faults)
	}
}
