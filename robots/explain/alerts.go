package explain

// This file finds what makes a verdict misleading by itself.

import (
	"strings"

	"golang.org/x/text/width"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// alerts gives the alerts, and a mere remark on unreadable lines that do not bear on this URL.
func (q explainer) alerts() (alerts, remarks []diag.Diagnostic) {
	if crawler.IsPurpose(q.Question.Agent) {
		alerts = append(alerts, note(0, say.AlertPurpose))
	}
	if other := q.Question.GovernedBy(); other != "" {
		alerts = append(alerts, note(0, say.AlertElsewhere.With(other)))
	}
	alerts = append(alerts, q.typingAlerts()...)
	switch {
	case q.file.IsUTF16():
		fix := lint.RepairAll(q.file, nil)
		outcome := say.WouldStay.With(fact.Verdict(q.Verdict.Allowed))
		if q.flips(fix) {
			outcome = say.WouldFlip.With(fact.Verdict(!q.Verdict.Allowed))
		}
		return append(alerts, advice(0, say.AlertUTF16.With(outcome), fix)), nil
	case !q.notRobots.IsZero():
		return append(alerts, note(0, q.notRobots)), nil
	case q.template.First != 0 && q.Question.Site == "":
		alerts = append(alerts, note(q.template.First, say.AlertTemplate))
	}
	lines := Unread(q.broken, q.Crawler.Dialect)
	if len(lines) == 0 || q.Policy.Basis == robots.FileIgnored {
		return alerts, nil
	}
	repair := lint.RepairAll(q.file, q.broken) // which leaves out the lines that are in doubt
	if q.flips(q.asMeant()) {
		return append(alerts, advice(lines[0], say.AlertUnread.With(lines, fact.Verdict(!q.Verdict.Allowed)), repair)), nil
	}
	return alerts, []diag.Diagnostic{advice(lines[0], say.AlsoUnread.With(lines), repair)}
}

// typingAlerts tells when the question is probably not the one that the user meant.
func (q explainer) typingAlerts() (alerts []diag.Diagnostic) {
	if c := q.Crawler; !c.Known() && c.Token != "" && q.Policy.Basis != robots.Named {
		if like := crawler.Find(crawler.All(), c.Token); len(like) > 0 {
			alerts = append(alerts, note(0, say.AlertUnknown.With(c.Token, like[0].Token)))
		}
	}
	if strings.ContainsAny(q.Question.URL, "／？＊＆＝＃：．＄％") {
		narrow := width.Fold.String(q.Question.URL)
		allowed := q.Policy.Check(robots.CleanPath(narrow)).Allowed
		alerts = append(alerts, note(0, say.AlertWideURL.With(narrow, fact.Verdict(allowed))))
	}
	return alerts
}

// asMeant gives the change that makes each broken line say what it seems to.
func (q explainer) asMeant() *diag.Fix {
	var fix diag.Fix
	for _, b := range q.broken {
		if b.Meant {
			fix.Edits = append(fix.Edits, b.Fix().Edits...)
		}
	}
	return &fix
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
