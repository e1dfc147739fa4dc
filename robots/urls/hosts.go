package urls

// This file decides which host a list is about. A robots.txt governs only its own.

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"

	"crawlpad/robots"
)

// A HostChoice says which host's URLs a robots.txt is to judge.
type HostChoice struct {
	Host string // this one, as a name or an address
	Site string // otherwise the host of this address, which the file came from, if the list has it
	All  bool   // every host's
}

// HostOf gives a URL's host in the one spelling by which hosts are compared: with no scheme and no
// leading "www.", and with a port only if that is not 80 or 443. It is "" for a bare path.
func HostOf(url string) string {
	_, host, _ := strings.Cut(robots.Origin(url, ""), "://")
	return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(host, "www."), ":80"), ":443"), ".")
}

// SameDomain reports whether two URLs are under one registrable domain, such as example.co.uk, or at one IP address.
func SameDomain(a, b string) bool { return domainOf(HostOf(a)) == domainOf(HostOf(b)) }

func domainOf(host string) string {
	name := (&url.URL{Host: host}).Hostname()
	_, notAnAddress := netip.ParseAddr(name)
	domain, err := publicsuffix.EffectiveTLDPlusOne(name)
	if notAnAddress == nil || err != nil {
		return name
	}
	return domain
}

// A HostCount is how many of a list's first rows are on one host.
type HostCount struct {
	Host string
	Rows int
}

// countedRows is how many rows have a say in which host is the commonest.
const countedRows = 1000

// Choose gives a list's own host, or "" if every host's URLs are to be judged. The hosts are those that the list has, in the order in which they appear.
func (c HostChoice) Choose(hosts []HostCount) string {
	site := HostOf(c.Site)
	switch {
	case c.All:
		return ""
	case c.Host != "":
		return c.named()
	case slices.ContainsFunc(hosts, func(h HostCount) bool { return h.Host == site }):
		return site
	case len(hosts) == 0:
		return ""
	}
	return slices.MaxFunc(hosts, func(a, b HostCount) int { return a.Rows - b.Rows }).Host
}

func (c HostChoice) named() string {
	if robots.IsWebAddress(c.Host) {
		return HostOf(c.Host)
	}
	return HostOf("https://" + strings.TrimSpace(c.Host))
}

// A HostCounter gathers the hosts of a list's URLs. The zero value is ready.
type HostCounter struct {
	Hosts  []HostCount
	byHost map[string]int
	rows   int
}

// Add counts a row, whose host may be "".
func (c *HostCounter) Add(host string) {
	c.rows++
	if host == "" {
		return
	}
	at, seen := c.byHost[host]
	if !seen {
		if c.byHost == nil {
			c.byHost = map[string]int{}
		}
		at, host = len(c.Hosts), strings.Clone(host)
		c.Hosts, c.byHost[host] = append(c.Hosts, HostCount{Host: host}), at
	}
	if c.rows <= countedRows {
		c.Hosts[at].Rows++
	}
}

// A hostCache remembers the hosts of a list's URLs, which mostly begin as the one before did. The zero value is ready.
type hostCache struct {
	site, host string // of the last URL
	bySite     map[string]string
}

// hostOf is HostOf, remembered.
func (c *hostCache) hostOf(url string) string {
	if n := len(c.site); n < len(url) && url[n] == '/' && url[:n] == c.site && (n > 0 || !strings.HasPrefix(url, "//")) {
		return c.host
	}
	site, _ := robots.SplitURL(url)
	host, seen := c.bySite[site]
	if !seen {
		const most = 10_000
		if c.bySite == nil || len(c.bySite) == most {
			c.bySite = map[string]string{}
		}
		host = HostOf(url)
		c.bySite[strings.Clone(site)] = strings.Clone(host)
	}
	c.site, c.host = site, host
	return host
}

// While the file's own host has yet to appear, up to maxHeld bytes of rows wait for it.
const maxHeld = 16 << 20

// A hostFilter marks the entries that are on other hosts. It holds rows back until it knows which host is the list's own.
type hostFilter struct {
	choice    HostChoice
	site      string // the host of choice.Site
	isChosen  bool
	counter   HostCounter
	cache     hostCache
	held      []Entry
	heldBytes int
	summary   *Summary
	visit     func(Entry) bool
}

func newHostFilter(choice HostChoice, summary *Summary, visit func(Entry) bool) *hostFilter {
	f := &hostFilter{choice: choice, summary: summary, visit: visit}
	if choice.Host == "" {
		f.site = HostOf(choice.Site)
	}
	if choice.All || choice.Host != "" {
		f.isChosen, summary.Host = true, choice.Choose(nil)
	}
	return f
}

func (f *hostFilter) add(e *Entry) error {
	if f.isChosen {
		return f.pass(e)
	}
	host := f.cache.hostOf(e.URL)
	f.counter.Add(host)
	if host == "" && f.held == nil {
		return f.pass(e)
	}
	f.hold(*e)
	waitsForSite := f.site != "" && f.heldBytes <= maxHeld
	if host != "" && host == f.site || f.counter.rows >= countedRows && !waitsForSite {
		return f.release()
	}
	return nil
}

// hold keeps a copy of an entry, which does not keep the block of input that it was cut from.
func (f *hostFilter) hold(e Entry) {
	const entrySize = 300 // with a record of a log
	e.URL = strings.Clone(e.URL)
	f.heldBytes += entrySize + 2*len(e.URL)
	if e.Log != nil {
		record := *e.Log
		for _, text := range []*string{&record.Scheme, &record.Host, &record.Path, &record.Agent, &record.Address, &record.Stamp} {
			*text = strings.Clone(*text)
		}
		e.Log = &record
		f.heldBytes += len(record.Agent)
	}
	f.held = append(f.held, e)
}

// release chooses the host, and hands on the rows that were held.
func (f *hostFilter) release() error {
	if !f.isChosen {
		f.isChosen, f.summary.Host = true, f.choice.Choose(f.counter.Hosts)
	}
	held := f.held
	f.held = nil
	for i := range held {
		err := f.pass(&held[i])
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *hostFilter) pass(e *Entry) error {
	if own := f.summary.Host; own != "" {
		if host := f.cache.hostOf(e.URL); host != own && host != "" && host != f.site {
			e.GovernedBy = robots.Origin(e.URL, f.choice.Site) + "/robots.txt"
			f.summary.OtherHosts++
		}
	}
	if !f.visit(*e) {
		return errStopped
	}
	return nil
}
