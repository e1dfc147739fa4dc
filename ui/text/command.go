package text

import "crawlpad/robots/fact"

// The headings of a command's help.
var (
	UsageUsage    = fact.Fact{En: "Usage:", Zh: "用法："}
	UsageCommands = fact.Fact{En: "Commands:", Zh: "命令："}
	UsageExamples = fact.Fact{En: "Examples:", Zh: "示例："}
	UsageDefault  = fact.Fact{En: "(default ", Zh: "(默认 "}
	UsageFlags    = fact.Fact{En: "Flags:", Zh: "选项："}
)

// What each command does, in one line and in full.
var (
	ShortCrawlpad = fact.Fact{
		En: "Edit a robots.txt and see why each URL is allowed or blocked",
		Zh: "编辑 robots.txt，并查看每个网址为何被允许或禁止抓取",
	}
	LongCrawlpad = fact.Fact{
		En: "Edit a robots.txt and see, live, which rule decides a URL and why. SOURCE is a file, a file on another machine as HOST:/PATH, - for standard input, or a site's address. With none, it is ./robots.txt, or else an example.",
		Zh: "编辑 robots.txt，即时查看哪条规则决定了某个网址以及原因。SOURCE 可以是文件、其他机器上的文件（主机:/路径）、-（标准输入）或网站网址。省略时打开 ./robots.txt，没有则打开示例。",
	}
	ShortCheck = fact.Fact{En: "Say whether URLs may be fetched, and why", Zh: "判断网址能否抓取，并说明原因"}
	LongCheck  = fact.Fact{
		En: "Say whether URLs may be fetched, and why. SOURCE is a file, HOST:/PATH on another machine, - for standard input, or a site's address. Exits 1 if a URL is blocked.",
		Zh: "判断网址能否抓取，并说明原因。SOURCE 可以是文件、- 或网站网址。有网址被禁止时退出码为 1。",
	}
	ShortLint = fact.Fact{En: "Find the problems in a file, and fix them", Zh: "查找并修复文件中的问题"}
	LongLint  = fact.Fact{
		En: "Find the problems in a file, and fix them. Exits 1 on an error or a warning. --fix only tidies, and changes no verdict. --fix=all also repairs the lines that crawlers misread. Any other fix is your choice, and is applied only when you give its code.",
		Zh: "查找并修复文件中的问题。有错误或警告时退出码为 1。--fix 只整理格式，不改变任何抓取结果。--fix=all 还会修复蜘蛛会读错的行。其他修复需要你自己决定，只有指定问题代码才会应用。",
	}
	ShortDiff = fact.Fact{
		En: "Show what an edit changes, for every crawler and URL",
		Zh: "显示一次修改对所有蜘蛛和网址的影响",
	}
	LongDiff = fact.Fact{
		En: "Show what an edit changes, for every crawler and every URL. Exits 1 if a verdict differs, and 2 if that could not be decided.",
		Zh: "显示一次修改对所有蜘蛛和网址的影响。结果有变化时退出码为 1，未能判定时为 2。",
	}
	ShortTest = fact.Fact{En: "Check a file against pinned verdicts", Zh: "按检查项核对文件"}
	LongTest  = fact.Fact{
		En: "Check a file against a pins file, whose lines are \"allow AGENT URL\" or \"block AGENT URL\". Exits 1 if a pin fails.",
		Zh: "按检查项文件核对，文件每行是 \"allow 蜘蛛 网址\" 或 \"block 蜘蛛 网址\"。有检查项不通过时退出码为 1。",
	}
	ShortPage = fact.Fact{
		En: "Say whether a page may be fetched, indexed and followed",
		Zh: "判断页面能否被抓取、收录和跟踪",
	}
	LongPage = fact.Fact{
		En: "Say whether a crawler may fetch a page, whether it may index it, and which links it follows. Exits 1 if the page is blocked or says noindex.",
		Zh: "判断蜘蛛能否抓取页面、能否收录、会跟踪哪些链接。页面被禁止抓取或写有 noindex 时退出码为 1。",
	}
	ShortCrawlers = fact.Fact{En: "List the known crawlers", Zh: "列出已知的蜘蛛"}
	LongCrawlers  = fact.Fact{
		En: "List the known crawlers. TEXT is part of a name, a vendor, a purpose, or a whole header.",
		Zh: "列出已知的蜘蛛。TEXT 可以是名称的一部分、厂商、用途或完整的 UA。",
	}
	ShortLearn = fact.Fact{En: "Take the course, in English or Chinese", Zh: "学习课程（中文或英文）"}
	LongLearn  = fact.Fact{
		En: "Take the course, in the real editor. LESSON is a number or an id; with none it goes on where you left off. Your own files are never touched.",
		Zh: "在真实的编辑器里学习课程。LESSON 是编号或 id，省略时从上次的进度继续。不会改动你自己的文件。",
	}
	ShortServe = fact.Fact{
		En: "Offer the editor over SSH, to a team or a class",
		Zh: "通过 SSH 向团队或学员提供编辑器",
	}
	LongServe = fact.Fact{
		En: "Offer the editor over SSH. Members, known by their keys, edit FILE and nothing else. Guests get the course and a scratch example.",
		Zh: "通过 SSH 提供编辑器。成员凭密钥登录，只能编辑 FILE。访客只能使用课程和练习示例。",
	}
	ShortCompletion = fact.Fact{En: "Print a script for shell completion", Zh: "输出 shell 补全脚本"}
)

// What each flag does.
var (
	FlagHelp    = fact.Fact{En: "show this help", Zh: "显示帮助"}
	FlagVersion = fact.Fact{En: "show the version", Zh: "显示版本"}
	FlagLang    = fact.Fact{En: "language: en, zh", Zh: "语言：en、zh"}
	FlagTheme   = fact.Fact{
		En: "colours: auto, dark, light, high-contrast, colour-blind, mono",
		Zh: "配色：auto、dark、light、high-contrast、colour-blind、mono",
	}
	FlagASCII = fact.Fact{
		En: "draw no character of ambiguous width (remembered)",
		Zh: "不使用宽度不定的字符（会被记住）",
	}
	FlagFormat  = fact.Fact{En: "output format", Zh: "输出格式"}
	FlagDialect = fact.Fact{En: "dialect to read the file in", Zh: "解析方式"}
	FlagAgent   = fact.Fact{En: "a crawler's name, or a whole header", Zh: "蜘蛛名称或完整的 UA"}
	FlagAgents  = fact.Fact{En: "a crawler's name, or a whole header; may repeat", Zh: "蜘蛛名称或完整的 UA，可重复"}
	FlagURL     = fact.Fact{En: "the URL to start with", Zh: "初始网址"}
	FlagPins    = fact.Fact{En: "the pins file", Zh: "检查项文件"}
	FlagRaw     = fact.Fact{
		En: "take paths as Google's library does, with no clean-up",
		Zh: "像谷歌的库那样取路径，不做整理",
	}
	FlagURLs = fact.Fact{
		En: "a list, export, sitemap, feed or access log: a file, - or an address",
		Zh: "列表、导出的表格、站点地图、订阅源或访问日志：文件、- 或网址",
	}
	FlagColumn = fact.Fact{
		En: "the URL column, by header or number; 0 takes whole lines",
		Zh: "网址所在的列（表头或序号），0 表示整行",
	}
	FlagEncoding = fact.Fact{
		En: "the `NAME` of the list's encoding, such as gbk, if it is not UTF-8",
		Zh: "列表不是 UTF-8 时，指定编码名称（`NAME`），例如 gbk",
	}
	FlagHost = fact.Fact{
		En: "judge only the list's URLs on this `HOST`",
		Zh: "只判断列表中这个域名（`HOST`）下的网址",
	}
	FlagOtherHosts = fact.Fact{
		En: "judge the list's URLs on every host by this file",
		Zh: "列表中所有域名下的网址都按这个文件判断",
	}
	FlagOnly = fact.Fact{
		En: "keep only this `CRAWLER`'s lines of a log; may be repeated",
		Zh: "只保留日志中这个蜘蛛（`CRAWLER`）的记录，可重复使用",
	}
	FlagSummary = fact.Fact{En: "count by verdict and rule", Zh: "按结果和规则统计"}
	FlagFix     = fact.Fact{
		En: "rewrite the file: safe only tidies, all also repairs, or give problem codes",
		Zh: "改写文件：safe 只整理格式，all 还会修复写错的行，也可指定问题代码",
	}
	FlagDryRun = fact.Fact{
		En: "show what --fix would change, and write nothing",
		Zh: "只显示 --fix 会改什么，不写入文件",
	}
	FlagForce = fact.Fact{
		En: "apply fixes even if they close the home page or break a pin",
		Zh: "即使会禁止抓取首页或导致检查项不通过，也照样修复",
	}
	FlagFixPins = fact.Fact{
		En: "a pins file that --fix must not break",
		Zh: "检查项文件，--fix 不得使其中的检查项不通过",
	}
	FlagFailOn = fact.Fact{
		En: "the mildest problem that makes the exit status 1",
		Zh: "达到哪一级问题就以退出码 1 结束",
	}
	FlagIgnore      = fact.Fact{En: "leave out the problems with these codes", Zh: "忽略这些代码的问题"}
	ErrorIgnoreCode = fact.Msg1[string]{
		En: "--ignore: {0} is not the code of a problem. Each problem shows its code beside its line number",
		Zh: "--ignore：{0} 不是问题代码。每个问题的行号旁边都写有它的代码",
	}
	FlagPageURL = fact.Fact{En: "the URL at which the page stands", Zh: "页面所在的网址"}
	FlagRobots  = fact.Fact{En: "the robots.txt to judge by", Zh: "据以判断的 robots.txt"}
	FlagHeader  = fact.Fact{
		En: "a response header, as 'X-Robots-Tag: noindex'; may repeat",
		Zh: "响应头，如 'X-Robots-Tag: noindex'，可重复",
	}
	FlagUserAgent      = fact.Fact{En: "the User-Agent of our own requests", Zh: "本程序发请求时使用的 UA"}
	FlagTimeout        = fact.Fact{En: "how long to wait for a site", Zh: "等待网站响应的时间"}
	FlagCourse         = fact.Fact{En: "a folder of your own lessons", Zh: "自编课程所在的目录"}
	FlagList           = fact.Fact{En: "list the lessons and progress", Zh: "列出课程和进度"}
	FlagListen         = fact.Fact{En: "the address to listen on", Zh: "监听地址"}
	FlagAuthorizedKeys = fact.Fact{
		En: "the members' keys (default ~/.ssh/authorized_keys)",
		Zh: "成员的公钥（默认 ~/.ssh/authorized_keys）",
	}
	FlagGuests     = fact.Fact{En: "let anyone in, for the course and a scratch example", Zh: "允许任何人进入课程和练习示例"}
	FlagMaxClients = fact.Fact{
		En: "the most members, and the most guests, at once",
		Zh: "同时在线的成员上限，访客上限与之相同",
	}
	FlagIdle = fact.Fact{En: "end a connection after this long without a key press", Zh: "多久不按键就断开连接"}
)

// The output of the check command.
var (
	CheckHead   = fact.Msg2[string, string]{En: "{0}  {1}", Zh: "{0}  {1}"}
	CheckLine   = fact.Msg2[int, string]{En: "line {0}: {1}", Zh: "第 {0} 行：{1}"}
	CheckUnread = fact.Msg1[fact.Lines]{
		En: "Crawlers cannot read {0|line|lines} {0}, so these verdicts may not be what was meant. See crawlpad lint.",
		Zh: "蜘蛛无法识别第 {0} 行，结果可能与本意不符。详见 crawlpad lint。",
	}
)

// Why a command failed.
var (
	ErrorUsage     = fact.Msg2[fact.Cause, string]{En: "{0}. See {1} --help", Zh: "{0}。详见 {1} --help"}
	ErrorArguments = fact.Msg1[string]{En: "usage: {0}", Zh: "用法：{0}"}
	ErrorFlag      = fact.Msg1[string]{En: "unknown flag {0}", Zh: "未知选项 {0}"}
	ErrorCommand   = fact.Msg2[string, string]{
		En: "there is no command {0}. Did you mean {1}?",
		Zh: "没有 {0} 这个命令。你要用的是不是 {1}？",
	}
	ErrorChoice = fact.Msg3[string, string, string]{
		En: "{0} cannot be \"{1}\"; it takes {2}",
		Zh: "{0} 不能是 \"{1}\"，可选：{2}",
	}
	ErrorNoURLs     = fact.Fact{En: "give a URL to check, or --urls FILE", Zh: "请给出要检查的网址，或 --urls 文件"}
	ErrorNoTerminal = fact.Fact{
		En: "this needs a terminal (over SSH, ssh -t). In scripts, use crawlpad check SOURCE URL, or lint, diff or test; see crawlpad --help",
		Zh: "这需要终端（SSH 请用 ssh -t）。脚本中请用 crawlpad check 文件 网址，或 lint、diff、test；详见 crawlpad --help",
	}
	ErrorNoFile       = fact.Fact{En: "there is no file to look at", Zh: "没有可检查的文件"}
	ErrorFixNeedsFile = fact.Fact{
		En: "--fix rewrites a file, so save the text to one first",
		Zh: "--fix 会改写文件，请先把文本存成文件",
	}
	ErrorFixWord = fact.Msg1[string]{
		En: "--fix takes safe, all, or the codes that lint prints, and \"{0}\" is none of those",
		Zh: "--fix 只能是 safe、all 或 lint 输出的问题代码，不能是 \"{0}\"",
	}
	ErrorFixEquals = fact.Msg1[string]{
		En: "write --fix={0}, with an equals sign",
		Zh: "请写成 --fix={0}，中间要有等号",
	}
	ErrorNeedsFix = fact.Msg1[string]{En: "{0} works only together with --fix", Zh: "{0} 只能与 --fix 一起使用"}
	ErrorFixPins  = fact.Msg1[fact.Cause]{
		En: "the pins could not be read, so nothing was changed: {0}. Add --force to fix the file without them",
		Zh: "无法读取检查项，所以没有改动文件：{0}。如果不需要核对检查项，请加上 --force",
	}
	ErrorHeader = fact.Msg1[string]{
		En: "\"{0}\" is not a header; write 'X-Robots-Tag: noindex'",
		Zh: "\"{0}\" 不是响应头，请写成 'X-Robots-Tag: noindex'",
	}
	ErrorTheme = fact.Msg2[string, string]{
		En: "there is no theme {0}; there are {1}",
		Zh: "没有 {0} 这个配色，可选：{1}",
	}
	ErrorThemeFile = fact.Msg2[string, fact.Cause]{En: "the theme {0} has a mistake: {1}", Zh: "配色 {0} 有误：{1}"}
	ErrorSettings  = fact.Msg1[fact.Cause]{En: "That could not be remembered: {0}", Zh: "未能记住该项：{0}"}
	ErrorDraft     = fact.Msg1[fact.Cause]{
		En: "No draft can be kept, so save often: {0}",
		Zh: "无法保存草稿，请经常保存：{0}",
	}
	ErrorPins = fact.Msg1[fact.Cause]{En: "Pins: {0}", Zh: "检查项：{0}"}
)

// What the SSH server tells its operator and its users.
var (
	ServeTeam = fact.Msg3[string, int, string]{
		En: "Serving {0} to {1} {1|key|keys}: {2}",
		Zh: "正在向 {1} 个密钥提供 {0}：{2}",
	}
	ServeClass       = fact.Msg1[string]{En: "Anyone can take the course: {0}", Zh: "任何人都可以来上课：{0}"}
	ServeFingerprint = fact.Msg1[string]{En: "Host key: {0}", Zh: "主机密钥：{0}"}
	ServeLoopback    = fact.Msg1[string]{
		En: "Only this machine can connect. To let others in, add {0}",
		Zh: "目前只有本机能连接。要让其他机器连接，请加上 {0}",
	}
	ServeNoKeys = fact.Msg1[string]{
		En: "{0} has no usable key. Add a member's public key to it (a line such as their ~/.ssh/id_ed25519.pub), or start a class with --guests",
		Zh: "{0} 里没有可用的密钥。请加入成员的公钥（如其 ~/.ssh/id_ed25519.pub 中的一行），或用 --guests 开课",
	}
	ServeBadKey    = fact.Fact{En: "this is not a public key", Zh: "这不是公钥"}
	ServeKeyOption = fact.Msg1[string]{
		En: "this key is refused because of its option {0}. crawlpad takes only keys that may have a terminal, with no limit that it would have to enforce",
		Zh: "此密钥带有选项 {0}，已拒绝。crawlpad 只接受允许使用终端、且没有其他限制条件的密钥",
	}
	ServeKeyWeak = fact.Fact{
		En: "this key is refused, since DSA keys are no longer safe. Make a new one with ssh-keygen -t ed25519",
		Zh: "DSA 密钥已不安全，已拒绝。请用 ssh-keygen -t ed25519 生成新密钥",
	}
	ServeKeysWritable = fact.Msg2[string, string]{
		En: "the keys in {0} are refused, since other users can write to {1} and so add their own. To mend that, run: chmod go-w {1}",
		Zh: "其他用户对 {1} 有写权限，可以加入自己的密钥，因此 {0} 里的密钥全部被拒绝。解决方法：chmod go-w {1}",
	}
	ServeNobodyEdits = fact.Msg2[string, string]{
		En: "nobody can edit {0}, since {1} has no usable key. Add a member's public key to it, or name another file with --authorized-keys",
		Zh: "{1} 里没有可用的密钥，所以没有人能编辑 {0}。请加入成员的公钥，或用 --authorized-keys 指定别的文件",
	}
	ServeHostKey = fact.Msg1[fact.Cause]{
		En: "the host key cannot be kept: {0}. Set XDG_STATE_HOME to a folder that you can write",
		Zh: "无法保存主机密钥：{0}。请把 XDG_STATE_HOME 设为可写的目录",
	}
	ServeKeyRemoved = fact.Fact{En: "your key is no longer authorised on this server", Zh: "你的密钥已不再被此服务器授权"}
	ServeNoPTY      = fact.Fact{En: "this needs a terminal: connect with ssh -t", Zh: "这需要终端：请用 ssh -t 连接"}
	ServeOnlyLearn  = fact.Fact{
		En: "the only command here is: learn [LESSON] [--quiz] [--seed N] [--lang en|zh]",
		Zh: "这里唯一的命令是：learn [课程] [--quiz] [--seed N] [--lang en|zh]",
	}
	ServeFull = fact.Msg1[int]{
		En: "the server is full ({0} at once); try again later",
		Zh: "服务器已满（最多同时 {0} 人），请稍后再试",
	}
	ServeIdle = fact.Msg1[string]{
		En: "the connection was closed after {0} without a key press. A member's unsaved work is kept as a draft",
		Zh: "已有 {0} 没有按键，连接关闭。成员未保存的修改已存为草稿",
	}
	ServeStopping = fact.Fact{
		En: "the server is stopping. A member's unsaved work is kept as a draft",
		Zh: "服务器正在停止。成员未保存的修改已存为草稿",
	}
	ServeFlood = fact.Msg1[fact.Size]{
		En: "the connection was closed, since that input was far over the limit of {0}",
		Zh: "输入远超 {0} 的上限，连接已关闭",
	}
	ServePanic = fact.Fact{
		En: "this screen crashed, which is a fault in crawlpad. A member's unsaved work is kept as a draft",
		Zh: "界面崩溃了，这是 crawlpad 的缺陷。成员未保存的修改已存为草稿",
	}
)
