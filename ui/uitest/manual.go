package uitest

import (
	"os"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

// CheckPage passes a page of the manual through refresh, and fails if that changes
// it. With UPDATE_DOCS set it rewrites the page instead.
func CheckPage(t *testing.T, path string, refresh func(page string) string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	switch fresh := refresh(string(data)); {
	case fresh == string(data):
	case os.Getenv("UPDATE_DOCS") == "":
		t.Errorf("the page is out of date; UPDATE_DOCS=1 rewrites it:\n%s", udiff.Unified(path, "the program", string(data), fresh))
	default:
		err := os.WriteFile(path, []byte(fresh), 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
}
