package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// A command is one action. Its name in the command list is the sentence "cmd." + id.
type command struct {
	id      string
	binding key.Binding
	when    func(*Model) bool // nil for always
	act     func(*Model)
}

func (c command) available(m *Model) bool { return c.when == nil || c.when(m) }

// commandTable lists every action. Where two share a key, the first that is available takes it.
func commandTable() []command {
	keys := func(names ...string) key.Binding { return key.NewBinding(key.WithKeys(names...)) }
	var none key.Binding
	// Until the learner has predicted, nothing may change the file or give the verdict away.
	open := func(m *Model) bool { return !m.hidesVerdict() }
	own := func(m *Model) bool { return m.learner == nil }
	local := func(m *Model) bool { return m.Local != nil && own(m) }
	onDisk := func(m *Model) bool { return own(m) && m.work.Source.Disk != nil }
	inLesson := func(m *Model) bool { return m.learner != nil }
	at := func(stage panel.Stage) func(*Model) bool {
		return func(m *Model) bool { return inLesson(m) && m.learner.Stage == stage }
	}
	guided := func(m *Model) bool { return at(panel.Working)(m) && m.tab == lessonTab }
	hasPage := func(m *Model) bool { return open(m) && m.work.Page != nil }
	edit := func(change func(*Model, *buffer.Buffer)) func(*Model) {
		return func(m *Model) {
			change(m, m.pane().Buffer)
			m.pane().Centre()
		}
	}
	table := []command{
		{"waiting", keys("ctrl+o"), (*Model).isWaiting, (*Model).showWaiting},

		{"answer-yes", none, at(panel.Predicting), func(m *Model) { m.predict(true) }},
		{"answer-no", none, at(panel.Predicting), func(m *Model) { m.predict(false) }},
		{"start-task", none, at(panel.Revealed), (*Model).startTask},
		{"hint", keys("ctrl+d"), guided, (*Model).hint},
		{"next-lesson", keys("ctrl+n"), inLesson, (*Model).nextLesson},
		{"lessons", keys("ctrl+o"), inLesson, (*Model).chooseLesson},
		{"restart-lesson", none, inLesson, func(m *Model) { m.openLesson(m.learner.Number - 1) }},
		{"leave-course", none, inLesson, (*Model).leaveCourse},

		{"save", keys("ctrl+s"), nil, func(m *Model) { m.save(func() {}) }},
		{"fix", keys("ctrl+d"), open, (*Model).fix},
		{"flip", none, open, (*Model).flip},
		{"recipe", none, open, (*Model).chooseRecipe},
		{"pin", keys("ctrl+p"), open, (*Model).pin},
		{"learn", none, own, (*Model).chooseLesson},
		{"language", none, nil, (*Model).switchLanguage},
		{"open", keys("ctrl+o"), local, (*Model).open},
		{"save-as", none, local, func(m *Model) { m.saveAs(func() {}) }},
		{"reload", none, onDisk, (*Model).reload},
		{"fix-safe", none, open, func(m *Model) { m.fixAll(fact.New("cmd.fix-safe"), model.FixFilter{Tidy: true}) }},
		{"fix-all", none, open, func(m *Model) { m.fixAll(fact.New("cmd.fix-all"), model.FixFilter{Repairs: true}) }},
		{"dialect", none, open, (*Model).chooseDialect},

		{"fetch-page", none, local, (*Model).fetchPage},
		{"paste-page", none, own, func(m *Model) { m.pastePage("") }},
		{"edit-page", none, hasPage, (*Model).switchPane},
		{"add-header", none, hasPage, (*Model).addHeader},
		{"load-list", none, local, (*Model).loadList},
		{"load-sitemaps", none, local, (*Model).loadSitemaps},

		{"undo", keys("ctrl+z"), open, edit(func(m *Model, b *buffer.Buffer) { m.unless(b.Undo(), fact.New("status.no-undo")) })},
		{"redo", keys("ctrl+y"), open, edit(func(m *Model, b *buffer.Buffer) { m.unless(b.Redo(), fact.New("status.no-redo")) })},
		{"copy", keys("ctrl+c"), nil, func(m *Model) { m.copySelection(false) }},
		{"cut", keys("ctrl+x"), nil, edit(func(m *Model, _ *buffer.Buffer) { m.copySelection(true) })},
		{"paste", keys("ctrl+v"), open, (*Model).pasteClipboard},
		{"cut-line", keys("ctrl+k"), func(m *Model) bool { return m.focus == onEditor }, edit(func(m *Model, b *buffer.Buffer) { m.copyText(b.CutLines()) })},
		{"select-all", keys("ctrl+a"), open, (*Model).selectAll},
		{"find", keys("ctrl+f"), open, (*Model).find},
		{"find-next", keys("ctrl+n"), open, (*Model).findNext},
		{"replace", keys("ctrl+r"), open, (*Model).replace},
		{"go-to", keys("ctrl+l"), open, (*Model).goToLine},
		{"line-up", keys("alt+up"), open, edit(func(_ *Model, b *buffer.Buffer) { b.MoveLines(false) })},
		{"line-down", keys("alt+down"), open, edit(func(_ *Model, b *buffer.Buffer) { b.MoveLines(true) })},
		{"comment", keys("ctrl+_", "ctrl+/"), func(m *Model) bool { return open(m) && !m.onPage }, edit(func(m *Model, b *buffer.Buffer) { m.warn(b.ToggleComment()) })},

		{"next-tab", keys("ctrl+t"), open, func(m *Model) { m.turnTab(1) }},
	}
	for _, t := range []tab{whyTab, crawlersTab, problemsTab, changesTab, pinsTab, pageTab, urlsTab} {
		table = append(table, command{"show-" + string(t), none, func(m *Model) bool { return slices.Contains(m.openTabs(), t) }, func(m *Model) {
			m.setFocus(onPanel)
			m.showTab(t)
		}})
	}
	return append(table, []command{
		{"zoom", none, nil, func(m *Model) { m.zoomed = !m.zoomed }},
		{"theme", none, nil, (*Model).chooseTheme},
		{"ascii", none, nil, (*Model).switchASCII},
		{"commands", keys("ctrl+e"), nil, (*Model).listCommands},
		{"help", keys("ctrl+g", "f1"), nil, (*Model).help},
		{"quit", keys("ctrl+q"), nil, (*Model).quit},
	}...)
}

func (m *Model) unless(worked bool, f fact.Fact) {
	if !worked {
		m.tell(f)
	}
}

func (m *Model) command(id string) command {
	return m.commands[slices.IndexFunc(m.commands, func(c command) bool { return c.id == id })]
}

func (m *Model) run(id string) {
	if c := m.command(id); c.available(m) {
		m.completion().Choices = nil
		c.act(m)
	}
}

// keyOf gives the key that runs a command now, or "".
func (m *Model) keyOf(c command) string {
	for _, name := range c.binding.Keys() {
		first := slices.IndexFunc(m.commands, func(other command) bool {
			return slices.Contains(other.binding.Keys(), name) && other.available(m)
		})
		if first < 0 || m.commands[first].id == c.id {
			return keyName(name)
		}
	}
	return ""
}

func (m *Model) listCommands() {
	d := &dialog{title: m.t("cmd.commands"), fields: []*field{newField()}, filters: true}
	d.fields[0].hint = m.t("dialog.search")
	for _, c := range m.commands {
		if c.available(m) && c.id != "commands" {
			// It can be found in either language, and so without an input method.
			words := c.id + " " + text.Printer{}.T("cmd."+c.id) + " " + text.Printer{Language: text.Chinese}.T("cmd."+c.id)
			d.choices = append(d.choices, choice{label: m.t("cmd." + c.id), note: m.keyOf(c), words: words, run: func() { m.run(c.id) }})
		}
	}
	m.dialog = d
}

func (m *Model) chooseDialect() {
	use := func(name string) func() { return func() { m.work.Question.Dialect = name } }
	d := &dialog{title: m.t("cmd.dialect"), choices: []choice{{label: m.t("dialog.own-dialect"), run: use("")}}}
	for i, dialect := range robots.Dialects() {
		if dialect.String() == m.work.Question.Dialect {
			d.index = i + 1
		}
		d.choices = append(d.choices, choice{label: dialect.String(), note: m.t("dialect." + dialect.String()), run: use(dialect.String())})
	}
	m.dialog = d
}

// fits refuses to let pins or headers grow past what the text itself may have.
func (m *Model) fits(size int) bool {
	if size > m.Limits.Size {
		m.warn(fact.New("limit.buffer", fact.Size(m.Limits.Size)))
	}
	return size <= m.Limits.Size
}

func (m *Model) pin() {
	if !m.fits(len(m.work.Pins.Text()) + len(m.work.Question.Path())) {
		return
	}
	switch pinned, err := m.work.TogglePin(); {
	case err != nil:
		m.warn(fact.New("error.pins", err))
	case pinned:
		pin := m.work.Pins.List[len(m.work.Pins.List)-1]
		m.tell(fact.New("status.pinned", pin.Agent, pin.URL, fact.Verdict(pin.Allowed)))
	default:
		m.tell(fact.New("status.unpinned"))
	}
}
