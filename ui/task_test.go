package ui

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	tea "charm.land/bubbletea/v2"
)

const theirs = "User-agent: *\nDisallow: /theirs/\n"

// aSite serves a robots.txt, a list and a page, and answers 500 to all else.
func aSite(t *testing.T) string {
	t.Helper()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, found := map[string]string{"/robots.txt": theirs, "/list": "/shop/a\n", "/page": "<title>a</title>", "/theirs/page": ""}[r.URL.Path]
		if !found {
			w.WriteHeader(http.StatusInternalServerError)
		}
		_, _ = fmt.Fprint(w, body)
	}))
	t.Cleanup(site.Close)
	return site.URL
}

func (u *user) confirmsSlowWork() (finish func() *user) {
	return u.startsSlowWork(tea.KeyPressMsg{Code: tea.KeyEnter})
}

// startsSlowWork presses a key and lets time pass. The work that it starts ends only when finish is called.
func (u *user) startsSlowWork(key tea.KeyPressMsg) (finish func() *user) {
	_, work := u.m.Update(key)
	u.hurried = true // a running task always has another timer
	for range 10 {
		timers := u.timers
		u.timers = nil
		for _, timer := range timers {
			u.sends(timer)
		}
	}
	return func() *user {
		u.sends(work())
		u.hurried = false
		return u.sends(nil)
	}
}

func TestASlowSiteWaitsUntilItIsAskedFor(t *testing.T) {
	u := opens(t, shop).does("open").pastes(aSite(t))
	finish := u.confirmsSlowWork()
	u.types("# ma")
	finish().types("ny\n").hasText("# many\n" + shop).findsOnDisk(shop).sees("has loaded. Press ^o")
	u.presses("ctrl+o").sees("Unsaved changes").picks("Save them").hasText(theirs).findsOnDisk("# many\n" + shop).seesNo("has loaded")
}

func TestASlowSiteAsksNothingOfSomeoneAboutToType(t *testing.T) {
	u := opens(t, shop).types("# ").does("open").pastes(aSite(t))
	u.confirmsSlowWork()().types("ny\n").hasText("# ny\n" + shop).presses("ctrl+o").sees("Unsaved changes")
}

func TestASlowSiteOpensAtOnceWhenNothingIsAtStake(t *testing.T) {
	opens(t, shop).does("open").pastes(aSite(t)).confirmsSlowWork()().hasText(theirs)
}

func TestNoSlowLoadTakesAKey(t *testing.T) {
	site := aSite(t)
	for _, c := range []struct{ command, source, notice, result string }{
		{"fetch-page", site + "/broken", "could not be loaded", "Not loaded"},
		{"fetch-page", site + "/page", "has loaded", "[Page]"},
		{"load-list", site + "/broken", "could not be loaded", "HTTP 500"},
		{"load-list", site + "/list", "has loaded", "1 URL"},
	} {
		u := opens(t, shop).does(c.command).pastes(c.source)
		if c.command == "load-list" {
			u.presses("enter")
		}
		finish := u.confirmsSlowWork()
		u.types("# a")
		finish().types("ny\n").hasText("# any\n"+shop).sees(c.notice, "[Why]").presses("ctrl+o").sees(c.result)
	}
}

func TestAnOutcomeLeavesAnOpenDialogAlone(t *testing.T) {
	u := opens(t, shop).does("fetch-page").pastes(aSite(t) + "/broken")
	finish := u.confirmsSlowWork()
	u.does("go-to")
	finish().types("3\n").isOnLine(3)
}

func TestASlowPreviewWaitsAndLapsesWithItsText(t *testing.T) {
	u := opens(t, shop).does("recipe").types("wordpress")
	finish := u.confirmsSlowWork()
	u.presses("down")
	finish().sees("ready to preview").presses("ctrl+o").sees("+ Disallow: /wp-admin/").presses("esc")
	u.does("recipe").types("wordpress").confirmsSlowWork()().sees("ready to preview").types("y").seesNo("ready to preview")
}

func TestTabStaysInThePanelWhileAFilterIsTyped(t *testing.T) {
	u := opens(t, shop).does("show-crawlers").types("bing").presses("tab").types("bot").hasText(shop).sees("bingbot", "esc clear the filter")
	u.presses("esc", "tab").types("#").hasText("#" + shop)
}

func TestOpeningTheOpenFileShowsWhatWasJustSaved(t *testing.T) {
	u := opens(t, shop).types("#\n")
	u.does("open").pastes(u.path).presses("enter").picks("Save them").hasText("#\n" + shop).seesNo("(modified)")
	u.types("#\n").does("save").sees("Saved")
}
