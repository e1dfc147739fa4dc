package lint

// This file has the checks on the file as a whole.

import (
	"path"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
)

// Misplaced says why no crawler will read a file of this name or at this address, if so.
func (o Options) Misplaced() fact.Fact {
	name := path.Base(o.Name)
	lower := strings.ToLower(name)
	near := lower == "robots.txt.txt" || lower == "robots.text" ||
		distance(lower, "robots.txt") <= 1 && !strings.ContainsAny(lower, "0123456789_~")
	switch {
	case near && name != "robots.txt":
		return fact.New("lint.file-name", name)
	case o.Site != "" && o.Name != "/robots.txt":
		return fact.New("lint.subfolder", o.Name, o.Site+"/robots.txt")
	}
	return fact.Fact{}
}

func findFileName(p *pass) {
	if f := p.Misplaced(); !f.IsZero() {
		p.report(1, 0, f)
	}
}

func findUTF16(p *pass) {
	if p.done = IsUTF16(p.file); p.done {
		p.report(1, 0, fact.New("lint.utf16")).Fix = &Fix{Title: fact.New("fix.utf8"), ToUTF8: true}
	}
}

// IsUTF16 reports whether the file is in an encoding that crawlers cannot read.
func IsUTF16(f *robots.File) bool {
	start := ""
	for i := 0; i < len(f.Lines) && len(start) < 4; i++ {
		start += f.Lines[i].Raw[:min(4, len(f.Lines[i].Raw))]
	}
	return robots.EncodingOf(start) != robots.Plain
}

func findNotRobots(p *pass) {
	f := Alien(p.file, p.repairs)
	if f.IsZero() {
		return
	}
	p.report(1, 0, f)
	// Crawlers still obey any rules among the markup, so only the markup goes unreported.
	p.repairs = nil
	p.done = len(p.file.Groups(robots.Google)) == 0
}

// Alien says what the file is if it is a web page or anything else but a robots.txt.
func Alien(f *robots.File, repairs []Repair) fact.Fact {
	if len(repairs) == 0 {
		return fact.Fact{}
	}
	hasGroups, tags := len(f.Groups(robots.Google)) > 0, 0
	for _, r := range repairs {
		text := strings.ToLower(f.Line(r.Line).Raw)
		for _, tag := range []string{"<!doctype", "<html", "<head", "<body", "<script", "<meta", "<title", "<div", "<?xml"} {
			tags += strings.Count(text, tag)
		}
	}
	meant := slices.ContainsFunc(repairs, func(r Repair) bool { return r.Meant })
	switch {
	case tags > 0 && hasGroups:
		return fact.New("lint.html-with-rules")
	case tags > 0:
		return fact.New("lint.html")
	case !hasGroups && !meant && len(repairs) >= 3:
		return fact.New("lint.not-text")
	}
	return fact.Fact{}
}

func findTooLarge(p *pass) {
	if size := p.file.Size(); size > robots.ReadLimit {
		cut := min(p.file.LastRead(robots.Google)+1, len(p.file.Lines))
		p.report(cut, 0, fact.New("lint.too-large", fact.Size(size)))
	}
}

// distance counts the insertions, deletions, changes and swaps that turn a into b,
// and gives up, with 3, on lengths too far apart for a typo.
func distance(a, b string) int {
	if len(a) > len(b)+2 || len(b) > len(a)+2 {
		return 3
	}
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, last, row = last, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(last[j], row[j-1], last[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = last[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

// Resembles finds the word that text is a likely typo of. Both are in lower case.
func Resembles(text string, words ...string) (best string, found bool) {
	least := 3
	for _, word := range words {
		limit := 1
		if len(word) >= 8 {
			limit = 2
		}
		if d := distance(text, word); d <= limit && d < least {
			best, least = word, d
		}
	}
	return best, best != ""
}
