package lint

// This file has the checks for patterns that can match no URL.

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/publicsuffix"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/robots/say"
)

// A Dead pattern matches no URL. The zero value stands for one that is alive.
type Dead struct {
	Code  string
	Cause fact.Fact
	Meant []string // the patterns that were probably meant, if there is any telling; one may end in a comment
	Sure  bool     // nothing else can have been meant
}

// DeadPattern says why a pattern can match no URL. The site is the file's scheme and host, or "" if that is not known.
func DeadPattern(pattern, site string) Dead {
	switch {
	case pattern == "":
		return Dead{}
	case pattern[0] != '/' && pattern[0] != '*':
		if host, path := robots.SplitURL(pattern); isAbsolute(pattern) || host != "" && path != "" {
			return fullURL(pattern, site)
		}
		return noSlash(pattern)
	case strings.IndexByte(pattern, ' ') >= 0 || strings.IndexByte(pattern, '\t') >= 0:
		return spaced(pattern)
	}
	return Dead{}
}

func fullURL(address, site string) Dead {
	_, path := robots.SplitURL(address)
	path = "/" + strings.TrimPrefix(path, "/")
	dead := Dead{Code: "full-url", Cause: say.LintFullURL, Meant: []string{path}}
	origin := robots.Origin(address, site)
	switch {
	case site != "" && !sameSite(origin, site):
		dead.Cause = say.LintOtherHost.With(origin + "/robots.txt")
		if isCatchAll(path) {
			dead.Meant = nil // nobody who blocks another site means to close their own
		}
	case isCatchAll(path) && site == "" && isSubdomain(origin):
		dead.Meant = nil // likewise, most probably
	case isCatchAll(path):
		dead.Sure = origin == site // otherwise it may be aimed at the http:// or www. copy alone
	default:
		dead.Sure = site != ""
	}
	return dead.thenSpaces()
}

// sameSite reports whether two origins differ at most in their scheme or a leading www.
func sameSite(a, b string) bool { return bareHost(a) == bareHost(b) }

func bareHost(origin string) string {
	_, host, _ := strings.Cut(origin, "://")
	return strings.TrimPrefix(host, "www.")
}

func isSubdomain(origin string) bool {
	domain, err := publicsuffix.EffectiveTLDPlusOne(bareHost(origin))
	return err == nil && domain != bareHost(origin)
}

// wordsForRules are what people write when they take the value for an answer and not a path.
var wordsForRules = strings.Fields("all everything any none nothing no yes true false null nil empty")

func noSlash(pattern string) Dead {
	dead := Dead{Code: "no-leading-slash", Cause: say.LintNoSlash}
	host, _ := robots.SplitURL(pattern)
	name, _, _ := strings.Cut(pattern, "?")
	switch {
	case strings.HasPrefix(pattern, "./") && len(pattern) > len("./"), strings.HasPrefix(pattern, "^/") && len(pattern) > len("^/"):
		dead.Meant, dead.Sure = []string{pattern[1:]}, true
	case !hasLetterOrDigit(pattern), slices.Contains(wordsForRules, strings.ToLower(pattern)), strings.HasPrefix(pattern, ".."):
	case strings.Count(host, ".") >= 2: // a bare host name, which no path stands for
	case isExtensionOfFile(strings.TrimSuffix(pattern, "$")):
		dead.Meant, dead.Sure = []string{"/*" + pattern}, true
	case strings.ContainsAny(pattern[:1], "?&;") || strings.Contains(name, "="):
		dead.Meant = []string{"/*" + pattern} // or it may be meant for the home page alone
	case strings.Contains(pattern, `\`):
		dead.Meant = []string{"/" + strings.TrimPrefix(strings.ReplaceAll(pattern, `\`, "/"), "/")}
	default:
		dead.Meant = []string{"/" + pattern}
		dotted := pattern[0] == '.' && !strings.Contains(pattern, "/") // a dot file, or an extension that we do not know
		dead.Sure = host == "" && !dotted && !strings.Contains(pattern, ".*") && !strings.ContainsAny(pattern, ",<>[]{}|")
	}
	if regexSyntax().MatchString(pattern) {
		dead.Meant, dead.Sure = nil, false
	}
	return dead.thenSpaces()
}

// thenSpaces also mends the spaces in what was meant. With two mistakes in one pattern, that is a guess.
func (dead Dead) thenSpaces() Dead {
	if len(dead.Meant) == 1 && strings.ContainsAny(dead.Meant[0], " \t") {
		dead.Meant, dead.Sure = spaced(dead.Meant[0]).Meant, false
	}
	return dead
}

func hasLetterOrDigit(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) })
}

// fileExtensions are the endings that people block. None is the name of a well-known dot file, such as .env or .git.
var fileExtensions = strings.Fields(`jpg jpeg png gif webp svg bmp ico avif tif tiff pdf doc docx xls xlsx ppt pptx csv txt rtf zip rar gz
	mp3 mp4 avi mov swf flv js css woff woff2 ttf json xml rss php asp aspx jsp cgi cfm htm html inc sql exe`)

func isExtensionOfFile(text string) bool {
	extension, dotted := strings.CutPrefix(strings.ToLower(text), ".")
	return dotted && slices.Contains(fileExtensions, extension)
}

// oddSpace matches a space that is unlikely in a file's name: beside a slash or a sign, or before a remark in brackets.
var oddSpace = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[/,;:|]\s|\s[/*$;:|<.]|\t|\s\s|\s\(.*\)$|\s-+\s[^/.]*$`)
})

// remarkMark matches the start of a remark that was set off by something other than a #.
var remarkMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s+(//|;|<!--|-+\s[^/.]*$|\(.*\)$)`) })

func spaced(pattern string) Dead {
	dead := Dead{Code: "space-in-pattern", Cause: say.LintSpace}
	words, paths := strings.Fields(pattern), 0
	for i, word := range words {
		words[i] = strings.TrimRight(word, ",;")
		if startsLikePath(word) && hasLetterOrDigit(word) {
			paths++
		}
	}
	switch {
	case paths == len(words):
		dead.Cause, dead.Meant, dead.Sure = say.LintTwoPaths, words, true
	case !hasLetterOrDigit(pattern), words[0] == "/*" && words[len(words)-1] == "*/": // a comment as C has it
	case hasLetterOrDigit(words[0]) && remarkMark().MatchString(pattern[len(words[0]):]):
		dead.Meant = []string{words[0] + " # " + strings.TrimSpace(pattern[len(words[0]):])}
	case !hasLetterOrDigit(words[0]) || len(words) == 2 && !hasLetterOrDigit(words[1]):
		dead.Meant = []string{strings.Join(words, "")} // a stray space, as in "/ admin/" or "/*.pdf $"
	default:
		dead.Meant = []string{strings.NewReplacer(" ", "%20", "\t", "%09").Replace(pattern)}
		dead.Sure = !oddSpace().MatchString(pattern)
	}
	return dead
}

func startsLikePath(word string) bool {
	return word[0] == '/' && !strings.HasPrefix(word, "//") || strings.HasPrefix(word, "*/") || strings.HasPrefix(word, "*.")
}

func findDeadPatterns(p *pass) {
	for n, l := range p.rules() {
		dead := DeadPattern(l.Value(), p.site)
		if dead.Code != p.check.Code {
			continue
		}
		problem := p.reportValue(n, dead.Cause)
		if dead.Meant != nil {
			problem.Fix = ReplaceValue(p.file, n, dead.Meant...).RepairIf(dead.Sure)
			p.showMeant(problem, l.WithValue(dead.Meant[0]))
		}
	}
}
