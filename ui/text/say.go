// Package text holds every sentence that a user reads, in English and Chinese,
// and fits text to terminal cells. The panels and the commands both speak through it.
//
// In a sentence, {0} is the first argument; {0|one|many} chooses by whether that
// number or list is one; `backquotes` mark code. Arguments are made safe to show
// here, so no escape sequence in a file, URL or header can reach the terminal.
package text

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"github.com/charmbracelet/x/ansi"

	"crawlpad/robots/fact"
	"crawlpad/themes"
)

// A Language is one that crawlpad speaks.
type Language uint8

// The languages.
const (
	English Language = iota
	Chinese
)

func (l Language) String() string { return [...]string{"en", "zh"}[l] }

// LanguageNamed reads "en", "zh" or a locale such as "zh_CN.UTF-8".
func LanguageNamed(name string) (Language, bool) {
	name = strings.ToLower(name)
	if end := strings.IndexAny(name, "_-.:"); end >= 0 {
		name = name[:end]
	}
	if name == "zh" {
		return Chinese, true
	}
	return English, name == "en"
}

// LocaleLanguage takes the language from the first locale variable that is set.
func LocaleLanguage(getenv func(string) string) Language {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := getenv(name); value != "" {
			language, _ := LanguageNamed(value)
			return language
		}
	}
	return English
}

// sentences holds each code's sentence, by Language.
type sentences map[string][2]string

var catalog = sync.OnceValue(func() sentences {
	all := make(sentences, 1024)
	for _, part := range []func() sentences{whySentences, problemSentences, siteSentences, screenSentences, commandSentences} {
		maps.Copy(all, part())
	}
	return all
})

// A Printer says things in one language, for one terminal.
type Printer struct {
	Language Language
	ASCII    bool        // avoid every character of ambiguous width
	Method   ansi.Method // how the terminal measures emoji
}

// Glyphs gives the signs that suit the terminal.
func (p Printer) Glyphs() *themes.Glyphs { return themes.GlyphsFor(p.ASCII) }

// T says a sentence as plain text.
func (p Printer) T(code string, args ...any) string { return p.Say(fact.New(code, args...)) }

// Say says a fact, or any error, as plain text.
func (p Printer) Say(err error) string { return p.Rich(err, themes.Plain).String() }

// R says a sentence in a role.
func (p Printer) R(role themes.Role, code string, args ...any) Row {
	return p.Rich(fact.New(code, args...), role)
}

// Rich says a fact, or any error, in a role, with its verdicts and code marked.
func (p Printer) Rich(err error, role themes.Role) Row { return p.appendError(nil, err, role) }

func (p Printer) appendError(row Row, err error, role themes.Role) Row {
	f, isFact := err.(fact.Fact) //nolint:errorlint // what wraps a fact has its own say first
	if !isFact {
		if f = describe(err); f.IsZero() {
			return append(row, Span{p.argument(err.Error()), role})
		}
	}
	pair, known := catalog()[f.Code]
	if !known {
		return append(row, Span{p.Visible(f.Code), role})
	}
	current := role
	for template := pair[p.Language]; template != ""; {
		at := strings.IndexAny(template, "{`")
		if at < 0 {
			return append(row, Span{template, current})
		}
		row = append(row, Span{template[:at], current})
		if template[at] == '`' {
			if current == role {
				current = themes.Accent
			} else {
				current = role
			}
			template = template[at+1:]
			continue
		}
		var slot string
		slot, template, _ = strings.Cut(template[at+1:], "}")
		row = p.appendArgument(row, f.Args[slot[0]-'0'], slot[1:], current, role)
	}
	return row
}

// appendArgument says an argument in a role, and the words that join a list in that of the prose around it.
func (p Printer) appendArgument(row Row, arg any, forms string, role, prose themes.Role) Row {
	count, most, item := 1, 1, func(int) string { return "" }
	switch v := arg.(type) {
	case error:
		return p.appendError(row, v, role)
	case fact.Verdict:
		if v {
			return p.appendError(row, fact.New("word.allowed"), themes.Allow)
		}
		return p.appendError(row, fact.New("word.blocked"), themes.Block)
	case string:
		return append(row, Span{p.argument(v), role})
	case fact.Size:
		return append(row, Span{size(v), role})
	case int:
		if count = v; forms == "" {
			return append(row, Span{strconv.Itoa(v), role})
		}
	case fact.Lines:
		count, most, item = len(v), 5, func(i int) string { return strconv.Itoa(v[i]) }
	case fact.Names:
		count, most, item = len(v), 3, func(i int) string { return p.argument(v[i]) }
	}
	if one, many, chooses := strings.Cut(strings.TrimPrefix(forms, "|"), "|"); chooses && count == 1 {
		return append(row, Span{one, role})
	} else if chooses {
		return append(row, Span{many, role})
	}
	for i := range count {
		switch {
		case i == most-1 && count > most:
			return append(row, Span{p.T("list.more", count-i), prose})
		case i > 0 && i == count-1:
			row = append(row, Span{p.T("list.and"), prose})
		case i > 0:
			row = append(row, Span{p.T("list.comma"), prose})
		}
		row = append(row, Span{item(i), role})
	}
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

func size(n fact.Size) string {
	unit, scaled := "B", float64(n)
	for _, next := range []string{"KiB", "MiB"} {
		if scaled >= 1024 {
			unit, scaled = next, scaled/1024
		}
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", scaled), ".0") + " " + unit
}

// describe finds the sentence for an error from outside crawlpad, if it has one.
func describe(err error) fact.Fact {
	if f, ok := errors.AsType[fact.Fact](err); ok {
		return f
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fact.New("error.in", failure.Path, failure.Err)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fact.New("error.missing")
	case errors.Is(err, fs.ErrPermission):
		return fact.New("error.permission")
	case errors.Is(err, syscall.ENOSPC):
		return fact.New("error.disk-full")
	case errors.Is(err, syscall.EISDIR):
		return fact.New("error.folder")
	case errors.Is(err, syscall.ECONNREFUSED):
		return fact.New("error.refused")
	case errors.Is(err, context.Canceled):
		return fact.New("error.cancelled")
	}
	return fact.Fact{}
}
