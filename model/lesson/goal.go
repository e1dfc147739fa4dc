package lesson

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
)

// A Goal is one thing that must hold. It is written as a line:
//
//	allow AGENT URL       block AGENT URL
//	index AGENT URL       noindex AGENT URL      what the page says
//	follow AGENT HREF     nofollow AGENT HREF    a link on the page
//	sitemap ADDRESS       no PROBLEM-CODE
type Goal struct {
	Verb       string
	Agent, URL string // URL also holds a sitemap's address or a problem's code
	written    string
}

// UnmarshalText reads a goal. One that makes no sense is left without a verb, for checkGoals to place.
func (g *Goal) UnmarshalText(text []byte) error {
	*g = Goal{written: string(text), Agent: "?"}
	verb, rest, _ := strings.Cut(strings.TrimSpace(g.written), " ")
	verb, rest = strings.ToLower(verb), strings.TrimSpace(rest)
	switch verb {
	case "allow", "block", "index", "noindex", "follow", "nofollow":
		if pin, ok, _ := model.ParsePin("allow " + rest); ok {
			g.Verb, g.Agent, g.URL = verb, pin.Agent, pin.URL
		}
	case "sitemap":
		g.Verb, g.Agent, g.URL = verb, "", rest
	case "no":
		if slices.ContainsFunc(lint.Checks(), func(c lint.Check) bool { return c.Code == rest }) || slices.Contains(page.Codes(), rest) {
			g.Verb, g.Agent, g.URL = verb, "", rest
		}
	}
	return nil
}

// Positive reports whether the goal is that something may be done, and so the answer to its question is yes.
func (g Goal) Positive() bool { return g.Verb == "allow" || g.Verb == "index" || g.Verb == "follow" }

// Question asks what the goal settles, without giving it away.
func (g Goal) Question() fact.Fact {
	switch g.Verb {
	case "index", "noindex":
		return say.AskIndex.With(g.Agent, g.URL)
	case "follow", "nofollow":
		return say.AskFollow.With(g.Agent, g.URL)
	}
	return say.AskFetch.With(g.Agent, g.URL)
}

// statement says what must hold.
func (g Goal) statement() fact.Fact {
	switch g.Verb {
	case "sitemap":
		return say.GoalSitemap.With(g.URL)
	case "no":
		return say.GoalNo.With(g.URL)
	}
	return map[string]fact.Msg2[string, string]{
		"allow": say.GoalAllow, "block": say.GoalBlock, "index": say.GoalIndex,
		"noindex": say.GoalNoindex, "follow": say.GoalFollow, "nofollow": say.GoalNofollow,
	}[g.Verb].With(g.Agent, g.URL)
}

// A Mark is a goal, said as a fact, and whether it is met.
type Mark struct {
	Fact       fact.Fact
	Met        bool
	Agent, URL string // a question that shows it, if one does
}

// Passed reports whether every goal is met.
func Passed(marks []Mark) bool {
	return len(marks) > 0 && !slices.ContainsFunc(marks, func(m Mark) bool { return !m.Met })
}

func (g Goal) mark(ctx context.Context, f *robots.File, html string) Mark {
	a := explain.Ask(f, explain.Question{Agent: g.Agent, URL: g.URL})
	report := func() page.Report { return page.Parse(html, nil).Judge(a, time.Now()) }
	m := Mark{Fact: g.statement()}
	switch g.Verb {
	case "allow", "block":
		m.Met, m.Agent, m.URL = a.Verdict.Allowed == g.Positive(), g.Agent, g.URL
	case "index", "noindex":
		m.Met = report().Index.Yes == g.Positive()
	case "follow", "nofollow":
		links := slices.DeleteFunc(report().Links, func(l page.FollowedLink) bool { return l.Href != g.URL })
		m.Met = len(links) > 0 && slices.ContainsFunc(links, func(l page.FollowedLink) bool { return l.Follow }) == g.Positive()
	case "sitemap":
		m.Met = slices.Contains(f.Sitemaps(), g.URL)
	case "no":
		result := lint.Run(ctx, f, lint.Options{})
		m.Met = !result.Undecided && !slices.ContainsFunc(result.Problems, func(p diag.Diagnostic) bool { return p.Code == g.URL }) &&
			!slices.ContainsFunc(report().Problems, func(p diag.Diagnostic) bool { return p.Code == g.URL })
	}
	return m
}

// Judge marks the goals for a robots.txt and a page. Any text that meets them passes.
func (l *Lesson) Judge(ctx context.Context, f *robots.File, html string) (marks []Mark) {
	for _, g := range l.Goals {
		marks = append(marks, g.mark(ctx, f, html))
	}
	if len(l.Exact) == 0 || l.EditsPage() {
		return marks
	}
	exact := Mark{Fact: say.GoalExact}
	if !Passed(marks) {
		return append(marks, exact) // the other goals already show what is wrong
	}
	var crawlers []crawler.Crawler
	for _, name := range l.Exact {
		crawlers = append(crawlers, crawler.Identify(name))
	}
	result := diff.Compare(ctx, robots.Parse(l.Solution), f, crawlers...)
	exact.Met = result.Same()
	if len(result.Classes) > 0 {
		e := result.Effects()[0]
		exact.Agent, exact.URL = e.Crawlers[0].Name(), e.Changes[0].Path
		exact.Fact = say.GoalTooWide.With(exact.Agent, exact.URL)
		if e.Allowed {
			exact.Fact = say.GoalTooNarrow.With(exact.Agent, exact.URL)
		}
	}
	return append(marks, exact)
}

// Try judges an answer: the text of whichever of the two the learner edits.
func (l *Lesson) Try(answer string) []Mark {
	if l.EditsPage() {
		return l.Judge(context.Background(), robots.Parse(l.Start), answer)
	}
	return l.Judge(context.Background(), robots.Parse(answer), l.Page)
}

func (l *Lesson) checkGoals() error {
	goals := append([]Goal{l.Predict.Claim}, l.Goals...)
	for _, c := range l.Claims {
		goals = append(goals, c.Holds...)
	}
	for _, g := range goals {
		if g.Verb == "" {
			return l.mistake(g.written, say.CourseBadGoal.With(g.written))
		}
	}
	return nil
}

// Verify plays the lesson: what it claims holds, its start fails and its solution passes.
func (l *Lesson) Verify() error {
	for _, c := range append([]Claim{{Holds: []Goal{l.Predict.Claim}}}, l.Claims...) {
		for _, g := range c.Holds {
			if !g.mark(context.Background(), robots.Parse(cmp.Or(c.Robots, l.Start)), cmp.Or(c.Page, l.Page)).Met {
				return l.mistake(g.written, say.CourseFalseClaim.With(g.written))
			}
		}
	}
	start := l.Start
	if l.EditsPage() {
		start = l.Page
	}
	for _, answer := range []struct {
		key, text string
		right     bool
	}{{"start", start, false}, {"solution", l.Solution, true}, {"also", l.Also, true}, {"wrong", l.Wrong, false}} {
		if answer.text == "" && answer.key != "start" {
			continue
		}
		marks := l.Try(answer.text)
		unmet := slices.IndexFunc(marks, func(m Mark) bool { return !m.Met })
		switch {
		case answer.right && unmet >= 0:
			return l.mistake(answer.key, say.CourseFails.With(answer.key, marks[unmet].Fact))
		case !answer.right && unmet < 0:
			return l.mistake(answer.key, say.CoursePasses.With(answer.key))
		}
	}
	return nil
}

// Snapshot gives the work of judging the learner's work as it is now.
func (l *Lesson) Snapshot(w *model.Work) func(context.Context) []Mark {
	f, html := w.Snapshot(), ""
	if w.Page != nil {
		html = w.Page.Buffer.Data()
	}
	return func(ctx context.Context) []Mark { return l.Judge(ctx, f, html) }
}
