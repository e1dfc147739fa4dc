package amend_test

import (
	"context"
	"fmt"

	"crawlpad/robots"
	"crawlpad/robots/amend"
	"crawlpad/robots/crawler"
)

func ExampleApply() {
	onlyGPTBot := func(c crawler.Crawler, _ robots.Policy) amend.Role {
		if c.Token == "GPTBot" {
			return amend.Target
		}
		return amend.Outsider
	}
	file := robots.Parse("User-agent: *\nDisallow: /cart/\n")
	after, _ := amend.Apply(context.Background(), file, amend.Goal{Patterns: []string{"/blog/"}, Role: onlyGPTBot})
	fmt.Print(after)
	// Output:
	// User-agent: *
	// Disallow: /cart/
	//
	// User-agent: GPTBot
	// Disallow: /cart/
	// Disallow: /blog/
}
