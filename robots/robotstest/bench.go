// Package robotstest makes inputs for tests and benchmarks from a seed.
package robotstest

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"crawlpad/robots"
)

// A Size names one of the benchmark files by its number of rules.
type Size struct {
	Name  string
	Rules int
}

// Sizes lists a typical file, a large shop's, and one that fills Google's 500 KiB.
func Sizes() []Size { return []Size{{"small", 20}, {"medium", 400}, {"large", 15_000}} }

var (
	sections = strings.Fields("shop blog news wiki help forum user tag docs api media en de fr cart search store p c static")
	words    = strings.Fields(`admin account login checkout print feed draft archive review order item photo video event
		offer sale shoes books music games garden tools kids sport travel food health home auto jobs deals gift brand list
		view edit share embed export compare ajax cache tmp old beta promo map city team press`)
	parameters = strings.Fields("sort filter page ref sid color size price view lang utm_id order q limit dir")
	extensions = strings.Fields("pdf php json xml zip doc xls asp cgi swf")
)

// A site makes up the paths and patterns of one made-up site.
type site struct {
	*rand.Rand
	rules int
}

func (s site) pick(from ...string) string { return from[s.IntN(len(from))] }
func (s site) word() string               { return s.pick(words...) }
func (s site) number() string             { return strconv.Itoa(s.IntN(10_000)) }
func (s site) section() string            { return "/" + s.pick(sections...) }

// ifLarge gives the text that keeps thousands of rules distinct.
func (s site) ifLarge(text string) string {
	if s.rules > 1000 {
		return text
	}
	return ""
}

func (s site) slug() string {
	if s.rules <= 1000 {
		return s.word() + s.pick("", "-"+s.word(), "/"+s.word())
	}
	a, b, n := s.word(), s.word(), s.number()
	return s.word() + s.pick("-"+a, "-"+n, "/"+a, "-"+a+"-"+n, "-"+a+"-"+b+"-"+n, "/"+a+"-"+b+"/"+n)
}

func (s site) parameter() string {
	return s.pick(parameters...) + "_" + s.word() + s.ifLarge(strconv.Itoa(s.IntN(100))) + "="
}

func (s site) pattern(wild bool) string {
	if !wild {
		return s.section() + "/" + s.slug() + s.pick("/", "/", "/", ".html", ".php", "/"+s.number())
	}
	share := s.IntN(100)
	switch {
	case share < 20:
		return "/*?" + s.parameter()
	case share < 30:
		return "/*?*" + s.parameter()
	case share < 40:
		return "/*/" + s.slug() + "/" + s.ifLarge(s.number())
	case share < 50:
		return "/*" + s.slug() + "." + s.pick(extensions...) + "$"
	case share < 75:
		return s.section() + "/*/" + s.slug() + "/" + s.ifLarge(s.word())
	case share < 90:
		return s.section() + "/" + s.word() + "*?" + s.parameter()
	}
	return s.section() + "/" + s.word() + "-" + s.pick(s.word(), s.number()) + "*"
}

// Site gives a file with that many rules in its * group, three in ten with a
// wildcard, and paths of which every other one matches a rule.
func Site(rules, paths int, seed uint64) (text string, urls []string) {
	s := site{rand.New(rand.NewPCG(seed, uint64(rules))), rules}
	var out strings.Builder
	out.WriteString("# robots.txt for www.example.com\nUser-agent: BadBot\nDisallow: /\n\nUser-agent: *\n")
	var patterns []string
	for seen := map[string]bool{}; len(patterns) < rules; {
		p := s.pattern(len(patterns)%10 < 3)
		if !seen[p] {
			seen[p] = true
			patterns = append(patterns, p)
			out.WriteString(robots.RuleLine(s.IntN(100) < 15, p) + "\n")
		}
	}
	out.WriteString("\nSitemap: https://www.example.com/sitemap.xml\n")

	index := robots.Parse(out.String()).Policy(robots.Agent{}).Index()
	for len(urls) < paths {
		hit, anchored := strings.CutSuffix(s.pick(patterns...), "$")
		hit = strings.ReplaceAll(hit, "*", s.word()+"-"+s.number())
		if !anchored {
			hit += s.pick("", s.word(), "?id="+s.number())
		}
		miss := s.section() + "/" + s.slug() + s.pick("", "/"+s.slug()) + s.pick("", "/", ".html", "?"+s.pick(parameters...)+"="+s.word())
		if index.Check(miss).Line == 0 {
			urls = append(urls, hit, miss)
		}
	}
	s.Shuffle(len(urls), func(i, j int) { urls[i], urls[j] = urls[j], urls[i] })
	return out.String(), urls[:paths]
}
