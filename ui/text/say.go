// Package text turns facts into styled rows and fits rows to terminal cells. It also holds the
// sentences of the screen and the commands, in English and Chinese.
//
// Text from outside is made safe to show here, so that no escape sequence in a file, a URL
// or a header can reach the terminal.
package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"crawlpad/robots/fact"
	"crawlpad/themes"
)

// LanguageNamed reads "en", "zh" or a locale such as "zh_CN.UTF-8".
func LanguageNamed(name string) (fact.Language, bool) {
	name = strings.ToLower(name)
	if end := strings.IndexAny(name, "_-.:"); end >= 0 {
		name = name[:end]
	}
	if name == "zh" {
		return fact.Chinese, true
	}
	return fact.English, name == "en"
}

// LocaleLanguage takes the language from the first locale variable that is set.
func LocaleLanguage(getenv func(string) string) fact.Language {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := getenv(name); value != "" {
			language, _ := LanguageNamed(value)
			return language
		}
	}
	return fact.English
}

// A Printer says things in one language, for one terminal.
type Printer struct {
	Language fact.Language
	ASCII    bool        // avoid every character of ambiguous width
	Method   ansi.Method // how the terminal measures emoji
}

// Glyphs gives the signs that suit the terminal.
func (p Printer) Glyphs() *themes.Glyphs { return themes.GlyphsFor(p.ASCII) }

// Text says a fact, or any error, as plain text.
func (p Printer) Text(err error) string { return p.Styled(err, themes.Plain).String() }

// Styled says a fact, or any error, in a role, with its verdicts and code marked.
func (p Printer) Styled(err error, role themes.Role) (row Row) {
	roles := [...]themes.Role{fact.Prose: role, fact.Code: themes.Accent, fact.Allowed: themes.Allow, fact.Blocked: themes.Block}
	fact.Say(err, p.Language, func(part fact.Part) {
		if part.Outside {
			part.Text = p.argument(part.Text)
		}
		if part.Text != "" {
			row = append(row, Span{part.Text, roles[part.Style]})
		}
	})
	return row
}

// longestArgument keeps a 64 KiB URL from swamping the sentence about it.
const longestArgument = 400

func (p Printer) argument(s string) string {
	if len(s) > longestArgument {
		s = strings.ToValidUTF8(s[:longestArgument], "") + "..."
	}
	return p.Visible(s)
}
