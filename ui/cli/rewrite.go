package cli

// This file is what the commands share that give a new file, on standard output or in place of the old one.

import (
	"errors"
	"io/fs"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"

	"github.com/spf13/cobra"
)

// saveFlags are those of every command that writes a file.
type saveFlags struct {
	force bool
	note  string
}

func (a *app) addSaveFlags(cmd *cobra.Command, flags *saveFlags, forceUsage fact.Fact) {
	cmd.Flags().BoolVar(&flags.force, "force", false, a.Text(forceUsage))
	cmd.Flags().StringVar(&flags.note, "note", "", a.Text(text.FlagNote))
}

// rewriteFlags say what is done with a new file.
type rewriteFlags struct {
	saveFlags
	write bool
}

func (a *app) addRewriteFlags(cmd *cobra.Command, flags *rewriteFlags) {
	cmd.Flags().BoolVar(&flags.write, "write", false, a.Text(text.FlagWrite))
	a.addSaveFlags(cmd, &flags.saveFlags, text.FlagForceWrite)
}

// openToRewrite gives a source, and its file as if served, whatever outage there is.
func (a *app) openToRewrite(name string, flags rewriteFlags) (source model.Source, f *robots.File, err error) {
	switch {
	case !flags.write:
		source, err = a.read(name)
	case a.env.IsFile(name):
		source, err = a.openExisting(name)
	default:
		err = text.ErrorWriteNeedsFile
	}
	if err != nil {
		return source, nil, err
	}
	f, err = model.ParseForRules(source.Content.Data)
	return source, f, err
}

func (a *app) openExisting(name string) (model.Source, error) {
	source, err := a.env.Open(a.ctx, name)
	if err == nil && source.Content.Hash == "" {
		err = missing(name)
	}
	return source, err
}

func missing(name string) error { return fact.In.With(name, fact.CauseOf(fs.ErrNotExist)) }

// deliver tells on standard error what a new file changes, and then prints it or saves it.
func (a *app) deliver(source model.Source, before, after *robots.File, flags rewriteFlags, origin store.Origin) error {
	d := a.display(a.stderr)
	isSame := after.String() == before.String() && (source.Content.Hash != "" || !flags.write)
	if isSame {
		d.print(report.Para(text.RewriteNothing, themes.Title))
	} else {
		changes := diff.Compare(a.ctx, before, after)
		d.print(report.TextChange(before, after)...)
		d.print(report.Gap{})
		d.print(report.Flips(changes.Effects(), changes.Undecided)...)
	}
	if !flags.write {
		for _, risk := range model.FindRisks(before, after, model.Pins{}).Facts() {
			a.warn(risk)
		}
		return a.printFile(after)
	}
	if isSame {
		return nil
	}
	err := a.save(source, after, flags.saveFlags, origin)
	if err != nil {
		return err
	}
	d.print(report.Para(text.RewriteSaved.With(source.Name), themes.Title))
	return nil
}

func (a *app) save(source model.Source, f *robots.File, flags saveFlags, origin store.Origin) error {
	origin.Note = flags.note
	saved, err := model.Save(a.ctx, model.SaveRequest{Target: source, Data: f.String(), Origin: origin, Force: flags.force})
	if _, isRisk := errors.AsType[*model.RiskError](err); isRisk {
		return text.RewriteHeld.With(fact.CauseOf(err))
	} else if err != nil {
		return fact.In.With(source.Name, fact.CauseOf(err))
	}
	if saved.NotKept != nil {
		a.warn(saved.NotKept)
	}
	return nil
}

// printFile writes a file's very bytes, except on a terminal, which could take some of them for commands.
func (a *app) printFile(f *robots.File) error {
	if !isTerminal(a.stdout) {
		_, err := a.out.WriteString(f.String())
		return err
	}
	d := a.display(a.stdout)
	f = f.Decoded()
	for n := 1; n < f.End(); n++ {
		d.row(text.In(themes.Plain, d.Visible(f.Line(n).Text())))
	}
	return nil
}
