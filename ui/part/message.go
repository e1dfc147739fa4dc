package part

// This file has the messages that a part may answer with. The screen handles each in the
// same Update, so that no key can come between. A *dialog.Dialog is one too: it opens.

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots/fact"
	"crawlpad/ui/text"
)

// An Action is a message that belongs to one part, such as the answer to one of its
// dialogs. The screen need not know it: it calls Do, and handles what that gives.
type Action interface {
	Do(*Context) tea.Msg
}

// All is several messages, to be handled in order. Any may be nil.
type All []tea.Msg

// Tell shows a fact in the status line until the next key. An empty one clears the line.
type Tell fact.Fact

// Warn shows an error in the status line, if it is not nil.
type Warn struct{ Err error }

// A Focus says where keys go. As a message, it sends them there.
type Focus uint8

// The places, in the order in which Tab visits them.
const (
	OnEditor Focus = iota
	OnURL
	OnAgent
	OnPanel
	focusCount
)

// Step gives the next place for 1, and the one before for -1.
func (f Focus) Step(by int) Focus { return Focus(int(f+focusCount)+by) % focusCount }

// OnField reports whether keys go to one of the question's fields.
func (f Focus) OnField() bool { return f == OnURL || f == OnAgent }

// Ask changes the question. An empty part stays as it is.
type Ask struct{ Agent, URL string }

// GoTo moves the editor to a line of the page, or else of the robots.txt.
type GoTo struct{ Line, PageLine int }

// ShowTab opens the tab with this id.
type ShowTab string

// Select moves the selection in the open tab.
type Select uint8

// Where the selection can go.
const (
	SelectFirst Select = iota + 1
	SelectLast
	SelectNode // of the site's tree
	SelectButton
	SelectQuestion // the item above the first button, if all shows; a longer text must be read from its top
	SelectQuestionAnyway
	SelectMarked
)

// Run runs the command with this id, if it is available.
type Run string

// Show puts a document on the screen.
type Show struct{ *Document }

// Arrange draws up the panes now, for a following message that depends on what they show.
type Arrange struct{}

// Copy copies or cuts what is selected in the focused place.
type Copy struct{ Cut bool }

// SelectAll selects all the text of the focused place.
type SelectAll struct{}

// Quit ends the program, and asks nothing.
type Quit struct{}

// Copied puts a text on the clipboard.
type Copied string

// Do implements Action.
func (copied Copied) Do(c *Context) tea.Msg {
	c.Clipboard = string(copied)
	// Terminals drop or choke on larger requests; our own clipboard still has it.
	if len(copied) <= 64<<10 {
		c.Jobs.Go(tea.SetClipboard(c.Clipboard))
	}
	return nil
}

// IfUnchanged guards a message that was worked out from the text as it was at a
// stamp. A colleague's save may be loaded while a dialog is open.
type IfUnchanged struct {
	Text model.TextStamp
	Then tea.Msg
}

// Do implements Action.
func (guard IfUnchanged) Do(c *Context) tea.Msg {
	if c.Work.TextStamp() != guard.Text {
		return Warn{text.StatusMovedOn}
	}
	return guard.Then
}
