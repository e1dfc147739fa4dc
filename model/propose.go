package model

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/amend"
	"crawlpad/robots/explain"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// A Proposal is one way to flip a verdict.
type Proposal struct {
	Title fact.Fact
	After *robots.File
}

// maxParameters bounds the proposals for a URL with a long query.
const maxParameters = 4

// Propose lists the smallest changes that flip an answer, under longest and first
// match alike: for this page, for its folder, and for each of its parameters.
func Propose(a explain.Answer) (proposals []Proposal) {
	if a.Policy.File.IsUTF16() {
		return nil
	}
	offer := func(scope fact.Fact, patterns ...string) {
		if after, lines := flip(a, patterns); after != nil {
			proposals = append(proposals, Proposal{say.ProposeWith.With(scope, lines), after})
		}
	}
	offer(say.ProposePage, a.Path+"$")
	path, query, _ := strings.Cut(a.Path, "?")
	if folder := path[:strings.LastIndexByte(path, '/')+1]; folder != "/" {
		offer(say.ProposeFolder, folder)
	}
	parameters := strings.FieldsFunc(query, func(r rune) bool { return r == '&' })
	for _, parameter := range parameters[:min(len(parameters), maxParameters)] {
		name := strings.SplitAfter(parameter, "=")[0]
		offer(say.ProposeParameter, "/*?"+name, "/*&"+name)
	}
	if n := a.Verdict.Line; n != 0 {
		fix := lint.Remove(a.Policy.File, n)
		if after := fix.Apply(a.Policy.File); flips(a, after) {
			proposals = append(proposals, Proposal{fix.Title, after})
		}
	}
	return proposals
}

func flips(a explain.Answer, f *robots.File) bool {
	p := f.Policy(a.Crawler.Agent)
	for _, d := range []robots.Dialect{p.Dialect, robots.RFC9309, robots.FirstMatch} {
		p.Dialect = d
		if p.Check(a.Path).Allowed == a.Verdict.Allowed {
			return false
		}
	}
	return true
}

// flip adds rules with these patterns, if that is enough. If a longer opposite rule
// stands in the way, they are lengthened with stars, which match nothing more.
func flip(a explain.Answer, patterns []string) (*robots.File, fact.Names) {
	f, allow := a.Policy.File, !a.Verdict.Allowed
	name := "*"
	if a.Crawler.SkipsStar {
		name = a.Crawler.Token
	}
	longest := 0
	for _, r := range a.Matches {
		if r.Allow != allow {
			longest = max(longest, len(r.Pattern))
		}
	}
	for _, length := range []int{0, longest, longest + 1} {
		after, lines := f, fact.Names{}
		for _, pattern := range patterns {
			p := after.Policy(a.Crawler.Agent)
			r := amend.Rule{Allow: allow, Pattern: amend.Lengthen(pattern, length)}
			lines = append(lines, r.Line())
			switch twin := opposite(p, r); {
			case twin != 0:
				after = after.Apply(robots.Rewrite(twin, r.Line()))
			case len(p.Groups) == 0:
				after = amend.AddGroup(after, name, r)
			default:
				after = amend.AddRule(p, r, a.Path)
			}
		}
		if flips(a, after) {
			return after, lines
		}
	}
	return nil, nil
}

// opposite gives the line that has the same pattern and the other verdict, or 0.
func opposite(p robots.Policy, r amend.Rule) int {
	for _, old := range p.Rules() {
		if old.Form == robots.Written && old.Allow != r.Allow && old.Pattern == r.Pattern {
			return int(old.Line)
		}
	}
	return 0
}
