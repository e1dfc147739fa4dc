package text

import "crawlpad/robots/fact"

// A verdict in large letters.
var (
	BadgeAllowed  = fact.Fact{En: "ALLOWED", Zh: "允许抓取"}
	BadgeBlocked  = fact.Fact{En: "BLOCKED", Zh: "禁止抓取"}
	BadgeUnjudged = fact.Fact{En: "UNKNOWN", Zh: "不作判断"}
)

// The explanation of a verdict.
var (
	WhyLength   = fact.Msg1[int]{En: "{0} {0|character|characters}", Zh: "{0} 个字符"}
	WhyActsAs   = fact.Msg1[string]{En: "It counts as `{0}`.", Zh: "它相当于 `{0}`。"}
	WhyStar     = fact.Fact{En: "`*` stands for any text, or for none.", Zh: "`*` 代表任意多个字符。"}
	WhyStarHere = fact.Msg1[string]{
		En: "`*` stands for any text, here `{0}`.",
		Zh: "`*` 代表任意字符，这里是 `{0}`。",
	}
	WhyStars = fact.Fact{
		En: "Each `*` stands for any text, here for what lies between the underlined parts:",
		Zh: "每个 `*` 都代表任意字符，这里就是带下划线的几段之间的内容：",
	}
	WhyDollar    = fact.Fact{En: "`$` means that the URL must end there.", Zh: "`$` 表示网址必须到此结束。"}
	WhyNoEffect  = fact.Fact{En: "Slash and order have no effect here.", Zh: "结尾的斜杠和规则的顺序都不影响这个结果。"}
	WhyNow       = fact.Fact{En: "(now)", Zh: "(现在)"}
	WhyAllowThis = fact.Fact{En: "Allow this URL", Zh: "允许抓取此网址"}
	WhyBlockThis = fact.Fact{En: "Block this URL", Zh: "禁止抓取此网址"}
	WhyOtherWays = fact.Fact{En: "See other ways to change this answer", Zh: "查看改变这个结果的其他办法"}
)

// The list of crawlers.
var (
	CrawlersType = fact.Fact{
		En: "To filter, Tab to this list and type.",
		Zh: "按 Tab 移到列表，输入文字即可筛选。",
	}
	CrawlersFilter  = fact.Msg1[string]{En: "Filter: `{0}`", Zh: "筛选：`{0}`"}
	CrawlersUnnamed = fact.Fact{En: "any other crawler", Zh: "其他蜘蛛"}
	CrawlersCount   = fact.Msg2[int, int]{En: "{0} of {1} blocked", Zh: "{1} 个中有 {0} 个被禁止"}
	CrawlersIgnores = fact.Fact{En: "ignores robots.txt", Zh: "不遵守 robots.txt"}
	CrawlersSkips   = fact.Fact{En: "ignores the * group", Zh: "不遵守 * 组"}
	CrawlersElse    = fact.Msg1[string]{En: "falls back to {0}", Zh: "无单独规则组时遵守 {0}"}
	CrawlersLegend  = fact.Fact{
		En: "A crawler with no group of its own falls back to the groups in the last column. A ? marks what we assume, since its owner has not said.",
		Zh: "? 表示厂商没有说明，属于假定。",
	}
	CrawlersUnknown = fact.Msg1[string]{
		En: "No known crawler matches {0}. It would follow a group with that name, or else the * group.",
		Zh: "没有与 {0} 相符的已知蜘蛛。它会遵守同名的规则组，没有则遵守 * 组。",
	}
)

// The list of problems.
var (
	ProblemsHead    = fact.Msg2[int, fact.Fact]{En: "Line {0}, {1}", Zh: "第 {0} 行，{1}"}
	ProblemsExample = fact.Msg1[string]{En: "For example, it affects `{0}`.", Zh: "受影响的网址如 `{0}`。"}
	ProblemsFix     = fact.Msg1[fact.Fact]{En: "Fix: {0}", Zh: "修复：{0}"}
	ProblemsFixBy   = fact.Msg2[string, fact.Fact]{En: "Fix ({0}): {1}", Zh: "修复方法（{0}）：{1}"}
	ProblemsCount   = fact.Msg1[fact.Fact]{En: "Found {0}.", Zh: "共发现 {0}。"}
	ProblemsMore    = fact.Msg3[int, string, fact.Lines]{
		En: "{0} more {0|problem|problems} of the kind {1} {0|is|are} on {2|line|lines} {2}.",
		Zh: "另有 {0} 处 {1} 问题，在第 {2} 行。",
	}
	ProblemsNone      = fact.Fact{En: "No problems were found.", Zh: "没有发现问题。"}
	ProblemsUndecided = fact.Fact{
		En: "The check could not be finished, because the rules are too intricate to compare, as when they have very many stars. There may be more problems.",
		Zh: "规则过于复杂（例如 * 太多），无法比较，检查未能完成，可能还有其他问题。",
	}
)

// Problems counted by severity.
var (
	CountError   = fact.Msg1[int]{En: "{0} {0|error|errors}", Zh: "{0} 个错误"}
	CountWarning = fact.Msg1[int]{En: "{0} {0|warning|warnings}", Zh: "{0} 个警告"}
	CountNote    = fact.Msg1[int]{En: "{0} {0|note|notes}", Zh: "{0} 条提示"}
)

// The verdicts that an edit flips.
var (
	ChangesNone      = fact.Fact{En: "No URL changes for any crawler.", Zh: "所有蜘蛛的抓取结果都没有变化。"}
	ChangesNoneFor   = fact.Msg1[fact.Names]{En: "No URL changes for {0}.", Zh: "{0} 的抓取结果没有变化。"}
	ChangesUndecided = fact.Fact{
		En: "The result is undecided: some rules could not be compared, as happens when they have very many stars. More may change than is listed.",
		Zh: "未能判定：有些规则无法比较（例如 * 太多）。实际变化可能比列出的更多。",
	}
	ChangesNow = fact.Msg2[fact.Fact, fact.Verdict]{
		En: "Some URLs are now {1} for {0}, such as:",
		Zh: "对 {0}，以下这类网址变为{1}：",
	}
	ChangesExample = fact.Msg2[string, fact.Fact]{En: "`{0}` ({1})", Zh: "`{0}`（{1}）"}
	ChangesHome    = fact.Msg1[fact.Fact]{En: "`/`, the home page ({0})", Zh: "`/`，即首页（{0}）"}
	ChangesLine    = fact.Msg1[int]{En: "line {0}", Zh: "第 {0} 行"}
	RuleOnLine     = fact.Msg1[int]{En: " (line {0})", Zh: "（第 {0} 行）"}
	ChangesWasLine = fact.Msg1[int]{En: "line {0} before the edit", Zh: "原第 {0} 行"}
	ChangesOutage  = fact.Fact{En: "the server's failure", Zh: "服务器故障"}
	ChangesAt      = fact.Msg1[int]{En: "At line {0}:", Zh: "第 {0} 行起："}
	ChangesBrief   = fact.Msg3[string, fact.Verdict, fact.Fact]{
		En: "URLs such as `{0}` became {1} for {2}.",
		Zh: "对 {2}，`{0}` 这类网址变为{1}。",
	}
	ChangesDirectives = fact.Fact{En: "These other directives change:", Zh: "其他指令的改动："}
	DirectiveFor      = fact.Msg2[string, fact.Names]{En: "{0} for {1}", Zh: "{1} 的 {0}"}
	DirectiveAdded    = fact.Msg2[fact.Fact, string]{En: "{0} is added: `{1}`", Zh: "{0} 新增：`{1}`"}
	DirectiveRemoved  = fact.Msg2[fact.Fact, string]{En: "{0} is removed: `{1}`", Zh: "{0} 已删除：`{1}`"}
	DirectiveChanged  = fact.Msg3[fact.Fact, string, string]{
		En: "{0} was `{1}` and is now `{2}`",
		Zh: "{0} 由 `{1}` 改为 `{2}`",
	}
	ChangesListed = fact.Msg4[fact.Verdict, string, fact.Fact, fact.Fact]{
		En: "now {0}: {1} for {2} ({3})",
		Zh: "变为{0}：{1}，对 {2}（{3}）",
	}
	ChangesCount = fact.Msg3[int, int, int]{
		En: "Of {0} {0|URL|URLs}, {1} {1|is|are} now blocked and {2} now allowed.",
		Zh: "共 {0} 个网址，{1} 个变为禁止抓取，{2} 个变为允许抓取。",
	}
)

// Several crawlers, named in a few words.
var (
	NamesOthers = fact.Msg2[fact.Fact, int]{
		En: "{0} and {1} other {1|crawler|crawlers}",
		Zh: "{0} 及另外 {1} 个蜘蛛",
	}
	NamesUnnamed    = fact.Fact{En: "crawlers that have no group of their own", Zh: "没有单独规则组的蜘蛛"}
	NamesAndUnnamed = fact.Msg1[fact.Fact]{En: "{0} (and any unknown one)", Zh: "{0}（以及未知的蜘蛛）"}
)

// The summary of a list of URLs.
var (
	URLsElsewhere = fact.Msg1[int]{
		En: "{0} URLs are governed by another site's file.",
		Zh: "有 {0} 个网址归其他站点的文件管。",
	}
	URLsOtherHosts = fact.Msg2[int, string]{
		En: "{0} {0|URL gets|URLs get} no verdict, because {0|it is|they are} not on {1}. Each host has its own robots.txt.",
		Zh: "有 {0} 个网址不在 {1} 下，所以不作判断。每个域名都有自己的 robots.txt。",
	}
	URLsHostFlags = fact.Msg1[fact.Fact]{
		En: "{0} Use --host to choose another host, or --other-hosts to judge them all.",
		Zh: "{0}可用 --host 另选域名，或用 --other-hosts 判断全部网址。",
	}
	URLsEveryHost    = fact.Fact{En: "Every host, as if they all served this file", Zh: "所有域名（视为都使用这个文件）"}
	URLsAlso         = fact.Msg1[string]{En: "The pages of {0} are loaded too.", Zh: "同时载入了 {0} 中的页面。"}
	URLsNeedEncoding = fact.Fact{
		En: "This list is not UTF-8 text, so name its encoding. Excel on Chinese Windows saves CSV as gbk.",
		Zh: "这个列表不是 UTF-8 文本，请填写它的编码。中文版 Excel 保存的 CSV 一般是 gbk。",
	}
	URLsParts = fact.Msg1[fact.Names]{
		En: "The URLs were read from {0}. The other files or sheets are not lists of pages.",
		Zh: "网址读取自 {0}，其余文件或工作表不是网页列表。",
	}
	URLsPeople = fact.Msg1[int]{
		En: "{0} {0|visit by a person was|visits by people were} skipped, because robots.txt is only for crawlers.",
		Zh: "robots.txt 只约束蜘蛛，所以已跳过真人的访问记录，共 {0} 条。",
	}
	URLsNoURL = fact.Msg1[int]{
		En: "{0} {0|line that asks for no URL was|lines that ask for no URL were} skipped.",
		Zh: "已跳过没有请求网址的记录，共 {0} 条。",
	}
	URLsOtherCrawlers = fact.Msg1[int]{
		En: "{0} {0|line was|lines were} left out by --only.",
		Zh: "已跳过不属于 --only 所指蜘蛛的记录，共 {0} 条。",
	}
	URLsNone = fact.Fact{
		En: "Load the site's real URLs from a list, an export, a sitemap or an access log. As you edit, each rule then shows how many of them it decides.",
		Zh: "从列表、导出的表格、站点地图或访问日志载入网站的真实网址。之后编辑时，每条规则旁会显示它决定了多少个网址。",
	}
	URLsTotal   = fact.Msg1[int]{En: "{0} {0|URL|URLs}", Zh: "{0} 个网址"}
	URLsBlocked = fact.Fact{En: "Blocked URLs", Zh: "禁止抓取的网址"}
	URLsByRule  = fact.Fact{En: "How many URLs each rule decides", Zh: "每条规则决定的网址数"}
	URLsNoRule  = fact.Fact{En: "no rule matches", Zh: "没有匹配的规则"}
	URLsUnhit   = fact.Msg1[int]{En: "{0} {0|rule decides|rules decide} none of them", Zh: "{0} 条规则没有用到"}
	URLsBad     = fact.Msg1[int]{En: "{0} {0|row|rows} could not be read", Zh: "有 {0} 行无法读取"}
)

// Words that any list may need.
var (
	PanelMore     = fact.Msg1[int]{En: "and {0} more", Zh: "另有 {0} 项"}
	PanelNothing  = fact.Fact{En: "Nothing matches.", Zh: "没有符合的项。"}
	PanelUpdating = fact.Fact{En: "updating", Zh: "更新中"}
)
