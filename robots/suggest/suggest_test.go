package suggest_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/suggest"
)

func TestRulesAreWhatAPersonWouldWrite(t *testing.T) {
	for _, c := range []struct{ rules, block, allow, want string }{
		{"", "/cart/a /cart/b", "/cartoons/a", "Disallow: /cart/"},
		{"", "/blog/old", "/about", "Disallow: /blog/old$"},
		{"", "/a?sid=1 /b/c?x=1&sid=2 /d?sid=3", "/a /b/c?x=1 /a?psid=1", "Disallow: /*?sid=|Disallow: /*&sid="},
		{"", "/c/a?color=1 /c/b?color=2 /c/d?color=2", "/blog/a?color=1", "Disallow: /c/*?color=|Disallow: /c/*&color="},
		{"", "/a?view=print /b?view=print /c?view=print", "/a?view=list", "Disallow: /*?view=print|Disallow: /*&view=print"},
		{"", "/a/x.pdf /b/y.pdf", "/a/x /b/y", "Disallow: /*.pdf$"},
		{"", "/a/feed/ /b/c/feed/", "/a/ /b/c/", "Disallow: /*/feed/"},
		{"", "/search?q=a /search?q=b", "/search", "Disallow: /search?"},
		{"", "/admin/a /admin/b /admin/c /admin/d", "/admin/ajax", "Allow: /admin/ajax$|Disallow: /admin/"},
		{"Disallow: /old/\n", "/old/a", "/new", ""},
		{"Disallow: /old/\n", "", "/old/a /old/b", "Allow: /old/a$|Allow: /old/b$"},
		{"Disallow: /old/\n", "", "/old/x/a /old/x/b", "Allow: /old/x/"},
	} {
		text := "User-agent: *\nDisallow: /tmp/\n" + c.rules
		result, err := suggest.Rules(t.Context(), robots.Parse(text), suggest.Request{
			Block: strings.Fields(c.block), Allow: strings.Fields(c.allow), Crawlers: crawler.IdentifyAll([]string{"Googlebot"}),
		})
		added := slices.DeleteFunc(strings.Split(result.File.String(), "\n"), func(line string) bool { return slices.Contains(strings.Split(text, "\n"), line) })
		want := strings.Split(c.want, "|")
		slices.Sort(added)
		slices.Sort(want)
		if err != nil || len(result.Unmet) > 0 || strings.Join(added, "|") != strings.Join(want, "|") {
			t.Errorf("block %s, allow %s: added %q, with %v and %v", c.block, c.allow, added, result.Unmet, err)
		}
	}
}

func randomPaths(random *rand.Rand, count int) (paths []string) {
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	for range count {
		paths = append(paths, pick("/", "/a/", "/b/", "/a/b/", "/ab/")+pick("", "x", "y.pdf", "print", fmt.Sprint(random.IntN(99)))+pick("", "", "", "?k=1", "?j=2&k=v", "?j"))
	}
	// For Yandex no rule for the home page alone outranks "Allow: /", and Rules refuses to pretend that one does.
	return slices.DeleteFunc(paths, func(path string) bool { return path == "/" })
}

func TestEveryURLIsRightOrNamed(t *testing.T) {
	files := []string{"", "User-agent: *\nDisallow: /a/\nAllow: /a/b/\n", "User-agent: *\nAllow: /\nDisallow: /*?\n\nUser-agent: Baiduspider\nDisallow: /b\n", "User-agent: *\nDisallow: /\n"}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		before, who := robots.Parse(files[random.IntN(len(files))]), crawler.Identify([]string{"Googlebot", "Baiduspider", "YandexBot", "bingbot", "OwnBot"}[seed%5])
		request := suggest.Request{Block: randomPaths(random, random.IntN(12)), Allow: randomPaths(random, random.IntN(12)), Crawlers: []crawler.Crawler{who}, Alone: seed%2 == 0}
		result, err := suggest.Rules(t.Context(), before, request)
		if err != nil || len(result.Unmet) > 0 {
			t.Fatalf("seed %d: %v and %v for %s: block %v, allow %v in\n%s", seed, err, result.Unmet, who.Token, request.Block, request.Allow, result.File)
		}
		was, now := before.Policy(who.Agent), result.File.Policy(who.Agent)
		for _, path := range slices.Concat(request.Block, request.Allow) {
			want := slices.Contains(request.Allow, path)
			if isConflict := want && slices.Contains(request.Block, path); isConflict != slices.Contains(result.Conflicts, path) {
				t.Fatalf("seed %d: the conflicts are %v", seed, result.Conflicts)
			} else if isConflict {
				want = was.Check(path).Allowed
			}
			if now.Check(path).Allowed != want {
				t.Fatalf("seed %d: %s is wrong for %s in\n%s", seed, path, who.Token, result.File)
			}
		}
		if request.Alone && !diff.Compare(t.Context(), before, result.File, crawler.Identify(""), crawler.Identify("GPTBot")).Same() {
			t.Fatalf("seed %d: other crawlers are changed by\n%s", seed, result.File)
		}
	}
}
