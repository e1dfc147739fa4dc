package say

import "crawlpad/robots/fact"

// A verdict with the line that decides it.
var (
	DecisionDefault = fact.Msg1[fact.Verdict]{En: "{0} (no rule)", Zh: "{0}（无规则）"}
	DecisionLine    = fact.Msg2[fact.Verdict, int]{En: "{0} by line {1}", Zh: "{0}（第 {1} 行）"}
)

// What a change would do to a verdict.
var (
	WouldFlip = fact.Msg1[fact.Verdict]{En: "this URL would be {0}", Zh: "此网址会变为{0}"}
	WouldStay = fact.Msg1[fact.Verdict]{En: "this URL would still be {0}", Zh: "此网址仍是{0}"}
)

// Why a verdict is what it is.
var (
	ReasonLongest = fact.Msg1[int]{En: "by line {0}, longest match", Zh: "第 {0} 行是最长的匹配"}
	ReasonOnly    = fact.Msg1[int]{En: "by line {0}, the only match", Zh: "第 {0} 行是唯一的匹配"}
	ReasonFirst   = fact.Msg1[int]{En: "by line {0}, first match", Zh: "第 {0} 行是最先的匹配"}
	ReasonTie     = fact.Msg1[int]{
		En: "by line {0}: a tie in length, and Allow wins ties",
		Zh: "第 {0} 行：长度相同时 Allow 优先",
	}
	ReasonEmpty = fact.Msg1[int]{
		En: "by line {0}: an empty rule blocks nothing",
		Zh: "第 {0} 行是空规则，不禁止任何网址",
	}
	ReasonTwin = fact.Msg1[int]{
		En: "by line {0}: for Google, allowing an index.htm opens its folder too",
		Zh: "第 {0} 行：允许 index.htm 时，谷歌也会抓取它所在的目录首页",
	}
	ReasonNoRule   = fact.Fact{En: "because no rule matches", Zh: "没有规则匹配"}
	ReasonNoGroup  = fact.Fact{En: "because no group applies", Zh: "没有适用的规则组"}
	ReasonItself   = fact.Fact{En: "because /robots.txt always is", Zh: "/robots.txt 本身总是可以抓取"}
	ReasonIgnores  = fact.Msg1[string]{En: "because {0} ignores robots.txt", Zh: "{0} 不理会 robots.txt"}
	ReasonTooLarge = fact.Fact{En: "because the file is too large", Zh: "文件过大"}
	ReasonOutage   = fact.Fact{
		En: "because the server failed to give its robots.txt",
		Zh: "服务器未能返回 robots.txt",
	}
)

// Why a rule that matches does not decide.
var (
	LostShorter = fact.Fact{En: "loses: it is shorter", Zh: "落选：较短"}
	LostLater   = fact.Fact{En: "loses: it comes later", Zh: "落选：位置靠后"}
	LostTie     = fact.Fact{En: "loses: Allow wins a tie", Zh: "落选：等长时 Allow 优先"}
	LostSame    = fact.Fact{En: "says the same, later", Zh: "结果相同，位置靠后"}
)

// What must be read together with a verdict.
var (
	AlertUnread = fact.Msg2[fact.Lines, fact.Verdict]{
		En: "Crawlers cannot read {0|line|lines} {0}. If they could, this URL would be {1}.",
		Zh: "蜘蛛读不懂第 {0} 行。若能读懂，此网址会变为{1}。",
	}
	AlertUnreadSame = fact.Msg2[fact.Lines, fact.Verdict]{
		En: "Crawlers cannot read {0|line|lines} {0}. Mended, it is still {1}.",
		Zh: "蜘蛛读不懂第 {0} 行。修复后仍是{1}。",
	}
	AlertUTF16 = fact.Msg1[fact.Fact]{
		En: "Crawlers cannot read UTF-16. In UTF-8, {0}.",
		Zh: "蜘蛛读不懂 UTF-16。改为 UTF-8 后，{0}。",
	}
	AlertTemplate = fact.Fact{
		En: "This file is a template, so the file that it builds may give another answer.",
		Zh: "这个文件是模板，生成后的文件可能得出不同的结果。",
	}
	AlertWideURL = fact.Msg2[string, fact.Verdict]{
		En: "The URL has full-width punctuation. `{0}` is {1}.",
		Zh: "网址里有全角符号。`{0}` 的结果是{1}。",
	}
	AlertElsewhere = fact.Msg1[string]{
		En: "This file does not govern that URL; {0} does.",
		Zh: "该网址不归本文件管，而由 {0} 决定。",
	}
)

// How the user agent and the URL were read.
var (
	ReadAgent   = fact.Msg1[string]{En: "The agent is taken as {0}.", Zh: "蜘蛛识别为 {0}。"}
	ReadUnknown = fact.Msg2[string, string]{
		En: "No known crawler is called {0}. Did you mean {1}?",
		Zh: "没有名为 {0} 的已知蜘蛛。是否指 {1}？",
	}
	ReadURL     = fact.Msg1[string]{En: "A crawler asks for `{0}`", Zh: "蜘蛛请求的路径是 `{0}`"}
	ReadDecoded = fact.Msg1[string]{En: "Unescaped, the path is `{0}`", Zh: "路径解码后是 `{0}`"}
)

// Which group of rules a crawler obeys, and why.
var (
	GroupNamed = fact.Msg2[string, int]{
		En: "Line {1} names {0}, so only that group applies.",
		Zh: "第 {1} 行点名了 {0}，所以只看该组。",
	}
	GroupFallback = fact.Msg3[string, string, int]{
		En: "None names {0}, so it takes the {1} group (line {2}) before *.",
		Zh: "没有组点名 {0}，它先用 {1} 组（第 {2} 行），而不是 * 组。",
	}
	GroupStar = fact.Msg2[string, int]{
		En: "None names {0}, so * applies (line {1}).",
		Zh: "没有组点名 {0}，所以用 * 组（第 {1} 行）。",
	}
	GroupUnnamed = fact.Msg1[int]{
		En: "A crawler that no group names obeys * (line {0}).",
		Zh: "未被点名的蜘蛛遵守 * 组（第 {0} 行）。",
	}
	GroupNone = fact.Msg1[string]{
		En: "None names {0}, and there is no * group.",
		Zh: "没有组点名 {0}，也没有 * 组。",
	}
	GroupNoStar    = fact.Fact{En: "There is no * group.", Zh: "没有 * 组。"}
	GroupSkipsStar = fact.Msg1[string]{
		En: "{0} obeys only a group that names it, never *, and none does.",
		Zh: "{0} 只遵守点名它的组，从不看 * 组，而文件没有点名它。",
	}
	GroupIgnores = fact.Msg1[string]{
		En: "{0} does not read robots.txt. Only the server can keep it out.",
		Zh: "{0} 不读 robots.txt，只能在服务器上拦截。",
	}
	GroupTooLarge = fact.Msg1[fact.Size]{
		En: "Yandex is reported to treat a file over {0} as no file.",
		Zh: "据报道，文件超过 {0} 时 Yandex 视其为不存在。",
	}
	GroupOutage = fact.Fact{
		En: "With no answer about the rules, crawlers stay away from the whole site.",
		Zh: "拿不到规则时，蜘蛛会暂停抓取整个网站。",
	}
	GroupPooled = fact.Msg1[fact.Lines]{
		En: "The groups at lines {0} count as one.",
		Zh: "第 {0} 行的几个组合并生效。",
	}
	GroupJoined = fact.Msg3[int, string, fact.Fact]{
		En: "It also gets the rules meant for {1} (line {0}): only a rule ends a list of names, not Crawl-delay, Sitemap or a blank line. With the groups parted, {2}.",
		Zh: "写给 {1}（第 {0} 行）的规则也落到了它头上：只有规则行才能结束名单，Crawl-delay、Sitemap 和空行都不能。把两组分开后，{2}。",
	}
	GroupLoses = fact.Msg2[fact.Lines, fact.Names]{
		En: "It does not see the * {0|rule on line|rules on lines} {0} ({1}).",
		Zh: "它看不到 * 组第 {0} 行的规则（{1}）。",
	}
	GroupStarWould = fact.Msg2[int, fact.Verdict]{
		En: "Under *, this URL would be {1} by line {0}.",
		Zh: "若按 * 组，此网址因第 {0} 行而{1}。",
	}
	GroupStarAssumed = fact.Fact{
		En: "That it obeys * is assumed; its vendor has not said.",
		Zh: "厂商未说明它是否遵守 * 组，这里假定遵守。",
	}
	GroupPartly = fact.Msg1[string]{
		En: "{0} does not always obey robots.txt.",
		Zh: "{0} 并不总是遵守 robots.txt。",
	}
)

// What a crawler makes of Crawl-delay.
var (
	DelayHeeded = fact.Msg3[string, int, string]{
		En: "Crawl-delay {0} (line {1}): {2} waits that many seconds between pages.",
		Zh: "Crawl-delay {0}（第 {1} 行）：{2} 每次抓取会间隔这么多秒。",
	}
	DelayIgnored = fact.Msg3[string, int, string]{
		En: "Crawl-delay {0} (line {1}): {2} ignores it.",
		Zh: "Crawl-delay {0}（第 {1} 行）：{2} 不理会它。",
	}
	DelayUnknown = fact.Msg3[string, int, string]{
		En: "Crawl-delay {0} (line {1}): whether {2} heeds it is not known.",
		Zh: "Crawl-delay {0}（第 {1} 行）：不清楚 {2} 是否遵守。",
	}
)
