package ui

import (
	"cmp"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/editor"
	"crawlpad/ui/panel"
)

func (m *Model) key(msg tea.KeyPressMsg) {
	name := msg.String()
	if m.dialog != nil {
		m.dialogKey(msg)
		return
	}
	if name == "esc" && m.task != nil {
		m.cancelTask()
		m.tell(fact.Cancelled)
		return
	}
	if msg.Text == "" {
		for _, c := range m.commands {
			if key.Matches(msg, c.binding) && c.available(m) {
				m.run(c.id)
				return
			}
		}
	}
	if m.focus == onAgent {
		if chosen, handled := m.agents.Key(msg); handled {
			m.ask(cmp.Or(chosen, m.agent.value()), m.url.value())
			return
		}
	}
	switch {
	case m.hidesVerdict(), m.isFiltering() && (name == "tab" || name == "shift+tab"):
		m.panelKey(msg)
	case name == "tab" && len(m.completion().Choices) == 0:
		m.setFocus((m.focus + 1) % focusCount)
	case name == "shift+tab":
		m.setFocus((m.focus + focusCount - 1) % focusCount)
	case m.focus == onEditor:
		m.warn(m.pane().Update(msg))
	case name == "esc" && m.filter == "":
		m.setFocus(onEditor)
	case m.focus == onPanel:
		m.panelKey(msg)
	default:
		m.fieldKey(msg)
	}
}

// isFiltering reports whether the user is typing a filter into the panel. Tab then stays
// there, since it is pressed as if to complete the name, and the next letters must not land in the file.
func (m *Model) isFiltering() bool { return m.focus == onPanel && m.filter != "" }

func (m *Model) focusedField() *field {
	if m.focus == onAgent {
		return m.agent
	}
	return m.url
}

func (m *Model) fieldKey(msg tea.KeyPressMsg) {
	switch name := msg.String(); {
	case name == "pgup" || name == "pgdown":
		m.panelKey(msg)
	case name == "up":
		m.setFocus(onAgent)
	case name == "down" && m.focus == onAgent:
		m.agents = editor.Agents("", m.work.File())
	case name == "down":
		m.setFocus(onPanel)
	case name == "enter" || name == "ctrl+j":
		m.setFocus(onURL) // ready for the next one
	default:
		m.focusedField().key(msg)
		m.fieldChanged()
	}
}

func (m *Model) fieldChanged() {
	if agent := m.agent.value(); agent != m.work.Question.Agent {
		if m.agents = (editor.Completion{}); agent != "" {
			m.agents = editor.Agents(agent, m.work.File())
		}
	}
	m.ask(m.agent.value(), m.url.value())
}

func (m *Model) panelKey(msg tea.KeyPressMsg) {
	switch msg.String() {
	case "up", "shift+tab":
		m.list.Step(-1)
	case "down", "tab":
		m.list.Step(1)
	case "pgup":
		m.list.Page(-1)
	case "pgdown":
		m.list.Page(1)
	case "home":
		m.list.Select(0)
	case "end":
		m.list.Select(len(m.list.Items()))
	default:
		m.panelAction(msg)
		return
	}
	if m.focus == onPanel {
		m.point(m.list.Selected())
	}
}

func (m *Model) panelAction(msg tea.KeyPressMsg) {
	switch name, item := msg.String(), m.list.Selected(); {
	case name == "left":
		m.turnTab(-1)
	case name == "right":
		m.turnTab(1)
	case name == "enter" || name == "ctrl+j":
		m.choose(item)
	case m.hidesVerdict() && (name == "y" || name == "n"):
		m.predict(name == "y")
	case item.Pin != nil && (name == "delete" || name == "backspace"):
		m.warn(m.work.Unpin(*item.Pin))
	case m.tab != crawlersTab:
	case name == "esc":
		m.setFilter("")
	case name == "backspace" || name == "ctrl+h":
		_, size := utf8.DecodeLastRuneInString(m.filter)
		m.setFilter(m.filter[:len(m.filter)-size])
	case msg.Text != "":
		m.setFilter(m.filter + msg.Text)
	}
}

func (m *Model) setFilter(filter string) {
	const longest = 200 // far past any crawler's name
	m.filter = filter[:min(len(filter), longest)]
	m.list.Select(0)
}

// point moves the editor to the line that an item is about.
func (m *Model) point(item panel.Item) {
	switch {
	case item.PageLine != 0 && m.pageEditor != nil:
		m.onPage = true
		m.arrange()
		m.pageEditor.GoTo(item.PageLine)
	case item.Line != 0:
		m.onPage = false
		m.arrange()
		m.editor.GoTo(item.Line)
	}
}

// asks reports whether choosing an item puts its question to the Why tab. A problem leads to its line instead.
func (m *Model) asks(item panel.Item) bool {
	return (item.URL != "" || item.Agent != "") && m.tab != problemsTab
}

func (m *Model) choose(item panel.Item) {
	q := m.work.Question
	switch {
	case item.Command != "":
		m.run(item.Command)
	case item.Expand != "":
		m.expanded = item.Expand
	case m.asks(item):
		m.ask(cmp.Or(item.Agent, q.Agent), cmp.Or(item.URL, q.URL))
		m.showTab(whyTab)
	case item.Line != 0 || item.PageLine != 0:
		m.point(item)
		m.setFocus(onEditor)
	case m.tab == lessonTab && m.learner.Stage != panel.Working:
		m.selectCommand()
	}
}
