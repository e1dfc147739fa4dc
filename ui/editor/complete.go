package editor

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// A Completion is a short list of what the user may be typing.
type Completion struct {
	Choices []Choice
	// Index is the highlighted choice, which Enter takes. It is -1 while the list only has names with the
	// typed text somewhere inside, since that text may well be the whole name of a crawler that we do not know.
	Index int
}

// A Choice is a completion and a word about it.
type Choice struct{ Text, About string }

// Key handles the keys of an open list. It reports whether the key was one, and the text chosen, if any.
func (c *Completion) Key(key tea.KeyPressMsg) (chosen string, handled bool) {
	n := len(c.Choices)
	if n == 0 {
		return "", false
	}
	switch name := key.String(); {
	case name == "down":
		c.Index = (c.Index + 1) % n
	case name == "up":
		c.Index = (max(c.Index, 0) + n - 1) % n
	case name == "tab", name == "enter" && c.Index >= 0:
		chosen = c.Choices[max(c.Index, 0)].Text
		*c = Completion{}
	case name == "esc":
		*c = Completion{}
	default:
		return "", false
	}
	return chosen, true
}

// Agents completes a crawler's name from the table and from a file's own groups. A name that is whole gets no list.
func Agents(typed string, f *robots.File) (c Completion) {
	isTyped := func(token string) bool { return strings.EqualFold(token, typed) }
	for _, found := range crawler.Find(crawler.Everyone(f), typed) {
		if slices.ContainsFunc(found.Tokens, isTyped) {
			return Completion{}
		}
		if found.Token != "" {
			c.Choices = append(c.Choices, Choice{found.Token, found.Vendor})
		}
	}
	if len(c.Choices) > 0 && strings.Index(strings.ToLower(c.Choices[0].Text), strings.ToLower(typed)) > 0 {
		c.Index = -1
	}
	return c
}

var keys = []string{"User-agent: ", "Disallow: ", "Allow: ", "Sitemap: ", "Crawl-delay: "}

// completing gives the place where the word before the cursor begins, if the cursor ends its line.
func (m *Model) completing() (start buffer.Pos, isAgent, ok bool) {
	at := m.Buffer.Cursor()
	l := &m.Buffer.File().Lines[at.Line]
	if m.Markup || at.Col != len(l.Text()) || l.Comment() != "" {
		return at, false, false
	}
	if l.Kind == robots.UserAgent && l.Colon {
		return buffer.Pos{Line: at.Line, Col: int(l.ValueSpan.Start)}, true, l.Value() != "" && l.Value() != "*"
	}
	word := strings.TrimLeft(strings.TrimPrefix(l.Text(), robots.BOM), " \t")
	return buffer.Pos{Line: at.Line, Col: at.Col - len(word)}, false, word != ""
}

func (m *Model) complete() {
	start, isAgent, ok := m.completing()
	if !ok {
		return
	}
	typed := m.Buffer.Text(start, m.Buffer.Cursor())
	if isAgent {
		m.Completion = Agents(typed, robots.Parse("")) // the buffer would only offer the half-typed name itself
		return
	}
	if i := slices.IndexFunc(keys, func(key string) bool {
		return len(typed) < len(key)-1 && strings.EqualFold(key[:len(typed)], typed)
	}); i >= 0 {
		m.Completion.Choices = []Choice{{Text: keys[i]}}
	}
}

func (m *Model) completeKey(key tea.KeyPressMsg) bool {
	if name := key.String(); len(m.Completion.Choices) == 1 && (name == "up" || name == "down") {
		return false // there is nothing to choose between, so the user means to move
	}
	chosen, handled := m.Completion.Key(key)
	if start, isAgent, ok := m.completing(); ok && chosen != "" {
		if isAgent && key.Code == tea.KeyEnter { // the name ends the line
			chosen += "\n"
		}
		m.Buffer.Select(start, m.Buffer.Cursor())
		_ = m.Buffer.Insert(chosen) // a full buffer refuses the next typed key too, and says so
	}
	return handled
}

// View draws the choices around the chosen one, in a frame of at most a width.
func (c *Completion) View(p text.Printer, most int) []text.Row {
	const mostRows, mostCells = 7, 38
	width := 0
	for _, choice := range c.Choices {
		width = max(width, p.Width(p.Visible(choice.Text))+p.Width(choice.About)+2)
	}
	width = min(width, most-4, mostCells)
	first := max(0, min(c.Index-mostRows/2, len(c.Choices)-mostRows))
	var rows []text.Row
	for i, choice := range c.Choices[first:min(first+mostRows, len(c.Choices))] {
		row := p.Spread(text.In(themes.Plain, p.Visible(choice.Text)), text.In(themes.Dim, choice.About), width)
		if first+i == c.Index {
			row = row.As(themes.Selected)
		}
		rows = append(rows, row)
	}
	return p.Popup(text.Frame{}, rows, width)
}
