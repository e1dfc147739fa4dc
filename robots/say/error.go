package say

import "crawlpad/robots/fact"

// Input that is too large.
var (
	LimitSize    = fact.Msg2[string, fact.Size]{En: "{0} is over the limit of {1}", Zh: "{0} 超过了 {1} 的上限"}
	LimitURL     = fact.Msg1[fact.Size]{En: "the URL is over the limit of {0}", Zh: "网址超过了 {0} 的上限"}
	LimitSitemap = fact.Msg1[fact.Size]{
		En: "the sitemap is over the limit of {0}, unpacked",
		Zh: "站点地图解压后超过了 {0} 的上限",
	}
	LimitSitemaps = fact.Msg1[int]{
		En: "the sitemap index is over the limit of {0} sitemaps",
		Zh: "站点地图索引超过了 {0} 个站点地图的上限",
	}
	LimitBadRows = fact.Msg1[int]{
		En: "more than {0} rows in a row could not be read, which is the limit",
		Zh: "连续无法读取的行数超过了 {0} 行的上限",
	}
	LimitIdle = fact.Msg1[fact.Size]{
		En: "it goes on for more than the limit of {0} without a whole row",
		Zh: "连续超过 {0} 的上限都没有完整的一行内容",
	}
	LimitPacking = fact.Msg1[int]{
		En: "it is packed more than the limit of {0} times over",
		Zh: "压缩的层数超过了 {0} 层的上限",
	}
	LimitUnpacked = fact.Msg2[fact.Size, int]{
		En: "it unpacks to over {0} and over {1} times its size, which is the limit",
		Zh: "解压后超过 {0}，且超过原大小的 {1} 倍，已超出上限",
	}
	LimitParts   = fact.Msg1[int]{En: "the zip is over the limit of {0} files", Zh: "压缩包超过了 {0} 个文件的上限"}
	LimitHeldZip = fact.Msg1[fact.Size]{
		En: "a zip from a pipe, an address or another archive is limited to {0}. Save this one as a file first",
		Zh: "来自管道、网址或其他压缩包的 zip 上限为 {0}，请先把它存成文件",
	}
	LimitWorkbook = fact.Msg1[fact.Size]{
		En: "the workbook's texts are over the limit of {0}. Save it as CSV",
		Zh: "表格中的文本超过了 {0} 的上限，请另存为 CSV",
	}
	LimitRow = fact.Msg1[fact.Size]{
		En: "a row or a text of the workbook is over the limit of {0}",
		Zh: "表格中有一行或一段文本超过了 {0} 的上限",
	}
	LimitRows  = fact.Msg1[int]{En: "the sheet is over the limit of {0} rows", Zh: "工作表超过了 {0} 行的上限"}
	LimitLines = fact.Msg2[string, int]{
		En: "{0} is over the limit of {1} lines",
		Zh: "{0} 超过了 {1} 行的上限",
	}
	LimitBufferLines = fact.Msg1[int]{
		En: "the text would be over the limit of {0} lines",
		Zh: "文本将超过 {0} 行的上限",
	}
	LimitBuffer = fact.Msg1[fact.Size]{
		En: "That would take the text over the limit of {0}. Nothing was changed.",
		Zh: "这会使文本超过 {0} 的上限，未做任何改动。",
	}
	LimitList = fact.Msg1[int]{
		En: "the editor holds at most {0} URLs; crawlpad check --urls takes any number",
		Zh: "编辑器最多载入 {0} 个网址；crawlpad check --urls 没有限制",
	}
)

// Why a source could not be read, and where in it.
var (
	ErrorNoScheme   = fact.Msg2[fact.Cause, string]{En: "{0}. For the site, write {1}", Zh: "{0}。若指网站，请写 {1}"}
	ErrorStdinTwice = fact.Fact{En: "standard input can be read only once", Zh: "标准输入只能读取一次"}
	ErrorAt         = fact.Msg3[string, int, fact.Cause]{En: "{0}:{1}: {2}", Zh: "{0}:{1}: {2}"}
	ErrorLine       = fact.Msg2[int, fact.Cause]{En: "line {0}: {1}", Zh: "第 {0} 行：{1}"}
)

// What is wrong with the settings.
var (
	SettingsDamaged = fact.Msg2[string, fact.Cause]{
		En: "{0} is damaged, so the defaults apply: {1}",
		Zh: "{0} 已损坏，改用默认设置：{1}",
	}
)

// Why a file was not saved.
var (
	SaveChanged    = fact.Fact{En: "the file changed on disk meanwhile", Zh: "磁盘上的文件已被改动"}
	SaveReadOnly   = fact.Fact{En: "the file is read-only", Zh: "文件是只读的"}
	SaveNotFile    = fact.Fact{En: "that is not an ordinary file", Zh: "这不是普通文件"}
	HistoryDamaged = fact.Msg1[int]{
		En: "version {0} is damaged and cannot be read. The other versions are not affected",
		Zh: "版本 {0} 已损坏，无法读取。其他版本不受影响",
	}
	HistoryEmpty = fact.Fact{
		En: "there is no history yet. It begins when crawlpad first saves a file, or watches a site",
		Zh: "还没有历史记录。第一次用 crawlpad 保存文件或监控网站时才开始记录",
	}
	WatchNotASite = fact.Msg1[string]{
		En: "{0} is not a site's address. Write one such as https://example.com, and perhaps a pins file after it",
		Zh: "{0} 不是网站地址。请写成 https://example.com 这样，后面可以再跟一个检查项文件",
	}
	WatchNoSites = fact.Fact{En: "it lists no site", Zh: "里面没有网站地址"}
	WatchTooMany = fact.Msg1[int]{
		En: "it lists more than {0} sites. Split it into several files",
		Zh: "网站超过了 {0} 个，请拆成多个文件",
	}
	WatchFirstFails = fact.Fact{
		En: "A failure is not accepted by itself on the first run. If it is meant, run again with --accept.",
		Zh: "首次运行不会自动确认故障状态。如果这是有意的，请加 --accept 再运行一次。",
	}
	WatchUnread = fact.Msg1[fact.Cause]{
		En: "The accepted state cannot be read ({0}). Check the site, and run again with --accept.",
		Zh: "无法读取已确认的状态（{0}）。请核对网站后加 --accept 再运行一次。",
	}
	HistoryNoVersion = fact.Msg3[int, int, int]{
		En: "there is no version {0}. The versions that are kept run from {1} to {2}",
		Zh: "没有版本 {0}。现存的版本是 {1} 到 {2}",
	}
	HistoryNotKept = fact.Msg1[fact.Cause]{
		En: "The file is saved, but history could not keep this version: {0}",
		Zh: "文件已保存，但这个版本没能存入历史记录：{0}",
	}
	SaveUnsure = fact.Fact{
		En: "the connection was lost before the server confirmed the save",
		Zh: "服务器确认保存之前，连接就断开了",
	}
	RemoteBadName = fact.Msg1[string]{
		En: "{0} is not a usable [USER@]HOST:/PATH. A user or a host must begin with a letter or a digit, and hold no spaces or shell characters. For a local file, write ./ before it",
		Zh: "{0} 不是可用的 [用户@]主机:/路径。用户名和主机名必须以字母或数字开头，不能含空格或 shell 特殊字符。如果是本地文件，请在前面加上 ./",
	}
	RemoteNoConnection = fact.Msg2[string, fact.Cause]{
		En: "ssh could not connect to {0}: {1}",
		Zh: "ssh 无法连接到 {0}：{1}",
	}
	RemoteSilent = fact.Fact{En: "it did not answer in time", Zh: "等待响应超时"}
	RemoteNoSFTP = fact.Fact{
		En: "it did not answer in SFTP. That may be switched off there, or a login script may be printing something",
		Zh: "对方没有按 SFTP 协议响应。可能是没有开启 SFTP，或登录脚本输出了别的内容",
	}
	RemoteLost    = fact.Msg1[string]{En: "the connection to {0} was lost", Zh: "与 {0} 的连接已断开"}
	RemoteRefused = fact.Msg1[fact.Cause]{
		En: "the server could not write the file, as happens when its disk is full ({0})",
		Zh: "服务器无法写入文件，可能是磁盘已满（{0}）",
	}
	SaveNoBackup = fact.Msg1[fact.Cause]{
		En: "this file must be written in place, and the safety copy for that failed: {0}",
		Zh: "此文件只能原地写入，但事先备份失败：{0}",
	}
)
