package accesslog

// This file reads logs that have a JSON object on each line.

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A jsonFormat lists the keys under which a log may have each field, the best first.
type jsonFormat struct {
	target, query, host, agent, address, status, time []string
	// isCaddy is set if the request is an object of its own, and other messages go to the same log.
	isCaddy bool
}

var (
	caddy = jsonFormat{
		isCaddy: true,
		target:  []string{"uri"}, host: []string{"host"}, agent: []string{"User-Agent"},
		address: []string{"client_ip", "remote_ip"}, status: []string{"status"}, time: []string{"ts"},
	}
	logpush = jsonFormat{
		target: []string{"ClientRequestURI", "ClientRequestPath"}, host: []string{"ClientRequestHost"}, agent: []string{"ClientRequestUserAgent"},
		address: []string{"ClientIP"}, status: []string{"EdgeResponseStatus"}, time: []string{"EdgeStartTimestamp"},
	}
	nginx = jsonFormat{
		target: []string{"request_uri", "request", "uri", "path", "url"}, query: []string{"args", "query_string", "query"},
		host:    []string{"host", "http_host", "server_name"},
		agent:   []string{"http_user_agent", "user_agent", "useragent", "userAgent", "agent", "ua"},
		address: []string{"remote_addr", "client_ip", "ip"}, status: []string{"status"},
		time: []string{"time_iso8601", "time_local", "time", "timestamp", "@timestamp"},
	}
)

func (f *jsonFormat) readerFor(line string) Reader {
	if !strings.HasPrefix(line, "{") || !gjson.Valid(line) || gjson.Get(line, "request").IsObject() != f.isCaddy {
		return nil
	}
	_, hasTarget := find(line, f.target)
	_, hasAgent := find(line, f.agent)
	if !hasTarget || !hasAgent && strings.Contains(line, "Mozilla/") { // under a key that we do not know, people would pass for crawlers
		return nil
	}
	// Looking for a key that is not there costs the most. So the fields that do not bear on a verdict keep to this line's keys.
	own := *f
	for _, keys := range []*[]string{&own.address, &own.status, &own.time} {
		*keys = slices.DeleteFunc(slices.Clone(*keys), func(key string) bool { return !strings.Contains(line, `"`+key+`"`) })
	}
	return own.read
}

func (f *jsonFormat) read(line string, r *Record) Kind {
	line = strings.TrimSpace(line)
	if !strings.HasPrefix(line, "{") || !strings.HasSuffix(line, "}") {
		return Malformed
	}
	target, hasTarget := find(line, f.target)
	if f.isCaddy {
		logger, isNamed := find(line, []string{"logger"})
		if !hasTarget || isNamed && !strings.HasPrefix(logger, "http.log.access") {
			return Comment
		}
	}
	if !hasTarget {
		return Malformed
	}
	text := func(keys []string) string {
		found, _ := find(line, keys)
		return value(found)
	}
	*r = Record{Agent: text(f.agent), Address: text(f.address), Status: status(text(f.status)), Stamp: text(f.time)}
	r.setHost(text(f.host))
	if !strings.HasPrefix(target, "/") && strings.Contains(target, " ") {
		return r.setRequest(target)
	}
	if f.query != nil && !strings.Contains(target, "?") && !strings.Contains(line, `request_uri"`) {
		if query := text(f.query); query != "" {
			target += "?" + strings.TrimPrefix(query, "?")
		}
	}
	return r.setTarget(target)
}

// find gives the value of the first of some keys that a line has, at any depth. Searching for the key's text is several
// times as fast as walking the object. It is safe, since a quote inside a string has a backslash before it.
func find(line string, keys []string) (text string, found bool) {
	for _, key := range keys {
		for from := 0; ; {
			at := strings.Index(line[from:], key)
			if at < 0 {
				break
			}
			at += from
			from = at + len(key)
			rest, isClosed := strings.CutPrefix(line[from:], `"`)
			rest, isKey := strings.CutPrefix(strings.TrimLeft(rest, " "), ":")
			if isClosed && isKey && at > 0 && line[at-1] == '"' {
				return scalar(rest), true
			}
		}
	}
	return "", false
}

// scalar gives the string or the number with which some JSON begins, or the first in a list.
func scalar(json string) string {
	json = strings.TrimLeft(json, " [")
	if text, isString := strings.CutPrefix(json, `"`); isString {
		raw, _, _ := cutQuoted(text)
		if !strings.Contains(raw, `\`) {
			return raw
		}
		if strings.Contains(raw, `\x`) { // nginx writes that unless it is told escape=json
			return unescape(strings.ReplaceAll(raw, `\/`, "/"))
		}
	}
	if end := strings.IndexAny(json, ",} "); end > 0 && json[0] >= '0' && json[0] <= '9' {
		return json[:end] // as it is written, without the time that it takes to parse it
	}
	switch parsed := gjson.Parse(json); parsed.Type {
	case gjson.String:
		return parsed.Str
	case gjson.Number:
		return parsed.Raw
	default:
		return ""
	}
}
