package text

import "crawlpad/robots/fact"

// A file on another machine.
var (
	BannerOffline = fact.Fact{
		En: "The connection has dropped. You can go on typing, and `^s` connects again.",
		Zh: "连接已断开。你可以继续编辑，按 `^s` 会重新连接。",
	}
	DialogNoConnection = fact.Fact{En: "No connection", Zh: "无法连接"}
	DialogLogIn        = fact.Fact{En: "Try again, and let ssh ask for a password", Zh: "重试，并允许 ssh 询问密码"}
	DialogUnsure       = fact.Fact{En: "The save was cut off", Zh: "保存中途断线"}
	DialogUnsureAbout  = fact.Fact{
		En: "The connection dropped, so the file may or may not have been saved. Your text is still here. Save again once the connection is back.",
		Zh: "连接断开了，无法确定文件是否已经保存。你的内容都还在，连接恢复后请再保存一次。",
	}
)
