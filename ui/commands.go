package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// A command is one action.
type command struct {
	id      string
	title   fact.Fact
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
	local := func(m *Model) bool { return m.Env != nil && own(m) }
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
		{"waiting", text.CmdWaiting, keys("ctrl+o"), (*Model).isWaiting, (*Model).showWaiting},

		{"answer-yes", text.CmdAnswerYes, none, at(panel.Predicting), func(m *Model) { m.predict(true) }},
		{"answer-no", text.CmdAnswerNo, none, at(panel.Predicting), func(m *Model) { m.predict(false) }},
		{"start-task", text.CmdStartTask, none, at(panel.Revealed), (*Model).startTask},
		{"hint", text.CmdHint, keys("ctrl+d"), guided, (*Model).hint},
		{"next-lesson", text.CmdNextLesson, keys("ctrl+n"), inLesson, (*Model).nextLesson},
		{"lessons", text.CmdLessons, keys("ctrl+o"), inLesson, (*Model).chooseLesson},
		{"restart-lesson", text.CmdRestartLesson, none, inLesson, func(m *Model) { m.openLesson(m.learner.Number - 1) }},
		{"leave-course", text.CmdLeaveCourse, none, inLesson, (*Model).leaveCourse},

		{"save", text.CmdSave, keys("ctrl+s"), nil, func(m *Model) { m.save(func() {}) }},
		{"fix", text.CmdFix, keys("ctrl+d"), open, (*Model).fix},
		{"flip", text.CmdFlip, none, open, (*Model).flip},
		{"recipe", text.CmdRecipe, none, open, (*Model).chooseRecipe},
		{"pin", text.CmdPin, keys("ctrl+p"), open, (*Model).pin},
		{"learn", text.CmdLearn, none, own, (*Model).chooseLesson},
		{"language", text.CmdLanguage, none, nil, (*Model).switchLanguage},
		{"open", text.CmdOpen, keys("ctrl+o"), local, (*Model).open},
		{"save-as", text.CmdSaveAs, none, local, func(m *Model) { m.saveAs(func() {}) }},
		{"reload", text.CmdReload, none, onDisk, (*Model).reload},
		{"fix-safe", text.CmdFixSafe, none, open, func(m *Model) { m.fixAll(text.CmdFixSafe, model.FixFilter{Tidy: true}) }},
		{"fix-all", text.CmdFixAll, none, open, func(m *Model) { m.fixAll(text.CmdFixAll, model.FixFilter{Repairs: true}) }},
		{"dialect", text.CmdDialect, none, open, (*Model).chooseDialect},

		{"fetch-page", text.CmdFetchPage, none, local, (*Model).fetchPage},
		{"paste-page", text.CmdPastePage, none, own, func(m *Model) { m.pastePage("") }},
		{"edit-page", text.CmdEditPage, none, hasPage, (*Model).switchPane},
		{"add-header", text.CmdAddHeader, none, hasPage, (*Model).addHeader},
		{"load-list", text.CmdLoadList, none, local, (*Model).loadList},
		{"load-sitemaps", text.CmdLoadSitemaps, none, local, (*Model).loadSitemaps},

		{"undo", text.CmdUndo, keys("ctrl+z"), open, edit(func(m *Model, b *buffer.Buffer) { m.unless(b.Undo(), text.StatusNoUndo) })},
		{"redo", text.CmdRedo, keys("ctrl+y"), open, edit(func(m *Model, b *buffer.Buffer) { m.unless(b.Redo(), text.StatusNoRedo) })},
		{"copy", text.CmdCopy, keys("ctrl+c"), nil, func(m *Model) { m.copySelection(false) }},
		{"cut", text.CmdCut, keys("ctrl+x"), nil, edit(func(m *Model, _ *buffer.Buffer) { m.copySelection(true) })},
		{"paste", text.CmdPaste, keys("ctrl+v"), open, (*Model).pasteClipboard},
		{"cut-line", text.CmdCutLine, keys("ctrl+k"), func(m *Model) bool { return m.focus == onEditor }, edit(func(m *Model, b *buffer.Buffer) { m.copyText(b.CutLines()) })},
		{"select-all", text.CmdSelectAll, keys("ctrl+a"), open, (*Model).selectAll},
		{"find", text.CmdFind, keys("ctrl+f"), open, (*Model).find},
		{"find-next", text.CmdFindNext, keys("ctrl+n"), open, (*Model).findNext},
		{"replace", text.CmdReplace, keys("ctrl+r"), open, (*Model).replace},
		{"go-to", text.CmdGoTo, keys("ctrl+l"), open, (*Model).goToLine},
		{"line-up", text.CmdLineUp, keys("alt+up"), open, edit(func(_ *Model, b *buffer.Buffer) { b.MoveLines(false) })},
		{"line-down", text.CmdLineDown, keys("alt+down"), open, edit(func(_ *Model, b *buffer.Buffer) { b.MoveLines(true) })},
		{"comment", text.CmdComment, keys("ctrl+_", "ctrl+/"), func(m *Model) bool { return open(m) && !m.onPage }, edit(func(m *Model, b *buffer.Buffer) { m.warn(b.ToggleComment()) })},

		{"next-tab", text.CmdNextTab, keys("ctrl+t"), open, func(m *Model) { m.turnTab(1) }},
	}
	for _, t := range []tab{whyTab, crawlersTab, problemsTab, changesTab, pinsTab, pageTab, urlsTab} {
		table = append(table, command{"show-" + string(t), tabNames[t].command, none, func(m *Model) bool { return slices.Contains(m.openTabs(), t) }, func(m *Model) {
			m.setFocus(onPanel)
			m.showTab(t)
		}})
	}
	return append(table, []command{
		{"zoom", text.CmdZoom, none, nil, func(m *Model) { m.zoomed = !m.zoomed }},
		{"theme", text.CmdTheme, none, nil, (*Model).chooseTheme},
		{"ascii", text.CmdASCII, none, nil, (*Model).switchASCII},
		{"commands", text.CmdCommands, keys("ctrl+e"), nil, (*Model).listCommands},
		{"help", text.CmdHelp, keys("ctrl+g", "f1"), nil, (*Model).help},
		{"quit", text.CmdQuit, keys("ctrl+q"), nil, (*Model).quit},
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
	d := &dialog{title: m.Printer.Text(text.CmdCommands), fields: []*field{newField()}, filters: true}
	d.fields[0].hint = m.Printer.Text(text.DialogSearch)
	for _, c := range m.commands {
		if c.available(m) && c.id != "commands" {
			// It can be found in either language, and so without an input method.
			words := c.id + " " + c.title.En + " " + c.title.Zh
			d.choices = append(d.choices, choice{label: m.Printer.Text(c.title), note: m.keyOf(c), words: words, run: func() { m.run(c.id) }})
		}
	}
	m.dialog = d
}

func (m *Model) chooseDialect() {
	use := func(name string) func() { return func() { m.work.Question.Dialect = name } }
	d := &dialog{title: m.Printer.Text(text.CmdDialect), choices: []choice{{label: m.Printer.Text(text.DialogOwnDialect), run: use("")}}}
	for i, dialect := range robots.Dialects() {
		if dialect.String() == m.work.Question.Dialect {
			d.index = i + 1
		}
		d.choices = append(d.choices, choice{label: dialect.String(), note: m.Printer.Text(explain.DescribeDialect(dialect)), run: use(dialect.String())})
	}
	m.dialog = d
}

// fits refuses to let pins or headers grow past what the text itself may have.
func (m *Model) fits(size int) bool {
	if size > m.Limits.Size {
		m.warn(say.LimitBuffer.With(fact.Size(m.Limits.Size)))
	}
	return size <= m.Limits.Size
}

func (m *Model) pin() {
	if !m.fits(len(m.work.Pins.Text()) + len(m.work.Question.Path())) {
		return
	}
	switch pinned, err := m.work.TogglePin(); {
	case err != nil:
		m.warn(text.ErrorPins.With(fact.CauseOf(err)))
	case pinned:
		pin := m.work.Pins.List[len(m.work.Pins.List)-1]
		m.tell(text.StatusPinned.With(pin.Agent, pin.URL, fact.Verdict(pin.Allowed)))
	default:
		m.tell(text.StatusUnpinned)
	}
}
