package model

import (
	"cmp"
	"context"
	"io"
	"os"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

const (
	// maxListed bounds the URLs that the editor holds and judges again after every edit. The commands stream any number.
	maxListed = 2_000_000
	// maxBrowsed bounds the blocked URLs and the bad rows that are kept for showing.
	maxBrowsed = 2000
)

// OpenList opens a list of URLs at an address or in a file.
func OpenList(ctx context.Context, client fetch.Client, source string) (io.ReadCloser, error) {
	if fetch.IsAddress(source) {
		return client.Stream(ctx, source, urls.MaxSitemapSize)
	}
	return os.Open(source)
}

// ListOptions lets a sitemap index lead to addresses, and never to this machine's files.
func ListOptions(ctx context.Context, client fetch.Client, column string) urls.Options {
	return urls.Options{Column: column, Open: func(address string) (io.ReadCloser, error) {
		return client.Stream(ctx, address, urls.MaxSitemapSize)
	}}
}

// Fault says what is wrong with a bad row, and where.
func Fault(source string, e urls.Entry) fact.Fact {
	return say.ErrorAt.With(fetch.Public(cmp.Or(e.Source, source)), e.Line, fact.CauseOf(e.Err))
}

// PublicNames gives sources as they may be shown.
func PublicNames(sources []string) (names fact.Names) {
	for _, source := range sources {
		names = append(names, fetch.Public(source))
	}
	return names
}

// A List is URLs held for counting. It never changes once loaded.
type List struct {
	Name   string
	Faults []fact.Fact // the first of them
	Bad    int
	rows   []listed
}

type listed struct{ path, agent string }

// LoadList reads lists of URLs, calling progress with the number so far.
func LoadList(ctx context.Context, client fetch.Client, sources []string, column string, progress func(int)) (*List, error) {
	l := &List{Name: strings.Join(PublicNames(sources), ", ")}
	tokens := map[string]string{"": ""}
	for _, source := range sources {
		r, err := OpenList(ctx, client, source)
		if err != nil {
			return nil, err
		}
		err = urls.Read(r, ListOptions(ctx, client, column), func(e urls.Entry) bool {
			if e.Err != nil {
				if l.Bad++; l.Bad <= maxBrowsed {
					l.Faults = append(l.Faults, Fault(source, e))
				}
				return ctx.Err() == nil
			}
			if _, seen := tokens[e.Agent]; !seen {
				agent := strings.Clone(e.Agent)
				tokens[agent] = crawler.Identify(agent).Name()
			}
			l.rows = append(l.rows, listed{strings.Clone(robots.CleanPath(e.URL)), tokens[e.Agent]})
			progress(len(l.rows))
			return len(l.rows) <= maxListed && ctx.Err() == nil
		})
		_ = r.Close()
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			return nil, fact.In.With(fetch.Public(source), fact.CauseOf(err))
		case len(l.rows) > maxListed:
			return nil, say.LimitList.With(maxListed)
		}
	}
	return l, nil
}

// A ListStamp identifies the text, the list and the crawler that it is judged for.
type ListStamp struct {
	TextStamp
	list           *List
	agent, dialect string
}

// ListStamp gives the current stamp.
func (w *Work) ListStamp() ListStamp {
	return ListStamp{w.TextStamp(), w.List, w.Question.Agent, w.Question.Dialect}
}

// A Blocked is a URL of the list that is blocked.
type Blocked struct {
	Path, Agent string
	Line        int
}

// A ListSummary is what a file makes of a list.
type ListSummary struct {
	File    *robots.File
	Tally   urls.Tally
	Counts  []urls.Count
	Blocked []Blocked // the first distinct ones
}

// SummariseList gives the work of judging the list. There must be one.
func (w *Work) SummariseList() func(context.Context) ListSummary {
	f, list, q := w.Snapshot(), w.List, w.Question
	return func(ctx context.Context) ListSummary {
		c, judge, seen := ListSummary{File: f}, urls.NewJudge(f, q.Dialect), map[listed]bool{}
		for i, row := range list.rows {
			if i%1024 == 0 && ctx.Err() != nil {
				break
			}
			matcher := judge.Matcher(cmp.Or(row.agent, q.Agent))
			v := matcher.Index.Check(row.path)
			c.Tally.Add(matcher.Index, v)
			if !v.Allowed && len(c.Blocked) < maxBrowsed && !seen[row] {
				seen[row] = true
				c.Blocked = append(c.Blocked, Blocked{row.path, row.agent, v.Line})
			}
		}
		c.Counts = c.Tally.Counts()
		return c
	}
}
