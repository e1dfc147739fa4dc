package say

import "crawlpad/robots/fact"

// A verdict with the line that decides it, and what a change would do to it.
var (
	DecisionLine = fact.Msg2[fact.Verdict, int]{En: "{0} by line {1}", Zh: "{0}（第 {1} 行）"}
	WouldFlip    = fact.Msg1[fact.Verdict]{En: "this URL would be {0}", Zh: "此网址会变为{0}"}
	WouldStay    = fact.Msg1[fact.Verdict]{En: "this URL would still be {0}", Zh: "此网址仍然{0}"}
)

// The words that follow a verdict.
var (
	ReasonLine     = fact.Msg1[int]{En: "by line {0}", Zh: "依据：第 {0} 行"}
	ReasonNoRule   = fact.Fact{En: "because no rule matches", Zh: "原因：没有匹配的规则"}
	ReasonNoGroup  = fact.Fact{En: "because no group applies", Zh: "原因：没有适用的规则组"}
	ReasonItself   = fact.Fact{En: "whatever the rules say", Zh: "原因：它不受规则限制"}
	ReasonIgnores  = fact.Fact{En: "whatever the file says", Zh: "原因：它不遵守 robots.txt"}
	ReasonTooLarge = fact.Fact{En: "because the file is too large", Zh: "原因：文件过大"}
	ReasonOutage   = fact.Fact{En: "because the server failed", Zh: "原因：服务器出错"}
)

// How the rules lead to a verdict.
var (
	BecauseNoRule = fact.Fact{En: "A URL that no rule blocks is allowed.", Zh: "没有被规则禁止的网址都可以抓取。"}
	BecauseItself = fact.Fact{
		En: "The standard always lets a crawler fetch /robots.txt itself.",
		Zh: "按照标准，/robots.txt 这个文件本身总是可以抓取。",
	}
	BecauseAll     = fact.Msg1[string]{En: "The path `{0}` matches every URL.", Zh: "路径 `{0}` 会匹配所有网址。"}
	BecauseOnly    = fact.Msg1[fact.Fact]{En: "The URL {0}.", Zh: "此网址{0}。"}
	BecauseAgree   = fact.Msg1[fact.Fact]{En: "{0} match, and they agree.", Zh: "有{0}匹配，结果一致。"}
	BecauseLonger  = fact.Fact{En: "Two rules match, and the longer wins.", Zh: "有两条规则匹配，较长的一条优先。"}
	BecauseLongest = fact.Msg1[int]{
		En: "{0} rules match, and the longest wins.",
		Zh: "有 {0} 条规则匹配，最长的一条优先。",
	}
	BecauseFirst = fact.Msg1[fact.Fact]{En: "{0} match, and the first wins.", Zh: "有{0}匹配，排在前面的优先。"}
	BecauseTie   = fact.Fact{
		En: "An Allow and a Disallow of the same length match, and Allow wins a tie.",
		Zh: "匹配的 Allow 和 Disallow 一样长，这时 Allow 优先。",
	}
	BecauseEmpty = fact.Fact{
		En: "That rule has no path, and an empty rule blocks nothing.",
		Zh: "这条规则没有写路径，空规则不禁止任何网址。",
	}
	BecauseEmptyOpens = fact.Fact{
		En: "Yandex reads an empty Disallow as `Allow: /`, and Allow wins a tie.",
		Zh: "Yandex 把空的 Disallow 当作 `Allow: /`，而长度相同时 Allow 优先。",
	}
	BecauseTwin = fact.Fact{
		En: "Google takes an Allow for a folder's index page to cover the folder's own address too.",
		Zh: "允许抓取某个目录的 index 页面时，谷歌也会允许抓取该目录本身的网址。",
	}
	TwoRules  = fact.Fact{En: "Two rules", Zh: "两条规则"}
	SomeRules = fact.Msg1[int]{En: "{0} rules", Zh: " {0} 条规则"}
)

// What is surprising about the rules that match.
var (
	RulesCloseAll  = fact.Msg1[fact.Fact]{En: "The whole site is closed to {0}.", Zh: "整个网站都禁止 {0} 抓取。"}
	RulesOnlyAllow = fact.Fact{
		En: "Its group blocks nothing, since Allow lines alone never block a URL.",
		Zh: "它的规则组没有禁止任何网址：只写 Allow 不会禁止抓取。",
	}
	RulesLiteralLength = fact.Fact{
		En: "Yandex does not count a `*` or a final `$` in a rule's length.",
		Zh: "Yandex 计算规则长度时，不算 `*` 和结尾的 `$`。",
	}
	RulesEncodedLength = fact.Fact{
		En: "Length is counted after %-encoding, in which one letter can become up to nine characters.",
		Zh: "长度按网址的 % 编码计算，一个汉字算 9 个字符。",
	}
	RulesYandexEscapes = fact.Fact{
		En: "Yandex asks for paths in %-codes, so it may not match a rule with other letters as we do here.",
		Zh: "Yandex 要求路径使用 % 编码，含有其他文字的规则未必能像这里一样匹配。",
	}
	RulesPadded = fact.Msg2[int, string]{
		En: "Line {0} wins only because each star counts as a character. `{1}` matches the same URLs, and would lose.",
		Zh: "每个星号都算一个字符，第 {0} 行因此才更长。`{1}` 匹配的网址完全相同，却不会生效。",
	}
	RulesPartOfName = fact.Msg3[int, string, string]{
		En: "Line {0} seems meant for the parameter `{1}`. It also catches `{2}`, since it can match part of a longer name.",
		Zh: "第 {0} 行本意应是针对参数 `{1}`，但它也能匹配参数名的一部分，所以误伤了 `{2}`。",
	}
	RulesEmpty = fact.Msg2[int, int]{
		En: "Line {0} is empty. An empty rule cancels nothing, so line {1} still applies.",
		Zh: "第 {0} 行是空规则。空规则不会取消其他规则，所以第 {1} 行仍然生效。",
	}
)

// What must be read together with a verdict.
var (
	AlertUnread = fact.Msg2[fact.Lines, fact.Verdict]{
		En: "This crawler cannot read {0|line|lines} {0}. If it could, this URL would be {1}.",
		Zh: "这个蜘蛛无法识别第 {0} 行。如果能识别，此网址会变为{1}。",
	}
	AlertUTF16 = fact.Msg1[fact.Fact]{
		En: "Crawlers cannot read a file that is saved as UTF-16. In UTF-8, {0}.",
		Zh: "蜘蛛无法识别 UTF-16 编码的文件。改为 UTF-8 后，{0}。",
	}
	AlertTemplate = fact.Fact{
		En: "This file is a template, so the file that it builds may give another answer.",
		Zh: "这个文件是模板，生成后的文件可能得出不同的结果。",
	}
	AlertWideURL = fact.Msg2[string, fact.Verdict]{
		En: "The URL has full-width punctuation. If you meant `{0}`, that is {1}.",
		Zh: "网址里有全角符号。如果你指的是 `{0}`，结果是{1}。",
	}
	AlertElsewhere = fact.Msg1[string]{
		En: "This file does not govern that URL; {0} does.",
		Zh: "该网址不归本文件管，而由 {0} 决定。",
	}
	AlertPurpose = fact.Fact{
		En: "That stands for several crawlers, whose verdicts may differ from this one. The Crawlers tab has each of them.",
		Zh: "这代表一类蜘蛛，各自的结果可能与这里不同，请到\"蜘蛛\"标签中逐个查看。",
	}
	AlertUnknown = fact.Msg2[string, string]{
		En: "No known crawler is called {0}. Did you mean {1}?",
		Zh: "没有名为 {0} 的已知蜘蛛。你要找的是不是 {1}？",
	}
)

// How the user agent and the URL were read.
var (
	ReadAgent = fact.Msg1[string]{
		En: "The name that counts in robots.txt is {0}.",
		Zh: "它在 robots.txt 里使用的名称是 {0}。",
	}
	ReadDialect = fact.Msg2[string, fact.Fact]{
		En: "You chose to read the file in the `{0}` dialect ({1}).",
		Zh: "你选择了按 `{0}`（{1}）解析这个文件。",
	}
	ReadURL     = fact.Msg1[string]{En: "A crawler asks for this URL as `{0}`.", Zh: "蜘蛛实际请求的路径是 `{0}`。"}
	ReadDecoded = fact.Msg1[string]{En: "The %-codes in this URL spell `{0}`.", Zh: "此网址解码后是 `{0}`。"}
)

// Which group of rules a crawler follows, and why.
var (
	GroupNamed = fact.Msg2[string, int]{
		En: "{0} has its own group (line {1}), so it follows only that group.",
		Zh: "{0} 有单独的规则组（第 {1} 行），因此只遵守这一组。",
	}
	GroupFallback = fact.Msg3[string, string, int]{
		En: "{0} has no group of its own, so it follows {1}'s group (line {2}).",
		Zh: "{0} 没有单独的规则组，因此遵守 {1} 的规则组（第 {2} 行）。",
	}
	GroupStar = fact.Msg1[string]{
		En: "{0} has no group of its own, so it follows the * group.",
		Zh: "{0} 没有单独的规则组，因此遵守 * 组。",
	}
	GroupUnnamed = fact.Fact{
		En: "A crawler with no group of its own follows the * group.",
		Zh: "没有单独规则组的蜘蛛都遵守 * 组。",
	}
	GroupNone = fact.Msg1[string]{
		En: "{0} has no group of its own, and there is no * group, so it may fetch everything.",
		Zh: "{0} 没有单独的规则组，文件里也没有 * 组，因此它可以抓取全站。",
	}
	GroupNoStar = fact.Fact{
		En: "There is no * group, so a crawler with no group of its own may fetch everything.",
		Zh: "文件里没有 * 组，因此没有单独规则组的蜘蛛可以抓取全站。",
	}
	GroupSkipsStar = fact.Msg1[string]{
		En: "{0} ignores the * group, and has no group of its own.",
		Zh: "{0} 不遵守 * 组，也没有单独的规则组。",
	}
	GroupIgnores = fact.Msg1[string]{
		En: "{0} ignores robots.txt. Only the server can keep it out.",
		Zh: "{0} 不遵守 robots.txt，只能在服务器上拦截。",
	}
	GroupTooLarge = fact.Msg1[fact.Size]{
		En: "Yandex is reported to ignore a file that is larger than {0}.",
		Zh: "据称，文件超过 {0} 时，Yandex 会忽略整个文件。",
	}
	GroupOutage = fact.Fact{
		En: "The server failed to give its robots.txt. Until it does, crawlers stay away from the whole site.",
		Zh: "服务器没能返回 robots.txt。在恢复之前，蜘蛛会暂停抓取整个网站。",
	}
	GroupPooled = fact.Msg1[fact.Lines]{
		En: "The groups at lines {0} have the same name, so they count as one.",
		Zh: "第 {0} 行的规则组名称相同，因此合并生效。",
	}
	GroupJoined = fact.Msg3[int, string, fact.Verdict]{
		En: "The rules meant for {1} (line {0}) reach it too, because no Allow or Disallow ends the group above them. If the two groups were separate, this URL would be {2}.",
		Zh: "{1}（第 {0} 行）的规则对它同样生效，因为两组之间没有 Allow 或 Disallow，被意外合并了。把两组分开后，此网址会变为{2}。",
	}
	GroupStarBlocks = fact.Msg1[int]{
		En: "Line {0} would block this URL, but it is in the * group.",
		Zh: "第 {0} 行本可以禁止抓取此网址，但它属于 * 组。",
	}
	GroupStarAllows = fact.Msg1[int]{
		En: "Line {0} would allow this URL, but it is in the * group.",
		Zh: "第 {0} 行本可以允许抓取此网址，但它属于 * 组。",
	}
	GroupOpensAll = fact.Msg1[fact.Fact]{
		En: "{0} The crawler's own group blocks nothing, so the whole site is open to it.",
		Zh: "{0}这个蜘蛛自己的规则组没有禁止任何网址，所以它可以抓取全站。",
	}
	GroupMisnamed = fact.Msg3[int, fact.Fact, fact.Verdict]{
		En: "Line {0} does not reach it. {1} With the name corrected, this URL would be {2}.",
		Zh: "第 {0} 行对它不生效。{1}改正名称后，此网址会变为{2}。",
	}
	NameMisspelt = fact.Msg2[string, string]{
		En: "The name there is `{0}`, but this crawler answers to {1}.",
		Zh: "那里写的是 `{0}`，而这个蜘蛛的名称是 {1}。",
	}
	NameWildcard = fact.Msg2[string, string]{
		En: "A star in a name is not a wildcard, so `{0}` does not stand for {1}.",
		Zh: "名称里的星号不是通配符，`{0}` 不能代表 {1}。",
	}
	GroupStarAssumed = fact.Msg1[string]{
		En: "We assume that {0} follows the * group. Its owner has not said so.",
		Zh: "厂商没有说明 {0} 是否遵守 * 组，这里假定它遵守。",
	}
	GroupPartly = fact.Msg1[string]{
		En: "{0} does not always obey robots.txt, so it may fetch this URL anyway.",
		Zh: "{0} 并不总是遵守 robots.txt，仍有可能抓取此网址。",
	}
	AnyCrawler = fact.Fact{En: "any other crawler", Zh: "其他蜘蛛"}
)
