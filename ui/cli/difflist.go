package cli

// This file is diff with --urls, which tells of the real URLs that flip.

import (
	"cmp"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/traffic"
	"crawlpad/robots/urls"
	"crawlpad/themes"
	"crawlpad/ui/report"
	"crawlpad/ui/text"
)

// diffList takes as site the one that the new file came from, if it was fetched.
func (a *app) diffList(before, after *robots.File, site string, flags diffFlags) error {
	comparer := urls.NewComparer(before, after, flags.dialect, flags.crawlers(before, after))
	rows := a.changeTable(flags)
	add, finish := a.flipWriter(flags, rows)
	closed, opened := 0, 0
	outcome, err := a.eachListed(flags.list, site, func(e urls.Entry) {
		if e.GovernedBy != "" {
			return
		}
		flips := comparer.Compare(e)
		if hasFlip(flips, false) {
			closed++
		}
		if hasFlip(flips, true) {
			opened++
		}
		add(e, flips)
	})
	if err != nil {
		return err
	}
	finish()
	a.finding(closed+opened > 0)
	if count := text.ChangesCount.With(outcome.judged, closed, opened); flags.format == formatText {
		d := a.display(a.stdout)
		d.row(d.Styled(count, themes.Title))
	} else {
		a.warn(count)
	}
	a.diffDirectives(before, after, flags, rows)
	return a.endList(outcome)
}

func hasFlip(flips diff.Result, toAllowed bool) bool {
	return slices.ContainsFunc(flips.Classes, func(c diff.Class) bool { return c.Changes[0].After.Allowed == toAllowed })
}

// A flipped is a URL of a list, with the crawlers for which it flips.
type flipped struct {
	url    string
	weight float64
	diff.Result
}

func (a *app) flipWriter(flags diffFlags, rows changeTable) (add func(urls.Entry, diff.Result), finish func()) {
	if flags.summary {
		return a.stakeWriter(flags)
	}
	write := a.flipRows(flags, rows)
	var held []flipped // those with weights, which are written with the heaviest first
	add = func(e urls.Entry, flips diff.Result) {
		switch {
		case len(flips.Classes) == 0:
		case flags.list.Weight == "":
			write(flipped{e.URL, 0, flips})
		default:
			held = append(held, flipped{e.URL, e.Weight, flips})
		}
	}
	return add, func() {
		slices.SortStableFunc(held, func(a, b flipped) int { return cmp.Compare(b.weight, a.weight) })
		for _, f := range held {
			write(f)
		}
	}
}

func (a *app) flipRows(flags diffFlags, rows changeTable) func(flipped) {
	if flags.format != formatText {
		return func(f flipped) {
			for _, class := range f.Classes {
				rows.flip(class.Crawlers, class.Changes[0], f.weight)
			}
		}
	}
	d := a.display(a.stdout)
	return func(f flipped) {
		for _, effect := range f.Effects() { // one for each direction
			row := d.Styled(report.Flip(effect, f.url, effect.Changes[0]), themes.Plain)
			if flags.list.Weight != "" {
				row = append(row, text.Span{Text: "  " + d.Visible(flags.list.Weight) + ": " + report.Number(f.weight), Role: themes.Dim})
			}
			d.row(row)
		}
	}
}

func (a *app) stakeWriter(flags diffFlags) (add func(urls.Entry, diff.Result), finish func()) {
	asked := crawler.Majors()
	if flags.agents != nil {
		asked = flags.crawlers(nil, nil)
	}
	stakes, measure := traffic.NewStakes(asked), report.Measure{Weight: flags.list.Weight}
	a.quiet = true
	add = func(e urls.Entry, flips diff.Result) {
		measure.IsLog = measure.IsLog || e.Log != nil
		stakes.Add(e, flips)
	}
	return add, func() {
		if flags.format == formatText {
			a.display(a.stdout).print(report.Stakes(stakes.List(), measure)...)
			return
		}
		t := a.table(flags.format, "agent", "closed", "opened", "closed_weight", "opened_weight")
		for _, s := range stakes.List() {
			if measure.Weight == "" { // each row then weighs one
				s.Closed.Weight, s.Opened.Weight = float64(s.Closed.Count), float64(s.Opened.Count)
			}
			t.text(s.Crawler.Name()).number(s.Closed.Count).number(s.Opened.Count).weight(s.Closed.Weight).weight(s.Opened.Weight).end()
		}
	}
}
