package urls

// This file follows a sitemap index to its sitemaps.

import (
	"context"
	"errors"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

func (l *lister) readIndex(x *xmlList) error {
	var sitemaps []Entry
	var hosts HostCounter
	var cache hostCache
	err := l.eachURL(x, func(e *Entry) error {
		if len(sitemaps) == maxSitemaps {
			return say.LimitSitemaps.With(maxSitemaps)
		}
		sitemaps = append(sitemaps, *e)
		hosts.Add(cache.hostOf(e.URL))
		return nil
	})
	if err != nil {
		return err
	}
	// An index must not send us to any address that it likes. One on disk has only the site's host to go by.
	home := l.Address
	if home == "" {
		home = "https://" + HostChoice{Host: l.Hosts.Host, Site: l.Hosts.Site}.Choose(hosts.Hosts)
	}
	read := map[string]bool{}
	for _, e := range sitemaps {
		if read[e.URL] && e.URL != "" {
			continue
		}
		read[e.URL] = true
		err := l.follow(e, home)
		if err != nil {
			return err
		}
	}
	return nil
}

// follow reads one sitemap of an index. If that fails, it is a bad row of the index.
func (l *lister) follow(sitemap Entry, home string) error {
	var err error
	switch shown := robots.WithoutPassword(sitemap.URL); {
	case !robots.IsWebAddress(sitemap.URL):
		err = say.FetchNotHTTP.With(`"` + shown + `"`)
	case l.Open == nil:
		err = say.ListNested.With(shown)
	case !SameDomain(sitemap.URL, home):
		err = say.ListOtherSite.With(shown)
	default:
		err = l.readSitemap(sitemap.URL, shown)
	}
	if err == nil || errors.Is(err, errStopped) || errors.Is(err, context.Canceled) {
		return err
	}
	return l.emit(&Entry{Line: sitemap.Line, Err: err})
}

func (l *lister) readSitemap(address, shown string) error {
	r, err := l.Open(address)
	if err != nil {
		return err
	}
	defer r.Close()
	inner := lister{Options: Options{BeforeRead: l.BeforeRead, Summary: l.Summary}, hosts: l.hosts, crawlers: l.crawlers, source: shown}
	err = inner.read(r, 0)
	if err != nil {
		return fact.In.With(shown, fact.CauseOf(err))
	}
	return nil
}
