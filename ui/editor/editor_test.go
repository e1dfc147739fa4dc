package editor

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/buffer"
	"crawlpad/robots/robotstest"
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

func TestALongLineWrapsAtASpaceOrASlash(t *testing.T) {
	m := editing("Sitemap: https://example.com/sitemap.xml\n# 这是一行很长很长很长很长的注释")
	if got := strings.Join(m.shown(), "|"); got != "1 Sitemap: https://|↳ example.com/sitemap.xml|2 # 这是一行很长很长很长|↳ 很长的注释" {
		t.Errorf("got %q", got)
	}
	m.presses(t, tea.KeyRight, tea.KeyDown)
	if got, want := m.Buffer.Cursor(), (buffer.Pos{Col: len("Sitemap: https://e")}); got != want {
		t.Errorf("down leads to %+v, want %+v", got, want)
	}
}

func TestWrappingLosesNoTextAndKeepsTheCursorInSight(t *testing.T) {
	for seed := range 40 {
		d := robotstest.NewDice(seed)
		m := editing(d.Text(3*chunkSize, "a", "b", "c", " ", "/", "中", "é", "\xff", "\t") + "\n" + d.Text(60, "a", "\n"))
		m.SetSize(text.Printer{}, 12+d.IntN(60), 1+d.IntN(9))
		var joined strings.Builder
		for r, exists := m.rowAt(buffer.Pos{}), true; exists; r, exists = m.rowBelow(r) {
			joined.WriteString(m.Buffer.Line(r.line)[r.from:r.to])
			if m.rowAt(r.start()) != r || m.cellOf(r, r.to) > m.room() {
				t.Fatalf("seed %d: %+v is not found again, or is too wide", seed, r)
			}
		}
		if joined.String() != strings.ReplaceAll(m.Buffer.Data(), "\n", "") {
			t.Fatalf("seed %d: the rows are not the text", seed)
		}
		keys := []rune{tea.KeyUp, tea.KeyDown, tea.KeyPgUp, tea.KeyPgDown, tea.KeyHome, tea.KeyEnd, tea.KeyLeft, tea.KeyBackspace, tea.KeyEnter, 'x'}
		for range 60 {
			x, y, shows := m.presses(t, keys[d.IntN(len(keys))]).Cursor()
			at := m.Buffer.Cursor()
			m.Click(x, y, false)
			if !shows || m.Buffer.Cursor() != at {
				t.Fatalf("seed %d: the cursor at %+v is not drawn where a click finds it", seed, at)
			}
		}
	}
}

func TestAClickLandsOnTheCharacterUnderIt(t *testing.T) {
	m := editing("# 中文abc")
	m.Click(m.gutterWidth()+len("# ")+4, 0, false)
	if got := m.Buffer.Cursor().Col; got != len("# 中文") {
		t.Errorf("got byte %d", got)
	}
}

func TestEnterTakesTheHighlightedName(t *testing.T) {
	for typed, want := range map[string]string{"Baid": "Baiduspider", "yahoo": "Slurp", "Yandex": "Yandex", "spider": "spider", "OurBot": "OurBot"} {
		m := editing("User-agent: ").presses(t, tea.KeyEnd).presses(t, []rune(typed)...).presses(t, tea.KeyEnter)
		if got := m.Buffer.Data(); got != "User-agent: "+want+"\n" {
			t.Errorf("%s: got %q", typed, got)
		}
	}
}
