package lesson

import (
	"context"
	"slices"
	"strings"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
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
//	listable AGENT URL    unlisted AGENT URL     the same, if the crawler gets to read it
//	follow AGENT HREF     nofollow AGENT HREF    a link on the page
//	covers FILE URL       misses FILE URL        whether a robots.txt at an address applies
//	ask AGENT URL         why AGENT URL          the learner has asked that, and has read Why
//	sitemap ADDRESS       no PROBLEM-CODE
type Goal struct {
	Verb       string
	Agent, URL string // Agent also holds a file's address, and URL a sitemap's address or a problem's code
	written    string
}

// A verb is a kind of goal that is about two things.
type verb struct {
	statement fact.Msg2[string, string]
	question  fact.Msg2[string, string] // empty if it cannot be asked
	isYes     bool                      // the answer to that question, where the goal holds
}

var verbs = map[string]verb{
	"allow": {say.GoalAllow, say.AskFetch, true}, "block": {say.GoalBlock, say.AskFetch, false},
	"index": {say.GoalIndex, say.AskIndex, true}, "noindex": {say.GoalNoindex, say.AskIndex, false},
	"listable": {say.GoalIndex, say.AskUnlisted, false}, "unlisted": {say.GoalUnlisted, say.AskUnlisted, true},
	"follow": {say.GoalFollow, say.AskFollow, true}, "nofollow": {say.GoalNofollow, say.AskFollow, false},
	"covers": {say.GoalCovers, say.AskCovers, true}, "misses": {say.GoalMisses, say.AskCovers, false},
	"ask": {statement: say.GoalAsk}, "why": {statement: say.GoalWhy},
}

// UnmarshalText reads a goal. One that makes no sense is left without a verb, for checkGoals to place.
func (g *Goal) UnmarshalText(text []byte) error {
	*g = Goal{written: string(text)}
	word, rest, _ := strings.Cut(strings.TrimSpace(g.written), " ")
	word, rest = strings.ToLower(word), strings.TrimSpace(rest)
	_, isVerb := verbs[word]
	isCheck := func(c lint.Check) bool { return c.Code == rest }
	switch fields := strings.Fields(rest); {
	case word == "covers" || word == "misses":
		if len(fields) == 2 && robots.IsWebAddress(fields[0]) && robots.IsWebAddress(fields[1]) {
			g.Verb, g.Agent, g.URL = word, fields[0], fields[1]
		}
	case isVerb:
		if pin, ok, _ := model.ParsePin("allow " + rest); ok {
			g.Verb, g.Agent, g.URL = word, pin.Agent, pin.URL
		}
	case word == "sitemap", word == "no" && (slices.ContainsFunc(lint.Checks(), isCheck) || slices.Contains(page.Codes(), rest)):
		g.Verb, g.URL = word, rest
	}
	return nil
}

// MarshalText writes the goal as it was written.
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.written), nil }

// IsYes reports whether the answer to the goal's question is yes.
func (g Goal) IsYes() bool { return verbs[g.Verb].isYes }

// IsVerdict reports whether the goal is about what robots.txt says of a URL.
func (g Goal) IsVerdict() bool { return g.Verb == "allow" || g.Verb == "block" }

// isAction reports whether the goal is met by something that the learner does on the screen, and not by a text.
func (g Goal) isAction() bool { return g.Verb == "ask" || g.Verb == "why" }

// Question asks what the goal settles, without giving it away.
func (g Goal) Question() fact.Fact { return verbs[g.Verb].question.With(g.Agent, g.URL) }

// Subject gives the crawler and the URL that the screen should be asking about.
func (g Goal) Subject() explain.Question {
	switch g.Verb {
	case "follow", "nofollow": // its URL is a link on the page
		return explain.Question{Agent: g.Agent, URL: "/"}
	case "covers", "misses":
		return explain.Question{Agent: crawler.Default, URL: g.URL}
	}
	return explain.Question{Agent: g.Agent, URL: g.URL}
}

// statement says what must hold.
func (g Goal) statement() fact.Fact {
	switch g.Verb {
	case "sitemap":
		return say.GoalSitemap.With(g.URL)
	case "no":
		return say.GoalNo.With(g.URL)
	}
	return verbs[g.Verb].statement.With(g.Agent, g.URL)
}

// holds judges the goal on an attempt.
func (g Goal) holds(ctx context.Context, a Attempt) bool {
	switch g.Verb {
	case "allow", "block":
		return explain.Ask(a.File, g.Subject()).Verdict.Allowed == g.IsYes()
	case "index", "noindex":
		return a.report(g.Subject()).Index.Yes == g.IsYes()
	case "listable", "unlisted":
		report := a.report(g.Subject())
		return (report.Fetch.Verdict.Allowed && !report.Index.Yes) == g.IsYes()
	case "follow", "nofollow":
		links := slices.DeleteFunc(a.report(g.Subject()).Links, func(l page.FollowedLink) bool { return l.Href != g.URL })
		return len(links) > 0 && slices.ContainsFunc(links, func(l page.FollowedLink) bool { return l.Follow }) == g.IsYes()
	case "covers", "misses":
		site := robots.Origin(g.Agent, "")
		return (robots.CleanPath(g.Agent) == "/robots.txt" && robots.Origin(g.URL, site) == site) == g.IsYes()
	case "sitemap":
		return slices.Contains(a.File.Sitemaps(), g.URL)
	case "no":
		result := lint.Run(ctx, a.File, lint.Options{})
		problems := slices.Concat(a.report(explain.Question{URL: "/"}).Problems, result.Problems)
		return !result.Undecided && !slices.ContainsFunc(problems, func(p diag.Diagnostic) bool { return p.Code == g.URL })
	}
	return slices.Contains(a.Did, g.written)
}

// Actions gives the goals that the learner meets by asking a question, with the Why tab open or not. They go into Attempt.Did.
func (l *Lesson) Actions(asked explain.Question, seesWhy bool) (did []string) {
	for _, g := range l.Goals {
		wanted := g.Subject()
		if g.isAction() && wanted.Path() == asked.Path() && wanted.Crawler().Is(asked.Crawler()) && (seesWhy || g.Verb == "ask") {
			did = append(did, g.written)
		}
	}
	return did
}
