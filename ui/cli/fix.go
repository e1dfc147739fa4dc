package cli

import (
	"slices"
	"strings"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// fixFlag is --fix: safe, all, or problem codes, with commas between.
type fixFlag struct {
	filter *model.FixFilter
}

func fixWords() []string { return append([]string{"safe", "all"}, problemCodes()...) }

func (fixFlag) String() string { return "" }
func (fixFlag) Type() string   { return "string" }

func (f fixFlag) Set(value string) error {
	for word := range strings.SplitSeq(strings.ToLower(value), ",") {
		word = strings.TrimSpace(word)
		switch {
		case word == "safe":
			f.filter.Tidy = true
		case word == "all":
			f.filter.Repairs = true
		case slices.Contains(fixWords(), word):
			f.filter.Codes = append(f.filter.Codes, word)
		default:
			return text.ErrorFixWord.With(word)
		}
	}
	return nil
}

func isFixList(text string) bool { return fixFlag{&model.FixFilter{}}.Set(text) == nil }

// fix mends a file in place, and says what it did and what it held back. It gives the file as it then is.
func (a *app) fix(name string, flags lintFlags) (*robots.File, lint.Options, error) {
	source, err := a.openToFix(name, flags)
	if err != nil {
		return nil, lint.Options{}, err
	}
	flags.fix.Force = flags.save.force
	pins, err := source.Pins.Load(a.ctx)
	if err != nil && !flags.fix.Force {
		return nil, lint.Options{}, text.ErrorFixPins.With(fact.CauseOf(err))
	}
	before := source.Parse()
	plan, err := model.PlanFixes(a.ctx, before, source.Place(), pins, flags.fix)
	if err != nil {
		return nil, lint.Options{}, err
	}
	left := before
	if plan.Applied > 0 && !flags.dryRun {
		err = a.save(source, plan.After, flags.save, store.Origin{Command: "lint --fix"})
		if err != nil {
			return nil, lint.Options{}, err
		}
		left = plan.After
	}
	a.reportPlan(fetch.Public(name), before, plan, flags)
	a.finding(len(plan.Held) > 0)
	return left, source.Place(), nil
}

// openToFix opens a file with its pins. A dry run writes nothing, so it takes any source.
func (a *app) openToFix(name string, flags lintFlags) (source model.Source, err error) {
	switch {
	case a.env.IsFile(name):
		source, err = a.openExisting(name)
	case flags.dryRun:
		source, err = a.readToLint(name)
	default:
		err = text.ErrorFixNeedsFile
	}
	if err != nil || flags.pins == "" {
		return source, err
	}
	// A mistyped name must not pass for a file with no pins.
	_, err = store.ReadFile(flags.pins, robots.MaxFileSize)
	source.Pins = slices.Insert(source.Pins, 0, model.Disk(a.env.Home.File(flags.pins)))
	return source, err
}

func (a *app) reportPlan(name string, before *robots.File, plan lint.Plan, flags lintFlags) {
	d := a.display(a.stdout)
	if flags.format != formatText {
		d = a.display(a.stderr) // standard output holds only rows
	}
	title := say.LintFixed.With(plan.Applied, name)
	switch {
	case plan.Applied == 0:
		title = say.LintFixedNone.With(name)
	case flags.dryRun:
		title = say.LintWouldFix.With(plan.Applied, name)
	}
	d.print(report.Para(title, themes.Title))
	if plan.Applied > 0 {
		changes := diff.Compare(a.ctx, before, plan.After)
		d.print(report.TextChange(before, plan.After)...)
		d.print(report.Gap{})
		d.print(report.Flips(changes.Effects(), changes.Undecided)...)
	}
	d.print(report.Gap{})
	d.print(report.Held(plan, say.HeldForce)...)
}
