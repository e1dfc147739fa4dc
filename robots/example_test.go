package robots_test

import (
	"fmt"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
)

const shop = `User-agent: *
Disallow: /shop/
Allow: /shop/sale/
`

func Example() {
	file := robots.Parse(shop)
	path := robots.CleanPath("https://example.com/shop/sale/hats#top")
	for _, name := range []string{"Googlebot", "Baiduspider"} {
		verdict := file.Policy(crawler.Identify(name).Agent).Check(path)
		fmt.Println(name, verdict.Allowed, verdict.Line)
	}
	// Output:
	// Googlebot true 3
	// Baiduspider false 2
}

func ExamplePolicy_Index() {
	index := robots.Parse(shop).Policy(robots.Agent{Tokens: []string{"MyBot"}}).Index()
	for _, url := range []string{"/shop/cart", "/about"} {
		fmt.Println(url, index.Check(robots.CleanPath(url)).Allowed)
	}
	// Output:
	// /shop/cart false
	// /about true
}

func ExampleFile_Apply() {
	fmt.Printf("%q", robots.Parse("User-agent: *\r\nDisallow: /a").Apply(robots.Insert(2, "Allow: /a/b")))
	// Output: "User-agent: *\r\nAllow: /a/b\r\nDisallow: /a"
}

func ExampleCleanPath() {
	fmt.Println(robots.CleanPath(" example.com/a/../产品?q=a b#top "))
	// Output: /%E4%BA%A7%E5%93%81?q=a%20b
}
