package urls

// This file reads the column that says how much each URL matters, such as its clicks.

import (
	"cmp"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"crawlpad/robots/say"
)

// openWeighted is openFormat for a list that must be a table with a column of weights.
func (l *lister) openWeighted(head string, rest io.Reader) (list, error) {
	sample := linesOf(head)
	err := l.checkIsText(head, sample)
	if err != nil {
		return list{}, err
	}
	t, err := findTable(sample, l.Column)
	if t != nil {
		t.weights, t.weightName = t.findWeights(sample, l.Weight), l.Weight
	}
	if t == nil || t.weights < 0 {
		return list{}, noList(cmp.Or(err, error(say.ListNoWeights.With(l.Weight))))
	}
	all := idleLimit{io.MultiReader(strings.NewReader(head), rest), l}
	return list{sureness: t.sureness, read: func() error { return l.readTable(all, t) }}, nil
}

// clickHeaders are what exports call the column of clicks from search.
var clickHeaders = []string{"clicks", "url clicks", "点击次数", "点击量", "点击数", "点击"}

func (t *table) findClicks(sample []string) {
	for _, name := range clickHeaders {
		if column := t.findWeights(sample, name); column >= 0 {
			t.weights, t.weightName = column, name
			return
		}
	}
}

// emitWeighted is emitURL for a row of such a table. A row that ends before the column has no weight.
func (l *lister) emitWeighted(e *Entry, t *table, row []string) error {
	if t.weightName == "" || t.weights < 0 || t.weights >= len(row) {
		return l.emitURL(e)
	}
	cell := strings.TrimSpace(row[t.weights])
	weight, isNumber := parseWeight(cell, t.separator)
	if !isNumber {
		return l.emit(&Entry{Line: e.Line, Err: say.ListNotNumber.With(cell[:min(len(cell), 60)])})
	}
	e.Weight, l.Summary.HasClicks = weight, l.Weight == ""
	return l.emitURL(e)
}

// findWeights gives the column that a name or a number from 1 stands for, in the lines above a table's data. It is -1 if there is none.
func (t *table) findWeights(sample []string, name string) int {
	number, _ := strconv.Atoi(name)
	if number > 0 {
		return number - 1
	}
	for i := min(t.first-2, len(sample)-1); i >= 0; i-- {
		if column := headerColumn(trimmed(Cells(sample[i], t.separator)), []string{strings.TrimSpace(name)}); column >= 0 {
			return column
		}
	}
	return -1
}

func trimmed(row []string) []string {
	for i := range row {
		row[i] = strings.TrimSpace(row[i])
	}
	return row
}

var (
	unitSigns    = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "%", "", "$", "", "€", "", "£", "", "¥", "", "￥", "")
	withoutMarks = strings.NewReplacer(",", "", ".", "")
	// inThousands matches a whole number with a point or a comma after each thousand.
	inThousands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+)$`) })
)

// parseWeight reads a number as a spreadsheet shows it. Where semicolons part the cells, that is because the comma marks decimals.
func parseWeight(cell string, separator byte) (float64, bool) {
	whole, err := strconv.ParseUint(cell, 10, 53)
	if err == nil || isPlaceholder(cell) {
		return float64(whole), true
	}
	text := unitSigns.Replace(cell)
	thousands := ","
	if separator == ';' {
		thousands = "."
	}
	switch last := strings.LastIndexAny(text, ",."); {
	case inThousands().MatchString(text) && (strings.Contains(text, thousands) || len(text) > len("999.999")):
		text = withoutMarks.Replace(text)
	case last >= 0: // the last mark is the decimal one
		before := text[:last]
		if strings.ContainsAny(before, ",.") && !inThousands().MatchString(before) {
			return 0, false
		}
		text = withoutMarks.Replace(before) + "." + text[last+1:]
	}
	const largest = 1e15 // sums stay exact, and never overflow
	weight, err := strconv.ParseFloat(text, 64)
	return weight, err == nil && math.Abs(weight) < largest
}
