package crawler

// This file lets @PURPOSE stand for all the crawlers that have it.

import (
	"slices"
	"strings"

	"crawlpad/robots/say"
)

// IsPurpose reports whether an agent is written as @PURPOSE.
func IsPurpose(agent string) bool { return strings.HasPrefix(strings.TrimSpace(agent), "@") }

// Expand puts in place of each @PURPOSE the tokens of its crawlers, other than those that are there already.
func Expand(agents ...string) (expanded []string, err error) {
	for _, agent := range agents {
		if !IsPurpose(agent) {
			expanded = append(expanded, agent)
			continue
		}
		purpose := Purpose(strings.ToLower(strings.TrimSpace(agent)[1:]))
		if !slices.Contains(Purposes(), purpose) {
			return nil, say.ErrorPurpose.With(agent, purposeList())
		}
		for _, c := range table() {
			isThere := func(agent string) bool { return strings.EqualFold(agent, c.Token) }
			if c.Purpose == purpose && !slices.ContainsFunc(expanded, isThere) && !slices.ContainsFunc(agents, isThere) {
				expanded = append(expanded, c.Token)
			}
		}
	}
	return expanded, nil
}

// IdentifyAll is Identify for each of some agents.
func IdentifyAll(agents []string) (crawlers []Crawler) {
	for _, agent := range agents {
		crawlers = append(crawlers, Identify(agent))
	}
	return crawlers
}

func purposeList() string {
	var names []string
	for _, purpose := range Purposes() {
		names = append(names, "@"+string(purpose))
	}
	return strings.Join(names, ", ")
}
