package explain

import (
	"crawlpad/robots/diag"
	"crawlpad/robots/fact"
)

// An Effect is what a final slash, or the order of the lines, does to a verdict. The zero value has nothing to say.
type Effect struct {
	Summary fact.Fact // a sentence, which is also the table's title
	Matters bool
	Table   *Table    // nil if the summary is all
	Caveat  fact.Fact // to be read under the table; may be empty
}

// A Table gives the verdict on some cases under some variants of the file. Each comes from the real matcher.
type Table struct {
	Line     int       // the line that varies
	Corner   fact.Fact // leads into the variants' labels; may be empty
	Variants []Variant
	Cases    []Case
}

// A Variant is one way to write the file, and one column of a table.
type Variant struct {
	Label   Label
	Fix     *diag.Fix // nil for the file as it is
	Advised bool      // it is probably what the author meant
}

// A Case is a URL or a crawler, and one row of a table.
type Case struct {
	Label   Label
	IsAsked bool   // it is the question's own
	Allowed []bool // by variant
}

// A Label is some words, or else a path in two parts. The stem is what it shares with its neighbours, and may be cut short.
type Label struct {
	Words        fact.Fact
	Stem, Ending string
}
