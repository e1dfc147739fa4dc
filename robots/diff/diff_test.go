package diff_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/robotstest"
)

func ExampleCompare() {
	before := robots.Parse("User-agent: *\nDisallow: /cart\n")
	after := robots.Parse("User-agent: *\nDisallow: /cart/\n")
	for _, e := range diff.Compare(context.Background(), before, after).Effects() {
		fmt.Println(e.Crawlers[0].Token, e.Changes[0].Path, e.Allowed)
	}
	// Output: Googlebot /cart true
}

// allPaths lists every path of up to six bytes after the slash. No pattern has an x.
func allPaths() []string {
	paths := []string{"/"}
	for i := 0; len(paths[i]) <= 6; i++ {
		for _, c := range "ab/x" {
			paths = append(paths, paths[i]+string(c))
		}
	}
	return paths
}

func randomLines(d robotstest.Dice) (lines []string) {
	for range 1 + d.IntN(6) {
		lines = append(lines, d.Rule("a", "b", "/", "*", "*"))
	}
	return lines
}

func parse(lines []string) *robots.File {
	return robots.Parse("User-agent: *\n" + strings.Join(lines, "\n"))
}

func TestCompareAgainstBruteForce(t *testing.T) {
	paths, differing := allPaths(), 0
	for seed := range 500 {
		d := robotstest.NewDice(seed)
		old := randomLines(d)
		now := slices.Clone(old)
		for range 1 + d.IntN(2) {
			switch i, j := d.IntN(len(now)), d.IntN(len(now)); d.IntN(4) {
			case 0:
				now[i] = randomLines(d)[0]
			case 1:
				now = slices.Insert(now, i, randomLines(d)[0])
			case 2:
				now[i], now[j] = now[j], now[i]
			default:
				now[i] = d.Pick("", "Disallow:", "Allow: /a/index.htm", now[i]+"*", now[i]+"/")
			}
		}
		for _, dialect := range robots.Dialects() {
			c := crawler.Identify("").In(dialect)
			before, after := parse(old).Policy(c.Agent), parse(now).Policy(c.Agent)
			result := diff.Compare(t.Context(), before.File, after.File, c)
			found := map[bool]bool{}
			for _, class := range result.Classes {
				for _, change := range class.Changes {
					found[change.After.Allowed] = true
					if path := robots.CleanPath(change.Path); before.Check(path) != change.Before || after.Check(path) != change.After ||
						change.Before.Allowed == change.After.Allowed {
						t.Fatalf("%s, %q to %q: %v does not flip so", dialect, old, now, change)
					}
				}
			}
			differing += len(found)
			if result.Undecided {
				t.Fatalf("%s, %q to %q: undecided", dialect, old, now)
			}
			x, y := before.Index(), after.Index()
			touched := diff.Touched(x, y)
			for _, path := range paths {
				if allowed := y.Check(path).Allowed; allowed != x.Check(path).Allowed && (!found[allowed] || touched.Winner(path, nil) == nil) {
					t.Fatalf("%s, %q to %q: missed %s", dialect, old, now, path)
				}
			}
		}
	}
	if differing < 500 {
		t.Errorf("only %d comparisons found a change, so the test proves little", differing)
	}
}

func TestLinesThatAreNotNeededCanAllGo(t *testing.T) {
	paths, removed := allPaths(), 0
	for seed := range 400 {
		lines := randomLines(robotstest.NewDice(seed))
		agent := robots.Agent{Dialect: robots.Google}
		rules := diff.NewSurvey(t.Context(), parse(lines)).Rules(parse(lines).Policy(agent))
		index, kept, gone := rules.Index(), slices.Clone(lines), map[int]bool{}
		for i := range lines {
			if !rules.Needed(i+2, gone) {
				kept[i], gone[i+2] = "", true
				removed++
			}
		}
		without := parse(kept).Policy(agent).Index()
		for _, path := range paths {
			if index.Check(path).Allowed != without.Check(path).Allowed {
				t.Fatalf("%q is not %q on %s", lines, kept, path)
			}
		}
	}
	if removed < 200 {
		t.Errorf("only %d lines were idle", removed)
	}
}

func TestChanges(t *testing.T) {
	for _, c := range []struct{ before, after, want string }{
		{"Disallow: /a", "# note\nDisallow: /a*\nDisallow: /a/b", ""},
		{"Disallow: /a/../b", "", ""},
		{"", "Disallow: /shop/", "Googlebot /shop/x false"},
		{"", "Disallow: /*/../a", "Googlebot /?x/../a false"},
		{"Disallow: /a\nAllow: /a/b", "Allow: /a/b\nDisallow: /a", "Baiduspider /a/b true"},
		{"Disallow: /a", "Disallow: /a\nUser-agent: NewBot\nDisallow: /b", "NewBot /b false, NewBot /a true"},
		{"Crawl-delay: 1", "Crawl-delay: 1\nUser-agent: GPTBot\nDisallow: /", "Googlebot / false"},
		{"Disallow: /*.pdf$", "Disallow: /*.pdf$\nAllow: /public/", "Googlebot /public/x.pdf true"},
	} {
		result := diff.Compare(t.Context(), parse([]string{c.before}), parse([]string{c.after}))
		var got []string
		for _, e := range result.Effects() {
			got = append(got, fmt.Sprint(e.Crawlers[0].Token, " ", e.Changes[0].Path, " ", e.Allowed))
		}
		if strings.Join(got, ", ") != c.want || result.Undecided {
			t.Errorf("%q to %q: got %q (undecided: %v), want %q", c.before, c.after, got, result.Undecided, c.want)
		}
	}
}

func TestManyStarsAreUndecided(t *testing.T) {
	// The files agree, but only an endless search would show it.
	allow, block := "Allow: /"+strings.Repeat("*a", 25), "Disallow: /"+strings.Repeat("*b", 30)
	if result := diff.Compare(t.Context(), parse([]string{allow, block}), parse([]string{allow + "*", block + "*"})); !result.Undecided {
		t.Errorf("got %+v", result)
	}
}

// stalling is a context that holds the search up once, as a loaded machine would.
type stalling struct {
	context.Context
	once *sync.Once
}

func (s stalling) Err() error {
	s.once.Do(func() { time.Sleep(1500 * time.Millisecond) })
	return nil
}

func TestAStalledSearchGivesTheSameAnswer(t *testing.T) {
	var old, now []string
	for i := range 300 {
		rule := robots.RuleLine(i%2 == 0, fmt.Sprintf("/*a%03d*b*c", i)+strings.Repeat("x", 4*(i%2)))
		old, now = append(old, rule), append(now, rule+"*")
	}
	ctx := stalling{t.Context(), new(sync.Once)}
	if result := diff.Compare(ctx, parse(old), parse(now), crawler.Identify("Googlebot")); !result.Same() {
		t.Errorf("got %+v", result)
	}
}

func TestACancelledComparisonIsUndecided(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result := diff.Compare(ctx, parse([]string{"Disallow: /a"}), parse([]string{"Disallow: /a*"})); !result.Undecided {
		t.Errorf("got %+v", result)
	}
}

func TestRealFilesAreDecided(t *testing.T) {
	for name, text := range robotstest.RealFiles(t) {
		f := robots.Parse(text)
		at := len(f.Lines)/2 + 1
		edited := f.Apply(robots.Insert(at, "Disallow: /*?session=*&x", "Allow: /*/public/*.css$"), robots.Rewrite(at))
		if diff.Compare(t.Context(), f, edited).Undecided || !diff.Compare(t.Context(), f, robots.Parse(text)).Same() {
			t.Errorf("%s is undecided", name)
		}
	}
}
