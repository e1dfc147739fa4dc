package lint

// This file has the checks on crawlers that a group of their own frees from the * rules.

import (
	"slices"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A loss is a * rule that a crawler with a group of its own no longer obeys.
type loss struct {
	line int
	path string // blocked under *, open to the crawler
}

// losses lists the * rules that block something which a named policy leaves open without having
// a rule of its own about it. It also counts the * rules that the policy does keep.
func losses(named robots.Policy, own, general *robots.Index) (lost []loss, kept int) {
	for i := range general.Rules {
		r := &general.Rules[i]
		if r.Allow || named.Covers(int(r.Line)) || isAssetRule(r.Pattern) { // a search crawler is better off without those
			continue
		}
		path, real := diff.Example(r.Pattern)
		if !real || general.Check(path).Allowed {
			continue
		}
		winner := own.Winner(named.Dialect.Spell(path), nil)
		if winner == nil || winner.Allow && isCatchAll(winner.Pattern) {
			lost = append(lost, loss{int(r.Line), path})
		} else {
			kept++
		}
	}
	return lost, kept
}

// starPolicy gives what a crawler of a dialect obeys when no group names it.
func starPolicy(f *robots.File, d robots.Dialect) robots.Policy {
	return f.Policy(robots.Agent{Dialect: d})
}

// Inherit gives the fix that copies into a named policy's first group the * rules that it has lost, with their exceptions.
func Inherit(named robots.Policy) *diag.Fix {
	own, general := named.Index(), starPolicy(named.File, named.Dialect).Index()
	lost, _ := losses(named, own, general)
	return inherit(named, own, general, lost)
}

func inherit(named robots.Policy, own, general *robots.Index, lost []loss) *diag.Fix {
	copied := map[int]bool{}
	for _, l := range lost {
		copied[l.line] = true
	}
	isAllow := func(r *robots.Rule) bool { return r.Allow }
	var rules []robots.Rule
	for _, r := range general.Rules {
		n := int(r.Line)
		if r.Form != robots.Written {
			continue
		}
		// An exception comes along if it is one to a copied rule, and opens nothing that the group itself blocks.
		if path, real := diff.Example(r.Pattern); r.Allow && real && own.Check(path).Allowed {
			blocker := general.Winner(named.Dialect.Spell(path), isAllow)
			copied[n] = blocker != nil && copied[int(blocker.Line)] && !isCatchAll(r.Pattern)
		}
		if copied[n] {
			rules = append(rules, r)
		}
	}
	lines := copyRules(named.File, rules)
	if lines == nil {
		return nil
	}
	return &diag.Fix{Title: say.FixInherit.With(named.Token), Edits: []robots.Edit{robots.Insert(named.Groups[0].Body, lines...)}}
}

func hasRule(policy robots.Policy) bool {
	return slices.ContainsFunc(policy.Groups, func(g robots.Group) bool { return g.HasRule })
}

func findDroppedRules(p *pass) {
	if !starPolicy(p.file, robots.RFC9309).Check("/").Allowed {
		return // naming a crawler is then the way to let it in
	}
	crawlers := crawler.Majors()
	for _, c := range crawler.All() {
		if isAI(c.Purpose) && !c.SkipsStar && slices.Equal(c.Tokens, []string{c.Token}) {
			crawlers = append(crawlers, c)
		}
	}
	seen := map[int]bool{}
	for i, policy := range crawler.Policies(p.file, crawlers) {
		if policy.Basis == robots.Named && hasRule(policy) && !seen[policy.Groups[0].Start] {
			seen[policy.Groups[0].Start] = p.reportDropped(crawlers[i], policy)
		}
	}
}

func isAI(purpose crawler.Purpose) bool {
	return purpose == crawler.AITraining || purpose == crawler.AISearch || purpose == crawler.AIAgent
}

func (p *pass) reportDropped(c crawler.Crawler, policy robots.Policy) (reported bool) {
	own, general := p.rulesIn(policy.Dialect, policy), p.rulesIn(policy.Dialect, starPolicy(p.file, policy.Dialect))
	if own == nil || general == nil || BlocksEverything(policy) != 0 {
		return false
	}
	lost, kept := losses(policy, own.Index(), general.Index())
	if len(lost) == 0 {
		return false
	}
	lines := make(fact.Lines, len(lost))
	for i, l := range lost {
		lines[i] = l.line
	}
	problem := p.reportValue(policy.Line, say.LintDropped.With(c.Token, lost[0].path, lines)).Showing(c.Token, lost[0].path)
	problem.Fix = inherit(policy, own.Index(), general.Index(), lost)
	// Whoever has repeated most of the * rules knows that groups share nothing, and has probably left out the rest on purpose.
	const several = 3
	if !c.Major() || kept >= several && kept >= len(lost) {
		problem.Severity = diag.Note
	}
	return true
}

func findEmptyGroups(p *pass) {
	everyone, policies := p.everyone()
	freed := map[int][]crawler.Crawler{} // by the line at which the group starts
	var first []robots.Policy
	for i, policy := range policies {
		if policy.Basis != robots.Named || hasRule(policy) || everyone[i].SkipsStar {
			continue
		}
		start := policy.Groups[0].Start
		if freed[start] == nil {
			first = append(first, policy)
		}
		freed[start] = append(freed[start], everyone[i])
	}
	slices.SortFunc(first, func(a, b robots.Policy) int { return a.Line - b.Line })
	blocked, whole, fixes := map[robots.Dialect]string{}, p.file.Groups(robots.Google), map[int]*diag.Fix{}
	for _, policy := range first {
		g, d := policy.Groups[0], policy.Dialect
		if _, known := blocked[d]; !known {
			blocked[d] = p.blockedUnderStar(d)
		}
		parted := p.reportPartedNames(policy, whole, freed[g.Start])
		if parted || blocked[d] == "" || p.hasBrokenRule(g) {
			continue
		}
		names := NamesOf(freed[g.Start])
		problem := p.reportValue(policy.Line, say.LintEmptyGroup.With(names, blocked[d])).Showing(names[0], blocked[d])
		// Bing may see several groups where Google sees one, and a rule put into one of them parts them all.
		at := robots.GroupAt(whole, g.Start)
		if at >= 0 && fixes[at] == nil {
			fixes[at] = p.endings().fill(p.file, whole[at], policy.Token)
		}
		problem.Fix = fixes[at]
	}
}

// reportPartedNames tells when only a blank line or a comment keeps Yandex from the rules that it is listed above. It reports whether that is so.
func (p *pass) reportPartedNames(policy robots.Policy, whole []robots.Group, freed []crawler.Crawler) bool {
	own := policy.Groups[0]
	at := robots.GroupAt(whole, own.Start)
	if policy.Dialect != robots.Yandex || at < 0 {
		return false
	}
	list := whole[at]
	rule := firstBlock(p.file, list)
	isJoinBelow := func(j Join) bool { return j.Next > policy.Line }
	if rule == 0 || own.Body == list.Body || slices.ContainsFunc(Joins(p.file, list), isJoinBelow) {
		return false
	}
	names := NamesOf(freed)
	problem := p.reportValue(policy.Line, say.LintPartedNames.With(rule, p.file.Line(rule).Statement())).Showing(names[0], examplePath(p.file.Line(rule)))
	problem.Fix = &diag.Fix{
		Title: say.FixMoveBelow.With(policy.Line, list.Body-1),
		Edits: []robots.Edit{robots.Rewrite(policy.Line), robots.Insert(list.Body, p.file.Line(policy.Line).Text())},
	}
	return true
}

// fill gives the fix that gives the * rules to each part of a group that has no rule of its own, or nil if there are none to give.
func (e *endings) fill(f *robots.File, g robots.Group, name string) *diag.Fix {
	if e.starRules == nil {
		return nil
	}
	fix := e.part(f, Joins(f, g))
	if !g.HasRule {
		fix.Edits = append(fix.Edits, robots.Insert(g.Body, e.starRules...))
	}
	fix.Title = say.FixInherit.With(name)
	if len(fix.Edits) > 1 {
		fix.Title = say.FixInheritEach
	}
	if len(fix.Edits) == 0 {
		return nil
	}
	return fix
}

// blockedUnderStar gives a path that the * group blocks, or "".
func (p *pass) blockedUnderStar(d robots.Dialect) string {
	general := p.rulesIn(d, starPolicy(p.file, d))
	if general == nil {
		return ""
	}
	for _, r := range general.List() {
		if path, real := diff.Example(r.Pattern); real && !r.Allow && !general.Index().Check(path).Allowed {
			return path
		}
	}
	return ""
}

// hasBrokenRule reports whether a group has a rule that cannot be read, which has its own message.
func (p *pass) hasBrokenRule(g robots.Group) bool {
	from, _ := slices.BinarySearchFunc(p.broken, g.Start, func(b BrokenLine, n int) int { return b.Line - n })
	for _, b := range p.broken[from:] {
		if b.Line >= g.End {
			break
		}
		if slices.ContainsFunc(b.Lines, isRuleLine) {
			return true
		}
	}
	return false
}
