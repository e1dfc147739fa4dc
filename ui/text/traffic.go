package text

import "crawlpad/robots/fact"

// The logs command.
var (
	ShortLogs = fact.Fact{En: "Count what crawlers fetch, and who disobeys", Zh: "统计蜘蛛抓了什么、谁没有遵守规则"}
	LongLogs  = fact.Fact{
		En: "Count the requests that crawlers made in access logs, and how many of them SOURCE blocks. Exits 1 if a crawler fetched what is blocked for it.",
		Zh: "统计访问日志里各个蜘蛛的请求数，以及其中有多少被 SOURCE 禁止。有蜘蛛抓取了被禁止的网址时退出码为 1。",
	}
	FlagBy    = fact.Fact{En: "what to count by", Zh: "按什么统计"}
	FlagUnder = fact.Fact{
		En: "count only the URLs that begin with this `PATH`",
		Zh: "只统计以这个路径（`PATH`）开头的网址",
	}
	FlagSince = fact.Fact{
		En: "count only the requests from this `DATE` on, such as 2027-01-31",
		Zh: "只统计从这个日期（`DATE`）起的请求，例如 2027-01-31",
	}
	FlagRanges = fact.Fact{
		En: "a `FILE` of a crawler's published IP addresses, to count forged requests; may be repeated",
		Zh: "蜘蛛官方公布的 IP 段文件（`FILE`），用来统计假蜘蛛的请求，可重复使用",
	}
	FlagLogAgent = fact.Fact{
		En: "the crawler to assume for lines that have no user agent",
		Zh: "没有 User-Agent 的记录按哪个蜘蛛计算",
	}
	LogsTotal = fact.Msg3[int, int, string]{
		En: "Crawlers made {0} {0|request|requests}. The file blocks {1} of them ({2}).",
		Zh: "蜘蛛共发出 {0} 次请求，其中 {1} 次（{2}）被这个文件禁止。",
	}
	LogsForgedTotal = fact.Msg2[int, int]{
		En: "{0} {0|request is|requests are} forged, because {0|it|they} came from outside the crawler's published addresses. The file blocks {1} of those.",
		Zh: "有 {0} 次请求来自假蜘蛛（IP 不在官方公布的范围内），其中 {1} 次被这个文件禁止。",
	}
	LogsByAgent = fact.Fact{
		En: "Requests by crawler, with the day of its last visit",
		Zh: "各蜘蛛的请求数和最近来访日期",
	}
	LogsByRule       = fact.Fact{En: "Requests by the rule that decides them", Zh: "各条规则决定的请求数"}
	LogsBySection    = fact.Fact{En: "Requests by folder", Zh: "各目录的请求数"}
	LogsByParameter  = fact.Fact{En: "Requests by URL parameter", Zh: "各网址参数的请求数"}
	LogsByStatus     = fact.Fact{En: "Requests by HTTP status", Zh: "各状态码的请求数"}
	LogsByDay        = fact.Fact{En: "Requests by day", Zh: "每天的请求数"}
	LogsNoParameters = fact.Fact{En: "None of these URLs has a parameter.", Zh: "这些网址都不带参数。"}
	LogsBlocked      = fact.Msg2[int, string]{En: "{0} blocked ({1})", Zh: "{0} 次被禁止（{1}）"}
	LogsForged       = fact.Msg1[int]{En: "{0} forged", Zh: "{0} 次来自假蜘蛛"}
	LogsNotLogged    = fact.Fact{En: "not in the log", Zh: "日志未记录"}
	LogsRest         = fact.Msg1[int]{En: "the rest, past the limit of {0} rows", Zh: "超过 {0} 行上限的其余部分"}
	LogsAllObey      = fact.Fact{En: "No crawler fetched a URL that is blocked for it.", Zh: "没有蜘蛛抓取被禁止的网址。"}
	LogsDisobey      = fact.Msg1[fact.Names]{En: "Blocked URLs were fetched by {0}.", Zh: "{0} 抓取了被禁止的网址。"}
	LogsToday        = fact.Fact{
		En: "Each request is judged by today's file, so a crawler may have obeyed an older one.",
		Zh: "所有请求都按现在的文件判断，蜘蛛当时遵守的可能是旧版本。",
	}
	LogsUnnamed = fact.Msg1[int]{
		En: "{0} {0|line has|lines have} no user agent and {0|was|were} skipped. To count {0|it|them}, name a crawler with --agent.",
		Zh: "有 {0} 条记录没有 User-Agent，已跳过。如需统计，请用 --agent 指定蜘蛛。",
	}
	LogsUndated = fact.Msg1[int]{
		En: "{0} {0|line has|lines have} no time to compare with --since, and {0|was|were} skipped.",
		Zh: "有 {0} 条记录没有时间，无法与 --since 比较，已跳过。",
	}
	LogsAllForged = fact.Fact{
		En: "No request came from inside the published addresses. If the site is behind a proxy or a CDN, its log may have that server's address in place of the crawler's.",
		Zh: "没有任何请求来自官方公布的 IP 段。如果网站用了代理或 CDN，日志里记录的可能是它们的 IP，而不是蜘蛛的。",
	}
	LogsRangesUnused = fact.Fact{
		En: "No request could be checked, because none came from inside those addresses and it is not known whose they are. Name their crawler, as in --ranges Googlebot=FILE.",
		Zh: "没有请求来自这些 IP 段，也无法得知它们属于哪个蜘蛛，所以未能核对。请写明蜘蛛，例如 --ranges Googlebot=FILE。",
	}
	LogsTooManyRanges = fact.Msg1[int]{
		En: "--ranges may be given at most {0} times",
		Zh: "--ranges 最多只能使用 {0} 次",
	}
	LogsBadDate = fact.Msg1[string]{
		En: "--since takes a date such as 2027-01-31, and not \"{0}\"",
		Zh: "--since 的日期应写成 2027-01-31 这样的格式，而不是 \"{0}\"",
	}
	LogsNotALog = fact.Fact{
		En: "this is a list of URLs, and not an access log. To judge it, use crawlpad check --urls",
		Zh: "这是网址列表，不是访问日志。要判断这些网址，请用 crawlpad check --urls",
	}
)

// What an edit puts at stake.
var (
	FlagWeight = fact.Fact{
		En: "the `COLUMN` that says how much each URL matters, such as Clicks",
		Zh: "表示网址重要程度的列（`COLUMN`），例如\"点击次数\"",
	}
	FlagDiffSummary = fact.Fact{
		En: "with --urls, count the URLs that flip for each crawler",
		Zh: "配合 --urls，按蜘蛛统计结果改变的网址数",
	}
	FlagDiffAll = fact.Fact{
		En: "also count changes to Sitemap, Crawl-delay and other directives, in rows and in the exit status",
		Zh: "把 Sitemap、Crawl-delay 等其他指令的改动也计入数据行和退出码",
	}
	ErrorNeedsList = fact.Msg1[string]{
		En: "{0} needs a list, given with --urls",
		Zh: "{0} 需要配合 --urls 指定的列表使用",
	}
	ErrorAllSummary = fact.Fact{
		En: "the rows of --summary have no place for directives. Run diff --all without it, or leave out --format",
		Zh: "--summary 的数据行里没有指令这一项。请去掉 --summary 再运行 diff --all，或去掉 --format",
	}
	ErrorWeightNeedsSummary = fact.Fact{
		En: "in check, --weight needs --summary",
		Zh: "在 check 中，--weight 需要配合 --summary 使用",
	}
	StakeNow = fact.Msg3[fact.Fact, fact.Fact, fact.Verdict]{
		En: "For {0}, {1} now {2}.",
		Zh: "对 {0} 来说，{1}现在{2}。",
	}
	StakeWeighted = fact.Msg3[int, string, string]{
		En: "{0} {0|URL|URLs} with {1} of {2} {0|is|are}",
		Zh: "{0} 个网址（占 {2} 的 {1}）",
	}
	StakeURLs = fact.Msg2[int, string]{
		En: "{0} {0|URL|URLs} ({1} of the list) {0|is|are}",
		Zh: "{0} 个网址（占列表的 {1}）",
	}
	StakeRequests = fact.Msg2[int, string]{
		En: "{0} {0|request|requests} ({1} of its total) {0|is|are}",
		Zh: "{0} 次请求（占其请求的 {1}）",
	}
	StakeExample = fact.Msg1[string]{En: "One is `{0}`", Zh: "例如 `{0}`"}
	WeightShare  = fact.Msg3[string, string, string]{En: "{0}: {1} ({2})", Zh: "{0}：{1}（{2}）"}
	StakeClicks  = fact.Msg2[int, string]{
		En: "{0} {0|page|pages} with {1} of clicks {0|is|are}",
		Zh: "{0} 个页面（占点击量的 {1}）",
	}
	StakeTitle = fact.Fact{En: "What is at stake", Zh: "对真实流量的影响"}
	StakeNone  = fact.Fact{
		En: "None of the loaded URLs changes for a major crawler.",
		Zh: "对主要的蜘蛛来说，已载入网址的结果都没有变化。",
	}
	TreeURLs     = fact.Fact{En: "URLs", Zh: "网址数"}
	TreeRequests = fact.Fact{En: "Requests", Zh: "请求数"}
	TreeTitle    = fact.Msg2[fact.Fact, string]{En: "{0} in {1}", Zh: "{1} 下的{0}"}
	TreeClicks   = fact.Fact{En: "Clicks", Zh: "点击量"}
	TreeLegend   = fact.Fact{
		En: "The second part of a bar is blocked. A minus shows the share of clicks that is blocked.",
		Zh: "条形的后一段表示被禁止的部分，带减号的百分比是被禁止的点击量占比。",
	}
	TreeUp   = fact.Msg1[string]{En: "Go back to {0}", Zh: "返回 {0}"}
	TreeLeaf = fact.Msg2[int, int]{
		En: "It has {0} in all, with {1} blocked, and nothing further to open.",
		Zh: "共 {0} 个，其中 {1} 个被禁止，下面没有更多层级。",
	}
	TreeLost = fact.Msg1[string]{En: "-{0} ", Zh: "-{0} "}
	TreeTip  = fact.Fact{
		En: "Enter opens it, Ctrl+D blocks or allows it, and Space marks it as waste.",
		Zh: "按 Enter 展开，按 Ctrl+D 禁止或允许，按空格标记为无用。",
	}
	TreeAsk = fact.Msg2[string, string]{
		En: "What should happen to {0} for {1}?",
		Zh: "对 {1} 来说，{0} 要如何处理？",
	}
	TreeBlock       = fact.Fact{En: "Block it", Zh: "禁止抓取"}
	TreeAllow       = fact.Fact{En: "Allow it", Zh: "允许抓取"}
	TreeMake        = fact.Msg2[string, fact.Verdict]{En: "Make {0} {1}", Zh: "将 {0} 设为{1}"}
	TreeMarkedAbout = fact.Fact{
		En: "These rules close what you marked, except where it looks like pages that earn clicks. Every other loaded URL stays open.",
		Zh: "这些规则会禁止你标记的部分，但与有点击的页面难以区分的除外。其他已载入的网址仍然允许抓取。",
	}
	CmdSetNode     = fact.Fact{En: "Block or allow the selected folder or parameter", Zh: "禁止或允许选中的目录或参数"}
	CmdBlockMarked = fact.Fact{En: "Suggest rules for what is marked as waste", Zh: "为标记为无用的部分生成规则"}
	CmdSetPolicy   = fact.Fact{
		En: "Ban or let in a kind of crawler, such as AI",
		Zh: "封禁或放行某类蜘蛛（如 AI 蜘蛛）",
	}
	PolicyBan    = fact.Msg1[fact.Fact]{En: "Ban: {0}", Zh: "封禁：{0}"}
	PolicyAdmit  = fact.Msg1[fact.Fact]{En: "Let in: {0}", Zh: "放行：{0}"}
	FlagEditURLs = fact.Fact{
		En: "load a log or an export with the file; give it twice to load one of each",
		Zh: "同时载入日志或导出的表格，使用两次可各载入一个",
	}
	StatusListsLoaded = fact.Fact{
		En: "The URLs are loaded. The URLs tab shows them.",
		Zh: "网址已载入，可在\"网址\"标签中查看。",
	}
)
