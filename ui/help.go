package ui

import (
	"strings"

	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

func (m *Model) help() {
	p := m.Printer
	keyed := func(keys, does string) panel.Item {
		return panel.Item{Mark: p.Fit(text.In(themes.Accent, keys), 14), Text: text.In(themes.Plain, does)}
	}
	heading := func(title string) []panel.Item {
		return []panel.Item{panel.Gap(), panel.Para(text.In(themes.Title, title))}
	}
	body := append([]panel.Item{panel.Para(p.Styled(text.HelpIntro, themes.Plain))}, heading(m.Printer.Text(text.HelpMoving))...)
	body = append(body,
		keyed("tab", m.Printer.Text(text.HelpTab)), keyed("esc", m.Printer.Text(text.HelpEsc)), keyed("enter", m.Printer.Text(text.HelpEnter)),
		keyed("shift+arrows", m.Printer.Text(text.HelpSelect)), keyed("ctrl+arrows", m.Printer.Text(text.HelpWords)))
	body = append(body, heading(m.Printer.Text(text.HelpKeys))...)
	for _, c := range m.commands {
		if name := m.keyOf(c); name != "" && (c.available(m) || c.id == "cut-line") {
			body = append(body, keyed(strings.Replace(name, "^", "ctrl+", 1), m.Printer.Text(c.title)))
		}
	}
	body = append(append(body, heading(m.Printer.Text(text.HelpMarks))...),
		keyed(">", m.Printer.Text(text.HelpDecides)), keyed("-", m.Printer.Text(text.HelpMatches)), keyed(p.Glyphs().Down, m.Printer.Text(text.HelpGroup)),
		keyed("! ? i", m.Printer.Text(text.HelpProblems)))
	body = append(append(body, heading(m.Printer.Text(text.HelpPatterns))...),
		keyed("/help", m.Printer.Text(text.HelpPrefix)), keyed("/help/", m.Printer.Text(text.HelpFolder)), keyed("/*.pdf$", m.Printer.Text(text.HelpWildcards)))
	m.dialog = &dialog{title: m.Printer.Text(text.CmdHelp), body: body}
}
