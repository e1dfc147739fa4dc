package say

import "crawlpad/robots/fact"

// What the order of the lines changes.
var (
	OrderNoMatch = fact.Fact{En: "Does not matter: no rule matches.", Zh: "无影响：没有规则匹配。"}
	OrderNoRival = fact.Fact{En: "Does not matter: no opposite rule matches.", Zh: "无影响：没有相反的规则匹配。"}
	OrderAgree   = fact.Msg3[int, int, fact.Verdict]{
		En: "First match and longest match agree. With line {0} above line {1}, a first-match crawler would find it {2}.",
		Zh: "最先匹配与最长匹配结果一致。若第 {0} 行排到第 {1} 行之前，按最先匹配的蜘蛛会得到{2}。",
	}
	OrderMatters = fact.Msg4[int, fact.Verdict, int, fact.Verdict]{
		En: "Matters. A first-match crawler stops at line {0} ({1}); the longest is line {2} ({3}).",
		Zh: "有影响。按最先匹配的蜘蛛停在第 {0} 行（{1}），而最长的是第 {2} 行（{3}）。",
	}
	OrderMove = fact.Msg2[int, int]{
		En: "Move line {0} above line {1} and both agree.",
		Zh: "把第 {0} 行移到第 {1} 行之前，两者就一致。",
	}
	OrderDisputed = fact.Fact{
		En: "Baidu once documented first match; what it does today is disputed.",
		Zh: "百度曾在文档中写明按最先匹配，如今是否如此尚有争议。",
	}
)

// What a slash changes.
var (
	SlashURLSame  = fact.Msg2[string, fact.Verdict]{En: "`{0}` is {1} too.", Zh: "`{0}` 同样是{1}。"}
	SlashURLFlips = fact.Msg2[string, fact.Fact]{En: "But `{0}` is {1}.", Zh: "但 `{0}` 是{1}。"}
	SlashRule     = fact.Msg3[int, string, fact.Fact]{
		En: "With line {0} as `{1}`, {2}.",
		Zh: "第 {0} 行若写成 `{1}`，{2}。",
	}
	SlashOthers = fact.Msg4[int, string, fact.Names, fact.Verdict]{
		En: "As `{1}`, line {0} would leave this URL as it is, and make `{2}` {3}.",
		Zh: "第 {0} 行若写成 `{1}`，此网址不变，但 `{2}` 会变为{3}。",
	}
	SlashThisAndOthers = fact.Msg4[int, string, fact.Names, fact.Verdict]{
		En: "As `{1}`, line {0} would make this URL {3}, and `{2}` too.",
		Zh: "第 {0} 行若写成 `{1}`，此网址会变为{3}，`{2}` 也一样。",
	}
	SlashMidName = fact.Msg3[string, string, fact.Fact]{
		En: "`{0}` stops in the middle of a name, so it catches `{1}` too. Kept to its own page and folder, {2}.",
		Zh: "`{0}` 止于名称中间，所以也匹配 `{1}`。若只针对它自己的页面和目录，{2}。",
	}
	SlashMissed = fact.Msg2[int, string]{
		En: "Line {0} (`{1}`) misses only by its final slash.",
		Zh: "第 {0} 行（`{1}`）只因结尾的斜杠而没有匹配。",
	}
)

// Rules that nearly match.
var (
	NearLine = fact.Msg3[int, string, fact.Fact]{
		En: "Line {0} (`{1}`): {2}",
		Zh: "第 {0} 行（`{1}`）：{2}",
	}
	NearFixed = fact.Msg3[fact.Fact, fact.Fact, fact.Fact]{En: "{0} {1}, and {2}.", Zh: "{0}{1}，{2}。"}
	NearCase  = fact.Fact{
		En: "It misses only by letter case, which counts in paths.",
		Zh: "只差大小写，而路径区分大小写。",
	}
	NearDollar = fact.Fact{
		En: "The query is part of the URL, so it defeats the $.",
		Zh: "问号后的参数也是网址的一部分，所以 $ 没有匹配。",
	}
	NearLaterParameter = fact.Fact{
		En: "It catches the parameter only in first place, after ?; here it follows &.",
		Zh: "它只匹配紧跟 ? 的第一个参数，而这里的参数跟在 & 后面。",
	}
	NearFirstParameter = fact.Fact{
		En: "It catches the parameter only after &; here it comes first, after ?.",
		Zh: "它只匹配 & 后面的参数，而这里的参数紧跟 ?。",
	}
	NearEscape = fact.Fact{
		En: "It differs only in %-escapes, which this crawler compares as written.",
		Zh: "只差 % 转义的写法，而这个蜘蛛按原样比较。",
	}
	NearOrphan = fact.Fact{
		En: "It stands above every User-agent line, so it applies to nobody.",
		Zh: "它在所有 User-agent 行之前，对谁都不生效。",
	}
	NearCutOff = fact.Msg1[fact.Size]{
		En: "It lies past the first {0}, where Google stops reading.",
		Zh: "它在前 {0} 之后，谷歌读不到。",
	}
)

// The dialects, which are the ways in which crawlers read a file.
var (
	DialectDiffers = fact.Msg3[string, fact.Fact, fact.Fact]{En: "As {0} ({1}): {2}.", Zh: "按 {0}（{1}）：{2}。"}
	DialectAssumed = fact.Msg1[string]{
		En: "How {0} reads rules is assumed; its vendor has not said.",
		Zh: "厂商未说明 {0} 如何解析规则，这里是假定的。",
	}
	DialectGoogle     = fact.Fact{En: "Google", Zh: "谷歌"}
	DialectRFC9309    = fact.Fact{En: "the standard", Zh: "标准"}
	DialectFirstMatch = fact.Fact{En: "Baidu, once", Zh: "百度旧文档"}
	DialectBing       = fact.Fact{En: "Microsoft", Zh: "必应"}
	DialectYandex     = fact.Fact{En: "Yandex", Zh: "Yandex"}
)

// What else is worth knowing about a verdict.
var (
	AlsoEverything = fact.Msg1[string]{En: "The whole site is closed to {0}.", Zh: "整个网站都禁止 {0} 抓取。"}
	AlsoAsset      = fact.Fact{
		En: "Pages need their scripts, styles and fonts. Without them a search engine may see a broken page.",
		Zh: "页面需要脚本、样式和字体。抓不到它们，搜索引擎看到的页面可能是残缺的。",
	}
	AlsoVersioned = fact.Msg1[string]{
		En: "`{0}` is allowed: a rule against queries also takes files with a version.",
		Zh: "`{0}` 允许抓取：禁止参数的规则也会误伤带版本号的文件。",
	}
	AlsoNoWhitelist = fact.Fact{
		En: "Allow lines alone block nothing: what no rule matches may be fetched.",
		Zh: "只写 Allow 不会禁止任何网址：没有规则匹配就可以抓取。",
	}
	AlsoStillListed = fact.Fact{
		En: "Blocked means not fetched. The URL can still be listed in results, and a noindex on it is never read.",
		Zh: "禁止抓取不等于不收录。网址仍可能出现在搜索结果里，页面上的 noindex 也不会被读到。",
	}
	AlsoYandexOutage = fact.Fact{
		En: "Second-hand reports say that Yandex instead treats any failure as an open site.",
		Zh: "有间接报道称，Yandex 反而会把任何故障视为全站允许。",
	}
	AlsoBOM = fact.Fact{
		En: "The file begins with a byte order mark. Google skips it; some parsers lose line 1.",
		Zh: "文件以字节顺序标记（BOM）开头。谷歌会跳过它，有些解析器则会丢掉第 1 行。",
	}
)

// What one line of the file does.
var (
	DescribeComment = fact.Msg1[int]{En: "Line {0} is a comment. Crawlers skip it.", Zh: "第 {0} 行是注释，蜘蛛会跳过。"}
	DescribeSitemap = fact.Msg1[int]{
		En: "Line {0} points every crawler to a sitemap.",
		Zh: "第 {0} 行向所有蜘蛛指明站点地图。",
	}
	DescribeDelay = fact.Msg2[int, string]{
		En: "Line {0} asks for {1} seconds between fetches. Google ignores it.",
		Zh: "第 {0} 行要求每次抓取间隔 {1} 秒。谷歌不理会它。",
	}
	DescribeUnread = fact.Msg2[int, string]{En: "Line {0} means nothing to {1}.", Zh: "第 {0} 行对 {1} 没有意义。"}
	DescribeNotFor = fact.Msg2[string, fact.Fact]{En: "Not for {0}. {1}", Zh: "不适用于 {0}。{1}"}
	DescribeStar   = fact.Msg1[int]{
		En: "Line {0} addresses every crawler that has no group of its own.",
		Zh: "第 {0} 行针对所有没有专属组的蜘蛛。",
	}
	DescribeAgent = fact.Msg2[int, string]{En: "Line {0} addresses {1}.", Zh: "第 {0} 行针对 {1}。"}
	DescribeKnown = fact.Msg4[int, string, string, fact.Fact]{
		En: "Line {0} addresses {1} ({2}: {3}).",
		Zh: "第 {0} 行针对 {1}（{2}：{3}）。",
	}
	DescribeEmpty = fact.Msg1[int]{
		En: "Line {0} is empty, so it blocks nothing.",
		Zh: "第 {0} 行是空规则，不禁止任何网址。",
	}
	DescribeDead = fact.Msg1[int]{
		En: "Line {0} matches nothing: a path begins with / or *.",
		Zh: "第 {0} 行匹配不到任何网址：路径须以 / 或 * 开头。",
	}
	DescribeAllows = fact.Msg2[int, fact.Fact]{En: "Line {0} allows {1}.", Zh: "第 {0} 行允许抓取{1}。"}
	DescribeBlocks = fact.Msg2[int, fact.Fact]{En: "Line {0} blocks {1}.", Zh: "第 {0} 行禁止抓取{1}。"}
)

// Which paths a pattern matches.
var (
	ReachAll    = fact.Fact{En: "every URL", Zh: "所有网址"}
	ReachExact  = fact.Msg1[string]{En: "exactly `{0}`", Zh: " `{0}` 这一个网址"}
	ReachPrefix = fact.Msg1[string]{En: "every URL that starts with `{0}`", Zh: "以 `{0}` 开头的所有网址"}
	ReachAny    = fact.Msg1[fact.Fact]{En: "every URL that {0}", Zh: "{0}的所有网址"}
	ReachUnder  = fact.Msg2[string, fact.Fact]{
		En: "every URL that starts with `{0}` and {1}",
		Zh: "以 `{0}` 开头且{1}的所有网址",
	}
	ReachHas  = fact.Msg1[string]{En: "contains `{0}`", Zh: "包含 `{0}` "}
	ReachEnds = fact.Msg1[string]{En: "ends in `{0}`", Zh: "以 `{0}` 结尾"}
	ReachThen = fact.Msg2[fact.Fact, fact.Fact]{En: "{0}, then {1}", Zh: "{0}、随后{1}"}
)

// What crawlers are for.
var (
	PurposeSearch     = fact.Fact{En: "Search", Zh: "搜索"}
	PurposeAITraining = fact.Fact{En: "AI training", Zh: "AI 训练"}
	PurposeAISearch   = fact.Fact{En: "AI search", Zh: "AI 搜索"}
	PurposeAds        = fact.Fact{En: "Ads", Zh: "广告"}
	PurposeSocial     = fact.Fact{En: "Social", Zh: "社交"}
	PurposeTools      = fact.Fact{En: "Tools", Zh: "工具"}
	PurposeUnlisted   = fact.Fact{En: "Other names", Zh: "其他名称"}
)
