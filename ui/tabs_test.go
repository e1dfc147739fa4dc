package ui

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestABlockPastedFromAChineseWebPage(t *testing.T) {
	const block = "　　User-agent：*\n　　Disallow：／admin／（禁止后台）\n"
	u := opens(t, "").asks("Baiduspider", "/admin/a").pastes(block).sees("What you pasted", "now blocked", "/admin/x").picks("Leave it")
	u.sees("ALLOWED", "This crawler cannot read lines 1 and 2. If it could, this URL would be blocked")
	u.does("fix").picks("Apply").hasText("User-agent: *\nDisallow: /admin/ # （禁止后台）\n").does("undo").hasText(block)
	u.does("fix-all").picks("Apply").sees("BLOCKED by line 2")
}

func TestANewBlockThatJoinsTheGroupAbove(t *testing.T) {
	const start = "User-agent: *\nCrawl-delay: 5\n"
	u := opens(t, start).does("show-changes").sees("No URL changes for any crawler").presses("esc", "ctrl+end")
	u.types("\nUser-agent: GPTBot\nDisallow: /\n").sees("Problems 2", "Googlebot, Baiduspider and", "now blocked", "/, the home page (line 5)")
	u.does("save").sees("closes the home page to Googlebot").presses("enter").findsOnDisk(start)
	u.does("show-problems").sees("groups-joined").does("fix").sees("+ Disallow:").picks("Apply").does("show-changes").sees("now blocked for GPTBot")
	u.presses("enter").sees("[Why]", "GPTBot has its own group (line 5)").does("save").sees("Saved")
}

func TestAFixIsNeverOfAnOlderText(t *testing.T) {
	u := opens(t, "User-agent: *\nDisallow: tmp/\n")
	u.hurried = true
	u.presses("enter").does("fix").picks("Apply").hasText("\nUser-agent: *\nDisallow: /tmp/\n")
}

func TestTheFixKeyMendsTheLineThatTheStatusSpeaksOf(t *testing.T) {
	u := opens(t, "User-agent: *\nDisallow: tmp/\nDisallow：/a/\nDisallow：/b/\n").presses("down").sees("A path must begin with /")
	u.does("fix").sees("Change line 2 to Disallow: /tmp/").presses("esc", "down").does("fix").sees("Fix 2 lines")
}

func TestBlockThisURL(t *testing.T) {
	u := opens(t, shop).asks("Googlebot", "/shop/sale/a/b").does("flip").picks("its whole folder").sees("/shop/sale/a/x").picks("Apply")
	u.hasText("User-agent: *\nDisallow: /shop/\nDisallow: /shop/sale/a/\nAllow: /shop/sale/\n")
}

func TestARecipeAsksForItsValues(t *testing.T) {
	u := opens(t, shop).does("recipe").types("sitemap\n/map.xml\n").sees("needs its full address")
	u.presses("ctrl+u").types("https://example.com/map.xml\n").picks("Apply").hasText(shop + "\nSitemap: https://example.com/map.xml\n")
}

func TestCrawlersCanBeFiltered(t *testing.T) {
	u := opens(t, shop+"User-agent: OurBot\nDisallow:").does("show-crawlers").types("our").sees("Other names", "OurBot").seesNo("bingbot")
	u.presses("esc").types("ai training").sees("GPTBot blocked by line 2")
}

func TestPins(t *testing.T) {
	u := opens(t, shop).does("pin").starts().does("show-pins").sees("Googlebot, /shop/x must be blocked")
	u.presses("esc", "down").does("comment").sees("1 pin broken").does("save").sees("breaks a pin").picks("Save anyway")
	u.does("show-pins").presses("delete").seesNo("pin broken").starts().seesNo("pin broken")
}

func TestAPastedPageIsEditedLive(t *testing.T) {
	u := opens(t, shop).asks("Googlebot", "/a").does("show-page").pastes(`<meta name="robots" content="noindex">`).sees("must leave it out")
	u.presses("left", "left").types(", nofollow").sees("None of its links").asks("Googlebot", "/shop/a").sees("noindex is never seen").hasText(shop)
}

func TestTheRealSite(t *testing.T) {
	var requests atomic.Int32
	var site *httptest.Server
	site = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		w.Header().Set("X-Robots-Tag", "noindex")
		_, _ = fmt.Fprint(w, strings.ReplaceAll(map[string]string{
			"/robots.txt": shop + "Sitemap: SITE/map.xml\nSitemap: /etc/passwd\n",
			"/map.xml":    "<urlset><url><loc>SITE/shop/a</loc></url><url><loc>SITE/shop/b</loc></url><url><loc>SITE/c</loc></url></urlset>",
		}[r.URL.Path], "SITE", site.URL))
	}))
	defer site.Close()
	u := opens(t, "").does("open").pastes(site.URL+"/shop/a").presses("enter").sees("HTTP 200", "BLOCKED by line 2")
	u.does("show-page").does("show-urls")
	if requests.Load() != 1 {
		t.Errorf("%d requests, and the user asked for one", requests.Load())
	}
	u.does("load-sitemaps").sees("3 URLs", "/shop/b line 2", "Disallow: /shop/ 2", "Allow: /shop/sale/ 0")
	u.presses("esc").does("go-to").types("2\n").presses("end").types("a").sees("Disallow: /shop/a 1")
	u.does("fetch-page").presses("enter").sees("noindex is never seen")
	u.asks("Googlebot", "https://other.example/shop/a").sees("does not govern")
}

func TestTheUserChoosesAmongAListsHosts(t *testing.T) {
	list := filepath.Join(t.TempDir(), "urls.txt")
	_ = os.WriteFile(list, []byte("https://a.com/shop/a\nhttps://www.a.com/b\nhttps://b.com/shop/c\n"), 0o600)
	u := opens(t, shop).does("load-list").pastes(list).presses("enter", "enter").sees("2 URLs", "1 URL gets no verdict", "/shop/")
	u.does("choose-host").types("b.com").presses("enter").sees("2 URLs get no verdict", "0 allowed")
	u.does("choose-host").types("every").presses("enter").sees("3 URLs", "2 ░░░░░░ /shop/").seesNo("no verdict")
}

func TestAListInAnotherEncodingAsksForItsName(t *testing.T) {
	list := filepath.Join(t.TempDir(), "urls.txt")
	_ = os.WriteFile(list, []byte("/shop/\xb2\xfa\xc6\xb7\n"), 0o600)
	opens(t, shop).does("load-list").pastes(list).presses("enter", "enter").sees("name its encoding").types("gbk\n").sees("/shop/产品")
}

func TestAFetchLeavesTypingAloneAndCanBeCancelled(t *testing.T) {
	arrived := make(chan struct{})
	site := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		close(arrived)
		<-r.Context().Done()
	}))
	defer site.Close()
	u := opens(t, shop).does("open").pastes(site.URL)
	u.hurried = true
	_, fetch := u.m.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	result := make(chan tea.Msg)
	go func() { result <- fetch() }()
	<-arrived
	u.types("#\n").presses("esc").sees("Cancelled").sends(<-result).hasText("#\n" + shop).seesNo("Not loaded")
}

func TestAServerErrorNeverLooksLikeAnEmptyFile(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	defer site.Close()
	opens(t, "").does("open").pastes(site.URL).presses("enter").sees("HTTP 503. That is not the same as an empty file", "BLOCKED").types("#").sees("ALLOWED")
}

func TestAPasswordDoesNotStayOnTheScreen(t *testing.T) {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "/shop/a\nnot a URL\n") }))
	defer site.Close()
	login := strings.Replace(site.URL, "//", "//me:secret@", 1)
	u := opens(t, shop).does("load-list").pastes(login+"/list").presses("enter", "enter").sees(site.URL + "/list").seesNo("secret")
	u.does("fetch-page").pastes(login + "/page").presses("enter").does("edit-page").sees(site.URL + "/page").seesNo("secret")
}

func TestAnotherSitesLineDoesNotLeadIntoThisFile(t *testing.T) {
	other := aSite(t)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/robots.txt" {
			_, _ = fmt.Fprint(w, shop)
			return
		}
		http.Redirect(w, r, other+"/theirs/page", http.StatusFound)
	}))
	defer site.Close()
	u := opens(t, "").does("open").pastes(site.URL).presses("enter").does("fetch-page").pastes(site.URL + "/moved").presses("enter")
	u.sees("those of "+other+"/robots.txt", "blocked by line 2").presses("shift+tab", "down", "enter").isOnLine(1)
}

func TestChangesShowsOtherDirectives(t *testing.T) {
	u := opens(t, shop).presses("ctrl+end").types("Crawl-delay: 5\n").does("show-changes")
	u.sees("[Changes 1]", "No URL changes", "Crawl-delay for * is added: 5")
}
