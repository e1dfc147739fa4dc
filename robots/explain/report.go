package explain

import (
	"context"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// Notes are what a full explanation adds to an Answer. A fix among them always flips the verdict, or else mends lines that crawlers cannot read.
type Notes struct {
	Alerts       []diag.Diagnostic // they belong beside the verdict, which misleads without them
	Rules        []diag.Diagnostic // about the rules that match
	Group        []diag.Diagnostic
	Read         []diag.Diagnostic // how the agent and the URL were taken
	Near         []diag.Diagnostic // lines that nearly gave the other verdict
	Slash, Order Effect
	Dialects     []diag.Diagnostic
	Flip         []diag.Diagnostic // the one change that would give the other verdict, if there is one
	Also         []diag.Diagnostic // worth knowing, but with no bearing on the verdict
}

// Advice lists the notes whose fix is probably what the file's author meant.
func (n Notes) Advice() (advised []diag.Diagnostic) {
	advised = slices.Concat(n.Rules, n.Group, n.Near)
	for _, effect := range []Effect{n.Order, n.Slash} {
		if effect.Table == nil {
			continue
		}
		for _, variant := range effect.Table.Variants {
			if variant.Advised {
				advised = append(advised, advice(effect.Table.Line, effect.Summary, variant.Fix))
			}
		}
	}
	return slices.DeleteFunc(advised, func(d diag.Diagnostic) bool { return d.Fix == nil })
}

// An explainer works out the notes on one answer.
type explainer struct {
	Answer
	file      *robots.File
	rules     []robots.Rule // of the crawler's groups
	template  lint.Template
	broken    []lint.BrokenLine
	notRobots fact.Fact // why the file is no robots.txt at all, if it is not
}

// Explain works out the notes on an answer. Once ctx is cancelled it stops early, with some missing.
func Explain(ctx context.Context, a Answer) (notes Notes) {
	q := explainer{Answer: a, file: a.Policy.File, rules: a.Policy.Rules(), template: lint.ReadTemplate(a.Policy.File)}
	q.broken = lint.BrokenLines(q.file, q.template)
	q.notRobots = lint.NotRobotsTxt(q.file, q.broken)
	var missedBySlash []diag.Diagnostic
	for _, step := range []func(){
		func() { notes.Alerts, notes.Also = q.alerts() },
		func() { notes.Rules = q.aboutRules() },
		func() { notes.Group = q.group() },
		func() { notes.Read = q.reading() },
		func() { notes.Slash, missedBySlash = q.slash() },
		func() { notes.Order = q.order() },
		func() { notes.Near = append(q.nearMisses(), missedBySlash...) },
		func() { notes.Dialects = q.dialects(notes.Order) },
		func() { notes.Flip = q.flip() },
		func() { notes.Also = append(notes.Also, q.also()...) },
	} {
		if ctx.Err() == nil {
			step()
		}
	}
	q.complete(notes.Alerts, "alert", diag.Warning)
	for code, section := range map[string][]diag.Diagnostic{
		"rules": notes.Rules, "group": notes.Group, "read": notes.Read, "near": notes.Near, "dialects": notes.Dialects, "flip": notes.Flip, "also": notes.Also,
	} {
		q.complete(section, code, diag.Note)
	}
	return notes
}

// complete gives some notes their code, their severity and their range.
func (q explainer) complete(notes []diag.Diagnostic, code string, severity diag.Severity) {
	for i := range notes {
		n := &notes[i]
		n.Code, n.Severity = code, severity
		if n.Line != 0 {
			n.Range = diag.InLine(q.file, n.Line, 0)
		}
	}
}

// note makes a remark about a line, or about none if that is 0. Explain fills in the rest.
func note(line int, f fact.Fact) diag.Diagnostic { return advice(line, f, nil) }

// advice makes a note with a fix that can be applied.
func advice(line int, f fact.Fact, fix *diag.Fix) diag.Diagnostic {
	return diag.Diagnostic{Range: diag.Range{Line: line}, Message: f, Fix: fix}
}

// Decision says a verdict with its line.
func Decision(v robots.Verdict) fact.Fact {
	if v.Line == 0 {
		return fact.Of(fact.Verdict(v.Allowed))
	}
	return say.DecisionLine.With(fact.Verdict(v.Allowed), v.Line)
}

func (q explainer) reading() (notes []diag.Diagnostic) {
	c, typed := q.Crawler, strings.TrimSpace(q.Question.Agent)
	if c.Token != "" && !strings.EqualFold(typed, c.Token) {
		notes = append(notes, note(0, say.ReadAgent.With(c.Token)))
	}
	if q.Question.Dialect != "" {
		notes = append(notes, note(0, say.ReadDialect.With(c.Dialect.String(), DescribeDialect(c.Dialect))))
	}
	if _, rest := robots.SplitURL(q.Question.URL); rest != q.Path && "/"+rest != q.Path {
		notes = append(notes, note(0, say.ReadURL.With(q.Path)))
	} else if plain := robots.Readable(q.Path); plain != q.Path {
		notes = append(notes, note(0, say.ReadDecoded.With(plain)))
	}
	return notes
}

func (q explainer) also() (notes []diag.Diagnostic) {
	add := func(line int, f fact.Fact) { notes = append(notes, note(line, f)) }
	switch {
	case q.Verdict.Allowed || q.Verdict.Line == 0 || q.Crawler.Purpose != crawler.Search:
	case lint.IsAsset(q.Path):
		add(0, say.AlsoAsset)
		if bare, _, versioned := strings.Cut(q.Path, "?"); versioned && q.Policy.Check(bare).Allowed {
			add(0, say.AlsoVersioned)
		}
	default:
		add(0, say.AlsoStillListed)
	}
	if q.Policy.Basis == robots.Star && !q.Verdict.Allowed && q.Crawler.ObeysStar == crawler.Unknown && q.Crawler.Known() {
		add(0, say.GroupStarAssumed.With(q.Crawler.Name()))
	}
	if q.Policy.Basis == robots.Unavailable && q.Policy.Dialect == robots.Yandex {
		add(0, say.AlsoYandexOutage)
	}
	if strings.HasPrefix(q.file.Lines[0].Raw, robots.BOM) && q.file.Lines[0].Kind != robots.Blank {
		add(1, say.AlsoBOM)
	}
	return append(notes, q.crawlDelay()...)
}
