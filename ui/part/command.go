package part

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/report"
)

// A Command is something that the user can do by a key, a button or the command list.
type Command struct {
	ID      string
	Title   fact.Fact
	Heading fact.Fact // that it stands under in the command list
	Keys    []string
	When    func(*Context) bool
	Do      func(*Context) tea.Msg
}

// Available reports whether the command can be run now.
func (cmd Command) Available(c *Context) bool { return cmd.When(c) }

// Commands are all the commands. Where two share a key, the first that is available takes it.
type Commands []Command

// Named gives the command with an id. One that does not exist is never available.
func (all Commands) Named(id string) Command {
	for _, cmd := range all {
		if cmd.ID == id {
			return cmd
		}
	}
	return Command{When: func(*Context) bool { return false }}
}

// CommandFor gives the id of the command that a key runs now, or "".
func (c *Context) CommandFor(key string) string {
	for _, cmd := range c.Commands {
		if slices.Contains(cmd.Keys, key) && cmd.Available(c) {
			return cmd.ID
		}
	}
	return ""
}

// HasFixKey reports whether the key that applies a fix does that now. In a lesson it gives a hint.
func (c *Context) HasFixKey() bool { return c.KeyFor(c.Commands.Named(report.FixCommand)) != "" }

// KeyFor gives the key that runs a command now, or "".
func (c *Context) KeyFor(cmd Command) string {
	for _, key := range cmd.Keys {
		if c.CommandFor(key) == cmd.ID {
			return KeyName(key)
		}
	}
	return ""
}

// KeyName writes a key as the key bar does.
func KeyName(key string) string {
	key = strings.Replace(key, "ctrl+_", "ctrl+/", 1) // which is how it is typed
	return strings.Replace(key, "ctrl+", "^", 1)
}

// Buttons gives a gap, and then a button for each of some commands that can be run now.
func (c *Context) Buttons(ids ...string) []report.Block {
	blocks := []report.Block{report.Gap{}}
	for _, id := range ids {
		if cmd := c.Commands.Named(id); cmd.Available(c) {
			blocks = append(blocks, report.Button{Command: id, Label: cmd.Title})
		}
	}
	return blocks
}

// A Hint is a key and a word for what it does. The key bar drops the lowest ranks first.
type Hint struct {
	Key  string
	Does fact.Fact
	Rank int
}

// IsEnter reports whether a key is Enter. An unbracketed paste sends a bare line feed for it.
func IsEnter(key tea.KeyPressMsg) bool {
	name := key.String()
	return name == "enter" || name == "ctrl+j"
}
