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
	open := strings.LastIndex(before, " [")
	if !found || open < 0 {
		return Malformed
	}
	request, rest, closed := cutQuoted(rest)
	if !closed {
		return Malformed
	}
	*r = Record{Stamp: before[open+len(" ["):]}
	r.setClient(before[:open])
	code, _, _ := strings.Cut(strings.TrimPrefix(rest, " "), " ")
	r.Status = status(code)
	if strings.Contains(rest, `"`) {
		_, rest, _ = nextQuoted(rest) // the referrer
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
	first, rest, _ := strings.Cut(fields, " ")
	second, _, _ := strings.Cut(rest, " ")
	r.Address = strings.TrimSuffix(first, ",")
	if strings.Count(rest, " ") != 2 || !strings.ContainsAny(second, ".:") || r.Address != first {
		return
	}
	// A proxy's IP address can stand in front too, but that has no port.
	_, err := netip.ParseAddr(first)
	if err != nil {
		r.setHost(first)
		r.Address = second
	}
}

// cutQuoted cuts at the first quote that no backslash escapes.
func cutQuoted(s string) (text, rest string, found bool) {
	for from := 0; ; {
		at := strings.IndexByte(s[from:], '"')
		if at < 0 {
			return "", "", false
		}
		at += from
		backslashes := at - len(strings.TrimRight(s[:at], `\`))
		if backslashes%2 == 0 {
			return s[:at], s[at+1:], true
		}
		from = at + 1
	}
}

// nextQuoted gives the next field that is in quotes.
func nextQuoted(s string) (text, rest string, found bool) {
	_, rest, found = strings.Cut(s, `"`)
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
	if !strings.Contains(request, `\`) {
		return request
	}
	return escapes.Replace(request)
}
