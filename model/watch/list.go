// Package watch checks live sites against the robots.txt that was last accepted for each.
package watch

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

// MaxSites bounds one list.
const MaxSites = 10_000

// A Site is one line of a list.
type Site struct {
	Address string
	Pins    string // the path of its pins file, or ""
}

// ParseList reads a list of sites. A pins file's path is taken from the list's own folder. Lines that
// are no site are told of in faults, except for headings above the first site.
func ParseList(name, data string) (sites []Site, faults []error) {
	n, pinsColumn := 0, -1
	for line := range robots.SplitLines(store.Text(data)) {
		n++
		line, _, _ = strings.Cut(" "+line, " #")
		if strings.Trim(line, ",;\" \t\r\n") == "" {
			continue
		}
		row := cellsOf(line)
		site, isSite := siteOf(row, pinsColumn, filepath.Dir(name))
		switch {
		case isSite:
			sites = append(sites, site)
		case len(sites) == 0 && !strings.ContainsAny(line, "./"):
			pinsColumn = slices.IndexFunc(row, isPinsHeading) // the last heading counts
		default:
			shown := fetch.Public(strings.TrimSpace(line))
			faults = append(faults, say.ErrorAt.With(name, n, fact.CauseOf(say.WatchNotASite.With(shown))))
		}
	}
	return sites, faults
}

var isPinsHeading = regexp.MustCompile(`(?i)^(pins?|pins? file|检查项|检查项文件)$`).MatchString

// cellsOf splits a line as a spreadsheet saves it.
func cellsOf(line string) []string {
	line = strings.Trim(line, " \r\n")
	cells := []string{line}
	if at := strings.IndexAny(line, ",;\t"); at >= 0 {
		cells = urls.Cells(line, line[at])
	}
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, `" `)
	}
	return cells
}

// siteOf takes a row's first full address, or else its first cell that is not empty. The pins
// follow it after a space, or are in the column that is headed so, or else in the next cell.
func siteOf(row []string, pinsColumn int, folder string) (Site, bool) {
	at := slices.IndexFunc(row, func(cell string) bool { return strings.Contains(cell, "://") })
	if at < 0 {
		at = slices.IndexFunc(row, func(cell string) bool { return cell != "" })
	}
	if at < 0 {
		return Site{}, false
	}
	if pinsColumn < 0 {
		pinsColumn = at + 1
	}
	address, pins, _ := strings.Cut(row[at], " ")
	site := Site{Address: address, Pins: strings.Trim(pins, `" `)}
	if site.Pins == "" && pinsColumn < len(row) {
		site.Pins = row[pinsColumn]
	}
	if host, _ := robots.SplitURL(site.Address); host != "" && !strings.Contains(site.Address, "//") {
		site.Address = "https://" + site.Address
	}
	if site.Pins != "" && !filepath.IsAbs(site.Pins) {
		site.Pins = filepath.Join(folder, site.Pins)
	}
	return site, robots.IsWebAddress(site.Address)
}
