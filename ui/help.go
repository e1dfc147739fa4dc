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
	body := append([]panel.Item{panel.Para(p.R(themes.Plain, "help.intro"))}, heading(m.t("help.moving"))...)
	body = append(body,
		keyed("tab", m.t("help.tab")), keyed("esc", m.t("help.esc")), keyed("enter", m.t("help.enter")),
		keyed("shift+arrows", m.t("help.select")), keyed("ctrl+arrows", m.t("help.words")))
	body = append(body, heading(m.t("help.keys"))...)
	for _, c := range m.commands {
		if name := m.keyOf(c); name != "" && (c.available(m) || c.id == "cut-line") {
			body = append(body, keyed(strings.Replace(name, "^", "ctrl+", 1), m.t("cmd."+c.id)))
		}
	}
	body = append(append(body, heading(m.t("help.marks"))...),
		keyed(">", m.t("help.decides")), keyed("-", m.t("help.matches")), keyed(p.Glyphs().Down, m.t("help.group")),
		keyed("! ? i", m.t("help.problems")))
	body = append(append(body, heading(m.t("help.patterns"))...),
		keyed("/help", m.t("help.prefix")), keyed("/help/", m.t("help.folder")), keyed("/*.pdf$", m.t("help.wildcards")))
	m.dialog = &dialog{title: m.t("cmd.help"), body: body}
}
