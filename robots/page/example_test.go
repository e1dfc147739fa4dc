package page_test

import (
	"fmt"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/page"
)

func ExamplePage_Judge() {
	answer := explain.Ask(robots.Parse("User-agent: *\nDisallow: /old/\n"), explain.Question{Agent: "Googlebot", URL: "/old/offer"})
	report := page.Parse(`<meta name="robots" content="noindex">`, nil).Judge(answer, time.Now())
	fmt.Println(report.Fetch.Verdict.Allowed, report.Index.Yes, report.Problems[0].Code)
	// Output: false false noindex-unseen
}
