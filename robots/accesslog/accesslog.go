// Package accesslog reads the lines of web servers' and CDNs' access logs, in any of their common formats, as one kind of record.
package accesslog

import (
	"strconv"
	"strings"
	"time"
)

// A Record is one request. A field that the log does not have is empty. Its texts are parts of the line.
type Record struct {
	Scheme  string // "http" or "https", if the log says
	Host    string // without port 80 or 443
	Path    string // with its query, as it was asked for
	Agent   string // the User-Agent header
	Address string // the client's IP address
	Status  int
	Stamp   string // the time, as the log writes it
}

// A Kind says what a line of a log is.
type Kind uint8

// The kinds of line.
const (
	Request   Kind = iota
	NoURL          // it asks for no URL, as "OPTIONS *" does
	Comment        // it is not about a request at all
	Malformed      // it is not in the log's format
)

// A Reader reads the lines of one log, in order. It fills the record only for a Request.
type Reader func(line string, into *Record) Kind

// A Format is one way to write a log.
type Format struct {
	Name string
	// Decoded is set if paths are written as text, in the server's own encoding, and not as the bytes that were sent.
	Decoded bool
	// readerFor gives a reader if a line shows that the log has this format, or else nil.
	readerFor func(line string) Reader
}

var formats = []Format{
	{Name: "CloudFront", readerFor: w3cReader(true)},
	{Name: "W3C", readerFor: w3cReader(false), Decoded: true},
	{Name: "Caddy", readerFor: caddy.readerFor},
	{Name: "Cloudflare", readerFor: logpush.readerFor},
	{Name: "JSON", readerFor: nginx.readerFor},
	{Name: "AWS ALB", readerFor: ifItReads(readBalancer)},
	{Name: "Alibaba Cloud CDN", readerFor: ifItReads(readAlibaba)},
	{Name: "combined", readerFor: ifItReads(readCombined)},
}

// Recognise gives the format of the log that a line is from, and a reader for that log. The reader is nil if the line does not tell.
func Recognise(line string) (Format, Reader) {
	for _, f := range formats {
		if read := f.readerFor(line); read != nil {
			return f, read
		}
	}
	return Format{}, nil
}

func ifItReads(read Reader) func(line string) Reader {
	return func(line string) Reader {
		if read(line, &Record{}) == Malformed {
			return nil
		}
		return read
	}
}

// URL gives the full address if the log names the host, and otherwise the path.
func (r *Record) URL() string {
	switch {
	case r.Host == "":
		return r.Path
	case r.Scheme == "http":
		return "http://" + r.Host + r.Path
	}
	return "https://" + r.Host + r.Path
}

// Time reads the record's Stamp. One with no zone is in UTC.
func (r *Record) Time() (time.Time, bool) {
	for _, layout := range []string{"2/Jan/2006:15:04:05 -0700", time.RFC3339, time.DateTime} {
		t, err := time.Parse(layout, r.Stamp)
		if err == nil {
			return t, true
		}
	}
	number, err := strconv.ParseFloat(r.Stamp, 64)
	const year5138, tooLarge = 1e11, 1e20 // in seconds; more than that is milliseconds or less
	if err != nil || !(number > 0 && number < tooLarge) {
		return time.Time{}, false
	}
	for number > year5138 {
		number /= 1000
	}
	return time.UnixMilli(int64(number * 1000)).UTC(), true
}

// setRequest takes the target from a request line, such as "GET /a HTTP/1.1".
func (r *Record) setRequest(request string) Kind {
	method, target, _ := cutAt(request, ' ')
	if method == "" || method[0] < 'A' || method[0] > 'Z' || method == "CONNECT" {
		return NoURL
	}
	if end := strings.LastIndexByte(target, ' '); end >= 0 && strings.HasPrefix(target[end:], " HTTP/") {
		target = target[:end]
	}
	return r.setTarget(target)
}

// setTarget takes a path or a full address.
func (r *Record) setTarget(target string) Kind {
	if strings.HasPrefix(target, "/") {
		r.Path = target
		return Request
	}
	scheme, rest, _ := strings.Cut(target, "://")
	if scheme != "http" && scheme != "https" || rest == "" {
		return NoURL
	}
	end := strings.IndexAny(rest, "/?")
	if end < 0 {
		end = len(rest)
	}
	r.setHost(rest[:end])
	r.Scheme, r.Path = scheme, rest[end:]
	if !strings.HasPrefix(r.Path, "/") {
		r.Path = "/" + r.Path
	}
	return Request
}

func (r *Record) setHost(host string) {
	host, isPlain := strings.CutSuffix(strings.TrimSuffix(host, ":443"), ":80")
	if isPlain {
		r.Scheme = "http"
	}
	// A server's name for "any host" says nothing, and a forged header must not turn into a path.
	if host == "-" || host == "_" || strings.ContainsAny(host, "/?# ") {
		host = ""
	}
	r.Host = host
}

// value reads the dash that stands for an empty field.
func value(field string) string {
	if field == "-" {
		return ""
	}
	return field
}

// status reads a status code, or gives 0.
func status(field string) int {
	if len(field) != len("200") {
		return 0
	}
	code, _ := strconv.Atoi(field)
	return code
}

// withoutPort gives the IP address of "192.0.2.1:4000" or "[2001:db8::1]:4000".
func withoutPort(address string) string {
	if end := strings.LastIndexByte(address, ':'); end > 0 {
		address = address[:end]
	}
	return strings.Trim(address, "[]")
}
