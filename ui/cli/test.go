package cli

import (
	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

func (a *app) testCommand() *cobra.Command {
	var pinsFile, format string
	cmd := a.command("test SOURCE --pins FILE", text.ShortTest, text.LongTest, 1, 1, "crawlpad test robots.txt --pins robots.pins")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if pinsFile == "" {
			return wrongArguments(cmd)
		}
		return a.test(args[0], pinsFile, format)
	}
	cmd.Flags().StringVar(&pinsFile, "pins", "", a.Text(text.FlagPins))
	a.formatFlag(cmd, &format, formatJSON, formatCSV)
	a.networkFlags(cmd)
	return cmd
}

func (a *app) test(name, pinsFile, format string) error {
	data, err := a.env.ReadText(pinsFile, robots.MaxFileSize)
	if err != nil {
		return err
	}
	pins, err := model.ParsePins(data)
	if err == nil && len(pins.List) == 0 {
		err = say.PinsEmpty // a test of nothing must not pass
	}
	if err != nil {
		return fact.In.With(pinsFile, fact.CauseOf(err))
	}
	source, f, err := a.readForVerdicts(name)
	if err != nil {
		return err
	}
	a.warnUnread(f, robots.RFC9309)
	results := pins.Check(f)
	for _, r := range results {
		if other := (explain.Question{URL: r.URL, Site: source.Origin()}).GovernedBy(); other != "" {
			a.warn(say.ErrorAt.With(pinsFile, r.Line, fact.CauseOf(say.AlertElsewhere.With(other))))
		}
	}
	broken := model.CountBroken(results)
	a.finding(broken > 0)
	if format == formatText {
		d := a.display(a.stdout)
		for pin := range report.Pins(results) {
			d.print(pin)
		}
		d.row(d.Styled(say.PinsCount.With(len(results)-broken, broken), themes.Title))
		return nil
	}
	t := a.table(format, verdictColumns("expected", "pass")...)
	for _, r := range results {
		t.verdict(f, r.URL, r.Path, r.Crawler, r.Verdict).boolean(r.Allowed).boolean(r.Holds()).end()
	}
	return nil
}
