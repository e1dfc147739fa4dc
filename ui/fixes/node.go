package fixes

// This file writes rules for the nodes of the site's tree.

import (
	"context"
	"slices"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/traffic"
	"crawlpad/ui/dialog"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"

	tea "charm.land/bubbletea/v2"
)

// SetNode is the command that offers to block or to allow the selected folder or parameter.
func SetNode(c *part.Context) tea.Msg {
	node := c.Selected.Node
	return &dialog.Dialog{Title: text.TreeAsk.With(report.NodeName(node), c.Work.Question.Crawler().Name()), Choices: []dialog.Choice{
		{Label: text.TreeBlock, Letter: "b", Answer: previewNode{node, false}},
		{Label: text.TreeAllow, Letter: "a", Answer: previewNode{node, true}},
	}}
}

// previewNode previews the rules for a node.
type previewNode struct {
	node  traffic.Node
	allow bool
}

func (p previewNode) Do(c *part.Context) tea.Msg {
	who := c.Work.Question.Crawler()
	title := text.TreeMake.With(report.NodeName(p.node), fact.Verdict(p.allow))
	return preview(c, change{title: title, plan: func(ctx context.Context, f *robots.File) (lint.Plan, error) {
		after, err := model.SetNode(ctx, f, who, p.node, p.allow)
		return lint.Plan{After: after}, err
	}})
}

// BlockMarked is the command that suggests rules for the marked nodes.
func BlockMarked(c *part.Context) tea.Msg {
	who, loaded, nodes := c.Work.Question.Crawler(), c.Work.Traffic(), slices.Clone(c.Work.Marked)
	return preview(c, change{text.CmdBlockMarked, text.TreeMarkedAbout, func(ctx context.Context, f *robots.File) (lint.Plan, error) {
		after, err := loaded.BlockWaste(ctx, f, who, nodes)
		return lint.Plan{After: after}, err
	}})
}

// SetPolicy is the command that offers to ban or to admit a kind of crawler, or the one that is asked about.
func SetPolicy(c *part.Context) tea.Msg {
	var choices []dialog.Choice
	offer := func(who string, name fact.Fact) {
		choices = append(choices,
			dialog.Choice{Label: text.PolicyBan.With(name), Words: who, Answer: previewPolicy{text.PolicyBan.With(name), []string{who}, nil}},
			dialog.Choice{Label: text.PolicyAdmit.With(name), Words: who, Answer: previewPolicy{text.PolicyAdmit.With(name), nil, []string{who}}})
	}
	for _, purpose := range []crawler.Purpose{crawler.AITraining, crawler.AISearch, crawler.AIAgent, crawler.Tools, crawler.Social, crawler.Ads, crawler.Search} {
		offer("@"+string(purpose), purpose.Title())
	}
	for _, who := range crawler.Everyone(c.Work.File()) {
		if who.Token != "" && !who.IgnoresFile {
			offer(who.Token, fact.Of(who.Token))
		}
	}
	return dialog.Search(text.CmdSetPolicy, choices)
}

// previewPolicy previews a ban, or the lifting of one.
type previewPolicy struct {
	title        fact.Fact
	block, allow []string
}

func (p previewPolicy) Do(c *part.Context) tea.Msg {
	choice, err := model.ChoosePolicy(p.block, p.allow)
	if err != nil {
		return part.Warn{Err: err}
	}
	var about fact.Fact
	if names := report.Ignoring(choice.Block); names != "" {
		about = text.PolicyIgnoring.With(names)
	}
	return preview(c, change{p.title, about, func(ctx context.Context, f *robots.File) (lint.Plan, error) {
		after, err := choice.Apply(ctx, f)
		return lint.Plan{After: after}, err
	}})
}
