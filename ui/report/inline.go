package report

import (
	"strings"

	"crawlpad/robots"
	"crawlpad/robots/fact"
	"crawlpad/themes"
)

// A Text is the content of one line before it is wrapped.
type Text []Inline

// An Inline is one of the types in this file.
type Inline interface{ isInline() }

// A Sentence is a fact, or any error, to be said in the reader's language.
type Sentence struct {
	Message error
	Role    themes.Role
}

// A Literal reads the same in any language. It may come from outside, so a renderer must escape it.
type Literal struct {
	Text string
	Role themes.Role
}

// A Sign is a tick for true and a cross for false.
type Sign bool

// A Bullet marks an item of a plain list.
type Bullet struct{}

// A Badge is a verdict as a sign and a word, so that it never rests on colour. True is allowed.
type Badge bool

// A Bar is a count with its share of a total.
type Bar struct {
	Count, Total int
	Allowed      bool
}

// A Split is a count as a bar, in which the blocked part stands out. Most is the count that fills the bar.
type Split struct {
	Count, Blocked, Most int
	IsShort              bool // to leave room in a pane
}

// A Quote is a line of the file with its number.
type Quote struct {
	Line int
	Text string
}

// A Match is a path with the parts of it that a pattern's own text took. Its stars took what lies before each.
type Match struct {
	Path  string
	Taken []robots.Span
}

func (Sentence) isInline() {}
func (Literal) isInline()  {}
func (Sign) isInline()     {}
func (Bullet) isInline()   {}
func (Badge) isInline()    {}
func (Bar) isInline()      {}
func (Split) isInline()    {}
func (Quote) isInline()    {}
func (Match) isInline()    {}

// Say makes a text of one sentence.
func Say(message error, role themes.Role) Text { return Text{Sentence{message, role}} }

// AsIs makes a text of a name, a URL or the like. A very long one is cut short.
func AsIs(s string, role themes.Role) Text { return Say(fact.Of(s), role) }

// maxPath is as much of a path or a pattern as is shown.
const maxPath = 200

// statement gives a rule's key and value, with the key in its colour.
func statement(l *robots.Line) Text {
	role := themes.Block
	if l.Kind == robots.Allow {
		role = themes.Allow
	}
	rest := l.Statement()[len(l.Key()):]
	if len(rest) > maxPath {
		rest = rest[:maxPath] + "..."
	}
	return Text{Literal{l.Key(), role}, Literal{strings.ReplaceAll(rest, "\t", " "), themes.Plain}}
}
