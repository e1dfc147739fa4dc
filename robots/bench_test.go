package robots_test

import (
	"testing"
	"time"

	"github.com/temoto/robotstxt"

	"crawlpad/robots"
	"crawlpad/robots/robotstest"
)

var fooBot = robots.Agent{Tokens: []string{"FooBot"}}

// against times ours, then the peer for about as long, and reports the ratio.
func against(b *testing.B, ours, peer func(i int)) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		ours(i)
	}
	start, n := time.Now(), 0
	for ; n == 0 || time.Since(start) < b.Elapsed(); n += 16 {
		for i := range 16 {
			peer(n + i)
		}
	}
	each := float64(time.Since(start)) / float64(n)
	b.ReportMetric(each, "temoto-ns/op")
	b.ReportMetric(each/(float64(b.Elapsed())/float64(b.N)), "x-temoto")
}

func BenchmarkCheck(b *testing.B) {
	const count = 1 << 14
	for _, size := range robotstest.Sizes() {
		b.Run(size.Name, func(b *testing.B) {
			text, paths := robotstest.Site(size.Rules, count, 1)
			index := robots.Parse(text).Policy(fooBot).Index()
			peer, err := robotstxt.FromString(text)
			if err != nil {
				b.Fatal(err)
			}
			group := peer.FindGroup("FooBot")
			against(b, func(i int) { index.Check(paths[i%count]) }, func(i int) { group.Test(paths[i%count]) })
		})
	}
}

func BenchmarkParseAndIndex(b *testing.B) {
	for _, size := range robotstest.Sizes() {
		b.Run(size.Name, func(b *testing.B) {
			text, _ := robotstest.Site(size.Rules, 0, 1)
			against(b, func(int) { robots.Parse(text).Policy(fooBot).Index() }, func(int) { _, _ = robotstxt.FromString(text) })
		})
	}
}

func BenchmarkPlainPass(b *testing.B) {
	text, paths := robotstest.Site(15_000, 64, 1)
	f := robots.Parse(text)
	for i := 0; b.Loop(); i++ {
		f.Policy(robots.Agent{Dialect: robots.Google}).Check(paths[i%len(paths)])
	}
}
