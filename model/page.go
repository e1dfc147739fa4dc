package model

import (
	"context"
	"strings"

	"crawlpad/model/buffer"
	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/page"
	"crawlpad/robots/say"
)

// A Page is a web page being inspected. Its text can be edited, and is never saved.
type Page struct {
	Name    string
	URL     string // where it was found, if it was fetched
	Served  fact.Fact
	Headers []string // the values of its X-Robots-Tag headers
	Buffer  *buffer.Buffer
}

// NewPage holds a page's text.
func NewPage(name, text string, limits buffer.Limits) *Page {
	return &Page{Name: name, Buffer: buffer.New(text, limits)}
}

// A PageText is a page as it was read.
type PageText struct {
	Text, URL string
	Served    fact.Fact
	Headers   []string
}

// ReadPage reads a page from an address or a file.
func ReadPage(ctx context.Context, client fetch.Client, source string) (PageText, error) {
	if !fetch.IsAddress(source) {
		data, err := store.ReadFile(source, page.MaxSize)
		return PageText{Text: page.Decode(data, "")}, err
	}
	r, err := client.Get(ctx, source, page.MaxSize)
	if err != nil {
		return PageText{}, err
	}
	if r.Status/100 != 2 {
		// What an error page says is not what the page says.
		return PageText{}, say.PageStatus.With(r.Served())
	}
	p := PageText{URL: r.FinalURL(), Served: r.Served(), Headers: r.Header.Values("X-Robots-Tag")}
	// Tags in a PDF or a text file are not tags.
	if kind := r.Header.Get("Content-Type"); kind == "" || strings.Contains(strings.ToLower(kind), "html") {
		p.Text = page.Decode(r.Body, kind)
	}
	return p, nil
}

// RobotsHeader takes the value from "X-Robots-Tag: value", and reports false for any other header.
func RobotsHeader(header string) (string, bool) {
	name, value, found := strings.Cut(header, ":")
	return strings.TrimSpace(value), found && strings.EqualFold(strings.TrimSpace(name), "X-Robots-Tag")
}
