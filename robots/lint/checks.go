package lint

import "crawlpad/robots/diag"

// A Check looks for one kind of problem.
type Check struct {
	Code     string
	Severity diag.Severity // the usual one; a problem that is often meant may be milder
	Example  string        // a file that has the problem; empty if that cannot be shown in a few lines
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
		{"file-name", diag.Warning, "", findFileName, anyFile},
		{"utf16", diag.Error, "", findUTF16, anyFile},
		{"not-robots-txt", diag.Error, "<!doctype html>\n<title>Not found</title>", findNotRobots, anyFile},
		{"template", diag.Warning, star + "Disallow: {{ .RelPermalink }}", findTemplate, anyFile},
		{"too-large", diag.Error, "", findTooLarge, anyFile},
		{"groups-joined", diag.Error, star + "Crawl-delay: 5\n\nUser-agent: GPTBot\nDisallow: /", findJoinedGroups, allRules},
		{"foreign-character", diag.Error, star + "Disallow：/tmp/", findForeignCharacters, anyFile},
		{"unreadable-line", diag.Error, star + "Disllow: /tmp/", findBroken(Unreadable), anyFile},
		{"rule-outside-group", diag.Error, "Disallow: /tmp/", findOrphans, allRules},
		{"hash-in-pattern", diag.Error, star + "Disallow: /#/admin", findHashes, anyFile},
		{"full-url", diag.Error, star + "Disallow: https://example.com/tmp/", findDeadPatterns, anyFile},
		{"no-leading-slash", diag.Error, star + "Disallow: tmp/", findDeadPatterns, anyFile},
		{"space-in-pattern", diag.Error, star + "Disallow: /tmp/ /cart/", findDeadPatterns, anyFile},
		{"relative-sitemap", diag.Error, "Sitemap: /sitemap.xml", findRelativeSitemaps, anyFile},
		{"bad-sitemap", diag.Error, "Sitemap: http://localhost:3000/sitemap.xml", findBadSitemaps, anyFile},

		{"blocks-everything", diag.Warning, star + "Disallow: /", findTotalBlocks, allRules},
		{"home-blocked", diag.Warning, star + "Allow: /blog/\nDisallow: /", findBlockedHome, allRules},
		{"sitemap-blocked", diag.Warning, star + "Disallow: /*.xml$\nSitemap: https://example.com/sitemap.xml", findBlockedSitemaps, allRules},
		{"empty-group", diag.Warning, star + "Disallow: /cart/\n\nUser-agent: AhrefsBot\nCrawl-delay: 10", findEmptyGroups, allRules},
		{"star-rules-dropped", diag.Warning, star + "Disallow: /cart/\n\nUser-agent: Googlebot\nDisallow: /tmp/", findDroppedRules, allRules},
		{"assets-blocked", diag.Warning, star + "Disallow: /wp-includes/", findBlockedAssets, allRules},
		{"never-wins", diag.Warning, star + "Disallow: /offer/\nAllow: /offer/", findNeverWinning, allRules},
		{"noindex-line", diag.Warning, star + "Noindex: /old/", findNoindex, anyFile},
		{"regex-syntax", diag.Warning, star + "Disallow: /*.(jpg|png)$", findRegexes, anyFile},
		{"agent-name", diag.Warning, "User-agent: Googlebot Images\nDisallow: /pics/", findAgentNames, anyFile},
		{"forgiven-typo", diag.Warning, star + "Dissallow: /tmp/", findBroken(Forgiven), anyFile},
		{"bad-value", diag.Warning, star + "Crawl-delay: 5s", findBadValues, anyFile},

		{"managed-block", diag.Note, "# BEGIN Cloudflare Managed content\n" + star + "Allow: /\n# END Cloudflare Managed Content\n" + star + "Disallow: /", findManagedBlock, allRules},
		{"short-prefix", diag.Note, star + "Disallow: /p", findShortPrefixes, allRules},
		{"first-parameter-only", diag.Note, star + "Disallow: /*?sort=", findFirstParameters, allRules},
		{"order-matters", diag.Note, star + "Disallow: /admin/\nAllow: /admin/seo/", findOrder, allRules},
		{"redundant", diag.Note, star + "Disallow: /tmp/\nDisallow: /tmp/old/", findRedundant, allRules},
		{"crawl-delay", diag.Note, star + "Crawl-delay: 5", findCrawlDelay, anyFile},
		{"extension-line", diag.Note, "Host: example.com", findExtensions, anyFile},
		{"style", diag.Note, star + "Disallow:/tmp/", findStyle, anyFile},
	}
}
