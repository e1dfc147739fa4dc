package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawlpad/model/store"
)

const closed = "User-agent: *\nDisallow: /\n"

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestARunningEditorsDraftIsItsOwn(t *testing.T) {
	first := opens(t, shop).types("# mine\n")
	first.alongside().seesNo("Unsaved work").types("# saved\n").does("save")
	second := first.alongside().seesNo("Unsaved work").types("x").does("quit").picks("Throw")
	must(t, second.m.Close())
	first.starts().sees("Unsaved work found", "+ # mine")
}

func TestSaveAsIsJudgedAgainstTheFileThatItReplaces(t *testing.T) {
	live := opens(t, shop).asks("GPTBot", "/about").does("pin")
	staging := &user{t: t, home: live.home, path: filepath.Join(t.TempDir(), "robots.txt")}
	staging.someoneSaves(closed).starts().does("save-as").pastes(live.path).presses("enter").picks("Replace")
	staging.sees("closes the home page to Googlebot", "breaks a pin: for GPTBot, /about").picks("Keep editing")
	live.findsOnDisk(shop)
	staging.does("save-as").pastes(live.path).presses("enter").picks("Replace").picks("Save anyway")
	live.findsOnDisk(closed)
}

func TestOverwriteIsJudgedAgainstTheNewerFile(t *testing.T) {
	u := opens(t, closed).presses("down", "end").types(" # all").someoneSaves(shop).does("save").picks("Overwrite")
	u.sees("closes the home page").findsOnDisk(shop).picks("Save anyway").findsOnDisk("User-agent: *\nDisallow: / # all\n")
}

func TestAPinMadeWhileTheQuestionIsOpenIsAskedAboutToo(t *testing.T) {
	u := opens(t, shop).presses("ctrl+end").types("Disallow: /\n").does("save").sees("closes the home page").seesNo("breaks a pin")
	u.alongside().asks("GPTBot", "/about").does("pin")
	u.picks("Save anyway").sees("breaks a pin").findsOnDisk(shop).picks("Save anyway").sees("Saved")
}

func TestOnlyPinsThatHoldNowAreGuarded(t *testing.T) {
	u := opens(t, shop).does("pin")
	u.alongside().does("pin").sees("pin is removed")
	u.presses("down").does("comment").does("save").sees("Saved")

	broken := opens(t, shop).does("pin").someoneSaves("User-agent: *\nDisallow: /other/\n").starts().sees("1 pin broken")
	broken.types("#\n").does("save").sees("Saved")
}

func TestPinsThatCannotBeReadAreAskedAbout(t *testing.T) {
	u := opens(t, shop).does("pin")
	must(t, os.WriteFile(u.home.Pins(u.path).Path(), []byte("damaged"), 0o600))
	u.types("#\n").does("save").sees("The pins could not be read").findsOnDisk(shop).picks("Save anyway").sees("Saved")
}

// deployed gives a user of current/robots.txt, and a function that points current at a release.
func deployed(t *testing.T) (u *user, deploy func(release string) (realPath string)) {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	u = &user{t: t, home: store.Home{State: t.TempDir(), Config: t.TempDir()}, path: filepath.Join(root, "current", "robots.txt")}
	return u, func(release string) string {
		path := filepath.Join(root, release, "robots.txt")
		_ = os.Remove(filepath.Dir(u.path))
		must(t, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(shop), 0o600), os.Symlink(release, filepath.Dir(u.path)))
		return path
	}
}

func TestPinsAndDraftsOutlastADeploy(t *testing.T) {
	u, deploy := deployed(t)
	deploy("1")
	u.starts().does("pin").types("# mine\n")
	realPath := deploy("2")
	u.starts().sees("+ # mine").picks("Recover").does("show-pins").sees("/shop/x must be blocked")
	u.path = realPath
	u.starts().sees("+ # mine").picks("Not now").does("show-pins").sees("/shop/x must be blocked")
}

// Format version 1 kept both under the real path alone.
func TestPinsAndDraftsUnderTheRealPathStillOpen(t *testing.T) {
	u, deploy := deployed(t)
	realPath := deploy("1")
	old := u.home.Drafts(realPath)
	must(t, u.home.Pins(realPath).Save(t.Context(), "allow bingbot /old\n", ""), old.Keep(1, store.Content{Hash: store.HashOf(shop)}, "# old\n"+shop))
	old.Release()
	u.starts().sees("+ # old").picks("Recover").does("show-pins").sees("/old must be allowed")
	deploy("2")
	u.starts().sees("+ # old").picks("Delete").does("show-pins").sees("/old must be allowed").presses("delete")
	u.starts().does("show-pins").seesNo("/old must")
}

func TestPinsGoAlongToANewNameAndStayThere(t *testing.T) {
	u := opens(t, shop).asks("Googlebot", "/first").does("pin")
	u.path += ".new"
	u.does("save-as").pastes(u.path).presses("enter").asks("Googlebot", "/second").does("pin")
	u.starts().does("show-pins").sees("Googlebot, /first", "Googlebot, /second")
}

func TestKeysAfterQuittingAreLeftForTheShell(t *testing.T) {
	opens(t, shop).does("quit").types("ls\n").hasText(shop)
}

func TestAReportCoversUnsavedChangesAndReplacesNothingUnasked(t *testing.T) {
	u := opens(t, shop).presses("ctrl+end").types("Disallow: /\n")
	path := filepath.Join(t.TempDir(), "report.md")
	u.does("report").pastes(u.path).presses("enter").sees("must end in").findsOnDisk(shop).presses("esc")
	u.does("report").pastes(path).presses("enter").sees("The report is in")
	written, _ := os.ReadFile(path)
	u.does("undo").does("undo").does("report").pastes(path).presses("enter").sees("exists already").picks("Replace")
	again, _ := os.ReadFile(path)
	if !strings.Contains(string(written), "Do not publish") || !strings.Contains(string(again), "Nothing needs doing") {
		t.Errorf("the reports are %s and %s", written, again)
	}
}
