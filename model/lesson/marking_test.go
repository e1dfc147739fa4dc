package lesson_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"crawlpad/model/lesson"
	"crawlpad/robots"
	"crawlpad/robots/diff"
	"crawlpad/robots/explain"
)

func builtIn(t *testing.T) lesson.Course {
	t.Helper()
	course, err := lesson.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// spelt spells out a file's shorthand. It begins with the * group unless it shows another start.
func spelt(short string) string {
	if !strings.HasPrefix(short, "U:") {
		short = "U: *; " + short
	}
	return strings.NewReplacer("; ", "\n", "U:", "User-agent:", "D:", "Disallow:", "A:", "Allow:").Replace(short) + "\n"
}

// verdictOn gives the first thing that an answer is told is wrong, or "passes".
func verdictOn(l *lesson.Lesson, answer string) string {
	for _, m := range l.Try(answer) {
		if !m.Met {
			return m.Fact.Error()
		}
	}
	return "passes"
}

func TestAnswersAreMarkedRightly(t *testing.T) {
	const sitemap = "Sitemap: https://example.com/feeds/map.xml"
	const images = "D: /cart/; U: Baiduspider; D: /*.jpg$; D: /*.jpeg$; D: /*.gif$; D: /*.bmp$; D: /cart/; "
	const shop = "D: /cart/; D: /admin/; D: /*?sort=; D: /*&sort=; U: GPTBot; D: /; "
	meta := func(content string) string {
		return `<head><meta name="robots" content="` + content + `"></head><a href="/tea">a</a>`
	}
	link := func(attributes string) string {
		return `<a href="/tea">a</a><a ` + attributes + ` href="https://spam.test/">b</a>`
	}
	course := builtIn(t)
	for _, c := range []struct{ id, answer, told string }{
		{"purpose", "D: /old/; D: /s", "too much: Googlebot can no longer fetch /s."},
		{"purpose", "D: /old/; D: /searc", "too much"},
		{"purpose", "D: /; A: /$", "too much"},
		{"purpose", "D: /old/; Dissallow /search/", "too little: bingbot may fetch /search/"},
		{"purpose", "D: /search/", "too little: Googlebot may fetch /old/"},
		{"purpose", "D: /old/; D: /search/; some words", "Line 4 has a mistake"},
		{"purpose", "D: /old/; D: /search/; Crawl-delay: 9", "does not ask for Crawl-delay: 9"},
		{"purpose", "D: /old/; D: /search/; U: NewBot; D: /", "too much: NewBot"},
		{"purpose", "# mine; D: /search/*; D: /old/", "passes"},
		{"spelling", "D: /tmp/; D: /a", "too much"},
		{"groups", "U: Googlebot; U: Baiduspider; U: bingbot; U: Slurp; D: /drafts/", "too little: YandexBot"},
		{"groups", "D: /drafts", "passes"},
		{"slash", "U: Googlebot; D: /admin/; D: /tmp/", "too little: bingbot"},
		{"slash", "D: /admin/; Dissallow /tmp/", "too little: bingbot"},
		{"slash", "D: /admin/; D: /tmp", "too much: Googlebot can no longer fetch /tmp."},
		{"slash", "D: /admin/login; D: /tmp/", "too little: Googlebot may fetch /admin/"},
		{"allow", "A: /; A: /admin/seo/; D: /admin/", "too little: Baiduspider may fetch /admin/"},
		{"order", "U: Googlebot; U: Baiduspider; A: /admin/seo/; D: /admin/", "too little: bingbot"},
		{"wildcards", "U: Googlebot; D: /docs/*.htm$", "too little: bingbot"},
		{"own-group", images + "D: /*.png$; D: /*.png?", "passes"},
		{"own-group", images + "D: /*.png", "passes"},
		{"own-group", images + "D: /*.p", "too much"},
		{"adsense", "D: /; U: Mediapartners-Google; D: /billing/", "too much: Googlebot"},
		{"sitemap", "A: /feeds/map.xml; D: /; " + sitemap, "too much"},
		{"sitemap", "A: /feeds/map.xml; D: /feeds/; Sitemap: /feeds/map.xml; " + sitemap, "relative-sitemap"},
		{"sitemap", "D: /feeds/; A: /feeds/map.xml; " + sitemap, "passes"},
		{"joined", "U: BadBot; D: /", "Crawl-delay: 5 is gone"},
		{"joined", "Crawl-delay: 5; A: /; U: BadBot; D: /", "passes"},
		{"ai", "D: /cart/; U: GPTBot; U: ClaudeBot; U: Google-Extended; U: bingbot; U: Baiduspider; D: /", "too much: bingbot"},
		{"meta", meta("index, noindex"), "has a mistake"},
		{"meta", meta("noindex, nofolow"), "has a mistake"},
		{"meta", meta("noindex, noarchive"), "does not ask for noarchive"},
		{"meta", meta("noindex"), "passes"},
		{"nofollow", link(`rel="sponsored"`), "paid links"},
		{"nofollow", link(`rel="nofollow`), "must be told not to follow"},
		{"nofollow", link(`rel="nofollow"`) + `<meta name="robots" content="noindex">`, "whether Googlebot may list"},
		{"nofollow", link(`rel="ugc"`), "passes"},
		{"nofollow", `<a href="/tea">Our teas</a><p>A reader wrote: Cheap pills`, "passes"},
		{"nofollow", `<a href="/tea">Our teas</a><a href="https://spam.test">`, "does not ask for that change"},
		{"unindexed", "D: /old/prices", "too little"},
		{"unindexed", "D: /old/; A: /old/offer", "passes"},
		{"shop", "D: /cart/; D: /admin/; D: /*&sort=; U: GPTBot; D: /", "too little: Googlebot may fetch /x?sort="},
		{"shop", "D: /; U: Googlebot; D: /cart/; D: /*sort=", "too little: Googlebot may fetch /admin/"},
		{"shop", shop + "U: Googlebot; Crawl-delay: 2; D: /cart/; D: /admin/; D: /*sort=", "passes"},
	} {
		at, _ := course.Find(c.id)
		l, answer := course.Lessons[at], c.answer
		if !l.EditsPage() {
			answer = spelt(answer)
		}
		if got := verdictOn(l, answer); !strings.Contains(got, c.told) {
			t.Errorf("%s: %q is told %q, want %q", c.id, c.answer, got, c.told)
		}
	}
}

// mutate widens a rule, drops it, moves it to one crawler, or adds a ban.
func mutate(random *rand.Rand, solution string) string {
	lines := strings.Split(solution, "\n")
	at, agent := random.IntN(len(lines)), []string{"Googlebot", "Baiduspider", "bingbot", "GPTBot", "NewBot"}[random.IntN(5)]
	switch line := robots.ParseLine(lines[at]); {
	case random.IntN(5) == 0:
		lines = slices.Insert(lines, at, "Disallow: /")
	case line.Kind == robots.UserAgent:
		lines[at] = "User-agent: " + agent
	case !line.Kind.IsRule() || line.Value() == "" || random.IntN(3) == 0:
		lines = slices.Delete(lines, at, at+1)
	case random.IntN(2) == 0:
		lines[at] = line.WithValue(line.Value()[:1+random.IntN(len(line.Value()))])
	default:
		lines = append(slices.Delete(lines, at, at+1), "User-agent: "+agent, line.Text())
	}
	return strings.Join(lines, "\n")
}

func TestEveryMutantThatChangesAVerdictIsRefused(t *testing.T) {
	for _, l := range builtIn(t).Lessons {
		random, refused := rand.New(rand.NewPCG(16, 0)), 0
		solution := l.Solution
		if l.EditsPage() { // the robots.txt beside the page must be left alone too
			solution = l.Start
		}
		for range 150 {
			mutant := mutate(random, solution)
			attempt := lesson.Attempt{File: robots.Parse(mutant), Page: l.Page, Did: l.Actions(explain.Question{Agent: "Googlebot", URL: "/blog/tea"}, true)}
			if l.EditsPage() {
				attempt.Page = l.Solution
			}
			marks := l.Judge(t.Context(), attempt)
			switch last := marks[len(marks)-1]; {
			case last.URL != "":
				q := explain.Question{Agent: last.Agent, URL: last.URL}
				if explain.Ask(attempt.File, q).Verdict.Allowed == explain.Ask(robots.Parse(solution), q).Verdict.Allowed {
					t.Errorf("%s: %q is shown %v, which exposes nothing", l.ID, mutant, q)
				}
				refused++
			case !lesson.Passed(marks):
				refused++
			default:
				if change := unfairChange(t.Context(), l, solution, attempt.File); change != "" {
					t.Errorf("%s: %q passes, though it changes %s", l.ID, mutant, change)
				}
			}
		}
		if refused == 0 {
			t.Errorf("%s refused nothing", l.ID)
		}
	}
}

// unfairChange names a verdict that a file changes, and that none of the lesson's other right answers changes too.
func unfairChange(ctx context.Context, l *lesson.Lesson, solution string, f *robots.File) string {
	for _, class := range diff.Compare(ctx, robots.Parse(solution), f).Classes {
		for _, c := range class.Crawlers {
			for _, change := range class.Changes {
				agrees := func(also string) bool {
					return robots.Parse(also).Policy(c.Agent).Check(change.Path).Allowed == change.After.Allowed
				}
				if l.EditsPage() || !slices.ContainsFunc(l.Also, agrees) {
					return fmt.Sprint(change.Path, " for ", c.Name())
				}
			}
		}
	}
	return ""
}

// This lesson is in the first released format. Its solution drops a line that the task does not mention.
func TestAnOwnLessonIsMarkedAsStrictlyAndAsFairly(t *testing.T) {
	const text = `title = "T"
teach = "t"
task = "Block the folder."
start = "User-agent: *\nDisallow: /draft/\n"
predict.claim = "allow Googlebot /drafts/a"
predict.why = "w"
goals = ["block Googlebot /drafts/a", "allow Googlebot /news"]
solution = "User-agent: *\nDisallow: /drafts/\nDisallow: /extra/\n"
also = "User-agent: *\nDisallow: /drafts/*\nDisallow: /extra/\n"
wrong = "User-agent: *\nDisallow: /"
`
	for _, c := range []struct{ exact, answer, told string }{
		{"", "D: /drafts/", "passes"}, {"", "D: /draft/; D: /drafts/", "passes"}, {"", "D: /d", "too much"},
		{"", "D: /drafts/a", "too little"}, {"", "U: Googlebot; D: /drafts/", "too little"},
		{`exact = ["Googlebot"]`, "D: /drafts/", "too little: Googlebot may fetch /extra/"},
	} {
		course, err := lesson.Load(fstest.MapFS{"1-a.toml": {Data: []byte(text + c.exact)}}, "own")
		if err != nil {
			t.Fatal(err)
		}
		if got := verdictOn(course.Lessons[0], spelt(c.answer)); !strings.Contains(got, c.told) {
			t.Errorf("%q is told %q, want %q", c.answer, got, c.told)
		}
	}
}
