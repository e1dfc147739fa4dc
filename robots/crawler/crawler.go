// Package crawler knows who the crawlers are: their names, the groups that they
// fall back to, and the dialect in which each reads a robots.txt.
package crawler

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Purpose is what a crawler fetches pages for.
type Purpose string

// The purposes. Unlisted is for a crawler whose purpose is not known, as for every name that the table lacks.
const (
	Search     Purpose = "search"
	AITraining Purpose = "ai-training"
	AISearch   Purpose = "ai-search"
	AIAgent    Purpose = "ai-agent" // it fetches a page because a user has asked for it
	Ads        Purpose = "ads"
	Social     Purpose = "social"
	Tools      Purpose = "tools"
	Unlisted   Purpose = "unlisted"
)

// Purposes lists the purposes in the order for showing them.
func Purposes() []Purpose {
	return []Purpose{Search, AITraining, AISearch, AIAgent, Ads, Social, Tools, Unlisted}
}

// Title names the purpose for a reader.
func (p Purpose) Title() fact.Fact {
	return purposeTitles[p]
}

var purposeTitles = map[Purpose]fact.Fact{
	Search: say.PurposeSearch, AITraining: say.PurposeAITraining, AISearch: say.PurposeAISearch, AIAgent: say.PurposeAIAgent,
	Ads: say.PurposeAds, Social: say.PurposeSocial, Tools: say.PurposeTools, Unlisted: say.PurposeUnlisted,
}

// An Answer is what a vendor has said on a point.
type Answer string

// The answers.
const (
	Yes     Answer = "yes"
	No      Answer = "no"
	Partly  Answer = "partly"
	Unknown Answer = "?"
)

// A Crawler is a row of the table, or a name that the table lacks.
type Crawler struct {
	robots.Agent
	Token          string // "" for a crawler with no name of its own
	Vendor         string
	Purpose        Purpose
	ObeysStar      Answer
	ObeysFile      Answer
	HeedsDelay     Answer
	DialectAssumed bool   // the vendor has not said, so it is rfc9309
	FirstHand      bool   // the row rests on the vendor's own page
	Minor          bool   // the row is only from a list of names that others keep
	Source         string // where the row comes from
	inHeader       bool   // its token shows in its User-Agent header
}

// Default is the crawler asked about when none is named.
const Default = "Googlebot"

//go:embed crawlers.tsv
var tableText string

var table = sync.OnceValue(func() (rows []Crawler) {
	for line := range strings.Lines(tableText) {
		if line[0] != '#' {
			rows = append(rows, parseRow(strings.Split(strings.TrimSpace(line), "\t")))
		}
	}
	return rows
})

var byToken = sync.OnceValue(func() map[string]*Crawler {
	rows := table()
	index := make(map[string]*Crawler, len(rows))
	for i := range rows {
		index[strings.ToLower(rows[i].Token)] = &rows[i]
	}
	return index
})

func parseRow(cells []string) Crawler {
	token, version, _ := strings.Cut(cells[0], "/")
	c := Crawler{
		Token: token, Vendor: strings.TrimPrefix(cells[1], "?"), Purpose: Purpose(cells[2]),
		ObeysStar: Answer(cells[4]), ObeysFile: Answer(cells[5]), HeedsDelay: Answer(cells[6]),
		inHeader: cells[8] == "yes", FirstHand: cells[9] == "vendor", Minor: cells[9] == "listed", Source: cells[10],
	}
	dialect, known := robots.DialectNamed(cells[7])
	c.DialectAssumed = !known
	c.Agent = robots.Agent{
		Tokens: []string{c.Token}, Version: version, Dialect: dialect,
		SkipsStar: c.ObeysStar == No, IgnoresFile: c.ObeysFile == No,
		WholeName: dialect.Name(c.Token) != c.Token,
	}
	if cells[3] != "-" {
		c.Tokens = append(c.Tokens, strings.Split(cells[3], ",")...)
	}
	return c
}

// All lists the known crawlers.
func All() []Crawler { return slices.Clone(table()) }

// Lookup finds a known crawler by its token, in any letter case.
func Lookup(token string) (Crawler, bool) {
	if c := byToken()[strings.ToLower(token)]; c != nil {
		return *c, true
	}
	return Crawler{}, false
}

// Majors lists the search crawlers whose loss hurts most.
func Majors() []Crawler {
	return []Crawler{Identify("Googlebot"), Identify("bingbot"), Identify("Baiduspider"), Identify("YandexBot")}
}

// Is reports whether two crawlers have the same name.
func (c Crawler) Is(other Crawler) bool { return strings.EqualFold(c.Token, other.Token) }

// Major reports whether c is one of Majors.
func (c Crawler) Major() bool {
	return c.Token == "Googlebot" || c.Token == "bingbot" || c.Token == "Baiduspider" || c.Token == "YandexBot"
}

// Known reports whether c is in the table.
func (c Crawler) Known() bool { return c.Source != "" }

// Name gives the token, or "*" for the crawler that no group names.
func (c Crawler) Name() string {
	if c.Token == "" {
		return "*"
	}
	return c.Token
}

// In gives the crawler reading in another dialect. It keeps its chain of tokens.
func (c Crawler) In(d robots.Dialect) Crawler {
	c.Dialect, c.DialectAssumed = d, false
	return c
}

// InNamed is In for a dialect's name. With no such name, as with "", the crawler keeps its own.
func (c Crawler) InNamed(dialect string) Crawler {
	if d, ok := robots.DialectNamed(dialect); ok {
		return c.In(d)
	}
	return c
}

// Everyone lists the known crawlers, the other names in the files, and last one
// that nothing names.
func Everyone(files ...*robots.File) []Crawler {
	all, seen := All(), map[string]bool{}
	for _, f := range files {
		for _, name := range f.Names() {
			if key := strings.ToLower(name); byToken()[key] == nil && !seen[key] {
				seen[key] = true
				all = append(all, unlisted(name))
			}
		}
	}
	return append(all, unlisted(""))
}

// Policies chooses the groups of a file for each crawler.
func Policies(f *robots.File, crawlers []Crawler) []robots.Policy {
	agents := make([]robots.Agent, len(crawlers))
	for i := range crawlers {
		agents[i] = crawlers[i].Agent
	}
	return f.Policies(agents)
}
