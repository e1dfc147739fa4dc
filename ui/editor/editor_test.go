package editor

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/buffer"
	"crawlpad/ui/text"
)

func editing(content string) *Model {
	m := New(buffer.New(content, buffer.DefaultLimits()))
	m.SetSize(text.Printer{}, 30, 4)
	return m
}

func (m *Model) presses(t *testing.T, keys ...rune) *Model {
	t.Helper()
	for _, key := range keys {
		press := tea.KeyPressMsg{Code: key}
		if key >= ' ' && key < tea.KeyExtended && key != tea.KeyBackspace {
			press.Text = string(key)
		}
		if err := m.Update(press); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func (m *Model) shown() (rows []string) {
	for _, row := range m.View(func(int) Marks { return Marks{} }) {
		rows = append(rows, strings.Join(strings.Fields(row.String()), " "))
	}
	return rows
}

func TestDownKeepsItsColumnAcrossAShortLine(t *testing.T) {
	m := editing("# 12345\n#\n# 中文abc").presses(t, tea.KeyEnd, tea.KeyDown, tea.KeyDown)
	if got, want := m.Buffer.Cursor(), (buffer.Pos{Line: 2, Col: len("# 中文a")}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheWindowFollowsTheCursor(t *testing.T) {
	m := editing("#a\n#b\n#c\n#d\n#e\n#f").presses(t, tea.KeyDown, tea.KeyDown, tea.KeyDown, tea.KeyDown)
	if got := strings.Join(m.shown(), "|"); got != "2 #b|3 #c|4 #d|5 #e" {
		t.Errorf("got %q", got)
	}
	if _, y, shows := m.Cursor(); y != 3 || !shows {
		t.Errorf("the cursor is on row %d", y)
	}
}

func TestAClickLandsOnTheCharacterUnderIt(t *testing.T) {
	m := editing("# 中文abc")
	m.Click(m.gutterWidth()+len("# ")+4, 0, false)
	if got := m.Buffer.Cursor().Col; got != len("# 中文") {
		t.Errorf("got byte %d", got)
	}
}

func TestEnterTakesACompletionOnlyOnceItIsPicked(t *testing.T) {
	typed := editing("User-agent: ").presses(t, tea.KeyEnd, 'g', 'o', tea.KeyEnter)
	picked := editing("User-agent: ").presses(t, tea.KeyEnd, 'g', 'o', tea.KeyDown, tea.KeyEnter)
	if typed.Buffer.Data() != "User-agent: go\n" || picked.Buffer.Data() != "User-agent: Googlebot-Image" {
		t.Errorf("got %q and %q", typed.Buffer.Data(), picked.Buffer.Data())
	}
}
