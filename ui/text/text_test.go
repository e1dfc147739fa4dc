package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/width"

	"crawlpad/model"
	"crawlpad/robots"
	"crawlpad/robots/crawler"
	"crawlpad/robots/robotstest"
	"crawlpad/themes"
)

var slot = regexp.MustCompile(`\{(\d)(\|[^|}]*\|[^|}]*)?\}`)

// arguments lists the arguments that a sentence uses.
func arguments(sentence string) []string {
	used := map[string]bool{}
	for _, match := range slot.FindAllStringSubmatch(sentence, -1) {
		used[match[1]] = true
	}
	return slices.Sorted(maps.Keys(used))
}

func TestBothLanguagesSayTheSame(t *testing.T) {
	for code, pair := range catalog() {
		if !slices.Equal(arguments(pair[English]), arguments(pair[Chinese])) {
			t.Errorf("%s has different arguments: %q", code, pair)
		}
		for _, sentence := range pair {
			ambiguous := strings.ContainsFunc(sentence, func(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous })
			if sentence == "" || ambiguous || strings.Count(sentence, "`")%2 != 0 || strings.ContainsAny(slot.ReplaceAllString(sentence, ""), "{}") {
				t.Errorf("%s is empty, malformed or of ambiguous width: %q", code, sentence)
			}
		}
		if len(strings.Fields(slot.ReplaceAllString(pair[English], ""))) > 4 && !strings.ContainsFunc(pair[Chinese], func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			t.Errorf("%s is not translated", code)
		}
	}
}

// builtCodes lists the codes that the source puts together from a prefix and an id.
func builtCodes() (codes []string) {
	for _, d := range robots.Dialects() {
		codes = append(codes, "dialect."+d.String())
	}
	for _, p := range crawler.Purposes() {
		codes = append(codes, "purpose."+string(p))
	}
	for _, r := range model.Recipes() {
		codes = append(codes, "recipe."+r.ID, "about-recipe."+r.ID)
		for _, f := range r.Fields {
			codes = append(codes, "field."+f.ID)
		}
	}
	return codes
}

// TestEveryCallHasItsSentence reads the source for each call that names a sentence.
func TestEveryCallHasItsSentence(t *testing.T) {
	used, literals := map[string]bool{}, map[string]bool{}
	var prefixes []string
	visit := func(node ast.Node) {
		if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value)
			literals[strings.Split(text, " ")[0]] = true
		}
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return
		}
		name := ""
		switch callee := call.Fun.(type) {
		case *ast.Ident:
			name = callee.Name
		case *ast.SelectorExpr:
			if name = callee.Sel.Name; name == "New" {
				if pkg, _ := callee.X.(*ast.Ident); pkg == nil || pkg.Name != "fact" {
					return
				}
			}
		}
		for i := 0; i < min(len(call.Args), 2) && slices.Contains([]string{"New", "T", "t", "R", "say"}, name); i++ {
			switch arg := call.Args[i].(type) {
			case *ast.BinaryExpr:
				if prefix, ok := arg.X.(*ast.BasicLit); ok {
					prefixes = append(prefixes, strings.Trim(prefix.Value, `"`))
					return
				}
			case *ast.BasicLit:
				code := strings.Trim(arg.Value, `"`)
				pair, known := catalog()[code]
				if used[code] = true; !known || len(arguments(pair[English])) != len(call.Args)-i-1 {
					t.Errorf("%s is missing, or does not take %d arguments", code, len(call.Args)-i-1)
				}
				return
			}
		}
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			for node := range ast.Preorder(file) {
				visit(node)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range builtCodes() {
		if used[code] = true; catalog()[code][English] == "" {
			t.Errorf("%s is missing", code)
		}
	}
	for code := range catalog() {
		prefix, id, _ := strings.Cut(code, ".")
		if !used[code] && (!slices.Contains(prefixes, prefix+".") || !literals[strings.TrimPrefix(id, "show-")]) {
			t.Errorf("nothing says %s", code)
		}
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three": "one two|three", "abcdefghijk l": "abcdefgh|ijk l", "一二三四。五六": "一二三|四。五六", "一二三（四）": "一二三|（四）", "按 `^d` 修复它": "按 `^d`|修复它",
	} {
		var got []string
		for _, row := range (Printer{}).Wrap(In(themes.Plain, text), 8) {
			got = append(got, row.String())
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCutHasExactlyItsWidth(t *testing.T) {
	var p Printer
	for seed := range 5000 {
		d := robotstest.NewDice(seed)
		row := Row{{Text: p.Visible(d.Rough(4))}, {Text: p.Visible(d.Rough(4))}, {Text: p.Visible(d.Rough(4))}}
		from := d.IntN(20)
		if to := from + d.IntN(20); p.RowWidth(p.Cut(row, from, to)) != to-from {
			t.Fatalf("%q from %d to %d gives %q", row, from, to, p.Cut(row, from, to))
		}
	}
}
