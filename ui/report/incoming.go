package report

import (
	"context"
	"slices"

	"crawlpad/model"
	"crawlpad/model/merge"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// Someone names those who saved a file, as far as they are known.
func Someone(names ...string) fact.Fact {
	if len(names) == 0 || names[0] == "" {
		return text.SomeoneElse
	}
	return fact.Of(fact.Names(names))
}

// IncomingInBrief tells of someone else's change, if it is one that the user must know of.
func IncomingInBrief(in model.Incoming) []Block {
	if !in.Merged && len(in.Risks) == 0 {
		return nil
	}
	head := Para(text.IncomingBrief.With(Someone(in.By...)), themes.Accent)
	return slices.Concat(Risks(in.Risks.Facts()), []Block{head}, ChangedLines(in.Before, in.After))
}

// Incoming tells all of it. That takes a diff, so call it in the background.
func Incoming(ctx context.Context, in model.Incoming) []Block {
	head := Para(text.IncomingTitle.With(Someone(in.By...)), themes.Title)
	return slices.Concat([]Block{head}, Risks(in.Risks.Facts()), TextChange(in.Before, in.After), []Block{Gap{}},
		Changes(diff.Summarise(ctx, in.Before, in.After)))
}

// Clash shows one place as each side left it, and as it was.
func Clash(clash merge.Clash, by string) []Block {
	side := func(label, ifEmpty fact.Fact, raws []string, role themes.Role) Tree {
		tree := Tree{Root: Para(label, themes.Title)}
		for _, raw := range raws[:min(len(raws), maxTextLines)] {
			tree.Children = append(tree.Children, Paragraph{Text: AsIs(robots.TrimEnd(raw), role)})
		}
		if len(raws) == 0 {
			tree.Root = Para(ifEmpty, themes.Title)
		}
		tree.Children = withMore(tree.Children, len(raws)-maxTextLines)
		return tree
	}
	blocks := []Block{
		Para(text.ClashAt.With(Someone(by), clash.Line), themes.Plain), Gap{},
		side(text.ClashMine, text.ClashMineRemoved, clash.Ours, themes.Accent),
		side(text.ClashTheirs, text.ClashTheirsRemoved, clash.Theirs, themes.Accent),
	}
	if len(clash.Base) > 0 {
		blocks = append(blocks, side(text.ClashBase, fact.None, clash.Base, themes.Dim))
	}
	return blocks
}
