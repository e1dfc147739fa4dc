package cli

import (
	"cmp"
	"errors"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/ui"
	"crawlpad/ui/text"
)

func (a *app) editCommand() *cobra.Command {
	var q explain.Question
	var pins string
	var lists []string
	cmd := a.command("crawlpad [SOURCE]", text.ShortCrawlpad, text.LongCrawlpad, 0, 1, "crawlpad robots.txt\ncrawlpad https://example.com/any/page\ncrawlpad web1:/var/www/robots.txt\ncrawlpad learn")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) <= 1 {
			return nil
		}
		cmd.SuggestionsMinimumDistance = 2
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return text.ErrorCommand.With(args[0], near[0])
		}
		return wrongArguments(cmd)
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		err := cmp.Or(a.needTerminal(), q.Validate())
		if err != nil {
			return err
		}
		options, err := a.open(append(args, "")[0], q, pins)
		if err != nil {
			return err
		}
		options.Lists = lists
		return a.show(options)
	}
	a.agentFlag(cmd, &q.Agent)
	a.dialectFlag(cmd, &q.Dialect)
	cmd.Flags().StringVar(&q.URL, "url", "", a.Text(text.FlagURL))
	cmd.Flags().StringVar(&pins, "pins", "", a.Text(text.FlagPins))
	cmd.Flags().StringArrayVar(&lists, "urls", nil, a.Text(text.FlagEditURLs))
	a.networkFlags(cmd)
	return cmd
}

func (a *app) needTerminal() error {
	if !isTerminal(a.stdout) {
		return text.ErrorNoTerminal
	}
	return nil
}

// open gives the screen's options for a source. With no name that is ./robots.txt, or else the example.
func (a *app) open(name string, q explain.Question, pins string) (ui.Options, error) {
	var options ui.Options
	_, err := os.Stat("robots.txt")
	if name == "" && err == nil {
		name = "robots.txt"
	}
	if robots.IsWebAddress(name) {
		a.warn(text.TaskFetch.With(fetch.Public(name)))
	}
	if name == "" {
		options = a.example(q)
	} else {
		source, err := a.env.Open(a.ctx, name)
		if err != nil {
			return options, err
		}
		options.Work = model.NewWork(source, q, buffer.DefaultLimits())
	}
	if pins != "" {
		err := options.Work.UsePins(a.ctx, a.env.Home.File(pins))
		if err != nil {
			return options, fact.In.With(pins, fact.CauseOf(err))
		}
	}
	return options, nil
}

func (a *app) example(q explain.Question) ui.Options {
	q.URL = cmp.Or(q.URL, model.ExampleURL)
	return ui.Options{Example: true, Work: model.NewWork(model.FromText(a.env.Home, "example", model.Example(a.Language)), q, buffer.DefaultLimits())}
}

// show runs the screen. However it ends, unsaved work is left as a draft.
func (a *app) show(options ui.Options) error {
	options.Env = &model.Env{Home: a.env.Home, Client: a.env.Client, Hosts: a.env.Hosts} // standard input is the keyboard
	a.env.Hosts.PromptOn(nil)                                                            // the screen has the terminal from here on
	options.Limits = buffer.DefaultLimits()
	options.Printer, options.Theme, options.Notice = a.Printer, a.theme, a.notice
	screen := ui.New(options)
	program := tea.NewProgram(screen, tea.WithOutput(a.stdout), tea.WithFPS(ui.FrameRate))
	hangUp, stop := signal.NotifyContext(a.ctx, syscall.SIGHUP)
	defer stop()
	go screen.Watch(hangUp, program.Send)
	go func() {
		<-hangUp.Done()
		program.Send(tea.QuitMsg{})
	}()
	_, err := program.Run()
	if errors.Is(err, tea.ErrInterrupted) {
		err = nil
	}
	notStored := screen.Close()
	if notStored != nil {
		return notStored
	}
	return err
}
