package say

import "crawlpad/robots/fact"

// How a request went.
var (
	FetchServed     = fact.Msg3[int, string, fact.Size]{En: "HTTP {0}, {1}, {2}", Zh: "HTTP {0}，{1}，{2}"}
	FetchRedirected = fact.Msg3[fact.Fact, int, string]{
		En: "{0}, after {1} {1|redirect|redirects} to {2}",
		Zh: "{0}，经 {1} 次跳转到 {2}",
	}
	FetchStatus  = fact.Msg2[string, int]{En: "{0} answered HTTP {1}", Zh: "{0} 返回 HTTP {1}"}
	FetchNotHTTP = fact.Msg1[string]{
		En: "{0} is not an http or https address",
		Zh: "{0} 不是 http 或 https 网址",
	}
	FetchUnreachable = fact.Msg2[string, fact.Cause]{En: "could not reach {0}: {1}", Zh: "无法连接 {0}：{1}"}
	FetchBroken      = fact.Msg2[string, fact.Cause]{
		En: "{0} did not finish its answer: {1}",
		Zh: "{0} 的响应不完整：{1}",
	}
	FetchTimeout   = fact.Msg1[string]{En: "timed out after {0}", Zh: "等待 {0} 后超时"}
	FetchLoop      = fact.Msg2[string, int]{En: "{0} redirects more than {1} times", Zh: "{0} 跳转超过 {1} 次"}
	FetchChallenge = fact.Msg2[string, int]{
		En: "{0} answered with a firewall's challenge (HTTP {1}), which tests whether the visitor is a person. What crawlers get there is unknown. Save it from a browser and check that file instead",
		Zh: "{0} 返回的是防火墙的人机验证页面（challenge，HTTP {1}），无法得知蜘蛛实际拿到的内容。请用浏览器打开并保存，再检查保存下来的文件",
	}
	FetchPasswordRefused = fact.Msg2[string, int]{
		En: "{0} refused the user name or the password (HTTP {1}), so it was not read",
		Zh: "{0} 不接受这个用户名或密码（HTTP {1}），未能读取",
	}
	FetchPasswordStayed = fact.Msg3[string, string, int]{
		En: "{0} redirects to {1}, which answered HTTP {2}. A password goes only to the site that it was given for, so give it with that address",
		Zh: "{0} 跳转到了 {1}，后者返回 HTTP {2}。密码只会发给填写时对应的网站，请改用跳转后的网址并带上密码",
	}
)

// What a site's answer means to crawlers.
var (
	SiteMissing = fact.Msg1[int]{
		En: "The site answered HTTP {0}. Crawlers take that to mean that there are no rules, and may fetch everything.",
		Zh: "网站返回 HTTP {0}。蜘蛛会认为没有规则，全站都可以抓取。",
	}
	SiteMisplacedMissing = fact.Msg3[string, int, string]{
		En: "{0} answered HTTP {1}. That says nothing about the site's rules, because crawlers read only {2}",
		Zh: "{0} 返回 HTTP {1}。这与网站的抓取规则无关，因为蜘蛛只读取 {2}",
	}
	SitePageNotRead = fact.Msg2[string, string]{
		En: "{0} is not named like a robots.txt, so it was not read. The file used is {1}",
		Zh: "{0} 的文件名不像 robots.txt，所以没有读取它，实际使用的是 {1}",
	}
	SiteRedirects = fact.Msg1[int]{
		En: "The file redirects more than {0} times. Crawlers then give up and assume that there are no rules, so they may fetch everything.",
		Zh: "文件跳转超过 {0} 次。蜘蛛会放弃读取并认为没有规则，全站都可以抓取。",
	}
	SiteServerError = fact.Msg1[int]{
		En: "The site answered HTTP {0}. That is not the same as an empty file: crawlers stay away from the whole site until it works again.",
		Zh: "网站返回 HTTP {0}。这不等于空文件：在恢复之前，蜘蛛会暂停抓取整个网站。",
	}
	SiteBroken = fact.Msg1[fact.Cause]{
		En: "{0}. That is not the same as an empty file: crawlers stay away from the whole site until it works again.",
		Zh: "{0}。这不等于空文件：在恢复之前，蜘蛛会暂停抓取整个网站。",
	}
	SiteRateLimited = fact.Fact{
		En: "The site answered HTTP 429 (too many requests). That is not the same as an empty file: Google stays away from the whole site. By the standard, other crawlers may fetch everything.",
		Zh: "网站返回 HTTP 429（请求过多）。这不等于空文件：谷歌会暂停抓取整个网站。按照标准，其他蜘蛛可以抓取全站。",
	}
)

// What a web page tells crawlers.
var (
	PageNone = fact.Fact{
		En: "robots.txt is only one reason why a page may be missing from search. The page itself can forbid indexing too, with a meta tag or a header. Load one to check it.",
		Zh: "页面没被收录，不一定是 robots.txt 的原因。页面自己也可以用 meta 标签或响应头禁止收录。载入页面即可检查。",
	}
	PageLabelFetch     = fact.Fact{En: "Fetch: ", Zh: "抓取："}
	PageLabelIndex     = fact.Fact{En: "Index: ", Zh: "收录："}
	PageLabelFollow    = fact.Fact{En: "Follow: ", Zh: "跟踪："}
	PageLabelTraps     = fact.Fact{En: "Watch out", Zh: "注意"}
	PageLabelRedirects = fact.Fact{En: "Redirects, in order", Zh: "跳转经过的网址"}
	PageLabelAssets    = fact.Fact{
		En: "Blocked files and addresses that the page names",
		Zh: "页面用到却被禁止抓取的文件和网址",
	}
	PageLabelLinks  = fact.Fact{En: "Links", Zh: "页面上的链接"}
	PageLabelOthers = fact.Fact{En: "Other directives", Zh: "其他指令"}
	PageFetch       = fact.Msg2[fact.Verdict, fact.Fact]{En: "The page is {0} {1}.", Zh: "{0}（{1}）。"}
	PageIndex       = fact.Msg1[string]{
		En: "{0} may list it in search results, since no tag forbids that.",
		Zh: "没有标签禁止收录，{0} 可以收录（编入索引）。",
	}
	PageNoindex = fact.Msg1[string]{
		En: "{0} must leave it out of search results.",
		Zh: "{0} 不得收录（编入索引）。",
	}
	PageFollow = fact.Fact{
		En: "Its links are followed, except those that are blocked or marked nofollow or the like.",
		Zh: "会跟踪页面上的链接，被禁止抓取或带有 nofollow 等标记的除外。",
	}
	PageNofollow       = fact.Fact{En: "None of its links is followed.", Zh: "不跟踪页面上的任何链接。"}
	PageUnfetchedIndex = fact.Fact{
		En: "Its tags are never read, but the URL can be listed if others link to it.",
		Zh: "蜘蛛读不到页面上的标签，但只要有外部链接，网址仍可能被收录。",
	}
	PageUnfetchedLinks = fact.Fact{En: "Its links are never seen.", Zh: "蜘蛛看不到页面上的链接。"}
	PageBy             = fact.Msg2[fact.Fact, string]{En: "See {0}: {1}", Zh: "见{0}：{1}"}
	PageOnLine         = fact.Msg1[int]{En: "line {0}", Zh: "第 {0} 行"}
	PageInHeader       = fact.Fact{En: "the header", Zh: "响应头"}
	PageProblem        = fact.Msg2[fact.Fact, fact.Fact]{En: "{1} ({0})", Zh: "{1}（{0}）"}
	PageAsset          = fact.Msg2[string, fact.Fact]{En: "`{0}` is {1}.", Zh: "`{0}` {1}。"}
	PageBlockedBy      = fact.Msg1[int]{En: "blocked by line {0}", Zh: "被第 {0} 行禁止抓取"}
	PageBlocked        = fact.Fact{En: "blocked", Zh: "被禁止抓取"}
	PageIcon           = fact.Msg3[string, fact.Fact, string]{
		En: "The icon `{0}` is {1} for {2}, so search results cannot show it.",
		Zh: "对 {2} 来说，图标 `{0}` {1}，所以搜索结果无法显示它。",
	}
	PageSocialImage = fact.Msg3[string, fact.Fact, string]{
		En: "The picture `{0}` is {1} for {2}, so a shared link may show no picture.",
		Zh: "对 {2} 来说，分享配图 `{0}` {1}，所以分享链接时可能没有配图。",
	}
	PageCanonical = fact.Msg2[string, fact.Fact]{
		En: "The page asks to be listed under its canonical address, `{0}`, but that is {1}.",
		Zh: "页面希望以规范网址（canonical）`{0}` 被收录，但这个网址{1}。",
	}
	PageHopBlocked = fact.Msg1[fact.Fact]{
		En: "It is {0}, so the crawler stops here.",
		Zh: "这个网址{0}，蜘蛛到此为止。",
	}
	PageHopBlockedThere = fact.Msg2[fact.Fact, string]{
		En: "In {1} it is {0}, so the crawler stops here.",
		Zh: "在 {1} 中，这个网址{0}，蜘蛛到此为止。",
	}
	PageHopUnreached = fact.Fact{En: "The crawler never gets this far.", Zh: "蜘蛛到不了这个网址。"}
	PageBadDate      = fact.Msg1[string]{
		En: "`{0}` is not a date in a common form, so Google may ignore it. Write it like `2030-12-31`.",
		Zh: "`{0}` 不是常见的日期格式，Google 可能会忽略它。请写成 `2030-12-31` 这样的格式。",
	}
	PageBaiduNoindex = fact.Fact{
		En: "The page asks not to be listed, but Baidu does not document noindex, so it may still list the page.",
		Zh: "页面要求不被收录，但百度的文档没有提到 noindex，所以页面仍有可能被百度收录。",
	}
	PageUnseen = fact.Fact{
		En: "The noindex is never seen, because robots.txt blocks the page. Allow the page to get it out of results.",
		Zh: "robots.txt 禁止抓取此页，所以蜘蛛永远读不到 noindex。要取消收录，必须先允许抓取。",
	}
	PageConflict = fact.Msg2[string, string]{
		En: "`{0}` and `{1}` contradict each other. Google and Bing obey the stricter one, and Yandex obeys the other.",
		Zh: "`{0}` 与 `{1}` 互相矛盾。谷歌和必应以较严格的为准，Yandex 则相反。",
	}
	PageTypo = fact.Msg2[string, string]{
		En: "`{0}` does nothing. Did you mean `{1}`?",
		Zh: "`{0}` 不起作用。你要写的是不是 `{1}`？",
	}
	PageUnknown = fact.Msg1[string]{
		En: "`{0}` is not a known directive, so it does nothing.",
		Zh: "`{0}` 不是已知指令，不起作用。",
	}
	PageUnknownName = fact.Msg1[string]{
		En: "No crawler reads a meta tag named `{0}`. Did you mean `robots`?",
		Zh: "蜘蛛不会读取名为 `{0}` 的 meta 标签。你要写的是不是 `robots`？",
	}
	PageNoContent = fact.Fact{
		En: "This meta tag has no `content`, so it does nothing.",
		Zh: "这个 meta 标签没有 `content`，不起作用。",
	}
	PageNoName = fact.Fact{
		En: "This meta tag needs `name=\"robots\"`.",
		Zh: "这个 meta 标签必须写上 `name=\"robots\"`。",
	}
	PageOutsideHead = fact.Fact{
		En: "This tag is outside the page's head. Google obeys it there, but other crawlers may not.",
		Zh: "这个标签不在 head 里。谷歌会遵守，其他蜘蛛未必。",
	}
	PageRedirects = fact.Msg1[string]{
		En: "This address redirects, so the verdict below is on {0}",
		Zh: "该网址会跳转，所以下面判断的是 {0}",
	}
	PageRedirectsAway = fact.Msg2[string, string]{
		En: "This address redirects to another site, so the verdict below is on {0} and its line numbers are those of {1}",
		Zh: "该网址会跳转到其他站点，所以下面判断的是 {0}，其中的行号指的是 {1}",
	}
	PageOtherURL = fact.Msg1[string]{
		En: "This page came from {0} and is judged as if it stood at the URL above.",
		Zh: "此页面来自 {0}，现按上面的网址来判断。",
	}
	PageStatus = fact.Msg1[fact.Fact]{
		En: "{0}. Search engines do not index a page with that status.",
		Zh: "{0}。搜索引擎不会收录返回这种状态码的页面。",
	}
	PageNoRobots = fact.Fact{
		En: "No --robots was given, so we assume that the page may be fetched.",
		Zh: "没有给出 --robots，所以视为可以抓取。",
	}
	PageNoURL = fact.Fact{
		En: "No --url was given, so the page is judged as the home page.",
		Zh: "没有给出 --url，所以按首页来判断。",
	}
)

// What is wrong with a list of URLs.
var (
	ListEmpty     = fact.Fact{En: "it has no URLs to judge", Zh: "其中没有可判断的网址"}
	ListNoWeights = fact.Msg1[string]{
		En: "it has no column named \"{0}\" to take weights from",
		Zh: "其中没有名为 \"{0}\" 的列，无法读取权重",
	}
	ListNotNumber  = fact.Msg1[string]{En: "the weight \"{0}\" is not a number", Zh: "权重 \"{0}\" 不是数字"}
	RangesNone     = fact.Fact{En: "it has no IP addresses", Zh: "其中没有 IP 地址"}
	SuggestTooMany = fact.Msg1[int]{
		En: "these lists need more than the limit of {0} rules. Their URLs have too little in common",
		Zh: "这些网址的共同点太少，需要的规则超过了 {0} 条的上限",
	}
	ErrorPurpose = fact.Msg2[string, string]{
		En: "{0} is not a purpose. The purposes are {1}",
		Zh: "没有 {0} 这种用途，可用的有 {1}",
	}
	PolicyBoth   = fact.Msg1[string]{En: "{0} cannot be both blocked and allowed", Zh: "不能同时禁止和允许 {0}"}
	PolicyNoName = fact.Msg1[string]{
		En: "\"{0}\" is not a crawler's name or a purpose",
		Zh: "\"{0}\" 不是蜘蛛的名称或用途",
	}
	SuggestUnmet = fact.Msg1[string]{En: "no rule was found that gets {0} right", Zh: "没有找到能满足 {0} 的规则"}
	PinsIgnored  = fact.Fact{
		En: "It ignores robots.txt, so no rule can block it and the pin is not counted as broken.",
		Zh: "这个蜘蛛不遵守 robots.txt，任何规则都拦不住，所以不算未通过。",
	}
	ListNoURLs = fact.Fact{
		En: "there is no URL in its first lines, so it is not a list, a table, a sitemap or an access log",
		Zh: "开头几行里没有网址；它不是列表、表格、站点地图或访问日志",
	}
	ListNotURL = fact.Msg1[string]{En: "\"{0}\" is not a URL", Zh: "\"{0}\" 不是网址"}
	ListNotLog = fact.Msg1[string]{
		En: "this line is not in the log's format ({0})",
		Zh: "这一行不符合该日志的格式（{0}）",
	}
	ListOtherLog = fact.Fact{
		En: "this seems to be an access log, but in a format that crawlpad does not know, so it cannot tell crawlers from people. To take only its URLs, name their column with --column",
		Zh: "这像是访问日志，但 crawlpad 不认识它的格式，无法区分蜘蛛和真人。如果只想读取其中的网址，请用 --column 指定网址所在的列",
	}
	ListOtherJSON = fact.Fact{
		En: "this is JSON, but not a log of nginx, Caddy or Cloudflare with one request on each line",
		Zh: "这是 JSON，但不是 nginx、Caddy 或 Cloudflare 那种每行一条请求的日志",
	}
	ListOtherKind = fact.Msg1[string]{
		En: "this is a {0} file, and not a list of URLs. Export the URLs as CSV or text",
		Zh: "这是 {0} 文件，不是网址列表。请把网址导出为 CSV 或文本",
	}
	ListOtherPacking = fact.Msg1[string]{
		En: "this file is packed with {0}, which crawlpad does not read. Unpack it first",
		Zh: "这个文件是 {0} 格式的压缩包，crawlpad 无法读取，请先解压",
	}
	ListOldWorkbook = fact.Fact{
		En: "this is an old Excel workbook (.xls), or one with a password. Save it as .xlsx or CSV",
		Zh: "这是旧版 Excel 文件（.xls）或加了密码的文件，请另存为 .xlsx 或 CSV",
	}
	ListOtherDocument = fact.Fact{
		En: "this zip is an office document, such as .docx or .ods, but not an .xlsx workbook. Save it as .xlsx or CSV",
		Zh: "这个 zip 是 .docx、.ods 之类的办公文档，不是 .xlsx 表格，请另存为 .xlsx 或 CSV",
	}
	ListNoPart = fact.Fact{
		En: "this zip or workbook holds no list of URLs",
		Zh: "这个 zip 压缩包或表格里没有网址列表",
	}
	ListEncrypted = fact.Fact{En: "it has a password, so unpack the zip first", Zh: "它加了密码，请先解压"}
	ListDamaged   = fact.Msg1[fact.Cause]{
		En: "the packed file is damaged or cut short: {0}",
		Zh: "压缩文件已损坏或不完整：{0}",
	}
	ListLostText = fact.Fact{
		En: "the workbook is damaged: a cell refers to a text that is not there",
		Zh: "表格已损坏：有单元格引用了不存在的文本",
	}
	ListNotUTF8 = fact.Fact{
		En: "this text is not UTF-8. Name its encoding with --encoding, such as --encoding gbk or --encoding windows-1252",
		Zh: "这不是 UTF-8 文本。请用 --encoding 指定编码，例如 --encoding gbk",
	}
	ListNotInEncoding = fact.Msg1[string]{
		En: "this text is not in {0}. Give --encoding another name",
		Zh: "这不是 {0} 编码的文本，请给 --encoding 换一个编码名称",
	}
	ListUnmarkedUTF16 = fact.Fact{
		En: "this seems to be UTF-16 text with no byte order mark. Try --encoding utf-16le",
		Zh: "这像是没有 BOM 的 UTF-16 文本，请试试 --encoding utf-16le",
	}
	ListNoEncoding = fact.Msg1[string]{
		En: "--encoding does not know \"{0}\". It takes names such as gbk, big5, shift_jis and windows-1252",
		Zh: "--encoding 不认识 \"{0}\"，可用的名称有 gbk、big5、shift_jis、windows-1252 等",
	}
	ListIsHTML = fact.Fact{
		En: "this is an HTML page, and not a sitemap or a feed",
		Zh: "这是一个 HTML 网页，不是站点地图或订阅源",
	}
	ListShortRow    = fact.Msg1[int]{En: "the row has no column {0}", Zh: "这一行没有第 {0} 列"}
	ListNoColumn    = fact.Msg1[string]{En: "there is no column {0} with URLs", Zh: "没有含网址的 {0} 列"}
	ListWhichColumn = fact.Msg1[int]{
		En: "line {0} has URLs in several columns; name one with --column",
		Zh: "第 {0} 行有多列网址，请用 --column 指定",
	}
	ListAmbiguous = fact.Msg1[string]{
		En: "every line has \"{0}\" but there is no header; use --column 1 for a table, or --column 0 if it is part of the URLs",
		Zh: "每行都有 \"{0}\" 却没有表头；若是表格请用 --column 1，若它是网址的一部分请用 --column 0",
	}
	ListOpenQuote = fact.Fact{
		En: "a quote is not closed, and takes in the rows below it",
		Zh: "引号没有闭合，吞掉了后面的行",
	}
	ListNotSitemap = fact.Msg1[string]{
		En: "<{0}> does not belong in a sitemap or a feed",
		Zh: "<{0}> 不属于站点地图或订阅源",
	}
	ListBadXML = fact.Msg2[int, string]{
		En: "the XML is broken at line {0}: {1}",
		Zh: "XML 在第 {0} 行有误：{1}",
	}
	ListNested = fact.Msg1[string]{
		En: "a sitemap index may not lead to another index, so {0} is not read",
		Zh: "站点地图索引不能再指向另一个索引，所以没有读取 {0}",
	}
	ListOtherSite = fact.Msg1[string]{
		En: "{0} was skipped, because a sitemap index may lead only to its own site",
		Zh: "已跳过 {0}，因为站点地图索引只能指向本站的文件",
	}
)
