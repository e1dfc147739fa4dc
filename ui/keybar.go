package ui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"

	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// keyBar is the drawn bar with what it was drawn from, since drawing it is slow and it seldom changes.
type keyBar struct {
	drawn string
	from  []hint
	width int
	theme *themes.Theme
}

// A hint is a key and a word for what it does. The bar drops the lowest ranks first.
type hint struct {
	key, does string
	rank      int
}

func (m *Model) hints() []hint {
	if m.dialog != nil {
		return m.dialog.hints(m.Printer)
	}
	of := func(id string, word fact.Fact, rank int) hint {
		return hint{keyName(m.command(id).binding.Keys()[0]), m.Printer.Text(word), rank}
	}
	move := hint{"tab", m.Printer.Text([...]fact.Fact{onEditor: text.BarToURL, onURL: text.BarToAgent, onAgent: text.BarToPanel, onPanel: text.BarToEditor}[m.focus]), 7}
	glyphs := m.Printer.Glyphs()
	choose := hint{glyphs.Up + glyphs.Below, m.Printer.Text(text.BarChoose), 8}
	var hints []hint
	switch {
	case m.learner != nil && m.learner.Stage != panel.Working:
		hints = []hint{choose, {"enter", m.Printer.Text(text.BarOK), 8}, of("lessons", text.BarLessons, 4)}
	case m.learner != nil:
		hints = []hint{of("hint", text.BarHint, 7), of("next-lesson", text.BarNextLesson, 8), of("lessons", text.BarLessons, 3), of("undo", text.BarUndo, 2), of("next-tab", text.BarNextTab, 6)}
		if m.focus != onEditor {
			hints = append([]hint{move}, hints...)
		}
	case m.isFiltering():
		hints = []hint{{"esc", m.Printer.Text(text.BarClear), 7}, choose, of("next-tab", text.BarNextTab, 6)}
	case m.focus == onPanel:
		hints = []hint{move, choose, of("fix", text.BarFix, 1), of("next-tab", text.BarNextTab, 6)}
	case m.focus == onEditor:
		hints = []hint{move, of("save", text.BarSave, 8), of("undo", text.BarUndo, 2), of("find", text.BarFind, 0), of("fix", text.BarFix, 1), of("next-tab", text.BarNextTab, 6)}
	default:
		hints = []hint{move, {"esc", m.Printer.Text(text.BarToEditor), 2}, of("pin", text.BarPin, 3), of("next-tab", text.BarNextTab, 6)}
	}
	return append(hints, of("commands", text.BarCommands, 5), of("help", text.BarHelp, 4), of("quit", text.BarQuit, 9))
}

// keyName writes a key as the bar does.
func keyName(key string) string {
	return strings.Replace(strings.Replace(key, "ctrl+_", "ctrl+/", 1), "ctrl+", "^", 1)
}

func (m *Model) keyBar(theme *themes.Theme) string {
	hints := m.hints()
	if m.bar.width == m.width && m.bar.theme == theme && slices.Equal(hints, m.bar.from) {
		return m.bar.drawn
	}
	m.bar = keyBar{from: slices.Clone(hints), width: m.width, theme: theme}
	cells := func() (n int) {
		for _, h := range hints {
			n += m.Printer.Width(h.key) + m.Printer.Width(h.does) + len("   ")
		}
		return max(n-1, 1)
	}
	for len(hints) > 0 && cells() > m.width {
		lowest := slices.Index(hints, slices.MinFunc(hints, func(a, b hint) int { return a.rank - b.rank }))
		hints = slices.Delete(hints, lowest, lowest+1)
	}

	bar, plain := help.New(), theme.Style(themes.Plain)
	bar.ShortSeparator = "  "
	bar.Styles = help.Styles{ShortKey: theme.Style(themes.Accent), ShortDesc: theme.Style(themes.Dim), ShortSeparator: plain}
	bindings := make([]key.Binding, len(hints))
	for i, h := range hints {
		bindings[i] = key.NewBinding(key.WithKeys(h.key), key.WithHelp(h.key, h.does))
	}
	// Bubbles leaves the space between a key and its word unstyled, a hole in a theme with a background.
	gap := plain.Render(" ")
	drawn := strings.ReplaceAll(bar.ShortHelpView(bindings), "m \x1b", "m"+gap+"\x1b")
	m.bar.drawn = gap + drawn + plain.Render(fmt.Sprintf("%*s", m.width-cells(), ""))
	return m.bar.drawn
}
