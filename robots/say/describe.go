package say

import "crawlpad/robots/fact"

// What one line of the file does.
var (
	DescribeComment = fact.Msg1[int]{
		En: "Line {0} is a comment. Crawlers skip it.",
		Zh: "第 {0} 行是注释，蜘蛛会跳过。",
	}
	DescribeSitemap = fact.Msg1[int]{
		En: "Line {0} tells every crawler where to find a sitemap.",
		Zh: "第 {0} 行告诉所有蜘蛛站点地图在哪里。",
	}
	DescribeDelay = fact.Msg2[int, string]{
		En: "Line {0} asks crawlers to wait {1} seconds between pages. Google ignores it.",
		Zh: "第 {0} 行要求蜘蛛每隔 {1} 秒抓取一次。谷歌不支持这条指令。",
	}
	DescribeUnread = fact.Msg2[int, string]{
		En: "Line {0} is not a rule for {1}, and does not affect what it may fetch.",
		Zh: "第 {0} 行对 {1} 来说不是规则，不影响它能抓取哪些网址。",
	}
	DescribeNotFor = fact.Msg2[string, fact.Fact]{
		En: "{1} {0} does not follow this group.",
		Zh: "{1}{0} 不遵守这个规则组。",
	}
	DescribeStar = fact.Msg1[int]{
		En: "Line {0} is for every crawler that has no group of its own.",
		Zh: "第 {0} 行针对所有没有单独规则组的蜘蛛。",
	}
	DescribeAgent = fact.Msg2[int, string]{
		En: "Line {0} is for the crawler named {1}.",
		Zh: "第 {0} 行针对名为 {1} 的蜘蛛。",
	}
	DescribeKnown = fact.Msg4[int, string, string, fact.Fact]{
		En: "Line {0} is for {1}, which {2} runs ({3}).",
		Zh: "第 {0} 行针对 {2} 的 {1}（用途：{3}）。",
	}
	DescribeEmpty = fact.Msg1[int]{
		En: "Line {0} has no path, so it blocks nothing.",
		Zh: "第 {0} 行是空规则，不禁止任何网址。",
	}
	DescribeDead = fact.Msg1[int]{
		En: "Line {0} matches nothing, because a path must begin with / or *.",
		Zh: "第 {0} 行匹配不到任何网址，因为路径必须以 / 或 * 开头。",
	}
	DescribeAllows = fact.Msg2[int, fact.Fact]{En: "Line {0} allows {1}.", Zh: "第 {0} 行允许抓取{1}。"}
	DescribeBlocks = fact.Msg2[int, fact.Fact]{En: "Line {0} blocks {1}.", Zh: "第 {0} 行禁止抓取{1}。"}
)

// Which URLs a pattern matches.
var (
	ReachAll   = fact.Fact{En: "every URL", Zh: "所有网址"}
	ReachExact = fact.Msg1[string]{En: "only the URL `{0}`", Zh: " `{0}` 这一个网址"}
	ReachAny   = fact.Msg1[fact.Fact]{En: "every URL that {0}", Zh: "所有{0}的网址"}
)

// What a URL must do to match a pattern.
var (
	ReachIs         = fact.Msg1[string]{En: "is exactly `{0}`", Zh: "正好是 `{0}`"}
	ReachStarts     = fact.Msg1[string]{En: "starts with `{0}`", Zh: "以 `{0}` 开头"}
	ReachHas        = fact.Msg1[string]{En: "contains `{0}`", Zh: "包含 `{0}`"}
	ReachEnds       = fact.Msg1[string]{En: "ends in `{0}`", Zh: "以 `{0}` 结尾"}
	ReachFits       = fact.Msg1[string]{En: "fits the pattern `{0}`", Zh: "符合 `{0}`"}
	ReachAnd        = fact.Msg2[fact.Fact, fact.Fact]{En: "{0} and then {1}", Zh: "{0}，之后{1}"}
	ReachThen       = fact.Msg2[fact.Fact, fact.Fact]{En: "{0}, then {1}", Zh: "{0}，之后{1}"}
	ReachAfterSlash = fact.Msg1[fact.Fact]{En: "{0}, after its first slash", Zh: "在第一个斜杠之后{0}"}
)
