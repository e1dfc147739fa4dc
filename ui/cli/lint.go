package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/lint"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// lintFlags are the flags of the lint command.
type lintFlags struct {
	fix          model.FixFilter
	save         saveFlags
	dryRun       bool
	pins, format string
}

func (a *app) lintCommand() *cobra.Command {
	var flags lintFlags
	cmd := a.command("lint SOURCE", text.ShortLint, text.LongLint, 1, 1, `crawlpad lint robots.txt
crawlpad lint robots.txt --fix=all --dry-run
crawlpad lint robots.txt --fix=redundant,order-matters`)
	countArguments := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		// The flag's value is optional, so after a space it is taken for a second file.
		if at := slices.IndexFunc(args, isFixList); at >= 0 && len(args) > 1 && cmd.Flags().Changed("fix") {
			return text.ErrorFixEquals.With(args[at])
		}
		return countArguments(cmd, args)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("fix") {
			return a.fix(args[0], flags)
		}
		for _, name := range []string{"dry-run", "force", "note", "pins"} {
			if cmd.Flags().Changed(name) {
				return text.ErrorNeedsFix.With("--" + name)
			}
		}
		source, err := a.readToLint(args[0])
		if err != nil || source.Site != nil && !source.Site.Meaning.IsZero() {
			return err // a site with no file has no problems
		}
		return a.lint(source.Parse(), source.Place(), flags.format)
	}
	cmd.Flags().Var(fixFlag{&flags.fix}, "fix", a.Text(text.FlagFix))
	cmd.Flags().Lookup("fix").NoOptDefVal = "safe"
	complete(cmd, "fix", fixWords)
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, a.Text(text.FlagDryRun))
	a.addSaveFlags(cmd, &flags.save, text.FlagForce)
	cmd.Flags().StringVar(&flags.pins, "pins", "", a.Text(text.FlagFixPins))
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	a.networkFlags(cmd)
	return cmd
}

// readToLint is read, except that a server's failure leaves nothing to look at.
func (a *app) readToLint(name string) (model.Source, error) {
	source, err := a.read(name)
	if err == nil && source.Site != nil && source.Site.Outage != robots.NoOutage {
		return source, text.ErrorNoFile
	}
	return source, err
}

func (a *app) lint(f *robots.File, place lint.Options, format string) error {
	result := lint.Run(a.ctx, f, place)
	a.finding(result.Count() > 0)
	switch {
	case format != formatText:
		a.problemRows(result.Problems, format)
	case len(result.Problems) > 0 || !result.Undecided:
		d := a.display(a.stdout)
		d.print(report.ProblemList{File: f, Printed: true}.Blocks(lint.Result{Problems: result.Problems})...)
	}
	if result.Undecided {
		return a.incomplete(text.ProblemsUndecided)
	}
	return nil
}

func (a *app) problemRows(problems []diag.Diagnostic, format string) {
	t := a.table(format, "code", "severity", "line", "column", "message", "agent", "url", "fix", "fix_class")
	for _, p := range problems {
		fix, class := "", ""
		if p.Fix != nil {
			fix, class = a.Text(p.Fix.Title), p.Fix.Class.String()
		}
		t.text(p.Code).text(p.Severity.String()).number(p.Line).number(p.Column).text(a.Text(p.Message))
		t.text(p.Example.Agent).text(p.Example.Path).text(fix).text(class).end()
	}
}
