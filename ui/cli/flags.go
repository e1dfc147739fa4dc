package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/ui/text"
)

// A oneOf is a flag that takes one of a few words, in any letter case.
type oneOf struct {
	name   string
	value  *string
	values []string
}

func (f oneOf) String() string { return *f.value }
func (f oneOf) Type() string   { return "string" }

func (f oneOf) Set(value string) error {
	if !slices.Contains(f.values, strings.ToLower(value)) {
		return text.ErrorChoice.With("--"+f.name, value, strings.Join(f.values, ", "))
	}
	*f.value = strings.ToLower(value)
	return nil
}

func choiceFlag(cmd *cobra.Command, value *string, name, usage string, values ...string) {
	cmd.Flags().Var(oneOf{name, value, values}, name, usage+": "+strings.Join(values, ", "))
	complete(cmd, name, func() []string { return values })
}

// onlyOneOf refuses two flags that each ask for a different job.
func onlyOneOf(cmd *cobra.Command, names ...string) error {
	given := slices.DeleteFunc(names, func(name string) bool { return !cmd.Flags().Changed(name) })
	if len(given) > 1 {
		return text.ErrorEither.With("--"+given[0], "--"+given[1])
	}
	return nil
}

func (a *app) formatFlag(cmd *cobra.Command, format *string, formats ...string) {
	*format = formatText
	choiceFlag(cmd, format, "format", a.Text(text.FlagFormat), append([]string{formatText}, formats...)...)
}

func (a *app) dialectFlag(cmd *cobra.Command, dialect *string) {
	var names []string
	for _, d := range robots.Dialects() {
		names = append(names, d.String())
	}
	choiceFlag(cmd, dialect, "dialect", a.Text(text.FlagDialect), names...)
}

func (a *app) agentFlag(cmd *cobra.Command, agent *string) {
	cmd.Flags().StringVarP(agent, "agent", "a", crawler.Default, a.Text(text.FlagAgent))
	complete(cmd, "agent", tokens)
}

// agentsFlag does not split at commas, which headers have.
func (a *app) agentsFlag(cmd *cobra.Command, agents *[]string, defaults ...string) {
	cmd.Flags().StringArrayVarP(agents, "agent", "a", defaults, a.Text(text.FlagAgents))
	complete(cmd, "agent", tokens)
}

func tokens() (names []string) {
	for _, c := range crawler.All() {
		names = append(names, c.Token)
	}
	for _, purpose := range crawler.Purposes() {
		names = append(names, "@"+string(purpose))
	}
	return names
}

func complete(cmd *cobra.Command, flag string, names func() []string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, completion(names)) // it fails only for a flag that does not exist
}

func completion(names func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (matches []string, _ cobra.ShellCompDirective) {
		for _, name := range names() {
			if strings.HasPrefix(strings.ToLower(name), strings.ToLower(typed)) {
				matches = append(matches, name)
			}
		}
		return matches, cobra.ShellCompDirectiveNoFileComp
	}
}
