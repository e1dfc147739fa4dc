//go:build unix

package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/creack/pty"

	"crawlpad/model/lesson"
	"crawlpad/ui/uitest"
)

// A classroom is a real server on loopback, which can be killed.
type classroom struct {
	t          *testing.T
	home, port string
	server     *exec.Cmd
}

func (room *classroom) start() {
	room.server = exec.CommandContext(room.t.Context(), "crawlpad", "serve", "--class", "class", "--listen", "127.0.0.1:"+room.port)
	room.server.Dir, room.server.Env = room.home, append(os.Environ(), "XDG_STATE_HOME="+room.home)
	out, _ := room.server.StdoutPipe()
	if err := room.server.Start(); err != nil {
		room.t.Fatal(err)
	}
	greeting := bufio.NewReader(out)
	first, _ := greeting.ReadString('\n')
	room.port = regexp.MustCompile(`-p (\d+)`).FindStringSubmatch(first)[1]
}

func (room *classroom) kill() {
	_ = room.server.Process.Kill()
	_ = room.server.Wait()
}

// A pupil is a scripted learner behind OpenSSH's own client.
type pupil struct {
	*uitest.Terminal
	gone atomic.Bool
}

func (room *classroom) connect(port, name, id string) *pupil {
	ssh, tty := startInPty(room.t, room.home, pty.Winsize{Cols: 80, Rows: 24},
		"exec ssh -F /dev/null -t -oUserKnownHostsFile=/dev/null -oStrictHostKeyChecking=no -oLogLevel=ERROR -oPubkeyAuthentication=no -p "+port+" "+name+"@127.0.0.1 learn "+id)
	p := &pupil{Terminal: uitest.New(room.t, tty, tty)}
	go func() {
		_, _ = ssh.Process.Wait()
		p.gone.Store(true)
	}()
	return p
}

// awaits gives the first of some texts to show, or "" if the connection ends first.
func (p *pupil) awaits(texts ...string) string {
	for deadline := time.Now().Add(2 * time.Minute); !p.gone.Load() && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		for _, text := range texts {
			if strings.Contains(p.Screen(), text) {
				return text
			}
		}
	}
	return ""
}

// works answers a lesson from wherever it stands, and reports whether it was seen to be done.
func (p *pupil) works(l *lesson.Lesson, code func() string) bool {
	for {
		switch p.awaits("Done!", "type your four-digit", "write it down", "› Yes", "Start the task", "[ ]") {
		case "":
			return false
		case "Done!":
			return true
		case "type your four-digit":
			p.Send(code() + "\r")
			p.awaits("Lesson")
		case "write it down":
			p.Send("\r")
			p.awaits("› Yes")
		case "› Yes":
			p.Send("y")
			p.awaits("Start the task")
		case "Start the task":
			p.Send("\r")
			p.awaits("[ ]")
		default:
			p.Send("\x01\x1b[200~" + l.Solution + "\x1b[201~")
			p.awaits("Done!")
		}
	}
}

// A classRow is one of those that the class command prints.
type classRow struct {
	Learner, Lesson, Code string
	Done                  bool
}

func (room *classroom) row(name, id string) (row classRow) {
	_, out, _ := run("", "class", filepath.Join(room.home, "class"), "--format", "json")
	for line := range strings.Lines(out) {
		if json.Unmarshal([]byte(line), &row) == nil && row.Learner == name && row.Lesson == id {
			return row
		}
	}
	return classRow{}
}

func TestThirtyLearnersLoseNoFinishedLessonWhenTheServerIsKilled(t *testing.T) {
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("this needs OpenSSH's client")
	}
	course, _ := lesson.BuiltIn()
	lessons, room := course.Lessons[1:4], &classroom{t: t, home: t.TempDir(), port: "0"}
	room.start()
	defer room.kill()
	port, finished := room.port, make(chan classRow, 1000)
	var pupils sync.WaitGroup
	for n := range 30 {
		pupils.Go(func() {
			name := fmt.Sprint("pupil", n)
			for at, tries := 0, 0; at < len(lessons) && tries < 100; tries++ {
				l := lessons[at]
				p := room.connect(port, name, l.ID)
				for at < len(lessons) && p.works(lessons[at], func() string { return room.row(name, l.ID).Code }) {
					finished <- classRow{Learner: name, Lesson: lessons[at].ID}
					at++
					p.Send("\x0e")
					p.awaits("› Yes", "[ ]")
				}
				time.Sleep(200 * time.Millisecond)
			}
		})
	}
	go func() {
		pupils.Wait()
		close(finished)
	}()
	var seen []classRow
	for done := range finished {
		seen = append(seen, done)
		if len(seen)%25 != 0 && len(seen) != 30*len(lessons) {
			continue
		}
		room.kill()
		for _, each := range seen { // before anyone can do it again
			if !room.row(each.Learner, each.Lesson).Done {
				t.Errorf("%s has lost %s", each.Learner, each.Lesson)
			}
		}
		room.start()
	}
	if len(seen) != 30*len(lessons) {
		t.Errorf("only %d lessons were finished", len(seen))
	}

	_, tty := startInPty(t, room.home, pty.Winsize{Cols: 80, Rows: 24}, "exec crawlpad class class")
	trainer := uitest.New(t, tty, tty)
	trainer.See("30 learners have joined")
	trainer.See(". ✓ ✓ ✓ .")
	room.connect(port, "late", "")
	trainer.See("31 learners have joined")
	trainer.Send("\x1b[6~")
	trainer.See("pupil9")
}

func TestPracticeScrollsALongFileAndNeverWritesToIt(t *testing.T) {
	text := "User-agent: *\nDisallow: /a/\n" + strings.Repeat("#\n", 30) + "# the end\n"
	file := writeFile(t, "robots.txt", text)
	_, tty := startInPty(t, filepath.Dir(file), pty.Winsize{Cols: 80, Rows: 24}, "exec crawlpad learn --practice robots.txt")
	terminal := uitest.New(t, tty, tty)
	terminal.See("Question 1 of 10")
	terminal.Send("\x1b[6~\x1b[6~")
	terminal.See("# the end")
	terminal.Send("y\tx\x13")
	terminal.See("no saving")
	if got, _ := os.ReadFile(file); string(got) != text {
		t.Errorf("the file has %q", got)
	}
}
