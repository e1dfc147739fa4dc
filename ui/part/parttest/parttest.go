// Package parttest gives a part what it needs to be tested without a screen.
package parttest

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/model/store"
	"crawlpad/robots/explain"
	"crawlpad/ui/jobs"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// New makes a guest's Context on a text, asking about Googlebot and a URL. Its timers fire at once.
func New(robotsTxt, url string) *part.Context {
	limits := buffer.DefaultLimits()
	work := model.NewWork(model.Source{Content: store.Content{Data: robotsTxt}}, explain.Question{Agent: "Googlebot", URL: url}, limits)
	c := &part.Context{Document: part.NewDocument(work), Limits: limits, Jobs: jobs.NewRunner(nil)}
	c.Jobs.After = func(_ time.Duration, msg tea.Msg) tea.Cmd { return func() tea.Msg { return msg } }
	c.Editor.SetSize(c.Printer, 40, 20)
	return c
}

// Play does the actions in a message and all the background work that is due. It gives
// what is left, which is the messages that only the screen can handle.
func Play(c *part.Context, msg tea.Msg) (left []tea.Msg) {
	switch msg := msg.(type) {
	case nil:
	case part.Action:
		left = Play(c, msg.Do(c))
	case jobs.Event:
		left = Play(c, c.Jobs.Update(msg))
	case jobs.Finished:
		left = Play(c, msg.Msg)
	case part.All:
		for _, each := range msg {
			left = append(left, Play(c, each)...)
		}
	case tea.BatchMsg:
		for _, cmd := range msg {
			left = append(left, Play(c, cmd())...)
		}
	case part.Warn:
		if msg.Err != nil {
			left = append(left, msg)
		}
	default:
		left = append(left, msg)
	}
	cmd := c.Jobs.Cmd()
	if cmd != nil {
		left = append(left, Play(c, cmd())...)
	}
	return left
}

// Typed gives the key that types a character.
func Typed(r rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: r, Text: string(r)} }

// Plain gives rows as plain lines.
func Plain(rows []text.Row) string {
	var out strings.Builder
	for _, row := range rows {
		out.WriteString(strings.TrimRight(row.String(), " ") + "\n")
	}
	return out.String()
}
