// Package editor draws a buffer and edits it. It wraps long lines, styles only the rows
// that show, and draws every byte visibly without changing it.
package editor

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/buffer"
	"crawlpad/ui/text"
)

// A Model is a window on a buffer.
type Model struct {
	Buffer *buffer.Buffer
	// Markup is set for a web page, which gets no robots.txt highlighting or completion.
	Markup bool
	// NoteWidth is how many cells at the right are kept for the lines' notes.
	NoteWidth int

	printer       text.Printer
	width, height int
	top           buffer.Pos // in the first row that shows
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
	here := m.rowAt(at)
	if m.goal.at != at {
		m.goal.x = m.cellOf(here, at.Col)
	}
	m.goal.at = m.placeAt(m.rowAfter(here, rows), m.goal.x)
	return m.goal.at
}

// Scroll moves the window by some rows, and leaves the cursor. It stops where the text's last row is the window's.
func (m *Model) Scroll(rows int) {
	top := m.rowAfter(m.rowAt(m.top), rows)
	m.top = top.start()
	if top.line+m.height > m.Buffer.Len() {
		unused := max(m.height-len(m.shownRows()), 0)
		m.top = m.rowAfter(top, -unused).start()
	}
}

// shows reports whether a place is in the window.
func (m *Model) shows(p buffer.Pos) bool { return slices.Contains(m.shownRows(), m.rowAt(p)) }

// Follow scrolls as little as shows the cursor.
func (m *Model) Follow() {
	at := m.Buffer.Cursor()
	m.Scroll(0)
	switch {
	case m.shows(at):
	case at.Compare(m.top) < 0:
		m.top = m.rowAt(at).start()
	default:
		m.top = m.rowAfter(m.rowAt(at), min(1-m.height, 0)).start()
	}
}

// Show brings line n, from 1, into view. The cursor comes along only if the window has to move.
func (m *Model) Show(n int) {
	if !m.shows(buffer.Pos{Line: n - 1}) {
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
	if at := m.Buffer.Cursor(); !m.shows(at) {
		m.top = m.rowAfter(m.rowAt(at), -m.height/2).start()
	}
	m.Completion = Completion{}
	m.Follow()
}

// Click puts the cursor at a cell of the window, and with extend drags the selection there.
func (m *Model) Click(x, y int, extend bool) {
	clicked := m.rowAfter(m.rowAt(m.top), y)
	m.Buffer.MoveTo(m.placeAt(clicked, x-m.gutterWidth()), extend)
	m.Completion = Completion{}
	m.Follow()
}

// Cursor gives the cursor's cell in the window, if it shows.
func (m *Model) Cursor() (x, y int, shows bool) {
	at := m.Buffer.Cursor()
	here := m.rowAt(at)
	x, y = m.gutterWidth()+m.cellOf(here, at.Col), slices.Index(m.shownRows(), here)
	return x, y, y >= 0 && x < m.width
}
