package model

// This file works out what an edit puts at stake, from the log and the export that are loaded.

import (
	"cmp"
	"context"
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/traffic"
	"crawlpad/robots/urls"
)

// Traffic is the lists that are loaded, with the choice of whose URLs count. A value never changes.
type Traffic struct {
	Log   *List // what crawlers spend, or nil
	Pages *List // what pages earn, if it has clicks; or nil
	Hosts urls.HostChoice
}

// With gives the traffic with a list in place of any of its kind.
func (t Traffic) With(list *List) Traffic {
	if list.IsLog {
		return Traffic{Log: list, Pages: t.Pages}
	}
	return Traffic{Log: t.Log, Pages: list}
}

// Main gives the list whose hits are counted beside each rule, or nil if none is loaded.
func (t Traffic) Main() *List { return cmp.Or(t.Log, t.Pages) }

func (t Traffic) hasClicks() bool { return t.Pages != nil && t.Pages.Left.HasClicks }

// Lists gives those that are loaded, the main one first.
func (t Traffic) Lists() []*List {
	return slices.DeleteFunc([]*List{t.Log, t.Pages}, func(list *List) bool { return list == nil })
}

// CountByHost gives how many of the loaded URLs are on each host, the largest first.
func (t Traffic) CountByHost() (counts []urls.HostCount) {
	byHost := map[string]int{}
	for _, list := range t.Lists() {
		for _, site := range list.sites {
			byHost[site.host] += site.count
		}
	}
	delete(byHost, "")
	for host, rows := range byHost {
		counts = append(counts, urls.HostCount{Host: host, Rows: rows})
	}
	slices.SortFunc(counts, func(a, b urls.HostCount) int { return cmp.Or(b.Rows-a.Rows, cmp.Compare(a.Host, b.Host)) })
	return counts
}

// HasHosts reports whether the loaded URLs are on more than one host.
func (t Traffic) HasHosts() bool {
	host := ""
	for _, list := range t.Lists() {
		if len(list.Hosts) > 1 || len(list.Hosts) == 1 && host != "" && list.Hosts[0].Host != host {
			return true
		}
		host = urls.HostChoice{}.Choose(list.Hosts)
	}
	return false
}

// Traffic gives what is loaded, for the site that the file came from.
func (w *Work) Traffic() Traffic {
	t := w.Loaded
	t.Hosts.Site = w.Question.Site
	return t
}

// host gives the one whose URLs count, or "" for all. A log need not name any, and then the export decides.
func (t Traffic) host() (host string) {
	for _, list := range t.Lists() {
		host = cmp.Or(host, t.Hosts.Choose(list.Hosts))
	}
	return host
}

// Stakes is what an edit changes for the major crawlers, among real pages and real requests.
type Stakes struct {
	Pages, Requests []traffic.Stake
	HasClicks       bool
}

// Stakes compares two files on the loaded lists.
func (t Traffic) Stakes(ctx context.Context, before, after *robots.File) Stakes {
	if t.Main() == nil {
		return Stakes{}
	}
	majors := crawler.Majors()
	comparer := urls.NewComparer(before, after, "", majors)
	count := func(list *List) []traffic.Stake {
		stakes := traffic.NewStakes(majors)
		for _, row := range list.rowsOn(ctx, t.host()) {
			e := urls.Entry{URL: row.path, Agent: list.agents[row.agent], Weight: row.clicks}
			if list.IsLog && urls.IsRobotsTxt(row.path) {
				stakes.Add(e, diff.Result{})
			} else {
				stakes.Add(e, comparer.Compare(e))
			}
		}
		return stakes.List()
	}
	return Stakes{Pages: count(t.Pages), Requests: count(t.Log), HasClicks: t.hasClicks()}
}

// Risks gives a risk for each major crawler that would lose pages which earn clicks.
func (s Stakes) Risks() (risks Risks) {
	for _, stake := range s.Pages {
		if s.HasClicks && stake.Closed.Weight > 0 && stake.Crawler.Major() {
			share := traffic.Percent(stake.Closed.Weight, stake.All.Weight)
			risks = append(risks, Risk{Agent: stake.Crawler.Name(), URL: stake.Example, Pages: stake.Closed.Count, ShareOfClicks: share})
		}
	}
	return risks
}
