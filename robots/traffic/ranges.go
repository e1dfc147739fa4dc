package traffic

// This file tells a crawler's own requests from those that only borrow its name.

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"crawlpad/robots/crawler"
	"crawlpad/robots/say"
)

// MaxRanges is how many lists of addresses a Counter takes.
const MaxRanges = 64

// Ranges is one list of addresses that a vendor has published. It speaks for its owner, with the crawlers
// that fall back on the owner's name, and for any of the vendor's crawlers that made a request from inside it.
type Ranges struct {
	Owner    crawler.Crawler // if it is left empty, the list may be any vendor's
	prefixes []netip.Prefix  // in order, and none inside another
}

// ParseRanges takes every address and range in a text. So it reads the vendors' JSON, and a plain list too.
func ParseRanges(text string) (*Ranges, error) {
	var all []netip.Prefix
	text = regexp.MustCompile(`(?m)#.*$`).ReplaceAllString(strings.ReplaceAll(text, `\/`, "/"), "")
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\",;[]{} \t\r\n", r) }) {
		address, err := netip.ParseAddr(word)
		prefix := netip.PrefixFrom(address, address.BitLen())
		if err != nil {
			prefix, err = netip.ParsePrefix(word)
		}
		if err == nil {
			all = append(all, prefix.Masked())
		}
	}
	if all == nil {
		return nil, say.RangesNone
	}
	slices.SortFunc(all, netip.Prefix.Compare)
	r := &Ranges{prefixes: all[:1]}
	for _, prefix := range all[1:] {
		if !r.prefixes[len(r.prefixes)-1].Contains(prefix.Addr()) {
			r.prefixes = append(r.prefixes, prefix)
		}
	}
	return r, nil
}

func (r *Ranges) contains(address netip.Addr) bool {
	at, isFirst := slices.BinarySearchFunc(r.prefixes, address, func(p netip.Prefix, a netip.Addr) int { return p.Addr().Compare(a) })
	return isFirst || at > 0 && r.prefixes[at-1].Contains(address)
}

// A sender is a crawler's name, with a bit for each list that has the address which the request came from.
type sender struct {
	name   string // "" if the log has no address
	inside uint64
}

// A share is the requests of a row that one sender made.
type share struct{ hits, blocked int }

func (c *Counter) senderOf(who *crawler.Crawler, written string) sender {
	address, err := netip.ParseAddr(written)
	if err != nil || !who.Known() { // strangers have no lists, and there is no end to their names
		return sender{}
	}
	s, owned := sender{name: who.Name()}, uint64(0)
	for i, list := range c.Ranges {
		if list.Owner.Token != "" && list.Owner.Vendor != who.Vendor {
			continue
		}
		if list.contains(address.Unmap()) {
			s.inside |= 1 << i
		}
		if slices.Contains(who.Tokens, list.Owner.Token) {
			owned |= 1 << i
		}
	}
	c.listsOf[s.name] |= s.inside | owned
	return s
}

func (row *Row) addSender(r *request) {
	if row.bySender == nil {
		row.bySender = map[sender]*share{}
	}
	theirs := row.bySender[r.sender]
	if theirs == nil {
		theirs = &share{}
		row.bySender[r.sender] = theirs
	}
	theirs.hits++
	if !r.verdict.Allowed {
		theirs.blocked++
	}
}

// withForgeries fills in a row's verified and forged requests. Which list is whose is known only once the logs have been read.
func (c *Counter) withForgeries(row Row) Row {
	for s, theirs := range row.bySender {
		switch {
		case s.inside != 0:
			row.Verified += theirs.hits
		case c.listsOf[s.name] != 0:
			row.Forged += theirs.hits
			row.ForgedBlocked += theirs.blocked
		}
	}
	return row
}
