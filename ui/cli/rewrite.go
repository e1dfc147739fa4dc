package cli

// This file is what suggest and policy share: each gives a new file, on standard output or in place of the old one.

import (
	"errors"
	"io/fs"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"

	"github.com/spf13/cobra"
)

// rewriteFlags say what is done with a new file.
type rewriteFlags struct{ write, force bool }

func (a *app) addRewriteFlags(cmd *cobra.Command, flags *rewriteFlags) {
	cmd.Flags().BoolVar(&flags.write, "write", false, a.Text(text.FlagWrite))
	cmd.Flags().BoolVar(&flags.force, "force", false, a.Text(text.FlagForceWrite))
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
		err = fact.In.With(name, fact.CauseOf(fs.ErrNotExist))
	}
	return source, err
}

// deliver tells on standard error what a new file changes, and then prints it or saves it.
func (a *app) deliver(source model.Source, before, after *robots.File, flags rewriteFlags) error {
	d := a.display(a.stderr)
	isSame := after.String() == before.String()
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
		_, err := a.out.WriteString(after.String())
		return err
	}
	if isSame {
		return nil
	}
	err := model.Save(a.ctx, model.SaveRequest{Target: source, Data: after.String(), Force: flags.force})
	if _, isRisk := errors.AsType[*model.RiskError](err); isRisk {
		return text.RewriteHeld.With(fact.CauseOf(err))
	} else if err != nil {
		return fact.In.With(source.Name, fact.CauseOf(err))
	}
	d.print(report.Para(text.RewriteSaved.With(source.Name), themes.Title))
	return nil
}
