package cli

import (
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/traffic"
	"crawlpad/robots/urls"
	"crawlpad/ui/report"
	"crawlpad/ui/text"

	"github.com/spf13/cobra"
)

// logsFlags are the flags of the logs command.
type logsFlags struct {
	options           traffic.Options
	by, since, format string
	ranges            []string
	list              model.ListRequest
}

func (a *app) logsCommand() *cobra.Command {
	flags := logsFlags{by: string(traffic.ByAgent)}
	cmd := a.command("logs SOURCE LOG...", text.ShortLogs, text.LongLogs, 2, -1, `crawlpad logs robots.txt access.log access.log.1.gz
crawlpad logs robots.txt access.log --only Googlebot --by parameter
crawlpad logs robots.txt access.log --ranges googlebot.json`)
	cmd.RunE = func(_ *cobra.Command, args []string) error { return a.logs(args[0], args[1:], flags) }
	var keys []string
	for _, key := range traffic.Keys() {
		keys = append(keys, string(key))
	}
	choiceFlag(cmd, &flags.by, "by", a.Text(text.FlagBy), keys...)
	cmd.Flags().StringVar(&flags.options.Under, "under", "", a.Text(text.FlagUnder))
	cmd.Flags().StringVar(&flags.since, "since", "", a.Text(text.FlagSince))
	cmd.Flags().StringArrayVar(&flags.ranges, "ranges", nil, a.Text(text.FlagRanges))
	cmd.Flags().StringVarP(&flags.options.Agent, "agent", "a", "", a.Text(text.FlagLogAgent))
	a.onlyFlag(cmd, &flags.list)
	a.readingFlags(cmd, &flags.list)
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	a.networkFlags(cmd)
	return cmd
}

func (a *app) logs(name string, logs []string, flags logsFlags) error {
	options, err := a.countingOptions(flags)
	if err != nil {
		return err
	}
	source, f, err := a.readForVerdicts(name)
	if err != nil {
		return err
	}
	a.warnUnread(f, robots.RFC9309)
	counter, sawLog := traffic.NewCounter(f, options), false
	a.quiet = true
	outcome, err := a.eachOfLists(flags.list, logs, source.Origin(), func(e urls.Entry) {
		sawLog = sawLog || e.Log != nil || e.Agent != ""
		if e.GovernedBy == "" {
			counter.Add(&e)
		}
	})
	switch {
	case err != nil:
		return err
	case outcome.judged > 0 && !sawLog:
		return fact.In.With(outcome.name, fact.CauseOf(text.LogsNotALog))
	}
	total := counter.Total()
	a.finding(total.Blocked > total.ForgedBlocked)
	a.warnUncounted(counter, total)
	if flags.format != formatText {
		a.logRows(f, counter, flags.format)
	} else if total.Hits > 0 {
		a.display(a.stdout).print(report.Logs(f, counter)...)
	}
	outcome.judged = total.Hits
	return a.endList(outcome)
}

func (a *app) countingOptions(flags logsFlags) (traffic.Options, error) {
	options := flags.options
	options.By = traffic.Key(flags.by)
	if crawler.IsPurpose(options.Agent) {
		return options, text.ErrorOneAgent
	}
	if flags.since != "" {
		var err error
		options.Since, options.SinceIsLocal, err = parseSince(flags.since)
		if err != nil {
			return options, err
		}
	}
	if len(flags.ranges) > traffic.MaxRanges {
		return options, text.LogsTooManyRanges.With(traffic.MaxRanges)
	}
	for _, name := range flags.ranges {
		ranges, err := a.readRanges(name)
		if err != nil {
			return options, err
		}
		options.Ranges = append(options.Ranges, ranges)
	}
	return options, nil
}

// parseSince reads a date, perhaps with a time. One with no zone is local to the log.
func parseSince(typed string) (since time.Time, isLocal bool, err error) {
	for _, layout := range []string{time.RFC3339, "2006-1-2", "2006/1/2", "2006-1-2 15:04", "2006-1-2 15:04:05", "2006-1-2T15:04", "2006-1-2T15:04:05"} {
		since, err = time.Parse(layout, strings.TrimSpace(typed))
		if err == nil {
			return since, layout != time.RFC3339, nil
		}
	}
	return since, false, text.LogsBadDate.With(typed)
}

// readRanges reads "FILE" or "CRAWLER=FILE". Vendors name most of their files after the crawler.
func (a *app) readRanges(given string) (*traffic.Ranges, error) {
	owner, name, _ := strings.Cut(given, "=")
	if _, isKnown := crawler.Lookup(owner); !isKnown || name == "" {
		owner, name = strings.TrimSuffix(filepath.Base(given), filepath.Ext(given)), given
	}
	data, err := a.env.ReadText(name, robots.MaxFileSize)
	if err != nil {
		return nil, err
	}
	ranges, err := traffic.ParseRanges(store.Text(data))
	if err != nil {
		return nil, fact.In.With(name, fact.CauseOf(err))
	}
	ranges.Owner, _ = crawler.Lookup(owner)
	return ranges, nil
}

func (a *app) warnUncounted(c *traffic.Counter, total traffic.Row) {
	if c.Unnamed > 0 {
		a.warn(text.LogsUnnamed.With(c.Unnamed))
	}
	if c.Undated > 0 {
		a.warn(text.LogsUndated.With(c.Undated))
	}
	switch {
	case c.Ranges == nil || total.Verified > 0:
	case total.Forged > 0:
		a.warn(text.LogsAllForged)
	default:
		a.warn(text.LogsRangesUnused)
	}
}

func (a *app) logRows(f *robots.File, c *traffic.Counter, format string) {
	columns := []string{string(c.By)}
	columns = append(columns, map[traffic.Key][]string{traffic.ByAgent: {"purpose", "last_seen"}, traffic.ByRule: {"line"}}[c.By]...)
	keyColumns := len(columns)
	columns = append(columns, "hits", "blocked")
	if c.Ranges != nil {
		columns = append(columns, "forged", "verified")
	}
	t := a.table(format, columns...)
	for _, row := range c.Rows() {
		number, _ := strconv.Atoi(row.Name)
		switch {
		case row.IsRest:
			a.warn(text.LogsRest.With(traffic.MaxRows))
			for range keyColumns {
				t.null()
			}
		case c.By == traffic.ByAgent:
			t.text(row.Name).text(string(row.Crawler.Purpose)).time(row.LastSeen)
		case c.By == traffic.ByRule:
			t.text(statement(f, number)).number(number)
		case c.By == traffic.ByStatus:
			t.number(number)
		default:
			t.text(row.Name)
		}
		t.number(row.Hits).number(row.Blocked)
		if c.Ranges != nil {
			t.number(row.Forged).number(row.Verified)
		}
		t.end()
	}
}
