package report

// This file shows a site as a tree of folders and parameters.

import (
	"slices"
	"strconv"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/traffic"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// NodeName writes a node as its URLs look, such as /shop/ or /shop/?color=.
func NodeName(n traffic.Node) string {
	switch {
	case n.Parameter == "":
		return robots.Readable(n.Folder)
	case n.Folder == "/":
		return "?" + robots.Readable(n.Parameter) + "="
	}
	return robots.Readable(n.Folder + "?" + n.Parameter + "=")
}

// SiteTree shows an open node and what is right below it. Up is where the user came from, or no node at the root.
func SiteTree(tree model.Tree, up traffic.Node, isLog bool, marked []traffic.Node) []Block {
	unit := text.TreeURLs
	if isLog {
		unit = text.TreeRequests
	}
	title := Para(text.TreeTitle.With(unit, NodeName(tree.Node)), themes.Title)
	if tree.HasClicks {
		title.Aside = Say(text.TreeClicks, themes.Title)
	}
	blocks := []Block{title}
	if up != (traffic.Node{}) {
		blocks = append(blocks, Paragraph{Text: Say(text.TreeUp.With(NodeName(up)), themes.Accent), Target: Target{Node: up}})
	}
	table := Table{LastIsAside: tree.HasClicks}
	for _, b := range tree.Children {
		name := AsIs(NodeName(b.Node), themes.Plain)
		if slices.Contains(marked, b.Node) {
			name = AsIs("* "+NodeName(b.Node), themes.Warning)
		}
		row := Row{Mark: Split{Count: b.Hits, Blocked: b.Blocked, Most: tree.Children[0].Hits, IsShort: true}, Cells: []Text{name}, Target: Target{Node: b.Node}}
		if tree.HasClicks {
			row.Cells = append(row.Cells, clicks(b))
		}
		table.Rows = append(table.Rows, row)
	}
	if table.Rows == nil {
		return append(blocks, Para(text.TreeLeaf.With(tree.Hits, tree.Blocked), themes.Plain))
	}
	return append(withMore(append(blocks, table), tree.More), Para(text.TreeLegend, themes.Dim))
}

// clicks gives a node's clicks, after those of its blocked pages if there are any.
func clicks(b model.Branch) Text {
	all := AsIs(strconv.FormatFloat(b.Clicks, 'f', 0, 64), themes.Dim)
	if b.BlockedClicks == 0 {
		return all
	}
	return append(Say(text.TreeLost.With(traffic.Percent(b.BlockedClicks, b.Clicks)), themes.Block), all...)
}

// AtStake leads a list of changes with the real pages and requests that they touch. It is empty if no list is loaded.
func AtStake(s model.Stakes) []Block {
	if s.Pages == nil && s.Requests == nil {
		return nil
	}
	blocks := slices.Concat(Stakes(s.Pages, Measure{HasClicks: s.HasClicks}), Stakes(s.Requests, Measure{IsLog: true}))
	if blocks == nil {
		blocks = []Block{Para(text.StakeNone, themes.Plain)}
	}
	return slices.Concat([]Block{Para(text.StakeTitle, themes.Title)}, blocks, []Block{Gap{}})
}
