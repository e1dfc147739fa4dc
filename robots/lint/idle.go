package lint

// This file has the checks for rules that have no effect.

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// losers lists the rule lines that decide no URL for anyone, as Google reads the file.
func (p *pass) losers() []int {
	if p.losing != nil {
		return p.losing
	}
	p.losing = []int{}
	google := p.poolsIn(robots.Google)
	for n, l := range p.rules() {
		obeying := google.byLine[n]
		wins := slices.ContainsFunc(obeying, func(pl *pool) bool { return pl.rules.Wins(n) })
		if len(obeying) > 0 && !wins && !google.partial && examplePath(l) != "" {
			p.losing = append(p.losing, n)
		}
	}
	return p.losing
}

func (p *pass) loses(n int) bool {
	_, found := slices.BinarySearch(p.losers(), n)
	return found
}

// examplePath gives a path that a rule line matches, or "" if it matches no real one.
func examplePath(l *robots.Line) string {
	path, _ := diff.Example(l.Pattern(robots.Google))
	return path
}

// beatenBy gives the opposite rule that always outranks a losing line, or 0.
func (p *pass) beatenBy(n int) int {
	by := p.poolOf(n).rules.Without(n, nil)
	if by.Allowed == (p.file.Line(n).Kind == robots.Allow) {
		return 0
	}
	return by.Line
}

func findNeverWinning(p *pass) {
	for _, n := range p.losers() {
		by := p.beatenBy(n)
		if by == 0 {
			continue
		}
		l := p.file.Line(n)
		path := examplePath(l)
		message := say.LintNeverWins.With(by, p.file.Line(by).Statement(), path, fact.Verdict(l.Kind != robots.Allow))
		p.reportValue(n, message).Showing(p.poolOf(n).agent, path)
	}
	for n, l := range p.rules() {
		if l.Kind == robots.Allow && p.poolOf(n) != nil && !p.loses(n) {
			p.reportShortAllow(n)
		}
	}
}

// reportShortAllow tells of an exception such as /*.pdf that loses inside a blocked folder with a longer name.
func (p *pass) reportShortAllow(n int) {
	value := p.file.Line(n).Value()
	start, rest, starred := strings.Cut(strings.TrimRight(value, "*"), "*")
	if !starred {
		return
	}
	// An Allow for one kind of file is plainly meant for every folder. Any other is told of only if it opens nothing.
	pl := p.poolOf(n)
	if !fileKind().MatchString(rest) && pl.rules.Needed(n, nil) {
		return
	}
	for folder := range pl.rules.BlockedFolders(start, len(value)) {
		longer := strings.TrimSuffix(folder.Prefix(), "/") + "/*" + rest
		path, real := diff.Example(longer)
		if !real || pl.rules.Index().Check(path).Line != int(folder.Line) {
			continue
		}
		by := int(folder.Line)
		// It may lose in many folders, and only the owner knows which are to be opened, so there is no fix.
		message := say.LintTooShort.With(by, p.file.Line(by).Statement(), path, robots.RuleLine(true, longer))
		p.reportValue(n, message).Showing(pl.agent, path).Severity = diag.Note
		p.outranked[n] = true
		return
	}
}

// findRedundant reports the lines that can go, each alone or all together, without a
// verdict changing for any name in any dialect.
func findRedundant(p *pass) {
	gone := map[int]bool{}
	// Losing lines go first, so that of two equal lines the repeat is the one to go.
	for _, n := range p.losers() {
		if p.beatenBy(n) == 0 {
			p.reportIfRedundant(n, gone)
		}
	}
	for n := range p.rules() {
		if !p.loses(n) && !p.outranked[n] && p.poolOf(n) != nil {
			p.reportIfRedundant(n, gone)
		}
	}
}

func (p *pass) reportIfRedundant(n int, gone map[int]bool) {
	l := p.file.Line(n)
	if l.Kind == robots.Allow && isCatchAll(l.Value()) && p.poolOf(n).rules.Without(n, gone).Line == 0 {
		return // it only spells out the default
	}
	if p.isNeeded(n, gone) || isOnlyRule(p.file, n, gone) {
		return
	}
	path := examplePath(l)
	if path == "" || l.Kind == robots.Allow && p.meantToBlock(path) {
		return
	}
	pl := p.poolOf(n)
	message := say.LintNeedlessAllow
	switch by := pl.rules.Without(n, gone).Line; {
	case by == 0 || p.file.Line(by).Value() == "":
	case p.file.Line(by).Value() == l.Value():
		message = say.LintRepeated.With(by)
	default:
		message = say.LintCovered.With(by, p.file.Line(by).Statement())
	}
	p.reportValue(n, message).Showing(pl.agent, path).Fix = Remove(p.file, n)
	gone[n] = true
}

// isNeeded reports whether line n decides something for some name in some dialect,
// now or once the lines that are gone have been removed. Google comes first, which settles nearly every line.
func (p *pass) isNeeded(n int, gone map[int]bool) bool {
	for _, d := range robots.Dialects() {
		found := p.poolsIn(d)
		if found.partial {
			return true
		}
		for _, pl := range found.byLine[n] {
			if pl.rules.Needed(n, nil) || len(gone) > 0 && pl.rules.Needed(n, gone) {
				return true
			}
		}
	}
	return false
}

// meantToBlock reports whether a damaged Disallow line would block a path once it is repaired.
func (p *pass) meantToBlock(path string) bool {
	if p.meantRules == nil {
		var lines []string
		for _, r := range p.broken {
			if r.Meant {
				lines = append(lines, r.Lines...)
			}
		}
		for _, l := range p.rules() {
			for _, pattern := range DeadPattern(l.Value(), p.site).Meant {
				lines = append(lines, robots.RuleLine(l.Kind == robots.Allow, pattern))
			}
		}
		lines = slices.DeleteFunc(lines, func(line string) bool { return !strings.HasPrefix(line, "Disallow") })
		p.meantRules = robots.Parse(star + strings.Join(lines, "\n")).Policy(robots.Agent{}).Index()
	}
	return !p.meantRules.Check(path).Allowed
}

// fileKind matches what follows the star in a rule for one kind of file, such as ".pdf$".
var fileKind = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\.\w{2,5}[$?]?$`) })
