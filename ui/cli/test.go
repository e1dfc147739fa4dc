package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// testFlags are the flags of the test command.
type testFlags struct {
	pins, format string
	agents       []string
	wishFlags
}

func (a *app) testCommand() *cobra.Command {
	var flags testFlags
	cmd := a.command("test SOURCE [--pins FILE] [--allow LIST] [--block LIST]", text.ShortTest, text.LongTest, 1, 1,
		"crawlpad test robots.txt --pins robots.pins\ncrawlpad test robots.txt --allow sitemap.xml --block private.txt")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.pins == "" && flags.block == nil && flags.allow == nil {
			return wrongArguments(cmd)
		}
		return a.test(args[0], flags)
	}
	cmd.Flags().StringVar(&flags.pins, "pins", "", a.Text(text.FlagPins))
	a.addWishFlags(cmd, &flags.wishFlags)
	a.agentsFlag(cmd, &flags.agents, crawler.Default)
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	a.networkFlags(cmd)
	return cmd
}

func (a *app) readPins(name string) (model.Pins, error) {
	if name == "" {
		return model.Pins{}, nil
	}
	return a.env.ReadPins(name)
}

// pinsFromLists makes a pin of each listed URL, for each of the given agents.
func (a *app) pinsFromLists(flags testFlags, site string) (pins model.Pins, err error) {
	crawlers, err := crawler.Expand(flags.agents...)
	if err != nil {
		return pins, err
	}
	most := maxWishes / len(crawlers) * len(flags.agents) // each pin has a result for each of its crawlers
	err = a.readWishes(flags.wishFlags, site, func(e urls.Entry, allow bool) {
		for _, agent := range flags.agents {
			if len(pins.List) <= most {
				pins.List = append(pins.List, model.Pin{Agent: agent, URL: strings.Clone(e.URL), Allowed: allow})
			}
		}
	})
	if len(pins.List) > most {
		return pins, text.ErrorTooManyWishes.With(maxWishes / len(crawlers))
	}
	return pins, err
}

func (a *app) test(name string, flags testFlags) error {
	pins, err := a.readPins(flags.pins)
	if err != nil {
		return err
	}
	source, f, err := a.readForVerdicts(name)
	if err != nil {
		return err
	}
	listed, err := a.pinsFromLists(flags, source.Origin())
	if err != nil {
		return err
	}
	a.warnUnread(f, robots.RFC9309)
	results := pins.Check(f)
	for _, r := range results {
		if other := (explain.Question{URL: r.URL, Site: source.Origin()}).GovernedBy(); other != "" {
			a.warn(say.ErrorAt.With(flags.pins, r.Line, fact.CauseOf(say.AlertElsewhere.With(other))))
		}
	}
	pinned := len(results)
	results = append(results, listed.Check(f)...)
	broken := model.CountBroken(results)
	a.finding(broken > 0)
	if flags.format == formatText {
		d := a.display(a.stdout)
		// A list may have thousands of URLs, so only those that fail are shown.
		shown := slices.Concat(results[:pinned], slices.DeleteFunc(slices.Clone(results[pinned:]), model.PinResult.Holds))
		for pin := range report.Pins(shown) {
			d.print(pin)
		}
		d.row(d.Styled(say.PinsCount.With(len(results)-broken, broken), themes.Title))
		return nil
	}
	t := a.table(flags.format, verdictColumns("expected", "pass")...)
	for _, r := range results {
		t.verdict(f, r.URL, r.Path, r.Crawler, r.Verdict).boolean(r.Allowed).boolean(r.Holds()).end()
	}
	return nil
}
