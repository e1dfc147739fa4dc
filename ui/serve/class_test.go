package serve

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"crawlpad/model/class"
)

func startClass(t *testing.T) *rig {
	return start(t, func(c *Config) { c.File, c.Class, c.Limits.Learners = "", filepath.Join(t.TempDir(), "class"), 3 })
}

// attend logs in under a name, with no key unless one is given.
func (r *rig) attend(name, command string, methods ...gossh.AuthMethod) visitor {
	r.user = name
	return r.visit(command, append(methods, asGuest)...)
}

func (v visitor) notesCode() string {
	v.See("Please write it down")
	code := regexp.MustCompile(`code is (\d{4})`).FindStringSubmatch(v.Screen())[1]
	v.Send("\r")
	return code
}

func TestALearnerResumesWithTheirCodeAndNobodyElseDoes(t *testing.T) {
	r := startClass(t)
	ann := r.attend("ann", "learn slash")
	code := ann.notesCode()
	ann.Send("y\r# mine")
	ann.See("# mine")
	ann.Until("the edit to be stored", func() bool {
		view, _ := class.Read(r.Class)
		edit := view.Learners[0].Progress.Lessons["slash"].Robots
		return edit != nil && strings.HasSuffix(*edit, "# mine")
	})

	other := r.attend("Ann", "")
	other.See("as Ann already")
	other.Send("0000\r")
	other.See("That is not the code")
	other.Send("小王\r")
	other.See("Welcome, 小王")
	otherCode := other.notesCode()
	other.See("1/20")
	other = r.attend("Ann", "")
	other.Send(otherCode + "\r")
	other.See("1/20")
	other.Send("\x0f")
	other.See("Lessons for 小王")

	back := r.attend("ann", "") // the server has not noticed that her connection is dead
	back.Send(code + "\r")
	back.See("# mine")
	ann.See("resumed on another connection")
	if !r.hasPrinted("who=小王") || !r.hasPrinted("NAME@") {
		t.Error("the log or the greeting lacks the learners")
	}
}

func TestALearnerReachesNoFileAndTheClassHasALimit(t *testing.T) {
	r := startClass(t)
	ann := r.attend("ann", "", gossh.PublicKeys(r.alice)) // with no file to edit, a member's key makes no difference
	ann.notesCode()
	ann.Send(commands + "leave\r")
	ann.See("example")
	for _, local := range []string{"save-as", "open a site", "fetch-page", "load-list", "show-history"} {
		ann.Send(commands + local)
		ann.See(local)
		ann.See("Nothing matches")
		ann.Send("\x03")
	}
	r.attend("bo", "learn --practice /etc/passwd").See("the only command here is")
	r.attend("bo", "").notesCode()
	r.attend("\x1b]0;cy", "").See("Please type your name")
	r.attend("cy", "").notesCode()
	r.attend("di", "").See("the class is full")
}

func TestTheClassesQuizIsRecordedAndResumed(t *testing.T) {
	r := startClass(t)
	ann := r.attend("ann", "learn --quiz")
	code := ann.notesCode()
	ann.Send("y\ry\r")
	ann.See("Question 3 of 10")
	r.stop()
	r.listen(r.Config)
	ann = r.attend("ann", "")
	ann.Send(code + "\r")
	ann.See("Question 3 of 10")
}
