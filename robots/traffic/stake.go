package traffic

// This file adds up what an edit closes and opens, among real URLs.

import (
	"cmp"
	"slices"
	"strconv"

	"crawlpad/robots/crawler"
	"crawlpad/robots/diff"
	"crawlpad/robots/urls"
)

// An Amount is some rows of a list, with the sum of their weights.
type Amount struct {
	Count  int
	Weight float64
}

func (a *Amount) add(weight float64) { a.Count, a.Weight = a.Count+1, a.Weight+weight }

// A Stake is what an edit changes for one crawler.
type Stake struct {
	Crawler        crawler.Crawler
	Closed, Opened Amount
	// All is the rows that were judged for it: the whole list, or in a log its own lines.
	All Amount
	// Example is the heaviest URL that is closed, or the first of them. If none is, it is one that is opened.
	Example       string
	exampleWeight float64
}

// Stakes gathers each crawler's stake in an edit.
type Stakes struct {
	asked  []crawler.Crawler
	shared Amount // the rows that name no crawler, and so are judged for all that were asked about
	byName map[string]*Stake
}

// NewStakes prepares to count. The given crawlers get a stake even if nothing changes for them.
func NewStakes(asked []crawler.Crawler) *Stakes {
	return &Stakes{asked: asked, byName: map[string]*Stake{}}
}

// of gives a crawler's stake by its name, or nil past MaxRows.
func (s *Stakes) of(name string, identify func() crawler.Crawler) *Stake {
	if s.byName[name] == nil && len(s.byName) < MaxRows {
		s.byName[name] = &Stake{Crawler: identify()}
	}
	return s.byName[name]
}

// Add counts an entry with what [urls.Comparer] made of it.
func (s *Stakes) Add(e urls.Entry, flips diff.Result) {
	if e.Agent == "" {
		s.shared.add(e.Weight)
	} else if stake := s.of(e.Agent, func() crawler.Crawler { return crawler.Identify(e.Agent) }); stake != nil {
		stake.All.add(e.Weight)
	}
	for _, class := range flips.Classes {
		for i := range class.Crawlers {
			if stake := s.of(class.Crawlers[i].Name(), func() crawler.Crawler { return class.Crawlers[i] }); stake != nil {
				stake.add(e, class.Changes[0].After.Allowed)
			}
		}
	}
}

func (s *Stake) add(e urls.Entry, isOpened bool) {
	amount := &s.Closed
	if isOpened {
		amount = &s.Opened
	}
	amount.add(e.Weight)
	isBetter := amount.Count == 1 || e.Weight > s.exampleWeight
	if isBetter && (!isOpened || s.Closed.Count == 0) {
		s.Example, s.exampleWeight = e.URL, e.Weight
	}
}

// List gives the major crawlers' stakes first, and then the largest losses.
func (s *Stakes) List() (stakes []Stake) {
	for _, who := range s.asked {
		if s.shared.Count > 0 {
			s.of(who.Name(), func() crawler.Crawler { return who })
		}
	}
	for _, stake := range s.byName {
		whole := *stake
		whole.All = Amount{stake.All.Count + s.shared.Count, stake.All.Weight + s.shared.Weight}
		stakes = append(stakes, whole)
	}
	majors := crawler.Majors()
	rank := func(s Stake) int {
		at := slices.IndexFunc(majors, func(c crawler.Crawler) bool { return c.Token == s.Crawler.Token })
		if at < 0 {
			return len(majors)
		}
		return at
	}
	slices.SortFunc(stakes, func(a, b Stake) int {
		return cmp.Or(rank(a)-rank(b), b.Closed.Count-a.Closed.Count, b.Opened.Count-a.Opened.Count, cmp.Compare(a.Crawler.Name(), b.Crawler.Name()))
	})
	return stakes
}

// Percent writes a share as a whole percentage, but never rounds it to all or to nothing.
func Percent(part, whole float64) string {
	switch share := 100 * part / whole; {
	case part == 0 || whole == 0:
		return "0%"
	case share > 0 && share < 1:
		return "<1%"
	case share > 99 && share < 100:
		return ">99%"
	default:
		return strconv.FormatFloat(share, 'f', 0, 64) + "%"
	}
}
