package model_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawlpad/model"
	"crawlpad/model/buffer"
	"crawlpad/model/store"
	"crawlpad/robots/explain"
	"crawlpad/robots/robotstest"
	"crawlpad/robots/urls"
)

// workWith opens a text with a list of URLs loaded.
func workWith(tb testing.TB, text, list string) *model.Work {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "list")
	_ = os.WriteFile(path, []byte(list), 0o600)
	loaded, err := model.Env{}.LoadList(tb.Context(), []string{path}, urls.Options{}, func(int) {})
	if err != nil {
		tb.Fatal(err)
	}
	w := model.NewWork(model.Source{Content: store.Content{Data: text}}, explain.Question{Agent: "FooBot"}, buffer.DefaultLimits())
	w.Loaded = w.Loaded.With(loaded)
	return w
}

// BenchmarkCounts times the counts of a million URLs after one key in a rule.
func BenchmarkCounts(b *testing.B) {
	for _, size := range robotstest.Sizes() {
		b.Run(size.Name, func(b *testing.B) {
			text, paths := robotstest.Site(size.Rules, 1_000_000, 5)
			w := workWith(b, text, strings.Join(paths, "\n"))
			w.Buffer.MoveTo(buffer.Pos{Line: 10, Col: 1 << 20}, false)
			w.SummariseList()(b.Context())
			for b.Loop() {
				_ = w.Buffer.Type("a")
				w.SummariseList()(b.Context())
			}
		})
	}
}
