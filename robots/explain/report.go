package explain

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// Notes are what a full explanation adds to an Answer.
type Notes struct {
	Alerts   []diag.Diagnostic // they belong beside the verdict, which misleads without them
	Read     []diag.Diagnostic // how the agent and the URL were taken
	Group    []diag.Diagnostic
	Order    []diag.Diagnostic
	Slash    []diag.Diagnostic
	Near     []diag.Diagnostic // rules that almost match
	Dialects []diag.Diagnostic
	Also     []diag.Diagnostic
}

// An explainer works out the notes on one answer.
type explainer struct {
	Answer
	file     *robots.File
	template lint.Template
}

// Explain works out the notes on an answer. Once ctx is cancelled it stops early, with some missing.
func Explain(ctx context.Context, a Answer) (notes Notes) {
	q := explainer{a, a.Policy.File, lint.ReadTemplate(a.Policy.File)}
	for _, section := range []struct {
		code     string
		severity diag.Severity
		into     *[]diag.Diagnostic
		find     func() []diag.Diagnostic
	}{
		{"alert", diag.Warning, &notes.Alerts, q.alerts},
		{"read", diag.Note, &notes.Read, q.reading},
		{"group", diag.Note, &notes.Group, q.group},
		{"order", diag.Note, &notes.Order, q.order},
		{"slash", diag.Note, &notes.Slash, q.slash},
		{"near", diag.Note, &notes.Near, q.nearMisses},
		{"dialects", diag.Note, &notes.Dialects, q.dialects},
		{"also", diag.Note, &notes.Also, q.also},
	} {
		if ctx.Err() != nil {
			break
		}
		for _, n := range section.find() {
			n.Code, n.Severity = section.code, section.severity
			if n.Line != 0 {
				n.Range = diag.InLine(q.file, n.Line, 0)
			}
			*section.into = append(*section.into, n)
		}
	}
	return notes
}

// note makes a remark about a line, or about none if that is 0. Explain fills in the rest.
func note(line int, f fact.Fact) diag.Diagnostic { return advice(line, f, nil) }

// advice makes a note with a fix that can be applied.
func advice(line int, f fact.Fact, fix *diag.Fix) diag.Diagnostic {
	return diag.Diagnostic{Range: diag.Range{Line: line}, Message: f, Fix: fix}
}

// after gives the crawler's policy in the file as a fix would leave it.
func (q explainer) after(fix *diag.Fix) robots.Policy {
	return fix.Apply(q.file).Policy(q.Crawler.Agent)
}

// outcome says what a policy makes of the URL, against what holds now.
func (q explainer) outcome(p robots.Policy) fact.Fact {
	allowed := p.Check(q.Path).Allowed
	if allowed == q.Verdict.Allowed {
		return say.WouldStay.With(fact.Verdict(allowed))
	}
	return say.WouldFlip.With(fact.Verdict(allowed))
}

// hasRules is false when the verdict would be the same whatever rules the file had.
func (q explainer) hasRules() bool {
	return q.Policy.Basis == robots.Named || q.Policy.Basis == robots.Star
}

func (q explainer) alerts() (notes []diag.Diagnostic) {
	if other := q.Question.GovernedBy(); other != "" {
		notes = append(notes, note(0, say.AlertElsewhere.With(other)))
	}
	if q.file.IsUTF16() {
		fix := lint.RepairAll(q.file, nil)
		return append(notes, advice(0, say.AlertUTF16.With(q.outcome(q.after(fix))), fix))
	}
	broken := lint.BrokenLines(q.file, q.template)
	if notRobots := lint.NotRobotsTxt(q.file, broken); !notRobots.IsZero() {
		return append(notes, note(0, notRobots))
	}
	if first := q.template.First; first != 0 && q.Question.Site == "" {
		notes = append(notes, note(first, say.AlertTemplate))
	}
	if lines := Unread(broken, q.Crawler.Dialect); len(lines) > 0 && q.Policy.Basis != robots.FileIgnored {
		notes = append(notes, q.unreadAlert(lines, broken))
	}
	if narrow := width.Fold.String(q.Question.URL); strings.ContainsAny(q.Question.URL, "／？＊＆＝＃：．＄％") {
		allowed := q.Policy.Check(robots.CleanPath(narrow)).Allowed
		notes = append(notes, note(0, say.AlertWideURL.With(narrow, fact.Verdict(allowed))))
	}
	return notes
}

// unreadAlert tells what the verdict would be if the broken lines said what they seem to. Its fix leaves out those that are in doubt.
func (q explainer) unreadAlert(lines fact.Lines, broken []lint.BrokenLine) diag.Diagnostic {
	var asMeant diag.Fix
	for _, b := range broken {
		if b.Meant {
			asMeant.Edits = append(asMeant.Edits, b.Fix().Edits...)
		}
	}
	mended := fact.Verdict(q.after(&asMeant).Check(q.Path).Allowed)
	f := say.AlertUnread.With(lines, mended)
	if bool(mended) == q.Verdict.Allowed {
		f = say.AlertUnreadSame.With(lines, mended)
	}
	return advice(lines[0], f, lint.RepairAll(q.file, broken))
}

// Unread lists the lines that were meant for crawlers and that a dialect cannot read.
func Unread(broken []lint.BrokenLine, d robots.Dialect) (lines fact.Lines) {
	for _, r := range broken {
		if r.Meant && (r.Damage != lint.Forgiven || d != robots.Google) {
			lines = append(lines, r.Line)
		}
	}
	return lines
}

func (q explainer) reading() (notes []diag.Diagnostic) {
	c, typed := q.Crawler, strings.TrimSpace(q.Question.Agent)
	if c.Token != "" && !strings.EqualFold(typed, c.Token) {
		notes = append(notes, note(0, say.ReadAgent.With(c.Token)))
	}
	if like := crawler.Find(crawler.All(), c.Token); !c.Known() && c.Token != "" && len(like) > 0 {
		notes = append(notes, note(0, say.ReadUnknown.With(c.Token, like[0].Token)))
	}
	if _, rest := robots.SplitURL(q.Question.URL); rest != q.Path {
		notes = append(notes, note(0, say.ReadURL.With(q.Path)))
	} else if plain := robots.Readable(q.Path); plain != q.Path {
		notes = append(notes, note(0, say.ReadDecoded.With(plain)))
	}
	return notes
}

func (q explainer) dialects() (notes []diag.Diagnostic) {
	c := q.Crawler
	for _, d := range robots.Dialects() {
		if d == c.Dialect {
			continue
		}
		if v := q.file.Policy(c.In(d).Agent).Check(q.Path); v.Allowed != q.Verdict.Allowed {
			notes = append(notes, note(v.Line, say.DialectDiffers.With(d.String(), DescribeDialect(d), Decision(v))))
		}
	}
	if c.DialectAssumed && len(notes) > 0 {
		notes = append(notes, note(0, say.DialectAssumed.With(c.Name())))
	}
	return notes
}

// Decision says a verdict with its line.
func Decision(v robots.Verdict) fact.Fact {
	if v.Line == 0 {
		return say.DecisionDefault.With(fact.Verdict(v.Allowed))
	}
	return say.DecisionLine.With(fact.Verdict(v.Allowed), v.Line)
}

func (q explainer) also() (notes []diag.Diagnostic) {
	add := func(line int, f fact.Fact) { notes = append(notes, note(line, f)) }
	switch blocked := !q.Verdict.Allowed; {
	case blocked && q.Verdict.Line != 0 && lint.BlocksEverything(q.Policy) != 0:
		add(q.Verdict.Line, say.AlsoEverything.With(q.Crawler.Name()))
	case blocked && lint.IsAsset(q.Path) && q.Crawler.Purpose == crawler.Search:
		add(0, say.AlsoAsset)
		if bare, _, versioned := strings.Cut(q.Path, "?"); versioned && q.Policy.Check(bare).Allowed {
			add(0, say.AlsoVersioned.With(bare))
		}
	case !blocked && len(q.Matches) == 0:
		if rules := q.Policy.Rules(); len(rules) > 0 && !slices.ContainsFunc(rules, func(r robots.Rule) bool { return !r.Allow }) {
			add(0, say.AlsoNoWhitelist)
		}
	}
	if !q.Verdict.Allowed && q.Crawler.Purpose == crawler.Search && !lint.IsAsset(q.Path) {
		add(0, say.AlsoStillListed)
	}
	if q.Policy.Basis == robots.Unavailable && q.Policy.Dialect == robots.Yandex {
		add(0, say.AlsoYandexOutage)
	}
	if strings.HasPrefix(q.file.Lines[0].Raw, robots.BOM) && q.file.Lines[0].Kind != robots.Blank {
		add(1, say.AlsoBOM)
	}
	return notes
}
