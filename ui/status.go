package ui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"

	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// statusRows gives the status line, in two rows if it needs them and may have them.
func (m *Model) statusRows(mayWrap bool) []text.Row {
	p, rows := m.Printer, []text.Row{m.status()}
	var right text.Row
	if broken := m.brokenPins(); broken > 0 {
		right = append(p.R(themes.Blocked, "status.pins", broken), text.Spaces(1))
	}
	if mayWrap {
		if rows = p.Wrap(rows[0], m.width-2-p.RowWidth(right)); len(rows) > 2 {
			rows = []text.Row{rows[0], slices.Concat(rows[1], text.Row{text.Spaces(1)}, rows[2])}
		}
	}
	for i := range rows {
		rows[i] = append(text.Row{text.Spaces(1)}, rows[i]...)
	}
	rows[len(rows)-1] = p.Spread(rows[len(rows)-1], right, m.width)
	return rows
}

// status says the most useful thing about where the user is.
func (m *Model) status() text.Row {
	p := m.Printer
	switch {
	case m.message != nil:
		return m.message
	case m.task != nil && m.task.shows && m.task.count.Load() > 0:
		return p.R(themes.Accent, "status.counting", m.task.label, int(m.task.count.Load()))
	case m.task != nil && m.task.shows:
		return p.R(themes.Accent, "status.working", m.task.label)
	case m.dialog != nil:
		return nil
	case len(m.completion().Choices) > 0:
		return p.R(themes.Dim, "status.complete")
	case m.hidesVerdict():
		return p.R(themes.Dim, "status.predict")
	case m.focus == onURL:
		return p.R(themes.Dim, "status.url")
	case m.focus == onAgent:
		return p.R(themes.Dim, "status.agent")
	case m.focus == onPanel:
		return m.itemStatus(m.list.Selected())
	case m.onPage:
		return p.R(themes.Dim, "status.page")
	}
	n := m.work.Buffer.Cursor().Line + 1
	if problem := m.problemAt(n); problem != nil && problem.Severity != lint.Note {
		row := p.Rich(problem.Fact, panel.SeverityRole(problem.Severity))
		if problem.Fix != nil && m.learner == nil {
			return append(row, m.writer().FixKey()...)
		}
		return row
	}
	if a := m.work.Answer(); a.Policy.File == m.work.Buffer.File() && !a.Gloss(n).IsZero() {
		return p.Rich(a.Gloss(n), themes.Plain)
	}
	return nil
}

func (m *Model) itemStatus(item panel.Item) text.Row {
	var parts []fact.Fact
	switch {
	case item.Command != "":
	case item.Expand != "":
		parts = append(parts, fact.New("status.expand"))
	case m.asks(item):
		parts = append(parts, fact.New("status.ask"))
	case item.Line != 0 || item.PageLine != 0:
		parts = append(parts, fact.New("status.go", max(item.Line, item.PageLine)))
	}
	if item.Pin != nil {
		parts = append(parts, fact.New("status.unpin"))
	}
	if item.Fix != nil {
		parts = append(parts, fact.New("status.apply", item.Fix.Title))
	}
	var row text.Row
	for _, part := range parts {
		row = append(append(row, m.Printer.Rich(part, themes.Plain)...), text.Spaces(2))
	}
	return row
}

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
	of := func(id string, rank int) hint {
		return hint{keyName(m.command(id).binding.Keys()[0]), m.t("bar." + id), rank}
	}
	move := hint{"tab", m.t("bar." + [...]string{onEditor: "to-url", onURL: "to-agent", onAgent: "to-panel", onPanel: "to-editor"}[m.focus]), 7}
	glyphs := m.Printer.Glyphs()
	choose := hint{glyphs.Up + glyphs.Below, m.t("bar.choose"), 8}
	var hints []hint
	switch {
	case m.learner != nil && m.learner.Stage != panel.Working:
		hints = []hint{choose, {"enter", m.t("bar.ok"), 8}, of("lessons", 4)}
	case m.learner != nil:
		hints = []hint{of("hint", 7), of("next-lesson", 8), of("lessons", 3), of("undo", 2), of("next-tab", 6)}
		if m.focus != onEditor {
			hints = append([]hint{move}, hints...)
		}
	case m.focus == onPanel:
		hints = []hint{move, choose, of("fix", 1), of("next-tab", 6)}
	case m.focus == onEditor:
		hints = []hint{move, of("save", 8), of("undo", 2), of("find", 0), of("fix", 1), of("next-tab", 6)}
	default:
		hints = []hint{move, {"esc", m.t("bar.to-editor"), 2}, of("pin", 3), of("next-tab", 6)}
	}
	return append(hints, of("commands", 5), of("help", 4), of("quit", 9))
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
