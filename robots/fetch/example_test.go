package fetch_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"

	"crawlpad/robots/fetch"
)

func ExampleClient_Robots() {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	site, err := fetch.Client{UserAgent: "MyBot"}.Robots(context.Background(), server.URL+"/any/page")
	fmt.Println(site.Path, site.Status, err)
	// Output: /robots.txt 404 <nil>
}
