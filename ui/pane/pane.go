// Package pane is the left pane: the file's title, its banners and the editor, with
// marks beside the lines. It also has the commands that edit, find and replace.
package pane

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/themes"
	"crawlpad/ui/fixes"
	"crawlpad/ui/part"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// A Model is the pane.
type Model struct {
	box      text.Box
	banner   []text.Row
	byLine   byLine
	dragging bool
}

// Arrange gives the pane its box, which is empty while it is hidden.
func (m *Model) Arrange(c *part.Context, box text.Box) {
	m.box, m.banner = box, bannerRows(c, box.Inside())
	if body := m.body(); body.Height > 0 {
		c.ShownEditor().NoteWidth = hitsWidth(c)
		c.ShownEditor().SetSize(c.Printer, body.Width, body.Height)
	}
}

// body gives the editor's box, inside the frame and under the banners.
func (m *Model) body() text.Box { return m.box.Inside().Below(len(m.banner)) }

// Update handles a key, a paste, a Copy or a SelectAll.
func (m *Model) Update(c *part.Context, msg tea.Msg) tea.Msg {
	b := c.ShownEditor().Buffer
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return part.Warn{Err: c.ShownEditor().Update(msg)}
	case tea.PasteMsg:
		return paste(c, msg.Content)
	case part.Copy:
		return copySelection(c, msg.Cut)
	case part.SelectAll:
		b.Select(buffer.Pos{}, b.End())
		return part.OnEditor
	}
	return nil
}

func paste(c *part.Context, content string) tea.Msg {
	b := c.ShownEditor().Buffer
	from, _ := b.Selection()
	err := b.Insert(content)
	c.ShownEditor().Follow()
	all := part.All{part.OnEditor, part.Warn{Err: err}}
	if c.OnPage {
		return all
	}
	return append(all, fixes.Pasted{First: from.Line + 1, Last: b.Cursor().Line + 1})
}

func copySelection(c *part.Context, cut bool) tea.Msg {
	b := c.ShownEditor().Buffer
	if c.Focus != part.OnEditor || !b.HasSelection() {
		return part.Tell(text.StatusHowToQuit) // in other programs, these keys quit
	}
	copied := part.Copied(b.Selected())
	if !cut {
		return part.All{copied, part.Tell(text.StatusCopied)}
	}
	b.Erase(b.Cursor())
	c.ShownEditor().Centre()
	return copied
}

// GoTo shows the page or the file, whichever a line is of, with the cursor on that line.
func (m *Model) GoTo(c *part.Context, to part.GoTo) {
	onPage := to.PageLine != 0 && c.PageEditor != nil
	if !onPage && to.Line == 0 {
		return
	}
	c.OnPage = onPage
	m.Arrange(c, m.box) // the other editor has no size until it has shown
	if onPage {
		c.PageEditor.GoTo(to.PageLine)
	} else {
		c.Editor.GoTo(to.Line)
	}
}

// Mouse places the cursor at a click, and selects by dragging.
func (m *Model) Mouse(c *part.Context, msg tea.MouseMsg) tea.Msg {
	e, body := msg.Mouse(), m.body()
	switch msg.(type) {
	case tea.MouseClickMsg:
		if body.Holds(e.X, e.Y) && !c.HidesVerdict() {
			m.dragging = true
			c.ShownEditor().Click(e.X-body.X, e.Y-body.Y, e.Mod&tea.ModShift != 0)
			return part.OnEditor
		}
	case tea.MouseMotionMsg:
		if m.dragging {
			c.ShownEditor().Click(e.X-body.X, e.Y-body.Y, true)
		}
	case tea.MouseReleaseMsg:
		m.dragging = false
	}
	return nil
}

// View draws the pane in its frame, and gives the cursor if it shows.
func (m *Model) View(c *part.Context, focused bool) (rows []text.Row, cursor *tea.Cursor) {
	if m.box.Height == 0 {
		return nil, nil
	}
	rows = slices.Clone(m.banner)
	if body := m.body(); body.Height > 0 {
		rows = append(rows, c.ShownEditor().View(m.gutter(c))...)
		if x, y, shows := c.ShownEditor().Cursor(); shows {
			cursor = tea.NewCursor(body.X+x, body.Y+y)
		}
	}
	b := c.ShownEditor().Buffer
	frame := text.Frame{
		Title: titleRow(c, m.box.Width), Note: c.Styled(text.TitleLine.With(b.Cursor().Line+1, b.Len()), themes.Dim), Focused: focused,
	}
	return c.Framed(frame, rows, m.box.Width, m.box.Height), cursor
}

// Tip says, for the status line, what is wrong with the cursor's line or else what it does.
func (m *Model) Tip(c *part.Context) text.Row {
	if c.OnPage {
		return c.Styled(text.StatusPage, themes.Dim)
	}
	n := c.Work.Buffer.Cursor().Line + 1
	if problem := m.problemAt(c, n); problem != nil && problem.Severity != diag.Note {
		row := c.Styled(problem.Message, report.SeverityRole(problem.Severity))
		if problem.Fix != nil && c.HasFixKey() {
			return append(row, text.Spaces(1), render.FixKey())
		}
		return row
	}
	answer := c.Work.Answer()
	if answer.Policy.File != c.Work.Buffer.File() { // a UTF-16 file has other lines for crawlers
		return nil
	}
	if kind := c.Work.File().Line(n).Kind; !c.Review.Current() && (kind == robots.Junk || kind == robots.Other) {
		return nil // its problem is about to be found, and a sentence until then would only flicker
	}
	return c.Styled(answer.DescribeLine(n), themes.Plain)
}
