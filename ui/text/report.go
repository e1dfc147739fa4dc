package text

import "crawlpad/robots/fact"

// The parts of a report.
var (
	ReportTitle = fact.Msg1[fact.Fact]{En: "robots.txt report: {0}", Zh: "robots.txt 检查报告：{0}"}
	ReportMade  = fact.Msg1[string]{
		En: "robots.txt tells search engines and other crawlers which pages they may fetch. crawlpad made this report on {0}.",
		Zh: "robots.txt 用来告诉搜索引擎蜘蛛和其他爬虫哪些页面可以抓取。本报告由 crawlpad 生成于 {0}。",
	}
	ReportCompared = fact.Msg2[fact.Fact, fact.Fact]{
		En: "{0} It compares the file with {1}.",
		Zh: "{0}对比的旧版本：{1}。",
	}
	ReportStdin    = fact.Fact{En: "the file that was piped in", Zh: "标准输入"}
	ReportSaved    = fact.Fact{En: "its last saved version", Zh: "上次保存的版本"}
	ReportChanges  = fact.Fact{En: "What changes", Zh: "改动影响"}
	ReportPins     = fact.Fact{En: "Answers that must not change", Zh: "检查项"}
	ReportURLs     = fact.Fact{En: "The site's own URLs", Zh: "网站的实际网址"}
	ReportURLsMore = fact.Msg1[int]{
		En: "Only the first {0} blocked URLs are listed. `crawlpad check` with `--urls` lists them all.",
		Zh: "禁止抓取的网址只列出了前 {0} 个。完整列表可用 `crawlpad check` 加 `--urls` 查看。",
	}
	ReportProblems  = fact.Fact{En: "Problems", Zh: "问题"}
	ReportPolicy    = fact.Fact{En: "How much search and AI crawlers may fetch", Zh: "搜索蜘蛛和 AI 爬虫能抓取多少"}
	ReportFile      = fact.Fact{En: "The file", Zh: "文件内容"}
	ReportFileEmpty = fact.Fact{En: "The file is empty, or is not there.", Zh: "文件是空的，或者不存在。"}
	ReportFileMore  = fact.Msg1[int]{En: "The file has {0} more {0|line|lines}.", Zh: "文件还有 {0} 行没有列出。"}
	PolicyWho       = fact.Fact{En: "Company and crawlers", Zh: "厂商和爬虫"}
	PolicyMay       = fact.Fact{En: "May fetch", Zh: "可抓取范围"}
)

// The verdict on a file, and on a change to one.
var (
	GradeSound  = fact.Fact{En: "Nothing needs doing.", Zh: "一切正常，无需处理。"}
	GradeDoubt  = fact.Fact{En: "Have someone check this file.", Zh: "建议安排人核对这份文件。"}
	GradeFaulty = fact.Fact{
		En: "Have this file fixed: it does not do what it says.",
		Zh: "这份文件需要修复：有些规则没有按本意生效。",
	}
	GradeHarmful = fact.Fact{En: "Act now: this file is harming the site.", Zh: "请立即处理：这份文件正在影响网站。"}
	ChangeSound  = fact.Fact{En: "This change is safe to publish.", Zh: "此改动可以放心上线。"}
	ChangeDoubt  = fact.Fact{
		En: "Check that this change is meant before you publish it.",
		Zh: "上线之前，请先确认此改动符合本意。",
	}
	ChangeFaulty = fact.Fact{
		En: "Have the file fixed before you publish this change.",
		Zh: "请先修复文件，再上线此改动。",
	}
	ChangeHarmful = fact.Fact{En: "Do not publish this change.", Zh: "请勿上线此改动。"}
	ReasonShutOut = fact.Msg1[fact.Fact]{
		En: "{0} may not fetch the home page, so the site can drop out of search there.",
		Zh: "{0} 不能抓取首页，网站可能从对应的搜索结果里消失。",
	}
	ReasonPins = fact.Msg1[int]{
		En: "{0} of the answers that must not change {0|is|are} now wrong.",
		Zh: "有 {0} 个检查项不通过。",
	}
	ReasonCloses = fact.Msg2[string, fact.Fact]{
		En: "URLs such as `{0}` become blocked for {1}.",
		Zh: "对 {1}，`{0}` 这类网址将被禁止抓取。",
	}
	ReasonEarning = fact.Msg4[string, int, string, string]{
		En: "{0} may not fetch {1} {1|page that earns|pages that earn} {2} of the site's clicks, such as `{3}`.",
		Zh: "{0} 不能抓取 {1} 个有点击的页面（占全站点击的 {2}），例如 `{3}`。",
	}
	ReasonErrors = fact.Msg1[int]{
		En: "The file has {0} {0|error|errors}, where crawlers do not read a line as it was meant.",
		Zh: "文件里有 {0} 处错误，蜘蛛不会按本意理解这些行。",
	}
	ReasonWarnings = fact.Msg1[int]{
		En: "The file has {0} {0|warning|warnings}, about something that is probably not meant.",
		Zh: "文件里有 {0} 条警告，这些写法很可能不是本意。",
	}
	ReasonUndecided = fact.Fact{
		En: "Some rules were too tangled to be checked in full.",
		Zh: "有些规则过于复杂，未能完全判定。",
	}
	ReasonOpen = fact.Fact{
		En: "Google, Bing, Baidu and Yandex may all fetch the home page.",
		Zh: "谷歌、必应、百度和 Yandex 都可以抓取首页。",
	}
	NextSound = fact.Fact{
		En: "You need not read further. The details are below, for the record.",
		Zh: "无需继续阅读，以下明细仅供存档。",
	}
	NextDoubt = fact.Fact{
		En: "Next step: ask whoever looks after the site whether these points are meant.",
		Zh: "下一步：请网站负责人确认以上各项是否符合本意。",
	}
	NextFaulty = fact.Fact{
		En: "Next step: pass this report to whoever looks after the site. Each problem below comes with its line.",
		Zh: "下一步：把本报告转给网站负责人。下面的每个问题都标明了行号。",
	}
	NextHarmful = fact.Fact{
		En: "Next step: unless this is meant, pass this report to whoever looks after the site today.",
		Zh: "下一步：如果这不是有意为之，请今天就把本报告转给网站负责人。",
	}
)

// Asking for a report.
var (
	ShortReport = fact.Fact{En: "Write a report for a manager or a pull request", Zh: "生成给管理者或合并请求看的报告"}
	LongReport  = fact.Fact{
		En: "Writes one HTML page that loads nothing from outside, or Markdown. It leads with a verdict, and then gives what changed, the problems, what AI crawlers may fetch, and the file.",
		Zh: "生成一个不依赖外部资源的 HTML 页面，或 Markdown。开头是结论，之后是改动影响、问题、AI 爬虫的抓取范围和文件内容。",
	}
	FlagOld = fact.Fact{
		En: "an older robots.txt, to report what changes from it",
		Zh: "旧版的 robots.txt，用来报告改动的影响",
	}
	ErrorTwoLists = fact.Msg1[string]{
		En: "{0}: a report takes one log and one list of pages. Join lists of one kind into one file",
		Zh: "{0}：一份报告只能用一份日志和一份页面列表。请把同类的列表合并成一个文件",
	}
	CmdReport    = fact.Fact{En: "Write a report", Zh: "生成报告"}
	DialogReport = fact.Fact{
		En: "A name that ends in `.html` gives a web page, and one in `.md` gives Markdown. The report covers your unsaved changes and any lists that are loaded.",
		Zh: "文件名以 `.html` 结尾生成网页，以 `.md` 结尾生成 Markdown。报告包含你尚未保存的修改和已载入的列表。",
	}
	DialogReportEnding = fact.Fact{
		En: "The name must end in `.html` or `.md`.",
		Zh: "文件名须以 `.html` 或 `.md` 结尾。",
	}
	WaitingNoReport = fact.Fact{
		En: "The report has not been written. Press `^o` to see why.",
		Zh: "报告没有生成。按 `^o` 查看原因。",
	}
	StatusReported = fact.Msg1[string]{En: "The report is in {0}", Zh: "报告已保存到 {0}"}
)
