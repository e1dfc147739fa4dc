package text

import "crawlpad/robots/fact"

// The commands that write rules.
var (
	FlagWrite      = fact.Fact{En: "save the new file in place of the old one", Zh: "直接保存到原文件"}
	FlagForceWrite = fact.Fact{
		En: "with --write, save even if that closes the home page, breaks a pin or misses a URL",
		Zh: "配合 --write，即使会禁止抓取首页、破坏检查项或有网址未能满足，也照样保存",
	}
	ErrorWriteNeedsFile = fact.Fact{
		En: "--write needs a file to save. Without it, the new file goes to standard output",
		Zh: "--write 只能用于本地文件。不加它时，新文件会输出到标准输出",
	}
	RewriteNothing = fact.Fact{En: "The file needs no change.", Zh: "文件无需改动。"}
	RewriteSaved   = fact.Msg1[string]{En: "{0} has been saved.", Zh: "已保存 {0}。"}
	RewriteHeld    = fact.Msg1[fact.Cause]{
		En: "{0} Nothing was saved. To save it anyway, add --force.",
		Zh: "{0}文件未保存。如果仍要保存，请加上 --force。",
	}
)

// The suggest command.
var (
	ShortSuggest = fact.Fact{
		En: "Write rules that block one list and allow another",
		Zh: "根据要禁止和要保留的网址自动写规则",
	}
	LongSuggest = fact.Fact{
		En: "Add a few plain rules to SOURCE, so that every URL of one list is blocked and every URL of the other is allowed. The new file goes to standard output. Exits 1 if some URL cannot be satisfied.",
		Zh: "在 SOURCE 中添加尽量少的规则，使一个列表里的网址全部被禁止，另一个列表里的网址全部允许抓取。新文件输出到标准输出。有网址无法满足时退出码为 1。",
	}
	FlagBlockList = fact.Fact{
		En: "a `LIST` of URLs that must be blocked; may be repeated",
		Zh: "必须禁止抓取的网址列表（`LIST`），可重复使用",
	}
	FlagAllowList = fact.Fact{
		En: "a `LIST` of URLs that must be allowed; may be repeated",
		Zh: "必须允许抓取的网址列表（`LIST`），可重复使用",
	}
	FlagSuggestAgent = fact.Fact{
		En: "write the rules for this crawler or @PURPOSE alone, and not in the group that Googlebot follows",
		Zh: "只为这个蜘蛛或这类蜘蛛（@用途）写规则；默认写入 Googlebot 遵守的规则组",
	}
	ErrorTooManyWishes = fact.Msg1[int]{
		En: "the lists are over the limit of {0} URLs",
		Zh: "列表超过了 {0} 个网址的上限",
	}
	SuggestConflict = fact.Msg1[string]{
		En: "{0} is in both lists, so its verdict is left as it is",
		Zh: "{0} 同时出现在两个列表里，保持原来的结果",
	}
	SuggestMore       = fact.Msg1[int]{En: "the same goes for {0} more", Zh: "另有 {0} 个网址也是如此"}
	SuggestNotWritten = fact.Msg1[int]{
		En: "Nothing was saved, because {0} {0|URL|URLs} cannot be satisfied. To save the rest, add --force.",
		Zh: "有 {0} 个网址无法满足，所以没有保存。如果仍要保存，请加上 --force。",
	}
	SuggestConfirmed = fact.Msg3[fact.Fact, int, int]{
		En: "For {0}, the new file is confirmed on every URL: {1} blocked and {2} allowed.",
		Zh: "已按 {0} 逐一核对新文件：{1} 个网址被禁止，{2} 个网址允许抓取。",
	}
)

// The policy command.
var (
	ShortPolicy = fact.Fact{
		En: "Show or set which kinds of crawler may come in",
		Zh: "查看或设置允许哪些类型的蜘蛛抓取",
	}
	LongPolicy = fact.Fact{
		En: "Show whether each crawler may fetch all of the site, some of it or none. With --block or --allow, give a new file in which those crawlers are banned or let in, and nothing changes for any other.",
		Zh: "显示每个蜘蛛可以抓取整站、部分网址，还是完全不能抓取。加上 --block 或 --allow 后，会生成封禁或放行这些蜘蛛的新文件，其他蜘蛛不受影响。",
	}
	FlagBlockWho = fact.Fact{
		En: "ban a crawler or a purpose, such as @ai-training, from the whole site: `WHO`",
		Zh: "禁止某个蜘蛛或某类蜘蛛（`WHO`，例如 @ai-training）抓取整站",
	}
	FlagAllowWho = fact.Fact{
		En: "lift the ban on a crawler or a purpose: `WHO`",
		Zh: "解除对某个蜘蛛或某类蜘蛛（`WHO`）的整站封禁",
	}
	ErrorPolicyNoChange = fact.Fact{
		En: "--write needs --block or --allow",
		Zh: "--write 需要配合 --block 或 --allow 使用",
	}
	PolicyStranger = fact.Msg1[string]{
		En: "{0} is not a crawler that crawlpad knows, so check its spelling.",
		Zh: "crawlpad 不认识 {0} 这个蜘蛛，请核对拼写。",
	}
	PolicyIgnoring = fact.Msg1[string]{
		En: "No rule can stop these crawlers, which ignore robots.txt: {0}",
		Zh: "以下蜘蛛不遵守 robots.txt，任何规则都拦不住：{0}",
	}
	PolicyTitle   = fact.Fact{En: "How much may crawlers fetch?", Zh: "各类蜘蛛能抓取多少网址？"}
	PolicyOf      = fact.Msg1[fact.Fact]{En: "{0}: how much each may fetch", Zh: "{0}：各自能抓取多少"}
	PolicyVendor  = fact.Msg2[string, fact.Names]{En: "{0}: {1}", Zh: "{0}：{1}"}
	PolicyAll     = fact.Fact{En: "all", Zh: "全部"}
	PolicySome    = fact.Fact{En: "some", Zh: "部分"}
	PolicyNone    = fact.Fact{En: "none", Zh: "不能抓"}
	PolicyIgnores = fact.Fact{En: "ignores", Zh: "不遵守"}
	PolicyLegend  = fact.Fact{
		En: "The numbers count crawlers. One that \"ignores\" does not obey robots.txt at all.",
		Zh: "表中的数字是蜘蛛的个数。\"不遵守\"表示该蜘蛛完全不读取 robots.txt。",
	}
	ErrorOneAgent = fact.Fact{
		En: "here --agent names one crawler. To keep the lines of a whole purpose, use --only",
		Zh: "这里的 --agent 只能指定一个蜘蛛。要保留一类蜘蛛的记录，请用 --only",
	}
)
