package robots

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// A Form says how a rule came from its line.
type Form uint8

// The forms of a rule.
const (
	Written Form = iota
	Empty        // the line has no value
	Twin         // the folder that Google opens along with its index.htm
)

// A Rule is an Allow or Disallow line as one dialect compiles it.
type Rule struct {
	Pattern string // in the dialect's spelling
	// Rank orders the rules of one policy: of those that match, the highest wins.
	Rank   uint64
	Line   int32
	Length int32 // as the dialect counts it
	prefix int32 // how many bytes stand before the first * or the final $
	Allow  bool  // the verdict when it wins
	Form   Form
}

// A Verdict answers whether a path may be fetched, and by which line.
type Verdict struct {
	Allowed bool
	Line    int
}

// Verdict gives the verdict when r wins. A nil rule stands for no match.
func (r *Rule) Verdict() Verdict {
	if r == nil {
		return Verdict{Allowed: true}
	}
	return Verdict{Allowed: r.Allow, Line: int(r.Line)}
}

// NewRule compiles a pattern, as it would be written in a file, into a rule that stands on no line.
func NewRule(d Dialect, allow bool, pattern string) (r Rule) {
	l := ParseLine(RuleLine(allow, pattern))
	r.compile(&dialects[d], l.Pattern(d), true, 0, allow)
	return r
}

// Prefix gives the literal text with which every matching path begins.
func (r *Rule) Prefix() string { return r.Pattern[:r.prefix] }

const indexPage = "/index.htm"

// each hands the policy's rules to visit, in file order, but for those that need
// a kind of byte that is lacking. It reuses the Rule.
func (p Policy) each(lacking uint32, visit func(*Rule)) {
	t := &dialects[p.Dialect]
	var r Rule
	if p.Basis == Unavailable {
		r.compile(t, "/", false, 0, false)
		visit(&r)
	}
	for _, g := range p.Groups {
		lines := p.File.Lines[g.Body-1 : g.End-1]
		for i := range lines {
			if lines[i].needs&lacking != 0 {
				continue
			}
			l, kind := lines[i].readBy(t)
			if !kind.IsRule() {
				continue
			}
			n, allow, pattern := g.Body+i, kind == Allow, l.pattern(t)
			switch {
			case pattern != "":
				r.compile(t, pattern, l.wild, n, allow)
			case t.emptyMatches:
				r.compile(t, "", false, n, allow)
				r.Allow, r.Form = true, Empty
			case t.emptyOpens && !allow:
				r.compile(t, "/", false, n, true)
				r.Form = Empty
			default:
				continue
			}
			visit(&r)
			if allow && t.indexTwins {
				if slash := strings.LastIndexByte(pattern, '/'); slash >= 0 && strings.HasPrefix(pattern[slash:], indexPage) {
					r.compile(t, pattern[:slash+1]+"$", l.wild, n, true)
					r.Form = Twin
					visit(&r)
				}
			}
		}
	}
}

func (l *Line) pattern(t *traits) string {
	if l.rare == nil {
		return l.Value()
	}
	escaped, normal := l.rare.escaped, l.rare.normal
	if l.rare.spellLater != nil {
		escaped, normal = l.rare.spellLater()
	}
	if t.normalises {
		return normal
	}
	return escaped
}

// Pattern gives a rule line's value in a dialect's spelling.
func (l *Line) Pattern(d Dialect) string {
	l, _ = l.readBy(&dialects[d])
	return l.pattern(&dialects[d])
}

func (r *Rule) compile(t *traits, pattern string, wild bool, line int, allow bool) {
	body := strings.TrimSuffix(pattern, "$")
	prefix, length := len(body), len(pattern)
	if wild {
		if i := strings.IndexByte(body, '*'); i >= 0 {
			prefix = i
		}
	}
	if t.literalLength {
		length = len(body) - strings.Count(body[prefix:], "*")
		if pattern == "*" {
			length = len("/")
		}
	}
	rank := uint64(math.MaxInt32 - line)
	if !t.firstWins {
		rank |= uint64(length) << 32
		if allow {
			rank |= 1 << 31
		}
	}
	r.Pattern, r.Rank, r.Line, r.Length, r.prefix = pattern, rank, int32(line), int32(length), int32(prefix)
	r.Allow, r.Form = allow, Written
}

// Rules lists the policy's rules in file order.
func (p Policy) Rules() []Rule {
	size := 0
	for _, g := range p.Groups {
		size += g.End - g.Body
	}
	rules := make([]Rule, 0, size)
	p.each(0, func(r *Rule) { rules = append(rules, *r) })
	return rules
}

// Matches lists the rules that match a path, the winner first.
func (p Policy) Matches(path string) (rules []Rule) {
	path = p.Dialect.Spell(path)
	p.each(^uint32(classesOf(path)>>32), func(r *Rule) {
		if r.hasLastPieceIn(path) && r.matches(path, nil) {
			rules = append(rules, *r)
		}
	})
	slices.SortFunc(rules, func(a, b Rule) int { return cmp.Compare(b.Rank, a.Rank) })
	return rules
}

// Decide gives the verdict on a path from its Matches.
func (p Policy) Decide(path string, matches []Rule) Verdict {
	if len(matches) == 0 || p.Dialect.Exempts(p.Dialect.Spell(path)) {
		return Verdict{Allowed: true}
	}
	return matches[0].Verdict()
}

// Check judges a path, as CleanPath gives it, in one pass over the policy's groups.
func (p Policy) Check(path string) Verdict { return p.Decide(path, p.Matches(path)) }
