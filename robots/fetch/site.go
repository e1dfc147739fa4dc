package fetch

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"path"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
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

// PageOf gives an address in full if it is that of a page. It gives "" for a robots.txt, and for a file
// that is named like one, such as Robots.txt or robots-new.txt.
func PageOf(address string) string {
	address = robots.WithoutPassword(address)
	given, _, _ := strings.Cut(robots.CleanPath(address), "?")
	name := strings.ToLower(path.Base(given))
	isDraft := strings.Contains(name, "robots") && path.Ext(name) == ".txt" || slices.Contains(backups, strings.TrimPrefix(name, "robots.txt"))
	if isDraft || !(lint.Options{Name: name}).Misplaced().IsZero() {
		return ""
	}
	return robots.Origin(address, "") + robots.CleanPath(address)
}

// backups are the endings of a copy of a robots.txt.
var backups = []string{".new", ".old", ".bak", ".draft", ".orig"}

// Robots fetches the robots.txt that governs an address. If the address is itself
// of a file named like one, that is fetched, so that it can be told that it is misplaced.
// The error is for an answer that tells nothing of the rules: a site that could not be reached,
// a firewall's challenge, a refused password, a misplaced file that is missing, or a file past the limit.
func (c Client) Robots(ctx context.Context, address string) (Site, error) {
	c.Passwords = cmp.Or(c.Passwords, &Passwords{})
	address = c.Passwords.take(address)
	s := Site{Origin: robots.Origin(address, ""), Path: "/robots.txt", Page: PageOf(address)}
	if s.Page == "" {
		s.Path, _, _ = strings.Cut(robots.CleanPath(address), "?")
	}
	site, _ := robots.SplitURL(address)
	var err error
	s.Response, err = c.get(ctx, site+s.Path, robots.MaxFileSize, maxRobotsRedirects)
	switch {
	case s.Path != "/robots.txt" && err != nil:
		return s, err
	case s.Path != "/robots.txt" && s.Status/100 != 2:
		return s, say.SiteMisplacedMissing.With(s.URL, s.Status, s.Origin+"/robots.txt")
	case err == nil && s.Status == http.StatusAccepted && (s.Body == "" || isMarkup(s.Body)):
		return s, say.FetchChallenge.With(s.FinalURL(), s.Status) // no server sends a file with "come back later"
	case errors.Is(err, errRedirects):
		s.Meaning = say.SiteRedirects.With(maxRobotsRedirects)
	case errors.Is(err, errBroken):
		s.Outage, s.Meaning = robots.ServerError, say.SiteBroken.With(fact.CauseOf(err))
	case err != nil:
		return s, err
	default:
		s.readStatus()
	}
	return s, crawler.CheckLines(s.URL, s.Body)
}

// Failing gives a site as it would be if it answered for its robots.txt with a status of failure.
func Failing(origin string, status int) Site {
	s := Site{Origin: origin, Path: "/robots.txt"}
	s.URL, s.Status = origin+s.Path, status
	s.readStatus()
	return s
}

func (s *Site) readStatus() {
	switch {
	case s.Status == http.StatusTooManyRequests:
		s.Outage, s.Meaning = robots.RateLimited, say.SiteRateLimited
	case s.Status >= http.StatusInternalServerError:
		s.Outage, s.Meaning = robots.ServerError, say.SiteServerError.With(s.Status)
	case s.Status/100 != 2:
		s.Meaning = say.SiteMissing.With(s.Status)
	}
}

// Place gives what lint needs to know of where the file is.
func (s Site) Place() lint.Options { return lint.Options{Name: s.Path, Site: s.Origin} }
