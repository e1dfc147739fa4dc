package crawler_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/say"
)

func ExampleAllowed() {
	const text = "User-agent: *\nDisallow: /shop/\nAllow: /shop/sale/\n"
	fmt.Println(crawler.Allowed(text, "Googlebot", "https://example.com/shop/sale/hats"))
	fmt.Println(crawler.Allowed(text, "Baiduspider", "https://example.com/shop/sale/hats"))
	// Output:
	// true <nil>
	// false <nil>
}

// An error reads as a sentence, and errors.Is tells which it is.
func ExampleAllowed_error() {
	_, err := crawler.Allowed("", "Googlebot", strings.Repeat("/a", 40_000))
	fmt.Println(err)
	fmt.Println(errors.Is(err, say.LimitURL.Kind()))
	// Output:
	// the URL is over the limit of 64 KiB
	// true
}

func TestAllowedTakesInputUpToItsLimits(t *testing.T) {
	text, url := strings.Repeat("#", robots.MaxFileSize), strings.Repeat("/", robots.MaxURLSize)
	if allowed, err := crawler.Allowed(text, "Googlebot", url); !allowed || err != nil {
		t.Errorf("at the limits: %v, %v", allowed, err)
	}
	if allowed, err := crawler.Allowed(text+"#", "Googlebot", "/"); allowed || !errors.Is(err, say.LimitSize.Kind()) {
		t.Errorf("past the limit: %v, %v", allowed, err)
	}
}
