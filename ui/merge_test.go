package ui

import (
	"os"
	"strings"
	"testing"
)

func shopWith(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(shop) }

func TestAnUnchangedEditorFollowsTheFileAndKeepsItsLine(t *testing.T) {
	u := opens(t, shop).presses("down", "end").someoneSaves("# new\n# lines\n" + shop).waits()
	u.sees("A change by someone else has come in").seesNo("(modified)").isOnLine(4)
	u.does("undo").types("old/").hasText("# new\n# lines\n" + shopWith("/shop/\n", "/shop/old/\n"))
}

func TestChangesToDifferentLinesMergeWhileTyping(t *testing.T) {
	t.Setenv("SUDO_USER", "ann")
	u := opens(t, shop).presses("down", "end").types("o")
	u.alongside().presses("ctrl+end").types("Disallow: /tmp/\n").presses("ctrl+home").types("# top\n").does("save")
	theirs := "# top\n" + shop + "Disallow: /tmp/\n"
	merged := strings.Replace(theirs, "/shop/\n", "/shop/old/\n", 1)
	u.waits().types("ld/").hasText(merged).sees("This came in from ann", "+ Disallow: /tmp/").findsOnDisk(theirs)
	u.presses("esc").seesNo("This came in").does("show-changes").presses("end").sees("/tmp/x")
	u.does("undo").does("undo").does("undo").hasText(theirs).does("redo").does("redo")
	u.does("save").findsOnDisk(merged).seesNo("What came in")
}

func TestASaveMergesAChangeThatWasNotNoticedYet(t *testing.T) {
	u := opens(t, shop).types("# mine\n").someoneSaves(shop + "# theirs\n").does("save")
	u.findsOnDisk("# mine\n"+shop+"# theirs\n").sees("Saved", "+ # theirs")
}

func TestAMergedTextIsCheckedAgainstTheGuardAndThePins(t *testing.T) {
	const twiceOpen = "User-agent: *\nAllow: /$\nAllow: /*\nDisallow: /\n"
	theirs := strings.Replace(twiceOpen, "Allow: /*\n", "", 1)
	u := opens(t, twiceOpen).presses("down").does("cut-line").someoneSaves(theirs).waits().sees("closes the home page")
	u.does("save").sees("Before you save").findsOnDisk(theirs)

	unnoticed := opens(t, twiceOpen).presses("down").does("cut-line").someoneSaves(theirs).does("save")
	unnoticed.sees("Before you save").findsOnDisk(theirs)

	opens(t, shop).does("pin").types("#\n").someoneSaves(shopWith("Disallow: /shop/\n", "")).waits().sees("breaks a pin", "1 pin broken")
}

func TestEachClashIsAskedAboutOnSaving(t *testing.T) {
	const base, theirs = "# a\n# b\n# c\n# d\n", "# a2\n# b\n# c2\n# d\n# e\n"
	clashing := func() *user {
		u := opens(t, base).presses("end").types("1").presses("down", "down", "end").types("1").someoneSaves(theirs).waits()
		return u.sees("changed the same lines").hasText("# a1\n# b\n# c1\n# d\n").does("save")
	}
	u := clashing().sees("Conflict 1 of 2", "You wrote: # a1", "They saved: # a2").picks("Keep my lines")
	u.sees("Conflict 2 of 2").findsOnDisk(theirs).picks("Take their").findsOnDisk("# a1\n# b\n# c2\n# d\n# e\n").seesNo("same lines")

	clashing().picks("Keep both").picks("Keep editing").hasText("# a1\n# b\n# c1\n# d\n").findsOnDisk(theirs).sees("same lines")
	clashing().picks("Overwrite").findsOnDisk("# a1\n# b\n# c1\n# d\n").seesNo("same lines")
	clashing().presses("esc").does("reload").hasText(theirs).seesNo("same lines")
	clashing().presses("esc").someoneSaves(base).waits().seesNo("same lines")

	// A further save, while the question is open, is neither lost nor overwritten.
	clashing().someoneSaves(theirs + "# f\n").picks("Keep my lines").picks("Keep my lines").findsOnDisk("# a1\n# b\n# c1\n# d\n# e\n# f\n")
	clashing().someoneSaves(theirs + "# f\n").picks("Overwrite").sees("Conflict 1 of 2").findsOnDisk(theirs + "# f\n")
}

func TestARemovedFileLeavesTheText(t *testing.T) {
	u := opens(t, shop)
	must(t, os.Remove(u.path))
	u.waits().sees("has removed this file").hasText(shop).does("save").picks("Save it again").findsOnDisk(shop).seesNo("has removed")
}

func TestAFileThatIsStillBeingWrittenIsNotFollowed(t *testing.T) {
	u := opens(t, shop).waits().someoneSaves("")
	if news := u.m.watch.Look(t.Context()); news != nil {
		t.Errorf("the first look gives %v", news)
	}
	u.someoneSaves(shop + "#\n").waits().hasText(shop + "#\n")
}

func TestADeployThatMovesALinkIsFollowed(t *testing.T) {
	u, deploy := deployed(t)
	deploy("1")
	u.starts().waits()
	must(t, os.WriteFile(deploy("2"), []byte(theirs), 0o600))
	u.waits().hasText(theirs)
}

func TestASlowSaveThatMeetsAChangeDoesNotSaveWhatIsHalfTyped(t *testing.T) {
	u := opens(t, shop).types("#\n").someoneSaves(shop + "# theirs\n")
	finish := u.startsSlowWork(saveKey)
	u.types("Disallow: /\n")
	finish().findsOnDisk(shop+"# theirs\n").sees("Not saved", "# theirs")
}
