package accesslog

// This file reads Apache's and nginx's own formats.

import (
	"net/netip"
	"strings"
)

// readCombined reads the common format, the combined one, and that with the virtual host in front:
//
//	example.com:443 192.0.2.1 - user [time] "GET /path HTTP/1.1" status size "referrer" "agent"
func readCombined(line string, r *Record) Kind {
	before, rest, found := strings.Cut(line, `] "`)
	open := strings.LastIndexByte(before, '[') - len(" ")
	if !found || open < 0 || before[open] != ' ' {
		return Malformed
	}
	request, rest, closed := cutQuoted(rest)
	if !closed {
		return Malformed
	}
	*r = Record{Stamp: before[open+len(" ["):]}
	r.setClient(before[:open])
	code, _, _ := cutAt(strings.TrimPrefix(rest, " "), ' ')
	r.Status = status(code)
	if quote := strings.IndexByte(rest, '"'); quote >= 0 {
		_, rest, _ = nextQuoted(rest[quote:]) // the referrer
		agent, _, isWhole := nextQuoted(rest)
		if !isWhole && strings.Count(rest, `"`) == 1 { // the line was cut short, and half a header may be anyone's
			return Malformed
		}
		r.Agent = value(agent)
	}
	return r.setRequest(unescape(request))
}

// setClient reads the fields before the time. There are three, unless a virtual host stands in front.
func (r *Record) setClient(fields string) {
	first, rest, _ := cutAt(fields, ' ')
	second, _, _ := cutAt(rest, ' ')
	r.Address = strings.TrimSuffix(first, ",")
	if second == "-" || strings.Count(rest, " ") != 2 || !strings.ContainsAny(second, ".:") || r.Address != first {
		return
	}
	// A proxy's IP address can stand in front too, but that has no port.
	_, err := netip.ParseAddr(first)
	if err != nil {
		r.setHost(first)
		r.Address = second
	}
}

// cutAt is strings.Cut for a byte that is only a few away, where a plain loop is the quickest way to it.
func cutAt(s string, separator byte) (before, after string, found bool) {
	for i := range len(s) {
		if s[i] == separator {
			return s[:i], s[i+1:], true
		}
	}
	return s, "", false
}

// cutQuoted cuts at the first quote that no backslash escapes.
func cutQuoted(s string) (text, rest string, found bool) {
	for from := 0; ; {
		at := strings.IndexByte(s[from:], '"')
		if at < 0 {
			return "", "", false
		}
		at += from
		backslashes := 0
		for backslashes < at && s[at-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return s[:at], s[at+1:], true
		}
		from = at + 1
	}
}

// nextQuoted gives the next field that is in quotes.
func nextQuoted(s string) (text, rest string, found bool) {
	_, rest, found = cutAt(s, '"')
	if !found {
		return "", "", false
	}
	text, after, found := cutQuoted(rest)
	if !found {
		return "", s, false
	}
	return text, after, true
}

// escapes turns the ways in which servers log unusual bytes into the way that a URL has them.
var escapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\x22`, `"`, `\x5C`, `\`, `\x`, "%")

func unescape(request string) string {
	if strings.IndexByte(request, '\\') < 0 {
		return request
	}
	return escapes.Replace(request)
}
