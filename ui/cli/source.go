package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
	"crawlpad/ui/text"
)

// read gets a robots.txt from a file, standard input or a site, and says on standard error what a site served.
func (a *app) read(name string) (model.Source, error) {
	source, err := a.env.Read(a.ctx, name)
	if err == nil {
		a.warnServed(source)
	}
	return source, err
}

func (a *app) warnServed(source model.Source) {
	site := source.Site
	if site != nil && site.Status != 0 {
		a.warn(site.Served())
	}
	if site != nil && !site.Meaning.IsZero() {
		a.warn(site.Meaning)
	}
}

// readForVerdicts is read for a command whose answers assume that crawlers get this file.
func (a *app) readForVerdicts(name string) (model.Source, *robots.File, error) {
	source, err := a.read(name)
	if err != nil {
		return source, nil, err
	}
	if misplaced := source.Place().Misplaced(); !misplaced.IsZero() {
		a.warn(misplaced)
	}
	return source, source.Parse(), nil
}

// listFlags are the flags of a command that takes a list of URLs.
type listFlags struct{ source, column string }

func (a *app) addListFlags(cmd *cobra.Command, list *listFlags) {
	cmd.Flags().StringVar(&list.source, "urls", "", a.Text(text.FlagURLs))
	cmd.Flags().StringVar(&list.column, "column", "", a.Text(text.FlagColumn))
}

// eachListed streams a list's URLs. It reports each bad row and goes on, and counts them.
func (a *app) eachListed(list listFlags, visit func(urls.Entry)) (bad int, err error) {
	// Results go out before each wait for input, so that a live log is answered live.
	flush := func() { _ = a.out.Flush() } // the writer keeps its error
	progress, count := a.progress(), 0
	defer progress.erase()
	for entry, err := range a.env.ReadList(a.ctx, model.ListRequest{Name: list.source, Column: list.column, BeforeRead: flush}) {
		if err != nil {
			return bad, err
		}
		if entry.Err != nil {
			progress.erase()
			a.warn(entry.Err)
			bad++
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
	if count == 0 && bad == 0 {
		a.warn(fact.In.With(fetch.Public(list.source), fact.CauseOf(say.ListEmpty)))
	}
	return bad, nil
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

// failOnBadRows gives the outcome of a run over a list, some of whose rows may not have been read.
func (a *app) failOnBadRows(bad int) error {
	if bad == 0 {
		return nil
	}
	return a.incomplete(text.URLsBad.With(bad))
}

// incomplete tells that part of the input was not judged. Beside a finding that is a warning.
// Without one it is an error, since "nothing found" would be a guess.
func (a *app) incomplete(why fact.Fact) error {
	if a.status == nothingFound {
		return why
	}
	a.warn(why)
	return nil
}
