package model

// This file holds a list of URLs in memory, so that it can be judged again after every edit.

import (
	"cmp"
	"context"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/explain"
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
	IsLog  bool
	Faults []error // of the first bad rows
	Bad    int
	Left   urls.Summary     // what was left out in reading
	Hosts  []urls.HostCount // in the order in which they first appear
	rows   []listed
	agents []string     // the crawlers that asked for them. The first is "", for none
	sites  []listedSite // in that order too
}

// Len gives the number of URLs.
func (l *List) Len() int { return len(l.rows) }

// A listed is one URL, with the crawler that asked for it if the list is a log.
type listed struct {
	path        string
	clicks      float64
	site, agent int32 // its places in List.sites and List.agents
}

// A listedSite is a scheme and host as the list writes them.
type listedSite struct {
	firstURL, host string
	count          int
	isFromLog      bool // so its scheme may be that of a proxy's request
}

func (s *listedSite) isOn(host string) bool { return host == "" || s.host == "" || s.host == host }

// PublicNames gives sources as they may be shown.
func PublicNames(sources []string) (names fact.Names) {
	for _, source := range sources {
		names = append(names, fetch.Public(source))
	}
	return names
}

// LoadList reads lists of URLs into one, calling progress with the number so far. It keeps every host's URLs, so that the user can choose among them.
func (e Env) LoadList(ctx context.Context, names []string, options urls.Options, progress func(int)) (*List, error) {
	b := &listBuilder{List: &List{Name: strings.Join(PublicNames(names), ", ")}, bySite: map[string]int{}, byAgent: map[string]int{"": 0}}
	b.agents = []string{""}
	options.Hosts.All, options.FindsClicks, options.Summary = true, true, &b.Left
	for entry, err := range e.ReadLists(ctx, names, options) {
		if err != nil || ctx.Err() != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
		b.add(entry)
		if len(b.rows) > maxListed {
			return nil, say.LimitList.With(maxListed)
		}
		progress(len(b.rows))
	}
	b.Hosts = b.hosts.Hosts
	return b.List, nil
}

// A listBuilder fills a List. It copies each text that it keeps, so as not to keep the input that it was cut from.
type listBuilder struct {
	*List
	hosts           urls.HostCounter
	bySite, byAgent map[string]int
}

func (b *listBuilder) add(entry urls.Entry) {
	if entry.Err != nil {
		b.Bad++
		if b.Bad <= maxBrowsed {
			b.Faults = append(b.Faults, entry.Err)
		}
		return
	}
	written, _ := robots.SplitURL(entry.URL)
	at, seen := b.bySite[written]
	if !seen {
		at = len(b.sites)
		b.bySite[strings.Clone(written)] = at
		first := strings.Clone(entry.URL)
		b.sites = append(b.sites, listedSite{firstURL: first, host: urls.HostOf(first), isFromLog: entry.Log != nil})
	}
	b.sites[at].count++
	b.hosts.Add(b.sites[at].host)
	agent, seen := b.byAgent[entry.Agent]
	if !seen {
		agent = len(b.agents)
		b.agents, b.byAgent[entry.Agent] = append(b.agents, entry.Agent), agent
	}
	b.rows = append(b.rows, listed{strings.Clone(robots.CleanPath(entry.URL)), entry.Weight, int32(at), int32(agent)})
	b.IsLog = b.IsLog || entry.Agent != "" || entry.Log != nil
}

// A ListStamp identifies the text, the list and the crawler that it is judged for.
type ListStamp struct {
	TextStamp
	traffic        Traffic
	agent, dialect string
}

// ListStamp gives the current stamp.
func (w *Work) ListStamp() ListStamp {
	return ListStamp{w.TextStamp(), w.Traffic(), w.Question.Agent, w.Question.Dialect}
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
	// Host is the one whose URLs were judged, or "" for all. OtherHosts counts the URLs that were not.
	Host       string
	OtherHosts int
}

// SummariseList gives the work of judging the list. There must be one.
func (w *Work) SummariseList() func(context.Context) ListSummary {
	f, loaded, q, memory := w.Snapshot(), w.Traffic(), w.Question, &w.verdicts
	return func(ctx context.Context) ListSummary {
		summary, main, seen := ListSummary{File: f, Host: loaded.host()}, loaded.Main(), map[Blocked]bool{}
		judged := memory.judge(ctx, f, q, main, summary.Host)
		for row, v := range judged.rows(ctx) {
			summary.Tally.Add(judged.indexes[row.agent], v, 0)
			if v.Allowed || len(summary.Blocked) == maxBrowsed {
				continue
			}
			if blocked := (Blocked{row.path, main.agents[row.agent], v.Line}); !seen[blocked] {
				seen[blocked] = true
				summary.Blocked = append(summary.Blocked, blocked)
			}
		}
		summary.Counts = summary.Tally.Counts()
		for _, list := range loaded.Lists() {
			summary.countElsewhere(list.sites, q)
		}
		return summary
	}
}

// countElsewhere counts the URLs that another robots.txt governs.
func (s *ListSummary) countElsewhere(sites []listedSite, q explain.Question) {
	for _, site := range sites {
		if !site.isOn(s.Host) {
			s.OtherHosts += site.count
		} else if !site.isFromLog {
			q.URL = site.firstURL
			s.Elsewhere.Add(q.URL, q.GovernedBy(), site.count)
		}
	}
}
