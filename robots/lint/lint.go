// Package lint finds the problems in a robots.txt and mends those that are mechanical.
//
// A comment silences a code: "# crawlpad:ignore CODE" on the line or just above
// it, and "# crawlpad:ignore-file CODE" anywhere.
package lint

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
)

// Options say what is known about the file besides its bytes.
type Options struct {
	Name string // its file name, or the path of its address
	Site string // its scheme and host, if it was fetched
}

// A Result holds the problems, worst first.
type Result struct {
	Problems []diag.Diagnostic
	// Undecided means that there may be more problems: some rules had too many stars to be judged, or the run was cancelled.
	Undecided bool
}

// Count gives the number of errors and warnings.
func (r Result) Count() int {
	n, _ := slices.BinarySearchFunc(r.Problems, diag.Note, func(p diag.Diagnostic, s diag.Severity) int { return cmp.Compare(p.Severity, s) })
	return n
}

// A pass is one run of the checks over a file.
type pass struct {
	Options
	file     *robots.File
	site     string // the scheme and host, as given or as the Sitemap lines suggest; "" if not known
	survey   *diff.Survey
	template Template
	managed  managedBlock
	broken   []BrokenLine
	unjudged []bool // by line: it is broken or a template's own, so no other check looks at it

	check     *Check
	problems  []diag.Diagnostic
	outranked map[int]bool // the Allow lines that have been told that they are too short
	// done is set by a check whose one message says all that there is to say.
	done bool

	// What several checks need is worked out once, by the method of much the same name.
	pools        map[robots.Dialect]*pools
	compiled     map[string]*diff.Rules // by policy key; see rulesIn
	crawlers     []crawler.Crawler      // see everyone
	policies     []robots.Policy
	groupEndings *endings
	losing       []int
	meantRules   *robots.Index // see meantToBlock
}

// Run applies every check to a file.
func Run(ctx context.Context, f *robots.File, options Options) Result {
	result := run(ctx, f, options, Checks())
	for _, p := range result.Problems {
		if p.Fix != nil {
			p.Fix.Class = earnedClass(f, p.Fix)
		}
	}
	return result
}

// findErrors is Run for the errors alone, which need no search and so are quick to find.
func findErrors(ctx context.Context, f *robots.File, options Options) []diag.Diagnostic {
	checks := slices.DeleteFunc(Checks(), func(c Check) bool { return c.Severity != diag.Error })
	return slices.DeleteFunc(run(ctx, f, options, checks).Problems, func(p diag.Diagnostic) bool { return p.Severity != diag.Error })
}

func run(ctx context.Context, f *robots.File, options Options, checks []Check) Result {
	p := newPass(ctx, f, options)
	// What a site serves is all that crawlers get, built or not.
	hidesRules := p.template.BuildsRules && options.Site == ""
	for i := 0; i < len(checks) && !p.done && ctx.Err() == nil; i++ {
		p.check = &checks[i]
		if p.check.needs == anyFile || !hidesRules {
			p.check.find(p)
		}
	}
	problems := dropSilenced(f, p.ownProblems())
	slices.SortStableFunc(problems, func(a, b diag.Diagnostic) int { return cmp.Compare(a.Severity, b.Severity) })
	return Result{Problems: problems, Undecided: p.survey.Undecided()}
}

func newPass(ctx context.Context, f *robots.File, options Options) *pass {
	p := &pass{
		Options: options, file: f, site: cmp.Or(options.Site, SiteOf(f)), survey: diff.NewSurvey(ctx, f), template: ReadTemplate(f),
		managed: readManagedBlock(f), unjudged: make([]bool, len(f.Lines)+1),
		pools: map[robots.Dialect]*pools{}, compiled: map[string]*diff.Rules{}, outranked: map[int]bool{},
	}
	p.broken = BrokenLines(f, p.template)
	for _, b := range p.broken {
		p.unjudged[b.Line] = true
	}
	for n := range p.template.own {
		p.unjudged[n] = true
	}
	return p
}

// ownProblems gives the problems without those on a template's own lines, and with no fix that would change such a line, or a CDN's.
func (p *pass) ownProblems() []diag.Diagnostic {
	for i := range p.problems {
		if fix := p.problems[i].Fix; fix != nil && (p.template.touches(fix) || p.managed.touches(fix)) {
			p.problems[i].Fix = nil
		}
	}
	return slices.DeleteFunc(p.problems, func(problem diag.Diagnostic) bool {
		return p.template.Owns(problem.Line) && !problem.WholeFile && problem.Code != "template"
	})
}

// report adds a problem of the running check, at a byte of a line, and gives it for more detail.
func (p *pass) report(line int, offset int32, f fact.Fact) *diag.Diagnostic {
	p.problems = append(p.problems, diag.Diagnostic{Code: p.check.Code, Severity: p.check.Severity, Range: diag.InLine(p.file, line, offset), Message: f})
	return &p.problems[len(p.problems)-1]
}

// reportFile adds a problem of the file as a whole.
func (p *pass) reportFile(f fact.Fact) *diag.Diagnostic {
	problem := p.report(1, 0, f)
	problem.WholeFile = true
	return problem
}

// reportValue adds a problem at a line's value.
func (p *pass) reportValue(line int, f fact.Fact) *diag.Diagnostic {
	return p.report(line, p.file.Line(line).ValueSpan.Start, f)
}

// showMeant gives a problem a path that its line was meant to decide, if it was meant as a rule.
func (p *pass) showMeant(problem *diag.Diagnostic, meant string) {
	l := robots.ParseLine(meant)
	if path, real := diff.Example(l.Pattern(robots.Google)); real && l.Kind.IsRule() && l.Value() != "" {
		problem.Example.Path = path
	}
	if pool := p.poolOf(problem.Line); pool != nil && problem.Example.Path != "" {
		problem.Example.Agent = pool.agent
	}
}

// everyone gives every known crawler and every name in the file, each with its policy.
func (p *pass) everyone() ([]crawler.Crawler, []robots.Policy) {
	if p.crawlers == nil {
		p.crawlers = crawler.Everyone(p.file)
		p.policies = crawler.Policies(p.file, p.crawlers)
	}
	return p.crawlers, p.policies
}

func dropSilenced(f *robots.File, problems []diag.Diagnostic) []diag.Diagnostic {
	type silence struct {
		code string
		line int // 0 for the whole file
	}
	silenced := map[silence]bool{}
	for n, l := range f.All() {
		_, codes, found := strings.Cut(l.Comment(), "crawlpad:ignore")
		if !found {
			continue
		}
		if l.Kind == robots.Blank {
			n++
		}
		if strings.HasPrefix(codes, "-file") {
			n = 0
		}
		for code := range strings.FieldsSeq(strings.ReplaceAll(codes, ",", " ")) {
			silenced[silence{code, n}] = true
		}
	}
	return slices.DeleteFunc(problems, func(p diag.Diagnostic) bool {
		return silenced[silence{p.Code, p.Line}] || silenced[silence{p.Code, 0}]
	})
}
