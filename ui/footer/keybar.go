package footer

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"

	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// A Situation is what changes the meaning of some keys, beyond what a Context knows.
type Situation struct {
	Filtering  bool // the user is typing a filter into the panel
	OnGrid     bool // a table's column is selected
	Completing bool // a list of suggestions is open
}

// Hints gives the keys that matter most where the user is.
func Hints(c *part.Context, s Situation) []part.Hint {
	command := func(id string, does fact.Fact, rank int) part.Hint {
		return part.Hint{Key: part.KeyName(c.Commands.Named(id).Keys[0]), Does: does, Rank: rank}
	}
	next := [...]fact.Fact{part.OnEditor: text.BarToURL, part.OnURL: text.BarToAgent, part.OnAgent: text.BarToPanel, part.OnPanel: text.BarToEditor}
	move := part.Hint{Key: "tab", Does: next[c.Focus], Rank: 7}
	choose := part.Hint{Key: c.Glyphs().UpDownKeys, Does: text.BarChoose, Rank: 8}
	nextTab, undo, fix := command("next-tab", text.BarNextTab, 6), command("undo", text.BarUndo, 2), command("fix", text.BarFix, 1)
	var hints []part.Hint
	switch {
	case s.Completing:
		hints = []part.Hint{{Key: "tab", Does: text.BarTake, Rank: 8}, choose, {Key: "esc", Does: text.BarClose, Rank: 7}}
	case s.OnGrid:
		hints = []part.Hint{move, {Key: c.Glyphs().LeftRightKeys, Does: text.BarColumn, Rank: 8}, choose, nextTab}
	case c.Stage == part.Working:
		if c.CommandFor("ctrl+n") == "next-lesson" {
			hints = append(hints, command("next-lesson", text.BarNextLesson, 8))
		}
		hints = append(hints, move, command("hint", text.BarHint, 7), command("lessons", text.BarLessons, 6),
			part.Hint{Key: "pgdn", Does: text.BarReadOn, Rank: 6}, undo, nextTab)
	case c.InLesson():
		hints = []part.Hint{choose, {Key: "enter", Does: text.BarOK, Rank: 8}, command("lessons", text.BarLessons, 4)}
	case s.Filtering:
		hints = []part.Hint{{Key: "esc", Does: text.BarClear, Rank: 7}, choose, nextTab}
	case c.Focus == part.OnPanel:
		hints = []part.Hint{move, choose, fix, nextTab}
	case c.Focus == part.OnEditor:
		hints = []part.Hint{move, command("save", text.BarSave, 8), undo, command("find", text.BarFind, 0), fix, nextTab}
	case c.Focus == part.OnURL && c.Tab == part.WhyTab:
		hints = []part.Hint{move, {Key: c.Glyphs().DownKey, Does: text.BarTry, Rank: 6}, {Key: "esc", Does: text.BarToEditor, Rank: 2}, command("pin", text.BarPin, 3), nextTab}
	default:
		hints = []part.Hint{move, {Key: "esc", Does: text.BarToEditor, Rank: 2}, command("pin", text.BarPin, 3), nextTab}
	}
	return append(hints, command("commands", text.BarCommands, 5), command("help", text.BarHelp, 4), command("quit", text.BarQuit, 9))
}

// keyBar is the drawn bar with what it was drawn from, since drawing it is slow and it seldom changes.
type keyBar struct {
	drawn   string
	hints   []part.Hint
	printer text.Printer
	width   int
	theme   *themes.Theme
}

// KeyBar draws as many hints as fit a width.
func (m *Model) KeyBar(p text.Printer, theme *themes.Theme, hints []part.Hint, width int) string {
	if m.bar.width != width || m.bar.theme != theme || m.bar.printer != p || !slices.Equal(hints, m.bar.hints) {
		m.bar = keyBar{drawBar(p, theme, fitting(p, hints, width), width), hints, p, width, theme}
	}
	return m.bar.drawn
}

func barWidth(p text.Printer, hints []part.Hint) (cells int) {
	for _, h := range hints {
		cells += p.Width(h.Key) + p.Width(p.Text(h.Does)) + len("   ")
	}
	return max(cells-1, 1)
}

// fitting drops hints, the lowest rank first, until the rest fit a width.
func fitting(p text.Printer, hints []part.Hint, width int) []part.Hint {
	hints = slices.Clone(hints)
	for len(hints) > 0 && barWidth(p, hints) > width {
		lowest := slices.Index(hints, slices.MinFunc(hints, func(a, b part.Hint) int { return a.Rank - b.Rank }))
		hints = slices.Delete(hints, lowest, lowest+1)
	}
	return hints
}

func drawBar(p text.Printer, theme *themes.Theme, hints []part.Hint, width int) string {
	bar, plain := help.New(), theme.Style(themes.Plain)
	bar.ShortSeparator = "  "
	bar.Styles = help.Styles{ShortKey: theme.Style(themes.Accent), ShortDesc: theme.Style(themes.Dim), ShortSeparator: plain}
	bindings := make([]key.Binding, len(hints))
	for i, h := range hints {
		bindings[i] = key.NewBinding(key.WithKeys(h.Key), key.WithHelp(h.Key, p.Text(h.Does)))
	}
	// Bubbles leaves the space between a key and its word unstyled, a hole in a theme with a background.
	gap := plain.Render(" ")
	drawn := strings.ReplaceAll(bar.ShortHelpView(bindings), "m \x1b", "m"+gap+"\x1b")
	return gap + drawn + plain.Render(text.Spaces(width-barWidth(p, hints)).Text)
}
