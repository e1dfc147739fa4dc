package cli

import (
	"slices"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/ui/report"
	"crawlpad/ui/text"

	"github.com/spf13/cobra"
)

// policyFlags are the flags of the policy command.
type policyFlags struct {
	block, allow []string
	format       string
	rewriteFlags
}

func (a *app) policyCommand() *cobra.Command {
	var flags policyFlags
	cmd := a.command("policy SOURCE", text.ShortPolicy, text.LongPolicy, 1, 1, `crawlpad policy https://example.com
crawlpad policy robots.txt --block @ai-training --allow Google-Extended --write`)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case flags.block != nil || flags.allow != nil:
			return a.changePolicy(args[0], flags)
		case flags.write:
			return text.ErrorPolicyNoChange
		}
		return a.policy(args[0], flags.format)
	}
	cmd.Flags().StringSliceVar(&flags.block, "block", nil, a.Text(text.FlagBlockWho))
	cmd.Flags().StringSliceVar(&flags.allow, "allow", nil, a.Text(text.FlagAllowWho))
	complete(cmd, "block", tokens)
	complete(cmd, "allow", tokens)
	a.addRewriteFlags(cmd, &flags.rewriteFlags)
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	a.networkFlags(cmd)
	return cmd
}

func (a *app) policy(name, format string) error {
	_, f, err := a.readForVerdicts(name)
	if err != nil {
		return err
	}
	a.warnUnread(f, robots.RFC9309)
	accesses := explain.Accesses(a.ctx, f)
	if format == formatText {
		a.display(a.stdout).print(report.Policy(accesses)...)
		return nil
	}
	t := a.table(format, "agent", "vendor", "purpose", "access", "home", "named", "obeys", "obeys_robots_txt")
	for _, access := range accesses {
		c := access.Crawler
		t.text(c.Name()).text(c.Vendor).text(string(c.Purpose)).text(string(access.Extent)).
			boolean(access.Home).boolean(access.Named).boolean(!c.IgnoresFile).text(answerWord(c.ObeysFile)).end()
	}
	return nil
}

func (a *app) changePolicy(name string, flags policyFlags) error {
	source, before, err := a.openToRewrite(name, flags.rewriteFlags)
	if err != nil {
		return err
	}
	choice, err := model.ChoosePolicy(flags.block, flags.allow)
	if err != nil {
		return err
	}
	for _, c := range slices.Concat(choice.Block, choice.Allow) {
		if !c.Known() {
			a.warn(text.PolicyStranger.With(c.Name()))
		}
	}
	a.warnIgnoring(choice.Block)
	after, err := choice.Apply(a.ctx, before)
	if err != nil {
		return err
	}
	return a.deliver(source, before, after, flags.rewriteFlags, store.Origin{Command: "policy --write"})
}

// obeying gives the crawlers that an agent stands for, and names those that are left out because they ignore robots.txt.
func (a *app) obeying(agent string) ([]crawler.Crawler, error) {
	names, err := crawler.Expand(agent)
	if err != nil {
		return nil, err
	}
	all := crawler.IdentifyAll(names)
	obedient := slices.DeleteFunc(slices.Clone(all), func(c crawler.Crawler) bool { return c.IgnoresFile })
	if len(obedient) == 0 {
		return nil, text.PolicyIgnoring.With(report.Ignoring(all))
	}
	a.warnIgnoring(all)
	return obedient, nil
}

func (a *app) warnIgnoring(crawlers []crawler.Crawler) {
	if names := report.Ignoring(crawlers); names != "" {
		a.warn(text.PolicyIgnoring.With(names))
	}
}

// expandAgents puts the crawlers in place of each @PURPOSE, and names those among them that ignore robots.txt.
func (a *app) expandAgents(agents []string) ([]string, error) {
	expanded, err := crawler.Expand(agents...)
	if slices.ContainsFunc(agents, crawler.IsPurpose) {
		a.warnIgnoring(crawler.IdentifyAll(expanded))
	}
	return expanded, err
}
