package cli

// This file streams a list of URLs for the commands that take --urls.

import (
	"fmt"
	"strings"
	"time"

	"crawlpad/model"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
	"crawlpad/ui/report"
	"crawlpad/ui/text"

	"github.com/spf13/cobra"
)

// maxBadRows is how many bad rows are told one by one. The rest are counted.
const maxBadRows = 5

func (a *app) addListFlags(cmd *cobra.Command, list *model.ListRequest) {
	cmd.Flags().StringVar(&list.Name, "urls", "", a.Text(text.FlagURLs))
	cmd.Flags().StringVar(&list.Weight, "weight", "", a.Text(text.FlagWeight))
	a.onlyFlag(cmd, list)
	a.readingFlags(cmd, list)
}

// readingFlags adds the flags of any command that reads lists.
func (a *app) readingFlags(cmd *cobra.Command, list *model.ListRequest) {
	cmd.Flags().StringVar(&list.Column, "column", "", a.Text(text.FlagColumn))
	cmd.Flags().StringVar(&list.Encoding, "encoding", "", a.Text(text.FlagEncoding))
	cmd.Flags().StringVar(&list.Hosts.Host, "host", "", a.Text(text.FlagHost))
	cmd.Flags().BoolVar(&list.Hosts.All, "other-hosts", false, a.Text(text.FlagOtherHosts))
}

func (a *app) onlyFlag(cmd *cobra.Command, list *model.ListRequest) {
	cmd.Flags().StringArrayVar(&list.Only, "only", nil, a.Text(text.FlagOnly))
}

// A listOutcome is what came of reading a list.
type listOutcome struct {
	name, host  string
	judged, bad int
}

// eachListed streams a list's URLs, for a robots.txt that may have come from a site. It goes on past bad rows, and tells what it left out.
func (a *app) eachListed(list model.ListRequest, site string, visit func(urls.Entry)) (listOutcome, error) {
	return a.eachOfLists(list, []string{list.Name}, site, visit)
}

// eachOfLists is eachListed for several lists in turn.
func (a *app) eachOfLists(list model.ListRequest, names []string, site string, visit func(urls.Entry)) (listOutcome, error) {
	outcome := listOutcome{name: strings.Join(model.PublicNames(names), ", ")}
	var err error
	list.Only, err = crawler.Expand(list.Only...)
	if err != nil {
		return outcome, err
	}
	list.Hosts.Site, list.Summary = site, &urls.Summary{}
	// Results go out before each wait for input, so that a live log is answered live.
	list.BeforeRead = func() error {
		_ = a.out.Flush() // the writer keeps its error
		return nil
	}
	progress, count := a.progress(), 0
	defer progress.erase()
	for entry, err := range a.env.ReadLists(a.ctx, names, list.Options) {
		if err != nil {
			return outcome, err
		}
		if entry.Err != nil {
			outcome.bad++
			if outcome.bad <= maxBadRows {
				progress.erase()
				a.warn(entry.Err)
			}
			continue
		}
		visit(entry)
		count++
		if count%1024 == 0 {
			progress.show(count)
			_, closed := a.out.Write(nil) // nobody reads the results any more
			if closed != nil {
				break
			}
		}
	}
	progress.erase()
	outcome.host = list.Summary.Host
	outcome.judged = count - list.Summary.OtherHosts
	for _, note := range report.LeftOut(*list.Summary) {
		a.warn(note)
	}
	if others := list.Summary.OtherHosts; others > 0 {
		a.warn(text.URLsHostFlags.With(text.URLsOtherHosts.With(others, list.Summary.Host)))
	}
	return outcome, nil
}

// endList gives the result of a run over a list, some of whose rows may not have been judged.
func (a *app) endList(outcome listOutcome) error {
	switch {
	case outcome.bad > 0:
		return a.incomplete(text.URLsBad.With(outcome.bad))
	case outcome.judged == 0:
		return a.incomplete(fact.In.With(outcome.name, fact.CauseOf(say.ListEmpty)))
	}
	return nil
}

// A progress is the count of URLs so far, on one line of a terminal's standard error.
type progress struct {
	app           *app
	wanted, shown bool
	lastShown     time.Time
}

func (a *app) progress() *progress {
	// It would be torn by results on the same terminal, which show the progress anyway.
	wanted := isTerminal(a.stderr) && (!isTerminal(a.stdout) || a.quiet)
	return &progress{app: a, wanted: wanted, lastShown: time.Now()}
}

func (p *progress) show(count int) {
	if p.wanted && time.Since(p.lastShown) > 200*time.Millisecond {
		_, _ = fmt.Fprint(p.app.stderr, "\r"+p.app.Text(text.URLsTotal.With(count)))
		p.shown, p.lastShown = true, time.Now()
	}
}

func (p *progress) erase() {
	if p.shown {
		_, _ = fmt.Fprint(p.app.stderr, "\r\x1b[K")
	}
}
