package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/robotstest"
)

func TestTheVerdictFollowsEveryKey(t *testing.T) {
	u := opens(t, shop).sees("/shop/x", "BLOCKED by line 2")
	u.presses("tab").types("/shop/sale").sees("BLOCKED").types("/").sees("ALLOWED by line 3", "the longer wins")
	u.presses("tab").types("百度").sees("Baiduspider").presses("tab").sees("BLOCKED by line 2", "the first wins")
	u.presses("esc", "down").does("line-down").sees("ALLOWED by line 2", "Line 3 blocks every URL that starts with /shop/")
}

func TestALargeFileNeverShowsOldNotesAsCurrent(t *testing.T) {
	u := opens(t, shop+strings.Repeat("# padding\n", 2000)).asks("Googlebot", "/shop/sale/a").sees("as written").seesNo("updating")
	u.hurried = true
	u.presses("ctrl+end").types("#").sees("updating", "as written")
	u.types("\nDisallow: /shop/sale/a").sees("BLOCKED", "updating").seesNo("as written")
	u.hurried = false
	u.presses("left").seesNo("updating").sees("Order")
}

func TestTheEditorScrollsToTheDecidingLine(t *testing.T) {
	u := opens(t, "User-agent: *\n"+strings.Repeat("Disallow: /a\n", 200)+"Disallow: /far\n").asks("Googlebot", "/far")
	u.sees("202 > Disallow: /far").isOnLine(202)
}

func TestSelectingARuleJumpsToItsLine(t *testing.T) {
	u := opens(t, shop).asks("Googlebot", "/shop/sale/a").presses("shift+tab", "down").isOnLine(3).presses("down").isOnLine(2)
	u.presses("enter").types("# ").hasText("User-agent: *\n# Disallow: /shop/\nAllow: /shop/sale/\n")
}

func TestCompletion(t *testing.T) {
	u := opens(t, "").types("us").presses("tab").types("gpt").presses("tab").types("\nd").presses("tab").types("/\n")
	u.types("User-agent: Googlebo").presses("esc", "enter").hasText("User-agent: GPTBot\nDisallow: /\nUser-agent: Googlebo\n")
	opens(t, shop).asks("Googlebot", "/shop/sale/a").presses("tab", "tab").types("baid").seesNo("tab explanation").presses("enter").sees("[Baiduspider", "BLOCKED")
	opens(t, "User-agent: OurBot\nDisallow: /").presses("tab", "tab").types("our").presses("tab").sees("OurBot has its own group (line 1)")
}

func TestClipboardAndSelection(t *testing.T) {
	u := opens(t, "one two\r\nthree\r\n").presses("ctrl+shift+right").does("cut").presses("end").does("paste").hasText(" twoone\r\nthree\r\n")
	u.does("cut-line").presses("down").does("paste").hasText("three\r\n twoone\r\n")
	u.does("select-all").does("comment").hasText("# three\r\n#  twoone\r\n").does("undo").hasText("three\r\n twoone\r\n")
	u.presses("esc").does("copy").sees("To quit, press ^q").presses("tab").does("copy").sees("To quit, press ^q")
}

func TestFindReplaceAndGoTo(t *testing.T) {
	u := opens(t, shop).does("find").types("SALE").sees("Not found").presses("esc").does("find").types("allow\n").isOnLine(2).does("find-next").isOnLine(3)
	u.does("go-to").types("1\n").isOnLine(1).does("replace").types("shop\nshops\n").types("ny").hasText(strings.Replace(shop, "shop/sale", "shops/sale", 1))
	u.does("replace").types("/\n//\na").hasText("User-agent: *\nDisallow: //shop//\nAllow: //shops//sale//\n")
}

func TestMouse(t *testing.T) {
	u := opens(t, "# 中文 here\n"+shop).clicks("here").types("X").sees("# 中文 Xhere").clicks("Crawlers").sees("Googlebot-Image")
	u.clicks("bingbot").isOnLine(3).clicks("bingbot").sees("[Why]", "[bingbot")
}

func TestHiddenBytesAreDrawnAndKept(t *testing.T) {
	const text = "\ufeff# \x1b[2J\x00\xb2\u200b\n\u3000a"
	opens(t, text).sees("<BOM># <1B>[2J<00><B2><U+200B>", "␣␣a").types("x").presses("backspace").does("save").findsOnDisk(text)
}

func TestRealFilesSurviveAnEdit(t *testing.T) {
	for _, text := range robotstest.RealFiles(t) {
		opens(t, text).types("x").sees("(modified)").presses("backspace").does("save").sees("Saved").findsOnDisk(text)
	}
}

func TestUTF16IsShownDecodedAndConvertsInOneStep(t *testing.T) {
	data := robots.UTF16LE.Encode(robots.BOM + shop)
	u := opens(t, data).asks("Googlebot", "/shop/a").sees("Disallow: /shop/", "it is saved as UTF-16", "ALLOWED", "In UTF-8, this URL would be blocked")
	u.does("fix").picks("Apply").hasText(shop).sees("BLOCKED").does("undo").hasText(data).sees("it is saved as UTF-16")
}

func TestQuittingAsksAboutUnsavedWork(t *testing.T) {
	u := opens(t, shop).types("#\n").does("quit").picks("Keep editing")
	if u.quit || !u.does("quit").picks("Save").findsOnDisk("#\n"+shop).quit {
		t.Error("it did not quit when, and only when, told to")
	}
	u.starts().seesNo("Unsaved work").types("x").does("quit").picks("Throw")
	if err := u.m.Close(); err != nil {
		t.Fatal(err)
	}
	u.starts().seesNo("Unsaved work").findsOnDisk("#\n" + shop)
}

func TestADraftIsOfferedAfterACrash(t *testing.T) {
	u := opens(t, shop).types("# mine\n").starts().sees("Unsaved work found", "+ # mine").picks("Not now")
	u.someoneSaves(shop + "# theirs\n").starts().sees("The file has changed since").picks("Recover")
	u.hasText("# mine\n" + shop + "# theirs\n").does("save").starts().seesNo("Unsaved work")
}

func TestAFailedSaveKeepsTheTextAndOffersACopy(t *testing.T) {
	u := opens(t, shop).types("#\n").does("save-as").pastes("/no/such/folder/robots.txt").presses("enter").sees("Not saved", "no such file")
	copied := filepath.Join(t.TempDir(), "copy.txt")
	u.picks("Save a copy").pastes(copied).presses("enter").findsOnDisk(shop).seesNo("(modified)")
	u.does("save-as").pastes(u.path).presses("enter").sees("exists already").picks("Replace").findsOnDisk("#\n" + shop)
	u.someoneSaves("# other\n").does("open").pastes(copied).presses("enter").hasText("#\n" + shop)
}

func TestABrokenHomeLeavesItUsable(t *testing.T) {
	u := opens(t, shop)
	u.home.State, u.home.Config = filepath.Join(os.DevNull, "state"), filepath.Join(os.DevNull, "config")
	u.starts().types("#\n").sees("No draft can be kept").does("pin").does("show-pins").sees("must be blocked")
	u.does("ascii").sees("could not be remembered").does("save").findsOnDisk("#\n" + shop)
}

func TestFieldsAndPinsHaveLimits(t *testing.T) {
	longest := "/" + strings.Repeat("a", robots.MaxURLSize-1)
	u := opens(t, shop).presses("tab").pastes(longest).seesNo("over the limit").types("a").sees("the URL is over the limit of 64 KiB")
	u.m.context.Limits.Size = robots.MaxURLSize
	u.does("pin").sees("is pinned").presses("backspace").does("pin").sees("over the limit")
}

func TestLanguageAndThemeSwitchLiveAndAreRemembered(t *testing.T) {
	u := opens(t, shop).presses("ctrl+e").types("zh\n").sees("[原因]", "禁止")
	before := u.m.View().Content
	if u.does("theme").picks("light").presses("left").m.View().Content == before {
		t.Error("the theme changed nothing")
	}
	if settings, _ := u.home.Settings(); settings.Language != "zh" || settings.Theme != "light" {
		t.Errorf("remembered %+v", settings)
	}
}

func TestTheKeyBarFollowsTheLanguage(t *testing.T) {
	opens(t, shop).sees("^q quit").does("language").sees("^q 退出")
}

func TestEscapeTakesBackAThemeThatWasOnlyPointedAt(t *testing.T) {
	u := opens(t, shop)
	before := u.m.View().Content
	u.does("theme").presses("down", "down", "esc")
	if u.m.View().Content != before {
		t.Error("the theme has stayed")
	}
}

func TestTheHelpListsTheEditorsKeysFromAnywhere(t *testing.T) {
	opens(t, shop).presses("tab").does("help").presses("pgdown").sees("ctrl+k")
}

func TestCommandsStandUnderHeadingsUntilTheyAreSearched(t *testing.T) {
	u := opens(t, shop).does("commands").sees("Change the rules", "The file").clicks("Change the rules").sees("Change the rules")
	u.presses("up").sees("Appearance", "› Switch ASCII").presses("down").sees("Change the rules").clicks("Save as").sees("Path [")
	u.presses("esc").does("commands").types("save").seesNo("The file")
}

func TestTheExampleSpeaksTheUsersLanguage(t *testing.T) {
	u := opens(t, "")
	limits := u.m.context.Limits
	work := model.NewWork(model.FromText(u.home, "example", model.Example(fact.English)), explain.Question{}, limits)
	u.m = New(Options{Work: work, Limits: limits, Example: true})
	u.m.context.Jobs.After = func(time.Duration, tea.Msg) tea.Cmd { return nil }
	u.sends(tea.WindowSizeMsg{Width: 80, Height: 24}).presses("ctrl+e").types("zh\n").sees("打开课程").seesNo("已修改")
	u.presses("esc").types("#").presses("ctrl+e").types("en\n").sees("Crawler [").hasText("#" + model.Example(fact.Chinese))
}
