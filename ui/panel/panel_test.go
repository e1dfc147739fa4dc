package panel_test

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"crawlpad/ui/panel"
	"crawlpad/ui/part"
	"crawlpad/ui/part/parttest"
	"crawlpad/ui/text"
)

const shop = "User-agent: *\nDisallow: /shop/\nAllow: /shop/sale/\n"

// A bench is a panel with the focus in its list.
type bench struct {
	*panel.Model
	c *part.Context
}

func newBench(robotsTxt, url string, tabs ...panel.Tab) bench {
	b := bench{panel.New(tabs...), parttest.New(robotsTxt, url)}
	b.c.Focus = part.OnPanel
	b.Reset(b.c)
	b.shows()
	return b
}

// shows gives the panel's text, once every result is in.
func (b bench) shows() string {
	b.c.Analyse(b.Needs(b.c))
	parttest.Play(b.c, nil)
	b.c.Analyse(b.Needs(b.c))
	b.Arrange(b.c, text.Box{Width: 50, Height: 30})
	rows, _ := b.View(b.c, true)
	return b.TabBar(b.c, 80).String() + "\n" + parttest.Plain(rows)
}

// press gives what the panel answers to the last of some keys.
func (b bench) press(keys ...rune) (answer []tea.Msg) {
	for _, code := range keys {
		key := tea.KeyPressMsg{Code: code}
		if code >= 'a' && code <= 'z' {
			key = parttest.Typed(code)
		}
		msg, _ := b.Update(b.c, key)
		answer = parttest.Play(b.c, msg)
	}
	return answer
}

func TestChoosingARuleLeadsToItsLine(t *testing.T) {
	b := newBench(shop, "/shop/sale/hats", panel.Why{})
	if got := b.press(tea.KeyDown, tea.KeyDown, tea.KeyEnter); !slices.Equal(got, []tea.Msg{part.GoTo{Line: 2}, part.OnEditor}) {
		t.Errorf("got %v in\n%s", got, b.shows())
	}
}

func TestChoosingAFilteredCrawlerAsksAboutIt(t *testing.T) {
	b := newBench(shop, "/shop/sale/hats", &panel.Crawlers{}, panel.Why{})
	b.press([]rune("gptbot")...)
	if got := b.shows(); !strings.Contains(got, "GPTBot") || strings.Contains(got, "bingbot") {
		t.Fatal(got)
	}
	if got := b.press(tea.KeyEnd, tea.KeyEnter); !slices.Equal(got, []tea.Msg{part.Ask{Agent: "GPTBot"}, part.ShowTab(part.WhyTab)}) {
		t.Errorf("got %v", got)
	}
	b.ShowTab(b.c, part.WhyTab)
	b.ShowTab(b.c, "crawlers")
	if got := b.shows(); !strings.Contains(got, "bingbot") {
		t.Errorf("the filter has outlived a turn of the tab:\n%s", got)
	}
}

func TestFoldedProblemsAreCountedAndUnfold(t *testing.T) {
	b := newBench("User-agent: *\n"+strings.Repeat("Disallow: a/\n", 5), "/", &panel.Problems{})
	if got := b.shows(); !strings.Contains(got, "[Problems 5]") {
		t.Fatal(got)
	}
	b.press(tea.KeyDown, tea.KeyDown, tea.KeyDown, tea.KeyEnter)
	b.shows()
	if got := b.press(tea.KeyDown); !slices.Equal(got, []tea.Msg{part.GoTo{Line: 6}}) {
		t.Errorf("got %v in\n%s", got, b.shows())
	}
}

func TestAPinIsListedAndDeleted(t *testing.T) {
	b := newBench(shop, "/shop/cart", panel.Pins{})
	parttest.Play(b.c, panel.TogglePin(b.c))
	if got := b.shows(); strings.Count(got, "/shop/cart") != 2 {
		t.Fatal(got)
	}
	b.press(tea.KeyDelete)
	if pins := b.c.Work.Pins.List; len(pins) > 0 {
		t.Errorf("%v is left", pins)
	}
}

func TestHiddenTabsAreSkipped(t *testing.T) {
	b := newBench(shop, "/", panel.Why{}, &panel.URLs{}, panel.Pins{})
	if got := b.NextTab(b.c); got != part.ShowTab("pins") {
		t.Errorf("a guest is turned to %v", got)
	}
	b.c.Stage = part.Predicting
	if got := b.NextTab(b.c); got != part.ShowTab(part.WhyTab) {
		t.Errorf("a learner who has yet to predict is turned to %v", got)
	}
}

func TestAURLPastTheLimitLeavesTheQuestionAlone(t *testing.T) {
	b := newBench(shop, "/a", panel.Why{})
	answer := parttest.Play(b.c, b.Ask(b.c, part.Ask{URL: strings.Repeat("/", 1<<17)}))
	if _, warns := answer[0].(part.Warn); !warns || b.c.Work.Question.URL != "/a" {
		t.Errorf("got %.80v, and the URL is %.80s", answer, b.c.Work.Question.URL)
	}
}

func TestANewPageNeverShowsTheOldOnesReport(t *testing.T) {
	b := newBench(shop, "/a", &panel.Page{})
	paste := func(html string) {
		b.c.OnPage = false
		answer, _ := b.Update(b.c, tea.PasteMsg{Content: html})
		parttest.Play(b.c, answer)
	}
	paste(`<meta name="robots" content="noindex">`)
	if got := b.shows(); !strings.Contains(got, "noindex") {
		t.Fatal(got)
	}
	paste("<p>")
	b.Needs(b.c)
	b.Arrange(b.c, text.Box{Width: 50, Height: 30})
	if rows, _ := b.View(b.c, true); strings.Contains(parttest.Plain(rows), "noindex") {
		t.Error(parttest.Plain(rows))
	}
}
