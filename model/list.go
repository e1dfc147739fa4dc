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
	Name string // an address, a path or "-"
	// ReadList sets Address and Open itself.
	urls.Options
}

// ReadList yields a list's URLs as they are read. A bad row is an entry whose Err says where
// it is. An error beside an entry is the last thing yielded: the list cannot be read on.
func (e Env) ReadList(ctx context.Context, request ListRequest) iter.Seq2[urls.Entry, error] {
	return func(yield func(urls.Entry, error) bool) {
		r, options, err := e.openList(ctx, request)
		if err != nil {
			yield(urls.Entry{}, err)
			return
		}
		defer r.Close()
		wanted := true
		err = urls.Read(r, options, func(entry urls.Entry) bool {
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

// ReadLists is ReadList for several lists in turn. Once one has shown which host it is about, that holds for the rest.
func (e Env) ReadLists(ctx context.Context, names []string, options urls.Options) iter.Seq2[urls.Entry, error] {
	options.Summary = cmp.Or(options.Summary, &urls.Summary{})
	if len(names) == 1 {
		return e.ReadList(ctx, ListRequest{names[0], options})
	}
	return func(yield func(urls.Entry, error) bool) {
		for _, name := range names {
			for entry, err := range e.ReadList(ctx, ListRequest{name, options}) {
				if !yield(entry, err) || err != nil {
					return
				}
			}
			options.Hosts.Host = cmp.Or(options.Hosts.Host, options.Summary.Host)
		}
	}
}

func (e Env) openList(ctx context.Context, request ListRequest) (io.ReadCloser, urls.Options, error) {
	options := request.Options
	// A sitemap index may lead to addresses, and never to this machine's files.
	options.Open = func(address string) (io.ReadCloser, error) { return e.openSitemap(ctx, address) }
	options.BeforeRead = func() error {
		if request.BeforeRead == nil {
			return ctx.Err()
		}
		return cmp.Or(ctx.Err(), request.BeforeRead())
	}
	err := urls.CheckEncoding(request.Encoding)
	switch {
	case err != nil:
		return nil, options, err
	case robots.IsWebAddress(request.Name):
		stream, err := e.Client.Stream(ctx, request.Name, urls.MaxSitemapSize)
		if err != nil {
			return nil, options, err
		}
		options.Address = stream.FinalURL()
		return stream, options, nil
	case e.isStdin(request.Name):
		r, err := e.Stdin.take()
		return io.NopCloser(r), options, err
	}
	file, err := os.Open(request.Name)
	return file, options, suggestAddress(request.Name, err)
}

// openSitemap gets a sitemap that an index names. A redirect may not take it to another site, any more than the index may.
func (e Env) openSitemap(ctx context.Context, address string) (io.ReadCloser, error) {
	client := e.Client
	client.CheckRedirect = func(next string) error {
		if urls.SameDomain(next, address) {
			return nil
		}
		return say.ListOtherSite.With(next)
	}
	return client.Stream(ctx, address, urls.MaxSitemapSize)
}

// Elsewhere counts the judged URLs that another robots.txt governs, such as that of the same host under another scheme.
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
