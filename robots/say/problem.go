package say

import "crawlpad/robots/fact"

// How bad a problem is.
var (
	SeverityError   = fact.Fact{En: "error", Zh: "错误"}
	SeverityWarning = fact.Fact{En: "warning", Zh: "警告"}
	SeverityNote    = fact.Fact{En: "note", Zh: "提示"}
)

// The problems that lint finds.
var (
	LintFileName = fact.Msg1[string]{
		En: "No crawler will read a file named {0}. It must be robots.txt, in lower case.",
		Zh: "蜘蛛不会读取名为 {0} 的文件。文件名必须是全小写的 robots.txt。",
	}
	LintSubfolder = fact.Msg2[string, string]{
		En: "No crawler will read {0}. They look for the file only at {1}",
		Zh: "蜘蛛不会读取 {0}，它们只会请求 {1}",
	}
	LintUTF16 = fact.Fact{
		En: "The file is saved as UTF-16, an encoding that crawlers cannot read. They see no rules, so everything is allowed.",
		Zh: "文件是 UTF-16 编码，蜘蛛无法识别。它们看不到任何规则，所以全站都可以抓取。",
	}
	LintHTML = fact.Fact{
		En: "This is a web page, not a robots.txt. It has no rules, so everything is allowed.",
		Zh: "这是一个网页，不是 robots.txt。里面没有规则，所以全站都可以抓取。",
	}
	LintHTMLWithRules = fact.Fact{
		En: "This is a web page with rules in it. Google finds the rules among the HTML, but other crawlers may not.",
		Zh: "这是一个夹带规则的网页。谷歌能从中找出规则，其他蜘蛛未必能。",
	}
	LintNotText = fact.Fact{
		En: "This is not a robots.txt. It has no rules, so everything is allowed.",
		Zh: "这不是 robots.txt。里面没有规则，所以全站都可以抓取。",
	}
	LintTemplate = fact.Fact{
		En: "This file is a template: a site builder makes the real robots.txt from it. The template's own lines are not checked, so check the file that it builds too.",
		Zh: "这个文件是模板，真正的 robots.txt 由建站程序根据它生成。模板语句不在检查范围内，请再检查生成后的文件。",
	}
	LintTemplateServed = fact.Fact{
		En: "The site is serving a template that was never built. Crawlers get lines like this one as they stand, and cannot read them.",
		Zh: "网站返回的是没有经过生成的模板。蜘蛛拿到的就是这样的原始语句，无法识别。",
	}
	LintTooLarge = fact.Msg1[fact.Size]{
		En: "The file's size is {0}. Google reads only the first 500 KiB, so it ignores everything from this line on. Yandex is reported to ignore the whole file.",
		Zh: "文件大小为 {0}。谷歌只读取前 500 KiB，从这一行起的内容都会被忽略。据称 Yandex 会忽略整个文件。",
	}
	LintJoined = fact.Msg4[int, int, string, fact.Names]{
		En: "This line does not begin a new group, because no Allow or Disallow has ended the group at line {0}. So line {1} (`{2}`) also applies to {3}.",
		Zh: "这一行没有开始新的规则组，因为第 {0} 行的规则组还没有用 Allow 或 Disallow 结束。所以第 {1} 行（`{2}`）对 {3} 同样生效。",
	}
	LintJoinedSpared = fact.Msg4[int, int, string, fact.Names]{
		En: "By the standard, this line does not begin a new group, so line {1} (`{2}`) also applies to the crawlers named from line {0} on. Bing is reported to read the file differently, and only that spares {3}.",
		Zh: "按照标准，这一行没有开始新的规则组，第 {1} 行（`{2}`）对第 {0} 行起列出的蜘蛛同样生效。据称必应的解析方式不同，{3} 才没有受到影响。",
	}
	LintForeignKey = fact.Msg1[fact.Fact]{
		En: "Crawlers cannot read this line, because it has {0}.",
		Zh: "蜘蛛无法识别这一行，因为其中有{0}。",
	}
	LintForeignValue = fact.Msg1[fact.Fact]{
		En: "Crawlers take {0} as part of the value, so this rule does not match what you meant.",
		Zh: "蜘蛛会把{0}当作值的一部分，这一行因此不能按本意生效。",
	}
	LintNotUTF8 = fact.Msg1[string]{
		En: "This path is saved in another encoding than UTF-8, perhaps GBK. So it matches only `{0}`.",
		Zh: "这个路径不是 UTF-8 编码（可能是 GBK），所以只匹配 `{0}`。",
	}
	CharWideSpace = fact.Fact{En: "a full-width space", Zh: "全角空格"}
	CharNoBreak   = fact.Fact{En: "a no-break space", Zh: "不换行空格"}
	CharInvisible = fact.Msg1[string]{En: "the invisible character {0}", Zh: "不可见字符 {0} "}
	CharByte      = fact.Fact{En: "a character in another encoding than UTF-8", Zh: "不是 UTF-8 编码的字符"}
	CharRemark    = fact.Fact{En: "a remark with no # before it", Zh: "前面没有 # 的说明文字"}
	CharWide      = fact.Msg1[string]{En: "the look-alike character {0}", Zh: "全角或形近字符 {0} "}
	LintMisspelt  = fact.Msg1[string]{
		En: "Crawlers cannot read this line. It should be `{0}`.",
		Zh: "蜘蛛无法识别这一行，应写成 `{0}`。",
	}
	LintMisspeltPerhaps = fact.Msg1[string]{
		En: "Crawlers cannot read this line. It may have been meant as `{0}`.",
		Zh: "蜘蛛无法识别这一行，本意可能是 `{0}`。",
	}
	LintFakeBreak = fact.Msg1[string]{
		En: "This has `{0}` written out where a line break should be. Crawlers take it as ordinary text, and read all of this as one line.",
		Zh: "本该换行的地方写成了 `{0}`。蜘蛛会把它当作普通文字，把这些内容读成一行。",
	}
	LintInventedKey = fact.Msg2[string, string]{
		En: "This is not a real directive. But Google takes any line that begins with {0} for one, and reads this as `{1}`. Other crawlers skip it.",
		Zh: "这不是有效的指令。但只要一行以 {0} 开头，谷歌就会当真，把这一行读成 `{1}`。其他蜘蛛会跳过它。",
	}
	LintLongDash = fact.Fact{
		En: "This path has a long dash, which a word processor may have put in place of a hyphen. It matches only URLs that have the long dash too.",
		Zh: "这个路径里有长破折号，可能是文字处理软件替换了连字符。它只能匹配同样带长破折号的网址。",
	}
	CharQuote       = fact.Msg1[string]{En: "the quotation mark {0}", Zh: "引号 {0} "}
	LintRunTogether = fact.Fact{
		En: "A line break is missing, so several lines have run together. Crawlers read them as one line, which does not do what any of them says.",
		Zh: "这里少了换行，几行内容挤在了一起。蜘蛛会把它们当成一行，哪一条都不能按本意生效。",
	}
	LintProse = fact.Fact{
		En: "This is neither a rule nor a comment. Crawlers skip it.",
		Zh: "这既不是规则也不是注释，蜘蛛会跳过。",
	}
	LintForgiven = fact.Msg1[string]{
		En: "Google accepts the misspelling `{0}`, but other crawlers skip this line.",
		Zh: "谷歌能识别 `{0}` 这种错误拼写，但其他蜘蛛会跳过这一行。",
	}
	LintNoColon = fact.Fact{
		En: "The colon is missing. Google accepts that, but other crawlers skip this line.",
		Zh: "这一行缺少冒号。谷歌仍能识别，但其他蜘蛛会跳过它。",
	}
	LintOrphans = fact.Msg1[int]{
		En: "{0} {0|rule stands|rules stand} above every User-agent line, so {0|it applies|they apply} to no crawler.",
		Zh: "有 {0} 条规则写在所有 User-agent 行之前，对任何蜘蛛都不生效。",
	}
	LintHash = fact.Msg1[string]{
		En: "A # begins a comment, so crawlers read only `{0}`. No rule can match the part of a URL after #, because crawlers never send it.",
		Zh: "# 之后是注释，蜘蛛只会读到 `{0}`。网址中 # 之后的部分不会发给服务器，规则也就无法匹配它。",
	}
	LintFullURL = fact.Fact{
		En: "A rule takes a path such as /page, not a full address, so this one never matches.",
		Zh: "规则里应写路径而不是完整网址，这样写永远不会匹配。",
	}
	LintOtherHost = fact.Msg1[string]{
		En: "A rule takes a path such as /page, so this one never matches. The address seems to be on another site, whose rules belong in {0}.",
		Zh: "规则里只能写路径，这样写永远不会匹配。这个网址看起来属于另一个站点，相关规则应写在 {0} 里。",
	}
	LintLostStar = fact.Msg1[string]{
		En: "This matches only a file with no name before its extension. A star has probably been lost: `{0}` matches every such file.",
		Zh: "这一行只能匹配扩展名前面没有名字的文件，多半是漏了星号。写成 `{0}` 才能匹配所有这类文件。",
	}
	LintNoSlash = fact.Fact{
		En: "A path must begin with / or *, so this rule never matches.",
		Zh: "路径必须以 / 或 * 开头，这样写永远不会匹配。",
	}
	LintSpace = fact.Fact{
		En: "In a URL, a space is written %20. This rule has a plain space, so for Google it never matches.",
		Zh: "网址里的空格要写成 %20。这条规则直接写了空格，对谷歌永远不会匹配。",
	}
	LintTwoPaths = fact.Fact{
		En: "A rule takes one path. Crawlers read these as one long path, which matches none of them.",
		Zh: "一条规则只能写一个路径。它们会被当成一个整体，哪个都匹配不到。",
	}
	LintRelativeSitemap = fact.Fact{
		En: "A sitemap needs its full address, such as https://example.com/sitemap.xml.",
		Zh: "站点地图必须写完整网址，例如 https://example.com/sitemap.xml。",
	}
	LintSitemapEmpty = fact.Fact{
		En: "This Sitemap line has no address. The address must stand on the same line.",
		Zh: "这个 Sitemap 行没有写网址。网址必须写在同一行。",
	}
	LintSitemapSeveral = fact.Fact{
		En: "A Sitemap line takes one address. Crawlers read these as one address, which does not exist.",
		Zh: "一个 Sitemap 行只能写一个网址。蜘蛛会把这几个当成一个并不存在的网址。",
	}
	LintSitemapSchemes = fact.Fact{
		En: "This address has http:// or https:// twice, so it leads nowhere.",
		Zh: "这个网址里出现了两次 http:// 或 https://，无法访问。",
	}
	LintSitemapNoScheme = fact.Fact{
		En: "A sitemap's address must begin with https:// or http://.",
		Zh: "站点地图的网址必须以 https:// 或 http:// 开头。",
	}
	LintSitemapMalformed = fact.Fact{
		En: "This is not one whole address, so crawlers cannot fetch it. It should look like https://example.com/sitemap.xml.",
		Zh: "这不是一个完整的网址，蜘蛛无法抓取。正确的写法如 https://example.com/sitemap.xml。",
	}
	LintSitemapLocal = fact.Msg1[string]{
		En: "No crawler can reach `{0}`, which exists only on your own machine or network. Write the site's public address.",
		Zh: "`{0}` 只在本机或内网有效，蜘蛛访问不到。请改成网站的公开网址。",
	}
	LintSitemapBlocked = fact.Msg2[int, string]{
		En: "Googlebot may not fetch this sitemap, because line {0} (`{1}`) blocks it.",
		Zh: "Googlebot 无法抓取这个站点地图，因为第 {0} 行（`{1}`）禁止了它。",
	}
	LintBadDelay = fact.Fact{
		En: "Crawl-delay takes a number of seconds and nothing else, as in `Crawl-delay: 5`.",
		Zh: "Crawl-delay 只能写秒数，不能带其他字符，例如 `Crawl-delay: 5`。",
	}
	LintBadCleanParam = fact.Fact{
		En: "Clean-param takes parameter names joined by &, and then perhaps one path, as in `Clean-param: ref&sid /shop/`. Yandex skips a line in any other form.",
		Zh: "Clean-param 的参数名要用 & 连接，后面可以再跟一个路径，例如 `Clean-param: ref&sid /shop/`。其他写法 Yandex 会整行跳过。",
	}
	LintBadSignal = fact.Fact{
		En: "Content-Signal takes search, ai-input or ai-train, each with yes or no, as in `Content-Signal: search=yes, ai-train=no`.",
		Zh: "Content-Signal 要写 search、ai-input 或 ai-train，取值为 yes 或 no，例如 `Content-Signal: search=yes, ai-train=no`。",
	}
	LintBadUsage = fact.Fact{
		En: "Content-Usage takes labels, each with y or n, as in `Content-Usage: train-ai=n`.",
		Zh: "Content-Usage 的每个标签都要带上 y 或 n，例如 `Content-Usage: train-ai=n`。",
	}
	LintBadLicense = fact.Fact{
		En: "License takes the full address of a licence file, as in `License: https://example.com/license.xml`.",
		Zh: "License 要写许可文件的完整网址，例如 `License: https://example.com/license.xml`。",
	}
	LintHome = fact.Msg1[fact.Names]{
		En: "This rule blocks the home page for {0}, though other pages are open. Search engines then know little about the site's most important page.",
		Zh: "这一行禁止 {0} 抓取首页，但其他一些页面仍可抓取。首页是网站最重要的页面，搜索引擎却读不到它。",
	}
	LintEmptyGroup = fact.Msg2[fact.Names, string]{
		En: "This group has no rule, but it still replaces the * group. So {0} {0|ignores|ignore} the * rules, and may fetch `{1}`.",
		Zh: "这个规则组里没有任何规则，却仍会取代 * 组。因此 {0} 不再遵守 * 组的规则，可以抓取 `{1}`。",
	}
	LintPartedNames = fact.Msg2[int, string]{
		En: "For Yandex, a blank line or a comment ends a list of names. So this name has a group with no rules, and Yandex ignores line {0} (`{1}`).",
		Zh: "对 Yandex 来说，空行或注释会结束连续的 User-agent 行。因此这个名称的规则组里没有任何规则，第 {0} 行（`{1}`）对它不生效。",
	}
	LintOutsideGroup = fact.Msg1[string]{
		En: "{0} belongs in a group, below a User-agent line. Here it stands above every group, so it applies to no crawler.",
		Zh: "{0} 必须写在规则组里，也就是 User-agent 行的下面。现在它在所有规则组之前，对任何蜘蛛都不生效。",
	}
	LintJoinedStar = fact.Msg2[int, fact.Names]{
		En: "Only an Allow or a Disallow ends a group, so this line continues the group at line {0}. That does little harm here, since {1} would follow the * group anyway. But the two parts also share any Crawl-delay.",
		Zh: "只有 Allow 或 Disallow 才能结束一个规则组，所以这一行仍属于第 {0} 行开始的规则组。这里影响不大，因为 {1} 本来就遵守 * 组，但两部分的 Crawl-delay 也会混在一起。",
	}
	LintManaged = fact.Msg3[string, int, int]{
		En: "{0} adds lines {1} to {2} to the file that it serves. They are changed in {0}'s settings, and not in your own file.",
		Zh: "第 {1} 到 {2} 行是 {0} 自动加上的，要在 {0} 的后台设置里修改，改你自己的文件没有用。",
	}
	LintManagedOverrides = fact.Msg5[fact.Fact, fact.Lines, string, string, fact.Verdict]{
		En: "{0} They override your own {1|line|lines} {1}: for {2}, `{3}` is {4}.",
		Zh: "{0}它们使你自己写的第 {1} 行失效：对 {2}，`{3}` 是{4}。",
	}
	LintBlocksAll = fact.Msg1[fact.Names]{
		En: "This rule closes the whole site to {0}, including the home page.",
		Zh: "这一行禁止 {0} 抓取整个网站，包括首页。",
	}
	LintBlocksUnnamed = fact.Fact{
		En: "This rule closes the whole site to every crawler that has no group of its own.",
		Zh: "这一行禁止所有没有单独规则组的蜘蛛抓取整个网站。",
	}
	LintDropped = fact.Msg3[string, string, fact.Lines]{
		En: "{0} has a group of its own, so it does not follow the * group. It ignores {2|line|lines} {2}, and may fetch `{1}`.",
		Zh: "{0} 有单独的规则组，因此不再遵守 * 组。第 {2} 行对它不生效，它可以抓取 `{1}`。",
	}
	LintAssets = fact.Msg1[string]{
		En: "This rule blocks scripts or styles such as `{0}`, so Google may see broken pages.",
		Zh: "这一行禁止了 `{0}` 之类的脚本或样式，谷歌看到的页面可能是残缺的。",
	}
	LintNeverWins = fact.Msg4[int, string, string, fact.Verdict]{
		En: "This rule never takes effect, because line {0} (`{1}`) always wins over it. For example, `{2}` is {3}.",
		Zh: "这条规则永远不会生效，因为第 {0} 行（`{1}`）的优先级总是更高。例如 `{2}` 的结果是{3}。",
	}
	LintTooShort = fact.Msg4[int, string, string, string]{
		En: "This exception is too short to win everywhere. Line {0} (`{1}`) is longer, so `{2}` is still blocked. To open such URLs, add `{3}`.",
		Zh: "这条例外规则太短，不能处处生效。第 {0} 行（`{1}`）更长，所以 `{2}` 仍被禁止抓取。要开放这类网址，请添加 `{3}`。",
	}
	LintNoindex = fact.Fact{
		En: "Search engines ignore Noindex in robots.txt. Use a noindex meta tag or an X-Robots-Tag header instead, and leave the page allowed so that they can see it.",
		Zh: "搜索引擎不支持 robots.txt 里的 Noindex。请改用 noindex meta 标签或 X-Robots-Tag 响应头，并允许抓取该页面，蜘蛛才能看到。",
	}
	LintNoindexBlocked = fact.Fact{
		En: "Search engines ignore Noindex in robots.txt. A Disallow keeps crawlers off these URLs, but they can still be listed if other pages link to them.",
		Zh: "搜索引擎不支持 robots.txt 里的 Noindex。这些网址已被 Disallow 禁止抓取，但只要别的页面有链接指向它们，仍可能被收录。",
	}
	LintRegex = fact.Msg1[string]{
		En: "Crawlers match `{0}` letter for letter, because robots.txt has no regular expressions. Only * and a final $ are special.",
		Zh: "robots.txt 不支持正则表达式，`{0}` 会按字面匹配。只有 * 和结尾的 $ 有特殊含义。",
	}
	LintEntity = fact.Fact{
		En: "`&amp;` is how HTML writes an &. The URL itself has a plain &.",
		Zh: "`&amp;` 是 HTML 里的写法，网址本身只有一个 &。",
	}
	LintNameEmpty = fact.Fact{En: "This line has no crawler's name.", Zh: "这一行没有写蜘蛛名称。"}
	LintNameStar  = fact.Msg1[string]{
		En: "Google reads `{0}` as a plain * and drops the rest. Other crawlers take it for a name.",
		Zh: "谷歌会把 `{0}` 当作 *，忽略其余部分；其他蜘蛛则会把它当作一个名称。",
	}
	LintNameList = fact.Fact{
		En: "A User-agent line takes one name. Google reads only the first of these, and other crawlers read none.",
		Zh: "一个 User-agent 行只能写一个名称。谷歌只认第一个，其他蜘蛛一个都不认。",
	}
	LintNameCut = fact.Msg2[string, string]{
		En: "Google reads only the start of the name `{0}`, so this group applies to {1}.",
		Zh: "谷歌只读取 `{0}` 的开头部分，所以这个规则组会对 {1} 生效。",
	}
	LintNameUnknown = fact.Msg2[string, string]{
		En: "No known crawler answers to `{0}`. Did you mean {1}?",
		Zh: "没有名为 `{0}` 的已知蜘蛛。你要写的是不是 {1}？",
	}
	LintNameRetired = fact.Msg2[string, string]{
		En: "The company no longer lists the name `{0}`. Its crawler is now called {1}, and does not follow this group.",
		Zh: "厂商已不再使用 `{0}` 这个名称。它现在的爬虫叫 {1}，这个规则组对它不生效。",
	}
	LintNameWildcard = fact.Msg1[string]{
		En: "A star in a name is not a wildcard, so no crawler that follows the standard answers to `{0}`. Write each crawler's name in full.",
		Zh: "名称里的星号不是通配符，遵守标准的蜘蛛都不会认 `{0}`。请写出每个蜘蛛的完整名称。",
	}
	LintNameLonger = fact.Msg2[string, string]{
		En: "The name to write is {1}. That crawler is said to accept `{0}` too, but the standard does not promise it.",
		Zh: "正式的名称是 {1}。据说它也认 `{0}`，但标准并不保证这一点。",
	}
	LintShortPrefix = fact.Msg2[string, string]{
		En: "`{0}` blocks every URL that starts with `{0}`, such as `{1}`.",
		Zh: "`{0}` 会匹配所有以 `{0}` 开头的网址，例如 `{1}`。",
	}
	LintFirstParameter = fact.Msg1[string]{
		En: "This rule matches only when its parameter is the first in the URL. So `{0}` is still allowed.",
		Zh: "只有该参数排在第一位时，这条规则才匹配，所以 `{0}` 仍可抓取。",
	}
	LintOrder = fact.Msg4[string, fact.Verdict, int, fact.Verdict]{
		En: "The order of the lines may matter to Baidu. Google takes the longest rule, so for it `{0}` is {1}. Baidu may stop at line {2}, by which it is {3}.",
		Zh: "规则的顺序可能影响百度。谷歌以最长的规则为准，`{0}` 的结果是{1}；百度可能以先匹配到的第 {2} 行为准，结果是{3}。",
	}
	LintRepeated = fact.Msg1[int]{En: "This rule repeats line {0}.", Zh: "这条规则与第 {0} 行重复。"}
	LintCovered  = fact.Msg2[int, string]{
		En: "Line {0} (`{1}`) already covers every URL that this rule matches.",
		Zh: "这条规则匹配的网址，第 {0} 行（`{1}`）已经全部涵盖。",
	}
	LintNeedlessAllow = fact.Fact{
		En: "This Allow changes nothing: every URL that it opens would be open without it.",
		Zh: "这条 Allow 不起作用：即使删掉它，这些网址也可以抓取。",
	}
	LintCrawlDelay = fact.Fact{
		En: "Google and Yandex ignore Crawl-delay. Bing and some others obey it.",
		Zh: "谷歌和 Yandex 不支持 Crawl-delay，必应等一些蜘蛛会遵守。",
	}
	LintExtension = fact.Msg1[string]{
		En: "{0} is not part of the standard, and does not change what may be fetched.",
		Zh: "{0} 不属于标准，不影响抓取结果。",
	}
	LintExtensionFor = fact.Msg2[string, string]{
		En: "Only {1} reads {0}. It does not change what may be fetched.",
		Zh: "只有 {1} 支持 {0}，它不影响抓取结果。",
	}
	LintStyle = fact.Msg1[int]{
		En: "{0} {0|line has|lines have} no space after the colon. Crawlers do not mind, but a space is easier to read.",
		Zh: "有 {0} 行的冒号后没有空格。这不影响蜘蛛，但加上空格更易读。",
	}
	LintFixed = fact.Msg2[int, string]{
		En: "Applied {0} {0|fix|fixes} to {1}.",
		Zh: "已对 {1} 做了 {0} 处修复。",
	}
	LintWouldFix = fact.Msg2[int, string]{
		En: "This is a dry run, so nothing was written. It would apply {0} {0|fix|fixes} to {1}.",
		Zh: "这是预演，没有写入文件。实际运行会对 {1} 做 {0} 处修复。",
	}
	LintFixedNone = fact.Msg1[string]{En: "Nothing was changed in {0}.", Zh: "没有改动 {0}。"}
)
