package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/ui/text"
)

// save saves the work, asking whatever must be asked, and then goes on with next.
func (m *Model) save(next func()) {
	switch {
	case m.learner != nil:
		m.tell(text.StatusLessonSave)
	case m.work.Source.Disk == nil && m.Env == nil:
		m.tell(text.StatusGuestSave)
	case m.work.Source.Disk == nil:
		m.saveAs(next)
	default:
		m.write(m.work.Source, nil, next)
	}
}

// write saves the text over the version of a file that the user has seen, and deals with the outcome.
func (m *Model) write(target model.Source, accepted *model.RiskError, next func()) {
	own := target.Name == m.work.Source.Name
	err := m.work.SaveTo(m.ctx, target, accepted)
	refusal, risky := errors.AsType[*model.RiskError](err)
	switch {
	case err == nil:
		m.outdated = false
		m.tell(text.StatusSaved.With(m.work.Source.Name))
		next()
	case risky:
		m.confirmRisks(refusal, func() { m.write(target, refusal, next) })
	case own && errors.Is(err, store.ErrChanged):
		m.conflict(next)
	default:
		m.notSaved(err, next)
	}
}

func (m *Model) confirmRisks(refusal *model.RiskError, write func()) {
	body := m.writer().Risks(refusal.Facts())
	m.dialog = &dialog{title: m.Printer.Text(text.DialogRisk), body: body[:len(body)-1], choices: []choice{
		{label: m.Printer.Text(text.DialogKeepEditing), letter: "n", run: func() {}},
		{label: m.Printer.Text(text.DialogSaveAnyway), letter: "y", run: write},
	}}
}

func (m *Model) notSaved(err error, next func()) {
	d := &dialog{title: m.Printer.Text(text.DialogNotSaved), body: m.paragraphs(text.DialogBecause.With(fact.CauseOf(err)), text.DialogNothingLost)}
	if m.Env != nil {
		if m.work.Source.Content.ReadOnly {
			d.body = append(d.body, m.paragraphs(text.DialogSudo.With(m.work.Source.Name))...)
		}
		d.choices = []choice{{label: m.Printer.Text(text.DialogSaveCopy), run: func() { m.saveAs(next) }}, {label: m.Printer.Text(text.DialogKeepEditing), run: func() {}}}
	}
	m.dialog = d
}

// conflict shows what someone else changed, before anything is overwritten.
func (m *Model) conflict(next func()) {
	theirs, err := m.work.Source.Disk.Load(m.ctx)
	if err != nil {
		m.notSaved(err, next)
		return
	}
	seen := m.work.Source
	seen.Content = theirs
	d := &dialog{title: m.Printer.Text(text.DialogConflict), body: m.paragraphs(text.DialogTheyChanged), choices: []choice{
		{label: m.Printer.Text(text.DialogKeepEditing), run: func() {}},
		{label: m.Printer.Text(text.DialogTakeTheirs), run: func() { m.takeVersion(theirs) }},
		{label: m.Printer.Text(text.DialogOverwrite), run: func() { m.write(seen, nil, next) }},
	}}
	d.body = append(d.body, m.writer().TextChange(m.work.Saved(), robots.Parse(theirs.Data))...)
	if theirs.Hash == "" {
		d.body = m.paragraphs(text.DialogTheyRemoved)
	}
	if m.Env != nil {
		d.choices = append(d.choices, choice{label: m.Printer.Text(text.DialogSaveCopy), run: func() { m.saveAs(next) }})
	}
	m.dialog = d
}

func (m *Model) takeVersion(content store.Content) {
	m.tell(text.StatusReloaded)
	m.warn(m.work.Reload(content))
	m.outdated = false
	m.editor.Follow()
}

func (m *Model) reload() {
	if content, err := m.work.Source.Disk.Load(m.ctx); err != nil {
		m.warn(err)
	} else {
		m.takeVersion(content)
	}
}

// fileChanged follows a colleague's save if nothing here is unsaved, and otherwise says so until that is settled.
func (m *Model) fileChanged(by string) {
	own := m.own()
	content, err := own.work.Source.Disk.Load(m.ctx)
	switch {
	case err != nil || content.Hash == own.work.Source.Content.Hash:
	case own.work.Modified() || own.work.Reload(content) != nil:
		own.outdated = true
		m.warn(text.StatusColleagueConflict.With(by))
	default:
		own.outdated = false
		own.work.Buffer.Forget() // or one undo too many would take back a colleague's work
		own.editor.Follow()
		m.tell(text.StatusColleague.With(by))
	}
}

func expand(path string) string {
	path = strings.TrimSpace(path)
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}

func (m *Model) saveAs(next func()) {
	name := "robots.txt"
	if m.work.Source.Disk != nil {
		name = m.work.Source.Name
	}
	m.dialog = &dialog{title: m.Printer.Text(text.CmdSaveAs), fields: []*field{labelled(m.Printer.Text(text.FieldPath), name)}, submit: func(values []string) error {
		target, err := m.Env.Open(m.ctx, expand(values[0]))
		if err != nil {
			return err
		}
		write := func() { m.write(target, nil, next) }
		if target.Content.Hash == "" {
			write()
			return nil
		}
		m.dialog = &dialog{title: m.Printer.Text(text.CmdSaveAs), body: m.paragraphs(text.DialogExists.With(target.Name)), choices: []choice{
			{label: m.Printer.Text(text.DialogOtherName), letter: "n", run: func() { m.saveAs(next) }},
			{label: m.Printer.Text(text.DialogReplaceFile), letter: "y", run: write},
		}}
		return nil
	}}
}
