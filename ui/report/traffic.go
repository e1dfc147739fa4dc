package report

// This file tells what crawlers ask of a site, and what an edit puts at stake.

import (
	"math"
	"slices"
	"strconv"
	"time"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/fact"
	"crawlpad/robots/traffic"
	"crawlpad/themes"
	"crawlpad/ui/text"
)

// maxCounted is as many rows as are shown of a count. JSON and CSV have them all.
const maxCounted = 40

var countedBy = map[traffic.Key]fact.Fact{
	traffic.ByAgent: text.LogsByAgent, traffic.ByRule: text.LogsByRule, traffic.BySection: text.LogsBySection,
	traffic.ByParameter: text.LogsByParameter, traffic.ByStatus: text.LogsByStatus, traffic.ByDay: text.LogsByDay,
}

// Logs shows the requests of a log, and names the crawlers that asked for what is blocked.
func Logs(f *robots.File, c *traffic.Counter) []Block {
	rows, total := c.Rows(), c.Total()
	most := 0
	for _, row := range rows {
		most = max(most, row.Hits)
	}
	shown := rows[:min(len(rows), maxCounted)]
	if c.By == traffic.ByDay {
		shown = rows // a gap in the days would mislead
	}
	var table Table
	for _, row := range shown {
		table.Rows = append(table.Rows, Row{Mark: Split{Count: row.Hits, Blocked: row.Blocked, Most: most}, Cells: countedCells(f, c.By, row)})
	}
	blocks := []Block{Para(text.LogsTotal.With(total.Hits, total.Blocked, traffic.Percent(float64(total.Blocked), float64(total.Hits))), themes.Title)}
	if c.Ranges != nil && total.Verified+total.Forged > 0 {
		blocks = append(blocks, Para(text.LogsForgedTotal.With(total.Forged, total.ForgedBlocked), themes.Plain))
	}
	blocks = append(blocks, headed(countedBy[c.By], table, len(rows))...)
	if len(rows) == 0 {
		blocks = append(blocks, Para(text.LogsNoParameters, themes.Plain))
	}
	blocks = append(blocks, Gap{})
	if c.By == traffic.ByAgent {
		blocks = append(blocks, disobedient(rows)...)
	}
	return append(blocks, Para(text.LogsToday, themes.Dim))
}

func countedCells(f *robots.File, by traffic.Key, row traffic.Row) []Text {
	cells := []Text{AsIs(robots.Readable(row.Name), themes.Plain)}
	switch {
	case row.IsRest:
		cells[0] = Say(text.LogsRest.With(traffic.MaxRows), themes.Dim)
	case by == traffic.ByAgent:
		cells = append(cells, Say(row.Crawler.Purpose.Title(), themes.Dim), AsIs(lastSeen(row.LastSeen), themes.Dim))
	case by == traffic.ByRule:
		line, _ := strconv.Atoi(row.Name)
		return ruleRow(f, line).Cells
	case row.Name == "" || by == traffic.ByStatus && row.Name == "0":
		cells[0] = Say(text.LogsNotLogged, themes.Dim)
	}
	if row.Blocked > 0 {
		cells = append(cells, Say(text.LogsBlocked.With(row.Blocked, traffic.Percent(float64(row.Blocked), float64(row.Hits))), themes.Block))
	}
	if row.Forged > 0 {
		cells = append(cells, Say(text.LogsForged.With(row.Forged), themes.Warning))
	}
	return cells
}

func lastSeen(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateOnly)
}

func disobedient(rows []traffic.Row) []Block {
	var names fact.Names
	for _, row := range rows {
		if row.Blocked > row.ForgedBlocked && !row.IsRest {
			names = append(names, row.Name)
		}
	}
	if names == nil {
		return []Block{Paragraph{Mark: Sign(true), Text: Say(text.LogsAllObey, themes.Plain)}}
	}
	return []Block{Paragraph{Mark: Sign(false), Text: Say(text.LogsDisobey.With(names), themes.Plain)}}
}

// Number writes a sum of weights, with decimals only where it has any.
func Number(n float64) string {
	const places = 1e6 // adding decimal fractions leaves noise below this
	return strconv.FormatFloat(math.Round(n*places)/places, 'f', -1, 64)
}

// A Measure says what a list's rows are: the requests of a log, or URLs that may have weights.
type Measure struct {
	IsLog, HasClicks bool
	Weight           string // the header of the weights' column, or ""
}

// Stakes tells what an edit closes and opens. Crawlers for which that is the same share a paragraph.
func Stakes(stakes []traffic.Stake, m Measure) (blocks []Block) {
	var groups [][]traffic.Stake
	for _, s := range stakes {
		at := slices.IndexFunc(groups, func(g []traffic.Stake) bool {
			return g[0].Closed == s.Closed && g[0].Opened == s.Opened && g[0].All == s.All
		})
		switch {
		case s.Closed.Count+s.Opened.Count == 0:
		case at >= 0:
			groups[at] = append(groups[at], s)
		case len(groups) < maxCounted:
			groups = append(groups, []traffic.Stake{s})
		}
	}
	for _, group := range groups {
		var crawlers []crawler.Crawler
		for _, s := range group {
			crawlers = append(crawlers, s.Crawler)
		}
		blocks = append(blocks, stake(group[0], CrawlerNames(crawlers), m)...)
	}
	return blocks
}

func stake(s traffic.Stake, who fact.Fact, m Measure) (blocks []Block) {
	for _, isOpened := range []bool{false, true} {
		amount := s.Closed
		if isOpened {
			amount = s.Opened
		}
		if amount.Count == 0 {
			continue
		}
		p := Paragraph{Mark: Sign(isOpened), Text: Say(text.StakeNow.With(who, m.describe(amount, s.All), fact.Verdict(isOpened)), themes.Plain)}
		if blocks == nil {
			p.Details = []Text{Say(text.StakeExample.With(robots.Readable(robots.CleanPath(s.Example))), themes.Dim)}
			p.Target = Target{Agent: s.Crawler.Name(), URL: robots.CleanPath(s.Example)}
		}
		blocks = append(blocks, p)
	}
	return blocks
}

func (m Measure) describe(part, all traffic.Amount) fact.Fact {
	share := traffic.Percent(float64(part.Count), float64(all.Count))
	switch {
	case m.Weight != "":
		return text.StakeWeighted.With(part.Count, traffic.Percent(part.Weight, all.Weight), m.Weight)
	case m.HasClicks:
		return text.StakeClicks.With(part.Count, traffic.Percent(part.Weight, all.Weight))
	case m.IsLog:
		return text.StakeRequests.With(part.Count, share)
	}
	return text.StakeURLs.With(part.Count, share)
}
