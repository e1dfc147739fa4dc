package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/model/remote"
	"crawlpad/model/store"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/ui/text"
)

// A user drives a screen. After each step everything in the background has finished, so nothing sleeps.
type user struct {
	t        *testing.T
	m        *Model
	home     store.Home
	path     string
	host     string // with its colon, for a file on another machine
	hosts    *remote.Hosts
	language fact.Language
	timers   []tea.Msg
	quit     bool
	hurried  bool // timers do not fire
	inUpdate bool
}

const shop = "User-agent: *\nDisallow: /shop/\nAllow: /shop/sale/\n"

func opens(t *testing.T, content string) *user {
	t.Helper()
	u := &user{t: t, home: store.Home{State: t.TempDir(), Config: t.TempDir()}, path: filepath.Join(t.TempDir(), "robots.txt")}
	return u.someoneSaves(content).starts()
}

// alongside opens the same file in a second editor, while the first goes on running.
func (u *user) alongside() *user {
	u.t.Helper()
	return (&user{t: u.t, home: u.home, path: u.path}).starts()
}

// starts opens the file. An editor that was running is killed, which frees its lock and writes nothing.
func (u *user) starts() *user {
	u.t.Helper()
	if u.m != nil {
		u.m.context.Own().Work.Source.Drafts.Release()
	}
	env := model.Env{Home: u.home, Hosts: u.hosts}
	source, err := env.OpenFile(u.t.Context(), u.host+u.path)
	if err != nil {
		u.t.Fatal(err)
	}
	source.Disk = watchedFile{watchedDisk{source.Disk, u}, source.Disk}
	for i, file := range source.Pins {
		source.Pins[i] = watchedDisk{file, u}
	}
	limits := buffer.DefaultLimits()
	u.m = New(Options{Work: model.NewWork(source, explain.Question{Agent: "Googlebot"}, limits), Env: &env, Limits: limits,
		Printer: text.Printer{Language: u.language}})
	u.m.context.Jobs.After = func(_ time.Duration, msg tea.Msg) tea.Cmd {
		u.timers = append(u.timers, msg)
		return nil
	}
	u.timers, u.quit = nil, false
	return u.sends(tea.ColorProfileMsg{Profile: colorprofile.ANSI256}).sends(tea.WindowSizeMsg{Width: 80, Height: 24})
}

func (u *user) sends(msg tea.Msg) *user {
	for queue := []tea.Msg{msg}; len(queue) > 0 || len(u.timers) > 0 && !u.hurried; {
		if len(queue) == 0 {
			queue, u.timers = append(queue, u.timers[0]), u.timers[1:]
		}
		var cmds []tea.Cmd
		switch msg := queue[0].(type) {
		case tea.BatchMsg:
			cmds = msg
		case tea.QuitMsg:
			u.quit = true
		default:
			u.inUpdate = true
			_, cmd := u.m.Update(msg)
			u.inUpdate = false
			cmds = append(cmds, cmd)
		}
		queue = queue[1:]
		for _, cmd := range cmds {
			if cmd != nil {
				queue = append(queue, cmd())
			}
		}
	}
	return u
}

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "tab": tea.KeyTab, "esc": tea.KeyEscape, "backspace": tea.KeyBackspace, "delete": tea.KeyDelete,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "home": tea.KeyHome, "end": tea.KeyEnd,
	"pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
}

func (u *user) presses(names ...string) *user {
	for _, name := range names {
		var key tea.KeyPressMsg
		for prefix, mod := range map[string]tea.KeyMod{"ctrl+": tea.ModCtrl, "alt+": tea.ModAlt, "shift+": tea.ModShift} {
			if strings.Contains(name, prefix) {
				key.Mod, name = key.Mod|mod, strings.Replace(name, prefix, "", 1)
			}
		}
		key.Code = namedKeys[name]
		if key.Code == 0 {
			key.Code = rune(name[0])
		}
		u.sends(key)
	}
	return u
}

func (u *user) types(text string) *user {
	for _, r := range text {
		if r == '\n' {
			u.presses("enter")
		} else {
			u.sends(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	return u
}

func (u *user) pastes(text string) *user { return u.sends(tea.PasteMsg{Content: text}) }

// does runs a command by its key or, if it has none, from the command list.
func (u *user) does(id string) *user {
	command := u.m.context.Commands.Named(id)
	if len(command.Keys) > 0 {
		return u.presses(command.Keys[0])
	}
	return u.presses("ctrl+e").types(u.m.context.Text(command.Title) + "\n")
}

// picks takes a dialog's choice.
func (u *user) picks(label string) *user {
	u.t.Helper()
	if u.m.dialog != nil {
		for range u.m.dialog.Choices {
			if d := u.m.dialog; strings.Contains(d.Choices[d.Chosen].Label.In(u.m.context.Language), label) {
				return u.presses("enter")
			}
			u.presses("down")
		}
	}
	u.t.Fatalf("no choice %q:\n%s", label, u.screen())
	return u
}

func (u *user) asks(agent, url string) *user {
	return u.presses("esc", "tab").pastes(url).presses("tab").pastes(agent).presses("esc", "esc")
}

// clicks clicks the first cell of some text on the screen.
func (u *user) clicks(text string) *user {
	u.t.Helper()
	for y, row := range strings.Split(u.screen(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			return u.sends(tea.MouseClickMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft}).sends(tea.MouseReleaseMsg{})
		}
	}
	u.t.Fatalf("no %q to click:\n%s", text, u.screen())
	return u
}

func (u *user) screen() string { return ansi.Strip(u.m.View().Content) }

// reading gives the screen as running text: each pane by itself, then whole rows.
func (u *user) reading() string {
	_, right := u.m.panes()
	var left, panel, whole string
	for row := range strings.SplitSeq(u.screen(), "\n") {
		left, panel, whole = left+ansi.Cut(row, 0, right.X), panel+ansi.Cut(row, right.X, u.m.width), whole+row
	}
	return squeeze(left + panel + whole)
}

func squeeze(s string) string {
	return strings.NewReplacer(" ", "", "│", "", "┃", "", "↳", "", "▌", "", "↓", "", "↑", "").Replace(s)
}

func (u *user) sees(texts ...string) *user {
	u.t.Helper()
	for _, text := range texts {
		if !strings.Contains(u.reading(), squeeze(text)) {
			u.t.Fatalf("does not see %q:\n%s", text, u.screen())
		}
	}
	return u
}

func (u *user) seesNo(text string) *user {
	u.t.Helper()
	if strings.Contains(u.reading(), squeeze(text)) {
		u.t.Fatalf("sees %q:\n%s", text, u.screen())
	}
	return u
}

func (u *user) hasText(want string) *user {
	u.t.Helper()
	if got := u.m.context.Work.Buffer.Data(); got != want {
		u.t.Fatalf("the text is %q, want %q", got, want)
	}
	return u
}

func (u *user) isOnLine(want int) *user {
	u.t.Helper()
	if got := u.m.context.ShownEditor().Buffer.Cursor().Line + 1; got != want {
		u.t.Fatalf("is on line %d, want %d:\n%s", got, want, u.screen())
	}
	return u
}

func (u *user) someoneSaves(content string) *user {
	u.t.Helper()
	if err := os.WriteFile(u.path, []byte(content), 0o600); err != nil {
		u.t.Fatal(err)
	}
	return u
}

// waits lets two seconds' worth of looks at the file go by.
func (u *user) waits() *user {
	for range 2 * time.Second / model.WatchInterval {
		if news := u.m.watch.Look(u.t.Context()); news != nil {
			u.sends(news)
		}
	}
	return u
}

func (u *user) findsOnDisk(want string) *user {
	u.t.Helper()
	if got, _ := os.ReadFile(u.path); string(got) != want {
		u.t.Fatalf("the file has %.200q, want %.200q:\n%s", got, want, u.screen())
	}
	return u
}
