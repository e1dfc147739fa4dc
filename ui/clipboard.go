package ui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/buffer"
	"crawlpad/robots/crawler"
	"crawlpad/ui/text"
)

func (m *Model) paste(content string) {
	switch b := m.pane().Buffer; {
	case m.dialog != nil:
		m.dialogPaste(content)
	case m.hidesVerdict():
	case m.tab == pageTab && m.focus != onURL && m.focus != onAgent && !m.onPage &&
		(m.focus == onPanel || strings.HasPrefix(strings.TrimSpace(content), "<")):
		m.pastePage(content)
	case m.focus == onPanel && m.tab == crawlersTab:
		m.setFilter(strings.TrimSpace(content))
	case m.focus == onURL || m.focus == onAgent:
		if err := crawler.CheckURLSize(content); err != nil {
			m.warn(err)
			return
		}
		m.focusedField().paste(content)
		m.fieldChanged()
	default:
		from, _ := b.Selection()
		m.setFocus(onEditor)
		m.warn(b.Insert(content))
		m.pane().Follow()
		if !m.onPage && m.task == nil { // the offer would cancel what is running
			m.offerMend(from.Line+1, b.Cursor().Line+1)
		}
	}
}

func (m *Model) copyText(content string) {
	m.clipboard = content
	// Terminals drop or choke on larger requests; our own clipboard still has it.
	if len(content) <= 64<<10 {
		m.later(tea.SetClipboard(content))
	}
}

func (m *Model) copySelection(cut bool) {
	b := m.pane().Buffer
	switch f := m.focusedField(); {
	case f.whole && f.value() != "" && !cut:
		m.copyText(f.value())
		m.tell(text.StatusCopiedField) // the user did not select it, and may have meant to leave
	case m.focus != onEditor || !b.HasSelection():
		m.tell(text.StatusHowToQuit)
	case cut:
		m.copyText(b.Selected())
		b.Erase(b.Cursor())
	default:
		m.copyText(b.Selected())
		m.tell(text.StatusCopied)
	}
}

func (m *Model) pasteClipboard() {
	if m.clipboard == "" {
		m.tell(text.StatusHowToPaste)
	} else {
		m.paste(m.clipboard)
	}
}

func (m *Model) selectAll() {
	if m.focus == onURL || m.focus == onAgent {
		m.focusedField().whole = true
	} else {
		m.setFocus(onEditor)
		m.pane().Buffer.Select(buffer.Pos{}, m.pane().Buffer.End())
	}
}
