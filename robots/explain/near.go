package explain

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// maxNearMisses bounds the what-ifs, each of which reads the whole file again.
const maxNearMisses = 4

// A miss is the one way in which a line fails to match, with the fix for it if there is one.
type miss struct {
	cause fact.Fact
	fix   *diag.Fix
}

// A target is the path in the forms that near misses are looked for in.
type target struct{ spelt, lower, bare, decoded string }

func (q explainer) nearMisses() (notes []diag.Diagnostic) {
	if q.Policy.Basis == robots.FileIgnored {
		return nil
	}
	d := q.Policy.Dialect
	t := target{spelt: d.Spell(q.Path), decoded: robots.Decode(q.Path)}
	t.lower = strings.ToLower(t.spelt)
	t.bare, _, _ = strings.Cut(t.spelt, "?")
	lastRead, firstRule, grouped := q.file.LastRead(d), 0, false
	var whole robots.Policy // the groups as they would be with no size cut
	if lastRead < len(q.file.Lines) {
		whole = q.file.Policy(q.Crawler.In(robots.RFC9309).Agent)
	}
	for n, l := range q.file.All() {
		kind := l.KindIn(d)
		grouped = grouped || l.Kind == robots.UserAgent
		if firstRule == 0 && kind.IsRule() {
			firstRule = n
		}
		var m miss
		switch {
		case kind == robots.Other && l.HasKey("noindex") && l.Value() != "" && robots.Match(l.Value(), t.spelt):
			m.cause = say.LintNoindex
		case !kind.IsRule() || l.Value() == "":
		case q.template.Owns(n):
		case q.Policy.Covers(n):
			m = q.missOf(n, t)
		case !robots.Match(l.Pattern(d), t.spelt):
		case !grouped:
			m = miss{say.NearOrphan, lint.AddStarGroup(firstRule)}
		case n > lastRead && whole.Covers(n):
			m.cause = say.NearCutOff.With(fact.Size(robots.ReadLimit))
		}
		if m.cause.IsZero() {
			continue
		}
		f := say.NearLine.With(n, l.Statement(), m.cause)
		if m.fix != nil {
			f = say.NearFixed.With(f, m.fix.Title, q.outcome(q.after(m.fix)))
		}
		notes = append(notes, advice(n, f, m.fix))
		if len(notes) == maxNearMisses {
			break
		}
	}
	return notes
}

func (q explainer) missOf(n int, t target) miss {
	l := q.file.Line(n)
	value, pattern := l.Value(), l.Pattern(q.Policy.Dialect)
	matches := func(value string) bool {
		return robots.Match(robots.NewRule(q.Policy.Dialect, true, value).Pattern, t.spelt)
	}
	if robots.Match(pattern, t.spelt) {
		return miss{}
	}
	if dead := lint.DeadPattern(value, q.Question.Site); dead.Code != "" {
		if !slices.ContainsFunc(dead.Meant, matches) {
			return miss{}
		}
		return miss{dead.Cause, lint.ReplaceValue(q.file, n, dead.Meant...)}
	}
	if lower := strings.ToLower(pattern); robots.Match(lower, t.lower) {
		return miss{say.NearCase, lint.AddBelow(q.file, n, recase(lower, t))}
	}
	if bare, anchored := strings.CutSuffix(value, "$"); anchored && t.bare != t.spelt && robots.Match(pattern, t.bare) {
		return miss{say.NearDollar, lint.AddBelow(q.file, n, bare+"?")}
	}
	if t.bare != t.spelt {
		if twin := lint.AmpersandTwin(value); twin != "" && strings.Contains(t.spelt, "&") && matches(twin) {
			return miss{say.NearLaterParameter, lint.AddBelow(q.file, n, twin)}
		}
		if plain := strings.ReplaceAll(value, "&amp;", "&"); plain != value && matches(plain) {
			return miss{say.LintEntity, lint.ReplaceValue(q.file, n, plain)}
		}
		if twin := strings.Replace(value, "&", "?", 1); twin != value && matches(twin) {
			return miss{say.NearFirstParameter, lint.AddBelow(q.file, n, twin)}
		}
	}
	if decoded := robots.Decode(pattern); (decoded != pattern || t.decoded != t.spelt) && robots.Match(decoded, t.decoded) {
		return miss{cause: say.NearEscape}
	}
	return miss{}
}

// recase writes a lower-case pattern in the letter case of the path that it matches.
func recase(lower string, t target) string {
	if len(t.lower) != len(t.spelt) {
		return lower
	}
	body, _ := strings.CutSuffix(lower, "$")
	segments, at := strings.Split(body, "*"), 0
	for i, segment := range segments {
		at += strings.Index(t.lower[at:], segment)
		segments[i] = t.spelt[at : at+len(segment)]
		at += len(segment)
	}
	return strings.Join(segments, "*") + lower[len(body):]
}
