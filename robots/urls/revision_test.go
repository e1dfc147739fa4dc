package urls_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/urls"
)

func TestARevisionAgreesWithJudgingAnew(t *testing.T) {
	pool := []string{
		"Disallow: /a", "Allow: /a", "Disallow: /a/", "Allow: /a/index.html", "Disallow: /*b$", "Allow: /*b", "Disallow:", "Disallow: /", "Allow: /$",
		"", "# note", "User-agent: *", "User-agent: Googlebot", "User-agent: other",
	}
	paths := []string{"/", "/a", "/a/", "/a/b", "/a/index.html", "/b", "/bc", "/robots.txt"}
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 3))
		who := crawler.Identify("Googlebot").In(robots.Dialects()[seed%5])
		lines := []string{"User-agent: *"}
		var old *robots.Index
		for range 12 {
			at := random.IntN(len(lines) + 1)
			lines = slices.Replace(lines, at, min(at+random.IntN(3)/2, len(lines)), pool[random.IntN(len(pool))])
			file := robots.Parse(strings.Join(lines, "\n"))
			if random.IntN(20) == 0 {
				file.Outage = robots.ServerError
			}
			now := file.Policy(who.Agent).Index()
			revision := urls.NewRevision(old, now)
			for _, path := range paths {
				var was robots.Verdict
				if old != nil {
					was = old.Check(path)
				}
				if got, want := revision.Check(path, was), now.Check(path); got != want {
					t.Fatalf("seed %d, %s: got %v, want %v in\n%s", seed, path, got, want, file)
				}
			}
			old = now
		}
	}
}
