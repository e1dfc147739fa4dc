package lint

// This file has the checks on the file as a whole.

import (
	"path"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// Misplaced says why no crawler will read a file of this name or at this address, if so.
func (o Options) Misplaced() fact.Fact {
	name := path.Base(o.Name)
	lower := strings.ToLower(name)
	near := lower == "robots.txt.txt" || lower == "robots.text" ||
		distance(lower, "robots.txt") <= 1 && !strings.ContainsAny(lower, "0123456789_~")
	switch {
	case near && name != "robots.txt":
		return say.LintFileName.With(name)
	case o.Site != "" && o.Name != "/robots.txt":
		return say.LintSubfolder.With(o.Name, o.Site+"/robots.txt")
	}
	return fact.Fact{}
}

func findFileName(p *pass) {
	if f := p.Misplaced(); !f.IsZero() {
		p.reportFile(f)
	}
}

func findUTF16(p *pass) {
	p.done = p.file.IsUTF16()
	if p.done {
		p.reportFile(say.LintUTF16).Fix = toUTF8()
	}
}

func findNotRobots(p *pass) {
	f := NotRobotsTxt(p.file, p.broken)
	if f.IsZero() {
		return
	}
	p.reportFile(f)
	// Crawlers still obey any rules among the markup, so only the markup goes unreported.
	p.broken = slices.DeleteFunc(p.broken, func(b BrokenLine) bool { return !b.Meant || b.Guess })
	p.done = len(p.file.Groups(robots.Google)) == 0
}

// NotRobotsTxt says what the file is if it is a web page or anything else but a robots.txt.
func NotRobotsTxt(f *robots.File, broken []BrokenLine) fact.Fact {
	if len(broken) == 0 {
		return fact.Fact{}
	}
	hasGroups, tags := len(f.Groups(robots.Google)) > 0, 0
	for _, r := range broken {
		text := strings.ToLower(f.Line(r.Line).Raw)
		for _, tag := range []string{"<!doctype", "<html", "<head", "<body", "<script", "<meta", "<title", "<div", "<?xml"} {
			tags += strings.Count(text, tag)
		}
	}
	meant := slices.ContainsFunc(broken, func(r BrokenLine) bool { return r.Meant })
	switch {
	case tags > 0 && hasGroups:
		return say.LintHTMLWithRules
	case tags > 0:
		return say.LintHTML
	case !hasGroups && !meant && len(broken) >= 3 && ReadTemplate(f).First == 0:
		return say.LintNotText
	}
	return fact.Fact{}
}

func findTooLarge(p *pass) {
	if size := p.file.Size(); size > robots.ReadLimit {
		cut := min(p.file.LastRead(robots.Google)+1, len(p.file.Lines))
		p.report(cut, 0, say.LintTooLarge.With(fact.Size(size)))
	}
}
