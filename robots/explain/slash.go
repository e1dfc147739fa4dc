package explain

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/diff"
	"crawlpad/robots/fact"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

// slash tells what a final slash changes: on the URL, and on the rule that decides or nearly matches.
func (q explainer) slash() (notes []diag.Diagnostic) {
	if !q.hasRules() {
		return nil
	}
	path, _, _ := strings.Cut(q.Path, "?")
	if path != "/" {
		other := toggleSlash(path) + q.Path[len(path):]
		if v := q.Policy.Check(other); v.Allowed == q.Verdict.Allowed {
			notes = append(notes, note(v.Line, say.SlashURLSame.With(other, fact.Verdict(v.Allowed))))
		} else {
			notes = append(notes, note(v.Line, say.SlashURLFlips.With(other, Decision(v))))
		}
	}
	if q.Verdict.Line != 0 && q.Matches[0].Form == robots.Written {
		notes = append(notes, q.deciderSlash(q.Matches[0])...)
	}
	return append(notes, q.missedBySlash()...)
}

func toggleSlash(s string) string {
	if bare, had := strings.CutSuffix(s, "/"); had {
		return bare
	}
	return s + "/"
}

// toggled tells what adding or dropping a rule's final slash would do.
func (q explainer) toggled(r robots.Rule) diag.Diagnostic {
	n := int(r.Line)
	value := toggleSlash(q.file.Line(n).Value())
	fix := lint.ReplaceValue(q.file, n, value)
	after := q.after(fix)
	switch paths, allowed := q.neighbours(r.Pattern, after); {
	case len(paths) == 0:
		return advice(n, say.SlashRule.With(n, value, q.outcome(after)), fix)
	case after.Check(q.Path).Allowed == q.Verdict.Allowed:
		return advice(n, say.SlashOthers.With(n, value, paths, allowed), fix)
	default:
		return advice(n, say.SlashThisAndOthers.With(n, value, paths, allowed), fix)
	}
}

// neighbours lists the paths beside a folder that get another verdict after a change, and that verdict.
func (q explainer) neighbours(pattern string, after robots.Policy) (paths fact.Names, allowed fact.Verdict) {
	bare, ok := diff.Example(strings.TrimSuffix(pattern, "/") + "$")
	if !ok {
		return nil, false
	}
	beside, _ := lint.UnrelatedPath(bare)
	for _, path := range []string{bare, beside} {
		if now := after.Check(path).Allowed; path != q.Path && now != q.Policy.Check(path).Allowed {
			paths, allowed = append(paths, path), fact.Verdict(now)
		}
	}
	return paths, allowed
}

func (q explainer) deciderSlash(r robots.Rule) (notes []diag.Diagnostic) {
	n, end := int(r.Line), r.Pattern[len(r.Pattern)-1]
	if len(r.Pattern) < 2 || strings.ContainsAny(r.Pattern, "?&") || end == '*' || end == '$' {
		return nil
	}
	spelt := q.Policy.Dialect.Spell(q.Path)
	spans := r.Consumed(spelt)
	rest := spelt[spans[len(spans)-1].End:]
	if value := q.file.Line(n).Value(); end != '/' && rest != "" && rest[0] != '/' && rest[0] != '?' {
		split := lint.SplitPrefix(q.file, n)
		notes = append(notes, advice(n, say.SlashMidName.With(value, q.Path, q.outcome(q.after(split))), split))
	}
	return append(notes, q.toggled(r))
}

// missedBySlash finds the longest rule that would match, and flip the verdict, but for its final slash.
func (q explainer) missedBySlash() []diag.Diagnostic {
	spelt := q.Policy.Dialect.Spell(q.Path)
	var best robots.Rule
	for _, r := range q.Policy.Rules() {
		bare, had := strings.CutSuffix(r.Pattern, "/")
		if had && len(bare) > 1 && !strings.HasSuffix(bare, "*") && r.Allow != q.Verdict.Allowed && r.Length > best.Length &&
			robots.Match(bare, spelt) && !robots.Match(r.Pattern, spelt) {
			best = r
		}
	}
	if best.Line == 0 {
		return nil
	}
	n := int(best.Line)
	return []diag.Diagnostic{note(n, say.SlashMissed.With(n, q.file.Line(n).Statement())), q.toggled(best)}
}
