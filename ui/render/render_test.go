package render_test

import (
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

func words(s string) report.Text { return report.AsIs(s, themes.Plain) }

func line(n int, s string) report.Paragraph {
	return report.Paragraph{Text: words(s), Target: report.Target{Line: n}}
}

func drawn(rows []text.Row) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.TrimRight(row.String(), " "))
	}
	return strings.Join(lines, "|")
}

func TestEachBlockIsDrawn(t *testing.T) {
	row := func(a, b string) report.Table {
		return report.Table{Rows: []report.Row{{Cells: []report.Text{words(a), words(b)}}}}
	}
	fixable := report.Paragraph{Text: words("bad"), Details: []report.Text{words("mend it")}, Target: report.Target{Fix: &diag.Fix{}}}
	match := report.Match{Path: "/a/b.pdf?x", Taken: []robots.Span{{Start: 0, End: 1}, {Start: 4, End: 8}}}
	for _, c := range []struct {
		terminal render.Terminal
		blocks   []report.Block
		want     string
	}{
		{render.Terminal{}, []report.Block{report.Paragraph{Mark: report.Sign(true), Text: words("one two three four five"), Aside: words("end")}}, "✓ one two three four|  five           end"},
		{render.Terminal{}, []report.Block{report.Section{Label: fact.Of("Empty")}, report.Section{Label: fact.Of("Rules"), Blocks: []report.Block{line(1, "a"), line(2, "b")}}}, "Rules|a|b"},
		{render.Terminal{}, []report.Block{report.Tree{Root: line(1, "root"), Children: []report.Block{line(2, "leaf")}}, report.Gap{}}, "root|  leaf|"},
		{render.Terminal{}, []report.Block{row("a", "x"), row("中文", "y")}, "a     x|中文  y"},
		{render.Terminal{}, []report.Block{report.Paragraph{Mark: report.Bar{Count: 3, Total: 10}, Text: words("x")}}, " 3 ▇▇▇        x"},
		{render.Terminal{}, []report.Block{report.Paragraph{Text: report.Text{report.Literal{Text: "\x1b[2J"}}}}, "<1B>[2J"},
		{render.Terminal{}, []report.Block{fixable}, "bad|mend it"},
		{render.Terminal{Keys: true}, []report.Block{fixable}, "bad|[^d] mend it"},
		{render.Terminal{Bare: true}, []report.Block{report.Paragraph{Text: words("rule"), Details: []report.Text{{match}}}}, "rule|/a/b.pdf?x|^~~~^^^^"},
	} {
		if got := drawn(c.terminal.Rows(c.blocks, 20)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func slashGrid(stem, asked string) report.Grid {
	table := &explain.Table{Corner: fact.Of("If line 2 were"), Cases: []explain.Case{
		{Label: explain.Label{Stem: stem, Ending: asked}, IsAsked: true, Allowed: []bool{false, true, true}},
	}}
	for _, ending := range []string{"", "/", "$"} {
		table.Variants = append(table.Variants, explain.Variant{Label: explain.Label{Stem: stem, Ending: ending}, Fix: &diag.Fix{Title: fact.Of(ending)}})
	}
	table.Variants[0].Fix = nil
	return report.Grid{Table: table, MarksNow: true}
}

func TestAGridGivesWayToItsWidth(t *testing.T) {
	for _, c := range []struct{ stem, asked, want string }{
		{"/help", ".html", "If line 2 were      /help  /help/  /help$|> /help.html          ✗      ✓       ✓|                    (now)"},
		{"/help", "-me-to-find-it", "If line 2 were      /help  /help/  /help$|> /help-me-to-find-…  ✗      ✓       ✓|                    (now)"},
		{"/shop/cart", "s", "If line 2 were  …/cart  …/cart/  …/cart$|> /shop/carts     ✗        ✓        ✓|                (now)"},
	} {
		got := drawn(render.Terminal{}.Rows([]report.Block{slashGrid(c.stem, c.asked)}, 41))
		if strings.Join(strings.Fields(got), " ") != strings.Join(strings.Fields(c.want), " ") {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	for width := 36; width < 90; width++ {
		terminal := render.Terminal{}
		for _, row := range terminal.Rows([]report.Block{slashGrid(strings.Repeat("/中文folder", 9), strings.Repeat("页", 50))}, width) {
			if terminal.RowWidth(row) > width {
				t.Errorf("%q is wider than %d", row, width)
			}
		}
	}
}

func TestOptionalBlocksGiveWayOnlyIfThatSavesScrolling(t *testing.T) {
	optional := func(rank int, s string) report.Block {
		return report.Optional{Rank: rank, Blocks: []report.Block{line(0, s)}}
	}
	blocks := []report.Block{optional(0, "low"), line(1, "a"), optional(1, "high"), line(2, "b")}
	for height, want := range map[int]int{1: 4, 2: 2, 3: 3, 4: 4} {
		l := list(height, blocks...)
		if got := drawn(l.View(text.Printer{}, 10, false)); l.Len() != want || height == 3 && got != " a| high| b" {
			t.Errorf("in %d rows it has %d, and shows %q", height, l.Len(), got)
		}
	}
	l := list(2, blocks...)
	first := l.Selected().Line
	l.Step(1)
	if first != 1 || l.Selected().Line != 2 {
		t.Error("an item that was left out can be selected")
	}
}

func list(height int, blocks ...report.Block) *render.List {
	var l render.List
	l.Set(render.Terminal{}, blocks, 8)
	l.SetHeight(height)
	return &l
}

func TestStepsAndClicksSkipGaps(t *testing.T) {
	l := list(9, line(1, "a"), report.Gap{}, report.Gap{}, line(2, "b"), report.Gap{})
	for _, want := range []int{2, 2} {
		l.Step(1)
		if got := l.Selected().Line; got != want {
			t.Errorf("down selects line %d, want %d", got, want)
		}
	}
	if l.Click(0, 1) || !l.Click(0, 0) || l.Selected().Line != 1 {
		t.Error("a gap takes a click, or an item does not")
	}
}

func TestATallItemIsScrolledThroughBeforeTheNext(t *testing.T) {
	l := list(2, line(1, "first second third"), line(2, "next"))
	l.Step(1)
	if got := drawn(l.View(text.Printer{}, 10, false)); got != " second  ↑| third   ↓" || l.Selected().Line != 1 {
		t.Errorf("shows %q with line %d selected", got, l.Selected().Line)
	}
	l.Step(1)
	if l.Selected().Line != 2 {
		t.Error("the next item is never reached")
	}
}
