package model

// This file reads lists of URLs.

import (
	"cmp"
	"context"
	"io"
	"iter"
	"os"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

// A ListRequest names a list of URLs.
type ListRequest struct {
	Name   string // an address, a path or "-"
	Column string // see urls.Options
	// BeforeRead, if set, is called before each wait for more input.
	BeforeRead func()
}

// ReadList yields a list's URLs as they are read. A bad row is an entry whose Err says where
// it is. An error beside an entry is the last thing yielded: the list cannot be read on.
func (e Env) ReadList(ctx context.Context, request ListRequest) iter.Seq2[urls.Entry, error] {
	// A sitemap index may lead to addresses, and never to this machine's files.
	options := urls.Options{Column: request.Column, Open: func(address string) (io.ReadCloser, error) {
		return e.Client.Stream(ctx, address, urls.MaxSitemapSize)
	}}
	return func(yield func(urls.Entry, error) bool) {
		r, err := e.openList(ctx, request.Name)
		if err != nil {
			yield(urls.Entry{}, err)
			return
		}
		defer r.Close()
		wanted := true
		err = urls.Read(announcedReader{r, request.BeforeRead}, options, func(entry urls.Entry) bool {
			if entry.Err != nil {
				entry.Err = say.ErrorAt.With(fetch.Public(cmp.Or(entry.Source, request.Name)), entry.Line, fact.CauseOf(entry.Err))
			}
			wanted = wanted && yield(entry, nil)
			return wanted
		})
		if err != nil && wanted {
			yield(urls.Entry{}, fact.In.With(fetch.Public(request.Name), fact.CauseOf(err)))
		}
	}
}

func (e Env) openList(ctx context.Context, name string) (io.ReadCloser, error) {
	switch {
	case robots.IsWebAddress(name):
		return e.Client.Stream(ctx, name, urls.MaxSitemapSize)
	case e.isStdin(name):
		r, err := e.Stdin.take()
		return io.NopCloser(r), err
	}
	file, err := os.Open(name)
	return file, suggestAddress(name, err)
}

// An announcedReader calls a function, if it has one, before each read.
type announcedReader struct {
	io.Reader
	announce func()
}

func (r announcedReader) Read(p []byte) (int, error) {
	if r.announce != nil {
		r.announce()
	}
	return r.Reader.Read(p)
}

// Elsewhere counts the URLs of a list that another site's robots.txt governs, so that this file's verdicts on them mean nothing.
type Elsewhere struct {
	Count int
	First fact.Fact // names the first of them, and the file that governs it
}

// Add counts some URLs of one site, given by one of them and by explain.Question.GovernedBy.
func (e *Elsewhere) Add(url, governedBy string, count int) {
	if governedBy == "" {
		return
	}
	if e.Count == 0 {
		e.First = fact.In.With(fetch.Public(url), fact.CauseOf(say.AlertElsewhere.With(governedBy)))
	}
	e.Count += count
}
