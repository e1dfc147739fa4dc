package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/spf13/cobra"

	"crawlpad/model"
	"crawlpad/model/store"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/fetch"
	"crawlpad/robots/say"
	"crawlpad/robots/urls"
	"crawlpad/ui/text"
)

func (a *app) takeStdin() (io.Reader, error) {
	if a.stdinUsed {
		return nil, text.ErrorStdinTwice
	}
	a.stdinUsed = true
	return a.stdin, nil
}

// readText reads a file, or standard input for "-".
func (a *app) readText(name string, limit int64) (string, error) {
	if name != "-" {
		return store.ReadFile(name, limit)
	}
	r, err := a.takeStdin()
	if err != nil {
		return "", err
	}
	return store.ReadAll(r, name, limit)
}

// read gets a robots.txt from a file, standard input or a site, and says on standard error what a site served.
func (a *app) read(name string) (model.Source, error) {
	if !fetch.IsAddress(name) {
		data, err := a.readText(name, robots.MaxFileSize)
		if site, _ := robots.SplitURL(name); site != "" && errors.Is(err, fs.ErrNotExist) {
			err = text.ErrorNoScheme.With(fact.CauseOf(err), "https://"+name)
		}
		return model.Source{Name: name, Content: store.Content{Data: data}}, err
	}
	site, err := a.client.Robots(a.ctx, name)
	if err != nil {
		return model.Source{}, err
	}
	if site.Status != 0 {
		a.warn(site.Served())
	}
	if !site.Meaning.IsZero() {
		a.warn(site.Meaning)
	}
	return model.FromSite(a.home, site), nil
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
	var r io.Reader
	if list.source == "-" {
		r, err = a.takeStdin()
	} else {
		var opened io.ReadCloser
		if opened, err = model.OpenList(a.ctx, a.client, list.source); err == nil {
			defer opened.Close()
		}
		r = opened
	}
	if err != nil {
		return 0, err
	}
	// Progress would be torn by results on the same terminal, which show it anyway.
	count, shown, lastShown := 0, false, time.Now()
	shows := isTerminal(a.stderr) && (!isTerminal(a.stdout) || a.quiet)
	erase := func() {
		if shown {
			_, _ = fmt.Fprint(a.stderr, "\r\x1b[K")
		}
	}
	defer erase()
	err = urls.Read(flushingReader{r, a}, model.ListOptions(a.ctx, a.client, list.column), func(e urls.Entry) bool {
		if e.Err != nil {
			erase()
			a.warn(model.Fault(list.source, e))
			bad++
			return true
		}
		visit(e)
		if count++; count%1024 != 0 {
			return true
		}
		if shows && time.Since(lastShown) > 200*time.Millisecond {
			_, _ = fmt.Fprint(a.stderr, "\r"+a.Text(text.URLsTotal.With(count)))
			shown, lastShown = true, time.Now()
		}
		_, closed := a.out.Write(nil)
		return closed == nil
	})
	if err != nil {
		return bad, fact.In.With(fetch.Public(list.source), fact.CauseOf(err))
	}
	if count == 0 && bad == 0 {
		a.warn(fact.In.With(fetch.Public(list.source), fact.CauseOf(say.ListEmpty)))
	}
	return bad, nil
}

// flushingReader lets results out before each wait for input, so that a live log is answered live.
type flushingReader struct {
	io.Reader
	app *app
}

func (f flushingReader) Read(p []byte) (int, error) {
	_ = f.app.out.Flush() // the writer keeps its error
	return f.Reader.Read(p)
}

// failOnBadRows gives the outcome of a run over a list: without a finding, unread rows mean that "nothing found" would be a guess.
func (a *app) failOnBadRows(bad int) error {
	if bad == 0 {
		return nil
	}
	if a.status == nothingFound {
		return text.URLsBad.With(bad)
	}
	a.warn(text.URLsBad.With(bad))
	return nil
}
