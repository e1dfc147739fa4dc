package ui

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"

	"crawlpad/robots/robotstest"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

var styling = regexp.MustCompile("\x1b\\[[0-9;:]*m")

// looksSound checks what must hold of any frame.
func (u *user) looksSound() {
	u.t.Helper()
	view := u.m.View()
	rows := strings.Split(styling.ReplaceAllString(view.Content, ""), "\n")
	if len(rows) != u.m.height {
		u.t.Fatalf("%d rows in a window of %d", len(rows), u.m.height)
	}
	for _, row := range rows {
		unsafe := func(r rune) bool {
			return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || u.m.context.ASCII && width.LookupRune(r).Kind() == width.EastAsianAmbiguous
		}
		if cells := u.m.context.Method.StringWidth(row); cells != u.m.width || strings.ContainsFunc(row, unsafe) {
			u.t.Fatalf("in a window of %d, a row of %d cells: %q", u.m.width, cells, row)
		}
	}
}

func TestRandomUse(t *testing.T) {
	keys := slices.Sorted(maps.Keys(namedKeys))
	for seed := range 60 {
		d := robotstest.NewDice(seed)
		u := opens(t, shop+d.Rough(30))
		u.m.context.Method = ansi.Method(seed % 2)
		if seed%3 > 0 {
			u.m.context.Env = nil // and so nothing random is taken for a path or an address
		}
		for range 300 {
			x, y := d.IntN(u.m.width+2)-1, d.IntN(u.m.height+2)-1
			u.hurried = d.IntN(3) == 0
			switch d.IntN(12) {
			case 0, 1, 2:
				u.presses(d.Pick("", "", "", "shift+", "ctrl+", "alt+") + d.Pick(keys...))
			case 3:
				u.presses(d.Pick("enter", "esc", "tab"))
			case 4:
				u.types(d.Pick("a", "y", "n", "/", "中", "d", "User-agent: g", "/shop/?a=1"))
			case 5:
				u.pastes(d.Rough(12))
			case 6:
				u.sends(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
			case 7:
				u.sends([]tea.Msg{tea.MouseMotionMsg{X: x, Y: y}, tea.MouseWheelMsg{X: x, Y: y, Button: tea.MouseWheelDown}, tea.MouseReleaseMsg{}}[d.IntN(3)])
			case 8:
				u.sends([]tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 1 + d.IntN(12), Height: 1 + d.IntN(8)}, {Width: 1 + d.IntN(150), Height: 1 + d.IntN(50)}}[d.IntN(3)])
			default:
				id := u.m.context.Commands[d.IntN(len(u.m.context.Commands))].ID
				if u.m.dialog == nil && !slices.Contains([]string{"open", "save-as", "save", "quit", "fetch-page", "load-list", "load-sitemaps", "commands"}, id) {
					u.sends(part.Run(id))
				}
			}
			if d := u.m.dialog; u.m.context.Env != nil && d != nil && len(d.Fields) > 0 && (d.Fields[0].Label == text.FieldSource || d.Fields[0].Label == text.FieldPath) {
				u.presses("esc")
			}
			u.looksSound()
		}
	}
}
