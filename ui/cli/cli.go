// Package cli is the command line: a file for each command, over the same engine
// and the same sentences as the screen.
package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"crawlpad/model"
	"crawlpad/model/remote"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/themes"
	"crawlpad/ui/appearance"
	"crawlpad/ui/text"
)

// The exit statuses.
const (
	nothingFound = 0
	found        = 1
	failed       = 2
)

// An app is one run of the command line.
type app struct {
	text.Printer
	ctx            context.Context
	args           []string
	stdout, stderr io.Writer
	out            *bufio.Writer // on stdout
	env            model.Env
	settings       store.Settings
	notice         error // about the settings
	theme          string
	status         int
	quiet          bool // results come only at the end
}

// Run runs the command line and gives its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{ctx: context.Background(), args: args, stdout: stdout, stderr: stderr}
	a.env = model.Env{Home: store.UserHome(), Client: fetch.Client{Passwords: &fetch.Passwords{}}, Stdin: &model.Stdin{Reader: stdin}}
	a.env.Hosts = &remote.Hosts{}
	a.env.Hosts.PromptOn(stderr)
	defer a.env.Hosts.Close()
	a.out = bufio.NewWriterSize(stdout, 64<<10)
	a.settings, a.notice = a.env.Home.Settings()
	a.chooseLanguage(args)

	root := a.rootCommand()
	root.SetArgs(args)
	root.SetOut(a.out)
	root.SetErr(stderr)
	err := root.Execute()
	err = cmp.Or(err, a.out.Flush())
	if err != nil {
		a.warn(err)
		return failed
	}
	return a.status
}

// Commands gives the commands with their help in a language, for making man pages and completions. It is not for running them.
func Commands(language fact.Language) *cobra.Command {
	return (&app{Printer: text.Printer{Language: language}}).rootCommand()
}

// chooseLanguage reads --lang ahead of cobra, whose help texts need it.
func (a *app) chooseLanguage(args []string) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	name := flags.String("lang", a.settings.Language, "")
	_ = flags.Parse(args) // cobra reports what is wrong
	var known bool
	a.Language, known = text.LanguageNamed(*name)
	if !known {
		a.Language = text.LocaleLanguage(os.Getenv)
	}
}

// commandTable lists the commands under the root, which is the editor.
func (a *app) commandTable() []*cobra.Command {
	return []*cobra.Command{
		a.checkCommand(),
		a.lintCommand(),
		a.diffCommand(),
		a.testCommand(),
		a.logsCommand(),
		a.suggestCommand(),
		a.policyCommand(),
		a.historyCommand(),
		a.reportCommand(),
		a.watchCommand(),
		a.pageCommand(),
		a.crawlersCommand(),
		a.learnCommand(),
		a.serveCommand(),
		a.classCommand(),
	}
}

func (a *app) rootCommand() *cobra.Command {
	root := a.editCommand()
	root.Version, root.SilenceErrors, root.SilenceUsage = cmp.Or(stampedVersion(), "unknown"), true, true
	if slices.Contains(a.args, "--version") || slices.Contains(a.args, "-v") { // finding it may take a run of git
		root.Version = Version()
	}
	flags := root.PersistentFlags()
	language := flags.String("lang", "", a.Text(text.FlagLang))
	flags.StringVar(&a.theme, "theme", "", a.Text(text.FlagTheme))
	flags.BoolVar(&a.ASCII, "ascii", false, a.Text(text.FlagASCII))
	flags.BoolP("help", "h", false, a.Text(text.FlagHelp))
	root.Flags().BoolP("version", "v", false, a.Text(text.FlagVersion))
	complete(root, "lang", func() []string { return []string{"en", "zh"} })
	complete(root, "theme", func() []string { return themes.Names(a.env.Home.Themes()) })
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if _, known := text.LanguageNamed(*language); !known && *language != "" {
			return text.ErrorChoice.With("--lang", *language, "en, zh")
		}
		if !flags.Changed("ascii") {
			a.ASCII = a.settings.ASCII
		} else if a.ASCII != a.settings.ASCII {
			err := a.env.Home.ChangeSettings(func(s *store.Settings) { s.ASCII = a.ASCII })
			if err != nil {
				a.warn(text.ErrorSettings.With(fact.CauseOf(err)))
			}
		}
		if a.theme == "" {
			a.theme = a.settings.Theme
			return nil
		}
		_, err := appearance.LoadPalette(a.theme, a.env.Home.Themes())
		return err
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			err = text.ErrorFlag.With(unknown.GetSpecifiedName())
		}
		return text.ErrorUsage.With(fact.CauseOf(err), cmd.CommandPath())
	})
	root.AddCommand(a.commandTable()...)
	root.SetUsageFunc(a.usage)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		_, _ = fmt.Fprintf(a.out, "%s\n\n", a.wrapped(cmp.Or(cmd.Long, cmd.Short)))
		_ = a.usage(cmd)
	})
	return root
}

// command makes a command that takes between least and most arguments.
func (a *app) command(use string, short, long fact.Fact, least, most int, example string) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: a.Text(short), Long: a.Text(long), Example: example, DisableFlagsInUseLine: true,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < least || most >= 0 && len(args) > most {
				return wrongArguments(cmd)
			}
			return nil
		},
	}
}

func wrongArguments(cmd *cobra.Command) error {
	return text.ErrorUsage.With(fact.CauseOf(text.ErrorArguments.With(cmd.UseLine())), cmd.CommandPath())
}

func (a *app) wrapped(paragraph string) string {
	var lines []string
	for _, row := range a.Wrap(text.In(themes.Plain, paragraph), 79) {
		lines = append(lines, row.String())
	}
	return strings.Join(lines, "\n")
}

// usage is cobra's, with our headings.
func (a *app) usage(cmd *cobra.Command) error {
	section := func(title, body string) {
		if body != "" {
			_, _ = fmt.Fprintf(a.out, "%s\n%s\n", title, body)
		}
	}
	var commands strings.Builder
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			short := sub.Short
			if sub.Name() == "completion" {
				short = a.Text(text.ShortCompletion)
			}
			fmt.Fprintf(&commands, "  %-11s %s\n", sub.Name(), short)
		}
	}
	section(a.Text(text.UsageUsage), "  "+cmd.UseLine()+"\n")
	section(a.Text(text.UsageCommands), commands.String())
	if cmd.Example != "" {
		section(a.Text(text.UsageExamples), "  "+strings.ReplaceAll(cmd.Example, "\n", "\n  ")+"\n")
	}
	cmd.Flags().AddFlagSet(cmd.InheritedFlags())
	section(a.Text(text.UsageFlags), strings.ReplaceAll(cmd.Flags().FlagUsages(), "(default ", a.Text(text.UsageDefault)))
	return nil
}

// warn writes a line to standard error.
func (a *app) warn(err error) {
	_ = a.out.Flush() // keep the two streams in order; Run reports a failure
	_, _ = fmt.Fprintln(a.stderr, "crawlpad:", a.Text(err))
}

// finding notes that there is something to exit 1 for.
func (a *app) finding(is bool) {
	if is {
		a.status = found
	}
}

// networkFlags adds the flags of a command that may fetch.
func (a *app) networkFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.env.Client.UserAgent, "user-agent", strings.TrimSuffix("crawlpad/"+stampedVersion(), "/"), a.Text(text.FlagUserAgent))
	cmd.Flags().DurationVar(&a.env.Client.Timeout, "timeout", fetch.DefaultTimeout, a.Text(text.FlagTimeout))
}
