package cli

import (
	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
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
	if site != nil && site.Page != "" && site.Page != site.Origin+"/" {
		a.warn(say.SitePageNotRead.With(site.Page, site.URL))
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

// incomplete tells that part of the input was not judged. Beside a finding that is a warning.
// Without one it is an error, since "nothing found" would be a guess.
func (a *app) incomplete(why fact.Fact) error {
	if a.status == nothingFound {
		return why
	}
	a.warn(why)
	return nil
}
