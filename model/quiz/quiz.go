// Package quiz makes questions of the form "may this crawler fetch this URL?", from a seed
// or about a given file. The engine gives every answer.
package quiz

import (
	"math/rand/v2"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// Length is the number of questions: two on each topic, half of them with the answer yes.
const Length = 10

// A Topic is what a question tests.
type Topic string

// The topics.
const (
	Groups    Topic = "groups"
	Slash     Topic = "slash"
	Order     Topic = "order"
	Wildcards Topic = "wildcards"
	Queries   Topic = "queries"
)

// Topics lists them in the order in which they are taught.
func Topics() []Topic { return []Topic{Groups, Slash, Order, Wildcards, Queries} }

// Title names the topic for a reader.
func (t Topic) Title() fact.Fact {
	return map[Topic]fact.Fact{
		Groups: say.TopicGroups, Slash: say.TopicSlash, Order: say.TopicOrder, Wildcards: say.TopicWildcards, Queries: say.TopicQueries,
	}[t]
}

// Lessons gives the ids of the built-in lessons that teach the topic.
func (t Topic) Lessons() []string {
	switch t {
	case Groups:
		return []string{"groups", "own-group"}
	case Order:
		return []string{"allow", "order"}
	}
	return []string{string(t)}
}

// A Question has its answer with it.
type Question struct {
	Robots     string
	Agent, URL string
	Allowed    bool
	Topic      Topic
	Line       int // of the rule that it was made from
}

// Ask puts the question.
func (q Question) Ask() fact.Fact { return say.AskFetch.With(q.Agent, robots.Readable(q.URL)) }

// A wish is the topic and the answer that a question should have.
type wish struct {
	topic   Topic
	allowed bool
}

func (w wish) fits(q Question) bool { return q.Topic == w.topic && q.Allowed == w.allowed }

// wishes shuffles topics and answers apart, so that one question on a topic tells nothing of the other.
func wishes(random *rand.Rand) []wish {
	all, answers, topics := make([]wish, Length), random.Perm(Length), Topics()
	for i, place := range random.Perm(Length) {
		all[i] = wish{topics[place%len(topics)], answers[i]%2 == 0}
	}
	return all
}

// In a pattern for a file, | ends a line, 1 and 2 are folders, and @ is a crawler.
var patterns = map[Topic][]string{
	Groups:    {"U: *|D: /1/||U: @|D: /2/", "U: @|D: /2/||U: *|D: /1/", "U: @|D: /1/"},
	Slash:     {"U: *|D: /1", "U: *|D: /1/", "U: *|D: /1/|D: /2"},
	Order:     {"U: *|D: /1/|A: /1/2/", "U: *|A: /1/2/|D: /1/", "U: *|A: /1/|D: /1/2/", "U: *|D: /1/2/|A: /1/", "U: *|D: /1/|A: /1/"},
	Wildcards: {"U: *|D: /*.pdf$", "U: *|D: /1/*.htm", "U: *|D: /*/2/", "U: *|D: /1$"},
	Queries:   {"U: *|D: /*?sort=", "U: *|D: /*?", "U: *|D: /*&color=", "U: *|D: /1?"},
}

var folders = []string{"shop", "blog", "news", "help", "cart", "docs", "sale", "print", "users", "files"}

// New makes a quiz, with a small file for each question. One seed always gives the same quiz.
func New(seed uint64) (questions []Question) {
	random := rand.New(rand.NewPCG(seed, 0))
	for _, w := range wishes(random) {
		for found := false; !found; {
			order := random.Perm(len(folders))
			file := strings.NewReplacer("|", "\n", "U:", "User-agent:", "D:", "Disallow:", "A:", "Allow:",
				"1", folders[order[0]], "2", folders[order[1]], "@", oneOf(random, searchCrawlers)).Replace(oneOf(random, patterns[w.topic]) + "|")
			candidates := about(file, random)
			at := slices.IndexFunc(candidates, w.fits)
			found = at >= 0 && !slices.ContainsFunc(questions, func(q Question) bool { return q.Robots == file })
			if found {
				questions = append(questions, candidates[at])
			}
		}
	}
	return questions
}

// Practice makes a quiz about one file. It is as varied and as balanced as the file allows.
func Practice(file string, seed uint64) (questions []Question, err error) {
	random := rand.New(rand.NewPCG(seed, 0))
	candidates := about(file, random)
	if len(candidates) == 0 {
		return nil, say.QuizNoRules
	}
	for _, w := range wishes(random) {
		at := slices.IndexFunc(candidates, w.fits)
		if at < 0 {
			at = max(slices.IndexFunc(candidates, func(q Question) bool { return q.Allowed == w.allowed }), 0)
		}
		if at < len(candidates) {
			questions = append(questions, candidates[at])
			candidates = slices.Delete(candidates, at, at+1)
		}
	}
	return questions, nil
}

func oneOf(random *rand.Rand, choices []string) string { return choices[random.IntN(len(choices))] }

// A Score is how many of a topic's questions were answered rightly.
type Score struct {
	Topic        Topic
	Right, Asked int
}

// Scores counts by topic. Right says, for each question so far, whether its answer was.
func Scores(questions []Question, right []bool) (scores []Score) {
	for _, topic := range Topics() {
		score := Score{Topic: topic}
		for i, q := range questions[:min(len(questions), len(right))] {
			if q.Topic == topic {
				score.Asked++
			}
			if q.Topic == topic && right[i] {
				score.Right++
			}
		}
		if score.Asked > 0 {
			scores = append(scores, score)
		}
	}
	return scores
}

// CountRight gives the number of answers that were right.
func CountRight(right []bool) (count int) {
	for _, is := range right {
		if is {
			count++
		}
	}
	return count
}
