package lesson

import (
	"context"
	"slices"

	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
)

// pageFault finds a new problem in the page, or something that it tells a crawler and no right answer's page does.
func (l *Lesson) pageFault(_ context.Context, a Attempt, right []Attempt) fact.Fact {
	if l.Page == "" {
		return fact.None
	}
	names := []string{"*"}
	for _, directive := range page.Parse(a.Page, nil).Directives {
		if directive.Agent != "" {
			names = append(names, directive.Agent)
		}
	}
	for _, c := range append(crawler.Majors(), crawler.IdentifyAll(names)...) {
		q := explain.Question{Agent: c.Name(), URL: l.Predict.Claim.Subject().URL}
		var fair []page.Report
		for _, answer := range right {
			fair = append(fair, Attempt{File: a.File, Page: answer.Page}.report(q))
		}
		if fault := compareReports(c.Name(), a.report(q), fair); !fault.IsZero() {
			return fault
		}
	}
	return fact.None
}

func compareReports(agent string, got page.Report, fair []page.Report) fact.Fact {
	anyHas := func(test func(page.Report) bool) bool { return slices.ContainsFunc(fair, test) }
	for _, r := range fair {
		got.Problems = beyond(got.Problems, r.Problems)
	}
	switch {
	case len(got.Problems) > 0:
		return say.GoalError.With(got.Problems[0].Line, got.Problems[0].Message)
	case !anyHas(func(r page.Report) bool { return r.Index.Yes == got.Index.Yes }):
		return say.GoalIndexChanged.With(agent)
	case !anyHas(func(r page.Report) bool { return r.Follow.Yes == got.Follow.Yes }):
		return say.GoalFollowChanged.With(agent)
	}
	for _, d := range got.Others {
		same := func(other page.Directive) bool { return other.Name == d.Name }
		if !anyHas(func(r page.Report) bool { return slices.ContainsFunc(r.Others, same) }) {
			return say.GoalDirectiveAdded.With(d.Name)
		}
	}
	return compareLinks(got, fair)
}

func compareLinks(got page.Report, fair []page.Report) fact.Fact {
	anyHas := func(test func(page.FollowedLink) bool) bool {
		return slices.ContainsFunc(fair, func(r page.Report) bool { return slices.ContainsFunc(r.Links, test) })
	}
	for _, link := range got.Links {
		// A plain nofollow will do wherever a link must be marked.
		isMarkedAlike := func(l page.FollowedLink) bool {
			return l.Href == link.Href && (l.Rel == link.Rel || l.Rel != "" && link.Rel == "nofollow")
		}
		switch {
		case anyHas(isMarkedAlike):
		case link.Rel == "sponsored":
			return say.GoalNotSponsored.With(link.Href)
		default:
			return say.GoalLinkChanged.With(link.Href)
		}
	}
	for _, link := range fair[0].Links {
		lacks := func(r page.Report) bool {
			return !slices.ContainsFunc(r.Links, func(l page.FollowedLink) bool { return l.Href == link.Href })
		}
		if lacks(got) && !slices.ContainsFunc(fair, lacks) {
			return say.GoalLinkLost.With(link.Href)
		}
	}
	return fact.None
}
