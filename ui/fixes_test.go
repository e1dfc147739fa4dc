package ui

import (
	"testing"

	"crawlpad/model"
	"crawlpad/robots/lint"
)

func TestTheFixCommandsFollowTheClasses(t *testing.T) {
	const rest = "Disallow: /a/old/\nsome words\n"
	u := opens(t, "User-agent: *\nDisallow:/a/\nDisllow: /b/\n"+rest)
	u.does("fix-safe").sees("No URL changes").picks("Apply").hasText("User-agent: *\nDisallow: /a/\nDisllow: /b/\n" + rest)
	u.does("fix-all").sees("/b/x").picks("Apply").hasText("User-agent: *\nDisallow: /a/\nDisallow: /b/\n" + rest)
	u.does("fix-all").sees("nothing to change").does("fix").picks("Remove line 4").picks("Apply").seesNo("/a/old/")
}

func TestAFixThatClosesTheHomePageIsMadeOnlyByItself(t *testing.T) {
	u := opens(t, "User-agent: *\nDisllow: /a/\nDisllow: /\n")
	u.does("fix-all").sees("The fix for line 3 is held back", "closes the home page").picks("Apply").hasText("User-agent: *\nDisallow: /a/\nDisllow: /\n")
	u.does("fix-all").sees("Nothing was changed", "go to the line and press ^d").presses("esc")
	u.does("go-to").types("3\n").does("fix").sees("closes the home page").presses("enter").sees("Disllow: /")
	u.does("fix").picks("Apply").hasText("User-agent: *\nDisallow: /a/\nDisallow: /\n")
}

func TestFixAllHoldsBackWhatBreaksAPin(t *testing.T) {
	const text = "User-agent: *\nDisllow: /a/\n"
	opens(t, text).asks("bingbot", "/a/x").does("pin").does("fix-all").sees("breaks a pin").presses("enter").hasText(text)
}

func TestAFixThatWouldMakeAnErrorIsRefused(t *testing.T) {
	const text = "User-agent: *\nDisallow: /a/\nSitemp: /map.xml\n"
	opens(t, text).presses("down", "down").does("fix").sees("would make a new error (relative-sitemap)").presses("enter").hasText(text)
}

func TestApplyIsRefusedAfterAColleaguesSave(t *testing.T) {
	const theirs = "# theirs\nUser-agent: *\nDisllow: /a/\n"
	u := opens(t, "User-agent: *\nDisllow: /a/\n").does("fix-all")
	u.someoneSaves(theirs).waits().picks("Apply").sees("was not applied").hasText(theirs)
}

func TestAnUnfinishedCheckNeverLooksClean(t *testing.T) {
	u := opens(t, shop).does("show-problems")
	c := u.m.context
	c.Review.Set(c.Jobs, c.Work.ReviewStamp(), model.Review{File: u.m.context.Work.Snapshot(), Lint: lint.Result{Undecided: true}})
	u.sends(nil).sees("[Problems ?]", "could not be finished").seesNo("No problems")
}
