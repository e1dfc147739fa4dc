package lesson

// This file checks a lesson against the engine, so that it teaches nothing false.

import (
	"cmp"
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/say"
)

func (l *Lesson) checkGoals() error {
	goals := slices.Clone(l.Goals)
	for _, c := range l.Claims {
		goals = append(goals, c.Holds...)
	}
	for _, q := range l.Predictions() {
		if verbs[q.Claim.Verb].question.En == "" {
			return l.mistake(q.Claim.written, say.CourseBadGoal.With(q.Claim.written))
		}
		if q.Why.In("") == "" {
			return l.mistake(q.Claim.written, say.CourseMissingKey.With("why"))
		}
	}
	for _, g := range goals {
		if g.Verb == "" {
			return l.mistake(g.written, say.CourseBadGoal.With(g.written))
		}
	}
	return nil
}

// Verify plays the lesson: what it claims holds, its start and its wrong answers fail, and its right ones pass.
func (l *Lesson) Verify() error {
	ctx := context.Background()
	for _, q := range l.Predictions() {
		if !q.Claim.holds(ctx, Attempt{File: l.SourceFor(q).Parse(), Page: l.Page}) {
			return l.mistake(q.Claim.written, say.CourseFalseClaim.With(q.Claim.written))
		}
	}
	for _, c := range l.Claims {
		for _, g := range c.Holds {
			if !g.holds(ctx, Attempt{File: robots.Parse(cmp.Or(c.Robots, l.Start)), Page: cmp.Or(c.Page, l.Page)}) {
				return l.mistake(g.written, say.CourseFalseClaim.With(g.written))
			}
		}
	}
	if Passed(l.Judge(ctx, Attempt{File: robots.Parse(l.Start), Page: l.Page})) {
		return l.mistake("start", say.CoursePasses.With("start"))
	}
	return cmp.Or(l.verifyAnswers("solution", Answers{l.Solution}, true), l.verifyAnswers("also", l.Also, true), l.verifyAnswers("wrong", l.Wrong, false))
}

func (l *Lesson) verifyAnswers(key string, answers Answers, areRight bool) error {
	for _, answer := range answers {
		marks := l.Try(answer)
		unmet := slices.IndexFunc(marks, func(m Mark) bool { return !m.Met })
		switch {
		case areRight && unmet >= 0:
			return l.mistake(key, say.CourseFails.With(key, marks[unmet].Fact))
		case !areRight && unmet < 0:
			return l.mistake(key, say.CoursePasses.With(key))
		}
	}
	return nil
}
