package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/lint"
	"crawlpad/ui/text"
)

// lintFlags are the flags of the lint command.
type lintFlags struct {
	fix                  model.FixFilter
	save                 saveFlags
	fixes, dryRun        bool
	pins, format, failOn string
}

// failingSeverities are what --fail-on takes, the most lenient first.
var failingSeverities = []string{"never", diag.Error.String(), diag.Warning.String(), diag.Note.String()}

func (flags lintFlags) fails(p diag.Diagnostic) bool {
	return slices.Index(failingSeverities, p.Severity.String()) <= slices.Index(failingSeverities, flags.failOn)
}

func (a *app) lintCommand() *cobra.Command {
	flags := lintFlags{failOn: diag.Warning.String()}
	cmd := a.command("lint SOURCE...", text.ShortLint, text.LongLint, 1, -1, `crawlpad lint robots.txt
crawlpad lint sites/*/robots.txt --fail-on error --format github
crawlpad lint robots.txt --fix=all --dry-run
crawlpad lint robots.txt --fix=redundant,order-matters`)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		flags.fixes = cmd.Flags().Changed("fix")
		// The flag's value is optional, so after a space it is taken for a second file.
		if at := slices.IndexFunc(args, isFixList); at >= 0 && len(args) > 1 && flags.fixes {
			return text.ErrorFixEquals.With(args[at])
		}
		for _, name := range []string{"dry-run", "force", "note", "pins"} {
			if cmd.Flags().Changed(name) && !flags.fixes {
				return text.ErrorNeedsFix.With("--" + name)
			}
		}
		for i, code := range flags.fix.Ignored {
			flags.fix.Ignored[i] = strings.ToLower(strings.TrimSpace(code))
			if !slices.Contains(problemCodes(), flags.fix.Ignored[i]) {
				return text.ErrorIgnoreCode.With(code)
			}
		}
		return a.lintAll(args, flags)
	}
	cmd.Flags().Var(fixFlag{&flags.fix}, "fix", a.Text(text.FlagFix))
	cmd.Flags().Lookup("fix").NoOptDefVal = "safe"
	complete(cmd, "fix", fixWords)
	cmd.Flags().BoolVar(&flags.dryRun, "dry-run", false, a.Text(text.FlagDryRun))
	a.addSaveFlags(cmd, &flags.save, text.FlagForce)
	cmd.Flags().StringVar(&flags.pins, "pins", "", a.Text(text.FlagFixPins))
	choiceFlag(cmd, &flags.failOn, "fail-on", a.Text(text.FlagFailOn), failingSeverities...)
	cmd.Flags().StringSliceVar(&flags.fix.Ignored, "ignore", nil, a.Text(text.FlagIgnore))
	complete(cmd, "ignore", problemCodes)
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV, formatGitHub, formatSARIF)
	a.networkFlags(cmd)
	return cmd
}

func problemCodes() (codes []string) {
	for _, c := range lint.Checks() {
		codes = append(codes, c.Code)
	}
	return codes
}

// lintAll goes on past a source that cannot be read, and fails at the end.
func (a *app) lintAll(names []string, flags lintFlags) error {
	out, hasFailed := a.problemWriter(flags.format, len(names) > 1), false
	var undecided error
	for _, name := range names {
		out.begin(fetch.Public(name), a.env.IsFile(name) && !a.env.IsRemote(name))
		f, place, err := a.fileToLint(name, flags)
		if err != nil {
			hasFailed = true
			a.warn(err)
			out.fail(err)
			continue
		} else if f == nil {
			continue
		}
		result := lint.Run(a.ctx, f, place)
		problems := slices.DeleteFunc(result.Problems, func(p diag.Diagnostic) bool { return slices.Contains(flags.fix.Ignored, p.Code) })
		a.finding(slices.ContainsFunc(problems, flags.fails))
		if len(problems) > 0 || !result.Undecided {
			out.problems(f, problems)
		}
		if result.Undecided {
			undecided = fact.In.With(fetch.Public(name), fact.CauseOf(text.ProblemsUndecided))
			a.warn(undecided)
			out.fail(undecided)
		}
	}
	err := out.end()
	if hasFailed || undecided != nil && a.status == nothingFound { // "nothing found" would be a guess
		a.status = failed
	}
	return err
}

// fileToLint reads a source, and fixes it if that is asked for. It gives nil for a site with no file, which has no problems.
func (a *app) fileToLint(name string, flags lintFlags) (*robots.File, lint.Options, error) {
	if flags.fixes {
		return a.fix(name, flags)
	}
	source, err := a.readToLint(name)
	if err != nil || source.Site != nil && !source.Site.Meaning.IsZero() {
		return nil, lint.Options{}, err
	}
	return source.Parse(), source.Place(), nil
}

// readToLint is read, except that a server's failure leaves nothing to look at.
func (a *app) readToLint(name string) (model.Source, error) {
	source, err := a.read(name)
	if err == nil && source.Site != nil && source.Site.Outage != robots.NoOutage {
		return source, text.ErrorNoFile
	}
	return source, err
}
