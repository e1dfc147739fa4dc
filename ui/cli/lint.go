package cli

import (
	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/lint"
	"crawlpad/themes"
	"crawlpad/ui/panel"
)

func (a *app) lintCommand() *cobra.Command {
	var fix, format string
	cmd := a.command("lint SOURCE", 1, 1, "crawlpad lint robots.txt\ncrawlpad lint robots.txt --fix")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if fix != "" {
			return a.fix(args[0], fix == "safe", format)
		}
		source, err := a.read(args[0])
		if err != nil {
			return err
		}
		if source.Site != nil && !source.Site.Meaning.IsZero() {
			if source.Site.Outage != robots.NoOutage {
				return fact.New("error.no-file")
			}
			return nil
		}
		return a.lint(source.Parse(), source.Place(), format)
	}
	choiceFlag(cmd, &fix, "fix", a.T("flag.fix"), "safe", "all")
	cmd.Flags().Lookup("fix").NoOptDefVal = "safe"
	a.formatFlag(cmd, &format, formatJSON, formatCSV)
	a.networkFlags(cmd)
	return cmd
}

func (a *app) lint(f *robots.File, place lint.Options, format string) error {
	result := lint.Run(a.ctx, f, place)
	a.finding(result.Count() > 0)
	if format == formatText {
		d := a.display(a.stdout)
		d.print(d.Problems(result, "")...)
		return a.unlessUndecided(result)
	}
	t := a.table(format, "code", "severity", "line", "column", "message", "agent", "url", "fix")
	for _, p := range result.Problems {
		fix := ""
		if p.Fix != nil {
			fix = a.Say(p.Fix.Title)
		}
		t.text(p.Code).text(p.Severity.String()).number(p.Line).number(p.Column).text(a.Say(p.Fact)).text(p.Agent).text(p.Path).text(fix).end()
	}
	if result.Undecided && a.status == found {
		a.warn(fact.New("problems.undecided"))
	}
	return a.unlessUndecided(result)
}

// unlessUndecided fails a run that found nothing but could not finish, since "nothing found" would be a guess.
func (a *app) unlessUndecided(result lint.Result) error {
	if result.Undecided && a.status == nothingFound {
		return fact.New("problems.undecided")
	}
	return nil
}

// fix mends a file in place, says what it did, and reports the problems that are left.
func (a *app) fix(name string, onlySafe bool, format string) error {
	if name == "-" || fetch.IsAddress(name) {
		return fact.New("error.fix-needs-file")
	}
	source, err := model.OpenFile(a.home, name)
	if err != nil {
		return err
	}
	if source.Content.Hash == "" {
		return fact.New("error.in", name, fact.New("error.missing"))
	}
	before := source.Parse()
	after, mended := lint.FixAll(a.ctx, before, source.Place(), onlySafe)
	if len(mended) > 0 {
		if err := source.Disk.Save(after.String(), source.Content.Hash); err != nil {
			return fact.New("error.in", name, err)
		}
		d := a.display(a.stdout)
		if format != formatText {
			d = a.display(a.stderr) // standard output holds only rows
		}
		changes := diff.Result{}
		if !onlySafe {
			changes = diff.Compare(a.ctx, before, after)
		}
		d.print(panel.Para(d.R(themes.Title, "lint.fixed", len(mended), name)))
		if !lint.IsUTF16(before) {
			d.print(d.TextChange(before, after)...)
		}
		d.print(panel.Gap())
		d.print(append(d.Changes(changes.Effects(), changes.Undecided), panel.Gap())...)
	}
	return a.lint(after, source.Place(), format)
}
