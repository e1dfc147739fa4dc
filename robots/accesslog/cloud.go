package accesslog

// This file reads the logs of AWS's load balancers and of Alibaba Cloud's CDN.

import (
	"slices"
	"strings"
)

var balancerTypes = []string{"https", "http", "h2", "grpcs", "ws", "wss"}

// readBalancer reads a line of an Application Load Balancer:
//
//	https time name client:port target:port 0.0 0.0 0.0 status status bytes bytes "GET https://host:443/path HTTP/1.1" "agent" ...
func readBalancer(line string, r *Record) Kind {
	const timeAt, clientAt, statusAt, beforeRequest = 1, 3, 8, 12
	var fields [beforeRequest]string
	rest := line
	for i := range fields {
		fields[i], rest, _ = cutAt(rest, ' ')
	}
	if !slices.Contains(balancerTypes, fields[0]) || !strings.HasSuffix(fields[timeAt], "Z") || !strings.HasPrefix(rest, `"`) {
		return Malformed
	}
	request, rest, _ := nextQuoted(rest)
	agent, _, isWhole := nextQuoted(rest)
	if !isWhole {
		return Malformed
	}
	*r = Record{Agent: value(agent), Address: withoutPort(fields[clientAt]), Status: status(fields[statusAt]), Stamp: fields[timeAt]}
	return r.setRequest(unescape(request))
}

// readAlibaba reads a line of Alibaba Cloud's CDN:
//
//	[time] client proxy milliseconds "referrer" "GET http://host/path" status bytes bytes HIT "agent" ...
func readAlibaba(line string, r *Record) Kind {
	stamp, rest, found := strings.Cut(line, "] ")
	if !found || !strings.HasPrefix(stamp, "[") || strings.Count(stamp, "/") != 2 {
		return Malformed
	}
	client, rest, _ := cutAt(rest, ' ')
	_, rest, _ = nextQuoted(rest) // the referrer
	request, rest, _ := nextQuoted(rest)
	code, _, _ := strings.Cut(strings.TrimPrefix(rest, " "), " ")
	agent, _, isWhole := nextQuoted(rest)
	if !isWhole || status(code) == 0 && code != "-" && code != "0" {
		return Malformed
	}
	*r = Record{Agent: value(agent), Address: client, Status: status(code), Stamp: stamp[1:]}
	return r.setRequest(unescape(request))
}
