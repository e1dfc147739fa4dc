package say

import "crawlpad/robots/fact"

// What the order of the lines changes.
var (
	OrderNone    = fact.Fact{En: "Order has no effect here.", Zh: "规则的顺序不影响这个结果。"}
	OrderIgnored = fact.Msg1[fact.Fact]{En: "Order has no effect on {0}.", Zh: "规则的顺序不影响 {0}。"}
	OrderAssumed = fact.Msg1[fact.Fact]{
		En: "We assume that {0} follows the standard, in which order has no effect.",
		Zh: "这里假定 {0} 遵守标准。按照标准，规则的顺序没有影响。",
	}
	OrderGoogleAndBaidu = fact.Fact{
		En: "Order: Google ignores it; Baidu may not",
		Zh: "顺序：不影响谷歌，但可能影响百度",
	}
	OrderMayMatter = fact.Msg1[fact.Fact]{En: "Order: it may matter to {0}", Zh: "顺序：可能影响{0}"}
	OrderDisputed  = fact.Fact{
		En: "Baidu once said that the first match wins. Whether it still does is disputed.",
		Zh: "百度曾说明以第一个匹配成功的规则为准，如今是否如此尚有争议。",
	}
	OrderUnsure = fact.Msg1[fact.Fact]{
		En: "{0}'s row rests on old documents.",
		Zh: "{0} 这一行的依据是旧文档，并不确定。",
	}
	OrderWritten   = fact.Fact{En: "as written", Zh: "当前顺序"}
	OrderSwapped   = fact.Fact{En: "swapped", Zh: "对调后"}
	OrderByFirst   = fact.Msg1[fact.Fact]{En: "{0} (first match)", Zh: "{0}（按顺序匹配）"}
	OrderByLength  = fact.Msg1[fact.Fact]{En: "{0} (longest match)", Zh: "{0}（按长度匹配）"}
	OrderByAssumed = fact.Msg1[fact.Fact]{En: "{0} (assumed)", Zh: "{0}（假定）"}
)

// The major search engines, and how a row of a table lists them.
var (
	EngineGoogle = fact.Fact{En: "Google", Zh: "谷歌"}
	EngineBing   = fact.Fact{En: "Bing", Zh: "必应"}
	EngineYandex = fact.Fact{En: "Yandex", Zh: "Yandex"}
	EngineBaidu  = fact.Fact{En: "Baidu", Zh: "百度"}
	NamesNext    = fact.Msg2[fact.Fact, fact.Fact]{En: "{0}, {1}", Zh: "{0}、{1}"}
)

// What a final slash changes.
var (
	SlashNone    = fact.Fact{En: "A final slash has no effect here.", Zh: "结尾的斜杠不影响这个结果。"}
	SlashDecides = fact.Fact{En: "Slash: it decides this URL", Zh: "斜杠：它决定了此网址的结果"}
	SlashIfLine  = fact.Msg1[int]{En: "If line {0} were", Zh: "第 {0} 行若是"}
	SlashMissed  = fact.Msg2[int, string]{
		En: "Line {0} (`{1}`) misses only by its final slash.",
		Zh: "第 {0} 行（`{1}`）只因结尾的斜杠而没有匹配。",
	}
	SlashWith = fact.Msg1[fact.Fact]{
		En: "With a final slash, this URL would be {0}.",
		Zh: "网址结尾加上斜杠，就会{0}。",
	}
	SlashWithout = fact.Msg1[fact.Fact]{
		En: "Without its final slash, this URL would be {0}.",
		Zh: "网址去掉结尾的斜杠，就会{0}。",
	}
	SlashBeforeQuery = fact.Msg1[fact.Fact]{
		En: "With a slash before its `?`, this URL would be {0}.",
		Zh: "在网址的 `?` 前加上斜杠，就会{0}。",
	}
	SlashNotBeforeQuery = fact.Msg1[fact.Fact]{
		En: "Without the slash before its `?`, this URL would be {0}.",
		Zh: "去掉网址 `?` 前的斜杠，就会{0}。",
	}
)

// Lines that nearly gave the other verdict, and why they did not.
var (
	NearRule = fact.Msg3[int, string, fact.Fact]{
		En: "Line {0} (`{1}`) does not match. {2}",
		Zh: "第 {0} 行（`{1}`）没有匹配。{2}",
	}
	NearUnapplied = fact.Msg3[int, string, fact.Fact]{
		En: "Line {0} (`{1}`) has no effect. {2}",
		Zh: "第 {0} 行（`{1}`）未生效。{2}",
	}
	NearCase = fact.Fact{
		En: "It differs from the URL in letter case, and capitals count in a path.",
		Zh: "它与网址的大小写不同，而路径区分大小写。",
	}
	NearExtension = fact.Msg2[string, string]{
		En: "It is for the ending `{0}`, and this URL ends in `{1}`.",
		Zh: "它针对的后缀是 `{0}`，而此网址的后缀是 `{1}`。",
	}
	NearDollar = fact.Msg1[string]{
		En: "`$` means that the URL must end there, but `{0}` follows.",
		Zh: "`$` 表示网址必须到此结束，而此网址后面还有 `{0}`。",
	}
	NearDollarQuery = fact.Fact{
		En: "`$` means that the URL must end there, but a query (`?...`) follows.",
		Zh: "`$` 表示网址必须到此结束，而此网址后面还带着参数。",
	}
	NearLostStar = fact.Fact{
		En: "It has no `*` before the dot, so it matches only a file with no name.",
		Zh: "点号前面少了 `*`，所以它只能匹配没有名字的文件。",
	}
	NearHomeQuery = fact.Fact{
		En: "It has no `*` before the `?`, so it applies only to the home page.",
		Zh: "`?` 前面没有 `*`，所以它只对首页的参数生效。",
	}
	NearLaterParameter = fact.Msg1[string]{
		En: "It matches only when `{0}` is the first parameter, right after the `?`.",
		Zh: "只有 `{0}` 是紧跟 `?` 的第一个参数时，它才匹配。",
	}
	NearFirstParameter = fact.Msg1[string]{
		En: "It matches only when `{0}` follows an `&`, and here it is the first parameter.",
		Zh: "只有 `{0}` 跟在 `&` 后面时它才匹配，而这里是第一个参数。",
	}
	NearDoubledInURL = fact.Fact{
		En: "The URL has two slashes in a row, and crawlers do not merge them.",
		Zh: "网址里有两个连续的斜杠，蜘蛛不会把它们合并成一个。",
	}
	NearDoubledInRule = fact.Fact{
		En: "It has two slashes in a row, and crawlers do not merge them.",
		Zh: "规则里有两个连续的斜杠，蜘蛛不会把它们合并成一个。",
	}
	NearLanguage = fact.Msg1[string]{
		En: "A rule matches from the start of the path, and this URL has `{0}` in front.",
		Zh: "规则要从路径的开头匹配，而此网址前面多了 `{0}`。",
	}
	NearOtherLanguage = fact.Msg2[string, string]{
		En: "It starts with the folder `{0}`, and this URL starts with `{1}`.",
		Zh: "它以 `{0}` 目录开头，而此网址以 `{1}` 开头。",
	}
	NearEscape = fact.Fact{
		En: "It spells a character differently from the URL, one as a %-code and one not, and this crawler compares the spelling.",
		Zh: "它与网址的 % 编码写法不同，而这个蜘蛛按原样逐字比较。",
	}
	NearOrphan = fact.Fact{
		En: "It stands above every User-agent line, so it applies to no crawler.",
		Zh: "它写在所有 User-agent 行之前，对任何蜘蛛都不生效。",
	}
	NearCutOff = fact.Msg1[fact.Size]{
		En: "Google reads only the first {0} of a file, and this line comes later.",
		Zh: "谷歌只读取文件的前 {0}，这一行在此之后。",
	}
)

// The one change that would flip a verdict.
var (
	FlipToAllow = fact.Msg1[fact.Fact]{En: "To allow this URL, {0}", Zh: "要允许抓取此网址，{0}"}
	FlipToBlock = fact.Msg1[fact.Fact]{En: "To block this URL, {0}", Zh: "要禁止抓取此网址，{0}"}
	FlipAbove   = fact.Msg2[string, int]{En: "add `{0}` above line {1}", Zh: "可在第 {1} 行前添加 `{0}`"}
	FlipBelow   = fact.Msg2[string, int]{En: "add `{0}` below line {1}", Zh: "可在第 {1} 行后添加 `{0}`"}
	FlipGroup   = fact.Msg2[string, string]{
		En: "add a group with `{0}` and `{1}`",
		Zh: "可新建规则组，写上 `{0}` 和 `{1}`",
	}
	FlipRewrite = fact.Msg2[int, string]{En: "change line {0} to `{1}`", Zh: "可把第 {0} 行改为 `{1}`"}
	FlipRemove  = fact.Msg1[int]{En: "remove line {0}", Zh: "可删除第 {0} 行"}
	FlipWider   = fact.Msg1[fact.Fact]{
		En: "{0} (this may affect similar URLs too)",
		Zh: "{0}（类似的网址也可能受影响）",
	}
)

// The dialects, which are the ways in which crawlers read a file.
var (
	DialectDiffers = fact.Msg2[fact.Fact, fact.Verdict]{
		En: "Crawlers read these lines in different ways. For {0}, this URL is {1}.",
		Zh: "不同的蜘蛛对这些规则的理解不同。对{0}来说，此网址是{1}。",
	}
	DialectAssumed = fact.Msg1[fact.Fact]{
		En: "We assume that {0} follows the standard.",
		Zh: "这里假定 {0} 遵守标准。",
	}
	DialectGoogle     = fact.Fact{En: "as Google reads it", Zh: "谷歌的解析方式"}
	DialectRFC9309    = fact.Fact{En: "as the standard has it", Zh: "标准的解析方式"}
	DialectFirstMatch = fact.Fact{En: "the first match wins, as Baidu once said", Zh: "按顺序匹配，见百度旧文档"}
	DialectBing       = fact.Fact{En: "as Bing reads it", Zh: "必应的解析方式"}
	DialectYandex     = fact.Fact{En: "as Yandex reads it", Zh: "Yandex 的解析方式"}
)

// What else is worth knowing about a verdict.
var (
	AlsoAsset = fact.Fact{
		En: "Pages need their scripts, styles and fonts. Without them a search engine may see a broken page.",
		Zh: "页面需要脚本、样式和字体。抓不到它们，搜索引擎看到的页面可能是残缺的。",
	}
	AlsoVersioned = fact.Fact{
		En: "Without the part after its `?`, this file would be allowed.",
		Zh: "去掉 `?` 后面的参数，这个文件就可以抓取。",
	}
	AlsoStillListed = fact.Fact{
		En: "A blocked URL is not fetched, but it can still be listed in search results.",
		Zh: "禁止抓取不等于不收录：此网址仍可能出现在搜索结果里。",
	}
	AlsoUnread = fact.Msg1[fact.Lines]{
		En: "This crawler cannot read {0|line|lines} {0}. Fixing {0|it|them} would not change this answer.",
		Zh: "这个蜘蛛无法识别第 {0} 行，不过修复后这个结果也不会变。",
	}
	AlsoYandexOutage = fact.Fact{
		En: "Second-hand reports say that Yandex instead treats any failure as an open site.",
		Zh: "有非官方资料称，Yandex 遇到故障时反而会抓取全站。",
	}
	AlsoBOM = fact.Fact{
		En: "The file begins with a byte order mark, an unseen character that some editors add. Google skips it, but some crawlers then lose line 1.",
		Zh: "文件开头有 BOM（某些编辑器添加的不可见标记）。谷歌会跳过它，但有些蜘蛛会因此读不到第 1 行。",
	}
	DelayHeeded = fact.Msg2[string, int]{
		En: "{0} waits between pages, as the Crawl-delay on line {1} asks.",
		Zh: "{0} 会按第 {1} 行的 Crawl-delay 控制抓取间隔。",
	}
	DelayIgnored = fact.Msg2[string, int]{
		En: "{0} ignores the Crawl-delay on line {1}.",
		Zh: "{0} 不支持第 {1} 行的 Crawl-delay。",
	}
)

// What crawlers are for.
var (
	PurposeSearch     = fact.Fact{En: "Search", Zh: "搜索"}
	PurposeAITraining = fact.Fact{En: "AI training", Zh: "AI 训练"}
	PurposeAISearch   = fact.Fact{En: "AI search", Zh: "AI 搜索"}
	PurposeAIAgent    = fact.Fact{En: "AI agents, which fetch for a user", Zh: "AI 助手（代用户访问）"}
	PurposeAds        = fact.Fact{En: "Ads", Zh: "广告"}
	PurposeSocial     = fact.Fact{En: "Social", Zh: "社交"}
	PurposeTools      = fact.Fact{En: "Tools", Zh: "工具"}
	PurposeUnlisted   = fact.Fact{En: "Other names", Zh: "其他名称"}
)
