package files

// This file lets ssh ask for a password while the screen is open, by stepping aside for it.

import (
	"context"
	"errors"
	"io"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/model/remote"
	"crawlpad/ui/dialog"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// offerLogin gives the choice to log in and try again, if that could mend a failure with a file.
func offerLogin(c *part.Context, name string, err error, again tea.Msg) []dialog.Choice {
	if c.Env == nil || !errors.Is(err, remote.ErrNoConnection) {
		return nil
	}
	return []dialog.Choice{{Label: text.DialogLogIn, Answer: logIn{*c.Env, name, again}}}
}

// notOpened offers that choice for a file that could not be opened, and otherwise goes on as usual.
type notOpened struct {
	name         string
	err          error
	usual, again tea.Msg
}

func (n notOpened) Do(c *part.Context) tea.Msg {
	login := offerLogin(c, n.name, n.err, n.again)
	if login == nil {
		return n.usual
	}
	d := dialog.Notice(text.DialogNoConnection, n.err)
	d.Choices = []dialog.Choice{login[0], {Label: text.DialogKeepEditing}}
	return d
}

// logIn hands the terminal to ssh until it has connected.
type logIn struct {
	env   model.Env
	name  string
	again tea.Msg
}

func (l logIn) Do(c *part.Context) tea.Msg {
	c.Jobs.Go(tea.Exec(&loginCommand{logIn: l}, func(err error) tea.Msg {
		if err != nil {
			return dialog.Notice(text.DialogNoConnection, err)
		}
		return l.again
	}))
	return nil
}

// A loginCommand is a logIn as Bubble Tea runs it. ssh opens the terminal itself to ask, so it needs only a place for messages.
type loginCommand struct {
	logIn
	terminal io.Writer
}

func (l *loginCommand) SetStdin(io.Reader)           {}
func (l *loginCommand) SetStdout(terminal io.Writer) { l.terminal = terminal }
func (l *loginCommand) SetStderr(io.Writer)          {}
func (l *loginCommand) Run() error                   { return l.env.LogIn(context.Background(), l.name, l.terminal) }

// offline tells the screen that the connection to its file has dropped, or is back.
type offline bool

func (is offline) Do(c *part.Context) tea.Msg {
	c.Offline = bool(is)
	return nil
}
