package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"crawlpad/ui/panel"
)

// loadsTraffic loads a log in which color is the waste, and an export in which a blog page with that parameter earns clicks.
func (u *user) loadsTraffic() *user {
	var log string
	for _, path := range []string{"/c/hats", "/c/hats?color=red", "/c/hats?page=2&color=blue", "/c/caps?color=red", "/blog/dyes?color=red", "/robots.txt"} {
		log += fmt.Sprintf("192.0.2.1 - - [04/Mar/2026:10:15:00 +0000] \"GET %s HTTP/1.1\" 200 5 \"-\" \"Googlebot/2.1\"\n", path)
	}
	for name, content := range map[string]string{"access.log": log, "pages.csv": "Top pages,Clicks\n/c/hats,60\n/blog/dyes?color=red,30\n/c/caps,10\n"} {
		path := filepath.Join(u.t.TempDir(), name)
		_ = os.WriteFile(path, []byte(content), 0o600)
		u.does("load-list").pastes(path).presses("enter", "enter")
	}
	return u.does("show-urls")
}

const cartOnly = "User-agent: *\nDisallow: /cart/\n"

func TestTheTreeShowsHitsAndClicksAndOpens(t *testing.T) {
	u := opens(t, cartOnly).loadsTraffic().sees("Requests in / Clicks", "?color= 30", "/c/ 70", "/blog/ 30")
	u.presses("down", "enter").sees("in ?color=", "/c/?color= 0", "/blog/?color= 30", "Go back to /")
	u.presses("enter").sees("/c/ 70").presses("enter").sees("in /c/", "/c/?page=").presses("backspace").sees("/blog/ 30")
}

func TestBlockingANodeShowsWhatIsAtStake(t *testing.T) {
	u := opens(t, cartOnly).loadsTraffic().presses("down", "ctrl+d").types("b").sees("1 page with 30% of clicks", "4 requests (67% of its total)", "/blog/dyes?color=red")
	u.presses("enter").hasText(cartOnly) // Enter alone costs no clicks
	u.presses("ctrl+d").types("b").types("y").hasText(cartOnly + "Disallow: /*?color=\nDisallow: /*&color=\n").sees("100%")
	u.does("show-changes").sees("What is at stake", "30% of clicks")
	u.does("save").sees("30% of the site's clicks").types("y").sees("Saved")
}

func TestMarkedWasteIsBlockedAroundThePagesThatEarn(t *testing.T) {
	u := opens(t, cartOnly).loadsTraffic().presses("down").types(" ").sees("* ?color=").does("block-marked").sees("3 requests").seesNo("of clicks")
	u.types("y").hasText(cartOnly + "Disallow: /c/*?color=\nDisallow: /c/*&color=\n").does("save").sees("Saved")
}

func TestAKindOfCrawlerIsBannedInOneStep(t *testing.T) {
	u := opens(t, cartOnly).does("set-policy").types("ban ai training").presses("enter").sees("now blocked").types("y")
	u.asks("ClaudeBot", "/").sees("BLOCKED").asks("Googlebot", "/").sees("ALLOWED")
	u.does("set-policy").types("let claudebot").presses("enter").types("y").asks("ClaudeBot", "/").sees("ALLOWED").asks("ClaudeBot", "/cart/").sees("BLOCKED")
}

func TestAPurposeInTheCrawlerFieldListsItsCrawlers(t *testing.T) {
	opens(t, cartOnly).asks("@social", "/cart/").sees("stands for several crawlers").does("show-crawlers").sees("Twitterbot").seesNo("bingbot")
}

func TestListsFromTheCommandLineArriveWhileTheUserTypes(t *testing.T) {
	list := filepath.Join(t.TempDir(), "urls.txt")
	_ = os.WriteFile(list, []byte("/cart/a\n/cart/b\n"), 0o600)
	u := opens(t, cartOnly)
	_, load := u.m.Update(panel.LoadAtStart{list})
	u.hurried = true
	u.types("#\n").sends(load())
	u.hurried = false
	u.types("#\n").sees("Disallow: /cart/ 2").hasText("#\n#\n" + cartOnly)
}
