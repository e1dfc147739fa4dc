// Package fact carries findings as a code and its arguments, so that the engine
// never writes a sentence and every language can say the same thing.
package fact

import "fmt"

// A Fact is something to tell the user. It is also an error, for the failures
// that have a sentence of their own.
type Fact struct {
	Code string
	// Args are as for fmt, and each is a string, an int, a Verdict, Lines,
	// Names, a Size, an error or another Fact.
	Args []any
}

// A Verdict is said as "allowed" or "blocked".
type Verdict bool

// Lines are line numbers, said as a short list.
type Lines []int

// Names are said as a short list.
type Names []string

// A Size is a number of bytes.
type Size int64

// New makes a fact.
func New(code string, args ...any) Fact { return Fact{code, args} }

// IsZero reports whether there is nothing to tell.
func (f Fact) IsZero() bool { return f.Code == "" }

func (f Fact) Error() string { return fmt.Sprint(f.Code, f.Args) }

// Is matches facts by their code.
func (f Fact) Is(target error) bool {
	other, ok := target.(Fact)
	return ok && other.Code == f.Code
}

// Unwrap gives the errors among the arguments.
func (f Fact) Unwrap() (causes []error) {
	for _, arg := range f.Args {
		if err, ok := arg.(error); ok {
			causes = append(causes, err)
		}
	}
	return causes
}
