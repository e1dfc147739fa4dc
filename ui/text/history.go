package text

import "crawlpad/robots/fact"

// The versions of a file.
var (
	VersionTitle   = fact.Msg1[int]{En: "Version {0}", Zh: "版本 {0}"}
	VersionUnkept  = fact.Fact{En: "The file as it is now", Zh: "文件现在的内容"}
	VersionCurrent = fact.Fact{En: "current", Zh: "当前版本"}
	VersionSaved   = fact.Msg2[string, string]{En: "{0} saved it on {1}.", Zh: "{0} 保存于 {1}。"}
	VersionCommand = fact.Msg3[string, string, string]{
		En: "{0} saved it on {1}, with `{2}`.",
		Zh: "{0} 于 {1} 用 `{2}` 保存。",
	}
	VersionRestored = fact.Msg3[string, string, int]{
		En: "{0} saved it on {1}, to restore version {2}.",
		Zh: "{0} 于 {1} 从版本 {2} 恢复。",
	}
	VersionOutside = fact.Msg1[string]{
		En: "It was written outside crawlpad, on {0}.",
		Zh: "写入于 {0}，不是通过 crawlpad 保存的。",
	}
	VersionSeen = fact.Msg2[string, string]{
		En: "`{0}` first found it on {1}.",
		Zh: "`{0}` 在 {1} 首次发现此版本。",
	}
	VersionNote        = fact.Msg1[string]{En: "Note: {0}", Zh: "备注：{0}"}
	VersionUnconfirmed = fact.Fact{
		En: "That save was cut off, so it may never have reached the file.",
		Zh: "那次保存中途中断，可能并没有写入文件。",
	}
	VersionSkips = fact.Fact{
		En: "The version before it is damaged, so it is compared with an older one.",
		Zh: "上一个版本已损坏，所以这里是与更早的版本比较。",
	}
	VersionDamaged = fact.Fact{En: "It is damaged, and cannot be read.", Zh: "此版本已损坏，无法读取。"}
	VersionOldest  = fact.Fact{En: "This is the oldest version that is kept.", Zh: "这是现存最早的版本。"}
)

// Since when a URL has had its verdict.
var (
	SinceSaved = fact.Msg5[string, fact.Verdict, string, string, fact.Fact]{
		En: "`{0}` has been {1} for {2} since {3}, when {4}.",
		Zh: "对 {2}，`{0}` 从 {3} 起变为{1}，当时 {4}。",
	}
	SinceWho     = fact.Msg2[string, int]{En: "{0} saved version {1}", Zh: "{0} 保存了版本 {1}"}
	SinceOutside = fact.Msg4[string, fact.Verdict, string, string]{
		En: "`{0}` has been {1} for {2} since the file was changed outside crawlpad, on {3} or earlier.",
		Zh: "对 {2}，`{0}` 在 {3} 或更早变为{1}。那次改动不是通过 crawlpad 保存的。",
	}
	SinceSeen = fact.Msg4[string, fact.Verdict, string, string]{
		En: "`{0}` has been {1} for {2} since a change that was first found on {3}.",
		Zh: "对 {2}，`{0}` 已变为{1}，这次改动是在 {3} 发现的。",
	}
	SinceAlways = fact.Msg4[string, fact.Verdict, string, string]{
		En: "`{0}` is {1} for {2} in every version that is kept, back to {3}.",
		Zh: "对 {2}，`{0}` 在现存的所有版本里都是{1}，最早的版本是 {3} 的。",
	}
	SinceUnsure = fact.Fact{
		En: "An older version is damaged, so the change may have been made there.",
		Zh: "有一个更早的版本已损坏，改动也可能发生在那个版本。",
	}
)

// The history command.
var (
	ShortHistory = fact.Fact{
		En: "List, show or restore a file's earlier versions",
		Zh: "列出、查看或恢复文件的历史版本",
	}
	LongHistory = fact.Fact{
		En: "Lists every version that crawlpad has saved of a file, with who saved it, when, and what it changed for crawlers. With --url, it says since when that URL has been blocked or allowed, and who did it. A restore is a new save, so it can be taken back too.",
		Zh: "列出 crawlpad 保存过的每个版本：谁保存的、什么时候保存的、对蜘蛛有什么影响。加上 --url，可以查出这个网址从什么时候起被禁止或允许抓取，是谁改的。恢复也算一次新的保存，所以同样可以撤回。",
	}
	FlagShow     = fact.Fact{En: "print version `N` of the file", Zh: "输出文件的第 `N` 个版本"}
	FlagRestore  = fact.Fact{En: "save version `N` over the file", Zh: "把文件恢复为第 `N` 个版本"}
	FlagSinceURL = fact.Fact{
		En: "say since when this URL has had its verdict",
		Zh: "查这个网址从什么时候起是现在的抓取结果",
	}
	FlagNote = fact.Fact{
		En: "a line to keep with the save, in the file's history",
		Zh: "随本次保存记入历史记录的一行备注",
	}
	FlagForceRestore = fact.Fact{
		En: "restore even if that closes the home page or breaks a pin",
		Zh: "即使会禁止抓取首页或导致检查项不通过，也照样恢复",
	}
	ErrorEither = fact.Msg2[string, string]{
		En: "give either {0} or {1}, and not both",
		Zh: "{0} 和 {1} 只能选一个",
	}
	ErrorHistoryNeedsFile = fact.Fact{
		En: "this needs a file's path. A site's history can be listed and shown, but not restored",
		Zh: "这里需要文件路径。网站的历史记录只能列出和查看，不能恢复",
	}
	HistoryChangedSince = fact.Fact{
		En: "the file has been changed outside crawlpad since its newest version",
		Zh: "最新版本之后，文件又在 crawlpad 之外被改动过",
	}
)

// The History tab.
var (
	HistoryNone = fact.Fact{
		En: "This file has no history yet. Each time that you save it, crawlpad keeps the old version and the new one.",
		Zh: "此文件还没有历史记录。每次保存时，crawlpad 都会留下保存前后的版本。",
	}
	HistoryOlder   = fact.Msg1[int]{En: "{0} older {0|version|versions}", Zh: "还有 {0} 个更早的版本"}
	HistoryUnsaved = fact.Fact{En: "That leaves out your unsaved changes.", Zh: "以上不含你尚未保存的修改。"}
	StatusVersion  = fact.Fact{
		En: "Press `enter` to see all of this version's changes, or to restore it.",
		Zh: "按 `enter` 查看此版本的全部改动，或恢复到此版本。",
	}
	WaitingVersion = fact.Msg1[int]{
		En: "Version {0} has been read. Press `^o` to see it.",
		Zh: "版本 {0} 已读取，按 `^o` 查看。",
	}
	FieldNote          = fact.Fact{En: "Note", Zh: "备注"}
	FieldNoteHint      = fact.Fact{En: "why you made this change", Zh: "为什么要这样改"}
	DialogCloseVersion = fact.Fact{En: "Close", Zh: "关闭"}
	DialogRestore      = fact.Fact{En: "Restore this version", Zh: "恢复到此版本"}
	DialogRestoreTitle = fact.Msg1[int]{En: "Restore version {0}?", Zh: "恢复到版本 {0}？"}
	DialogRestoreAbout = fact.Msg1[int]{
		En: "This saves version {0} over the file. What the file holds now stays in history.",
		Zh: "文件将被保存为版本 {0} 的内容。现在的内容会留在历史记录里。",
	}
	DialogRestoreUnsaved = fact.Fact{
		En: "It replaces your unsaved changes too. Undo brings those back.",
		Zh: "你尚未保存的修改也会被替换，撤销可以找回。",
	}
	DialogRestoreNow = fact.Fact{En: "Restore it and save", Zh: "恢复并保存"}
)
