package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"crawlpad/model/watch"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// watchFlags are the flags of the watch command.
type watchFlags struct {
	accept, quiet bool
	jobs          int
	format        string
}

func (a *app) watchCommand() *cobra.Command {
	var flags watchFlags
	cmd := a.command("watch FILE", text.ShortWatch, text.LongWatch, 1, 1, "crawlpad watch sites.txt\ncrawlpad watch sites.txt --accept")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		data, err := a.env.ReadText(args[0], robots.MaxFileSize)
		if err != nil {
			return err
		}
		sites, faults := watch.ParseList(args[0], data)
		for _, fault := range faults[:min(len(faults), maxBadRows)] {
			a.warn(fault)
		}
		switch {
		case len(sites) == 0:
			return fact.In.With(args[0], fact.CauseOf(say.WatchNoSites))
		case len(sites) > watch.MaxSites:
			return fact.In.With(args[0], fact.CauseOf(say.WatchTooMany.With(watch.MaxSites)))
		}
		failures := len(faults) + a.watch(sites, flags)
		if failures > 0 {
			return a.incomplete(text.WatchIncomplete.With(failures))
		}
		return nil
	}
	cmd.Flags().BoolVar(&flags.accept, "accept", false, a.Text(text.FlagAccept))
	cmd.Flags().BoolVar(&flags.quiet, "quiet", false, a.Text(text.FlagQuiet))
	cmd.Flags().IntVar(&flags.jobs, "jobs", watch.DefaultJobs, a.Text(text.FlagJobs))
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	a.networkFlags(cmd)
	return cmd
}

// watch tells of each site as its turn comes, and counts those that this machine failed on.
func (a *app) watch(sites []watch.Site, flags watchFlags) (failures int) {
	write, findings, mayAccept := a.watchWriter(flags), 0, false
	for r := range (watch.Watch{Env: a.env, Accept: flags.accept, Jobs: flags.jobs}).Run(a.ctx, sites) {
		write(r)
		if r.IsFinding() {
			findings++
			mayAccept = mayAccept || r.Changed && r.Unreachable == nil && !r.Accepted
		}
		if r.Failure != nil {
			failures++
			a.warn(fact.In.With(r.Site, fact.CauseOf(r.Failure)))
		}
		if r.NotKept != nil {
			a.warn(text.WatchNotKept.With(r.Site, fact.CauseOf(r.NotKept)))
		}
	}
	a.finding(findings > 0)
	if flags.format == formatText && (findings > 0 || !flags.quiet && failures == 0) {
		a.display(a.stdout).print(report.Para(report.WatchCount(len(sites), findings, mayAccept), themes.Title))
	}
	return failures
}

func (a *app) watchWriter(flags watchFlags) func(watch.Result) {
	if flags.format == formatText {
		d := a.display(a.stdout)
		return func(r watch.Result) {
			if blocks := report.Watched(r); blocks != nil && (r.IsFinding() || !flags.quiet) {
				d.print(blocks...)
				d.row(nil)
				_ = a.out.Flush() // Run reports a failure
			}
		}
	}
	t := a.table(flags.format, "site", "status", "changed", "accepted", "broken_pins", "changes", "error")
	return func(r watch.Result) {
		if flags.quiet && !r.IsFinding() {
			return
		}
		t.text(r.Site).number(r.Status).boolean(r.Changed).boolean(r.Accepted).number(len(r.Broken))
		t.textIf(r.Changed && r.Unreachable == nil, report.ChangesInLine(a.Printer, r.Changes))
		if problem := cmp.Or(r.Unreachable, r.Unaccepted, r.Failure); problem != nil {
			t.text(a.Text(problem)).end()
		} else {
			t.null().end()
		}
	}
}
