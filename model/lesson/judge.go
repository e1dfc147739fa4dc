package lesson

import (
	"context"
	"slices"
	"strings"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
)

// An Attempt is an answer to a task, as far as it has got.
type Attempt struct {
	File *robots.File
	Page string
	Did  []string // see Actions
}

func (a Attempt) report(q explain.Question) page.Report {
	return page.Parse(a.Page, nil).Judge(explain.Ask(a.File, q), time.Now())
}

// A Mark is a goal, said as a fact, and whether it is met.
type Mark struct {
	Fact       fact.Fact
	Met        bool
	IsFault    bool   // it tells what is wrong, and not what is wanted
	Agent, URL string // a question that shows it, if one does
}

// Passed reports whether every goal is met.
func Passed(marks []Mark) bool {
	return len(marks) > 0 && !slices.ContainsFunc(marks, func(m Mark) bool { return !m.Met })
}

// Judge marks each goal, and then whether the attempt has changed anything that no right answer changes.
func (l *Lesson) Judge(ctx context.Context, a Attempt) []Mark {
	marks := l.markGoals(ctx, a)
	if !Passed(marks) {
		return append(marks, Mark{Fact: say.GoalExact}) // the goals already show what is wrong
	}
	fault := l.findFault(ctx, a)
	if fault.Fact.IsZero() {
		return append(marks, Mark{Fact: say.GoalExact, Met: true})
	}
	fault.IsFault = true
	return append(marks, fault)
}

func (l *Lesson) markGoals(ctx context.Context, a Attempt) (marks []Mark) {
	for _, g := range l.Goals {
		m := Mark{Fact: g.statement(), Met: g.holds(ctx, a) || g.Verb == "nofollow" && l.hasFairlyRemoved(a, g.URL)}
		if g.IsVerdict() {
			m.Agent, m.URL = g.Agent, g.URL
		}
		marks = append(marks, m)
	}
	return marks
}

// hasFairlyRemoved reports whether a link is gone from the page, as it is from one of the lesson's own answers.
// It looks at the text, since a tag that is only half typed has no link either.
func (l *Lesson) hasFairlyRemoved(a Attempt, href string) bool {
	lacksLink := func(html string) bool { return !strings.Contains(html, href) }
	return l.EditsPage() && lacksLink(a.Page) && slices.ContainsFunc(l.Also, lacksLink)
}

// attempt makes an attempt of the text that the learner edits, with every action done.
func (l *Lesson) attempt(answer string) Attempt {
	a := Attempt{File: robots.Parse(answer), Page: l.Page}
	if l.EditsPage() {
		a = Attempt{File: robots.Parse(l.Start), Page: answer}
	}
	for _, g := range l.Goals {
		if g.isAction() {
			a.Did = append(a.Did, g.written)
		}
	}
	return a
}

// Try judges an answer: the text of whichever of the two the learner edits.
func (l *Lesson) Try(answer string) []Mark { return l.Judge(context.Background(), l.attempt(answer)) }

// Given gives the text that the learner starts with, and edits.
func (l *Lesson) Given() string {
	if l.EditsPage() {
		return l.Page
	}
	return l.Start
}
