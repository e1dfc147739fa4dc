package ui

import (
	"cmp"
	"context"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fetch"
	"crawlpad/themes"
	"crawlpad/ui/panel"
	"crawlpad/ui/text"
)

// leave goes on with next once the user has settled what becomes of unsaved work.
func (m *Model) leave(next func()) {
	if !m.work.Modified() {
		next()
		return
	}
	d := &dialog{title: m.Printer.Text(text.DialogUnsaved), body: m.paragraphs(text.DialogHasChanges.With(m.nameOf(m.work))), choices: []choice{
		{label: m.Printer.Text(text.DialogSaveFirst), letter: "y", run: func() { m.save(next) }},
		{label: m.Printer.Text(text.DialogDiscard), letter: "n", run: func() {
			m.abandoned = true
			m.work.DropDraft()
			next()
		}},
		{label: m.Printer.Text(text.DialogKeepEditing), run: func() {}},
	}}
	if m.work.Source.Disk == nil && m.Env == nil {
		d.choices = d.choices[1:]
	}
	m.dialog = d
}

func (m *Model) quit() {
	if m.parked != nil && !m.parked.work.Modified() {
		m.later(tea.Quit)
		return
	}
	if m.parked != nil {
		m.leaveCourse()
	}
	m.leave(func() { m.later(tea.Quit) })
}

func (m *Model) open() {
	f := labelled(m.Printer.Text(text.FieldSource), "")
	f.hint = "robots.txt, https://example.com"
	m.dialog = &dialog{title: m.Printer.Text(text.CmdOpen), fields: []*field{f}, submit: func(values []string) error {
		name := expand(values[0])
		if fetch.IsAddress(name) {
			m.fetchSite(name)
			return nil
		}
		name = cmp.Or(name, "robots.txt")
		_, err := m.Env.Open(m.ctx, name)
		if err == nil {
			m.leave(func() { m.openFile(name) })
		}
		return err
	}}
}

// openFile reads the file only once the old work is settled, since saving that may have changed this very file.
func (m *Model) openFile(name string) {
	source, err := m.Env.Open(m.ctx, name)
	if err != nil {
		m.abandoned = false // the old work stays, and needs its draft
		m.fail(m.Printer.Text(text.DialogNotFetched), err)
		return
	}
	m.switchTo(source)
}

// fetchSite starts loading a site's robots.txt.
func (m *Model) fetchSite(address string) {
	local, name := *m.Env, fetch.Public(address)
	m.begin(text.TaskFetch.With(name), func(ctx context.Context, _ func(int)) outcome {
		site, err := local.Client.Robots(ctx, address)
		if err != nil {
			return m.notLoaded(name, err)
		}
		return loaded(name, func() { m.leave(func() { m.switchTo(model.FromSite(local.Home, site)) }) })
	})
}

func (m *Model) switchTo(source model.Source) {
	q := m.work.Question
	q.URL, q.Site = "", ""
	m.work.DropDraft()
	m.take(model.NewWork(source, q, m.Limits))
}

func (m *Model) offerDraft() {
	source := m.work.Source
	if source.Drafts == nil {
		return
	}
	draft, found := source.Drafts.Find(source.Content.Hash)
	if !found {
		return
	}
	body := m.paragraphs(text.DialogDraftFound.With(draft.Time.Local().Format("2006-01-02 15:04:05")))
	if draft.Base != source.Content.Hash {
		body = append(body, panel.Para(m.Printer.Styled(text.DialogDraftBehind, themes.Warning)))
	}
	body = append(body, m.writer().TextChange(m.work.Saved(), robots.Parse(draft.Data))...)
	m.dialog = &dialog{title: m.Printer.Text(text.DialogDraft), body: body, choices: []choice{
		{label: m.Printer.Text(text.DialogRecover), run: func() {
			m.warn(m.work.Recover(draft))
			m.editor.Centre()
		}},
		{label: m.Printer.Text(text.DialogLater), run: func() {}},
		{label: m.Printer.Text(text.DialogDeleteDraft), run: func() { source.Drafts.Discard(draft) }},
	}}
}
