package ui

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"github.com/charmbracelet/colorprofile"

	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

type looks struct {
	profile colorprofile.Profile
	dark    bool          // the terminal's background, as far as we know
	theme   *themes.Theme // nil when it must be made again
	bar     keyBar
}

// LoadTheme makes the named theme for a terminal. Beside an error it gives the automatic one.
func LoadTheme(name string, own fs.FS, profile colorprofile.Profile, dark, solid bool) (*themes.Theme, error) {
	var err error
	if name != "" && name != themes.Auto {
		var palette themes.Palette
		if palette, err = themes.Load(name, own); err == nil {
			return palette.Theme(profile, solid), nil
		} else if errors.Is(err, fs.ErrNotExist) {
			err = text.ErrorTheme.With(name, strings.Join(themes.Names(own), ", "))
		} else {
			err = text.ErrorThemeFile.With(name, fact.CauseOf(err))
		}
	}
	return themes.For(dark).Theme(profile, false), err
}

func (m *Model) ownThemes() fs.FS {
	if m.Env == nil {
		return nil
	}
	return m.Env.Home.Themes()
}

func (m *Model) currentTheme() *themes.Theme {
	if m.theme == nil {
		var err error
		m.theme, err = LoadTheme(m.Theme, m.ownThemes(), m.profile, m.dark, true)
		m.warn(err)
	}
	return m.theme
}

func (m *Model) remember(change func(*store.Settings)) {
	if m.Env == nil {
		return
	}
	if err := m.Env.Home.ChangeSettings(change); err != nil {
		m.warn(text.ErrorSettings.With(fact.CauseOf(err)))
	}
}

// chooseTheme shows each theme as it is pointed at.
func (m *Model) chooseTheme() {
	before := m.Theme
	use := func(name string) { m.Theme, m.theme = name, nil }
	d := &dialog{title: m.Printer.Text(text.CmdTheme), previews: true, cancel: func() { use(before) }}
	for i, name := range themes.Names(m.ownThemes()) {
		if name == cmp.Or(before, themes.Auto) {
			d.index = i
		}
		d.choices = append(d.choices, choice{label: m.Printer.Visible(name), point: func() { use(name) }, run: func() {
			use(name)
			m.remember(func(s *store.Settings) { s.Theme = name })
		}})
	}
	m.dialog = d
}

func (m *Model) switchLanguage() {
	language := fact.Chinese
	if m.Printer.Language == language {
		language = fact.English
	}
	m.Printer.Language = language
	m.remember(func(s *store.Settings) { s.Language = language.String() })
}

func (m *Model) switchASCII() {
	m.Printer.ASCII = !m.Printer.ASCII
	m.remember(func(s *store.Settings) { s.ASCII = m.Printer.ASCII })
}
