package serve

// This file finds out who a learner in a class is, before their screen opens.

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"time"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"crawlpad/model/class"
	"crawlpad/robots/fact"
	"crawlpad/ui/course"
	"crawlpad/ui/text"
)

// A learner has so many tries, and so long, to find their code or a free name.
const maxTries, timeToAnswer = 5, 3 * time.Minute

var isCode = regexp.MustCompile(`^[0-9]{4}$`).MatchString

// takeSeat joins the class under the name that the learner logged in with. If that is taken, it asks for their code or for another name.
func (c *client) takeSeat() error {
	roster, name, p := c.server.class, c.session.User(), c.options.Printer
	displaced := func() { c.disconnect(text.ServeDisplaced) }
	// The limit ends an answer that never ends.
	const enough = 16 << 10
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{io.LimitReader(c.session, enough), output{c}}, "> ")
	tooSlow := time.AfterFunc(timeToAnswer, func() { _ = c.session.Close() })
	defer tooSlow.Stop()

	o := &c.options.Course
	o.Learn, o.ClassSeed, o.IsNew = true, roster.Seed, true
	seat, err := roster.Join(name, c.session.User(), displaced)
	for try := 0; try < maxTries && isAnswerable(err); try++ {
		question := text.ServeCodeOrName
		if errors.Is(err, class.ErrBadName) {
			question = text.ServeName
		}
		_, _ = io.WriteString(terminal, p.Text(err)+"\n"+p.Text(question)+"\n") // reading tells of a connection that has gone
		answer, unread := terminal.ReadLine()
		if unread != nil && !errors.Is(unread, term.ErrPasteIndicator) {
			return fact.Cancelled
		}
		answer = width.Fold.String(strings.TrimSpace(answer)) // a Chinese input method may give wide digits
		o.IsNew = !isCode(answer)
		switch {
		case answer == "":
		case o.IsNew:
			name = answer
			seat, err = roster.Join(name, c.session.User(), displaced)
		default:
			seat, err = roster.Resume(name, answer, displaced)
		}
	}
	o.Seat = seat
	return err
}

func isAnswerable(err error) bool {
	return errors.Is(err, class.ErrTaken) || errors.Is(err, class.ErrBadName) || errors.Is(err, class.ErrWrongCode)
}

// quizSeed gives the seed for someone who names none: the class's, or else a new one.
func (s *Server) quizSeed() uint64 {
	if s.class != nil {
		return s.class.Seed
	}
	return course.NewSeed()
}
