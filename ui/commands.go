package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"crawlpad/robots/fact"
	"crawlpad/ui/appearance"
	"crawlpad/ui/course"
	"crawlpad/ui/files"
	"crawlpad/ui/fixes"
	"crawlpad/ui/help"
	"crawlpad/ui/pane"
	"crawlpad/ui/panel"
	"crawlpad/ui/part"
	"crawlpad/ui/text"
)

// commandTable lists every command, in the order of the command list and under its headings. Each row has
// an id, a title, the keys, when it is available, and what it does.
func commandTable(tabs *panel.Model, lessons *course.Model, theme *appearance.Model) part.Commands {
	search := &pane.Search{}
	// Ctrl+N leaves a lesson only once that is done, and never while the user is stepping through matches.
	movesOn := func(c *part.Context) bool { return lessons.IsDone(c) && !search.IsUnderWay(c) }
	return slices.Concat(under(text.HeadingWaiting,
		command("waiting", text.CmdWaiting, keys{"ctrl+o"}, isWaiting, part.ShowWaiting),
	), under(text.HeadingLesson,
		command("answer-yes", text.CmdAnswerYes, nil, at(part.Predicting), lessons.AnswerYes),
		command("answer-no", text.CmdAnswerNo, nil, at(part.Predicting), lessons.AnswerNo),
		command("go-on", text.CmdGoOn, nil, at(part.Revealed), lessons.GoOn),
		command("hint", text.CmdHint, keys{"ctrl+d"}, at(part.Working), lessons.Hint),
		command("next-lesson", text.CmdNextLesson, keys{"ctrl+n"}, movesOn, lessons.Next),
		command("skip-lesson", text.CmdSkipLesson, nil, lessons.InLesson, lessons.Next),
		command("lessons", text.CmdLessons, keys{"ctrl+o"}, inLesson, lessons.Choose),
		command("restart-lesson", text.CmdRestartLesson, nil, at(part.Working), lessons.Restart),
		command("quiz", text.CmdQuiz, nil, lessons.IsLoaded, lessons.TakeQuiz),
		command("leave-course", text.CmdLeaveCourse, nil, inLesson, course.Leave),
	), under(text.HeadingRules,
		command("flip", text.CmdFlip, nil, unlocked, fixes.Flip),
		command("recipe", text.CmdRecipe, nil, unlocked, fixes.ChooseRecipe),
		command("set-policy", text.CmdSetPolicy, nil, unlocked, fixes.SetPolicy),
		command("set-node", text.CmdSetNode, keys{"ctrl+d"}, onNode, fixes.SetNode),
		command("block-marked", text.CmdBlockMarked, nil, hasMarks, fixes.BlockMarked),
		command("fix", text.CmdFix, keys{"ctrl+d"}, canFix, fixes.Fix),
		command("fix-all", text.CmdFixAll, nil, unlocked, fixes.Repair),
		command("fix-safe", text.CmdFixSafe, nil, unlocked, fixes.Tidy),
	), under(text.HeadingFile,
		command("save", text.CmdSave, keys{"ctrl+s"}, always, files.Save),
		command("save-note", text.CmdSaveNote, nil, onDisk, files.SaveWithNote),
		command("save-as", text.CmdSaveAs, nil, local, files.SaveAs),
		command("report", text.CmdReport, nil, local, files.WriteReport),
		command("open", text.CmdOpen, keys{"ctrl+o"}, local, files.Open),
		command("reload", text.CmdReload, nil, onDisk, files.Reload),
		command("quit", text.CmdQuit, keys{"ctrl+q"}, always, files.Quit),
	), under(text.HeadingTest,
		command("pin", text.CmdPin, keys{"ctrl+p"}, ownWork, panel.TogglePin),
		command("dialect", text.CmdDialect, nil, unlocked, panel.ChooseDialect),
		command("load-sitemaps", text.CmdLoadSitemaps, nil, local, panel.LoadSitemaps),
		command("load-list", text.CmdLoadList, nil, local, panel.LoadList),
		command("choose-host", text.CmdChooseHost, nil, hasHosts, panel.ChooseHost),
		command("fetch-page", text.CmdFetchPage, nil, local, panel.FetchPage),
		command("paste-page", text.CmdPastePage, nil, ownWork, panel.PastePage),
		command("edit-page", text.CmdEditPage, nil, hasPage, panel.SwitchEditor),
		command("add-header", text.CmdAddHeader, nil, hasPage, panel.AddHeader),
	), under(text.HeadingHelp,
		command("learn", text.CmdLearn, nil, ownWork, lessons.Choose),
		command("help", text.CmdHelp, keys{"ctrl+g", "f1"}, always, help.Show),
		command("language", text.CmdLanguage, nil, always, appearance.SwitchLanguage),
		command("commands", text.CmdCommands, keys{"ctrl+e"}, always, help.ListCommands),
	), under(text.HeadingEdit,
		command("undo", text.CmdUndo, keys{"ctrl+z"}, unlocked, pane.Undo),
		command("redo", text.CmdRedo, keys{"ctrl+y"}, unlocked, pane.Redo),
		command("copy", text.CmdCopy, keys{"ctrl+c"}, always, sends(part.Copy{})),
		command("cut", text.CmdCut, keys{"ctrl+x"}, always, sends(part.Copy{Cut: true})),
		command("paste", text.CmdPaste, keys{"ctrl+v"}, unlocked, pane.Paste),
		command("cut-line", text.CmdCutLine, keys{"ctrl+k"}, inEditor, pane.CutLines),
		command("select-all", text.CmdSelectAll, keys{"ctrl+a"}, unlocked, sends(part.SelectAll{})),
		command("line-up", text.CmdLineUp, keys{"alt+up"}, unlocked, pane.MoveLinesUp),
		command("line-down", text.CmdLineDown, keys{"alt+down"}, unlocked, pane.MoveLinesDown),
		command("comment", text.CmdComment, keys{"ctrl+_", "ctrl+/"}, showsFile, pane.ToggleComment),
	), under(text.HeadingFind,
		command("find", text.CmdFind, keys{"ctrl+f"}, unlocked, search.Find),
		command("find-next", text.CmdFindNext, keys{"ctrl+n"}, unlocked, search.FindNext),
		command("replace", text.CmdReplace, keys{"ctrl+r"}, unlocked, search.Replace),
		command("go-to", text.CmdGoTo, keys{"ctrl+l"}, unlocked, pane.GoToLine),
	), under(text.HeadingTabs,
		command("next-tab", text.CmdNextTab, keys{"ctrl+t"}, unlocked, tabs.NextTab),
	), under(text.HeadingTabs, tabs.Commands()...), under(text.HeadingView,
		command("zoom", text.CmdZoom, nil, always, appearance.Zoom),
		command("theme", text.CmdTheme, nil, always, theme.ChooseTheme),
		command("ascii", text.CmdASCII, nil, always, appearance.SwitchASCII),
	))
}

// under gives some commands their heading.
func under(heading fact.Fact, commands ...part.Command) part.Commands {
	for i := range commands {
		commands[i].Heading = heading
	}
	return commands
}

// These name the columns of the table.
type (
	keys      []string
	condition func(*part.Context) bool
	action    func(*part.Context) tea.Msg
)

func command(id string, title fact.Fact, k keys, when condition, do action) part.Command {
	return part.Command{ID: id, Title: title, Keys: k, When: when, Do: do}
}

func sends(msg tea.Msg) action { return func(*part.Context) tea.Msg { return msg } }

func always(*part.Context) bool      { return true }
func unlocked(c *part.Context) bool  { return !c.HidesVerdict() }
func isWaiting(c *part.Context) bool { return c.IsWaiting() }
func inLesson(c *part.Context) bool  { return c.InLesson() }
func ownWork(c *part.Context) bool   { return !c.InLesson() }
func local(c *part.Context) bool     { return ownWork(c) && c.Env != nil }
func onDisk(c *part.Context) bool    { return ownWork(c) && c.Work.Source.Disk != nil }
func hasPage(c *part.Context) bool   { return unlocked(c) && c.Work.Page != nil }
func hasHosts(c *part.Context) bool {
	return local(c) && c.Work.Loaded.HasHosts()
}
func canFix(c *part.Context) bool   { return ownWork(c) || c.Stage == part.Working }
func hasMarks(c *part.Context) bool { return unlocked(c) && len(c.Work.Marked) > 0 }
func onNode(c *part.Context) bool {
	return unlocked(c) && c.Focus == part.OnPanel && c.Selected.Node.Folder != ""
}
func showsFile(c *part.Context) bool { return unlocked(c) && !c.OnPage }
func inEditor(c *part.Context) bool  { return unlocked(c) && c.Focus == part.OnEditor }

func at(stage part.Stage) condition { return func(c *part.Context) bool { return c.Stage == stage } }
