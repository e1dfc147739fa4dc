package diag

import (
	"crawlpad/robots"
	"crawlpad/robots/fact"
)

// A Fix is a change to a file, with a title that begins with a verb.
type Fix struct {
	Title  fact.Fact
	Class  Class
	Edits  []robots.Edit
	ToUTF8 bool // instead of editing, decode the file from UTF-16
}

// Apply gives the file after the fix.
func (fix *Fix) Apply(f *robots.File) *robots.File {
	if fix.ToUTF8 {
		return f.Decoded()
	}
	return f.Apply(fix.Edits...)
}

// RepairIf declares a fix a repair if the line has no other reading. Otherwise it stays a choice.
func (fix *Fix) RepairIf(sure bool) *Fix {
	if sure {
		fix.Class = Repair
	}
	return fix
}

// Lines lists the lines that a fix replaces, or puts something above.
func (fix *Fix) Lines() (lines []int) {
	for _, e := range fix.Edits {
		for n := range max(e.Drop, 1) {
			lines = append(lines, e.Line+n)
		}
	}
	return lines
}

// A Class says how far a fix can be trusted, and so who may apply it.
type Class uint8

// The classes, the least trusted first. A fix that declares none is a choice.
const (
	// Choice guesses at intent, or removes, moves, copies or adds a rule. It is applied only when asked for by name.
	Choice Class = iota
	// Repair rewrites a line that crawlers misread as the one thing that it can have meant.
	Repair
	// Tidy respells a line so that every dialect reads it as before.
	Tidy
)

func (c Class) String() string { return [...]string{"choice", "repair", "tidy"}[c] }
