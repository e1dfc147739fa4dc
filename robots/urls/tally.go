package urls

import (
	"cmp"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
)

// A Judge checks many URLs against one file, for whichever crawlers come up.
type Judge struct {
	file    *robots.File
	dialect string
	named   map[string]bool // the file's names, in lower case
	byAgent map[string]*Matcher
	byToken map[string]*Matcher
	indexes map[string]*robots.Index
}

// A Matcher is one crawler with its rules indexed.
type Matcher struct {
	Crawler crawler.Crawler
	Index   *robots.Index
}

// CheckRequest is Index.Check for a line of a log. A crawler must fetch /robots.txt to learn the rules, so that is never blocked.
func (m *Matcher) CheckRequest(path string) robots.Verdict {
	if IsRobotsTxt(path) {
		return robots.Verdict{Allowed: true}
	}
	return m.Index.Check(path)
}

// IsRobotsTxt reports whether a clean path is that of the robots.txt itself.
func IsRobotsTxt(path string) bool {
	rest, found := strings.CutPrefix(path, "/robots.txt")
	return found && (rest == "" || rest[0] == '?')
}

// maxAgents bounds the remembered headers, of which a log can hold millions.
const maxAgents = 10_000

// NewJudge prepares to judge by a file. A dialect's name, if given, overrides each crawler's own.
func NewJudge(f *robots.File, dialect string) *Judge {
	return &Judge{file: f, dialect: dialect, byAgent: map[string]*Matcher{}, byToken: map[string]*Matcher{}, indexes: map[string]*robots.Index{}}
}

// Matcher gives the matcher for a token or a whole header.
func (j *Judge) Matcher(agent string) *Matcher {
	if matcher := j.byAgent[agent]; matcher != nil {
		return matcher
	}
	if len(j.byAgent) >= maxAgents {
		clear(j.byAgent)
		clear(j.byToken)
	}
	agent = strings.Clone(agent) // it may be part of a large block
	c := crawler.Identify(agent).InNamed(j.dialect)
	if j.byToken[c.Token] == nil {
		j.byToken[c.Token] = &Matcher{c, j.indexFor(c)}
	}
	j.byAgent[agent] = j.byToken[c.Token]
	return j.byAgent[agent]
}

func (j *Judge) indexFor(c crawler.Crawler) *robots.Index {
	if !c.Known() && c.Token != "" && c.Dialect != robots.Google && c.Dialect != robots.Yandex {
		// Every stranger in a log gets the * rules; finding that out must not cost a pass each.
		if j.named == nil {
			j.named = map[string]bool{}
			for _, name := range j.file.Names() {
				j.named[strings.ToLower(name)] = true
			}
		}
		if !slices.ContainsFunc(c.Tokens, func(token string) bool { return j.named[strings.ToLower(token)] }) {
			return j.Matcher("").Index
		}
	}
	policy := j.file.Policy(c.Agent)
	key := diff.PolicyKey(policy)
	if j.indexes[key] == nil {
		j.indexes[key] = policy.Index()
	}
	return j.indexes[key]
}

// A Tally counts verdicts by the line that decided.
type Tally struct {
	Allowed, Blocked             int
	AllowedWeight, BlockedWeight float64
	hits                         []Count // at twice the line, and one further if allowed
	last                         *robots.Index
	indexes                      map[*robots.Index]bool
}

// A Count is how many URLs one line decided. Line 0 counts those that no rule matched.
type Count struct {
	robots.Verdict
	Hits   int
	Weight float64
}

// Add counts a verdict that an index gave, on a URL of some weight.
func (t *Tally) Add(index *robots.Index, v robots.Verdict, weight float64) {
	if t.indexes == nil {
		t.indexes = map[*robots.Index]bool{}
	}
	key := 2 * v.Line
	if v.Allowed {
		key++
	}
	if key >= len(t.hits) {
		t.hits = append(t.hits, make([]Count, key+1-len(t.hits))...)
	}
	count := &t.hits[key]
	count.Verdict = v
	count.Hits++
	count.Weight += weight
	if index != t.last {
		t.indexes[index], t.last = true, index
	}
	if v.Allowed {
		t.Allowed++
		t.AllowedWeight += weight
	} else {
		t.Blocked++
		t.BlockedWeight += weight
	}
}

// Counts lists the lines that decided, the heaviest or busiest first, and then with no hits
// the other rules that the crawlers obey.
func (t *Tally) Counts() (counts []Count) {
	listed := map[int]bool{}
	for _, count := range t.hits {
		if count.Hits > 0 {
			counts, listed[count.Line] = append(counts, count), true
		}
	}
	for index := range t.indexes {
		for i := range index.Rules {
			if r := &index.Rules[i]; r.Form == robots.Written && !listed[int(r.Line)] {
				counts, listed[int(r.Line)] = append(counts, Count{Verdict: r.Verdict()}), true
			}
		}
	}
	slices.SortFunc(counts, func(a, b Count) int { return cmp.Or(cmp.Compare(b.Weight, a.Weight), b.Hits-a.Hits, a.Line-b.Line) })
	return counts
}
