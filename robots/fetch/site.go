package fetch

import (
	"context"
	"errors"
	"net/http"
	"path"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// A Site is a site's robots.txt as crawlers find it.
type Site struct {
	Response
	Origin string
	Path   string // of the file
	Page   string // the address that was given, if it was a page and not the file
	Outage robots.Outage
	// Meaning says what crawlers make of an answer that is not a file. It is empty for a file.
	Meaning fact.Fact
}

// Robots fetches the robots.txt that governs an address. If the address is itself
// of a file named like one, that is fetched, so that it can be told that it is misplaced.
// The error is for a site that could not be reached at all, or a file past the limit.
func (c Client) Robots(ctx context.Context, address string) (Site, error) {
	s := Site{Origin: robots.Origin(address, ""), Path: "/robots.txt"}
	given, _, _ := strings.Cut(robots.CleanPath(address), "?")
	if name := path.Base(given); name == "robots.txt" || !(lint.Options{Name: name}).Misplaced().IsZero() {
		s.Path = given
	} else {
		s.Page = s.Origin + robots.CleanPath(address)
	}
	site, _ := robots.SplitURL(address)
	var err error
	s.Response, err = c.get(ctx, site+s.Path, robots.MaxFileSize, true)
	switch {
	case errors.Is(err, errRedirects):
		s.Meaning = say.SiteRedirects.With(maxRedirects)
	case errors.Is(err, errBroken):
		s.Outage, s.Meaning = robots.ServerError, say.SiteBroken.With(fact.CauseOf(err))
	case err != nil:
		return s, err
	case s.Status == http.StatusTooManyRequests:
		s.Outage, s.Meaning = robots.RateLimited, say.SiteRateLimited
	case s.Status >= http.StatusInternalServerError:
		s.Outage, s.Meaning = robots.ServerError, say.SiteServerError.With(s.Status)
	case s.Status/100 != 2:
		s.Meaning = say.SiteMissing.With(s.Status)
	}
	return s, nil
}

// Place gives what lint needs to know of where the file is.
func (s Site) Place() lint.Options { return lint.Options{Name: s.Path, Site: s.Origin} }
