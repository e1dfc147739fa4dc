package explain

// This file tells what is surprising about the rule that decides.

import (
	"slices"
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/diag"
	"crawlpad/robots/lint"
	"crawlpad/robots/say"
)

func (q explainer) aboutRules() []diag.Diagnostic {
	switch contenders := q.Contenders(); {
	case len(q.Matches) == 0 && len(q.rules) > 0 && q.blocksNothing():
		return []diag.Diagnostic{note(0, say.RulesOnlyAllow)}
	case len(contenders) == 0:
		return nil
	default:
		winner := contenders[0]
		return slices.Concat(q.closedSite(), q.howLengthCounts(winner), q.paddedWithStars(winner), q.partOfParameter(winner), q.emptyRule(), q.yandexEscapes(winner))
	}
}

func (q explainer) closedSite() []diag.Diagnostic {
	if q.Verdict.Allowed || lint.BlocksEverything(q.Policy) == 0 {
		return nil
	}
	return []diag.Diagnostic{note(q.Verdict.Line, say.RulesCloseAll.With(q.name()))}
}

// yandexEscapes admits a doubt: Yandex's parser compares bytes as they are written, and how its crawler spells a URL is not known.
func (q explainer) yandexEscapes(winner robots.Rule) []diag.Diagnostic {
	n := int(winner.Line)
	if q.Policy.Dialect != robots.Yandex || winner.Form != robots.Written || winner.Pattern == q.file.Line(n).Value() {
		return nil
	}
	return []diag.Diagnostic{note(n, say.RulesYandexEscapes)}
}

// howLengthCounts explains a length that is not the number of characters that the reader sees.
func (q explainer) howLengthCounts(winner robots.Rule) []diag.Diagnostic {
	rival, isContested := q.Rival()
	if !isContested || q.Policy.Dialect == robots.FirstMatch {
		return nil
	}
	for _, r := range []robots.Rule{winner, rival} {
		switch n := int(r.Line); {
		case r.Form != robots.Written:
		case int(r.Length) < len(r.Pattern):
			return []diag.Diagnostic{note(n, say.RulesLiteralLength)}
		case len(r.Pattern) != len(q.file.Line(n).Value()):
			return []diag.Diagnostic{note(n, say.RulesEncodedLength)}
		}
	}
	return nil
}

// paddedWithStars tells when a rule wins only by stars that match nothing more.
func (q explainer) paddedWithStars(winner robots.Rule) []diag.Diagnostic {
	n := int(winner.Line)
	value := q.file.Line(n).Value()
	plain := strings.TrimSuffix(squeeze(value, '*'), "*")
	_, isContested := q.Rival()
	if !isContested || plain == value || plain == "" || !q.flips(lint.ReplaceValue(q.file, n, plain)) {
		return nil
	}
	return []diag.Diagnostic{note(n, say.RulesPadded.With(n, plain))}
}

// partOfParameter tells when a rule for one parameter has caught another, whose name begins or ends alike.
func (q explainer) partOfParameter(winner robots.Rule) []diag.Diagnostic {
	n, spelt := int(winner.Line), q.Policy.Dialect.Spell(q.Path)
	body, spans := strings.TrimRight(q.file.Line(n).Value(), "*"), robots.Consumed(strings.TrimRight(winner.Pattern, "*"), spelt)
	cut, query := strings.LastIndexAny(body, "*?&"), strings.IndexByte(spelt, '?')
	if cut < 0 || query < 0 || spans == nil {
		return nil
	}
	piece, end := body[cut+1:], int(spans[len(spans)-1].End)
	start := end - len(piece)
	if start <= query || spelt[start:end] != piece {
		return nil
	}
	// The parameter that the piece was found in.
	first := strings.LastIndexAny(spelt[:start], "?&") + 1
	meant, caught := parameterName(piece), parameterName(spelt[first:])
	var fix *diag.Fix
	switch head := body[:cut]; {
	case meant == caught || meant == "" || meant[0] == '=' || start >= first+len(caught):
		return nil
	case start > first && strings.Contains(piece, "=") && strings.HasSuffix(head, "?"):
		fix = lint.ReplaceValue(q.file, n, head+piece, head+"*&"+piece)
	case start > first && strings.Contains(piece, "="):
		fix = lint.ReplaceValue(q.file, n, head+"*?"+piece, head+"*&"+piece)
	case start == first && body[cut] != '*' && !strings.HasSuffix(winner.Pattern, "*") && isLetter(piece[len(piece)-1]) && isLetter(caught[len(meant)]):
		fix = lint.ReplaceValue(q.file, n, body+"=")
	default:
		return nil
	}
	if !q.flips(fix) {
		return nil
	}
	return []diag.Diagnostic{advice(n, say.RulesPartOfName.With(n, meant, caught), fix)}
}

// emptyRule tells of an empty rule that did not lift a ban, as its author may have hoped.
func (q explainer) emptyRule() []diag.Diagnostic {
	if q.Verdict.Allowed {
		return nil
	}
	for _, g := range q.Policy.Groups {
		for n := g.Body; n < g.End; n++ {
			l := q.file.Line(n)
			isContender := l.Kind == robots.Disallow && q.Policy.Dialect == robots.Yandex // which reads it as "Allow: /"
			if l.Kind.IsRule() && l.Value() == "" && l.Exact && !isContender {
				return []diag.Diagnostic{note(n, say.RulesEmpty.With(n, q.Verdict.Line))}
			}
		}
	}
	return nil
}
