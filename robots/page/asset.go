package page

// This file finds what a page points to, and checks each against robots.txt.

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/explain"
)

// An Asset is a file or an address that the page names, other than in a link.
type Asset struct {
	Src  string
	Line int
	Kind AssetKind
}

// An AssetKind says what an asset is for.
type AssetKind string

// The kinds of asset.
const (
	Resource  AssetKind = "resource" // a script, a style sheet or an image
	Icon      AssetKind = "icon"
	Canonical AssetKind = "canonical"
	// These two are the picture that is shown with a shared link.
	TwitterImage   AssetKind = "twitter:image"
	OpenGraphImage AssetKind = "og:image"
)

// assetKinds has the rel of each link, and the name of each meta tag, that names an asset.
var assetKinds = map[string]AssetKind{
	"stylesheet": Resource, "modulepreload": Resource, "canonical": Canonical,
	"icon": Icon, "apple-touch-icon": Icon, "apple-touch-icon-precomposed": Icon,
	"twitter:image": TwitterImage, "twitter:image:src": TwitterImage,
	"og:image": OpenGraphImage, "og:image:url": OpenGraphImage, "og:image:secure_url": OpenGraphImage,
}

// readAssets takes the assets that a tag names, if any.
func (p *Page) readAssets(t tag) {
	add := func(src string, kind AssetKind) {
		if src != "" && kind != "" {
			p.Assets = append(p.Assets, Asset{src, t.place.Line, kind})
		}
	}
	switch t.Data {
	case "link":
		for _, rel := range t.rel() {
			add(t.value("href"), assetKinds[rel])
		}
	case "meta":
		for _, name := range []string{t.value("name"), t.value("property")} {
			if strings.Contains(name, ":") {
				add(t.value("content"), assetKinds[strings.ToLower(name)])
			}
		}
	case "script", "img", "source":
		add(t.value("src"), Resource)
		for _, src := range splitSrcset(t.value("srcset")) {
			add(src, Resource)
		}
	}
}

// splitSrcset gives the addresses in a srcset. As in a browser, a blank ends an address, and a comma within one does not.
func splitSrcset(srcset string) (addresses []string) {
	const blanks = " \t\r\n\f"
	for {
		srcset = strings.TrimLeft(srcset, blanks+",")
		if srcset == "" {
			return addresses
		}
		end := strings.IndexAny(srcset, blanks)
		if end < 0 {
			end = len(srcset)
		}
		address := srcset[:end]
		addresses, srcset = append(addresses, strings.TrimRight(address, ",")), srcset[end:]
		if !strings.HasSuffix(address, ",") {
			_, srcset, _ = strings.Cut(srcset, ",") // past its width or density
		}
	}
}

// A BlockedAsset is an asset with the robots.txt line that blocks it.
type BlockedAsset struct {
	Path  string
	Line  int
	Kind  AssetKind
	Agent string // the crawler that would fetch it
}

// A siteChecker checks the addresses in a page against the robots.txt of the page's own site.
type siteChecker struct {
	answer  explain.Answer
	origin  string
	base    *url.URL                 // nil if the page's address cannot be read
	indexes map[string]*robots.Index // by the crawler's name
}

func (p *Page) siteChecker(a explain.Answer) *siteChecker {
	origin := cmp.Or(robots.Origin(a.Question.URL, a.Question.Site), a.Question.Site, p.ownSite(), "https://this.invalid")
	base, _ := url.Parse(origin + a.Path)
	if base != nil {
		declared, _ := base.Parse(p.Base)
		base = cmp.Or(declared, base)
	}
	return &siteChecker{a, origin, base, map[string]*robots.Index{}}
}

// ownSite gives the site of the page's canonical address, or "". A page from a file has nothing else to go by.
func (p *Page) ownSite() string {
	for _, asset := range p.Assets {
		if asset.Kind == Canonical && robots.IsWebAddress(asset.Src) {
			return robots.Origin(asset.Src, "")
		}
	}
	return ""
}

// check gives the path of an address as the page writes it, and its verdict. An address on another site counts as allowed.
func (s *siteChecker) check(written, agent string) (string, robots.Verdict) {
	var address *url.URL
	if s.base != nil {
		address, _ = s.base.Parse(written)
	}
	if address == nil || address.Host == "" || robots.Origin(address.String(), "") != s.origin {
		return "", robots.Verdict{Allowed: true}
	}
	if s.indexes[agent] == nil {
		policy := s.answer.Policy
		if agent != s.answer.Crawler.Name() {
			policy = policy.File.Policy(crawler.Identify(agent).Agent)
		}
		s.indexes[agent] = policy.Index()
	}
	path := robots.CleanPath(address.String())
	return path, s.indexes[agent].Check(path)
}

// blockedAssets lists the assets that the crawler which would fetch them may not.
func (p *Page) blockedAssets(s *siteChecker) (blocked []BlockedAsset) {
	hasTwitterImage := slices.ContainsFunc(p.Assets, func(a Asset) bool { return a.Kind == TwitterImage })
	seen := map[BlockedAsset]bool{}
	for _, asset := range p.Assets {
		for _, agent := range fetchers(asset.Kind, s.answer.Crawler, hasTwitterImage) {
			path, verdict := s.check(asset.Src, agent)
			found := BlockedAsset{path, verdict.Line, asset.Kind, agent}
			if verdict.Allowed {
				continue
			}
			if !seen[found] {
				blocked = append(blocked, found)
			}
			seen[found] = true
			break
		}
	}
	return blocked
}

// fetchers names the crawlers that fetch a kind of asset, when one has been asked about.
func fetchers(kind AssetKind, asked crawler.Crawler, hasTwitterImage bool) (names []string) {
	const twitter, facebook = "Twitterbot", "facebookexternalhit"
	switch {
	case kind == Icon && asked.Vendor == "Google":
		return []string{"Googlebot-Image"}
	case kind == TwitterImage:
		return []string{twitter}
	case kind != OpenGraphImage:
		return []string{asked.Name()}
	}
	if asked.Purpose == crawler.Social && asked.Name() != twitter {
		names = append(names, asked.Name())
	}
	if !hasTwitterImage { // Twitterbot takes this picture for want of its own
		names = append(names, twitter)
	}
	return append(names, facebook)
}
