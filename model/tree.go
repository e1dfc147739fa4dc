package model

// This file shows the loaded lists as a tree, and writes rules for its nodes.

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/amend"
	"crawlpad/robots/crawler"
	"crawlpad/robots/suggest"
	"crawlpad/robots/traffic"
	"crawlpad/robots/urls"
)

// maxBranches is as many nodes as are shown below one.
const maxBranches = 200

// A Branch is a node with its traffic.
type Branch struct {
	traffic.Node
	Hits, Blocked         int // of the main list's rows
	Clicks, BlockedClicks float64
}

// A Tree is one node, opened.
type Tree struct {
	Branch
	Children  []Branch // the busiest first
	More      int      // children that are left out
	HasClicks bool
}

// A TreeStamp identifies the text, the lists and the open node.
type TreeStamp struct {
	ListStamp
	node traffic.Node
}

// TreeStamp gives the current stamp.
func (w *Work) TreeStamp(node traffic.Node) TreeStamp { return TreeStamp{w.ListStamp(), node} }

// Tree gives the work of counting the traffic in a node and in each node right below it.
func (w *Work) Tree(node traffic.Node) func(context.Context) Tree {
	f, t, q, memory := w.Snapshot(), w.Traffic(), w.Question, &w.verdicts
	return func(ctx context.Context) Tree {
		tree := Tree{Branch: Branch{Node: node}, HasClicks: t.hasClicks()}
		branches := map[traffic.Node]*Branch{}
		var children []traffic.Node
		for _, list := range t.Lists() {
			for row, verdict := range memory.judge(ctx, f, q, list, t.host()).rows(ctx) {
				if !node.Has(row.path) {
					continue
				}
				isHit := list == t.Main()
				tree.add(row, isHit, verdict.Allowed)
				children = node.AppendChildren(children[:0], row.path)
				for _, child := range children {
					branch := branches[child]
					if branch == nil {
						branch = &Branch{Node: child}
						branches[child] = branch
					}
					branch.add(row, isHit, verdict.Allowed)
				}
			}
		}
		busiest := slices.SortedFunc(maps.Values(branches), func(a, b *Branch) int {
			return cmp.Or(b.Hits-a.Hits, cmp.Compare(b.Clicks, a.Clicks), cmp.Compare(a.Folder, b.Folder), cmp.Compare(a.Parameter, b.Parameter))
		})
		for _, branch := range busiest[:min(len(busiest), maxBranches)] {
			tree.Children = append(tree.Children, *branch)
		}
		tree.More = len(busiest) - len(tree.Children)
		return tree
	}
}

func (b *Branch) add(row *listed, isHit, allowed bool) {
	b.Clicks += row.clicks
	if isHit {
		b.Hits++
	}
	if !allowed {
		b.BlockedClicks += row.clicks
	}
	if !allowed && isHit {
		b.Blocked++
	}
}

// requestFor writes for Googlebot in the group that it follows, as most edits are meant for everyone. Any other crawler is singled out.
func requestFor(who crawler.Crawler) suggest.Request {
	return suggest.Request{Crawlers: []crawler.Crawler{who}, Alone: who.Token != crawler.Default && who.Token != ""}
}

// SetNode gives the file with a node blocked or allowed for a crawler.
func SetNode(ctx context.Context, f *robots.File, who crawler.Crawler, node traffic.Node, allow bool) (*robots.File, error) {
	f, err := ParseForRules(f.String())
	if err != nil {
		return nil, err
	}
	request := requestFor(who)
	return amend.Apply(ctx, f, request.Goal(allow, node.Patterns()))
}

// BlockWaste gives the file with rules that close what they can of the loaded URLs in some nodes. They keep open every
// other loaded URL that is open now, and any page in those nodes that earns clicks.
func (t Traffic) BlockWaste(ctx context.Context, f *robots.File, who crawler.Crawler, nodes []traffic.Node) (*robots.File, error) {
	f, err := ParseForRules(f.String())
	if err != nil {
		return nil, err
	}
	request := requestFor(who)
	request.SkipsStragglers = true // where waste and earning pages look alike, a rule for each URL would be no use
	index, earns := f.Policy(who.Agent).Index(), map[string]bool{}
	for _, list := range []*List{t.Pages, t.Log} {
		for _, row := range list.rowsOn(ctx, t.host()) {
			if row.clicks > 0 {
				earns[row.path] = true
			}
			switch isMarked := slices.ContainsFunc(nodes, func(n traffic.Node) bool { return n.Has(row.path) }); {
			case isMarked && !earns[row.path] && !urls.IsRobotsTxt(row.path):
				request.Block = append(request.Block, row.path)
			case index.Check(row.path).Allowed:
				request.Allow = append(request.Allow, row.path)
			}
		}
	}
	result, err := suggest.Rules(ctx, f, request)
	return result.File, err
}
