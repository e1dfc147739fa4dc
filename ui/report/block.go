// Package report turns results into blocks: paragraphs, tables and trees. Blocks are data. They
// have no language, width or key hints until a renderer draws them, so the tabs, the dialogs
// and the commands all show a result alike. Package render draws them for a terminal, or as a page.
package report

import (
	"crawlpad/model"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/traffic"
	"crawlpad/themes"
)

// A Block is one of the types in this file.
type Block interface{ isBlock() }

// A Paragraph is one thing said. On the screen it can be selected.
type Paragraph struct {
	Mark    Inline // stands before it, like a bullet; may be nil
	Text    Text
	Aside   Text   // of less weight, set apart at the end
	Details []Text // further lines that belong to it
	Target  Target
}

// A Section is blocks under a heading. One with no blocks is left out.
type Section struct {
	Label  fact.Fact
	Blocks []Block
}

// A Tree is a paragraph with blocks that belong to it.
type Tree struct {
	Root     Paragraph
	Children []Block
}

// A Table is rows whose cells line up.
type Table struct {
	Rows        []Row
	HasHead     bool // its first row names the columns
	LastIsAside bool // each row's last cell is as a paragraph's Aside
}

// A Row is one row of a table.
type Row struct {
	Mark   Inline // may be nil
	Cells  []Text
	Target Target
}

// A Grid is a table of verdicts under a title, with a column for each variant of the file.
// On the screen a column can be selected, and its variant applied.
type Grid struct {
	Title fact.Fact
	*explain.Table
	MarksNow bool // a word under the column for the file as it is says so
}

// A Button runs one of the screen's commands. If it has a fix, the command is FixCommand.
type Button struct {
	Command string
	Label   fact.Fact
	Fix     *diag.Fix
}

// FixCommand is the id of the command that offers to apply a target's fix.
const FixCommand = "fix"

// Optional blocks are left out of a window if that saves it from scrolling. Those of the lowest rank go first.
type Optional struct {
	Rank   int
	Blocks []Block
}

// Verbatim blocks are lines of a file. Where text is otherwise set in proportion, they keep their spacing.
type Verbatim struct{ Blocks []Block }

// A Gap parts the blocks around it.
type Gap struct{}

func (Paragraph) isBlock() {}
func (Section) isBlock()   {}
func (Tree) isBlock()      {}
func (Table) isBlock()     {}
func (Grid) isBlock()      {}
func (Button) isBlock()    {}
func (Optional) isBlock()  {}
func (Verbatim) isBlock()  {}
func (Gap) isBlock()       {}

// A Target is what a paragraph, a row or a button leads to. Any part may be missing.
type Target struct {
	Line       int // of the robots.txt
	PageLine   int
	Agent, URL string // a question for the Why tab
	Fix        *diag.Fix
	Pin        *model.Pin
	Node       traffic.Node // of the site's tree
	Version    int          // of the file's history
	Lesson     int          // its number in the course
	IsMarked   bool         // it is what a list should scroll to
	Command    string       // of the screen's, by id
	Expand     string       // what is folded here, such as a problem's code
}

// Para makes a paragraph of one sentence.
func Para(message error, role themes.Role) Paragraph { return Paragraph{Text: Say(message, role)} }

// Paragraphs makes a paragraph of each message, with gaps between.
func Paragraphs(messages ...error) (blocks []Block) {
	for i, message := range messages {
		if i > 0 {
			blocks = append(blocks, Gap{})
		}
		blocks = append(blocks, Para(message, themes.Plain))
	}
	return blocks
}
