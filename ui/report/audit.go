package report

// This file puts a whole report together, for people who will never open crawlpad.

import (
	"slices"
	"time"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// A Document is a report as a whole. Package render draws it as HTML or as Markdown.
type Document struct {
	Title, Subtitle fact.Fact
	Grade           model.Grade
	Verdict         fact.Fact
	Reasons         []Block // for the verdict, and what to do next
	Sections        []Section

	FileTitle fact.Fact
	File      *robots.File
	Marks     map[int]diag.Severity // each line's worst problem
}

// Audit makes a report. The names are those of the file and of any older one.
func Audit(a model.Audit, name, oldName fact.Fact, made time.Time) Document {
	d := Document{
		Title: text.ReportTitle.With(name), Subtitle: text.ReportMade.With(moment(made)), Grade: a.Grade(),
		FileTitle: text.ReportFile, File: a.File.Decoded(), Marks: map[int]diag.Severity{},
	}
	verdicts := [...]fact.Fact{model.Sound: text.GradeSound, model.Doubt: text.GradeDoubt, model.Faulty: text.GradeFaulty, model.Harmful: text.GradeHarmful}
	if a.Old != nil {
		d.Subtitle = text.ReportCompared.With(d.Subtitle, oldName)
		verdicts = [...]fact.Fact{model.Sound: text.ChangeSound, model.Doubt: text.ChangeDoubt, model.Faulty: text.ChangeFaulty, model.Harmful: text.ChangeHarmful}
		d.Sections = append(d.Sections, Section{text.ReportChanges, slices.Concat(AtStake(a.Stakes), Changes(a.Changes), []Block{Verbatim{TextChange(a.Old, a.File)}})})
	}
	d.Verdict, d.Reasons = verdicts[d.Grade], reasons(a)
	if len(a.Pins) > 0 {
		d.Sections = append(d.Sections, Section{text.ReportPins, slices.Collect(Pins(a.Pins))})
	}
	if a.File.Outage == robots.NoOutage {
		d.Sections = append(d.Sections, Section{text.ReportProblems, ProblemList{File: a.File, Printed: true}.Blocks(a.Lint)})
	}
	if a.Lists != nil {
		d.Sections = append(d.Sections, Section{text.ReportURLs, listInBrief(a)})
	}
	d.Sections = append(d.Sections, Section{text.ReportPolicy, PolicyInFull(a.Accesses)})
	for _, p := range slices.Backward(a.Lint.Problems) { // the worst is written last
		d.Marks[p.Line] = p.Severity
	}
	return d
}

func listInBrief(a model.Audit) []Block {
	const enough = 10
	summary := a.Summary
	if len(summary.Blocked) <= enough {
		return ListSummary(a.Lists, summary)
	}
	summary.Blocked = summary.Blocked[:enough]
	return append(ListSummary(a.Lists, summary), Gap{}, Para(text.ReportURLsMore.With(enough), themes.Dim))
}

// reasons gives the grounds for the grade, the gravest first, and then the next step.
func reasons(a model.Audit) (blocks []Block) {
	add := func(applies bool, f fact.Fact) {
		if applies {
			blocks = append(blocks, Paragraph{Mark: Bullet{}, Text: Say(f, themes.Plain)})
		}
	}
	if site := a.Source.Site; site != nil {
		add(!site.Meaning.IsZero(), site.Meaning)
	}
	for _, risk := range a.Risks.Facts() {
		add(true, risk)
	}
	isHome := func(r model.Risk) bool { return !r.Pinned && r.Pages == 0 }
	if len(a.ShutOut) > 0 && !slices.ContainsFunc(a.Risks, isHome) {
		add(true, text.ReasonShutOut.With(CrawlerNames(a.ShutOut)))
	}
	broken, errors, warnings := model.CountBroken(a.Pins), a.Count(diag.Error), a.Count(diag.Warning)
	add(broken > 0, text.ReasonPins.With(broken))
	if closes := a.ClosesForSearch(); len(closes) > 0 && len(a.Risks) == 0 {
		add(true, text.ReasonCloses.With(robots.Readable(closes[0].Changes[0].Path), CrawlerNames(closes[0].Crawlers)))
	}
	if len(a.Earning) > 0 && len(a.Risks) == 0 {
		r := a.Earning[0]
		add(true, text.ReasonEarning.With(r.Agent, r.Pages, r.ShareOfClicks, robots.Readable(r.URL)))
	}
	add(errors > 0, text.ReasonErrors.With(errors))
	add(warnings > 0, text.ReasonWarnings.With(warnings))
	add(a.Lint.Undecided || a.Changes.Undecided, text.ReasonUndecided)
	add(len(a.ShutOut) == 0, text.ReasonOpen)
	if a.Old != nil && a.Changes.Count() == 0 && !a.Changes.Undecided {
		add(true, text.ChangesNone)
	}
	next := [...]fact.Fact{model.Sound: text.NextSound, model.Doubt: text.NextDoubt, model.Faulty: text.NextFaulty, model.Harmful: text.NextHarmful}
	return append(blocks, Para(next[a.Grade()], themes.Title))
}
