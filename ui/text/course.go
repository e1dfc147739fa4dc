package text

import "crawlpad/robots/fact"

// The way through the course.
var (
	LessonsCore     = fact.Fact{En: "The core path, about an hour", Zh: "核心课程，约一小时"}
	LessonsFurther  = fact.Fact{En: "Further lessons", Zh: "进阶课程"}
	LessonsAfter    = fact.Fact{En: "Afterwards", Zh: "课后"}
	LessonsWithCode = fact.Msg2[string, string]{
		En: "Lessons for {0}, whose resume code is {1}",
		Zh: "{0} 的课程目录（续课码 {1}）",
	}
	LessonBegun        = fact.Fact{En: "begun", Zh: "已开始"}
	LessonRecap        = fact.Fact{En: "What this lesson says", Zh: "本课内容"}
	LessonNextQuestion = fact.Fact{En: "Next question", Zh: "下一题"}
	LessonCoreDone     = fact.Fact{En: "Done! That was the last core lesson.", Zh: "完成！核心课程到此结束。"}
	StatusRestarted    = fact.Fact{
		En: "The file is as it was at the start. `^z` brings your edits back.",
		Zh: "文件已还原。按 `^z` 可以找回你的修改。",
	}
	StatusOpenLesson = fact.Fact{En: "Press `enter` to open this lesson.", Zh: "按 `enter` 打开这一课。"}
	BarReadOn        = fact.Fact{En: "read on", Zh: "往下读"}
	ErrorProgress    = fact.Msg1[fact.Cause]{
		En: "Your progress could not all be stored: {0}",
		Zh: "学习进度没能全部保存：{0}",
	}
)

// The quiz.
var (
	QuizLength  = fact.Msg1[int]{En: "{0} questions", Zh: "共 {0} 题"}
	QuizTitle   = fact.Msg2[int, int]{En: "Question {0} of {1}", Zh: "第 {0} 题，共 {1} 题"}
	QuizRead    = fact.Fact{En: "Read the file on the left.", Zh: "请看左边的文件。"}
	QuizReadOwn = fact.Fact{
		En: "Read your file on the left. `PgUp` and `PgDn` scroll it.",
		Zh: "请看左边你自己的文件，可用 `PgUp`、`PgDn` 滚动。",
	}
	QuizSeeScore = fact.Fact{En: "See your score", Zh: "查看成绩"}
	QuizScore    = fact.Msg2[int, int]{En: "You got {0} of {1} right.", Zh: "{1} 题中你答对了 {0} 题。"}
	QuizOf       = fact.Msg2[int, int]{En: "{0} of {1}", Zh: "{0}/{1}"}
	QuizSeed     = fact.Msg1[string]{En: "quiz {0}", Zh: "第 {0} 套"}
	QuizRevisit  = fact.Fact{En: "Lessons to revisit", Zh: "建议复习"}
	QuizAnother  = fact.Fact{En: "Take another quiz", Zh: "再做一套"}
)

// Joining a class.
var (
	ClassWelcome = fact.Msg1[string]{En: "Welcome, {0}", Zh: "欢迎，{0}"}
	ClassCode    = fact.Msg1[string]{
		En: "Your resume code is `{0}`. Please write it down.",
		Zh: "你的续课码是 `{0}`，请记下来。",
	}
	ClassCodeAbout = fact.Fact{
		En: "If your connection drops, run the same ssh command again and type this code. Your progress and your edits will be there.",
		Zh: "如果连接断开，请重新运行同一条 ssh 命令并输入这个续课码，进度和修改都还在。",
	}
	ClassBegin = fact.Fact{En: "Begin", Zh: "开始上课"}
)

// The commands for a trainer.
var (
	FlagQuiz     = fact.Fact{En: "take a quiz of ten questions", Zh: "做一套十道题的测验"}
	FlagPractice = fact.Fact{
		En: "take a quiz about this robots.txt, which is never written to",
		Zh: "用这份 robots.txt 出题练习，不会改动它",
	}
	FlagSeed = fact.Fact{
		En: "the quiz's number: the same number gives the same questions",
		Zh: "测验的编号：编号相同，题目就相同",
	}
	FlagPrint   = fact.Fact{En: "print the lessons or the quiz, for paper", Zh: "输出课程或测验的文字版，便于打印"}
	FlagAnswers = fact.Fact{En: "print them with their answers", Zh: "输出时附上答案"}
	FlagExport  = fact.Fact{
		En: "copy the built-in lessons into this folder, to edit them",
		Zh: "把内置课程复制到这个目录，以便修改",
	}
	ErrorSeedNeedsQuiz = fact.Fact{
		En: "--seed needs --quiz or --practice",
		Zh: "--seed 须与 --quiz 或 --practice 一起使用",
	}
	ErrorExportExists = fact.Msg1[string]{
		En: "{0} has lessons already. Name a new folder",
		Zh: "{0} 里已经有课程文件了，请换一个新目录",
	}
	LessonsExported = fact.Msg1[string]{
		En: "The lessons are in {0}. Edit them, and try them with: crawlpad learn --course {0}",
		Zh: "课程已复制到 {0}。修改后可以这样试用：crawlpad learn --course {0}",
	}
	LessonIsCore    = fact.Fact{En: " (core)", Zh: "（核心）"}
	HandoutQuestion = fact.Fact{En: "Question", Zh: "问题"}
	HandoutTask     = fact.Fact{En: "Task", Zh: "练习"}
	HandoutAnswer   = fact.Msg1[fact.Fact]{En: "The answer is {0}.", Zh: "答案：{0}。"}
	QuizPaper       = fact.Msg1[string]{
		En: "Quiz {0}. Answer each question with Yes or No.",
		Zh: "第 {0} 套测验。每题请回答「是」或「否」。",
	}
	FlagClass = fact.Fact{
		En: "run a class, and keep its learners' progress in this folder",
		Zh: "开课，并把学员的进度保存在这个目录里",
	}
	FlagMaxLearners = fact.Fact{En: "the most learners who may join the class", Zh: "班级的人数上限"}
	FlagClassSeed   = fact.Fact{En: "the number of a new class's quiz", Zh: "新班级所用测验的编号"}
	ServeLearners   = fact.Msg2[string, string]{
		En: "Learners join with: {0}   Watch them with: {1}",
		Zh: "学员这样进入：{0}   查看全班进度：{1}",
	}
	ServeCodeOrName = fact.Fact{
		En: "If that is you, type your four-digit resume code. If not, type another name.",
		Zh: "如果是你本人，请输入四位续课码；如果不是，请换一个名字。",
	}
	ServeName      = fact.Fact{En: "Please type your name.", Zh: "请输入你的名字。"}
	ServeDisplaced = fact.Fact{
		En: "you have resumed on another connection, so this one is closed",
		Zh: "你已在另一个连接上继续上课，此连接已关闭",
	}
	ShortClass = fact.Fact{En: "Show how a class is getting on", Zh: "查看全班的学习进度"}
	LongClass  = fact.Fact{
		En: "Shows the class that serve --class keeps in DIR: each learner against each lesson, who is stuck, the hints taken, and the questions that most got wrong. On a terminal it stays open and follows the class.",
		Zh: "显示 serve --class 保存在 DIR 里的班级：每位学员每一课的进度、谁卡住了、用了多少提示，以及错得最多的题。在终端里会保持打开并实时更新。",
	}
	FlagClassBy = fact.Fact{En: "what a row of JSON or CSV is about", Zh: "JSON 或 CSV 的每一行按什么统计"}
)

// The trainer's view of a class.
var (
	ClassCount = fact.Msg2[int, int]{
		En: "{0} {0|learner has|learners have} joined, and {1} {1|is|are} connected.",
		Zh: "已有 {0} 名学员加入，{1} 名在线。",
	}
	ClassStuck = fact.Msg5[string, int, string, int, int]{
		En: "{0} is stuck on lesson {1} ({2}), after {3} {3|minute|minutes} and {4} {4|hint|hints}.",
		Zh: "{0} 卡在第 {1} 课（{2}），已用 {3} 分钟、{4} 个提示。",
	}
	ClassLearner    = fact.Fact{En: "Learner", Zh: "学员"}
	ClassCodeColumn = fact.Fact{En: "Code", Zh: "续课码"}
	ClassHints      = fact.Fact{En: "Hints", Zh: "提示"}
	ClassQuiz       = fact.Fact{En: "Quiz", Zh: "测验"}
	ClassLegend     = fact.Msg1[string]{
		En: "{0} done   1-9 done with hints   s saw the solution   > here   ! stuck   - begun",
		Zh: "{0} 完成   1-9 用提示完成   s 看了答案   > 正在学   ! 卡住了   - 已开始",
	}
	ClassMissed   = fact.Fact{En: "The questions that most got wrong", Zh: "错得最多的题"}
	ClassInLesson = fact.Msg1[int]{En: "Lesson {0}", Zh: "第 {0} 课"}
	ClassInQuiz   = fact.Msg1[int]{En: "Quiz question {0}", Zh: "测验第 {0} 题"}
	ClassQuestion = fact.Msg3[fact.Fact, fact.Fact, fact.Fact]{En: "{0}: {1} ({2})", Zh: "{0}：{1}（{2}）"}
	ClassKeys     = fact.Fact{
		En: "This follows the class as it works. Press `q` to quit.",
		Zh: "此页面会实时更新。按 `q` 退出。",
	}
	ClassKeysMore = fact.Fact{
		En: "There is more: scroll with the arrow keys. Press `q` to quit.",
		Zh: "还有更多内容，可用方向键滚动。按 `q` 退出。",
	}
)
