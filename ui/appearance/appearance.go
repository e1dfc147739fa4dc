// Package appearance holds the theme, and the commands that change the theme, the language and the signs.
package appearance

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/dialog"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// A Model is the chosen theme, and what is known of the terminal.
type Model struct {
	chosen  choice
	profile colorprofile.Profile
	light   bool          // the terminal's background, as far as we know
	theme   *themes.Theme // nil when it must be made again
}

// A choice is a theme as it was read. Without a palette, the terminal's background decides.
type choice struct {
	name    string
	palette *themes.Palette
	err     error
}

// LoadPalette reads the named theme from the user's folder, which may be nil, or else from
// the built-in ones. It gives no palette for the automatic theme, or with an error.
func LoadPalette(name string, own fs.FS) (*themes.Palette, error) {
	if name == "" || name == themes.Auto {
		return nil, nil
	}
	palette, err := themes.Load(name, own)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, text.ErrorTheme.With(name, strings.Join(themes.Names(own), ", "))
	case err != nil:
		return nil, text.ErrorThemeFile.With(name, fact.CauseOf(err))
	}
	return &palette, nil
}

func load(name string, own fs.FS) choice {
	palette, err := LoadPalette(name, own)
	return choice{cmp.Or(name, themes.Auto), palette, err}
}

func ownThemes(c *part.Context) fs.FS {
	if c.Env == nil {
		return nil
	}
	return c.Env.Home.Themes()
}

// Start reads the theme that the screen starts with.
func (m *Model) Start(c *part.Context, name string) tea.Msg {
	return useTheme{m, load(name, ownThemes(c))}
}

// SetProfile says which colours the terminal has.
func (m *Model) SetProfile(profile colorprofile.Profile) { m.profile, m.theme = profile, nil }

// SetBackground says whether the terminal's background is dark.
func (m *Model) SetBackground(dark bool) { m.light, m.theme = !dark, nil }

// Theme gives the styles to draw with.
func (m *Model) Theme() *themes.Theme {
	switch {
	case m.theme != nil:
	case m.chosen.palette != nil:
		m.theme = m.chosen.palette.Theme(m.profile, true)
	default:
		m.theme = themes.For(!m.light).Theme(m.profile, false)
	}
	return m.theme
}

// ChooseTheme is the command that lists the themes, and shows each as it is pointed at.
func (m *Model) ChooseTheme(c *part.Context) tea.Msg {
	own, before := ownThemes(c), m.chosen
	return c.AwaitDisk(text.TaskDisk, func(context.Context) jobs.Outcome {
		d := &dialog.Dialog{Title: text.CmdTheme, Previews: true, Cancel: useTheme{m, before}}
		for i, name := range themes.Names(own) {
			if name == before.name {
				d.Chosen = i
			}
			use := useTheme{m, load(name, own)}
			d.Choices = append(d.Choices, dialog.Choice{Label: fact.Of(name), Preview: use, Answer: part.All{use, rememberTheme(name)}})
		}
		return jobs.Outcome{Msg: d, Notice: text.WaitingChoice}
	})
}

// useTheme draws the screen in a theme from now on.
type useTheme struct {
	model  *Model
	choice choice
}

func (use useTheme) Do(*part.Context) tea.Msg {
	use.model.chosen, use.model.theme = use.choice, nil
	return part.Warn{Err: use.choice.err}
}

// rememberSetting changes the stored settings for the next run.
func rememberSetting(c *part.Context, change func(*store.Settings)) {
	c.Remember(func(home store.Home) error { return home.ChangeSettings(change) })
}

// rememberTheme stores a theme's name for the next run.
type rememberTheme string

func (name rememberTheme) Do(c *part.Context) tea.Msg {
	rememberSetting(c, func(s *store.Settings) { s.Theme = string(name) })
	return nil
}

// SwitchLanguage is the command that goes from English to Chinese and back. The example follows, unless it has been edited.
func SwitchLanguage(c *part.Context) tea.Msg {
	language := fact.Chinese
	if c.Language == fact.Chinese {
		language = fact.English
	}
	untouchedExample := c.Own().IsExample && c.Own().Work.Buffer.Data() == model.Example(c.Language) && c.Own().Work.Source.Disk == nil
	c.Language = language
	rememberSetting(c, func(s *store.Settings) { s.Language = language.String() })
	if !untouchedExample {
		return nil
	}
	example := model.Example(language)
	return part.Warn{Err: c.Own().Work.Reload(store.Content{Data: example, Hash: store.HashOf(example)})}
}

// SwitchASCII is the command for a terminal that draws some signs too wide.
func SwitchASCII(c *part.Context) tea.Msg {
	ascii := !c.ASCII
	c.ASCII = ascii
	rememberSetting(c, func(s *store.Settings) { s.ASCII = ascii })
	return nil
}

// Zoom is the command that gives the focused pane the whole window, or takes that back.
func Zoom(c *part.Context) tea.Msg {
	c.Zoomed = !c.Zoomed
	return nil
}
