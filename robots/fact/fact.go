// Package fact carries findings and errors as a message with its arguments, so that
// each can be said later, in either language, on any kind of output.
//
// A message is declared once, with its sentence in both languages and the types of
// its arguments. A wrong argument then does not compile:
//
//	var onlyMatch = fact.Msg1[int]{En: "Line {0} is the only match.", Zh: "第 {0} 行是唯一的匹配。"}
//	finding := onlyMatch.With(3)
//
// In a sentence, {0} is the first argument, {0|one|many} chooses by whether that
// number or list is one, and `backquotes` mark code.
package fact

import "strings"

// A Fact is something to tell the user. One with no arguments is declared directly, and the
// zero value says nothing. It is also an error, for the failures that have a sentence of their own.
type Fact struct {
	En, Zh string
	args   *[]any // each is an Arg; behind a pointer, so that facts can be compared
}

// An Arg is what a sentence can have in it.
type Arg interface {
	int | string | Verdict | Lines | Names | Size | Fact | Cause
}

// A Verdict is said as "allowed" or "blocked".
type Verdict bool

// Lines are line numbers, said as a short list.
type Lines []int

// Names are said as a short list.
type Names []string

// A Size is a number of bytes.
type Size int64

// A Cause is an error inside a sentence. errors.Is and errors.As look through it.
type Cause struct{ err error }

// CauseOf makes an error an argument.
func CauseOf(err error) Cause { return Cause{err} }

// None is the fact that says nothing.
var None Fact

// Of makes a fact of one argument by itself, which reads the same in any language.
func Of[A Arg](a A) Fact { return Msg1[A]{En: "{0}", Zh: "{0}"}.With(a) }

// IsZero reports whether there is nothing to tell.
func (f Fact) IsZero() bool { return f.En == "" }

// Error says the fact in English.
func (f Fact) Error() string { return f.In(English) }

// In says the fact as plain text. Its arguments are as they were given, so
// this is not for a terminal: package ui/text makes them safe for one.
func (f Fact) In(language Language) string {
	var out strings.Builder
	Say(f, language, func(p Part) { out.WriteString(p.Text) })
	return out.String()
}

// Is matches facts of one message, whatever their arguments.
func (f Fact) Is(target error) bool {
	other, isFact := target.(Fact)
	return isFact && other.En == f.En && other.Zh == f.Zh
}

// Unwrap gives the errors and facts among the arguments.
func (f Fact) Unwrap() (causes []error) {
	if f.args == nil {
		return nil
	}
	for _, arg := range *f.args {
		switch arg := arg.(type) {
		case Cause:
			causes = append(causes, arg.err)
		case Fact:
			causes = append(causes, arg)
		}
	}
	return causes
}
