package lint_test

import (
	"testing"

	"crawlpad/robots"
	"crawlpad/robots/lint"
	"crawlpad/robots/robotstest"
)

func BenchmarkRun(b *testing.B) {
	for _, size := range robotstest.Sizes() {
		b.Run(size.Name, func(b *testing.B) {
			text, _ := robotstest.Site(size.Rules, 0, 5)
			f := robots.Parse(text)
			b.ReportAllocs()
			for b.Loop() {
				lint.Run(b.Context(), f, lint.Options{})
			}
		})
	}
}
