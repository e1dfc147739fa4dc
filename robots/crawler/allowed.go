package crawler

import (
	"cmp"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// Allowed reports whether a crawler may fetch a URL under the text of a robots.txt. The agent
// is a name or a whole User-Agent header, and the URL is a path or a full address.
//
// The only errors are for a text or a URL past its limit. Each call parses the text
// anew, so for many URLs use [robots.Policy.Index].
func Allowed(text, agent, url string) (bool, error) {
	if len(text) > robots.MaxFileSize {
		return false, say.LimitSize.With("robots.txt", fact.Size(robots.MaxFileSize))
	}
	err := cmp.Or(CheckLines("robots.txt", text), CheckURLSize(url))
	if err != nil {
		return false, err
	}
	policy := robots.Parse(text).Policy(Identify(agent).Agent)
	return policy.Check(robots.CleanPath(url)).Allowed, nil
}

// CheckLines refuses, by its name, a text of more than [robots.MaxLines].
func CheckLines(name, text string) error {
	if len(text) <= robots.MaxLines {
		return nil
	}
	lines := strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
	if lines > robots.MaxLines {
		return say.LimitLines.With(name, robots.MaxLines)
	}
	return nil
}

// CheckURLSize refuses a URL past [robots.MaxURLSize].
func CheckURLSize(url string) error {
	if len(url) > robots.MaxURLSize {
		return say.LimitURL.With(fact.Size(robots.MaxURLSize))
	}
	return nil
}
