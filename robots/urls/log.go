package urls

// This file reads access logs, and keeps the lines that crawlers made.

import (
	"io"
	"slices"
	"strings"

	"crawlpad/robots/accesslog"
	"crawlpad/robots/crawler"
	"crawlpad/robots/say"
)

func (l *lister) readLog(r io.Reader, format accesslog.Format, read accesslog.Reader) error {
	var record accesslog.Record
	return eachLine(r, func(string) {}, func(n int, line string) error {
		if line == "" || line[0] <= ' ' && strings.TrimSpace(line) == "" {
			return nil
		}
		switch kind := read(line, &record); {
		case kind == accesslog.Comment || line[0] == '#':
			return nil
		case kind == accesslog.NoURL:
			l.Summary.NoURL++
			l.idle = 0
			return nil
		case kind == accesslog.Malformed:
			return l.emit(&Entry{Line: n, Err: say.ListNotLog.With(format.Name)})
		case format.Decoded && !l.decodes(record.Path):
			return l.emit(&Entry{Line: n, Err: l.undecoded()})
		}
		return l.emitURL(&Entry{Line: n, URL: record.URL(), Agent: record.Agent, Log: &record})
	})
}

// A crawlerFilter names the crawler of each User-Agent header, and leaves out people.
type crawlerFilter struct {
	only    []string
	senders map[string]sender // by header
	summary *Summary
}

// A sender is who is behind a header.
type sender struct {
	name               string
	isPerson, isWanted bool
}

func newCrawlerFilter(only []string, summary *Summary) *crawlerFilter {
	f := &crawlerFilter{senders: map[string]sender{}, summary: summary}
	for _, agent := range only {
		f.only = append(f.only, strings.ToLower(crawler.Identify(agent).Name()))
	}
	return f
}

// keep reports whether an entry is to be judged. If so, it puts the crawler's name in place of its header.
func (f *crawlerFilter) keep(e *Entry) bool {
	s := sender{isWanted: f.only == nil}
	if e.Agent != "" {
		s = f.senderOf(e.Agent)
	}
	switch {
	case s.isPerson:
		f.summary.People++
	case !s.isWanted:
		f.summary.OtherCrawlers++
	}
	e.Agent = s.name
	return s.isWanted && !s.isPerson
}

func (f *crawlerFilter) senderOf(header string) sender {
	const longestHeader = 1000 // far past any real one
	header = header[:min(len(header), longestHeader)]
	s, seen := f.senders[header]
	if seen {
		return s
	}
	if len(f.senders) >= maxAgents {
		clear(f.senders)
	}
	header = strings.Clone(header) // it is part of a large block
	s.isPerson = crawler.IsPerson(header)
	if !s.isPerson {
		s.name = crawler.Identify(header).Name()
		s.isWanted = f.only == nil || slices.Contains(f.only, strings.ToLower(s.name))
	}
	f.senders[header] = s
	return s
}
