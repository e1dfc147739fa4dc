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
	SaveChanged  = fact.Fact{En: "the file changed on disk meanwhile", Zh: "磁盘上的文件已被改动"}
	SaveReadOnly = fact.Fact{En: "the file is read-only", Zh: "文件是只读的"}
	SaveNotFile  = fact.Fact{En: "that is not an ordinary file", Zh: "这不是普通文件"}
	SaveNoBackup = fact.Msg1[fact.Cause]{
		En: "this file must be written in place, and the safety copy for that failed: {0}",
		Zh: "此文件只能原地写入，但事先备份失败：{0}",
	}
)
