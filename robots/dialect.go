package robots

import "strings"

const (
	// ReadLimit is how much of a file Google reads and the most that Yandex accepts.
	ReadLimit = 512_000
	// lineLimit is where Google's library cuts a line. What is left still acts.
	lineLimit = 16_663
	// MaxFileSize is the largest file that callers should hand to Parse. The
	// largest seen in the wild has 3.7 MB.
	MaxFileSize = 16 << 20
	// MaxLines goes with it, since each line takes memory however short it is.
	MaxLines = 1_000_000
	// MaxURLSize is the longest URL worth judging; servers refuse far shorter ones.
	MaxURLSize = 64 << 10
)

// A Dialect is one family's way of reading a file: a row of traits that the one
// parser and the one matcher consult.
type Dialect uint8

// The dialects. The zero value is the standard.
const (
	RFC9309 Dialect = iota
	Google
	FirstMatch
	Bing
	Yandex
)

// traits are all the ways in which one dialect differs from another.
type traits struct {
	name             string
	forgiving        bool // takes misspelt keys and a missing colon; cuts a line at NUL or lineLimit
	cutsNames        bool // an agent's name ends at the first byte that is no letter, - or _
	normalises       bool // paths and patterns are brought to one spelling
	emptyMatches     bool // an empty rule matches everything and never blocks
	emptyOpens       bool // an empty Disallow is Allow: /
	indexTwins       bool // Allow: /d/index.html also opens /d/
	firstWins        bool
	literalLength    bool // * and a final $ add no length, but a lone * is /*
	anyKeyEndsAgents bool
	blankEndsAgents  bool // so does a line that is empty or only a comment
	familyNames      bool // a name that begins with "Yandex" is not cut at /, and may be any beginning of the crawler's own
	ownFileOpen      bool // /robots.txt is always allowed
	dropsTail        bool // lines past ReadLimit are not read
	largeOpens       bool // a file over ReadLimit blocks nothing
	waitsOn429       bool // HTTP 429 counts as a server error
}

var dialects = [...]traits{
	RFC9309:    {name: "rfc9309", normalises: true, ownFileOpen: true},
	FirstMatch: {name: "first-match", normalises: true, ownFileOpen: true, firstWins: true},
	Google: {name: "google", forgiving: true, cutsNames: true, emptyMatches: true,
		indexTwins: true, dropsTail: true, waitsOn429: true},
	Bing: {name: "bing", anyKeyEndsAgents: true},
	Yandex: {name: "yandex", emptyOpens: true, literalLength: true, largeOpens: true,
		anyKeyEndsAgents: true, blankEndsAgents: true, familyNames: true},
}

// Dialects lists every dialect, the most used first.
func Dialects() []Dialect { return []Dialect{Google, RFC9309, FirstMatch, Bing, Yandex} }

// DialectNamed finds a dialect by the name that String gives, in any letter case.
func DialectNamed(name string) (Dialect, bool) {
	for _, d := range Dialects() {
		if strings.EqualFold(name, d.String()) {
			return d, true
		}
	}
	return 0, false
}

func (d Dialect) String() string { return dialects[d].name }

// Name gives the name that this dialect takes from a User-agent value: "*" for
// the catch-all, and "" when the value addresses nobody.
func (d Dialect) Name(value string) string {
	if dialects[d].familyNames && isInFamily(value) {
		return value
	}
	if !dialects[d].cutsNames {
		name, _, _ := strings.Cut(value, "/")
		return strings.TrimRight(name, " \t")
	}
	if value == "*" || len(value) > 1 && value[0] == '*' && isBlank(value[1]) {
		return "*"
	}
	end := 0
	for end < len(value) && (isLetter(value[end]) || value[end] == '-' || value[end] == '_') {
		end++
	}
	return value[:end]
}

// family is how the name of each of Yandex's crawlers begins.
const family = "yandex"

func isInFamily(name string) bool {
	return len(name) >= len(family) && strings.EqualFold(name[:len(family)], family)
}

// Spell gives a path in the spelling that this dialect's patterns are matched against.
func (d Dialect) Spell(path string) string {
	if dialects[d].normalises && !isOrdinary(path) && classesOf(path)&(needsEscape|percent|star|dollar) != 0 {
		return respell(path, needsEscape|star|dollar, true)
	}
	return path
}

// Exempts reports whether the dialect allows path whatever the rules say.
func (d Dialect) Exempts(path string) bool {
	return path == "/robots.txt" && dialects[d].ownFileOpen
}
