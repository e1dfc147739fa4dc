package pane

// This file has the commands that edit the text.

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// Undo takes back the last edit.
func Undo(c *part.Context) tea.Msg {
	return stepped(c, c.ShownEditor().Buffer.Undo(), text.StatusNoUndo)
}

// Redo makes it again.
func Redo(c *part.Context) tea.Msg {
	return stepped(c, c.ShownEditor().Buffer.Redo(), text.StatusNoRedo)
}

func stepped(c *part.Context, worked bool, otherwise fact.Fact) tea.Msg {
	c.ShownEditor().Centre()
	if !worked {
		return part.Tell(otherwise)
	}
	return nil
}

// Paste pastes what was last copied here. The terminal's own clipboard arrives as a paste, not as a key.
func Paste(c *part.Context) tea.Msg {
	if c.Clipboard == "" {
		return part.Tell(text.StatusHowToPaste)
	}
	return tea.PasteMsg{Content: c.Clipboard}
}

// CutLines cuts the cursor's line, or the selected ones.
func CutLines(c *part.Context) tea.Msg {
	cut := c.ShownEditor().Buffer.CutLines()
	c.ShownEditor().Centre()
	return part.Copied(cut)
}

// MoveLinesUp moves them up by one.
func MoveLinesUp(c *part.Context) tea.Msg { return moveLines(c, false) }

// MoveLinesDown moves them down by one.
func MoveLinesDown(c *part.Context) tea.Msg { return moveLines(c, true) }

func moveLines(c *part.Context, down bool) tea.Msg {
	c.ShownEditor().Buffer.MoveLines(down)
	c.ShownEditor().Centre()
	return nil
}

// ToggleComment turns them into comments, or back.
func ToggleComment(c *part.Context) tea.Msg {
	err := c.Editor.Buffer.ToggleComment()
	c.Editor.Centre()
	return part.Warn{Err: err}
}
