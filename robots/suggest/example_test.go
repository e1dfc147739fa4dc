package suggest_test

import (
	"context"
	"fmt"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/suggest"
)

func ExampleRules() {
	result, err := suggest.Rules(context.Background(), robots.Parse("User-agent: *\nDisallow: /tmp/\n"), suggest.Request{
		Block:    []string{"/cart/a", "/cart/b"},
		Allow:    []string{"/cartoons/a"},
		Crawlers: []crawler.Crawler{crawler.Identify("Googlebot")},
	})
	fmt.Print(result.File.String(), err)
	// Output:
	// User-agent: *
	// Disallow: /tmp/
	// Disallow: /cart/
	// <nil>
}
