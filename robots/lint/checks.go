package lint

// A Check looks for one kind of problem.
type Check struct {
	Code     string
	Severity Severity // the usual one; a problem that is often meant may be milder
	Example  string   // a file that has the problem; empty if that cannot be shown in a few lines
	find     func(*pass)
	needs    need
}

// A need says how much of a file's rules a check must be able to see.
type need uint8

const (
	anyFile  need = iota
	allRules      // so it passes over a template that builds some of them
)

const star = "User-agent: *\n"

// Checks lists every check, in the order in which their problems are shown.
func Checks() []Check {
	return []Check{
		{"file-name", Warning, "", findFileName, anyFile},
		{"utf16", Error, "", findUTF16, anyFile},
		{"not-robots-txt", Error, "<!doctype html>\n<title>Not found</title>", findNotRobots, anyFile},
		{"template", Warning, star + "Disallow: {{ .RelPermalink }}", findTemplate, anyFile},
		{"too-large", Error, "", findTooLarge, anyFile},
		{"groups-joined", Error, star + "Crawl-delay: 5\n\nUser-agent: GPTBot\nDisallow: /", findJoinedGroups, allRules},
		{"foreign-character", Error, star + "Disallow：/tmp/", findForeignCharacters, anyFile},
		{"unreadable-line", Error, star + "Disllow: /tmp/", findBroken(Unreadable), anyFile},
		{"rule-outside-group", Error, "Disallow: /tmp/", findOrphans, allRules},
		{"hash-in-pattern", Error, star + "Disallow: /#/admin", findHashes, anyFile},
		{"full-url", Error, star + "Disallow: https://example.com/tmp/", findDeadPatterns, anyFile},
		{"no-leading-slash", Error, star + "Disallow: tmp/", findDeadPatterns, anyFile},
		{"space-in-pattern", Error, star + "Disallow: /tmp/ /cart/", findDeadPatterns, anyFile},
		{"relative-sitemap", Error, "Sitemap: /sitemap.xml", findRelativeSitemaps, anyFile},
		{"bad-sitemap", Error, "Sitemap: http://localhost:3000/sitemap.xml", findBadSitemaps, anyFile},

		{"blocks-everything", Warning, star + "Disallow: /", findTotalBlocks, allRules},
		{"home-blocked", Warning, star + "Allow: /blog/\nDisallow: /", findBlockedHome, allRules},
		{"sitemap-blocked", Warning, star + "Disallow: /*.xml$\nSitemap: https://example.com/sitemap.xml", findBlockedSitemaps, allRules},
		{"empty-group", Warning, star + "Disallow: /cart/\n\nUser-agent: AhrefsBot\nCrawl-delay: 10", findEmptyGroups, allRules},
		{"star-rules-dropped", Warning, star + "Disallow: /cart/\n\nUser-agent: Googlebot\nDisallow: /tmp/", findDroppedRules, allRules},
		{"assets-blocked", Warning, star + "Disallow: /wp-includes/", findBlockedAssets, allRules},
		{"never-wins", Warning, star + "Disallow: /offer/\nAllow: /offer/", findNeverWinning, allRules},
		{"noindex-line", Warning, star + "Noindex: /old/", findNoindex, anyFile},
		{"regex-syntax", Warning, star + "Disallow: /*.(jpg|png)$", findRegexes, anyFile},
		{"agent-name", Warning, "User-agent: Googlebot Images\nDisallow: /pics/", findAgentNames, anyFile},
		{"forgiven-typo", Warning, star + "Dissallow: /tmp/", findBroken(Forgiven), anyFile},
		{"bad-value", Warning, star + "Crawl-delay: 5s", findBadValues, anyFile},

		{"managed-block", Note, "# BEGIN Cloudflare Managed content\n" + star + "Allow: /\n# END Cloudflare Managed Content\n" + star + "Disallow: /", findManagedBlock, allRules},
		{"short-prefix", Note, star + "Disallow: /p", findShortPrefixes, allRules},
		{"first-parameter-only", Note, star + "Disallow: /*?sort=", findFirstParameters, allRules},
		{"order-matters", Note, star + "Disallow: /admin/\nAllow: /admin/seo/", findOrder, allRules},
		{"redundant", Note, star + "Disallow: /tmp/\nDisallow: /tmp/old/", findRedundant, allRules},
		{"crawl-delay", Note, star + "Crawl-delay: 5", findCrawlDelay, anyFile},
		{"extension-line", Note, "Host: example.com", findExtensions, anyFile},
		{"style", Note, star + "Disallow:/tmp/", findStyle, anyFile},
	}
}
