package robots

import (
	"net/netip"
	"slices"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
)

// CleanPath gives the path and query that a crawler would request for a typed
// URL: trimmed, fragment dropped, dot segments resolved, non-ASCII and spaces
// escaped, escapes in capitals. A URL that needs none of that costs no allocation.
func CleanPath(url string) string {
	_, path := SplitURL(url)
	var found class
	if !isOrdinary(path) {
		found = classesOf(path)
	}
	if found&hash != 0 {
		path = path[:strings.IndexByte(path, '#')]
	}
	if path == "" || path[0] != '/' {
		path = "/" + path
	}
	if found&(needsEscape|percent) != 0 {
		path = respell(path, needsEscape, false)
	}
	if strings.Contains(path, "/.") || found&percent != 0 && strings.Contains(path, "/%2E") {
		path = resolveDots(path)
	}
	return path
}

// IsWebAddress reports whether text begins with http:// or https://, in any letter case.
func IsWebAddress(text string) bool {
	start := strings.ToLower(text[:min(len(text), len("https://"))])
	return start == "https://" || strings.HasPrefix(start, "http://")
}

// WithoutPassword gives a typed URL without its user and password, if it has them.
func WithoutPassword(url string) string {
	public, _ := CutPassword(url)
	return public
}

// CutPassword parts a typed URL from the "user:password" before its host. People leave a /, ? or # in a password unescaped.
func CutPassword(url string) (public, login string) {
	if strings.IndexByte(url, '@') < 0 {
		return url, ""
	}
	start := 0
	if end := partEnd(url, 0); end > 0 && url[end-1] == ':' && strings.HasPrefix(url[end:], "//") {
		start = end + len("//")
	} else if strings.HasPrefix(url, "//") {
		start = len("//")
	}
	rest := url[start:]
	authority := rest[:partEnd(rest, 0)]
	at := strings.LastIndexByte(authority, '@')
	_, port, hasColon := strings.Cut(authority, ":")
	switch isPort := strings.Trim(port, "0123456789") == ""; {
	case at < 0 && hasColon && !isPort && !strings.HasPrefix(authority, "["):
		at = strings.IndexByte(rest, '@')
	case at < 0, start == 0 && !strings.Contains(authority[:at], ":"): // a name such as logo@2x.png
		return url, ""
	}
	if at < 0 {
		return url, ""
	}
	return url[:start] + rest[at+1:], rest[:at]
}

// SplitURL parts a typed URL into its scheme and host, if it has any, and the
// rest. Without a scheme, the first part is a host only if it looks like one.
func SplitURL(url string) (site, rest string) {
	url = strings.TrimSpace(url)
	start := 0
	switch scheme := partEnd(url, 0); {
	case scheme > 1 && url[scheme-1] == ':' && strings.HasPrefix(url[scheme:], "//"):
		end := partEnd(url, scheme+2)
		return url[:end], url[end:]
	case strings.HasPrefix(url, "//"):
		start = 2
	case scheme == 0:
		return "", url
	}
	if end := partEnd(url, start); looksLikeHost(url[start:end], strings.HasPrefix(url[end:], "/")) {
		return url[:end], url[end:]
	}
	return "", url
}

func partEnd(url string, i int) int {
	for i < len(url) && (url[i] > '?' || url[i] != '/' && url[i] != '?' && url[i] != '#') {
		i++
	}
	return i
}

func looksLikeHost(part string, slashFollows bool) bool {
	host := strings.ToLower(part)
	if i := strings.LastIndexByte(host, ':'); i > 0 && i < len(host)-1 && strings.Trim(host[i+1:], "0123456789") == "" {
		return true
	}
	_, err := netip.ParseAddr(strings.Trim(host, "[]"))
	if err == nil || host == "localhost" {
		return true
	}
	dot := strings.LastIndexByte(host, '.')
	if dot <= 0 {
		return false
	}
	ending, _ := idna.Punycode.ToASCII(host[dot+1:])
	switch ending {
	case "test", "example", "local", "localhost", "internal":
		return true
	case "zip", "mov", "md": // domains, but far more often files
		return slashFollows || strings.HasPrefix(host, "www.")
	}
	_, known := publicsuffix.PublicSuffix("a." + ending)
	return known
}

func resolveDots(full string) string {
	path, _, _ := strings.Cut(full, "?")
	var kept []string
	changed := false
	for rest, more := path[1:], true; more; {
		var segment string
		segment, rest, more = strings.Cut(rest, "/")
		dots := strings.ReplaceAll(segment, "%2E", ".")
		if dots != "." && dots != ".." {
			if changed {
				kept = append(kept, segment)
			}
			continue
		}
		if !changed { // names such as /.well-known/ get here without allocating
			before := len(path) - len(rest) - len(segment)
			if more {
				before--
			}
			kept = strings.Split(path[1:before], "/")
			kept, changed = kept[:len(kept)-1], true
		}
		if dots == ".." {
			kept = kept[:max(len(kept)-1, 0)]
		}
		if !more {
			kept = append(kept, "")
		}
	}
	if !changed {
		return full
	}
	return "/" + strings.Join(kept, "/") + full[len(path):]
}

// RawPath takes the path from a URL as Google's library does, with no clean-up.
func RawPath(url string) string {
	url, _, _ = strings.Cut(url, "\x00")
	url, _, _ = strings.Cut(url, "#")
	url = strings.TrimPrefix(url, "//")
	if i := strings.Index(url, "://"); i >= 0 && strings.IndexAny(url, "/?;") > i {
		url = url[i+len("://"):]
	}
	i := strings.IndexAny(url, "/?;")
	switch {
	case i < 0:
		return "/"
	case url[i] != '/':
		return "/" + url[i:]
	}
	return url[i:]
}

// Origin gives the scheme, host and port of a URL in one spelling, which is the
// reach of one robots.txt. A URL with no scheme borrows that of like, or takes
// https. The origin of a bare path is "".
func Origin(url, like string) string {
	site, _ := SplitURL(url)
	if site == "" {
		return ""
	}
	scheme, host, found := strings.Cut(strings.ToLower(site), "://")
	if !found {
		scheme, host = "https", strings.TrimPrefix(scheme, "//")
		if strings.HasPrefix(like, "http://") {
			scheme = "http"
		}
	}
	host = host[strings.LastIndexByte(host, '@')+1:]
	port := ""
	if i := strings.LastIndexByte(host, ':'); i > strings.LastIndexByte(host, ']') {
		host, port = host[:i], host[i:]
	}
	if slices.Contains([]string{"http:80", "https:443", "http:", "https:"}, scheme+port) {
		port = ""
	}
	ascii, err := idna.Lookup.ToASCII(host)
	if err == nil {
		host = ascii
	}
	return scheme + "://" + host + port
}
