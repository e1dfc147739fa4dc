package explain

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
)

// A Note is one remark, perhaps about a line, perhaps with advice that can be applied.
type Note struct {
	Fact fact.Fact
	Line int
	Fix  *lint.Fix
}

// Notes are what a full explanation adds to an Answer.
type Notes struct {
	Alerts   []Note // they belong beside the verdict, which misleads without them
	Read     []Note // how the agent and the URL were taken
	Group    []Note
	Order    []Note
	Slash    []Note
	Near     []Note // rules that almost match
	Dialects []Note
	Also     []Note
}

// An explainer works out the notes on one answer.
type explainer struct {
	Answer
	file *robots.File
}

// Explain works out the notes on an answer. Once ctx is cancelled it stops early, with some missing.
func Explain(ctx context.Context, a Answer) (notes Notes) {
	q := explainer{a, a.Policy.File}
	for _, step := range []struct {
		into *[]Note
		work func() []Note
	}{
		{&notes.Alerts, q.alerts}, {&notes.Read, q.reading}, {&notes.Group, q.group}, {&notes.Order, q.order},
		{&notes.Slash, q.slash}, {&notes.Near, q.nearMisses}, {&notes.Dialects, q.dialects}, {&notes.Also, q.also},
	} {
		if ctx.Err() == nil {
			*step.into = step.work()
		}
	}
	return notes
}

func note(line int, f fact.Fact) Note { return Note{Fact: f, Line: line} }

// after gives the crawler's policy in the file as a fix would leave it.
func (q explainer) after(fix *lint.Fix) robots.Policy {
	return fix.Apply(q.file).Policy(q.Crawler.Agent)
}

// outcome says what a policy makes of the URL, against what holds now.
func (q explainer) outcome(p robots.Policy) fact.Fact {
	allowed := p.Check(q.Path).Allowed
	if allowed == q.Verdict.Allowed {
		return fact.New("would.stay", fact.Verdict(allowed))
	}
	return fact.New("would.flip", fact.Verdict(allowed))
}

// hasRules is false when the verdict would be the same whatever rules the file had.
func (q explainer) hasRules() bool {
	return q.Policy.Basis == robots.Named || q.Policy.Basis == robots.Star
}

func (q explainer) alerts() (notes []Note) {
	if other := q.Question.GovernedBy(); other != "" {
		notes = append(notes, note(0, fact.New("alert.elsewhere", other)))
	}
	if lint.IsUTF16(q.file) {
		fix := lint.RepairAll(q.file, nil)
		return append(notes, Note{fact.New("alert.utf16", q.outcome(q.after(fix))), 0, fix})
	}
	broken := lint.BrokenLines(q.file)
	if alien := lint.NotRobotsTxt(q.file, broken); !alien.IsZero() {
		return append(notes, note(0, alien))
	}
	if first := lint.ReadTemplate(q.file).First; first != 0 && q.Question.Site == "" {
		notes = append(notes, note(first, fact.New("alert.template")))
	}
	if lines := Unread(broken, q.Crawler.Dialect); len(lines) > 0 && q.Policy.Basis != robots.FileIgnored {
		notes = append(notes, q.unreadAlert(lines, broken))
	}
	if narrow := width.Fold.String(q.Question.URL); strings.ContainsAny(q.Question.URL, "／？＊＆＝＃：．＄％") {
		allowed := q.Policy.Check(robots.CleanPath(narrow)).Allowed
		notes = append(notes, note(0, fact.New("alert.wide-url", narrow, fact.Verdict(allowed))))
	}
	return notes
}

// unreadAlert tells what the verdict would be if the broken lines said what they seem to. Its fix leaves out those that are in doubt.
func (q explainer) unreadAlert(lines fact.Lines, broken []lint.BrokenLine) Note {
	var asMeant lint.Fix
	for _, b := range broken {
		if b.Meant {
			asMeant.Edits = append(asMeant.Edits, b.Fix().Edits...)
		}
	}
	mended := fact.Verdict(q.after(&asMeant).Check(q.Path).Allowed)
	f := fact.New("alert.unread", lines, mended)
	if bool(mended) == q.Verdict.Allowed {
		f = fact.New("alert.unread-same", lines, mended)
	}
	return Note{f, lines[0], lint.RepairAll(q.file, broken)}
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

func (q explainer) reading() (notes []Note) {
	c, typed := q.Crawler, strings.TrimSpace(q.Question.Agent)
	if c.Token != "" && !strings.EqualFold(typed, c.Token) {
		notes = append(notes, note(0, fact.New("read.agent", c.Token)))
	}
	if like := crawler.Find(crawler.All(), c.Token); !c.Known() && c.Token != "" && len(like) > 0 {
		notes = append(notes, note(0, fact.New("read.unknown", c.Token, like[0].Token)))
	}
	if _, rest := robots.SplitURL(q.Question.URL); rest != q.Path {
		notes = append(notes, note(0, fact.New("read.url", q.Path)))
	} else if plain := robots.Readable(q.Path); plain != q.Path {
		notes = append(notes, note(0, fact.New("read.decoded", plain)))
	}
	return notes
}

func (q explainer) dialects() (notes []Note) {
	c := q.Crawler
	for _, d := range robots.Dialects() {
		if d == c.Dialect {
			continue
		}
		if v := q.file.Policy(c.In(d).Agent).Check(q.Path); v.Allowed != q.Verdict.Allowed {
			notes = append(notes, note(v.Line, fact.New("dialect.differs", d.String(), fact.New("dialect."+d.String()), Decision(v))))
		}
	}
	if c.DialectAssumed && len(notes) > 0 {
		notes = append(notes, note(0, fact.New("dialect.assumed", c.Name())))
	}
	return notes
}

// Decision says a verdict with its line.
func Decision(v robots.Verdict) fact.Fact {
	if v.Line == 0 {
		return fact.New("decision.default", fact.Verdict(v.Allowed))
	}
	return fact.New("decision.line", fact.Verdict(v.Allowed), v.Line)
}

func (q explainer) also() (notes []Note) {
	add := func(line int, f fact.Fact) { notes = append(notes, note(line, f)) }
	switch blocked := !q.Verdict.Allowed; {
	case blocked && q.Verdict.Line != 0 && lint.BlocksEverything(q.Policy) != 0:
		add(q.Verdict.Line, fact.New("also.everything", q.Crawler.Name()))
	case blocked && lint.IsAsset(q.Path) && q.Crawler.Purpose == crawler.Search:
		add(0, fact.New("also.asset"))
		if bare, _, versioned := strings.Cut(q.Path, "?"); versioned && q.Policy.Check(bare).Allowed {
			add(0, fact.New("also.versioned", bare))
		}
	case !blocked && len(q.Matches) == 0:
		if rules := q.Policy.Rules(); len(rules) > 0 && !slices.ContainsFunc(rules, func(r robots.Rule) bool { return !r.Allow }) {
			add(0, fact.New("also.no-whitelist"))
		}
	}
	if !q.Verdict.Allowed && q.Crawler.Purpose == crawler.Search && !lint.IsAsset(q.Path) {
		add(0, fact.New("also.still-listed"))
	}
	if q.Policy.Basis == robots.Unavailable && q.Policy.Dialect == robots.Yandex {
		add(0, fact.New("also.yandex-outage"))
	}
	if strings.HasPrefix(q.file.Lines[0].Raw, robots.BOM) && q.file.Lines[0].Kind != robots.Blank {
		add(1, fact.New("also.bom"))
	}
	return notes
}
