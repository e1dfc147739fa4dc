package lint

// This file has the check on the names in User-agent lines.

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"

	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A misnaming is what is wrong with a User-agent value. The zero value stands for nothing.
type misnaming struct {
	cause fact.Fact
	meant []string // the names that were probably meant
	sure  bool     // nothing else can have been meant
	mild  bool     // the crawler may well answer to it
}

func findAgentNames(p *pass) {
	listed := map[string]bool{}
	for _, l := range p.linesOf(robots.UserAgent) {
		listed[strings.ToLower(robots.RFC9309.Name(l.Value()))] = true
	}
	judged := map[string]misnaming{}
	for n, l := range p.linesOf(robots.UserAgent) {
		if current := retired[strings.ToLower(robots.RFC9309.Name(l.Value()))]; current != "" {
			if !listed[strings.ToLower(current)] {
				p.reportValue(n, say.LintNameRetired.With(l.Value(), current)).Fix = addAbove(n, "User-agent: "+current)
			}
			continue
		}
		wrong, seen := judged[l.Value()]
		if !seen {
			wrong = judgeName(l.Value())
			judged[l.Value()] = wrong
		}
		if wrong.cause.IsZero() {
			continue
		}
		problem := p.reportValue(n, wrong.cause)
		if wrong.meant != nil {
			problem.Fix = ReplaceValue(p.file, n, wrong.meant...).RepairIf(wrong.sure)
		}
		// Long lists often have several spellings of one name, so the odd one does no harm beside the right one.
		addressesNobody := !wrong.cause.Is(say.LintNameCut.Kind())
		if wrong.mild || addressesNobody && len(wrong.meant) == 1 && listed[strings.ToLower(wrong.meant[0])] {
			problem.Severity = diag.Note
		}
	}
}

// Misnames says why User-agent line n does not reach a crawler that it was meant for, and gives the fix. That is nil for any other line.
func Misnames(f *robots.File, n int, c crawler.Crawler) (cause fact.Fact, fix *diag.Fix) {
	value := f.Line(n).Value()
	name := strings.ToLower(robots.RFC9309.Name(value))
	if retired[name] == c.Token {
		return say.LintNameRetired.With(value, c.Token), addAbove(n, "User-agent: "+c.Token)
	}
	for _, token := range c.Tokens {
		lower := strings.ToLower(token)
		if strings.Trim(name, "*") != "" && strings.Contains(name, "*") && robots.Match(name+"$", lower) {
			return say.NameWildcard.With(value, token), ReplaceValue(f, n, token)
		}
		// Judging a name is slow, and a slip keeps the name's first letter or all the rest.
		if name == "" || name[0] != lower[0] && !strings.Contains(strings.ToLower(value), lower[1:]) && misnamed[name] == "" {
			continue
		}
		wrong := judgeName(value)
		isMeant := slices.ContainsFunc(wrong.meant, func(meant string) bool { return strings.EqualFold(meant, token) })
		switch {
		case !isMeant || wrong.mild:
		case len(wrong.meant) > 1:
			return wrong.cause, ReplaceValue(f, n, wrong.meant...)
		case strings.Contains(name, "*"):
			return say.NameWildcard.With(value, token), ReplaceValue(f, n, token)
		default:
			return say.NameMisspelt.With(value, token), ReplaceValue(f, n, token)
		}
	}
	return fact.None, nil
}

// retired maps the names that a vendor no longer lists to the one that it does.
var retired = map[string]string{"anthropic-ai": "ClaudeBot", "claude-web": "ClaudeBot"}

// misnamed maps what people write, squeezed, to the token that they mean.
var misnamed = map[string]string{
	"google": "Googlebot", "bing": "bingbot", "baidu": "Baiduspider", "yahoo": "Slurp",
	"googlebotimages": "Googlebot-Image", "百度": "Baiduspider", "谷歌": "Googlebot", "必应": "bingbot", "all": "*",
}

func judgeName(value string) misnaming {
	name := robots.RFC9309.Name(value)
	if isKnown(name) || name == "*" {
		return misnaming{}
	}
	cut := robots.Google.Name(value)
	asGoogle, _ := crawler.Lookup(cut)
	meant := nearName(name)
	list := strings.FieldsFunc(value, func(c rune) bool { return c == ',' || c == ';' || c == ' ' })
	isList := len(list) > 1 && !strings.Contains(value, "(") && slices.ContainsFunc(list, isKnown) &&
		(strings.ContainsAny(value, ",;") || !slices.ContainsFunc(list, isUnknown))
	switch {
	case name == "":
		return misnaming{cause: say.LintNameEmpty}
	case cut == "*":
		return misnaming{cause: say.LintNameStar.With(value)}
	case isList:
		return namesInList(value, list)
	case asGoogle.Dialect == robots.Google && value == cut+"*":
		return misnaming{} // the crawler that it means does read it so
	case asGoogle.Dialect == robots.Google:
		return misnaming{cause: say.LintNameCut.With(value, asGoogle.Token), meant: []string{cmp.Or(meant, asGoogle.Token)}}
	case strings.Contains(name, "*") && !strings.Contains(name, "("):
		return starredName(value, name)
	case squeeze(name) == "yahoo!slurp": // Slurp is said to take any name that contains its own
		return misnaming{cause: say.LintNameLonger.With(value, "Slurp"), meant: []string{"Slurp"}, mild: true}
	}
	meant = cmp.Or(meant, nameInHeader(value))
	if meant == "" {
		return misnaming{}
	}
	return misnaming{cause: say.LintNameUnknown.With(value, meant), meant: []string{meant}}
}

func namesInList(value string, words []string) misnaming {
	if strings.ContainsAny(value, ",;") { // a name may have spaces of its own
		words = strings.FieldsFunc(value, func(c rune) bool { return c == ',' || c == ';' })
	}
	var names []string
	for _, word := range words {
		if name := strings.TrimSpace(word); name != "" {
			names = append(names, name)
		}
	}
	return misnaming{cause: say.LintNameList, meant: names, sure: !slices.Contains(names, "*")}
}

func starredName(value, name string) misnaming {
	wrong := misnaming{cause: say.LintNameWildcard.With(value)}
	bare := strings.Trim(name, "*.-")
	switch meant := nearName(bare); {
	case meant != "" && meant != "*":
		wrong.meant = []string{meant}
	case len(bare) > 0 && !strings.Contains(bare, "*") && !slices.Contains([]string{"bot", "robot", "spider", "crawler"}, strings.ToLower(bare)):
		wrong.meant = []string{bare}
	}
	return wrong
}

// nameInHeader gives the known crawler whose whole header was pasted as a name, or "".
// A crawler that only likens itself to a known one, as TelegramBot does to Twitterbot, is another crawler.
func nameInHeader(value string) string {
	c := crawler.Identify(value)
	lower := strings.ToLower(value)
	before, after, _ := strings.Cut(lower, strings.ToLower(c.Token))
	_, signature, _ := strings.Cut(after, ")") // a tool that poses as Googlebot adds its own address at the end
	likened := strings.HasSuffix(strings.TrimSpace(before), "like") || strings.Contains(signature, "http") || strings.Contains(signature, "bot")
	if !c.Known() || c.Minor || likened || before != "" && !strings.HasPrefix(lower, "mozilla") {
		return ""
	}
	return c.Token
}

func isKnown(token string) bool {
	_, known := crawler.Lookup(token)
	return known
}

func isUnknown(token string) bool { return !isKnown(token) }

var separators = strings.NewReplacer(" ", "", "-", "", "_", "", ".", "", "+", "")

// squeeze gives a name in lower case and without separators.
func squeeze(name string) string { return separators.Replace(strings.ToLower(name)) }

// A knownName is a token, and that token squeezed.
type knownName struct{ token, squeezed string }

var knownNames = sync.OnceValue(func() (names []knownName) {
	for _, c := range crawler.All() {
		if c.Minor { // a name near one of these is more likely another minor crawler's than a slip
			continue
		}
		for _, token := range c.Tokens {
			if name := (knownName{token, squeeze(token)}); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
})

// nearName gives the known name that a name is a slip for, or "". A name that groups really use, such as Yandex, is no slip.
func nearName(name string) (meant string) {
	squeezed, least := squeeze(name), 3
	if misnamed[squeezed] != "" {
		return misnamed[squeezed]
	}
	if slices.Contains(lookAlikes, squeezed) {
		return ""
	}
	for _, known := range knownNames() {
		if strings.EqualFold(name, known.token) && !isKnown(name) {
			return ""
		}
		if d := distance(squeezed, known.squeezed); d < least && isSlip(squeezed, known.squeezed, d) {
			meant, least = known.token, d
		}
	}
	return meant
}

// isSlip reports whether a name is a mistyped known name, d edits away, and not another
// crawler's. Thousands of real names end in "bot", so what counts is the part before that.
func isSlip(name, known string, d int) bool {
	stem := strings.TrimSuffix(strings.TrimSuffix(known, "bot"), "spider")
	extra, extends := strings.CutPrefix(name, known)
	switch {
	case d == 0:
		return true
	case d == 1 && isSwapOrDouble(name, known):
		return true
	case extends && (d > 1 || strings.ContainsAny(extra, "0123456789")):
		return false // a variant, such as SemrushBot-SA
	case d == 1 && name == known[1:]:
		return len(stem) >= longStem
	case name == "" || name[0] != known[0] || strings.HasSuffix(name, "com"):
		return false
	case d == 1 && (strings.HasPrefix(name, stem) && stem != known || known == "bingbot" || known == "gptbot"):
		return true // the slip is in the ending, or in one of two short names that everyone writes
	case d == 1:
		return len(stem) >= longStem
	}
	return len(stem) > longStem && len(name) < len(known)+2
}

// Below longStem letters, many real names lie one letter apart, as DotBot and DocBot do.
const longStem = 5

// lookAlikes are real crawlers, squeezed, whose names would still pass for slips.
var lookAlikes = []string{"roverbot"}

// isSwapOrDouble reports whether the one edit between two words swaps two letters, or doubles one.
func isSwapOrDouble(a, b string) bool {
	x, y := []byte(a), []byte(b)
	if len(x) != len(y) {
		return bytes.Equal(slices.Compact(x), slices.Compact(y))
	}
	slices.Sort(x)
	slices.Sort(y)
	return bytes.Equal(x, y)
}
