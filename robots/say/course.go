package say

import "crawlpad/robots/fact"

// The questions that a lesson asks.
var (
	AskFetch = fact.Msg2[string, string]{En: "May {0} fetch `{1}`?", Zh: "{0} 可以抓取 `{1}` 吗？"}
	AskIndex = fact.Msg2[string, string]{
		En: "This is the page `{1}`. Does it allow {0} to list it?",
		Zh: "这是页面 `{1}`。它允许 {0} 收录吗？",
	}
	AskUnlisted = fact.Msg2[string, string]{
		En: "Will {0} read the noindex on `{1}`, and drop the page?",
		Zh: "{0} 能读到 `{1}` 上的 noindex，从而取消收录吗？",
	}
	AskCovers = fact.Msg2[string, string]{
		En: "Does a file at `{0}` apply to `{1}`?",
		Zh: "放在 `{0}` 的文件，对 `{1}` 有效吗？",
	}
	AskGivenStatus = fact.Msg2[int, fact.Fact]{
		En: "The server answers {0} for `/robots.txt`. {1}",
		Zh: "服务器对 `/robots.txt` 返回 {0}。{1}",
	}
	AskFollow = fact.Msg2[string, string]{
		En: "May {0} follow the link to `{1}`?",
		Zh: "{0} 可以跟踪指向 `{1}` 的链接吗？",
	}
)

// A lesson's goals.
var (
	GoalAllow   = fact.Msg2[string, string]{En: "{0} must be able to fetch `{1}`", Zh: "要让 {0} 能抓取 `{1}`"}
	GoalBlock   = fact.Msg2[string, string]{En: "{0} must not fetch `{1}`", Zh: "要让 {0} 不能抓取 `{1}`"}
	GoalIndex   = fact.Msg2[string, string]{En: "{0} must be able to list `{1}`", Zh: "要让 {0} 能收录 `{1}`"}
	GoalNoindex = fact.Msg2[string, string]{
		En: "{0} must be told not to list `{1}`",
		Zh: "要告诉 {0} 不收录 `{1}`",
	}
	GoalFollow = fact.Msg2[string, string]{
		En: "{0} must be able to follow the link to `{1}`",
		Zh: "要让 {0} 能跟踪指向 `{1}` 的链接",
	}
	GoalNofollow = fact.Msg2[string, string]{
		En: "{0} must be told not to follow the link to `{1}`",
		Zh: "要告诉 {0} 不跟踪指向 `{1}` 的链接",
	}
	GoalUnlisted = fact.Msg2[string, string]{
		En: "{0} must get to read the noindex on `{1}`",
		Zh: "要让 {0} 读到 `{1}` 上的 noindex",
	}
	GoalCovers = fact.Msg2[string, string]{
		En: "The file at `{0}` must apply to `{1}`",
		Zh: "`{0}` 要对 `{1}` 有效",
	}
	GoalMisses = fact.Msg2[string, string]{
		En: "The file at `{0}` must not apply to `{1}`",
		Zh: "`{0}` 要对 `{1}` 无效",
	}
	GoalAsk = fact.Msg2[string, string]{En: "Test `{1}` for {0}", Zh: "用 {0} 测试 `{1}`"}
	GoalWhy = fact.Msg2[string, string]{
		En: "Read Why for `{1}` and {0}",
		Zh: "查看 {0} 抓取 `{1}` 的「原因」",
	}
	GoalSitemap = fact.Msg1[string]{En: "The file must give `{0}` as its sitemap", Zh: "把站点地图写成 `{0}`"}
	GoalNo      = fact.Msg1[string]{En: "The Problems tab must not list {0}", Zh: "问题标签页里不再有 {0}"}
	GoalExact   = fact.Fact{En: "Nothing else may change", Zh: "其他结果都不能变"}
	GoalTooWide = fact.Msg2[fact.Fact, string]{
		En: "That blocks too much: {0} can no longer fetch `{1}`.",
		Zh: "范围过大：{0} 也不能抓取 `{1}` 了。",
	}
	GoalTooNarrow = fact.Msg2[fact.Fact, string]{
		En: "That blocks too little: {0} may fetch `{1}`.",
		Zh: "范围不够：{0} 可以抓取 `{1}`。",
	}
	GoalAnyOther  = fact.Fact{En: "a crawler that the file does not name", Zh: "文件里没有写到的蜘蛛"}
	GoalUndecided = fact.Fact{
		En: "These rules have too many stars to be checked. Write them more simply.",
		Zh: "这些规则里的 * 太多，无法判定。请写得简单一些。",
	}
	GoalDirectiveAdded = fact.Msg1[string]{
		En: "The task does not ask for `{0}`. Take it out.",
		Zh: "题目没有要求 `{0}`，请去掉它。",
	}
	GoalDirectiveLost = fact.Msg1[string]{
		En: "`{0}` is gone from its place. Put it back.",
		Zh: "原来的 `{0}` 不见了，请把它放回去。",
	}
	GoalError        = fact.Msg2[int, fact.Fact]{En: "Line {0} has a mistake. {1}", Zh: "第 {0} 行有错。{1}"}
	GoalIndexChanged = fact.Msg1[string]{
		En: "That changes whether {0} may list the page.",
		Zh: "这改变了 {0} 能否收录此页面。",
	}
	GoalFollowChanged = fact.Msg1[string]{
		En: "That changes whether {0} may follow the page's links.",
		Zh: "这改变了 {0} 能否跟踪此页面上的链接。",
	}
	GoalNotSponsored = fact.Msg1[string]{
		En: "`sponsored` is for paid links, and the link to `{0}` is not one.",
		Zh: "`sponsored` 用于付费链接，而指向 `{0}` 的链接不是付费的。",
	}
	GoalLinkChanged = fact.Msg1[string]{
		En: "The task does not ask for that change to the link to `{0}`.",
		Zh: "题目没有要求这样改动指向 `{0}` 的链接。",
	}
	GoalLinkLost = fact.Msg1[string]{
		En: "The link to `{0}` is gone. Put it back.",
		Zh: "指向 `{0}` 的链接不见了，请把它放回去。",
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
		En: "\"{0}\" is not a goal that can stand here. Write a word such as allow, block, index or follow with a crawler and a URL, sitemap with an address, or no with a problem's code",
		Zh: "\"{0}\" 不是这里可用的目标。请写 allow、block、index、follow 等加蜘蛛和网址，sitemap 加网址，或 no 加问题代码",
	}
	CourseFalseClaim = fact.Msg1[string]{En: "\"{0}\" does not hold", Zh: "\"{0}\" 不成立"}
	CourseFails      = fact.Msg2[string, fact.Fact]{En: "{0} misses a goal: {1}", Zh: "{0} 没有达成目标：{1}"}
	CoursePasses     = fact.Msg1[string]{En: "{0} meets every goal, and should not", Zh: "{0} 不应达成全部目标"}
)

// The quiz.
var (
	TopicGroups    = fact.Fact{En: "Groups and names", Zh: "规则组与蜘蛛名称"}
	TopicSlash     = fact.Fact{En: "The final slash", Zh: "结尾的斜杠"}
	TopicOrder     = fact.Fact{En: "Which rule wins", Zh: "哪条规则优先"}
	TopicWildcards = fact.Fact{En: "* and $", Zh: "通配符 * 和 $"}
	TopicQueries   = fact.Fact{En: "URLs with a query", Zh: "带参数的网址"}
	QuizNoRules    = fact.Fact{
		En: "it has no Allow or Disallow rule to ask about",
		Zh: "文件里没有可以出题的 Allow 或 Disallow 规则",
	}
)

// A class.
var (
	StoredDamaged = fact.Fact{
		En: "it is damaged, or is from a later version of crawlpad",
		Zh: "文件已损坏，或来自更新版本的 crawlpad",
	}
	ClassInUse = fact.Msg1[string]{
		En: "another server is running the class in {0}",
		Zh: "另一个服务器正在使用 {0} 里的班级",
	}
	ClassNone = fact.Msg1[string]{
		En: "there is no class in {0}. Start one with: crawlpad serve --class {0}",
		Zh: "{0} 里没有班级。开课命令：crawlpad serve --class {0}",
	}
	ClassNameTaken = fact.Msg1[string]{
		En: "Someone has joined this class as {0} already.",
		Zh: "班上已经有人用 {0} 这个名字了。",
	}
	ClassBadName = fact.Msg1[int]{
		En: "A name must have 1 to {0} characters, all of them visible.",
		Zh: "名字须为 1 到 {0} 个可见字符。",
	}
	ClassWrongCode = fact.Fact{
		En: "That is not the code. Your trainer can look it up for you.",
		Zh: "续课码不对。可以请讲师帮你查一下。",
	}
	ClassFull      = fact.Msg1[int]{En: "the class is full, with {0} {0|learner|learners}", Zh: "班级已满（{0} 人）"}
	ClassNotStored = fact.Msg1[fact.Cause]{
		En: "your place in the class could not be stored: {0}",
		Zh: "无法保存你的上课记录：{0}",
	}
	ClassEditsTooLarge = fact.Msg1[fact.Size]{
		En: "your edits are over the limit of {0}, so the longest are not kept",
		Zh: "你的修改超过了 {0} 的上限，最长的那些不会保存",
	}
)
