package report

// This file shows how much of a site each kind of crawler may fetch.

import (
	"slices"
	"strconv"
	"strings"

	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Ignoring names in full the crawlers that do not read robots.txt. It is "" if all do.
func Ignoring(crawlers []crawler.Crawler) string {
	var names []string
	for _, c := range crawlers {
		if c.IgnoresFile {
			names = append(names, c.Name())
		}
	}
	return strings.Join(names, ", ")
}

// A standing is a column of the policy's grid.
type standing uint8

const (
	mayFetchAll standing = iota
	mayFetchSome
	mayFetchNone
	ignoresFile
	standings
)

var standingLooks = [standings]struct {
	title fact.Fact
	role  themes.Role
}{{text.PolicyAll, themes.Allow}, {text.PolicySome, themes.Plain}, {text.PolicyNone, themes.Block}, {text.PolicyIgnores, themes.Warning}}

func standingOf(a explain.Access) standing {
	if a.Crawler.IgnoresFile {
		return ignoresFile
	}
	return standing(slices.Index([]explain.Extent{explain.All, explain.Some, explain.None}, a.Extent))
}

// PolicyGrid counts each purpose's crawlers by how much they may fetch.
func PolicyGrid(accesses []explain.Access) []Block {
	head := Row{Cells: []Text{nil}}
	for _, look := range standingLooks {
		head.Cells = append(head.Cells, Say(look.title, themes.Dim))
	}
	grid := Table{Rows: []Row{head}}
	for _, purpose := range crawler.Purposes() {
		var counts [standings]int
		for _, a := range accesses {
			if a.Crawler.Purpose == purpose {
				counts[standingOf(a)]++
			}
		}
		row := Row{Cells: []Text{AsIs(string(purpose), themes.Plain)}}
		for s, count := range counts {
			cell := AsIs("-", themes.Dim)
			if count > 0 {
				cell = AsIs(strconv.Itoa(count), standingLooks[s].role)
			}
			row.Cells = append(row.Cells, cell)
		}
		grid.Rows = append(grid.Rows, row)
	}
	return []Block{Para(text.PolicyTitle, themes.Title), grid}
}

// Policy gives the grid, and then the search and AI crawlers by vendor. Lesser ones are listed only if the file names them.
func Policy(accesses []explain.Access) []Block {
	blocks := PolicyGrid(accesses)
	for _, purpose := range crawler.Purposes() {
		var table Table
		isKey := purpose == crawler.Search || strings.HasPrefix(string(purpose), "ai-")
		for _, group := range byVendor(accesses, purpose, isKey) {
			var names []string
			for _, a := range group {
				names = append(names, a.Crawler.Name())
			}
			look := standingLooks[standingOf(group[0])]
			table.Rows = append(table.Rows, Row{Cells: []Text{
				AsIs(group[0].Crawler.Vendor, themes.Plain), Say(look.title, look.role), Say(fact.Of(fact.Names(names)), themes.Dim),
			}})
		}
		blocks = append(blocks, headed(purpose.Title(), table, 0)...)
	}
	return append(blocks, Gap{}, Para(text.PolicyLegend, themes.Dim))
}

// byVendor gathers a purpose's crawlers that have one vendor and one standing.
func byVendor(accesses []explain.Access, purpose crawler.Purpose, isKey bool) (groups [][]explain.Access) {
	for _, a := range accesses {
		if a.Crawler.Purpose != purpose || !a.Named && (!isKey || a.Crawler.Minor) {
			continue
		}
		at := slices.IndexFunc(groups, func(g []explain.Access) bool {
			return g[0].Crawler.Vendor == a.Crawler.Vendor && standingOf(g[0]) == standingOf(a)
		})
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], a)
	}
	return groups
}
