package panel

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/diag"
	"crawlpad/ui/part"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// Problems is the tab that lists what lint finds.
type Problems struct {
	Defaults
	expanded string // the code whose problems are not folded
}

// Info implements Tab.
func (*Problems) Info() Info {
	return Info{ID: "problems", Title: text.TabProblems, Command: text.CmdShowProblems}
}

// State implements Tab.
func (*Problems) State(c *part.Context) State {
	found := c.Review.Result().Lint
	hasError := len(found.Problems) > 0 && found.Problems[0].Severity == diag.Error // the worst is first
	return State{Count: found.Count(), Urgent: hasError, Undecided: found.Undecided}
}

// Blocks implements Tab.
func (t *Problems) Blocks(c *part.Context) []report.Block {
	if !c.Review.Has() {
		return nil
	}
	review := c.Review.Result()
	blocks := report.ProblemList{File: review.File, Expanded: t.expanded}.Blocks(review.Lint)
	if hasFix(review.Lint.Problems, diag.Tidy) {
		blocks = append(blocks, report.Button{Command: "fix-safe", Label: text.CmdFixSafe})
	}
	if hasFix(review.Lint.Problems, diag.Repair) {
		blocks = append(blocks, report.Button{Command: "fix-all", Label: text.CmdFixAll})
	}
	return blocks
}

func hasFix(problems []diag.Diagnostic, class diag.Class) bool {
	return slices.ContainsFunc(problems, func(p diag.Diagnostic) bool { return p.Fix != nil && p.Fix.Class == class })
}

// Update unfolds the problems that the user chooses.
func (t *Problems) Update(c *part.Context, msg tea.Msg) (tea.Msg, bool) {
	chosen, _ := msg.(Chosen)
	if chosen.Expand == "" {
		return nil, false
	}
	t.expanded = chosen.Expand
	c.Jobs.Refresh()
	return nil, true
}
