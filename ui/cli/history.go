package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// historyFlags are the flags of the history command.
type historyFlags struct {
	show, restore int
	question      explain.Question
	save          saveFlags
	format        string
}

func (a *app) historyCommand() *cobra.Command {
	var flags historyFlags
	cmd := a.command("history FILE", text.ShortHistory, text.LongHistory, 1, 1, `crawlpad history robots.txt
crawlpad history robots.txt --url /shop/
crawlpad history robots.txt --restore 3 --note "undo the shop rule"`)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		given := cmd.Flags().Changed
		err := onlyOneOf(cmd, "show", "restore", "url")
		if err != nil {
			return err
		} else if args[0] == "-" || given("restore") && !a.env.IsFile(args[0]) {
			return text.ErrorHistoryNeedsFile
		}
		source, err := a.withHistory(args[0])
		err = cmp.Or(err, flags.question.Validate())
		if err != nil {
			return err
		}
		versions := source.Versions(source.Content)
		switch {
		case len(versions) == 0 && source.Content.Hash == "" && source.Disk != nil:
			return missing(args[0])
		case given("show"):
			return a.showVersion(versions, flags.show)
		case given("restore"):
			return a.restoreVersion(source, versions, flags)
		}
		a.listVersions(versions, flags)
		return nil
	}
	cmd.Flags().IntVar(&flags.show, "show", 0, a.Text(text.FlagShow))
	cmd.Flags().IntVar(&flags.restore, "restore", 0, a.Text(text.FlagRestore))
	cmd.Flags().StringVar(&flags.question.URL, "url", "", a.Text(text.FlagSinceURL))
	a.agentFlag(cmd, &flags.question.Agent)
	a.addSaveFlags(cmd, &flags.save, text.FlagForceRestore)
	a.formatFlag(cmd, &flags.format, formatJSON, formatCSV)
	return cmd
}

// withHistory opens a file. A site is not fetched, and stands as watch last found it.
func (a *app) withHistory(name string) (model.Source, error) {
	if a.env.IsFile(name) {
		return a.env.Open(a.ctx, name)
	}
	history := a.env.Home.History(model.SiteKey(name))
	return model.Source{History: history, Content: store.Content{Hash: history.Newest().Hash}}, nil
}

func (a *app) listVersions(versions model.Versions, flags historyFlags) {
	if len(versions) == 0 {
		a.warn(say.HistoryEmpty)
	}
	switch {
	case flags.question.URL != "":
		a.showSince(versions, flags)
	case flags.format != formatText:
		a.versionRows(versions, len(versions)-1, 0, flags.format)
	default:
		d := a.display(a.stdout)
		for at := len(versions) - 1; at >= 0; at-- { // the newest comes last, where a terminal leaves it in sight
			d.print(report.VersionInBrief(versions.Change(a.ctx, at)))
			if at > 0 {
				d.row(nil)
			}
		}
	}
}

// showSince tells of the one version that gave a URL its present verdict.
func (a *app) showSince(versions model.Versions, flags historyFlags) {
	since, found := versions.Since(a.ctx, flags.question)
	if !found {
		return
	}
	at := versions.PlaceOf(since.Version.Number)
	if flags.format != formatText {
		a.versionRows(versions, at, at, flags.format)
		return
	}
	d := a.display(a.stdout)
	d.print(report.Since(since)...)
	if since.Flipped {
		d.row(nil)
		d.print(report.VersionInBrief(versions.Change(a.ctx, at)))
	}
}

// versionRows writes the versions from one place down to another. One that is not kept yet has no number, and so no row.
func (a *app) versionRows(versions model.Versions, oldest, newest int, format string) {
	t := a.table(format, "n", "time", "who", "note", "changes", "command", "restores", "current", "damaged")
	for at := oldest; at >= newest; at-- {
		c := versions.Change(a.ctx, at)
		if c.Unkept {
			a.warn(text.HistoryChangedSince)
			continue
		}
		t.number(c.Number).time(c.Time).text(c.Who).text(c.Note).text(report.VersionInLine(a.Printer, c))
		t.text(c.Command).number(c.Restores).boolean(c.IsCurrent).boolean(c.Err != nil).end()
	}
}

// showVersion prints a version's bytes, and on standard error what it changed.
func (a *app) showVersion(versions model.Versions, number int) error {
	at, err := versions.Find(number)
	if err != nil {
		return err
	}
	change := versions.Change(a.ctx, at)
	if change.Err != nil {
		return change.Err
	}
	d := a.display(a.stderr)
	d.print(report.Para(report.VersionTitle(change.Version), themes.Title))
	d.print(report.Version(change)...)
	d.row(nil)
	return a.printFile(change.After)
}

func (a *app) restoreVersion(source model.Source, versions model.Versions, flags historyFlags) error {
	at, err := versions.Find(flags.restore)
	if err != nil {
		return err
	}
	data, err := versions[at].Data()
	if err != nil {
		return fact.In.With(source.Name, fact.CauseOf(err))
	}
	origin := store.Origin{Restores: flags.restore}
	return a.deliver(source, source.Parse(), robots.Parse(data), rewriteFlags{write: true, saveFlags: flags.save}, origin)
}
