package docs

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// sources gives the text of each Go file that is not a test, by path.
func sources(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		data, err := os.ReadFile(path)
		texts[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

// onlyNamesAValue reports whether the statement in an if's or a switch's header is free
// of the plain signs of a side effect: an assignment, a bare call, or an error to check.
func onlyNamesAValue(header ast.Stmt) bool {
	if header == nil {
		return true
	}
	statement, assigns := header.(*ast.AssignStmt)
	if !assigns || statement.Tok != token.DEFINE {
		return false
	}
	last, _ := statement.Lhs[len(statement.Lhs)-1].(*ast.Ident)
	return last.Name != "err"
}

func TestTypesHaveCommentsAndHeadersHaveNoSideEffects(t *testing.T) {
	files := token.NewFileSet()
	for path, text := range sources(t) {
		file, err := parser.ParseFile(files, path, text, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if d, isGeneral := declaration.(*ast.GenDecl); isGeneral && d.Tok == token.TYPE && d.Doc == nil {
				t.Errorf("%s: say what this type is", files.Position(d.Pos()))
			}
		}
		for node := range ast.Preorder(file) {
			var header ast.Stmt
			switch statement := node.(type) {
			case *ast.IfStmt:
				header = statement.Init
			case *ast.SwitchStmt:
				header = statement.Init
			}
			if !onlyNamesAValue(header) {
				t.Errorf("%s: give this step a statement of its own", files.Position(header.Pos()))
			}
		}
	}
}

func TestTheArchitecturePageQuotesTheSourceAndNamesRealFiles(t *testing.T) {
	data, err := os.ReadFile("architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	source := strings.Join(slices.Collect(maps.Values(sources(t))), "")
	for _, quoted := range block.FindAllStringSubmatch(string(data), -1) {
		if quoted[1] == "go" && !strings.Contains(source, quoted[3]) {
			t.Errorf("this is not in the source:\n%s", quoted[3])
		}
	}
	for _, named := range regexp.MustCompile("`((?:ui|model|robots)/[\\w/.]+)`").FindAllStringSubmatch(string(data), -1) {
		if _, err := os.Stat(filepath.Join("..", named[1])); err != nil {
			t.Error(err)
		}
	}
}
