package text

import "crawlpad/robots/fact"

// The dialogs' titles, questions and choices.
var (
	DialogSearch      = fact.Fact{En: "type to search", Zh: "输入文字以搜索"}
	DialogOwnDialect  = fact.Fact{En: "The crawler's own dialect", Zh: "按这个蜘蛛自己的方式"}
	DialogUnsaved     = fact.Fact{En: "Unsaved changes", Zh: "有未保存的修改"}
	DialogHasChanges  = fact.Msg1[string]{En: "{0} has changes that are not saved.", Zh: "{0} 有尚未保存的修改。"}
	DialogSaveFirst   = fact.Fact{En: "Save them", Zh: "保存"}
	DialogDiscard     = fact.Fact{En: "Throw them away", Zh: "放弃修改"}
	DialogKeepEditing = fact.Fact{En: "Keep editing", Zh: "继续编辑"}
	DialogRisk        = fact.Fact{En: "Before you save", Zh: "保存前请确认"}
	DialogSaveAnyway  = fact.Fact{En: "Save anyway", Zh: "仍然保存"}
	DialogNotSaved    = fact.Fact{En: "Not saved", Zh: "未能保存"}
	DialogBecause     = fact.Msg1[fact.Cause]{En: "Reason: {0}", Zh: "原因：{0}"}
	DialogNothingLost = fact.Fact{
		En: "The file is as it was, and your text is still here.",
		Zh: "原文件没有变，你的文本也还在。",
	}
	DialogSudo = fact.Msg1[string]{
		En: "To edit it with sudo: `SUDO_EDITOR=crawlpad sudoedit {0}`",
		Zh: "要用 sudo 编辑：`SUDO_EDITOR=crawlpad sudoedit {0}`",
	}
	DialogSaveCopy    = fact.Fact{En: "Save a copy elsewhere", Zh: "另存一份副本"}
	DialogConflict    = fact.Fact{En: "The file changed on disk", Zh: "磁盘上的文件已改变"}
	DialogTheyRemoved = fact.Fact{
		En: "Since you opened it, someone has removed the file.",
		Zh: "你打开文件之后，有人删除了它。",
	}
	DialogOverwrite   = fact.Fact{En: "Overwrite the whole file with mine", Zh: "用我的版本覆盖整个文件"}
	DialogExists      = fact.Msg1[string]{En: "{0} exists already.", Zh: "{0} 已经存在。"}
	DialogOtherName   = fact.Fact{En: "Choose another name", Zh: "换一个名字"}
	DialogReplaceFile = fact.Fact{En: "Replace it", Zh: "覆盖它"}
	DialogNotFetched  = fact.Fact{En: "Not loaded", Zh: "未能载入"}
	DialogDraft       = fact.Fact{En: "Unsaved work found", Zh: "发现未保存的草稿"}
	DialogDraftFound  = fact.Msg1[string]{En: "A draft from {0} has these changes:", Zh: "{0} 的草稿有这些改动："}
	DialogDraftBehind = fact.Fact{
		En: "The file has changed since the draft began. Recovering it would undo that change too.",
		Zh: "草稿开始之后文件又被改过，恢复草稿也会撤掉那些改动。",
	}
	DialogDraftMerges = fact.Fact{
		En: "The file has changed since. If you recover this work, it is merged with those changes.",
		Zh: "此后文件又被改动过。恢复后，这些修改会与那些改动合并。",
	}
	DialogRecover     = fact.Fact{En: "Recover the draft", Zh: "恢复草稿"}
	DialogLater       = fact.Fact{En: "Not now; keep it for next time", Zh: "暂不恢复，留到下次"}
	DialogDeleteDraft = fact.Fact{En: "Delete the draft", Zh: "删除草稿"}
	DialogFlips       = fact.Fact{En: "What this changes for crawlers", Zh: "对抓取结果的影响"}
	DialogApply       = fact.Fact{En: "Apply", Zh: "应用"}
	DialogNotChanged  = fact.Fact{En: "Nothing was changed", Zh: "未做改动"}
	DialogLeaveAsIs   = fact.Fact{En: "Leave it as it is", Zh: "保持原样"}
	DialogPasted      = fact.Fact{
		En: "What you pasted has full-width or invisible characters, which crawlers cannot read.",
		Zh: "粘贴的内容里有全角或不可见字符，蜘蛛无法识别。",
	}
	DialogReplaceThis = fact.Msg1[int]{
		En: "Replace this match? {0} {0|is|are} left.",
		Zh: "替换这一处吗？还剩 {0} 处。",
	}
	DialogReplaceOne = fact.Fact{En: "replace", Zh: "替换"}
	DialogSkip       = fact.Fact{En: "skip", Zh: "跳过"}
	DialogReplaceAll = fact.Fact{En: "replace all", Zh: "全部替换"}
)

// The help.
var (
	HelpIntro = fact.Fact{
		En: "Edit the file on the left. On the right, type a crawler and a URL to see whether it may fetch that URL, and why. `^` means Ctrl, and `^e` lists every command.",
		Zh: "在左边编辑文件，在右边填写蜘蛛（谷歌称为抓取工具）和网址，即可看到能否抓取以及原因。禁止抓取在百度也叫封禁，在谷歌后台显示为「已被 robots.txt 屏蔽」。`^` 表示 Ctrl 键，按 `^e` 列出全部命令。",
	}
	HelpMoving = fact.Fact{En: "Moving about", Zh: "移动"}
	HelpTab    = fact.Fact{
		En: "Go from the file to the URL, the crawler and the explanation",
		Zh: "在文件、网址、蜘蛛和说明之间切换",
	}
	HelpEsc   = fact.Fact{En: "Go back to the file", Zh: "回到文件"}
	HelpEnter = fact.Fact{
		En: "In the explanation, go to a line or preview a change",
		Zh: "在说明中跳到某一行，或预览一项修改",
	}
	HelpSelect = fact.Fact{En: "Select text, as the mouse does too", Zh: "选择文本，也可用鼠标"}
	HelpWords  = fact.Fact{
		En: "Move by a word, or with up and down to the top and the end",
		Zh: "按词移动；向上、向下跳到开头、结尾",
	}
	HelpKeys     = fact.Fact{En: "Keys", Zh: "按键"}
	HelpMarks    = fact.Fact{En: "Marks beside the lines", Zh: "行旁的标记"}
	HelpDecides  = fact.Fact{En: "This line decides the answer", Zh: "这一行决定了结果"}
	HelpMatches  = fact.Fact{En: "This line matches the URL too", Zh: "这一行也匹配此网址"}
	HelpGroup    = fact.Fact{En: "This line is in the group that the crawler follows", Zh: "这一行属于该蜘蛛遵守的规则组"}
	HelpProblems = fact.Fact{En: "This line has an error, a warning or a note", Zh: "这一行有错误、警告或提示"}
	HelpPatterns = fact.Fact{En: "What a rule's path matches", Zh: "规则里的路径匹配什么"}
	HelpPrefix   = fact.Fact{
		En: "Every URL that starts with /help, such as /help/a and /helpful",
		Zh: "所有以 /help 开头的网址，如 /help/a 和 /helpful",
	}
	HelpFolder    = fact.Fact{En: "Only the URLs inside that folder", Zh: "只匹配该目录下的网址"}
	HelpWildcards = fact.Fact{
		En: "Every URL that ends in .pdf: * is any text, and $ is the URL's end",
		Zh: "所有以 .pdf 结尾的网址：* 代表任意字符，$ 代表网址结尾",
	}
)

// The Lesson tab.
var (
	LessonTitle    = fact.Msg3[int, int, string]{En: "{0}/{1}  {2}", Zh: "{0}/{1}  {2}"}
	LessonYes      = fact.Fact{En: "Yes", Zh: "是"}
	LessonNo       = fact.Fact{En: "No", Zh: "否"}
	LessonRight    = fact.Msg1[fact.Fact]{En: "That is right. The answer is {0}.", Zh: "答对了，答案是「{0}」。"}
	LessonWrong    = fact.Msg1[fact.Fact]{En: "Not quite. The answer is {0}.", Zh: "答错了，正确答案是「{0}」。"}
	LessonHint     = fact.Msg2[int, int]{En: "Hint {0} of {1}", Zh: "提示 {0}/{1}"}
	LessonSolution = fact.Fact{En: "One solution", Zh: "参考答案"}
	LessonDone     = fact.Fact{En: "Done! Press `^n` for the next lesson.", Zh: "完成！按 `^n` 进入下一课。"}
	LessonLastDone = fact.Fact{En: "Done! That was the last lesson.", Zh: "完成！这是最后一课。"}
)
