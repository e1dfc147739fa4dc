package cli

import (
	"time"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
	"crawlpad/ui/render"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// reportFlags are the flags of the report command.
type reportFlags struct {
	old, pins, format string
	lists             []string
	reading           model.ListRequest
}

func (a *app) reportCommand() *cobra.Command {
	flags := reportFlags{format: "html"}
	cmd := a.command("report SOURCE", text.ShortReport, text.LongReport, 1, 1, `crawlpad report https://example.com > report.html
crawlpad report robots.txt --old https://example.com --urls pages.csv --format markdown`)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return a.report(args[0], flags) }
	cmd.Flags().StringVar(&flags.old, "old", "", a.Text(text.FlagOld))
	cmd.Flags().StringVar(&flags.pins, "pins", "", a.Text(text.FlagPins))
	cmd.Flags().StringArrayVar(&flags.lists, "urls", nil, a.Text(text.FlagEditURLs))
	a.readingFlags(cmd, &flags.reading)
	choiceFlag(cmd, &flags.format, "format", a.Text(text.FlagFormat), "html", "markdown")
	a.networkFlags(cmd)
	return cmd
}

func (a *app) report(name string, flags reportFlags) error {
	source, err := a.read(name)
	if err != nil {
		return err
	}
	work := model.NewWork(source, explain.Question{Agent: crawler.Default, URL: "/"}, buffer.DefaultLimits())
	work.Pins, err = a.readPins(flags.pins)
	if err != nil {
		return err
	}
	var old *robots.File
	if flags.old != "" {
		_, old, err = a.readForVerdicts(flags.old)
		if err != nil {
			return err
		}
	}
	err = a.loadLists(work, flags)
	if err != nil {
		return err
	}
	document := report.Audit(work.Audit(old)(a.ctx), sourceName(name), sourceName(flags.old), time.Now())
	draw := render.HTML
	if flags.format == "markdown" {
		draw = render.Markdown
	}
	_, err = a.out.WriteString(draw(document, a.Language))
	return err
}

func sourceName(name string) fact.Fact {
	if name == "-" {
		return text.ReportStdin
	}
	return fact.Of(fetch.Public(name))
}

// loadLists gives the work a log, an export, or one of each.
func (a *app) loadLists(work *model.Work, flags reportFlags) error {
	options := flags.reading.Options
	options.Hosts.Site = work.Question.Site
	for _, name := range flags.lists {
		list, err := a.env.LoadList(a.ctx, []string{name}, options, func(int) {})
		switch {
		case err != nil:
			return err
		case list.Len() == 0: // a report on no URLs would pass for good news
			return fact.In.With(list.Name, fact.CauseOf(say.ListEmpty))
		case len(work.Loaded.With(list).Lists()) == len(work.Loaded.Lists()):
			return text.ErrorTwoLists.With(list.Name)
		}
		work.Loaded = work.Loaded.With(list)
	}
	work.Loaded.Hosts = flags.reading.Hosts
	return nil
}
