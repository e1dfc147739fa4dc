package say

import "crawlpad/robots/fact"

// The titles of fixes.
var (
	FixUnsettled = fact.Fact{
		En: "the fixes keep changing one another, so none was applied; try one code at a time",
		Zh: "这些修复互相影响，无法得到稳定的结果，因此都没有应用；请每次只指定一个问题代码",
	}
	FixTooManyHeld = fact.Fact{
		En: "so many of the fixes would do harm that none was applied; fix some of the lines yourself first",
		Zh: "有害的修复太多，无法与其他修复一一区分，因此都没有应用；请先手动修改其中一部分",
	}
	FixAdd    = fact.Msg1[fact.Names]{En: "Add `{0}`", Zh: "添加 `{0}`"}
	FixWrite  = fact.Msg2[int, fact.Names]{En: "Change line {0} to `{1}`", Zh: "把第 {0} 行改为 `{1}`"}
	FixRemove = fact.Msg1[int]{En: "Remove line {0}", Zh: "删除第 {0} 行"}
	FixEmpty  = fact.Msg2[int, string]{
		En: "Replace line {0} with an empty `{1}`, which keeps its group apart from the next",
		Zh: "把第 {0} 行改成空的 `{1}`，以免这个规则组与下一组合并",
	}
	FixMove      = fact.Msg2[int, int]{En: "Move line {0} above line {1}", Zh: "把第 {0} 行移到第 {1} 行之前"}
	FixMoveBelow = fact.Msg2[int, int]{En: "Move line {0} below line {1}", Zh: "把第 {0} 行移到第 {1} 行之后"}
	FixComment   = fact.Fact{En: "Make it a comment", Zh: "改为注释"}
	FixUnseen    = fact.Fact{En: "Take out the characters that cannot be seen", Zh: "删除看不见的字符"}
	FixMend      = fact.Msg1[int]{
		En: "Fix {0} {0|line|lines} that crawlers cannot read",
		Zh: "修复蜘蛛无法识别的 {0} 行",
	}
	FixInherit = fact.Msg1[string]{
		En: "Copy the * group's rules into the {0} group",
		Zh: "把 * 组的规则复制到 {0} 的规则组",
	}
	FixInheritEach = fact.Fact{
		En: "Give each group here that has no rule a copy of the * rules",
		Zh: "给这里每个没有规则的规则组各复制一份 * 组的规则",
	}
	FixPart = fact.Msg1[string]{
		En: "End the group above with an empty `{0}`",
		Zh: "用空的 `{0}` 结束上面的规则组",
	}
	FixPartInherit = fact.Fact{
		En: "End the group above with a copy of the * group's rules",
		Zh: "结束上面的规则组，并给它复制一份 * 组的规则",
	}
	FixSort  = fact.Fact{En: "Put the group's longest rules first", Zh: "把规则组里较长的规则排在前面"}
	FixSpace = fact.Fact{En: "Put a space after each colon", Zh: "在每个冒号后加空格"}
	FixUTF8  = fact.Fact{En: "Convert the file to UTF-8", Zh: "把文件转为 UTF-8"}
)

// Why a fix was held back.
var (
	HeldHead = fact.Msg2[int, fact.Fact]{
		En: "The fix for line {0} is held back: {1}",
		Zh: "第 {0} 行的修复已暂缓：{1}",
	}
	HeldForce = fact.Fact{
		En: "If that is what you mean, add --force to apply it.",
		Zh: "如果确实要这样改，请加上 --force。",
	}
	HeldByItself = fact.Fact{
		En: "If that is what you mean, go to the line and press `^d`.",
		Zh: "如果确实要这样改，请把光标移到该行并按 `^d`。",
	}
	HeldNewError = fact.Msg2[string, fact.Fact]{
		En: "This change would make a new error ({0}), so please edit the line yourself. The error would be: {1}",
		Zh: "这样改会产生新的错误（{0}），请手动修改这一行。该错误是：{1}",
	}
	HeldTooLarge = fact.Msg1[fact.Size]{
		En: "This change would make the file larger than the limit of {0}.",
		Zh: "这样改会使文件超过 {0} 的上限。",
	}
	HeldTemplate = fact.Fact{
		En: "This change would touch a line that belongs to the template, so please edit it yourself.",
		Zh: "这样改会动到模板语句，请手动修改。",
	}
)

// What a change puts at risk.
var (
	RiskHome = fact.Msg1[fact.Names]{
		En: "This change closes the home page to {0}. The site could drop out of search.",
		Zh: "此改动会禁止 {0} 抓取首页，网站可能从搜索结果中消失。",
	}
	RiskClicks = fact.Msg4[fact.Names, int, string, string]{
		En: "For {0}, this change blocks {1} {1|page|pages} with {2} of the site's clicks, such as {3}",
		Zh: "对 {0} 来说，这次修改会禁止 {1} 个页面，占全站点击量的 {2}，例如 {3}",
	}
	RiskPin = fact.Msg3[string, string, fact.Verdict]{
		En: "This change breaks a pin: for {0}, `{1}` is now {2}.",
		Zh: "此改动会导致一个检查项不通过：对 {0}，`{1}` 变为{2}。",
	}
	RiskUnreadPins = fact.Msg1[fact.Cause]{
		En: "The pins could not be read, so this change has not been checked against them: {0}",
		Zh: "无法读取检查项，所以没有用它们核对这次改动：{0}",
	}
)

// Pins, which are verdicts that must stay as they are.
var (
	PinsPin = fact.Msg3[string, string, fact.Verdict]{
		En: "For {0}, `{1}` must be {2}.",
		Zh: "对 {0}，`{1}` 必须是{2}。",
	}
	PinsBroken = fact.Msg1[fact.Fact]{En: "This pin is broken: the URL is now {0}.", Zh: "未通过：现在是{0}。"}
	PinsNone   = fact.Fact{
		En: "A pin is an answer that must not change. Press `^p` to pin the answer above. Every edit is then checked against it.",
		Zh: "检查项是不允许改变的抓取结果。按 `^p` 把上面的结果设为检查项，之后每次编辑都会自动核对。",
	}
	PinsCount = fact.Msg2[int, int]{En: "{0} passed, {1} failed", Zh: "{0} 项通过，{1} 项未通过"}
	PinsForm  = fact.Fact{
		En: "a pin is \"allow AGENT URL\" or \"block AGENT URL\", with spaces between; a comment begins with #",
		Zh: "检查项应写成 \"allow 蜘蛛 网址\" 或 \"block 蜘蛛 网址\"，用空格分隔；注释以 # 开头",
	}
	PinsUnwritable = fact.Msg1[string]{
		En: "a pins file cannot hold this agent ({0}) or URL",
		Zh: "检查项文件无法记录这个蜘蛛名称（{0}）或网址",
	}
	PinsEmpty = fact.Fact{En: "it has no pins", Zh: "其中没有检查项"}
)

// The ways to flip a verdict.
var (
	ProposeWith      = fact.Msg2[fact.Fact, fact.Fact]{En: "{0}: {1}", Zh: "{0}：{1}"}
	ProposePage      = fact.Fact{En: "For this page", Zh: "只针对这个页面"}
	ProposeFolder    = fact.Fact{En: "For its whole folder", Zh: "针对整个目录"}
	ProposeParameter = fact.Fact{En: "For this parameter", Zh: "针对这个参数"}
)

// The recipes: the title of each, and what it does.
var (
	RecipeNeeds    = fact.Msg1[fact.Fact]{En: "{0} needs a value, with no # in it.", Zh: "请填写{0}，其中不能有 #。"}
	RecipeTemplate = fact.Fact{
		En: "This file is a template, so there is no telling what a new rule would do to the file that it builds. Please add the rule yourself.",
		Zh: "这个文件是模板，无法确定新规则对生成后的文件有什么影响，请手动添加。",
	}
	RecipeFolders      = fact.Fact{En: "Block folders", Zh: "禁止抓取若干目录"}
	AboutRecipeFolders = fact.Fact{
		En: "This blocks everything in each folder, for * and for crawlers that have a group of their own, except those that check ads. An Allow inside a folder becomes a comment.",
		Zh: "对 * 组和有单独规则组的蜘蛛（广告蜘蛛除外），禁止抓取这些目录下的全部网址。目录内原有的 Allow 会改成注释。",
	}
	RecipeSubfolder      = fact.Fact{En: "Block a folder but open one subfolder", Zh: "禁止一个目录，但开放其中一个子目录"}
	AboutRecipeSubfolder = fact.Fact{
		En: "The Allow is written above the Disallow, so that it works for Baidu too. A crawler that is banned by name stays banned.",
		Zh: "Allow 会写在前面，这样对百度也生效。被单独禁止抓取全站的蜘蛛仍然不能抓取。",
	}
	RecipeExtension      = fact.Fact{En: "Block one kind of file under a folder", Zh: "禁止某目录下的一类文件"}
	AboutRecipeExtension = fact.Fact{
		En: "This blocks the URLs that end in the extension. One with a query after it, such as ?v=2, stays open.",
		Zh: "禁止以该扩展名结尾的网址。后面带参数的网址不受影响。",
	}
	RecipeQueries      = fact.Fact{En: "Block every URL with a query", Zh: "禁止所有带参数的动态网址"}
	AboutRecipeQueries = fact.Fact{
		En: "A query is the part of a URL from ? on. This also blocks scripts and styles with a version, such as app.js?v=2.",
		Zh: "这也会禁止带版本号的脚本和样式，例如 app.js?v=2。",
	}
	RecipeBaiduImages      = fact.Fact{En: "Keep Baiduspider off images", Zh: "禁止百度蜘蛛抓取图片"}
	AboutRecipeBaiduImages = fact.Fact{
		En: "Once Baiduspider has its own group, it no longer follows the * group. So a new group for it gets a copy of the * group's rules.",
		Zh: "Baiduspider 有了单独的规则组就不再遵守 * 组，所以新建规则组时会把 * 组的规则复制过去。",
	}
	RecipeAdSense      = fact.Fact{En: "Block a folder but let AdSense in", Zh: "禁止一个目录，但允许 AdSense 抓取"}
	AboutRecipeAdSense = fact.Fact{
		En: "AdSense's crawler, Mediapartners-Google, ignores the * group anyway. Its own group only makes that plain to readers.",
		Zh: "AdSense 的蜘蛛 Mediapartners-Google 本来就不遵守 * 组，单独写一个规则组只是把意图写明。",
	}
	RecipeAITraining      = fact.Fact{En: "Keep AI training out but stay in search", Zh: "拒绝 AI 训练，保留搜索收录"}
	AboutRecipeAITraining = fact.Fact{
		En: "This blocks the crawlers that gather text to train AI. Search engines and AI search are not affected.",
		Zh: "禁止用于 AI 训练的爬虫，不影响搜索引擎和 AI 搜索。",
	}
	RecipeStaging      = fact.Fact{En: "Close a staging site", Zh: "关闭测试站"}
	AboutRecipeStaging = fact.Fact{
		En: "This blocks everything for everyone, and turns each Allow into a comment. Never ship it to the live site. Only a password really hides a site.",
		Zh: "禁止所有蜘蛛抓取全站，原有的 Allow 会改成注释。切勿发布到正式站；真正要隐藏网站，请加密码。",
	}
	RecipeWordPress      = fact.Fact{En: "Add the usual rules for WordPress", Zh: "添加 WordPress 的常用规则"}
	AboutRecipeWordPress = fact.Fact{
		En: "This blocks the admin area, and leaves open the scripts and styles that pages need.",
		Zh: "禁止抓取后台，保留页面需要的脚本和样式。",
	}
	RecipeSitemap      = fact.Fact{En: "Add a sitemap", Zh: "添加站点地图"}
	AboutRecipeSitemap = fact.Fact{
		En: "A Sitemap line belongs to no group, and needs the sitemap's full address.",
		Zh: "Sitemap 行不属于任何规则组，必须写完整网址。",
	}
)

// What recipes ask for.
var (
	FieldFolder    = fact.Fact{En: "Folder", Zh: "目录"}
	FieldFolders   = fact.Fact{En: "Folders", Zh: "目录"}
	FieldSubfolder = fact.Fact{En: "Subfolder", Zh: "子目录"}
	FieldExtension = fact.Fact{En: "Extension", Zh: "扩展名"}
	FieldSitemap   = fact.Fact{En: "Address", Zh: "网址"}
)

// Why a change could not be made.
var (
	AmendUnproved = fact.Msg3[string, string, fact.Verdict]{
		En: "This cannot be added to this file so that it does just what it says: for {0}, `{1}` would be {2}. Please edit the file yourself.",
		Zh: "无法保证加进这个文件后恰好达到预期效果：对 {0}，`{1}` 会是{2}。请手动修改。",
	}
	AmendUndecided = fact.Fact{
		En: "Some rules have too many stars to compare, so it could not be proved that this does just what it says. Please edit the file yourself.",
		Zh: "有些规则的 * 太多，无法比较，因此不能保证这样改恰好达到预期效果。请手动修改。",
	}
)
