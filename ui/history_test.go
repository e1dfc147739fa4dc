package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestHistorySaysSinceWhenAURLIsBlockedAndWhoDidIt(t *testing.T) {
	u := opens(t, shop).does("show-history").sees("no history yet").presses("esc")
	t.Setenv("SUDO_USER", "ann")
	u.presses("ctrl+end").types("Disallow: /blog/\n").does("save-note").types("hide the blog\n")
	t.Setenv("SUDO_USER", "bo")
	u.types("Crawl-delay: 5\n").does("save")
	u.sees("Version 3", "bo saved it", "+ Crawl-delay: 5")
	u.asks("bingbot", "/blog/a").sees("/blog/a has been blocked for bingbot since", "when ann saved version 2", "Note: hide the blog")
	u.asks("bingbot", "/shop/a").sees("in every version that is kept")
	u.someoneSaves("User-agent: *\nDisallow: /blog/\n").waits().sees("allowed for bingbot since the file was changed outside crawlpad")
}

func TestARestoreIsANewSaveThatPassesTheGuard(t *testing.T) {
	u := opens(t, closed).does("select-all").pastes(shop).does("save").types("# unsaved\n").does("show-history")
	u.asks("Googlebot", "/shop/a").does("show-history").presses("enter").sees("Version 1", "oldest version").picks("Restore this")
	u.sees("replaces your unsaved changes", "the home page").picks("Restore it").sees("closes the home page").findsOnDisk(shop)
	u.picks("Save anyway").findsOnDisk(closed).sees("Version 3", "to restore version 1")
	u.does("undo").hasText(shop + "# unsaved\n")
}

func TestOlderVersionsShowOnRequestAndADamagedOneCostsOnlyItself(t *testing.T) {
	u := opens(t, shop)
	for i := range 22 {
		u.pastes(fmt.Sprintf("# %d\n", i)).does("save")
	}
	second, err := filepath.Glob(filepath.Join(u.home.State, "history", "*", "000002.version"))
	must(t, err, os.WriteFile(second[0], []byte("junk"), 0o600))
	u.does("show-history").presses("end", "up").sees("3 older versions").presses("enter", "end")
	u.sees("Version 2 It is damaged", "Version 1")
}
