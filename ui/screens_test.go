package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crawlpad/model/store"
	"crawlpad/robots/fact"
	"crawlpad/ui/uitest"
)

const recorded = `User-agent: *
Disallow: /shop/
Allow: /shop/sale/
Disllow: /tmp/

User-agent: GPTBot
Disallow: /

Sitemap: /map.xml
`

// A scene is one tab or dialog, and the way to it from a freshly opened file.
type scene struct {
	name  string
	steps func(u *user)
}

func scenes() []scene {
	edits := func(u *user) *user { return u.presses("ctrl+end").types("User-agent: *\nDisallow: /\n") }
	saves := func(u *user) *user {
		return u.presses("down").does("comment").does("save-note").types("open the shop\n")
	}
	command := func(id string) scene { return scene{id, func(u *user) { u.does(id) }} }
	return []scene{
		{"Why", func(u *user) { u.asks("Googlebot", "/shop/sale/hats") }},
		{"Why, with a line selected", func(u *user) { u.asks("Baiduspider", "/shop").presses("shift+tab", "down") }},
		command("show-crawlers"),
		{"Crawlers, filtered", func(u *user) { u.does("show-crawlers").types("gpt") }},
		command("show-problems"),
		command("show-changes"),
		{"Changes, after an edit", func(u *user) { edits(u).does("show-changes") }},
		command("show-pins"),
		{"Pins, one broken", func(u *user) { u.does("pin").presses("down").does("comment").does("show-pins") }},
		command("show-page"),
		{"Page, loaded", func(u *user) { u.does("fetch-page").pastes("page.html").presses("enter").does("edit-page") }},
		{"add-header", func(u *user) { u.does("paste-page").does("add-header") }},
		command("show-urls"),
		{"URLs, loaded", func(u *user) { u.does("load-list").pastes("urls.txt").presses("enter", "enter") }},
		command("show-history"),
		{"History, after a save", func(u *user) { saves(u).does("show-history") }},
		{"a version", func(u *user) { saves(u).does("show-history").presses("enter") }},
		{"restoring", func(u *user) {
			saves(u).does("show-history").presses("end", "up", "up", "up", "enter", "down", "enter")
		}},
		{"Lesson, predicting", func(u *user) { u.does("learn").presses("enter") }},
		{"Lesson, revealed", func(u *user) { u.does("learn").presses("enter").does("answer-yes") }},
		{"Lesson, working", func(u *user) { u.does("learn").presses("enter").does("answer-yes").presses("enter").does("hint") }},
		{"Lesson, too wide", func(u *user) {
			u.does("learn").presses("down", "enter").does("answer-yes").presses("enter").types("Disallow: /s")
		}},
		{"completing a name", func(u *user) { u.presses("tab", "tab").types("goo") }},
		{"zoomed", func(u *user) { u.presses("tab").does("zoom") }},
		command("commands"), command("help"), command("learn"), command("theme"), command("dialect"),
		command("open"), command("save-as"), command("fetch-page"), command("load-list"),
		command("find"), command("go-to"), command("replace"),
		{"replacing", func(u *user) { u.does("replace").types("shop\nstore\n") }},
		command("flip"), command("recipe"), command("fix"), command("fix-all"),
		{"a recipe's fields", func(u *user) { u.does("recipe").types("subfolder\n") }},
		{"a recipe's preview", func(u *user) { u.does("recipe").types("wordpress\n") }},
		{"a choice of fixes", func(u *user) { u.presses("down", "down", "down").does("cut-line").presses("tab").does("fix") }},
		{"a pasted block", func(u *user) { u.presses("down").pastes("Disallow：／a／\n") }},
		{"a fix held back", func(u *user) {
			u.presses("down", "down", "down", "end").presses(slices.Repeat([]string{"backspace"}, 4)...).does("fix-all")
		}},
		{"unsaved changes", func(u *user) { edits(u).does("quit") }},
		{"before you save", func(u *user) { edits(u).does("save") }},
		{"a merge", func(u *user) {
			u.types("#\n").someoneSaves(recorded + "Host: a.example\n").waits().does("show-changes")
		}},
		{"a conflict", func(u *user) {
			u.presses("down", "end").types("old/").someoneSaves(strings.Replace(recorded, "/shop/", "/store/", 1)).does("save")
		}},
		{"a file that exists", func(u *user) { u.does("save-as").pastes("urls.txt").presses("enter") }},
		{"not saved", func(u *user) { u.does("save-as").pastes("/no/such/robots.txt").presses("enter") }},
		{"not loaded", func(u *user) { u.does("fetch-page").pastes("missing.html").presses("enter") }},
		{"a draft", func(u *user) { u.types("# mine\n").starts() }},
	}
}

// What differs from run to run: trailing blanks, and dates and times.
var trailing, moment = regexp.MustCompile(`(?m) +$`), regexp.MustCompile(`\d{4}-\d\d-\d\d|\d\d:\d\d(:\d\d)?`)

func zeroed(s string) string { return regexp.MustCompile(`\d`).ReplaceAllString(s, "0") }

// TestEveryTabAndDialogLooksAsRecorded compares each scene at 80x24 with testdata. UPDATE_DOCS=1 records them anew.
func TestEveryTabAndDialogLooksAsRecorded(t *testing.T) {
	t.Setenv("SUDO_USER", "ann")
	folder, err := filepath.Abs("testdata")
	must(t, err)
	for _, language := range []fact.Language{fact.English, fact.Chinese} {
		var screens strings.Builder
		for _, s := range scenes() {
			t.Chdir(t.TempDir())
			must(t, os.WriteFile("urls.txt", []byte("/shop/a\n/shop/sale/b\n/about\n"), 0o600),
				os.WriteFile("page.html", []byte("<meta name=\"robots\" content=\"noindex\">\n<a href=\"/a\" rel=\"ugc\">a</a>\n"), 0o600))
			u := &user{t: t, home: store.Home{State: t.TempDir(), Config: t.TempDir()}, path: "robots.txt", language: language}
			s.steps(u.someoneSaves(recorded).starts())
			screens.WriteString("=== " + s.name + "\n" + moment.ReplaceAllStringFunc(u.screen(), zeroed) + "\n")
		}
		uitest.CheckPage(t, filepath.Join(folder, "screens."+language.String()+".txt"), func(string) string {
			return trailing.ReplaceAllString(screens.String(), "")
		})
	}
}
