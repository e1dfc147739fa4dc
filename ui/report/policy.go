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

// policyGrid counts each purpose's crawlers by how much they may fetch.
func policyGrid(accesses []explain.Access, label func(crawler.Purpose) Text) Table {
	head := Row{Cells: []Text{nil}}
	for _, look := range standingLooks {
		head.Cells = append(head.Cells, Say(look.title, themes.Dim))
	}
	grid := Table{Rows: []Row{head}, HasHead: true}
	for _, purpose := range crawler.Purposes() {
		var counts [standings]int
		for _, a := range accesses {
			if a.Crawler.Purpose == purpose {
				counts[standingOf(a)]++
			}
		}
		row := Row{Cells: []Text{label(purpose)}}
		for s, count := range counts {
			cell := AsIs("-", themes.Dim)
			if count > 0 {
				cell = AsIs(strconv.Itoa(count), standingLooks[s].role)
			}
			row.Cells = append(row.Cells, cell)
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}

// Policy gives the search and AI crawlers by vendor, and then a grid of every purpose. Lesser ones are listed only if the file names them.
func Policy(accesses []explain.Access) []Block {
	var blocks []Block
	for _, purpose := range crawler.Purposes() {
		for i, group := range byVendor(accesses, purpose) {
			if i == 0 {
				blocks = append(blocks, Gap{}, Para(text.PolicyOf.With(purpose.Title()), themes.Title))
			}
			blocks = append(blocks, vendorRow(group))
		}
	}
	// The grid comes last, where it stays in view in a terminal, and beside the tab's button.
	grid := policyGrid(accesses, func(p crawler.Purpose) Text { return AsIs(string(p), themes.Plain) })
	return append(blocks[1:], Gap{}, Para(text.PolicyTitle, themes.Title), grid, Para(text.PolicyLegend, themes.Dim))
}

// PolicyInFull is Policy for a page, which has room for the purposes' titles and is read from the top.
func PolicyInFull(accesses []explain.Access) []Block {
	grid := policyGrid(accesses, func(p crawler.Purpose) Text { return Say(p.Title(), themes.Plain) })
	blocks := []Block{grid, Para(text.PolicyLegend, themes.Dim)}
	for _, purpose := range slices.DeleteFunc(crawler.Purposes(), func(p crawler.Purpose) bool { return !isAI(p) }) {
		vendors := Table{HasHead: true, Rows: []Row{{Cells: []Text{Say(text.PolicyWho, themes.Dim), Say(text.PolicyMay, themes.Dim)}}}}
		for _, group := range byVendor(accesses, purpose) {
			row := vendorRow(group)
			vendors.Rows = append(vendors.Rows, Row{Cells: []Text{row.Text, row.Aside}})
		}
		blocks = append(blocks, Section{purpose.Title(), []Block{vendors}})
	}
	return blocks
}

func isAI(purpose crawler.Purpose) bool { return strings.HasPrefix(string(purpose), "ai-") }

func vendorRow(group []explain.Access) Paragraph {
	var names fact.Names
	for _, a := range group {
		names = append(names, a.Crawler.Name())
	}
	look, who := standingLooks[standingOf(group[0])], fact.Of(names)
	if vendor := group[0].Crawler.Vendor; vendor != "" {
		who = text.PolicyVendor.With(vendor, names)
	}
	return Paragraph{Text: Say(who, themes.Plain), Aside: Say(look.title, look.role)}
}

// byVendor gathers a purpose's crawlers that have one vendor and one standing.
func byVendor(accesses []explain.Access, purpose crawler.Purpose) (groups [][]explain.Access) {
	isKey := purpose == crawler.Search || isAI(purpose)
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
