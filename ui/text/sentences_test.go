package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/width"
)

// A declared sentence is one that the source writes with an En and a Zh.
type declared struct {
	place     string
	arguments int // that its type takes
	en, zh    string
}

// source reads every file of the product. It gives the sentences, the names that
// they are declared under, and how often each name of any kind is written.
func source(t *testing.T) (sentences []declared, names []string, written map[string]int) {
	t.Helper()
	files, written := token.NewFileSet(), map[string]int{}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.Ident:
				written[node.Name]++
			case *ast.ValueSpec:
				if len(node.Values) == 1 && sentenceIn(node.Values[0]).en != "" {
					names = append(names, node.Names[0].Name)
				}
			case *ast.CompositeLit:
				if s := sentenceIn(node); s.en+s.zh != "" {
					s.place = files.Position(node.Pos()).String()
					sentences = append(sentences, s)
				}
			}
		}
		return nil
	})
	if err != nil || len(sentences) < 500 {
		t.Fatal(len(sentences), err)
	}
	return sentences, names, written
}

func sentenceIn(expression ast.Expr) (s declared) {
	literal, isLiteral := expression.(*ast.CompositeLit)
	if !isLiteral {
		return s
	}
	switch kind := literal.Type.(type) {
	case *ast.IndexExpr:
		s.arguments = 1
	case *ast.IndexListExpr:
		s.arguments = len(kind.Indices)
	}
	fields := map[string]string{}
	for _, element := range literal.Elts {
		if pair, isPair := element.(*ast.KeyValueExpr); isPair {
			key, isName := pair.Key.(*ast.Ident)
			if value, isText := pair.Value.(*ast.BasicLit); isName && isText {
				fields[key.Name], _ = strconv.Unquote(value.Value)
			}
		}
	}
	s.en, s.zh = fields["En"], fields["Zh"]
	return s
}

var slot = regexp.MustCompile(`\{(\d)(\|[^|}]*\|[^|}]*)?\}`)

func TestEachSentenceUsesItsArgumentsInBothLanguages(t *testing.T) {
	sentences, _, _ := source(t)
	for _, s := range sentences {
		for _, sentence := range []string{s.en, s.zh} {
			used := 0 // a bit for each argument
			for _, match := range slot.FindAllStringSubmatch(sentence, -1) {
				used |= 1 << (match[1][0] - '0')
			}
			if used != 1<<s.arguments-1 {
				t.Errorf("%s: %q does not use exactly %d arguments", s.place, sentence, s.arguments)
			}
			ambiguous := strings.ContainsFunc(sentence, func(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous })
			if sentence == "" || ambiguous || strings.Count(sentence, "`")%2 != 0 || strings.ContainsAny(slot.ReplaceAllString(sentence, ""), "{}") {
				t.Errorf("%s is empty, malformed or of ambiguous width: %q", s.place, sentence)
			}
		}
		if len(strings.Fields(slot.ReplaceAllString(s.en, ""))) > 4 && !strings.ContainsFunc(s.zh, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			t.Errorf("%s is not translated", s.place)
		}
	}
}

// These are word-for-word renderings, for which Chinese SEO staff have terms of their own.
var outdatedTerms = regexp.MustCompile("点名|专属组|名单|最先匹配|落选|差点|读不懂|不理会|不看|固定|换页|应答|元标签|陷阱|分组")

func TestTheChineseKeepsToTheGlossary(t *testing.T) {
	sentences, _, _ := source(t)
	for _, s := range sentences {
		if term := outdatedTerms.FindString(s.zh); term != "" {
			t.Errorf("%s has %s", s.place, term)
		}
	}
}

func TestEverySentenceIsSaidSomewhere(t *testing.T) {
	_, names, written := source(t)
	for _, name := range names {
		if written[name] < 2 {
			t.Errorf("nothing says %s", name)
		}
	}
}
