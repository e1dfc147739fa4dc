package text

import "crawlpad/robots/fact"

// The watch command.
var (
	ShortWatch = fact.Fact{
		En: "Check that live sites' robots.txt files have not changed",
		Zh: "监控线上网站的 robots.txt 有没有变化",
	}
	LongWatch = fact.Fact{
		En: "Fetches each site in FILE once, and says what has changed for crawlers since the state that you accepted. FILE has an address on each line, and perhaps a pins file after it. The first run accepts what it finds. A change goes on failing until --accept.",
		Zh: "抓取 FILE 里的每个网站，报告与已确认的状态相比，对蜘蛛有哪些变化。FILE 每行一个网址，后面可以跟一个检查项文件。首次运行会自动确认当前状态；出现变化后会一直报告，直到用 --accept 确认。",
	}
	FlagAccept = fact.Fact{En: "accept what each site serves now", Zh: "确认各网站现在的状态"}
	FlagQuiet  = fact.Fact{
		En: "print only the sites that need a look, and nothing if all is well",
		Zh: "只输出需要查看的网站，一切正常时不输出",
	}
	FlagJobs            = fact.Fact{En: "how many sites to fetch at once", Zh: "同时抓取的网站数"}
	WatchLook           = fact.Msg1[string]{En: "{0} needs a look.", Zh: "{0} 需要查看。"}
	WatchUnreachable    = fact.Msg1[string]{En: "{0} could not be checked.", Zh: "无法检查 {0}。"}
	WatchChanged        = fact.Msg1[string]{En: "{0} has changed.", Zh: "{0} 有变化。"}
	WatchChangeAccepted = fact.Msg1[string]{
		En: "{0} has changed, and that is now accepted.",
		Zh: "{0} 有变化，现已确认。",
	}
	WatchFirst = fact.Msg1[string]{
		En: "{0} is watched from now on, as it stands.",
		Zh: "已记下 {0} 现在的状态，开始监控。",
	}
	WatchStatus = fact.Msg2[int, int]{
		En: "It answers with the status {0}, where it used to answer {1}.",
		Zh: "状态码由 {1} 变为 {0}。",
	}
	WatchCount = fact.Msg2[int, int]{
		En: "Of {0} {0|site|sites}, {1} {1|needs|need} a look.",
		Zh: "共 {0} 个网站，{1} 个需要查看。",
	}
	WatchHowToAccept = fact.Msg1[fact.Fact]{
		En: "{0} If a change is meant, run this again with --accept.",
		Zh: "{0}如果变化是有意的，请加 --accept 再运行一次。",
	}
	WatchAllWell = fact.Msg1[int]{
		En: "{0} {0|site was|sites were} checked, and all is well.",
		Zh: "已检查 {0} 个网站，一切正常。",
	}
	WatchIncomplete = fact.Msg1[int]{
		En: "{0} {0|line|lines} of the list could not be checked in full",
		Zh: "列表中有 {0} 行未能完整检查",
	}
	WatchNotKept = fact.Msg2[string, fact.Cause]{
		En: "{0}: history could not keep this version: {1}",
		Zh: "{0}：这个版本没能存入历史记录：{1}",
	}
)
