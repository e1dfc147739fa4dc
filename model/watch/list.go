// Package watch checks live sites against the robots.txt that was last accepted for each.
package watch

import (
	"path/filepath"
	"regexp"
	"strings"

	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
)

// MaxSites bounds one list.
const MaxSites = 10_000

// A Site is one line of a list.
type Site struct {
	Address string
	Pins    string // the path of its pins file, or ""
}

// A row is an address and perhaps a path, as typed or as a spreadsheet saves two columns.
var row = regexp.MustCompile(`^"?([^\s",;]+)"?(?:[\s,;]+"?(.*?)"?)?[\s,;]*$`)

// ParseList reads a list of sites. A pins file's path is taken from the list's own folder. Lines that
// are no site are told of in faults, except for headings above the first site.
func ParseList(name, data string) (sites []Site, faults []error) {
	n := 0
	for line := range robots.SplitLines(store.Text(data)) {
		n++
		line, _, _ = strings.Cut(" "+line, " #")
		line = strings.TrimSpace(line)
		if strings.Trim(line, `,;"`) == "" {
			continue
		}
		site, isSite := parseRow(line, filepath.Dir(name))
		switch isHeading := len(sites) == 0 && !strings.ContainsAny(line, "./"); {
		case isSite:
			sites = append(sites, site)
		case !isHeading:
			faults = append(faults, say.ErrorAt.With(name, n, fact.CauseOf(say.WatchNotASite.With(fetch.Public(line)))))
		}
	}
	return sites, faults
}

func parseRow(line, folder string) (Site, bool) {
	cells := row.FindStringSubmatch(line)
	if cells == nil {
		return Site{}, false
	}
	site := Site{Address: cells[1], Pins: cells[2]}
	if host, _ := robots.SplitURL(site.Address); host != "" && !strings.Contains(site.Address, "//") {
		site.Address = "https://" + site.Address
	}
	if site.Pins != "" && !filepath.IsAbs(site.Pins) {
		site.Pins = filepath.Join(folder, site.Pins)
	}
	return site, robots.IsWebAddress(site.Address)
}
