package crawler

// This file finds a crawler's own name in a User-Agent header. A header is a row of products, such as
// "Chrome/120", and of comments in brackets. Most of them name a browser or a platform, to be served as one.

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A header is what a User-Agent header says of its sender.
type header struct {
	phrases    []phrase
	isBrowsers bool // it begins as a browser's does
	isMobile   bool
	hasAddress bool // of a web page or a mailbox, which crawlers give and browsers do not
}

// A phrase is a run of words that name no browser or platform, and so may be the sender's name.
type phrase struct {
	words           []string
	hasVersion      bool
	isFirst         bool // the header begins with it
	afterCompatible bool
	inPlatform      bool // it stands in the comment on the device, among model names and plug-ins
}

// looksLikeHeader tells a header from a name that merely has spaces, such as "Sogou inst spider".
func looksLikeHeader(text string) bool {
	words := strings.Fields(text)
	return strings.ContainsAny(text, "(;") ||
		len(words) > 1 && (strings.ContainsAny(text, "/@=") || slices.ContainsFunc(words[1:], isVersion))
}

func parseHeader(text string) (h header) {
	if !strings.Contains(text, " ") { // as IIS writes it
		text = strings.ReplaceAll(text, "+", " ")
	}
	h.isBrowsers = strings.HasPrefix(text, "Mozilla/") || strings.HasPrefix(text, "Opera/")
	h.isMobile = strings.Contains(text, "Android") || strings.Contains(text, "Mobile") || strings.Contains(text, "iPhone") || strings.Contains(text, "iPad")
	r := phraseReader{header: &h, next: phrase{isFirst: true}}
	for depth, comments := 0, 0; text != ""; {
		word, stop := text, byte(';')
		if end := strings.IndexAny(text, " ;(),[]"); end >= 0 {
			word, stop = text[:end], text[end]
		}
		// A browser's first comment is on its device. On a phone, apps repeat that in comments of their own.
		r.inPlatform = h.isBrowsers && depth > 0 && (comments == 1 || h.isMobile)
		r.read(word)
		switch stop {
		case '(', '[':
			if depth == 0 {
				comments++
			}
			depth++
		case ')', ']':
			depth = max(depth-1, 0)
		}
		if stop != ' ' {
			r.endPhrase()
		}
		text = text[min(len(word)+1, len(text)):]
	}
	r.endPhrase()
	return h
}

// A phraseReader gathers a header's words into phrases.
type phraseReader struct {
	*header
	next        phrase
	inPlatform  bool
	sawPlatform bool // a word of the device's comment has named a platform
	likens      bool // the last word was "like" or "with"
}

func (r *phraseReader) read(word string) {
	if word == "" {
		return
	}
	name, _, hasVersion := strings.Cut(strings.Trim(word, "+\"'"), "/")
	lower, likened := strings.ToLower(name), r.likens
	r.likens = lower == "like" || lower == "with"
	switch {
	case isAddress(word):
		r.hasAddress = true
	case isVersion(name) && (!r.next.isFirst || len(r.next.words) > 0):
		r.next.hasVersion = true
	case isBrowserWord(lower):
		r.sawPlatform = r.sawPlatform || r.inPlatform && !slices.Contains([]string{"compatible", "khtml", "gecko"}, lower)
	case likened, r.likens, !strings.ContainsFunc(name, isLetterOrDigit), strings.ContainsAny(name, "=:"):
	default:
		r.next.words, r.next.hasVersion = append(r.next.words, name), hasVersion
		r.next.inPlatform = r.inPlatform && r.sawPlatform && !r.next.afterCompatible
		if hasVersion {
			r.endPhrase()
		}
		return
	}
	r.endPhrase()
	r.next = phrase{afterCompatible: lower == "compatible"}
}

func (r *phraseReader) endPhrase() {
	if len(r.next.words) > 0 {
		r.phrases, r.next = append(r.phrases, r.next), phrase{}
	}
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isAddress(word string) bool {
	return strings.Contains(word, "://") || strings.Contains(word, "@") || strings.HasPrefix(word, "www.") ||
		word[0] == '+' && strings.Contains(word, ".")
}

// isVersion is true of "2.1", "v20210315" and "10_15_7", but not of "360Spider".
func isVersion(word string) bool {
	number := strings.TrimLeft(word, "vV")
	rest := strings.TrimLeft(number, "0123456789")
	return len(rest) < len(number) && (rest == "" || rest[0] == '.' || rest[0] == '_')
}

// browserWords name browsers, their engines, platforms, and programs that add a word to a browser's header.
var browserWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(`mozilla compatible applewebkit webkit khtml gecko trident presto goanna version mobile tablet
		chrome chromium headlesschrome safari firefox msie iemobile opera mini mobi opr opx opt edg edge edga edgios crios fxios gsa
		vivaldi brave whale silk maxthon seamonkey palemoon waterfox librewolf iceweasel epiphany konqueror falkon qtwebengine electron
		duckduckgo ddg ecosia focus yowser quark se metasr core qihu 360se 360ee tenant slbchan avast avg ccleaner norton
		micromessenger windowswechat macwechat wechat weixin wxwork xweb nettype language flue dingtalk
		windows nt win32 win64 wow64 x64 x86 x86_64 i386 i686 amd64 arm arm64 aarch64 armv7l x11 linux ubuntu debian fedora
		freebsd openbsd netbsd sunos cros macintosh intel ppc mac os x cpu iphone ipad ipod touch android harmonyos openharmony arkweb
		build wv u n i k .net clr`) {
		words[word] = true
	}
	return words
})

func isBrowserWord(lower string) bool {
	isLocale := len(lower) == len("en-us") && (lower[2] == '-' || lower[2] == '_')
	return browserWords()[lower] || isLocale || strings.HasSuffix(lower, "browser") || strings.HasPrefix(lower, ".net")
}

// crawlerWords mark a name as a program's, by themselves or as a part of it.
var crawlerWords = []string{"bot", "robot", "spider", "crawler", "crawl", "scraper", "fetcher", "indexer"}

func isCrawlerWord(word string) bool { return slices.Contains(crawlerWords, strings.ToLower(word)) }

func hasCrawlerWord(word string) bool {
	lower := strings.ToLower(word)
	return slices.ContainsFunc(crawlerWords, func(mark string) bool { return strings.Contains(lower, mark) })
}

// isCrawlersName is true of "ArchiveBot", and not of "bot".
func isCrawlersName(word string) bool { return hasCrawlerWord(word) && !isCrawlerWord(word) }

// known finds the first known name in the header.
func (h header) known() (Crawler, bool) {
	const longestToken = 4 // in words: Screaming Frog SEO Spider
	for _, p := range h.phrases {
		for i := range p.words {
			for n := min(longestToken, len(p.words)-i); n > 0; n-- {
				if c := byToken()[strings.ToLower(strings.Join(p.words[i:i+n], " "))]; c != nil && c.inHeader {
					return *c, true
				}
			}
		}
	}
	return Crawler{}, false
}

// likeliest gives the phrase that is most likely the sender's name, the first on a tie. It has no words if there is none.
func (h header) likeliest() (best phrase) {
	bestScore := 0
	for _, p := range h.phrases {
		if score := h.score(p); score > bestScore {
			best, bestScore = p, score
		}
	}
	return best
}

// score weighs the signs that a phrase is the sender's name. It is 0 for one that cannot be.
func (h header) score(p phrase) int {
	isMarked := slices.ContainsFunc(p.words, hasCrawlerWord)
	switch {
	case len(p.words) == 1 && isCrawlerWord(p.words[0]) && !p.isFirst:
		return 0
	case p.inPlatform && !isMarked && (!h.hasAddress || !p.hasVersion):
		return 0
	case p.inPlatform && h.isMobile && !h.hasAddress && !p.hasVersion: // a phone's model may end in BOT
		return 0
	}
	score := 1
	for _, sign := range []struct {
		holds  bool
		weight int
	}{{isMarked, 2}, {slices.ContainsFunc(p.words, isCrawlersName), 3}, {p.afterCompatible, 4}, {p.isFirst, 3}, {p.hasVersion, 1}} {
		if sign.holds {
			score += sign.weight
		}
	}
	return score
}

// name gives the ArchiveBot of "ArchiveTeam ArchiveBot/1.0", and all of "Sogou inst spider/4.0".
func (p phrase) name() string {
	if len(p.words) == 0 {
		return ""
	}
	if at := slices.IndexFunc(p.words, isCrawlersName); at >= 0 {
		return p.words[at]
	}
	if p.hasVersion || p.afterCompatible || isCrawlerWord(p.words[len(p.words)-1]) {
		return strings.Join(p.words, " ")
	}
	return p.words[0]
}

// isPersons reports whether the header is a browser's and names no crawler. The apps on a
// phone add words of their own to it, so there a name must also show that it is a crawler's.
func (h header) isPersons() bool {
	_, isKnown := h.known()
	if isKnown || !h.isBrowsers || h.hasAddress {
		return false
	}
	best := h.likeliest()
	return best.words == nil || h.isMobile && !best.afterCompatible && !slices.ContainsFunc(best.words, hasCrawlerWord)
}
