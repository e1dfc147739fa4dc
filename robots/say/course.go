package say

import "crawlpad/robots/fact"

// The questions that a lesson asks.
var (
	AskFetch  = fact.Msg2[string, string]{En: "Will {0} fetch `{1}`?", Zh: "{0} 会抓取 `{1}` 吗？"}
	AskIndex  = fact.Msg2[string, string]{En: "Will {0} list `{1}`?", Zh: "{0} 会收录 `{1}` 吗？"}
	AskFollow = fact.Msg2[string, string]{
		En: "Will {0} follow the link to `{1}`?",
		Zh: "{0} 会跟踪指向 `{1}` 的链接吗？",
	}
)

// A lesson's goals.
var (
	GoalAllow   = fact.Msg2[string, string]{En: "{0} must be able to fetch `{1}`", Zh: "允许 {0} 抓取 `{1}`"}
	GoalBlock   = fact.Msg2[string, string]{En: "{0} must not fetch `{1}`", Zh: "禁止 {0} 抓取 `{1}`"}
	GoalIndex   = fact.Msg2[string, string]{En: "{0} must be able to list `{1}`", Zh: "允许 {0} 收录 `{1}`"}
	GoalNoindex = fact.Msg2[string, string]{
		En: "{0} must be told not to list `{1}`",
		Zh: "要求 {0} 不收录 `{1}`",
	}
	GoalFollow = fact.Msg2[string, string]{
		En: "{0} must be able to follow the link to `{1}`",
		Zh: "允许 {0} 跟踪指向 `{1}` 的链接",
	}
	GoalNofollow = fact.Msg2[string, string]{
		En: "{0} must be told not to follow the link to `{1}`",
		Zh: "要求 {0} 不跟踪指向 `{1}` 的链接",
	}
	GoalSitemap = fact.Msg1[string]{En: "The file must give `{0}` as its sitemap", Zh: "把站点地图写成 `{0}`"}
	GoalNo      = fact.Msg1[string]{En: "The Problems tab must not list {0}", Zh: "问题标签页里不再有 {0}"}
	GoalExact   = fact.Fact{En: "Nothing else is blocked or opened", Zh: "其他网址的结果保持不变"}
	GoalTooWide = fact.Msg2[string, string]{
		En: "That blocks too much: {0} cannot fetch `{1}` either",
		Zh: "范围过大：`{1}` 也被禁止抓取（{0}）",
	}
	GoalTooNarrow = fact.Msg2[string, string]{
		En: "That blocks too little: {0} may still fetch `{1}`",
		Zh: "范围不够：{0} 仍可抓取 `{1}`",
	}
)

// What is wrong with a teacher's course.
var (
	CourseEmpty    = fact.Msg1[string]{En: "{0} has no lessons (*.toml)", Zh: "{0} 里没有课程文件（*.toml）"}
	CourseNoLesson = fact.Msg2[string, int]{
		En: "there is no lesson {0}; give a number from 1 to {1}, or an id from learn --list",
		Zh: "没有 {0} 这一课；请给出 1 到 {1} 的编号，或 learn --list 列出的 id",
	}
	CourseTwice      = fact.Msg1[string]{En: "another lesson has the id {0}", Zh: "另一课已经用了 {0} 这个 id"}
	CourseUnknownKey = fact.Msg1[string]{En: "a lesson has no {0}", Zh: "课程文件不支持 {0}"}
	CourseMissingKey = fact.Msg1[string]{En: "the lesson needs {0}", Zh: "课程缺少 {0}"}
	CourseBadGoal    = fact.Msg1[string]{
		En: "\"{0}\" is not a goal; write allow, block, index, noindex, follow or nofollow with an agent and a URL, sitemap with an address, or no with a problem's code",
		Zh: "\"{0}\" 不是有效的目标；请写 allow、block、index、noindex、follow 或 nofollow 加蜘蛛和网址，sitemap 加网址，或 no 加问题代码",
	}
	CourseFalseClaim = fact.Msg1[string]{En: "\"{0}\" does not hold", Zh: "\"{0}\" 不成立"}
	CourseFails      = fact.Msg2[string, fact.Fact]{En: "{0} misses a goal: {1}", Zh: "{0} 没有达成目标：{1}"}
	CoursePasses     = fact.Msg1[string]{En: "{0} meets every goal, and should not", Zh: "{0} 不应达成全部目标"}
)
