package model

// This file holds a list of URLs in memory, so that it can be judged again after every edit.

import (
	"cmp"
	"context"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
)

const (
	// maxListed bounds the URLs that the editor holds. The commands stream any number.
	maxListed = 2_000_000
	// maxBrowsed bounds the blocked URLs and the bad rows that are kept for showing.
	maxBrowsed = 2000
)

// A List is URLs held for counting. It never changes once loaded.
type List struct {
	Name   string
	Faults []error // of the first bad rows
	Bad    int
	rows   []listed
	sites  []*listedSite // in the order in which they first appear
}

// A listed is one URL, with the crawler that asked for it if the list is a log.
type listed struct{ path, agent string }

// A listedSite is a scheme and host as the list writes them.
type listedSite struct {
	firstURL string
	count    int
}

// PublicNames gives sources as they may be shown.
func PublicNames(sources []string) (names fact.Names) {
	for _, source := range sources {
		names = append(names, fetch.Public(source))
	}
	return names
}

// LoadList reads lists of URLs into one, calling progress with the number so far.
func (e Env) LoadList(ctx context.Context, names []string, column string, progress func(int)) (*List, error) {
	b := listBuilder{
		List:   &List{Name: strings.Join(PublicNames(names), ", ")},
		tokens: map[string]string{"": ""}, bySite: map[string]*listedSite{},
	}
	for _, name := range names {
		for entry, err := range e.ReadList(ctx, ListRequest{Name: name, Column: column}) {
			if err != nil || ctx.Err() != nil {
				return nil, cmp.Or(ctx.Err(), err)
			}
			b.add(entry)
			if len(b.rows) > maxListed {
				return nil, say.LimitList.With(maxListed)
			}
			progress(len(b.rows))
		}
	}
	return b.List, nil
}

// A listBuilder fills a List. It copies each text that it keeps, so as not to keep the input that it was cut from.
type listBuilder struct {
	*List
	tokens map[string]string // by User-Agent header
	bySite map[string]*listedSite
}

func (b listBuilder) add(entry urls.Entry) {
	if entry.Err != nil {
		b.Bad++
		if b.Bad <= maxBrowsed {
			b.Faults = append(b.Faults, entry.Err)
		}
		return
	}
	token, seen := b.tokens[entry.Agent]
	if !seen {
		header := strings.Clone(entry.Agent)
		token = crawler.Identify(header).Name()
		b.tokens[header] = token
	}
	b.rows = append(b.rows, listed{strings.Clone(robots.CleanPath(entry.URL)), token})

	written, _ := robots.SplitURL(entry.URL)
	site := b.bySite[written]
	if site == nil {
		site = &listedSite{firstURL: strings.Clone(entry.URL)}
		b.bySite[strings.Clone(written)] = site
		b.sites = append(b.sites, site)
	}
	site.count++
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
	File      *robots.File
	Tally     urls.Tally
	Counts    []urls.Count
	Blocked   []Blocked // the first distinct ones
	Elsewhere Elsewhere
}

// SummariseList gives the work of judging the list. There must be one.
func (w *Work) SummariseList() func(context.Context) ListSummary {
	f, list, q := w.Snapshot(), w.List, w.Question
	return func(ctx context.Context) ListSummary {
		summary, judge, seen := ListSummary{File: f}, urls.NewJudge(f, q.Dialect), map[listed]bool{}
		for i, row := range list.rows {
			if i%1024 == 0 && ctx.Err() != nil {
				break
			}
			matcher := judge.Matcher(cmp.Or(row.agent, q.Agent))
			v := matcher.Index.Check(row.path)
			summary.Tally.Add(matcher.Index, v)
			if !v.Allowed && len(summary.Blocked) < maxBrowsed && !seen[row] {
				seen[row] = true
				summary.Blocked = append(summary.Blocked, Blocked{row.path, row.agent, v.Line})
			}
		}
		summary.Counts = summary.Tally.Counts()
		for _, site := range list.sites {
			q.URL = site.firstURL
			summary.Elsewhere.Add(q.URL, q.GovernedBy(), site.count)
		}
		return summary
	}
}
