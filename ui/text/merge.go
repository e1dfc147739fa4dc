package text

import "crawlpad/robots/fact"

// What someone else has saved while the file is open.
var (
	SomeoneElse  = fact.Fact{En: "someone else", Zh: "其他人"}
	StatusMerged = fact.Msg1[fact.Fact]{
		En: "A change by {0} is merged with yours. The Changes tab shows it.",
		Zh: "你的修改已与 {0} 的改动合并，详见「改动影响」标签页。",
	}
	StatusSaveAgain = fact.Fact{
		En: "Not saved: the file changed on disk while you were typing. Press `^s` again.",
		Zh: "没有保存：你输入期间，磁盘上的文件被改动了。请再按一次 `^s`。",
	}
	IncomingBrief = fact.Msg1[fact.Fact]{
		En: "This came in from {0} (`esc` hides it):",
		Zh: "来自 {0} 的改动（按 `esc` 隐藏）：",
	}
	IncomingTitle = fact.Msg1[fact.Fact]{En: "What came in from {0}", Zh: "来自 {0} 的改动"}
	BannerClash   = fact.Msg1[fact.Fact]{
		En: "You and {0} have changed the same lines. Press `^s` to choose between them.",
		Zh: "你和 {0} 改了相同的行。按 `^s` 选择保留哪一边。",
	}
	BannerRemoved = fact.Fact{
		En: "Someone has removed this file. Press `^s` to save it again.",
		Zh: "此文件已被删除。按 `^s` 可以重新保存。",
	}
	BannerColleagues = fact.Msg1[fact.Names]{
		En: "{0} also {0|has|have} this file open.",
		Zh: "{0} 也打开了此文件。",
	}
	BannerNotMerged = fact.Msg1[fact.Cause]{
		En: "Someone else has saved this file, and that cannot be merged with your text: {0}",
		Zh: "别人保存了此文件，但无法与你的修改合并：{0}",
	}
)

// Settling a clash.
var (
	DialogClash = fact.Msg2[int, int]{En: "Conflict {0} of {1}", Zh: "冲突 {0}/{1}"}
	ClashAt     = fact.Msg2[fact.Fact, int]{
		En: "You and {0} have both changed line {1}. The other changes merge by themselves.",
		Zh: "你和 {0} 都改了第 {1} 行。其余改动会自动合并。",
	}
	ClashMine          = fact.Fact{En: "You wrote:", Zh: "你写的是："}
	ClashMineRemoved   = fact.Fact{En: "You removed it.", Zh: "你把它删掉了。"}
	ClashTheirs        = fact.Fact{En: "They saved:", Zh: "对方保存的是："}
	ClashTheirsRemoved = fact.Fact{En: "They removed it.", Zh: "对方把它删掉了。"}
	ClashBase          = fact.Fact{En: "Before, it was:", Zh: "原来是："}
	DialogKeepMine     = fact.Fact{En: "Keep my lines here", Zh: "这里保留我的"}
	DialogKeepTheirs   = fact.Fact{En: "Take their lines here", Zh: "这里采用对方的"}
	DialogKeepBoth     = fact.Fact{En: "Keep both", Zh: "两边都保留"}
	DialogSaveAgain    = fact.Fact{En: "Save it again", Zh: "重新保存"}
)
