package text

import "crawlpad/robots/fact"

// The tabs' names.
var (
	TabLesson   = fact.Fact{En: "Lesson", Zh: "课程"}
	TabWhy      = fact.Fact{En: "Why", Zh: "原因"}
	TabCrawlers = fact.Fact{En: "Crawlers", Zh: "蜘蛛"}
	TabProblems = fact.Fact{En: "Problems", Zh: "问题"}
	TabChanges  = fact.Fact{En: "Changes", Zh: "改动影响"}
	TabPins     = fact.Fact{En: "Pins", Zh: "检查项"}
	TabPage     = fact.Fact{En: "Page", Zh: "页面"}
	TabURLs     = fact.Fact{En: "URLs", Zh: "网址"}
	TabHistory  = fact.Fact{En: "History", Zh: "历史"}
)

// The words in the frame around the file.
var (
	TitleExample  = fact.Fact{En: "example", Zh: "示例"}
	TitleUnnamed  = fact.Fact{En: "unnamed", Zh: "未命名"}
	TitleSnippet  = fact.Fact{En: "pasted page", Zh: "粘贴的页面"}
	TitleNew      = fact.Fact{En: "(new)", Zh: "（新文件）"}
	TitleModified = fact.Fact{En: "(modified)", Zh: "（已修改）"}
	TitleReadOnly = fact.Fact{En: "(read-only)", Zh: "（只读）"}
	TitleLine     = fact.Msg2[int, int]{En: "line {0} of {1}", Zh: "第 {0} 行，共 {1} 行"}
)

// What must be known about a file before it is edited.
var (
	BannerUTF16 = fact.Fact{
		En: "Crawlers cannot read this file, because it is saved as UTF-16. Press `^d` to convert it to UTF-8.",
		Zh: "蜘蛛无法识别此文件，因为它是 UTF-16 编码。按 `^d` 转为 UTF-8。",
	}
	BannerReadOnly = fact.Msg1[string]{
		En: "You cannot write this file. Save a copy, or run `SUDO_EDITOR=crawlpad sudoedit {0}`",
		Zh: "你没有写入权限。可另存副本，或运行 `SUDO_EDITOR=crawlpad sudoedit {0}`",
	}
)

// The fields' labels and hints.
var (
	FieldAgent      = fact.Fact{En: "Crawler", Zh: "蜘蛛"}
	FieldURL        = fact.Fact{En: "URL", Zh: "网址"}
	FieldAgentHint  = fact.Fact{En: "any crawler", Zh: "任意蜘蛛"}
	FieldURLHint    = fact.Fact{En: "a /path or a full address", Zh: "/路径 或完整网址"}
	FieldPath       = fact.Fact{En: "Path", Zh: "路径"}
	FieldSource     = fact.Fact{En: "File or address", Zh: "文件或网址"}
	FieldColumn     = fact.Fact{En: "Column", Zh: "列"}
	FieldColumnHint = fact.Fact{En: "leave it empty to have it found", Zh: "留空则自动查找"}
	FieldEncoding   = fact.Fact{En: "Encoding", Zh: "编码"}
	FieldFind       = fact.Fact{En: "Find", Zh: "查找"}
	FieldWith       = fact.Fact{En: "Replace with", Zh: "替换为"}
)

// The names of the screen's commands.
var (
	CmdSave     = fact.Fact{En: "Save", Zh: "保存"}
	CmdSaveNote = fact.Fact{En: "Save with a note", Zh: "保存并写备注"}
	CmdSaveAs   = fact.Fact{En: "Save as", Zh: "另存为"}
	CmdOpen     = fact.Fact{En: "Open a file or a site", Zh: "打开文件或网站"}
	CmdWaiting  = fact.Fact{En: "Show the result that is waiting", Zh: "查看已完成的结果"}
	CmdReload   = fact.Fact{En: "Reload from disk", Zh: "从磁盘重新载入"}
	CmdQuit     = fact.Fact{En: "Quit", Zh: "退出"}
	CmdFix      = fact.Fact{En: "Fix the problem here", Zh: "修复此处的问题"}
	CmdFixSafe  = fact.Fact{En: "Tidy the file (no URL is affected)", Zh: "整理格式（不影响任何网址）"}
	CmdFixAll   = fact.Fact{En: "Fix all the lines that crawlers misread", Zh: "修复蜘蛛会读错的所有行"}
	CmdFlip     = fact.Fact{En: "Block or allow this URL", Zh: "禁止或允许抓取此网址"}
	CmdRecipe   = fact.Fact{
		En: "Use a recipe: block AI training, folders, images and more",
		Zh: "套用常用写法：禁止 AI 训练、目录、图片等",
	}
	CmdPin       = fact.Fact{En: "Pin or unpin this answer", Zh: "把此结果设为检查项，或取消"}
	CmdDialect   = fact.Fact{En: "Read the file in another crawler's dialect", Zh: "按其他蜘蛛的方式解析文件"}
	CmdLearn     = fact.Fact{En: "Learn robots.txt: open the course", Zh: "学习：打开课程"}
	CmdLanguage  = fact.Fact{En: "Language: 中文 (zh)", Zh: "语言：English (en)"}
	CmdTheme     = fact.Fact{En: "Choose a colour theme", Zh: "选择配色"}
	CmdASCII     = fact.Fact{En: "Switch ASCII drawing on or off", Zh: "打开或关闭纯 ASCII 显示"}
	CmdZoom      = fact.Fact{En: "Zoom this pane in or out", Zh: "放大或还原当前窗格"}
	CmdCommands  = fact.Fact{En: "Commands", Zh: "命令"}
	CmdHelp      = fact.Fact{En: "Help", Zh: "帮助"}
	CmdFetchPage = fact.Fact{En: "Load a page from an address or file", Zh: "从网址或文件载入页面"}
	CmdPastePage = fact.Fact{En: "Paste or type some HTML", Zh: "粘贴或输入 HTML"}
	CmdEditPage  = fact.Fact{
		En: "Switch the editor between the page and robots.txt",
		Zh: "在页面和 robots.txt 之间切换编辑",
	}
	CmdAddHeader     = fact.Fact{En: "Add an X-Robots-Tag header", Zh: "添加 X-Robots-Tag 响应头"}
	CmdLoadList      = fact.Fact{En: "Load a list, export or log of URLs", Zh: "载入网址列表、表格或日志"}
	CmdChooseHost    = fact.Fact{En: "Choose which host's URLs to judge", Zh: "选择判断哪个域名下的网址"}
	CmdLoadSitemaps  = fact.Fact{En: "Load this file's sitemaps", Zh: "载入本文件的站点地图"}
	CmdUndo          = fact.Fact{En: "Undo", Zh: "撤销"}
	CmdRedo          = fact.Fact{En: "Redo", Zh: "重做"}
	CmdCopy          = fact.Fact{En: "Copy", Zh: "复制"}
	CmdCut           = fact.Fact{En: "Cut", Zh: "剪切"}
	CmdPaste         = fact.Fact{En: "Paste", Zh: "粘贴"}
	CmdCutLine       = fact.Fact{En: "Cut the line", Zh: "剪切整行"}
	CmdSelectAll     = fact.Fact{En: "Select all", Zh: "全选"}
	CmdFind          = fact.Fact{En: "Find", Zh: "查找"}
	CmdFindNext      = fact.Fact{En: "Find next", Zh: "查找下一个"}
	CmdReplace       = fact.Fact{En: "Replace", Zh: "替换"}
	CmdGoTo          = fact.Fact{En: "Go to line", Zh: "跳到某行"}
	CmdLineUp        = fact.Fact{En: "Move line up", Zh: "上移一行"}
	CmdLineDown      = fact.Fact{En: "Move line down", Zh: "下移一行"}
	CmdComment       = fact.Fact{En: "Comment or uncomment", Zh: "注释或取消注释"}
	CmdNextTab       = fact.Fact{En: "Next tab", Zh: "切换标签"}
	CmdShowWhy       = fact.Fact{En: "Why tab", Zh: "原因标签页"}
	CmdShowCrawlers  = fact.Fact{En: "Crawlers tab", Zh: "蜘蛛标签页"}
	CmdShowProblems  = fact.Fact{En: "Problems tab", Zh: "问题标签页"}
	CmdShowChanges   = fact.Fact{En: "Changes tab", Zh: "改动影响标签页"}
	CmdShowPins      = fact.Fact{En: "Pins tab", Zh: "检查项标签页"}
	CmdShowPage      = fact.Fact{En: "Page tab", Zh: "页面标签页"}
	CmdShowURLs      = fact.Fact{En: "URLs tab", Zh: "网址标签页"}
	CmdShowHistory   = fact.Fact{En: "History tab", Zh: "历史标签页"}
	CmdAnswerYes     = fact.Fact{En: "Answer yes", Zh: "回答：是"}
	CmdAnswerNo      = fact.Fact{En: "Answer no", Zh: "回答：否"}
	CmdStartTask     = fact.Fact{En: "Start the task", Zh: "开始练习"}
	CmdHint          = fact.Fact{En: "Give a hint", Zh: "给个提示"}
	CmdNextLesson    = fact.Fact{En: "Next lesson", Zh: "下一课"}
	CmdSkipLesson    = fact.Fact{En: "Skip to the next lesson", Zh: "跳到下一课"}
	CmdLessons       = fact.Fact{En: "Lessons", Zh: "课程目录"}
	CmdRestartLesson = fact.Fact{En: "Start this task again", Zh: "重做本课的练习"}
	CmdGoOn          = fact.Fact{En: "Go on", Zh: "继续"}
	CmdQuiz          = fact.Fact{En: "Take the quiz", Zh: "做测验"}
	CmdLeaveCourse   = fact.Fact{En: "Leave the course", Zh: "离开课程"}
)

// The headings of the command list.
var (
	HeadingWaiting = fact.Fact{En: "Waiting for you", Zh: "等待查看"}
	HeadingLesson  = fact.Fact{En: "This lesson", Zh: "本课"}
	HeadingRules   = fact.Fact{En: "Change the rules", Zh: "修改规则"}
	HeadingFile    = fact.Fact{En: "The file", Zh: "文件"}
	HeadingTest    = fact.Fact{En: "Test URLs and pages", Zh: "测试网址和页面"}
	HeadingHelp    = fact.Fact{En: "Learn and get help", Zh: "学习与帮助"}
	HeadingEdit    = fact.Fact{En: "Edit the text", Zh: "编辑文本"}
	HeadingFind    = fact.Fact{En: "Find in the text", Zh: "查找"}
	HeadingTabs    = fact.Fact{En: "Tabs", Zh: "标签页"}
	HeadingView    = fact.Fact{En: "Appearance", Zh: "外观"}
)

// The words of the key bar.
var (
	BarToURL      = fact.Fact{En: "test a URL", Zh: "测试网址"}
	BarToAgent    = fact.Fact{En: "crawler", Zh: "蜘蛛"}
	BarToPanel    = fact.Fact{En: "explanation", Zh: "查看说明"}
	BarToEditor   = fact.Fact{En: "back to the file", Zh: "回到文件"}
	BarSave       = fact.Fact{En: "save", Zh: "保存"}
	BarUndo       = fact.Fact{En: "undo", Zh: "撤销"}
	BarFind       = fact.Fact{En: "find", Zh: "查找"}
	BarFix        = fact.Fact{En: "fix", Zh: "修复"}
	BarPin        = fact.Fact{En: "pin", Zh: "设为检查项"}
	BarNextTab    = fact.Fact{En: "next tab", Zh: "切换标签"}
	BarCommands   = fact.Fact{En: "commands", Zh: "命令"}
	BarHelp       = fact.Fact{En: "help", Zh: "帮助"}
	BarQuit       = fact.Fact{En: "quit", Zh: "退出"}
	BarHint       = fact.Fact{En: "hint", Zh: "提示"}
	BarNextLesson = fact.Fact{En: "next lesson", Zh: "下一课"}
	BarLessons    = fact.Fact{En: "lessons", Zh: "目录"}
	BarChoose     = fact.Fact{En: "choose", Zh: "选择"}
	BarColumn     = fact.Fact{En: "column", Zh: "选择列"}
	BarTry        = fact.Fact{En: "try a change", Zh: "尝试修改"}
	BarScroll     = fact.Fact{En: "scroll", Zh: "滚动"}
	BarNextField  = fact.Fact{En: "next field", Zh: "下一项"}
	BarOK         = fact.Fact{En: "OK", Zh: "确定"}
	BarCancel     = fact.Fact{En: "cancel", Zh: "取消"}
	BarClose      = fact.Fact{En: "close", Zh: "关闭"}
	BarTake       = fact.Fact{En: "take the suggestion", Zh: "采用建议"}
	BarClear      = fact.Fact{En: "clear the filter", Zh: "清除筛选"}
)

// The status line.
var (
	StatusExample = fact.Fact{
		En: "Type a URL to test it. In the list of keys below, ^ means Ctrl.",
		Zh: "输入网址即可测试。下面的按键说明中，^ 表示 Ctrl 键。",
	}
	StatusURL = fact.Fact{
		En: "Type a path or paste a full address. The answer changes as you type.",
		Zh: "输入路径或粘贴完整网址，结果随输入即时更新。",
	}
	StatusAgent = fact.Fact{
		En: "Type a crawler's name, or paste its header from a log. Press Down for a list.",
		Zh: "输入蜘蛛或厂商名称，或粘贴日志里的 UA。按向下键列出全部。",
	}
	StatusPage = fact.Fact{
		En: "This is a copy of the page, to try changes on. It is never saved.",
		Zh: "这是页面的副本，可以随意试改，不会保存。",
	}
	StatusComplete = fact.Fact{
		En: "Press `enter` or `tab` to take the suggestion, or `esc` to keep what you typed.",
		Zh: "按 `enter` 或 `tab` 采用建议，按 `esc` 保留已输入的内容。",
	}
	StatusCompleteInside = fact.Fact{
		En: "These names contain what you typed. Use the arrow keys to choose one.",
		Zh: "这些名称包含你输入的文字，可以用方向键选择。",
	}
	StatusPredict = fact.Fact{
		En: "Press `y` for yes or `n` for no, or choose with the arrow keys and Enter.",
		Zh: "用方向键和回车选择答案，或按 `y`（是）、`n`（否）。",
	}
	StatusGo      = fact.Msg1[int]{En: "Press `enter` to go to line {0}.", Zh: "按 `enter` 跳到第 {0} 行。"}
	StatusAsk     = fact.Fact{En: "Press `enter` to see why.", Zh: "按 `enter` 查看原因。"}
	StatusExpand  = fact.Fact{En: "Press `enter` to show them.", Zh: "按 `enter` 展开。"}
	StatusUnpin   = fact.Fact{En: "Press `delete` to remove this pin.", Zh: "按 `delete` 删除这个检查项。"}
	StatusApply   = fact.Fact{En: "Press `^d` to preview the fix.", Zh: "按 `^d` 预览修复。"}
	StatusPreview = fact.Msg1[fact.Fact]{En: "Press `enter` to preview: {0}", Zh: "按 `enter` 预览：{0}"}
	StatusPins    = fact.Msg1[int]{En: " {0} {0|pin|pins} broken ", Zh: " {0} 个检查项未通过 "}
	StatusPinned  = fact.Msg3[string, string, fact.Verdict]{
		En: "The answer is pinned: for {0}, `{1}` must stay {2}.",
		Zh: "已设为检查项：对 {0}，`{1}` 必须保持{2}。",
	}
	StatusUnpinned = fact.Fact{En: "The pin is removed.", Zh: "已删除检查项。"}
	StatusSaved    = fact.Msg1[string]{En: "Saved {0}", Zh: "已保存 {0}"}
	StatusNotSaved = fact.Msg2[string, fact.Cause]{En: "{0} was not saved. {1}", Zh: "{0} 没有保存。{1}"}
	StatusReloaded = fact.Fact{
		En: "The file was loaded from disk. Press `^z` to bring your text back.",
		Zh: "已从磁盘载入。按 `^z` 可找回你的文本。",
	}
	StatusRestored = fact.Fact{
		En: "A save was interrupted, so the file has been put back as it was before.",
		Zh: "上次保存中途中断，已恢复为保存前的文件。",
	}
	StatusColleague = fact.Msg1[fact.Fact]{
		En: "A change by {0} has come in. The Changes tab shows it.",
		Zh: "{0} 保存了文件，现在显示的是最新内容。改动见「改动影响」标签页。",
	}
	StatusGuestSave = fact.Fact{
		En: "This is a scratch copy, so there is nothing to save.",
		Zh: "这是练习用的副本，无需保存。",
	}
	StatusLessonSave = fact.Fact{
		En: "Lessons need no saving: the goals follow your typing.",
		Zh: "课程无需保存：目标会随输入即时判定。",
	}
	StatusCopied      = fact.Fact{En: "Copied.", Zh: "已复制。"}
	StatusCopiedField = fact.Fact{En: "Copied. To quit, press `^q`.", Zh: "已复制。要退出请按 `^q`。"}
	StatusHowToQuit   = fact.Fact{En: "Nothing is selected. To quit, press `^q`.", Zh: "没有选中内容。要退出请按 `^q`。"}
	StatusHowToPaste  = fact.Fact{
		En: "Nothing was copied here. For other text, use your terminal's paste key.",
		Zh: "这里还没有复制过内容。粘贴外部文本请用终端的粘贴键。",
	}
	StatusNoUndo     = fact.Fact{En: "There is nothing to undo.", Zh: "没有可撤销的操作。"}
	StatusNoRedo     = fact.Fact{En: "There is nothing to redo.", Zh: "没有可重做的操作。"}
	StatusNotFound   = fact.Fact{En: "Not found.", Zh: "没有找到。"}
	StatusFindNext   = fact.Fact{En: "Press `^n` to find the next match.", Zh: "按 `^n` 查找下一个。"}
	StatusReplaced   = fact.Msg1[int]{En: "Replaced {0} {0|match|matches}.", Zh: "已替换 {0} 处。"}
	StatusLineNumber = fact.Msg1[int]{En: "Give a number from 1 to {0}.", Zh: "请输入 1 到 {0} 之间的数字。"}
	StatusApplied    = fact.Fact{En: "The change is made. Press `^z` to undo it.", Zh: "已完成。按 `^z` 可撤销。"}
	StatusNoChange   = fact.Fact{En: "There is nothing to change.", Zh: "没有需要改动的地方。"}
	StatusMovedOn    = fact.Fact{
		En: "The text has changed meanwhile, so that was not applied.",
		Zh: "文本已经变了，所以没有应用。",
	}
	StatusNoFix      = fact.Fact{En: "There is nothing to fix here.", Zh: "这里没有可修复的问题。"}
	StatusNoProposal = fact.Fact{En: "No single rule can change this answer.", Zh: "只改一条规则无法改变这个结果。"}
	StatusNoSitemaps = fact.Fact{
		En: "The file has no Sitemap line with a full address.",
		Zh: "文件里没有写着完整网址的 Sitemap 行。",
	}
	StatusWorking  = fact.Msg1[fact.Fact]{En: "{0}... (press esc to cancel)", Zh: "{0}...（按 esc 取消）"}
	StatusCounting = fact.Msg2[fact.Fact, int]{
		En: "Read {1} URLs so far (press esc to cancel). {0}",
		Zh: "已读 {1} 个网址（按 esc 取消）。{0}",
	}
)

// Work that is running.
var (
	TaskFetch   = fact.Msg1[string]{En: "Fetching {0}", Zh: "正在获取 {0}"}
	TaskLoad    = fact.Msg1[fact.Names]{En: "Loading {0}", Zh: "正在载入 {0}"}
	TaskRead    = fact.Msg1[string]{En: "Reading {0}", Zh: "正在读取 {0}"}
	TaskSave    = fact.Msg1[string]{En: "Saving {0}", Zh: "正在保存 {0}"}
	TaskDisk    = fact.Fact{En: "Waiting for the disk", Zh: "正在等待磁盘"}
	TaskCompare = fact.Fact{En: "Working out what would change", Zh: "正在计算会有哪些变化"}
)

// Results that wait until the user asks for them.
var (
	WaitingLoaded = fact.Msg1[string]{
		En: "{0} has loaded. Press `^o` to see it.",
		Zh: "{0} 已载入，按 `^o` 查看。",
	}
	WaitingFailed = fact.Msg1[string]{
		En: "{0} could not be loaded. Press `^o` to see why.",
		Zh: "{0} 载入失败，按 `^o` 查看原因。",
	}
	WaitingNotSaved = fact.Fact{
		En: "The file has not been saved. Press `^o` to see why.",
		Zh: "文件还没有保存，按 `^o` 查看原因。",
	}
	WaitingDraft = fact.Fact{
		En: "There is an unsaved draft of this file. Press `^o` to see it.",
		Zh: "这个文件有一份未保存的草稿，按 `^o` 查看。",
	}
	WaitingChoice = fact.Fact{
		En: "The list that you asked for is ready. Press `^o` to see it.",
		Zh: "你要的列表已经准备好，按 `^o` 查看。",
	}
	WaitingPreview = fact.Fact{
		En: "The change is ready to preview. Press `^o` to see it.",
		Zh: "改动已经算好，按 `^o` 预览。",
	}
)
