// Package traffic counts what crawlers ask of a site, and what an edit to its robots.txt puts at stake.
package traffic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/accesslog"
	"crawlpad/robots/crawler"
	"crawlpad/robots/urls"
)

// A Key is what requests are counted by.
type Key string

// The keys.
const (
	ByAgent     Key = "agent"
	ByRule      Key = "rule"
	BySection   Key = "section"   // the first folder of the path
	ByParameter Key = "parameter" // each name in the query
	ByStatus    Key = "status"
	ByDay       Key = "day" // in the log's own time zone
)

// Keys lists the keys.
func Keys() []Key { return []Key{ByAgent, ByRule, BySection, ByParameter, ByStatus, ByDay} }

const (
	// MaxRows bounds the distinct values of a key. Requests with any further value are counted in one row.
	MaxRows = 100_000
	// maxName bounds a row's name, far past any real folder's or parameter's.
	maxName = 200
)

// Options say which requests to count, and by what.
type Options struct {
	By    Key
	Agent string    // serves for lines that name none. If it is "", they are skipped
	Under string    // only paths that begin with this; sections are then the folders inside it
	Since time.Time // only requests from this moment on
	// SinceIsLocal takes Since's clock time, which is given in UTC, to be in each line's own zone.
	SinceIsLocal bool
	Ranges       []*Ranges
}

// A Row is the requests that share one value of the key.
type Row struct {
	Name          string // for a rule, its line's number, or "0" if none matches
	IsRest        bool   // it stands for every value past MaxRows
	Hits, Blocked int
	// Verified and Forged count the requests from inside and from outside a crawler's published addresses.
	Verified, Forged, ForgedBlocked int
	Crawler                         *crawler.Crawler // for ByAgent
	LastSeen                        time.Time        // for ByAgent; zero if the log has no times
	bySender                        map[sender]*share
}

// A Counter counts the requests of logs, each judged by one file.
type Counter struct {
	Options
	// Unnamed and Undated count the lines that were skipped for want of a user agent, or of a time to compare with Since.
	Unnamed, Undated int
	judge            *urls.Judge
	clock            accesslog.Clock
	rows             map[string]*Row
	total, rest      Row
	names            []string // of the request at hand
	// listsOf has a bit for each of Ranges that a crawler has been seen inside.
	listsOf map[string]uint64
}

// NewCounter prepares to count.
func NewCounter(f *robots.File, options Options) *Counter {
	if options.Under != "" {
		options.Under = robots.CleanPath(options.Under)
	}
	return &Counter{Options: options, judge: urls.NewJudge(f, ""), rows: map[string]*Row{}, rest: Row{IsRest: true}, listsOf: map[string]uint64{}}
}

// A request is a line of a log with its verdict.
type request struct {
	path    string
	status  int
	time    time.Time
	crawler *crawler.Crawler
	verdict robots.Verdict
	sender  sender
}

// Add counts a line of a log.
func (c *Counter) Add(e *urls.Entry) {
	r, agent := request{path: robots.CleanPath(e.URL)}, cmp.Or(e.Agent, c.Agent)
	if !strings.HasPrefix(r.path, c.Under) {
		return
	}
	if e.Log != nil {
		r.status = e.Log.Status
		if c.By == ByAgent || c.By == ByDay || !c.Since.IsZero() {
			r.time = c.clock.Time(e.Log)
		}
	}
	switch {
	case !c.Since.IsZero() && r.time.IsZero():
		c.Undated++
		return
	case !c.Since.IsZero() && c.isTooEarly(r.time):
		return
	case agent == "":
		c.Unnamed++
		return
	}
	matcher := c.judge.Matcher(agent)
	r.crawler, r.verdict = &matcher.Crawler, matcher.CheckRequest(r.path)
	if c.Ranges != nil && e.Log != nil {
		r.sender = c.senderOf(r.crawler, e.Log.Address)
	}
	c.total.add(&r)
	for _, name := range c.namesOf(&r) {
		c.row(name).add(&r)
	}
}

func (c *Counter) isTooEarly(t time.Time) bool {
	if c.SinceIsLocal {
		_, offset := t.Zone()
		t = t.Add(time.Duration(offset) * time.Second)
	}
	return t.Before(c.Since)
}

func (c *Counter) namesOf(r *request) []string {
	c.names = c.names[:0]
	switch c.By {
	case ByAgent:
		c.names = append(c.names, r.crawler.Name())
	case ByRule:
		c.names = append(c.names, strconv.Itoa(r.verdict.Line))
	case BySection:
		c.names = append(c.names, Section(r.path, c.Under))
	case ByParameter:
		c.names = AppendParameters(c.names, r.path)
	case ByStatus:
		c.names = append(c.names, strconv.Itoa(r.status))
	case ByDay:
		c.names = append(c.names, c.clock.Day())
	}
	return c.names
}

func (c *Counter) row(name string) *Row {
	name = name[:min(len(name), maxName)]
	row := c.rows[name]
	switch {
	case row != nil:
		return row
	case len(c.rows) == MaxRows:
		return &c.rest
	}
	row = &Row{Name: strings.Clone(name)}
	c.rows[row.Name] = row
	return row
}

func (row *Row) add(r *request) {
	row.Hits++
	if !r.verdict.Allowed {
		row.Blocked++
	}
	if r.time.After(row.LastSeen) {
		row.LastSeen = r.time
	}
	row.Crawler = r.crawler
	if r.sender.name != "" {
		row.addSender(r)
	}
}

// Total gives the row for all the requests together.
func (c *Counter) Total() Row { return c.withForgeries(c.total) }

// Rows gives days and statuses in their own order, and anything else with the busiest first.
func (c *Counter) Rows() []Row {
	rows := make([]Row, 0, len(c.rows)+1)
	for _, row := range c.rows {
		rows = append(rows, c.withForgeries(*row))
	}
	slices.SortFunc(rows, func(a, b Row) int {
		if c.By == ByDay || c.By == ByStatus || a.Hits == b.Hits {
			return strings.Compare(a.Name, b.Name)
		}
		return b.Hits - a.Hits
	})
	if c.rest.Hits > 0 {
		rows = append(rows, c.withForgeries(c.rest))
	}
	return rows
}

// Section gives the first folder of a path that goes beyond a prefix. A page that is in no such folder has its own folder.
func Section(path, under string) string {
	path, _, _ = strings.Cut(path, "?")
	start := min(max(len(under), 1), len(path))
	if slash := strings.IndexByte(path[start:], '/'); slash >= 0 {
		return path[:start+slash+1]
	}
	return path[:strings.LastIndexByte(path, '/')+1]
}

// maxParameters is how many of one URL's parameters are counted.
const maxParameters = 100

// AppendParameters adds the name of each parameter in a path's query, once each.
func AppendParameters(names []string, path string) []string {
	_, query, _ := strings.Cut(path, "?")
	first := len(names)
	for query != "" && len(names)-first < maxParameters {
		var pair string
		pair, query, _ = strings.Cut(query, "&")
		name, _, _ := strings.Cut(pair, "=")
		if name != "" && !slices.Contains(names[first:], name) {
			names = append(names, name)
		}
	}
	return names
}
