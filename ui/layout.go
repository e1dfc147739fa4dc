package ui

import (
	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// A box is a rectangle of cells.
type box struct{ x, y, width, height int }

func (b box) holds(x, y int) bool { return x >= b.x && x < b.x+b.width && y >= b.y && y < b.y+b.height }

// below gives what is left of a box under its first rows.
func (b box) below(rows int) box {
	rows = min(rows, b.height)
	return box{b.x, b.y + rows, b.width, b.height - rows}
}

const (
	// Under sideBySide columns the panel would be too narrow to read beside the file, so they stack.
	sideBySide = 72
	footer     = 2 // the status line and the key bar
)

// panes gives the boxes of the editor's pane and the panel's. A hidden one is empty.
func (m *Model) panes() (left, right box) {
	all := box{0, 0, m.width, max(m.height-footer, 0)}
	switch {
	case m.zoomed && m.focus == onEditor:
		return all, box{}
	case m.zoomed:
		return box{}, all
	case m.width < sideBySide:
		left = box{0, 0, m.width, all.height * 2 / 5}
		return left, all.below(left.height + 1)
	}
	width := min(m.width/2+1, 76)
	return box{0, 0, m.width - width - 1, all.height}, box{m.width - width, 0, width, all.height}
}

// arrange sizes the editor and the panel to what stands above them.
func (m *Model) arrange() {
	left, right := m.panes()
	m.banner = m.bannerRows(left)
	if body := m.editorBox(); body.height > 0 {
		m.pane().SetSize(m.Printer, body.width, body.height)
	}
	m.arrangePanel(right)
	if m.dialog != nil {
		m.dialog.arrange(m.Printer, m.width, m.height-footer)
	}
}

func (m *Model) editorBox() box {
	left, _ := m.panes()
	return left.below(1 + len(m.banner))
}

// bannerRows gives what must be known about the file before editing it. It is at least a blank row.
func (m *Model) bannerRows(pane box) (rows []text.Row) {
	for _, b := range m.banners() {
		for _, row := range m.Printer.Wrap(m.Printer.Styled(b.fact, b.role), pane.width-2) {
			rows = append(rows, append(text.Row{text.Spaces(1)}, row...))
		}
	}
	if len(rows) == 0 && pane.height < 12 {
		return nil
	}
	rows = append(rows, nil)
	return rows[:min(len(rows), pane.height/2)]
}

type banner struct {
	fact fact.Fact
	role themes.Role
}

func (m *Model) banners() (banners []banner) {
	add := func(role themes.Role, f fact.Fact) {
		if !f.IsZero() {
			banners = append(banners, banner{f, role})
		}
	}
	source := m.work.Source
	if m.isWaiting() {
		add(themes.Warning, m.waiting.notice)
	}
	if m.onPage {
		add(themes.Dim, m.work.Page.Served)
		return banners
	}
	if m.outdated {
		add(themes.Warning, text.BannerOutdated)
	}
	if m.work.Buffer.Encoding() != robots.Plain {
		add(themes.Error, text.BannerUTF16)
	}
	if source.Content.ReadOnly && m.Env != nil {
		add(themes.Warning, text.BannerReadOnly.With(source.Name))
	}
	if site := source.Site; site != nil {
		add(themes.Warning, site.Meaning)
		add(themes.Warning, site.Place().Misplaced())
		if site.Status != 0 {
			add(themes.Dim, site.Answer())
		}
	}
	return banners
}

func (m *Model) titleRow(width int) text.Row {
	role := themes.Plain
	if m.focus == onEditor {
		role = themes.Title
	}
	name, states := m.nameOf(m.work), text.Row{}
	state := func(role themes.Role, holds bool, f fact.Fact) {
		if holds {
			states = append(append(states, text.Spaces(1)), m.Printer.Styled(f, role)...)
		}
	}
	if source := m.work.Source; m.onPage {
		name = m.Printer.Visible(m.work.Page.Name)
	} else if m.learner == nil {
		state(themes.Dim, source.Disk != nil && source.Content.Hash == "", text.TitleNew)
		state(themes.Warning, source.Content.ReadOnly, text.TitleReadOnly)
		state(themes.Warning, m.work.Modified(), text.TitleModified)
	}
	// The end of a long path says more than its start.
	title := text.In(role, name)
	if over := m.Printer.Width(name) + m.Printer.RowWidth(states) + 2 - width; over > 0 && over+1 < m.Printer.Width(name) {
		title = append(text.In(themes.Dim, m.Printer.Glyphs().Less), m.Printer.Cut(title, over+1, m.Printer.Width(name))...)
	}
	return append(append(text.Row{text.Spaces(1)}, title...), states...)
}

func (m *Model) nameOf(w *model.Work) string {
	switch {
	case w.Source.Name != "":
		return m.Printer.Visible(w.Source.Name)
	case m.Example && w == m.Work:
		return m.Printer.Text(text.TitleExample)
	}
	return m.Printer.Text(text.TitleUnnamed)
}
