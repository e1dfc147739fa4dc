package lint

// This file has the checks on Sitemap lines.

import (
	"cmp"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

func isAbsolute(address string) bool {
	site, _ := robots.SplitURL(address)
	return strings.Contains(site, "://")
}

// isBarePath is true of "/sitemap.xml" and "sitemap.xml", which have neither a scheme nor a host.
func isBarePath(address string) bool {
	site, _ := robots.SplitURL(address)
	beforeQuery, _, _ := strings.Cut(address, "?")
	return address != "" && site == "" && !strings.Contains(beforeQuery, ":") && !strings.HasPrefix(strings.ToLower(address), "http")
}

func findRelativeSitemaps(p *pass) {
	for n, l := range p.linesOf(robots.Sitemap) {
		if !isBarePath(l.Value()) {
			continue
		}
		problem := p.reportValue(n, say.LintRelativeSitemap)
		if p.site != "" {
			// Where the file was not fetched, the host comes from its other sitemaps, which is a guess.
			problem.Fix = rewrite(n, l.WithValue(p.site+robots.CleanPath(l.Value()))).RepairIf(p.Site != "")
		}
	}
}

func findBadSitemaps(p *pass) {
	for n, l := range p.linesOf(robots.Sitemap) {
		if isBarePath(l.Value()) {
			continue
		}
		cause, meant, sure := judgeSitemap(l.Value(), p.isServedLocally())
		if cause.IsZero() {
			continue
		}
		problem := p.reportValue(n, cause)
		if meant != nil {
			problem.Fix = ReplaceValue(p.file, n, meant...).RepairIf(sure)
		}
	}
}

// CheckSitemap refuses an address that would be a problem on a Sitemap line.
func CheckSitemap(address string) error {
	if isBarePath(address) {
		return say.LintRelativeSitemap
	}
	if cause, _, _ := judgeSitemap(address, false); !cause.IsZero() {
		return cause
	}
	return nil
}

// listOfFiles matches an address that goes on to another file, as in "https://example.com/a.xml,/b.xml".
var listOfFiles = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^?]*\.xml(\.gz)?[,;|]`) })

var schemeWithin = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)https?://`) })

// judgeSitemap says what keeps a value from being one whole address, and gives the addresses that may have been meant.
func judgeSitemap(address string, servedLocally bool) (cause fact.Fact, meant []string, sure bool) {
	parts := splitAddresses(address)
	host, whole := hostOf(address)
	site, _ := robots.SplitURL(address)
	switch {
	case address == "":
		return say.LintSitemapEmpty, nil, false
	case len(parts) > 1 && !slices.ContainsFunc(parts, isBareSite):
		return say.LintSitemapSeveral, parts, true
	case len(parts) > 1:
		// A base address was put in front of one that was whole already.
		return say.LintSitemapSchemes, parts[len(parts)-1:], len(parts) == 2 && !isBareSite(parts[1])
	case listOfFiles().MatchString(address):
		return say.LintSitemapSeveral, nil, false
	case site != "" && !strings.Contains(address, ":/"):
		return say.LintSitemapNoScheme, []string{"https://" + strings.TrimPrefix(address, "//")}, false
	case !whole:
		return say.LintSitemapMalformed, nil, false
	case isLocal(host) && !servedLocally:
		return say.LintSitemapLocal.With(host), nil, false
	}
	return fact.Fact{}, nil, false
}

func (p *pass) isServedLocally() bool {
	host, whole := hostOf(p.Site)
	return whole && isLocal(host)
}

// splitAddresses cuts a value before each further http:// or https://, except for one that is a parameter's value.
func splitAddresses(value string) (parts []string) {
	start := 0
	for _, match := range schemeWithin().FindAllStringIndex(value, -1) {
		if at := match[0]; at > 0 && value[at-1] != '=' && value[at-1] != '?' {
			parts, start = append(parts, strings.TrimRight(value[start:at], " \t,;|")), at
		}
	}
	return append(parts, value[start:])
}

// isBareSite is true of "https://" and "https://example.com/", and of other text that leads to no file.
func isBareSite(address string) bool {
	_, whole := hostOf(address)
	return !whole || robots.CleanPath(address) == "/"
}

// hostOf gives the host of an address, and reports whether that is one whole http(s) address.
func hostOf(address string) (host string, whole bool) {
	site, _ := robots.SplitURL(address)
	parsed, err := url.Parse(site)
	if err != nil || !robots.IsWebAddress(address) || strings.ContainsAny(address, " \t<>\"") {
		return "", false
	}
	host = strings.ToLower(parsed.Hostname())
	lostSlash := strings.HasSuffix(host, ".xml") || strings.HasSuffix(host, ".gz") // as in https://example.comsitemap.xml
	return host, host != "" && host[0] != '.' && !lostSlash && !strings.ContainsAny(host, "$,;{}")
}

// isLocal reports whether a host can be reached only from its own machine or network.
func isLocal(host string) bool {
	ip, err := netip.ParseAddr(host)
	if err == nil {
		return ip.IsLoopback() || ip.IsPrivate() || ip.IsUnspecified() || ip.IsLinkLocalUnicast()
	}
	return !strings.Contains(host, ".") || strings.HasSuffix(host, ".localhost") || strings.HasSuffix(host, ".local")
}

// fileHost matches the hosts that keep files for other sites, sitemaps among them.
var fileHost = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(cdn|static|assets|files|media|storage|sitemaps?|s3)\d*[.-]|\.(amazonaws\.com|cloudfront\.net|googleapis\.com|gstatic\.com|windows\.net|aliyuncs\.com)$`)
})

// sitemapSites lists the origin of each sitemap that may well be on the file's own site.
func sitemapSites(f *robots.File) (origins []string) {
	for _, address := range f.Sitemaps() {
		if host, whole := hostOf(address); whole && !isLocal(host) && !fileHost().MatchString(host) {
			origins = append(origins, robots.Origin(address, ""))
		}
	}
	return origins
}

// SiteOf gives the scheme and host that a file's sitemaps agree on, or "".
func SiteOf(f *robots.File) string {
	origins := sitemapSites(f)
	if len(origins) == 0 || slices.ContainsFunc(origins, func(origin string) bool { return !sameSite(origin, origins[0]) }) {
		return ""
	}
	return origins[0]
}

// commonest gives the origin that stands most often in a list, the first on a tie, or "".
func commonest(origins []string) (best string) {
	counts := map[string]int{}
	for _, origin := range origins {
		counts[origin]++
	}
	for _, origin := range origins {
		if counts[origin] > counts[best] {
			best = origin
		}
	}
	return best
}

func findBlockedSitemaps(p *pass) {
	site := cmp.Or(p.site, commonest(sitemapSites(p.file)))
	policy := p.file.Policy(crawler.Identify(crawler.Default).Agent)
	if site == "" || BlocksEverything(policy) != 0 {
		return // a closed site has its own, larger, problem
	}
	rules := p.rulesIn(policy.Dialect, policy)
	for n, l := range p.linesOf(robots.Sitemap) {
		// Another host's sitemap is governed by that host's file.
		if _, whole := hostOf(l.Value()); !whole || rules == nil || !sameSite(robots.Origin(l.Value(), ""), site) {
			continue
		}
		path := robots.CleanPath(l.Value())
		verdict := rules.Index().Check(path)
		if verdict.Allowed {
			continue
		}
		by := verdict.Line
		problem := p.reportValue(n, say.LintSitemapBlocked.With(by, p.file.Line(by).Statement())).Showing(crawler.Default, path)
		if len(path+"$") >= len(p.file.Line(by).Pattern(robots.Google)) { // a shorter Allow would lose
			problem.Fix = addAbove(by, robots.RuleLine(true, path+"$"))
		}
	}
}
