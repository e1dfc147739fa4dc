package text

import (
	"strings"
	"testing"

	"crawlpad/robots/robotstest"
	"crawlpad/themes"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three": "one two|three", "abcdefghijk l": "abcdefgh|ijk l", "一二三四。五六": "一二三|四。五六", "一二三（四）": "一二三|（四）", "按 `^d` 修复它": "按 `^d`|修复它",
	} {
		var got []string
		for _, row := range (Printer{}).Wrap(In(themes.Plain, text), 8) {
			got = append(got, row.String())
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCutHasExactlyItsWidth(t *testing.T) {
	var p Printer
	for seed := range 5000 {
		d := robotstest.NewDice(seed)
		row := Row{{Text: p.Visible(d.Rough(4))}, {Text: p.Visible(d.Rough(4))}, {Text: p.Visible(d.Rough(4))}}
		from := d.IntN(20)
		if to := from + d.IntN(20); p.RowWidth(p.Cut(row, from, to)) != to-from {
			t.Fatalf("%q from %d to %d gives %q", row, from, to, p.Cut(row, from, to))
		}
	}
}

func TestWrapKeepsARuleAndALinesNumberWhole(t *testing.T) {
	for want, row := range map[string]Row{
		"Just add|Allow: /a/b/c now": {{Text: "Just add "}, {Text: "Allow: /a/b/c", Role: themes.Accent}, {Text: " now"}},
		"It is ruled by|line 12":     In(themes.Plain, "It is ruled by line 12"),
		"因此这个蜘蛛遵守|* 组。":              In(themes.Plain, "因此这个蜘蛛遵守 * 组。"),
	} {
		var got []string
		for _, wrapped := range (Printer{}).Wrap(row, 19) {
			got = append(got, wrapped.String())
		}
		if strings.Join(got, "|") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
