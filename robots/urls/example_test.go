package urls_test

import (
	"fmt"
	"strings"

	"crawlpad/robots/urls"
)

func ExampleRead() {
	export := strings.NewReader("Top pages,Clicks\nhttps://example.com/a,3\nhttps://example.com/b,4\n")
	err := urls.Read(export, urls.Options{}, func(e urls.Entry) bool {
		fmt.Println(e.Line, e.URL)
		return true
	})
	fmt.Println(err)
	// Output:
	// 2 https://example.com/a
	// 3 https://example.com/b
	// <nil>
}
