package lint

// A Check looks for one kind of problem.
type Check struct {
	Code     string
	Severity Severity
	Example  string // a file that has the problem; empty if that cannot be shown in a few lines
	find     func(*pass)
}

const star = "User-agent: *\n"

// Checks lists every check, in the order in which their problems are shown.
func Checks() []Check {
	return []Check{
		{"file-name", Warning, "", findFileName},
		{"utf16", Error, "", findUTF16},
		{"not-robots-txt", Error, "<!doctype html>\n<title>Not found</title>", findNotRobots},
		{"too-large", Error, "", findTooLarge},
		{"groups-joined", Error, star + "Crawl-delay: 5\n\nUser-agent: GPTBot\nDisallow: /", findJoinedGroups},
		{"foreign-character", Error, star + "Disallow：/tmp/", findForeignCharacters},
		{"unreadable-line", Error, star + "Disllow: /tmp/", findBroken(Unreadable)},
		{"rule-outside-group", Error, "Disallow: /tmp/", findOrphans},
		{"hash-in-pattern", Error, star + "Disallow: /#/admin", findHashes},
		{"full-url", Error, star + "Disallow: https://example.com/tmp/", findDeadPatterns},
		{"no-leading-slash", Error, star + "Disallow: tmp/", findDeadPatterns},
		{"space-in-pattern", Error, star + "Disallow: /tmp/ /cart/", findDeadPatterns},
		{"relative-sitemap", Error, "Sitemap: /sitemap.xml", findRelativeSitemaps},

		{"blocks-everything", Warning, star + "Disallow: /", findTotalBlocks},
		{"star-rules-dropped", Warning, star + "Disallow: /cart/\n\nUser-agent: Googlebot\nDisallow: /tmp/", findDroppedRules},
		{"assets-blocked", Warning, star + "Disallow: /wp-includes/", findBlockedAssets},
		{"never-wins", Warning, star + "Disallow: /offer/\nAllow: /offer/", findNeverWinning},
		{"noindex-line", Warning, star + "Noindex: /old/", findNoindex},
		{"regex-syntax", Warning, star + "Disallow: /*.(jpg|png)$", findRegexes},
		{"agent-name", Warning, "User-agent: Googlebot Images\nDisallow: /pics/", findAgentNames},
		{"forgiven-typo", Warning, star + "Dissallow: /tmp/", findBroken(Forgiven)},
		{"short-prefix", Warning, star + "Disallow: /p", findShortPrefixes},
		{"first-parameter-only", Warning, star + "Disallow: /*?sort=", findFirstParameters},

		{"order-matters", Note, star + "Disallow: /admin/\nAllow: /admin/seo/", findOrder},
		{"redundant", Note, star + "Disallow: /tmp/\nDisallow: /tmp/old/", findRedundant},
		{"crawl-delay", Note, star + "Crawl-delay: 5", findCrawlDelay},
		{"extension-line", Note, "Host: example.com", findExtensions},
		{"style", Note, star + "Disallow:/tmp/", findStyle},
	}
}
