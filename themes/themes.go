// Package themes gives each role on the screen a style. Nothing else names a colour.
package themes

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// A Role is what a piece of text is for.
type Role uint8

// The roles. Their names in a theme file are in roleNames.
const (
	Plain    Role = iota
	Dim           // line numbers, asides
	Title         // headings and labels
	Accent        // keys to press, the focused field, code in prose
	Comment       // in the file
	Key           // of any line but a rule
	Allow         // the key, and the word
	Block         // likewise
	Wildcard      // * and $ in a pattern
	Unseen        // a character that would not show
	Selected      // text, the open tab, the chosen row
	Allowed       // the verdict's badge
	Blocked       // likewise
	Literal       // the part of a path that a pattern's text took
	Starred       // the part that a * took
	Error         // problems, by severity
	Warning       // likewise
	Border        // the frame of what does not have the focus
	Field         // a line of input
	Hint          // what an empty one shows
	bar           // plain text in the status line
	roleCount
)

// String gives the name by which a theme or a style sheet knows the role.
func (r Role) String() string { return roleNames[r] }

var roleNames = [roleCount]string{
	"plain", "dim", "title", "accent", "comment", "key", "allow", "block", "wildcard", "unseen",
	"selected", "allowed", "blocked", "literal", "starred", "error", "warning", "border", "field", "hint", "bar",
}

// A Theme is a palette made ready for one terminal.
type Theme struct {
	styles [roleCount]lipgloss.Style
	// Lip Gloss takes microseconds to render a span, so each style's opening and closing sequences are kept.
	open, close [roleCount]string
	// Bar is the same theme on the background of the status line.
	Bar *Theme
	// Cursor is nil unless the theme paints its own background, on which the terminal's cursor might not show.
	Cursor color.Color
}

// None draws plain text, for output that is not a terminal.
func None() *Theme { return &Theme{} }

// Neutral uses the terminal's own colours, and so suits any background.
func Neutral(profile colorprofile.Profile) *Theme {
	return builtInPalette("neutral").Theme(profile, false)
}

// Theme readies the palette for a terminal. If solid, it paints its own
// background; otherwise it trusts the terminal's to suit it.
func (p Palette) Theme(profile colorprofile.Profile, solid bool) *Theme {
	if profile <= colorprofile.ASCII {
		p = builtInPalette("mono")
	}
	if !solid {
		p.styles[Plain] = style{}
	}
	t := p.paint(profile)
	t.Cursor = p.styles[Plain].fg.full
	// Sixteen colours have no shade faint enough.
	if p.styles[bar].bg.full != nil && profile > colorprofile.ANSI {
		p.styles[Plain] = p.styles[bar]
	}
	t.Bar = p.paint(profile)
	return t
}

func (p Palette) paint(profile colorprofile.Profile) *Theme {
	t, base := &Theme{}, p.styles[Plain]
	for role, look := range p.styles {
		s := lipgloss.NewStyle().Bold(look.bold).Faint(look.faint).Italic(look.italic).Underline(look.underline).Reverse(look.reverse)
		if c := pick(profile, look.fg, base.fg); c != nil {
			// Many terminals draw a bold dark colour as its bright twin: black would turn grey.
			if basic, ok := c.(ansi.BasicColor); ok && basic < ansi.White {
				s = s.Bold(false)
			}
			s = s.Foreground(c)
		}
		if c := pick(profile, look.bg, base.bg); c != nil {
			s = s.Background(c)
		}
		t.styles[role] = s
		t.open[role], t.close[role], _ = strings.Cut(s.Render("\ue000"), "\ue000")
	}
	return t
}

func pick(profile colorprofile.Profile, inks ...ink) color.Color {
	for _, i := range inks {
		switch {
		case i.basic != nil && profile == colorprofile.ANSI:
			return i.basic
		case i.full != nil:
			return profile.Convert(i.full)
		}
	}
	return nil
}

// Paint writes text in a role's style.
func (t *Theme) Paint(out *strings.Builder, role Role, text string) {
	out.WriteString(t.open[role])
	out.WriteString(text)
	out.WriteString(t.close[role])
}

// Style gives a role's style, for components that draw themselves.
func (t *Theme) Style(role Role) lipgloss.Style { return t.styles[role] }
