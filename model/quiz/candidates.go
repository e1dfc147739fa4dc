package quiz

// This file finds the questions that can be asked about one file: URLs that just match a rule, and URLs that just miss it.

import (
	"math/rand/v2"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
)

var searchCrawlers = []string{"Googlebot", "bingbot", "Baiduspider"}

// These keep the work small for a large file, and a question short enough to read.
const maxRules, maxNames, maxPattern = 60, 3, 60

// A reader is one crawler's groups, as it reads them and as the standard does.
type reader struct{ own, standard explain.Answer }

// about gives the questions about a file in a random order, except that the obvious ones come last.
func about(file string, random *rand.Rand) (questions []Question) {
	f := robots.Parse(file)
	var lines []int
	for n, line := range f.All() {
		if value := line.Value(); line.IsRuleForAll() && value != "" && len(value) <= maxPattern && strings.ContainsAny(value[:1], "/*") {
			lines = append(lines, n)
		}
	}
	agents := append(sample(random, slices.DeleteFunc(f.Names(), func(name string) bool { return name == "*" }), maxNames), searchCrawlers...)
	var readers []reader
	for _, agent := range agents {
		q := explain.Question{Agent: crawler.Identify(agent).Name(), URL: "/"}
		standard := explain.Question{Agent: q.Agent, URL: "/", Dialect: robots.RFC9309.String()}
		readers = append(readers, reader{explain.Ask(f, q), explain.Ask(f, standard)})
	}
	asked := map[explain.Question]bool{}
	var obvious []Question
	for _, n := range sample(random, lines, maxRules) {
		plain, tricky := urlsNear(f.Line(n).Value(), random)
		for _, url := range slices.Concat(tricky, plain) {
			for _, r := range readers {
				answer := r.own.About(robots.CleanPath(url))
				q := answer.Question
				made := Question{file, q.Agent, q.URL, answer.Verdict.Allowed, topicOf(answer, n, len(agents) > len(searchCrawlers)), n}
				switch {
				case asked[q] || !isBeyondDoubt(answer, r.standard):
				case slices.Contains(plain, url):
					obvious = append(obvious, made)
				default:
					questions = append(questions, made)
				}
				asked[q] = true
			}
		}
	}
	return append(sample(random, questions, len(questions)), sample(random, obvious, len(obvious))...)
}

func sample[T int | string | Question](random *rand.Rand, all []T, count int) []T {
	all = slices.Clone(all)
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:min(len(all), count)]
}

// isBeyondDoubt keeps out a question whose answer rests on how one vendor is said to differ, as Baidu may on order.
func isBeyondDoubt(a, standard explain.Answer) bool {
	_, isContested := a.Rival()
	if a.Crawler.Token == "" || a.Crawler.IgnoresFile || isContested && a.Policy.Dialect == robots.FirstMatch {
		return false
	}
	return standard.About(a.Question.URL).Verdict.Allowed == a.Verdict.Allowed
}

// topicOf says what one must understand to answer a question that was made from the rule on line n.
func topicOf(a explain.Answer, n int, fileHasNames bool) Topic {
	line := a.Policy.File.Line(n)
	_, isContested := a.Rival()
	fallsToStar := fileHasNames && a.Policy.Basis == robots.Star && strings.HasSuffix(line.Value(), "/")
	switch matches := robots.Match(line.Pattern(robots.Google), a.Path); {
	case isContested:
		return Order
	case matches && (!a.Policy.Covers(n) || fallsToStar):
		return Groups
	case strings.ContainsAny(line.Value(), "?&="):
		return Queries
	case strings.ContainsAny(line.Value(), "*$"):
		return Wildcards
	}
	return Slash
}

var pages = []string{"tea", "ink", "hats", "maps", "2027"}

// urlsNear gives URLs such as people have, on both sides of a pattern's edge: some that are plainly so, and some that take thought.
func urlsNear(pattern string, random *rand.Rand) (plain, tricky []string) {
	page := oneOf(random, pages)
	stem := "/" + strings.TrimPrefix(strings.TrimRight(pattern, "*$"), "/")
	stem = strings.NewReplacer("/*/", "/en/", "*&", page+"?page=2&", "*", page).Replace(stem)
	path, query, hasQuery := strings.Cut(stem, "?")
	switch name := strings.TrimSuffix(stem, "/"); {
	case stem == "/":
		return []string{"/about", "/logo.png"}, []string{"/", "/blog/" + page, "/" + page + "?page=2"}
	case hasQuery && query == "":
		return []string{path}, []string{stem + "page=2", path + "/new?sort=price"}
	case hasQuery:
		last := query[strings.LastIndexByte(query, '&')+1:]
		if strings.HasSuffix(last, "=") {
			last += "1"
		}
		return []string{path, path + "?page=2"}, []string{path + "?" + last, path + "?" + last + "&page=2", path + "?page=2&" + last}
	case name != stem:
		return []string{stem, stem + page + "/2.html", name + "-old/" + page}, []string{stem + page, name, name + ".html", "/old" + stem + page, strings.Replace(stem, "/en/", "/", 1) + page}
	case strings.Contains(stem[strings.LastIndexByte(stem, '/'):], "."):
		return []string{stem}, []string{stem + "?v=2", "/old" + stem, stem + ".zip", strings.ToUpper(stem)}
	}
	return []string{stem, stem + "/" + page}, []string{stem + ".html", stem + "-old", stem + "?page=2", "/old" + stem}
}
