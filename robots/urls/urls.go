// Package urls streams URLs from the files in which people have them: plain lists, exports
// and workbooks, sitemaps and feeds, and access logs, each plain or packed.
package urls

import (
	"errors"
	"io"

	"crawlpad/robots/accesslog"
	"crawlpad/robots/say"
)

// An Entry is one URL of a list, or the fault that a row has instead.
type Entry struct {
	Line   int
	URL    string  // without any password
	Agent  string  // the name of the crawler that asked for it, if the list says
	Weight float64 // from the column that Options.Weight names
	Source string  // the sitemap or the packed file that it is in, if the list has several
	// GovernedBy is the address of another host's robots.txt, if the URL is on another host than the list's own.
	GovernedBy string
	// Log is the whole request, if the list is an access log. It is valid only until visit returns.
	Log *accesslog.Record
	Err error
}

// Options steer the reading.
type Options struct {
	// Column is a table's URL column, by header or by number from 1. "0" takes each line whole.
	Column string
	// Weight is a table's column of numbers that say how much each URL matters, by header or by number from 1.
	Weight string
	// FindsClicks takes the weights from a table's column of clicks, if it has one and Weight is "".
	FindsClicks bool
	// Encoding names the text's encoding, if that is neither UTF-8 nor marked as UTF-16.
	Encoding string
	// Only keeps the lines of these crawlers, if it names any.
	Only  []string
	Hosts HostChoice
	// Address is where the list was fetched from, if it was. A sitemap index leads only to its own site.
	Address string
	// Open gets the sitemaps that an index names. If it is nil they are reported as faults.
	Open func(address string) (io.ReadCloser, error)
	// BeforeRead, if set, is called before each wait for more input. An error ends the reading.
	BeforeRead func() error
	// Summary, if set, is filled in as the list is read.
	Summary *Summary
}

// A Summary tells what a list turned out to have, and what was left out of it.
type Summary struct {
	People        int      // lines of a log that browsers made
	NoURL         int      // lines of a log that ask for no URL
	OtherCrawlers int      // lines that Options.Only left out
	Host          string   // the list's own, if its URLs name any
	OtherHosts    int      // entries with GovernedBy set
	HasClicks     bool     // Options.FindsClicks has found some
	Parts         []string // the files or sheets that were read, if the list has others that were not
}

// Read hands visit each entry until visit returns false. A bad row is an entry with Err set; the
// error returned is for a list that cannot be read on. A zip is read in place if r is a file.
func Read(r io.Reader, options Options, visit func(Entry) bool) error {
	if options.Summary == nil {
		options.Summary = &Summary{}
	}
	l := &lister{Options: options, hosts: newHostFilter(options.Hosts, options.Summary, visit), crawlers: newCrawlerFilter(options.Only, options.Summary)}
	err := l.read(r, 0)
	err = errors.Join(err, l.hosts.release())
	if errors.Is(err, errStopped) {
		return nil
	}
	return err
}

// errStopped ends the reading when the caller wants no more.
var errStopped = errors.New("stopped")

// errNoList marks input that is not a list at all, as against a list that cannot be read. An archive may hold such files beside its lists.
var errNoList = errors.New("no list")

// noList marks an error with errNoList.
func noList(why error) error { return markedError{why} }

// A markedError is an error that is also errNoList.
type markedError struct{ error }

func (e markedError) Unwrap() []error { return []error{e.error, errNoList} }

// A lister reads one list, which may have many parts.
type lister struct {
	Options
	hosts     *hostFilter
	crawlers  *crawlerFilter
	source    string // the part that is being read
	badInARow int
	idle      int // bytes since the last line that held anything
	// isOrdinary is set while the block at hand is known to decode and to have no password, which saves asking of each line.
	isOrdinary bool
	opened     int // packed files and sheets
}

// A list is some input whose format is known.
type list struct {
	sureness sureness
	read     func() error
	close    func() // may be nil
}

// A sureness says how sure it is that some input is a list of URLs. Of an archive's files, only the surest are read.
type sureness uint8

const (
	doubtful sureness = iota + 1 // a table with a known header, but no URL under it so far
	likely                       // it has URLs
	sure                         // a log, a sitemap, or a table with URLs under a known header
)

func (l list) release() {
	if l.close != nil {
		l.close()
	}
}

func (l *lister) read(r io.Reader, depth int) error {
	found, err := l.open(r, depth)
	if err != nil {
		return err
	}
	defer found.release()
	return found.read()
}

// maxBadInARow is how many rows in a row may be bad. After that many, the input is no list of this format.
const maxBadInARow = 10_000

// emit hands an entry on. Its error ends the reading.
func (l *lister) emit(e *Entry) error {
	e.Source, l.idle = l.source, 0
	l.badInARow++
	if e.Err == nil {
		l.badInARow = 0
	}
	switch {
	case l.badInARow > maxBadInARow:
		return say.LimitBadRows.With(maxBadInARow)
	case e.Err == nil && !l.crawlers.keep(e):
		return nil
	}
	return l.hosts.add(e)
}
