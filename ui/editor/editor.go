// Package editor draws a buffer and edits it. It styles only the rows that show,
// and draws every byte visibly without changing it.
package editor

import (
	tea "charm.land/bubbletea/v2"

	"crawlpad/model/buffer"
	"crawlpad/ui/text"
)

// A Model is a window on a buffer.
type Model struct {
	Buffer *buffer.Buffer
	// Markup is set for a web page, which gets no robots.txt highlighting or completion.
	Markup bool

	printer       text.Printer
	width, height int
	top, left     int // the first line and cell that show
	goal          goal
	Completion    Completion
}

// goal is the cell that moving up and down aims for, while the cursor stays where that left it.
type goal struct {
	at buffer.Pos
	x  int
}

// New makes an editor for a buffer.
func New(b *buffer.Buffer) *Model { return &Model{Buffer: b, goal: goal{at: buffer.Pos{Line: -1}}} }

// SetSize sets the window's size and how it measures text.
func (m *Model) SetSize(p text.Printer, width, height int) {
	changed := width != m.width || height != m.height
	m.printer, m.width, m.height = p, width, height
	if changed {
		m.Follow()
	}
}

// Update handles a key. Its error is for text that does not fit the buffer.
func (m *Model) Update(key tea.KeyPressMsg) (err error) {
	if m.completeKey(key) {
		m.Follow()
		return nil
	}
	b, typed := m.Buffer, false
	extend := key.Mod&tea.ModShift != 0
	plain := tea.Key{Code: key.Code, Mod: key.Mod &^ (tea.ModShift | tea.ModCapsLock | tea.ModNumLock)}.Keystroke()
	if to, moves := m.destination(plain, extend); moves && key.Text == "" {
		b.MoveTo(to, extend)
	} else {
		switch plain {
		case "enter", "ctrl+j":
			err = b.Insert("\n")
		case "backspace", "ctrl+h":
			b.Erase(b.Before(b.Cursor()))
			typed = len(m.Completion.Choices) > 0
		case "delete":
			b.Erase(b.After(b.Cursor()))
		case "alt+backspace", "ctrl+backspace":
			b.Erase(b.WordBefore(b.Cursor()))
		case "esc":
			b.MoveTo(b.Cursor(), false)
		default:
			typed = key.Text != ""
			if !typed {
				return nil
			}
			err = b.Type(key.Text)
		}
	}
	m.Completion = Completion{}
	if typed {
		m.complete()
	}
	m.Follow()
	return err
}

// destination gives where a key moves the cursor, if it is one that does.
func (m *Model) destination(key string, extend bool) (buffer.Pos, bool) {
	b := m.Buffer
	at := b.Cursor()
	from, to := b.Selection()
	switch key {
	case "left":
		if from != to && !extend {
			return from, true
		}
		return b.Before(at), true
	case "right":
		if from != to && !extend {
			return to, true
		}
		return b.After(at), true
	case "up":
		return m.vertical(-1), true
	case "down":
		return m.vertical(1), true
	case "pgup", "pgdown":
		rows := max(m.height-1, 1)
		if key == "pgup" {
			rows = -rows
		}
		m.Scroll(rows)
		return m.vertical(rows), true
	case "ctrl+left", "alt+left", "alt+b":
		return b.WordBefore(at), true
	case "ctrl+right", "alt+right", "alt+f":
		return b.WordAfter(at), true
	case "home":
		return buffer.Pos{Line: at.Line}, true
	case "end":
		return buffer.Pos{Line: at.Line, Col: len(b.Line(at.Line))}, true
	case "ctrl+home", "ctrl+up":
		return buffer.Pos{}, true
	case "ctrl+end", "ctrl+down":
		return b.End(), true
	}
	return at, false
}

func (m *Model) vertical(rows int) buffer.Pos {
	at := m.Buffer.Cursor()
	if m.goal.at != at {
		m.goal.x = m.cellOf(at)
	}
	line := max(0, min(at.Line+rows, m.Buffer.Len()-1))
	m.goal.at = buffer.Pos{Line: line, Col: m.colAt(line, m.goal.x)}
	return m.goal.at
}

// Scroll moves the window by some lines, and leaves the cursor.
func (m *Model) Scroll(lines int) { m.top = max(0, min(m.top+lines, m.Buffer.Len()-m.height)) }

// Follow scrolls as little as shows the cursor.
func (m *Model) Follow() {
	at := m.Buffer.Cursor()
	m.Scroll(0)
	m.top = min(at.Line, max(m.top, at.Line-m.height+1))
	// Leave room for the signs at the edges, and go back to the margin whenever the cursor allows.
	const margin = 2
	x, room := m.cellOf(at), max(m.width-m.gutterWidth(), 1)
	switch {
	case x < room-margin:
		m.left = 0
	case x >= m.left+room-margin || x < m.left+margin:
		m.left = x - room*2/3
	}
}

// Show brings line n, from 1, into view. The cursor comes along only if the window has to move.
func (m *Model) Show(n int) {
	if n-1 < m.top || n-1 >= m.top+m.height {
		m.GoTo(n)
	}
}

// GoTo puts the cursor on line n, from 1, in the middle of the window if it was out of sight.
func (m *Model) GoTo(n int) {
	m.Buffer.MoveTo(buffer.Pos{Line: n - 1}, false)
	m.Centre()
}

// Centre brings the cursor to the middle of the window if it is out of sight.
func (m *Model) Centre() {
	if line := m.Buffer.Cursor().Line; line < m.top || line >= m.top+m.height {
		m.top = line - m.height/2
	}
	m.Completion = Completion{}
	m.Follow()
}

// Click puts the cursor at a cell of the window, and with extend drags the selection there.
func (m *Model) Click(x, y int, extend bool) {
	line := max(0, min(m.top+y, m.Buffer.Len()-1))
	m.Buffer.MoveTo(buffer.Pos{Line: line, Col: m.colAt(line, m.left+x-m.gutterWidth())}, extend)
	m.Completion = Completion{}
	m.Follow()
}

// Cursor gives the cursor's cell in the window, if it shows.
func (m *Model) Cursor() (x, y int, shows bool) {
	at := m.Buffer.Cursor()
	x, y = m.gutterWidth()+m.cellOf(at)-m.left, at.Line-m.top
	return x, y, y >= 0 && y < m.height && x >= 0 && x < m.width
}
